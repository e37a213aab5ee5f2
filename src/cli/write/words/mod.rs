//! The writers of the word game, however it is spelled.

mod play;
mod queue;

pub use play::{Play, write_deletions};
pub use queue::Queue;

use crate::cli::input::Taken;
use crate::cli::output::{Done, Output};
use crate::cli::spelling::Spelling;
use crate::words::{Error, Method, Solver, Verdict, Word};

/// Takes the cases in order, each with its line.
pub trait WordWriter {
    fn word(&mut self, line: u64, word: &Word, out: &mut Output) -> Done;

    /// More numbers than a word holds. They count from 1, which among letters is `a`.
    fn long_word(&mut self, line: u64, numbers: &[u32], out: &mut Output) -> Done;

    /// Takes plain lines of words from the start of `text`, if it has a quicker way for those.
    fn plain_words(&mut self, _line: u64, _text: &[u8]) -> Taken {
        Taken::default()
    }

    /// Holds the place of a case that was refused.
    fn refusal(&mut self, _line: u64, out: &mut Output) -> Done {
        out.write(b"?\n")
    }

    /// Writes whatever has been kept waiting.
    fn catch_up(&mut self, _out: &mut Output) -> Done {
        Ok(())
    }
}

/// `--cases`: each case as it was read, with nothing solved.
pub struct Cases(pub Spelling);

impl WordWriter for Cases {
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

/// Sends off what has been written, if this word may hold it up.
pub fn flush_before(word: &Word, out: &mut Output) -> Done {
    if word.len() > QUICK { out.flush() } else { Ok(()) }
}

/// The verdict on a word that is too long for the table. If there is none, this says why.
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
                Method::Table => "too long for --method table, which stops at 32",
                Method::Auto => "too close to call without the table, which stops at 32",
            };
            out.complain(line, format_args!("at length {}, this is {cause}", numbers.len()));
            Ok(None)
        }
        Err(error) => Err(out.line_fault(line, error)),
    }
}
