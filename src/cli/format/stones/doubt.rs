//! A file that opens with a bare number, but not as a judge's layout does. Its bare numbers are
//! read as games of one pile. That is ambiguous if the first proves to be the number of games after
//! it, or a later one the length of the next row.

use super::line::Line;
use crate::cli::input::LoneNumber;
use crate::cli::output::Output;

pub struct Doubt {
    first: LoneNumber,
    games_after: u64,
    /// The line before, if it is a bare number.
    previous: Option<LoneNumber>,
    has_complained: bool,
}

impl Doubt {
    pub fn new(first: LoneNumber) -> Self {
        Self { first, games_after: 0, previous: None, has_complained: false }
    }

    /// Takes note of each line after the first.
    pub fn see(&mut self, line: Line, out: &mut Output) {
        self.games_after += 1;
        if let Some(size) = self.previous.filter(|&size| line.confirms(size)) {
            self.complain(size, "the size of the next row", out);
        }
        self.previous = match line {
            Line::Bare(number) => Some(number),
            _ => None,
        };
    }

    pub fn end_file(mut self, out: &mut Output) {
        if self.first.value == self.games_after {
            self.complain(self.first, "the number of games after it", out);
        }
    }

    fn complain(&mut self, number: LoneNumber, also: &str, out: &mut Output) {
        if self.has_complained {
            return;
        }
        self.has_complained = true;
        let LoneNumber { line, value } = number;
        let cause = format_args!(
            "ambiguous: {value} was read as a game of one pile, but is also {also}; \
             write such a game as [{value}], or give every game its size"
        );
        out.complain(line, cause);
    }
}
