//! What is written for each case: its answer, the case itself, a game of best play, or a picture.

mod answers;
mod cases;
mod game_queue;
pub mod play;
mod word_queue;

use super::args::{Args, Game};
use super::input::Taken;
use super::output::{Done, Output};
use super::spelling::Spelling;
use super::why::Why;
use crate::words::{Error, Method, Solver, Verdict, Word};

/// Takes the cases of one game, in order, each with its line.
pub trait Writer {
    fn word(&mut self, line: u64, word: &Word, out: &mut Output) -> Done;

    /// More numbers than a word holds. They count from 1, which among letters is `a`.
    fn long_word(&mut self, line: u64, numbers: &[u32], out: &mut Output) -> Done;

    /// Takes plain lines of words from the start of `text`, if it has a quicker way for those.
    fn plain_words(&mut self, _line: u64, _text: &[u8]) -> Taken {
        Taken::default()
    }

    fn piles(&mut self, line: u64, piles: &[u64], out: &mut Output) -> Done;

    /// Holds the place of a case that was refused.
    fn refusal(&mut self, _line: u64, out: &mut Output) -> Done {
        out.write(b"?\n")
    }

    /// Writes whatever has been kept waiting.
    fn catch_up(&mut self, _out: &mut Output) -> Done {
        Ok(())
    }
}

pub fn choose(args: &Args) -> Box<dyn Writer> {
    let spelling = match args.game {
        Game::Permutation => Spelling::Numbers,
        Game::Words | Game::Stones => Spelling::Letters,
    };
    if args.cases {
        Box::new(cases::Cases(spelling))
    } else if args.why {
        Box::new(Why::new(args, spelling))
    } else if args.explain {
        Box::new(play::Play::new(args, spelling))
    } else {
        Box::new(answers::Answers::new(args, spelling))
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
