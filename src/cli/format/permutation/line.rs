//! A row that is no lone number.

use crate::cli::input::{NotNumbers, Numbers, Row};

#[derive(Clone, Copy)]
pub struct Line<'a> {
    pub row: Row<'a>,
    pub found: &'a Result<Numbers<'a>, NotNumbers<'a>>,
}

impl<'a> Line<'a> {
    pub fn numbers(self) -> Option<&'a [u64]> {
        self.found.as_ref().ok().map(|found| found.values)
    }

    /// Is it text with one number at most, as a title or a mistyped size is?
    pub fn is_text(self) -> bool {
        let pieces = self.row.text.split(|byte| !byte.is_ascii_digit());
        self.found.is_err() && pieces.filter(|digits| !digits.is_empty()).count() < 2
    }
}
