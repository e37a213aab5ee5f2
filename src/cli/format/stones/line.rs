//! What a line of a file of stones can be, whatever the layout.

use std::fmt::Display;

use crate::cli::input::{LoneNumber, Numbers, Refusal, Row};
use crate::cli::output::{Done, Output};
use crate::cli::write::stones::StonesWriter;
use crate::stones::{MAX_PILES, MAX_STONES};

/// Each has its line's number.
#[derive(Clone, Copy)]
pub enum Line<'a> {
    /// A count, a size or a game of one pile.
    Bare(LoneNumber),
    Piles(u64, &'a [u64]),
    Refused(u64, &'a dyn Display),
}

impl<'a> Line<'a> {
    #[inline(always)]
    pub fn new(line: u64, piles: &'a [u64], is_bare: bool) -> Self {
        if is_bare {
            Self::Bare(LoneNumber { line, value: piles[0] })
        } else {
            Self::Piles(line, piles)
        }
    }

    /// Is this a row of two piles or more, and of just this size?
    pub fn confirms(self, size: LoneNumber) -> bool {
        matches!(self, Self::Piles(_, piles @ [_, _, ..]) if piles.len() as u64 == size.value)
    }
}

/// Where the games go.
pub struct Games(pub Box<dyn StonesWriter>);

impl Games {
    /// Takes a line as a game.
    #[inline(always)]
    pub fn take(&mut self, line: Line, out: &mut Output) -> Done {
        match line {
            Line::Bare(pile) => self.0.piles(pile.line, &[pile.value], out),
            Line::Piles(line, piles) => self.0.piles(line, piles, out),
            Line::Refused(line, cause) => self.refuse(line, cause, out),
        }
    }

    #[cold]
    fn refuse(&mut self, line: u64, cause: &dyn Display, out: &mut Output) -> Done {
        self.0.catch_up(out)?;
        out.complain(line, cause);
        self.0.refusal(out)
    }
}

/// Why a sound row of numbers is not a game.
pub fn not_piles<'a>(numbers: &Numbers<'a>, row: Row<'a>) -> Option<Refusal<'a>> {
    let piles = numbers.values;
    if let Some(cell) = numbers.leading_zero() {
        return Some(Refusal("a leading zero (write 10000, not 10,000)", cell));
    }
    if let Some(index) = piles.iter().position(|&stones| stones > MAX_STONES) {
        return Some(Refusal("a pile of over 10^12 stones", numbers.cell(index)));
    }
    if piles.len() > MAX_PILES {
        return Some(Refusal("over 10000 piles", numbers.cell(MAX_PILES)));
    }
    if piles.is_empty() && !row.text.contains(&b'[') {
        return Some(Refusal("no piles", row.text));
    }
    // Nothing checks a pile as a permutation checks its numbers, so a row is refused wherever it
    // gives away a thousands separator.
    numbers.grouped_digits(row)
}
