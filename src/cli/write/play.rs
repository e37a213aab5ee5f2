//! `--explain`: each answer, a tab, and a game of best play.

use super::{Writer, decide_long, flush_before};
use crate::cli::args::Args;
use crate::cli::output::{Done, Output};
use crate::cli::spelling::Spelling;
use crate::stones;
use crate::words::{self, Word};

pub struct Play {
    words: words::Solver,
    stones: stones::Solver,
    spelling: Spelling,
}

impl Play {
    pub fn new(args: &Args, spelling: Spelling) -> Self {
        let words = words::Solver::with_method(args.method, args.simd);
        Self { words, stones: stones::Solver::with_simd(args.simd), spelling }
    }
}

impl Writer for Play {
    fn word(&mut self, line: u64, word: &Word, out: &mut Output) -> Done {
        flush_before(word, out)?;
        let (wins, moves) = self.words.explain(*word).map_err(|no| out.line_fault(line, no))?;
        write!(out, "{}\t", self.spelling.answer(wins))?;
        write_deletions(word, moves, self.spelling, out)
    }

    /// No game is played out past the table, so the rule's findings take its place.
    fn long_word(&mut self, line: u64, numbers: &[u32], out: &mut Output) -> Done {
        match decide_long(&mut self.words, line, numbers, out)? {
            Some(verdict) => {
                writeln!(out, "{}\t{verdict}", self.spelling.answer(verdict.first_wins()))
            }
            None => self.refusal(line, out),
        }
    }

    fn piles(&mut self, line: u64, piles: &[u64], out: &mut Output) -> Done {
        let (score, moves) = self.stones.explain(piles).map_err(|no| out.line_fault(line, no))?;
        write!(out, "{score}\t")?;
        write_turns(moves, out)
    }
}

/// A line such as `aaa -> aa -> a`.
pub fn write_deletions(
    start: &Word,
    moves: impl IntoIterator<Item = Word>,
    spelling: Spelling,
    out: &mut Output,
) -> Done {
    spelling.write_word(start, out)?;
    for left in moves {
        out.write(b" -> ")?;
        spelling.write_word(&left, out)?;
    }
    out.write(b"\n")
}

/// A line such as `[2] [7 9] [4 4]`.
pub fn write_turns<'a>(moves: impl Iterator<Item = &'a [u64]>, out: &mut Output) -> Done {
    for (turn, taken) in moves.enumerate() {
        if turn > 0 {
            out.write(b" ")?;
        }
        out.write(b"[")?;
        out.write_numbers(taken)?;
        out.write(b"]")?;
    }
    out.write(b"\n")
}
