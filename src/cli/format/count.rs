//! Checks that a file has as many cases as its count line says.

use std::fmt::{self, Display, Formatter};

use crate::cli::input::LoneNumber;

#[derive(Default)]
pub struct Count {
    /// The latest count line.
    announced: Option<LoneNumber>,
    /// The number of cases since that line, or since the start of the file.
    pub cases: u64,
}

impl Count {
    /// Returns true if the file has had neither a count nor a case.
    pub fn is_at_start(&self) -> bool {
        self.announced.is_none() && self.cases == 0
    }

    /// Returns true if the next line may be a count. That is so at the start of the file, and after
    /// all the cases of the previous count.
    pub fn may_come(&self) -> bool {
        self.is_at_start() || self.announced.is_some_and(|count| self.cases >= count.value)
    }

    pub fn is_exceeded(&self) -> bool {
        self.announced.is_some_and(|count| self.cases > count.value)
    }

    /// Starts a new count, and returns the error in the previous count if it was wrong.
    pub fn announce(&mut self, count: LoneNumber) -> Option<Miscount> {
        let miscount = self.close();
        self.announced = Some(count);
        miscount
    }

    /// Ends the current count, and returns its error if it was wrong.
    pub fn close(&mut self) -> Option<Miscount> {
        let Self { announced, cases } = std::mem::take(self);
        let LoneNumber { line, value } = announced?;
        (value != cases).then_some(Miscount { line, announced: value, found: cases })
    }
}

pub struct Miscount {
    pub line: u64,
    announced: u64,
    found: u64,
}

impl Miscount {
    /// Returns true if the count is twice the number of cases. In a layout with sizes, a case is
    /// two lines, so such a count would be right if each line were a case.
    pub fn is_double(&self) -> bool {
        self.announced == 2 * self.found
    }
}

impl Display for Miscount {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let Self { announced, found, .. } = *self;
        // A count that is too large for a `u64` is read as the largest.
        let or_more = if announced == u64::MAX { " or more" } else { "" };
        let follow = if found == 1 { "case follows" } else { "cases follow" };
        write!(f, "the count of cases is {announced}{or_more}, but {found} {follow}")
    }
}
