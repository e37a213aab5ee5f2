//! Words that wait to be solved together, with their answers kept in order.

use super::{WordWriter, decide_long};
use crate::buffer::reserve;
use crate::cli::input::Taken;
use crate::cli::output::{Done, Output};
use crate::cli::spelling::Spelling;
use crate::words::{Solver, Word};

/// The most known answers that wait: more than the long words that one batch can bring.
const MOST_KNOWN: usize = 1 << 15;

pub struct Queue {
    solver: Solver,
    spelling: Spelling,
    /// The number of words that wait in the solver.
    waiting: usize,
    /// The line of the first of them, where a failure to solve stops the run.
    line: u64,
    /// Answers that are known but must wait their turn, each with the number of words before it.
    known: Vec<(usize, &'static str)>,
}

impl Queue {
    pub fn new(solver: Solver, spelling: Spelling) -> Self {
        Self { solver, spelling, waiting: 0, line: 0, known: Vec::new() }
    }

    /// The answers so far leave first, as this word's table may take long or exhaust memory.
    #[cold]
    fn solve_alone(&mut self, line: u64, word: &Word, out: &mut Output) -> Done {
        self.catch_up(out)?;
        out.flush()?;
        let answers = self.solver.solve(&[*word]).map_err(|error| out.line_fault(line, error))?;
        self.spelling.write_answers(answers, out)
    }

    fn add_waiting(&mut self, line: u64, words: usize) {
        if self.waiting == 0 {
            self.line = line;
        }
        self.waiting += words;
    }

    fn push_known(&mut self, line: u64, answer: &'static str, out: &mut Output) -> Done {
        if self.waiting == 0 {
            return writeln!(out, "{answer}");
        }
        reserve(&mut self.known, MOST_KNOWN).map_err(|no| out.line_fault(line, no))?;
        self.known.push((self.waiting, answer));
        if self.known.len() < MOST_KNOWN { Ok(()) } else { self.catch_up(out) }
    }
}

impl WordWriter for Queue {
    fn word(&mut self, line: u64, word: &Word, out: &mut Output) -> Done {
        let waits = self.solver.try_push(*word);
        if !waits {
            return self.solve_alone(line, word, out);
        }
        self.add_waiting(line, 1);
        Ok(())
    }

    fn long_word(&mut self, line: u64, numbers: &[u32], out: &mut Output) -> Done {
        let verdict = decide_long(&mut self.solver, line, numbers, out)?;
        let answer = verdict.map_or("?", |verdict| self.spelling.answer(verdict.first_wins()));
        self.push_known(line, answer, out)
    }

    /// See [`Solver::push_lines`].
    fn plain_words(&mut self, line: u64, text: &[u8]) -> Taken {
        let (lines, bytes) = self.solver.push_lines(text);
        self.add_waiting(line, lines);
        Taken { lines, bytes }
    }

    fn refusal(&mut self, line: u64, out: &mut Output) -> Done {
        self.push_known(line, "?", out)
    }

    /// Solves and writes all that waits. The queue ends up empty, even on a fault.
    fn catch_up(&mut self, out: &mut Output) -> Done {
        if self.waiting == 0 {
            return Ok(());
        }
        self.waiting = 0;
        let known = self.known.drain(..);
        let answers = self.solver.finish().map_err(|error| out.line_fault(self.line, error))?;
        let mut start = 0;
        for (end, answer) in known {
            self.spelling.write_answers(&answers[start..end], out)?;
            writeln!(out, "{answer}")?;
            start = end;
        }
        self.spelling.write_answers(&answers[start..], out)
    }
}
