//! `--explain`: each answer, a tab, and a game of best play.

use super::{WordWriter, decide_long, flush_before};
use crate::cli::output::{Done, Output};
use crate::cli::spelling::Spelling;
use crate::words::{Solver, Word};

pub struct Play {
    pub solver: Solver,
    pub spelling: Spelling,
}

impl WordWriter for Play {
    fn word(&mut self, line: u64, word: &Word, out: &mut Output) -> Done {
        flush_before(word, out)?;
        let (wins, moves) = self.solver.explain(*word).map_err(|no| out.line_fault(line, no))?;
        write!(out, "{}\t", self.spelling.answer(wins))?;
        write_deletions(word, moves, self.spelling, out)
    }

    /// No game is played out past the table, so the rule's findings take its place.
    fn long_word(&mut self, line: u64, numbers: &[u32], out: &mut Output) -> Done {
        match decide_long(&mut self.solver, line, numbers, out)? {
            Some(verdict) => {
                writeln!(out, "{}\t{verdict}", self.spelling.answer(verdict.first_wins()))
            }
            None => self.refusal(line, out),
        }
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
