//! Holds a file to the number of cases that its count line announces.

use std::fmt::{self, Display, Formatter};

use crate::cli::input::LoneNumber;

#[derive(Default)]
pub struct Count {
    /// The latest count line.
    announced: Option<LoneNumber>,
    /// The cases since that line, or since the start of the file.
    pub cases: u64,
}

impl Count {
    /// Has the file had neither a count nor a case?
    pub fn is_fresh(&self) -> bool {
        self.announced.is_none() && self.cases == 0
    }

    /// Is this a place for a count line: the start of the file, or past a count that is used up?
    pub fn may_come(&self) -> bool {
        self.is_fresh() || self.announced.is_some_and(|count| self.cases >= count.value)
    }

    pub fn is_exceeded(&self) -> bool {
        self.announced.is_some_and(|count| self.cases > count.value)
    }

    /// Closes the count before this one.
    pub fn announce(&mut self, count: LoneNumber) -> Option<Miscount> {
        let miscount = self.close();
        self.announced = Some(count);
        miscount
    }

    /// Checks the count, if there was one, and starts afresh.
    pub fn close(&mut self) -> Option<Miscount> {
        let Self { announced, cases } = std::mem::take(self);
        let LoneNumber { line, value } = announced?;
        (value != cases).then_some(Miscount { line, announced: value, came: cases })
    }
}

pub struct Miscount {
    pub line: u64,
    announced: u64,
    came: u64,
}

impl Display for Miscount {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let were = match self.announced {
            1 => "case was",
            u64::MAX => "or more cases were",
            _ => "cases were",
        };
        write!(f, "{} {were} announced, but {} came", self.announced, self.came)
    }
}
