//! The cases of the word game, however spelled, that wait to be solved together.

use std::fmt::Display;
use std::marker::PhantomData;

use whowins::words::{Solver, Word};

use super::REFUSED;
use crate::cli::args::Args;
use crate::cli::output::{Output, Stop, reserve};

/// The most refused cases that wait among the words.
const MAX_REFUSALS: usize = 1 << 12;

/// A longer word gains nothing from company and may exhaust memory. It is solved alone and at
/// once, so that a failure stops the run at exactly its line.
const LONGEST_TO_WAIT: usize = 20;

/// How a format writes the word game.
pub trait Spelling {
    /// The answer when the first player loses, and when she wins.
    const ANSWERS: [&str; 2];

    fn write_word(word: &Word, out: &mut Output) -> Result<(), Stop>;

    /// Writes a line for each answer.
    fn write_answers(answers: &[bool], out: &mut Output) -> Result<(), Stop> {
        answers.iter().try_for_each(|&wins| {
            out.write(Self::ANSWERS[usize::from(wins)].as_bytes())?;
            out.write(b"\n")
        })
    }
}

pub struct Queue<S> {
    solver: Solver,
    explain: bool,
    /// The number of words that wait in the solver.
    words: usize,
    /// The line of the first of them, where a failure to solve stops the run.
    line: u64,
    /// For each refused case among them, the number of words before it.
    refusals: Vec<usize>,
    spelling: PhantomData<S>,
}

impl<S: Spelling> Queue<S> {
    pub fn new(args: &Args) -> Result<Self, Stop> {
        Ok(Self {
            solver: Solver::with_simd(args.simd),
            explain: args.explain,
            words: 0,
            line: 0,
            refusals: reserve(MAX_REFUSALS)?,
            spelling: PhantomData,
        })
    }

    pub fn push(&mut self, line: u64, word: Word, out: &mut Output) -> Result<(), Stop> {
        if self.push_if_it_can_wait(line, word) {
            Ok(())
        } else {
            self.answer_alone(line, word, out)
        }
    }

    #[inline(always)]
    pub fn push_if_it_can_wait(&mut self, line: u64, word: Word) -> bool {
        if self.explain || word.ranks().len() > LONGEST_TO_WAIT {
            return false;
        }
        if self.words == 0 {
            self.line = line;
        }
        self.words += 1;
        self.solver.push(word);
        true
    }

    pub fn refuse(&mut self, line: u64, cause: impl Display, out: &mut Output) -> Result<(), Stop> {
        out.complain(line, cause);
        if self.refusals.len() == MAX_REFUSALS {
            self.catch_up(out)?;
        }
        if self.words == 0 {
            return out.write(REFUSED);
        }
        self.refusals.push(self.words);
        Ok(())
    }

    /// Solves and writes all that waits. The queue ends up empty, even on a fault.
    pub fn catch_up(&mut self, out: &mut Output) -> Result<(), Stop> {
        self.words = 0;
        let refusals = self.refusals.drain(..);
        let answers = self.solver.finish().map_err(|error| out.line_fault(self.line, error))?;
        let mut start = 0;
        for end in refusals {
            S::write_answers(&answers[start..end], out)?;
            out.write(REFUSED)?;
            start = end;
        }
        S::write_answers(&answers[start..], out)
    }

    fn answer_alone(&mut self, line: u64, word: Word, out: &mut Output) -> Result<(), Stop> {
        if word.ranks().len() > LONGEST_TO_WAIT {
            self.catch_up(out)?;
            out.flush()?;
        }
        if !self.explain {
            let answers =
                self.solver.solve(&[word]).map_err(|error| out.line_fault(line, error))?;
            return S::write_answers(answers, out);
        }
        let (wins, moves) =
            self.solver.explain(word).map_err(|error| out.line_fault(line, error))?;
        out.write(S::ANSWERS[usize::from(wins)].as_bytes())?;
        out.write(b"\t")?;
        S::write_word(&word, out)?;
        for left in moves {
            out.write(b" -> ")?;
            S::write_word(&left, out)?;
        }
        out.write(b"\n")
    }
}
