//! `--why`: a block for each case, for a reader who knows only the statement.

mod clashes;
mod name;
mod picture;
mod proof;
mod reason;
mod stones;
mod words;

pub use stones::Stones;
pub use words::Words;

use super::output::{Done, Output};
use crate::words::Verdict;

/// The most columns in a line of prose, or in the picture of a game of stones.
const WIDTH: usize = 80;

/// Parts each block from the one before it.
#[derive(Default)]
struct Blocks {
    has_begun: bool,
}

impl Blocks {
    fn begin(&mut self, out: &mut Output) -> Done {
        if self.has_begun {
            out.write(b"\n")?;
        }
        self.has_begun = true;
        Ok(())
    }
}

fn winner(verdict: Verdict) -> &'static str {
    if verdict.first_wins() { "first" } else { "second" }
}

/// The columns that a number takes.
fn digits(number: u64) -> usize {
    itoa::Buffer::new().format(number).len()
}
