//! `--why`: writes a block of text for each case, for a reader who knows only the game's statement.

mod moves;
mod name;
mod picture;
mod reason;
mod stones;
mod words;

pub use stones::Stones;
pub use words::Words;

use super::output::{Done, Output};
use crate::words::Verdict;

/// The most columns in a line of prose, or in any line about a game of stones.
const WIDTH: usize = 80;

/// Puts an empty line between the blocks of two cases.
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

/// Returns the number of decimal digits in a number.
fn digits(number: u64) -> usize {
    itoa::Buffer::new().format(number).len()
}
