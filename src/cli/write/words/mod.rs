//! The writers for words and for permutations, which are one game in two spellings.

mod play;
mod queue;

pub use play::{Play, write_deletions};
pub use queue::Queue;

use crate::cli::input::Taken;
use crate::cli::output::{Done, Output};
use crate::cli::spelling::Spelling;
use crate::words::{Error, Method, Solver, Verdict, Word};

/// Receives the cases in input order, each with its line number, and writes the output for them.
pub trait WordWriter {
    fn word(&mut self, line: u64, word: &Word, out: &mut Output) -> Done;

    /// Takes a case that is too long for a [`Word`], as numbers from 1. The letter `a` is 1.
    fn long_word(&mut self, line: u64, numbers: &[u32], out: &mut Output) -> Done;

    /// Takes the lines of bare words at the start of `text`, if this writer has a fast path for
    /// them.
    fn plain_words(&mut self, _line: u64, _text: &[u8]) -> Taken {
        Taken::default()
    }

    /// Writes the `?` that stands for a refused case.
    fn refusal(&mut self, _line: u64, out: &mut Output) -> Done {
        out.write(b"?\n")
    }

    /// Writes the output for all the cases that are still queued.
    fn catch_up(&mut self, _out: &mut Output) -> Done {
        Ok(())
    }
}

/// `--cases`: writes each case as it was read, and solves nothing.
pub struct WordEcho(pub Spelling);

impl WordWriter for WordEcho {
    fn word(&mut self, _: u64, word: &Word, out: &mut Output) -> Done {
        self.0.write_word(word, out)?;
        out.write(b"\n")
    }

    fn long_word(&mut self, _: u64, numbers: &[u32], out: &mut Output) -> Done {
        self.0.write_long_word(numbers, out)?;
        out.write(b"\n")
    }
}

/// The table of a longer word takes a millisecond to a second, and may exhaust memory.
const QUICK: usize = 20;

/// Flushes the output so far, if this word may take long to solve.
pub fn flush_before(word: &Word, out: &mut Output) -> Done {
    if word.len() > QUICK { out.flush() } else { Ok(()) }
}

/// Returns the verdict on a word that is too long for the table. If the word cannot be decided,
/// this reports the cause and returns `None`.
pub fn decide_long(
    solver: &mut Solver,
    line: u64,
    numbers: &[u32],
    out: &mut Output,
) -> Done<Option<Verdict>> {
    match solver.decide(numbers) {
        Ok(verdict) => Ok(Some(verdict)),
        Err(Error::TooLong) => {
            let cause = match solver.method() {
                Method::Table => "too long for --method table, which stops at length 32",
                Method::Auto => {
                    "too close to call without the table of all positions, which stops at length 32"
                }
            };
            let len = numbers.len();
            out.complain(line, format_args!("this case of length {len} is {cause}"));
            Ok(None)
        }
        Err(error) => Err(out.line_fault(line, error)),
    }
}
