//! The lines that are left of a refused case.

use self::Missing::*;
use super::checklist::{Checklist, could_be_row};

/// What may still come of the last case.
#[derive(Clone, Copy, PartialEq)]
pub enum Missing {
    Nothing,
    /// All of the checklist. A lone number that is not on it is the row, mistyped.
    WholeRow,
    /// The row of a size that could not be read.
    UnsizedRow,
    /// What the checklist lacks.
    Numbers,
    /// There is no telling: rows may be pieces, but lone numbers are not.
    Unknown,
    /// The same, but a bare row is a case. No row is due any more.
    Rest,
}

impl Missing {
    /// Ticks off a lone number, and returns what is missing after it if it can be a piece.
    pub fn add_number(self, value: u64, checklist: &mut Checklist) -> Option<Self> {
        if matches!(self, WholeRow | Numbers) {
            let was_lacking = checklist.tick(value);
            if was_lacking {
                return Some(Numbers);
            }
        }
        matches!(self, WholeRow | UnsizedRow).then_some(Unknown)
    }

    /// Ticks off the numbers of a row, and says whether all were missing.
    pub fn add_row(self, row: Option<&[u64]>, checklist: &mut Checklist) -> bool {
        let (WholeRow | Numbers, Some(row)) = (self, row) else { return false };
        let ticked = checklist.tick_all(row);
        ticked == row.len()
    }

    /// The same for a lone number and the row after it, unless they could be a size and its row.
    pub fn add_both(self, value: u64, row: Option<&[u64]>, checklist: &mut Checklist) -> bool {
        let after_number = self.add_number(value, checklist);
        match after_number {
            Some(_) if row.is_some_and(|row| could_be_row(value, row)) => false,
            Some(missing) => missing.add_row(row, checklist),
            None => false,
        }
    }
}
