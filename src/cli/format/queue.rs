//! The cases of the word game, however spelled, that wait to be solved together.

use std::fmt::Display;

use whowins::words::{Solver, Word};

use super::REFUSED;
use crate::cli::args::Args;
use crate::cli::output::{Output, Stop, reserve};

/// Enough to fill many sliced groups, and to hold one read of 15-letter words.
const CAPACITY: usize = 1 << 14;

/// A longer word gains nothing from company and may exhaust memory. It is solved alone and at
/// once, so that a failure stops the run at exactly its line.
const LONGEST_TO_WAIT: usize = 20;

/// How a format writes the word game.
pub trait Spelling {
    /// Writes whether the first player wins, then the byte `end`.
    fn write_answer(wins: bool, end: u8, out: &mut Output) -> Result<(), Stop>;

    fn write_word(word: &Word, out: &mut Output) -> Result<(), Stop>;
}

pub struct Queue<S> {
    solver: Solver,
    explain: bool,
    words: Vec<Word>,
    /// For each refused case, the number of words before it.
    refusals: Vec<usize>,
    /// The line of the latest word.
    line: u64,
    spelling: std::marker::PhantomData<S>,
}

impl<S: Spelling> Queue<S> {
    pub fn new(args: &Args) -> Result<Self, Stop> {
        Ok(Self {
            solver: Solver::with_simd(args.simd),
            explain: args.explain,
            words: reserve(CAPACITY)?,
            refusals: reserve(CAPACITY)?,
            line: 0,
            spelling: std::marker::PhantomData,
        })
    }

    #[inline]
    pub fn push(&mut self, line: u64, word: Word, out: &mut Output) -> Result<(), Stop> {
        let alone = word.ranks().len() > LONGEST_TO_WAIT;
        if alone || self.words.len() == CAPACITY {
            self.catch_up(out)?;
        }
        self.line = line;
        if self.explain {
            return self.write_explained(word, out);
        }
        self.words.push(word);
        if alone { self.catch_up(out) } else { Ok(()) }
    }

    pub fn refuse(&mut self, line: u64, cause: impl Display, out: &mut Output) -> Result<(), Stop> {
        out.complain(line, cause);
        if self.words.is_empty() {
            return out.write(REFUSED);
        }
        self.refusals.push(self.words.len());
        if self.refusals.len() == CAPACITY {
            self.catch_up(out)
        } else {
            Ok(())
        }
    }

    /// Solves and writes all that waits, and flushes it.
    pub fn catch_up(&mut self, out: &mut Output) -> Result<(), Stop> {
        let solved = self.solver.solve(&self.words);
        self.words.clear();
        let refusals = self.refusals.drain(..);
        let answers = solved.map_err(|error| out.line_fault(self.line, error))?;
        let mut written = 0;
        for before in refusals {
            Self::write_answers(&answers[written..before], out)?;
            out.write(REFUSED)?;
            written = before;
        }
        Self::write_answers(&answers[written..], out)?;
        out.flush()
    }

    fn write_answers(answers: &[bool], out: &mut Output) -> Result<(), Stop> {
        answers
            .iter()
            .try_for_each(|&wins| S::write_answer(wins, b'\n', out))
    }

    fn write_explained(&mut self, word: Word, out: &mut Output) -> Result<(), Stop> {
        let explained = self.solver.explain(word);
        let (wins, moves) = explained.map_err(|error| out.line_fault(self.line, error))?;
        S::write_answer(wins, b'\t', out)?;
        S::write_word(&word, out)?;
        for left in moves {
            out.write(b" -> ")?;
            S::write_word(&left, out)?;
        }
        out.write(b"\n")
    }
}
