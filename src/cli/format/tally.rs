//! Ticks off the numbers of a permutation of 1..n, which may come in pieces.

use std::fmt::{self, Display, Formatter};

use crate::cli::excerpt::Excerpt;
use crate::cli::input::{Refusal, Row};
use crate::cli::output::{Stop, reserve};

/// More numbers than a line holds.
const MAX_SIZE: usize = 1 << 18;

pub struct Tally {
    n: u64,
    /// The numbers so far, less 1.
    pub ranks: Vec<u32>,
    seen: Vec<bool>,
    /// The row has not come at all, so any lone number may be it, mistyped.
    pub lacks_row: bool,
}

pub enum Misfit<'a> {
    Unreadable(Refusal<'a>),
    OutOfRange(u64, &'a [u8]),
    Twice(u64, &'a [u8]),
}

impl Tally {
    pub fn new() -> Result<Self, Stop> {
        Ok(Self { n: 0, ranks: reserve(MAX_SIZE)?, seen: reserve(MAX_SIZE)?, lacks_row: false })
    }

    pub fn begin(&mut self, n: u64) {
        (self.n, self.lacks_row) = (n.min(MAX_SIZE as u64), false);
        self.ranks.drain(..).for_each(|rank| self.seen[rank as usize] = false);
        self.seen.resize(self.seen.len().max(self.n as usize), false);
    }

    /// After a misfit, nothing more fits.
    pub fn add_row<'a>(&mut self, row: Row<'a>) -> Result<(), Misfit<'a>> {
        let added =
            row.numbers().try_for_each(|number| match number.map_err(Misfit::Unreadable)? {
                (_, value) if self.add(value) => Ok(()),
                (_, value) if (1..=self.n).contains(&value) => Err(Misfit::Twice(value, row.text)),
                (cell, _) => Err(Misfit::OutOfRange(self.n, cell)),
            });
        added.inspect_err(|_| self.begin(0))
    }

    /// Takes a lone number, if the case lacks it.
    pub fn add_piece(&mut self, value: u64) -> bool {
        let mistyped_row = self.lacks_row && !(1..=self.n).contains(&value);
        if mistyped_row {
            self.begin(0);
        }
        mistyped_row || self.add(value)
    }

    fn add(&mut self, value: u64) -> bool {
        let lacking = (1..=self.n).contains(&value) && !self.seen[value as usize - 1];
        if lacking {
            (self.seen[value as usize - 1], self.lacks_row) = (true, false);
            self.ranks.push(value as u32 - 1);
        }
        lacking
    }
}

impl Display for Misfit<'_> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match *self {
            Self::Unreadable(ref refusal) => refusal.fmt(f),
            Self::OutOfRange(n, cell) => {
                write!(f, "{} is not a number from 1 to {n}", Excerpt(cell))
            }
            Self::Twice(value, row) => write!(f, "{value} comes twice in {}", Excerpt(row)),
        }
    }
}
