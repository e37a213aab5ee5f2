//! The cases of the word game, however spelled, that wait to be solved together.

use std::fmt::Display;
use std::marker::PhantomData;
use std::ops::Range;

use whowins::words::{Solver, Word};

use super::REFUSED;
use crate::cli::args::Args;
use crate::cli::output::{Output, Stop, reserve};

/// Enough for one read of ordinary words, so that few sliced groups run part empty.
const CAPACITY: usize = 1 << 15;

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
    words: Vec<Word>,
    /// For each refused case, the number of words before it.
    refusals: Vec<usize>,
    /// The line of the first waiting case, where a failure to solve stops the run.
    line: u64,
    spelling: PhantomData<S>,
}

impl<S: Spelling> Queue<S> {
    pub fn new(args: &Args) -> Result<Self, Stop> {
        Ok(Self {
            solver: Solver::with_simd(args.simd),
            explain: args.explain,
            words: reserve(CAPACITY)?,
            refusals: reserve(CAPACITY)?,
            line: 0,
            spelling: PhantomData,
        })
    }

    #[inline(always)]
    pub fn push(&mut self, line: u64, word: Word, out: &mut Output) -> Result<(), Stop> {
        let alone = word.ranks().len() > LONGEST_TO_WAIT;
        if alone {
            self.catch_up(out)?;
        }
        self.begin_at(line);
        self.words.push(word);
        if alone || self.words.len() == CAPACITY {
            self.catch_up(out)?;
        }
        Ok(())
    }

    pub fn refuse(&mut self, line: u64, cause: impl Display, out: &mut Output) -> Result<(), Stop> {
        out.complain(line, cause);
        self.begin_at(line);
        self.refusals.push(self.words.len());
        if self.refusals.len() == CAPACITY {
            self.catch_up(out)?;
        }
        Ok(())
    }

    fn begin_at(&mut self, line: u64) {
        if self.words.is_empty() && self.refusals.is_empty() {
            self.line = line;
        }
    }

    /// Solves and writes all that waits, and flushes it. The queue ends up empty, even on a fault.
    pub fn catch_up(&mut self, out: &mut Output) -> Result<(), Stop> {
        let written = self.write_all(out);
        self.words.clear();
        self.refusals.clear();
        written.and(out.flush())
    }

    fn write_all(&mut self, out: &mut Output) -> Result<(), Stop> {
        let (solver, words, line) = (&mut self.solver, &self.words, self.line);
        if self.explain {
            return around(&self.refusals, words.len(), out, |run, out| {
                words[run].iter().try_for_each(|&word| Self::explain(solver, word, line, out))
            });
        }
        let answers = solver.solve(words).map_err(|error| out.line_fault(line, error))?;
        around(&self.refusals, words.len(), out, |run, out| S::write_answers(&answers[run], out))
    }

    fn explain(solver: &mut Solver, word: Word, line: u64, out: &mut Output) -> Result<(), Stop> {
        let (wins, moves) = solver.explain(word).map_err(|error| out.line_fault(line, error))?;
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

/// Writes the `refusals`, and has `write` deal with each run of the `count` words around them.
fn around(
    refusals: &[usize],
    count: usize,
    out: &mut Output,
    mut write: impl FnMut(Range<usize>, &mut Output) -> Result<(), Stop>,
) -> Result<(), Stop> {
    let mut start = 0;
    for &end in refusals {
        write(start..end, out)?;
        out.write(REFUSED)?;
        start = end;
    }
    write(start..count, out)
}
