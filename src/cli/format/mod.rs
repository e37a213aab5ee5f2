//! A file for each game: how lines become cases, and answers become lines.

mod count;
mod doubt;
mod permutation;
mod piles;
mod queue;
mod stones;
mod words;

pub use permutation::Permutation;
pub use stones::Stones;
pub use words::Words;

use super::output::{Output, Stop};

/// The output line of a refused case.
const REFUSED: &[u8] = b"?\n";

pub trait Format {
    /// Takes a line that is not blank, already unwrapped. Its answer may wait for `catch_up`.
    fn take_line(&mut self, line: u64, text: &[u8], out: &mut Output) -> Result<(), Stop>;

    /// A faster way in, for a format that can find the end of a plain line while it parses it. If
    /// `text` opens with such a line and its line end, takes the line and returns its length.
    fn take_plain_line(&mut self, _line: u64, _text: &[u8]) -> Option<usize> {
        None
    }

    /// Settles what the file left open, and gets ready for another.
    fn end_file(&mut self, out: &mut Output) -> Result<(), Stop>;

    /// Writes the answers that are waiting.
    fn catch_up(&mut self, out: &mut Output) -> Result<(), Stop>;
}
