//! Holds a file to the number of cases that its count line announces.

use crate::cli::input::LoneNumber;
use crate::cli::output::Output;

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

    pub fn announce(&mut self, count: LoneNumber, out: &mut Output) {
        self.close(out);
        self.announced = Some(count);
    }

    /// Checks the count, if there was one, and starts afresh.
    pub fn close(&mut self, out: &mut Output) {
        let Self { announced, cases } = std::mem::take(self);
        if let Some(LoneNumber { line, value }) = announced.filter(|count| count.value != cases) {
            let were = match value {
                1 => "case was",
                u64::MAX => "or more cases were",
                _ => "cases were",
            };
            out.complain(line, format_args!("{value} {were} announced, but {cases} came"));
        }
    }
}
