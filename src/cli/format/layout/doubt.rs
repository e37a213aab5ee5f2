//! Warns when a file of stones was read as `plain`, but may have been meant in another layout.
//!
//! Any row of numbers is a valid game of stones, so a count or a size that is read as a game gives
//! a wrong answer and no error. The layout is *in doubt* in three cases:
//!
//! - The file opens with one bare number, and has a row of two piles or more. That number may be a
//!   count or a size, even if it is a wrong one.
//! - The file opens with the number of the lines after it.
//! - At least two rows of two piles or more have their size, and at most one such row does not. A
//!   row has its size if that is on the line above or, in a row without brackets, in front.
//!
//! A file that is only one row with its size in front, such as `3 1 2 3`, gets no warning, because
//! that row may well be a game. The size is read as a pile unless `--layout` says otherwise.

use std::fmt::{self, Display, Formatter};

use super::{Front, Kind, Line};

/// Gathers the evidence for another layout, line by line.
pub struct Doubt {
    pub first: Line,
    lines: u64,
    /// The number on the previous line, if that line is one bare number.
    above: Option<u64>,
    /// This field and the next count only rows of two piles or more.
    rows_with_size: u64,
    rows_without_size: u64,
}

impl Doubt {
    pub fn new(first: Line) -> Self {
        Self { first, lines: 0, above: None, rows_with_size: 0, rows_without_size: 0 }
    }

    /// Records a line. The caller passes every line, including the first.
    pub fn record(&mut self, kind: Kind) {
        self.lines += 1;
        let above = self.above.take();
        match kind {
            Kind::Number(number) => self.above = Some(number),
            Kind::Row { len: len @ 2.., front, is_bare } => {
                let has_size = above == Some(len) || (is_bare && front == Front::MaybeSize);
                self.rows_with_size += u64::from(has_size);
                self.rows_without_size += u64::from(!has_size);
            }
            _ => {}
        }
    }

    /// Returns true if the layout cannot be in doubt, whatever lines follow.
    pub fn is_ruled_out(&self) -> bool {
        self.rows_without_size > 1 && !self.opens_with_number()
    }

    /// Returns the warning for the whole file, if its layout is in doubt.
    pub fn warning(&self) -> Option<Warning> {
        let has_long_row = self.rows_with_size + self.rows_without_size > 0;
        if self.opens_with_number() && has_long_row {
            Some(Warning::CountOrSize)
        } else if self.first.kind == Kind::Number(self.lines - 1) {
            Some(Warning::Count)
        } else if self.rows_with_size >= 2 && self.rows_without_size <= 1 {
            Some(Warning::Sizes)
        } else {
            None
        }
    }

    fn opens_with_number(&self) -> bool {
        matches!(self.first.kind, Kind::Number(_))
    }
}

/// What else the file may hold. The variants are the three cases of this module, in order.
pub enum Warning {
    CountOrSize,
    Count,
    Sizes,
}

impl Display for Warning {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let other_readings = match self {
            Self::CountOrSize => {
                "the first number may be the count of games (--layout count), the size of the \
                 first game (--layout sizes), or the count of games that each have a size \
                 (--layout count,sizes)"
            }
            Self::Count => "the first number may be the count of games (--layout count)",
            Self::Sizes => "the number before each row may be its size (--layout sizes)",
        };
        write!(
            f,
            "the layout is in doubt: each line was read as a game (--layout plain), but \
             {other_readings}"
        )
    }
}
