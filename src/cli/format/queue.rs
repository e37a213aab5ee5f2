//! The cases of the word game, however spelled, that wait to be solved together.

use std::fmt::Display;

use whowins::words::{Error, Method, Solver, Word};

use super::{count::Count, spelling::Spelling};
use crate::buffer::reserve;
use crate::cli::output::{Done, Output};
use crate::cli::{args::Args, why::Why};

/// The most known answers that wait: more than the long words that one batch can bring.
const MOST_KNOWN: usize = 1 << 15;

/// The table of a longer word takes a millisecond to a second, and may exhaust memory.
const QUICK: usize = 20;

pub struct Queue<'a> {
    solver: Solver,
    pub args: &'a Args,
    spelling: Spelling,
    why: Why,
    /// Every case that comes is counted here.
    pub count: Count,
    /// The number of words that wait in the solver.
    waiting: usize,
    /// The line of the first of them, where a failure to solve stops the run.
    line: u64,
    /// Answers that are known but must wait their turn, each with the number of words before it.
    known: Vec<(usize, &'static str)>,
}

impl<'a> Queue<'a> {
    pub fn new(args: &'a Args, spelling: Spelling) -> Self {
        let (solver, why) = (Solver::with_method(args.method, args.simd), Why::new(args));
        let (count, known) = (Count::default(), Vec::new());
        Self { solver, args, spelling, why, count, waiting: 0, line: 0, known }
    }

    /// See [`Solver::push_lines`]. Words that are to be shown never wait.
    pub fn push_lines(&mut self, line: u64, text: &[u8]) -> (usize, usize) {
        let text = if self.args.answers_only() { text } else { &[] };
        let (words, len) = self.solver.push_lines(text);
        self.add_waiting(line, words);
        (words, len)
    }

    /// See [`Solver::try_push`].
    #[inline]
    pub fn try_push(&mut self, line: u64, word: Word) -> bool {
        let waits = self.args.answers_only() && self.solver.try_push(word);
        self.add_waiting(line, waits.into());
        waits
    }

    fn add_waiting(&mut self, line: u64, words: usize) {
        self.line = if self.waiting == 0 { line } else { self.line };
        self.waiting += words;
        self.count.cases += words as u64;
    }

    pub fn push(&mut self, line: u64, word: Word, out: &mut Output) -> Done {
        if self.try_push(line, word) {
            return Ok(());
        }
        if word.ranks().len() > QUICK {
            self.catch_up(out).and_then(|()| out.flush())?;
        }
        if self.args.answers_only() {
            let wins = self.solver.solve(&[word]).map_err(|error| out.line_fault(line, error))?[0];
            return self.answer(line, self.spelling.answer(wins), out);
        }
        self.count.cases += 1;
        self.why.word(&mut self.solver, line, word, self.spelling, out)?;
        if self.args.explain { self.write_play(line, word, out) } else { Ok(()) }
    }

    /// Takes more numbers than a word holds. They count from 1, which among letters is `a`.
    pub fn push_long(&mut self, line: u64, numbers: &[u32], out: &mut Output) -> Done {
        let verdict = match self.solver.decide(numbers) {
            Err(Error::TooLong) => {
                let cause = match self.args.method {
                    Method::Table => "too long for --method table, which stops at 32",
                    _ => "too close to call without the table, which stops at 32",
                };
                let len = numbers.len();
                return self.refuse(line, format_args!("at length {len}, this is {cause}"), out);
            }
            verdict => verdict.map_err(|error| out.line_fault(line, error))?,
        };
        let answer = self.spelling.answer(verdict.first_wins());
        if self.args.answers_only() {
            return self.answer(line, answer, out);
        }
        self.count.cases += 1;
        match self.args.why {
            true => self.why.numbers(&mut self.solver, line, numbers, self.spelling, out),
            false => writeln!(out, "{answer}\t{verdict}"),
        }
    }

    pub fn refuse(&mut self, line: u64, cause: impl Display, out: &mut Output) -> Done {
        out.complain(line, cause);
        self.why.begin_block(out).and_then(|()| self.answer(line, "?", out))
    }

    fn answer(&mut self, line: u64, answer: &'static str, out: &mut Output) -> Done {
        self.count.cases += 1;
        if self.waiting == 0 {
            return writeln!(out, "{answer}");
        }
        reserve(&mut self.known, MOST_KNOWN).map_err(|no| out.line_fault(line, no))?;
        self.known.push((self.waiting, answer));
        if self.known.len() < MOST_KNOWN { Ok(()) } else { self.catch_up(out) }
    }

    /// Solves and writes all that waits. The queue ends up empty, even on a fault.
    pub fn catch_up(&mut self, out: &mut Output) -> Done {
        let (known, mut start) = (self.known.drain(..), 0);
        self.waiting = 0;
        let answers = self.solver.finish().map_err(|error| out.line_fault(self.line, error))?;
        for (end, answer) in known {
            self.spelling.write_answers(&answers[start..end], out)?;
            writeln!(out, "{answer}")?;
            start = end;
        }
        self.spelling.write_answers(&answers[start..], out)
    }

    fn write_play(&mut self, line: u64, word: Word, out: &mut Output) -> Done {
        let (wins, mut moves) = self.solver.explain(word).map_err(|e| out.line_fault(line, e))?;
        if !self.args.why {
            write!(out, "{}\t", self.spelling.answer(wins))?;
        }
        self.spelling.write_word("", word, out)?;
        moves.try_for_each(|left| self.spelling.write_word(" -> ", left, out))?;
        out.write(b"\n")
    }
}
