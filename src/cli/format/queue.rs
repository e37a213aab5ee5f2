//! The cases of the word game, however spelled, that wait to be solved together.

use std::fmt::Display;
use std::time::Instant;

use whowins::words::{Error, Solver, Word};

use super::REFUSED;
use crate::cli::args::Args;
use crate::cli::output::{Output, Stop, reserve};

/// The most lines that wait among the words: more than the long words that one batch can bring.
const MAX_ASIDES: usize = 1 << 15;

/// How a format writes the word game.
pub struct Spelling {
    /// The answer when the first player loses, and when she wins.
    pub answers: [&'static str; 2],
    pub write_word: fn(&Word, &mut Output) -> Result<(), Stop>,
}

pub struct Queue {
    solver: Solver,
    explain: bool,
    spelling: Spelling,
    /// The number of words that wait in the solver.
    words: usize,
    /// The line of the first of them, where a failure to solve stops the run.
    line: u64,
    /// The answers that are known already, each with the number of those words before it.
    asides: Vec<(usize, &'static str)>,
}

impl Queue {
    pub fn new(args: &Args, spelling: Spelling) -> Result<Self, Stop> {
        let solver = Solver::with_method(args.method, args.simd);
        let asides = reserve(MAX_ASIDES)?;
        Ok(Self { solver, explain: args.explain, spelling, words: 0, line: 0, asides })
    }

    #[inline(always)]
    pub fn push_if_it_can_wait(&mut self, line: u64, word: Word) -> bool {
        let waits = !self.explain && self.solver.try_push(word);
        if self.words == 0 {
            self.line = line;
        }
        self.words += usize::from(waits);
        waits
    }

    /// Takes a word of any length. If it is short, its ranks are under 32.
    pub fn push(&mut self, line: u64, ranks: &[u32], out: &mut Output) -> Result<(), Stop> {
        if ranks.len() <= Word::MAX_LEN {
            let bytes: [u8; Word::MAX_LEN] =
                std::array::from_fn(|i| ranks.get(i).map_or(0, |&r| r as u8));
            let word =
                Word::from_ranks(&bytes[..ranks.len()]).map_err(|e| out.line_fault(line, e))?;
            if self.push_if_it_can_wait(line, word) {
                return Ok(());
            }
            if self.explain {
                return self.write_play(line, word, out);
            }
            // This word may take a second, or more memory than there is.
            self.catch_up(out)?;
            out.flush()?;
        }
        match self.solver.decide(ranks) {
            Ok(verdict) => {
                let answer = self.spelling.answers[usize::from(verdict.first_wins())];
                if self.explain {
                    writeln!(out, "{answer}\t{verdict}")
                } else {
                    self.aside(answer, out)
                }
            }
            Err(Error::TooLong) => {
                let (len, most) = (ranks.len(), Word::MAX_LEN);
                let cause = "too close to call without the table, which stops at";
                self.refuse(line, format_args!("at length {len}, this is {cause} {most}"), out)
            }
            Err(error) => Err(out.line_fault(line, error)),
        }
    }

    pub fn refuse(&mut self, line: u64, cause: impl Display, out: &mut Output) -> Result<(), Stop> {
        out.complain(line, cause);
        self.aside(REFUSED, out)
    }

    fn aside(&mut self, answer: &'static str, out: &mut Output) -> Result<(), Stop> {
        if self.words == 0 {
            return writeln!(out, "{answer}");
        }
        self.asides.push((self.words, answer));
        if self.asides.len() == MAX_ASIDES { self.catch_up(out) } else { Ok(()) }
    }

    /// Solves and writes all that waits. The queue ends up empty, even on a fault.
    pub fn catch_up(&mut self, out: &mut Output) -> Result<(), Stop> {
        self.words = 0;
        let asides = self.asides.drain(..);
        let answers = self.solver.finish().map_err(|error| out.line_fault(self.line, error))?;
        let mut start = 0;
        for (end, aside) in asides {
            write_answers(&answers[start..end], self.spelling.answers, out)?;
            writeln!(out, "{aside}")?;
            start = end;
        }
        write_answers(&answers[start..], self.spelling.answers, out)
    }

    fn write_play(&mut self, line: u64, word: Word, out: &mut Output) -> Result<(), Stop> {
        let start = Instant::now();
        let (wins, moves) = self.solver.explain(word).map_err(|e| out.line_fault(line, e))?;
        write!(out, "{}\t", self.spelling.answers[usize::from(wins)])?;
        (self.spelling.write_word)(&word, out)?;
        for left in moves {
            out.write(b" -> ")?;
            (self.spelling.write_word)(&left, out)?;
        }
        out.write(b"\n")?;
        // A game that took a millisecond or more is worth showing at once.
        if start.elapsed().as_millis() > 0 { out.flush() } else { Ok(()) }
    }
}

fn write_answers(answers: &[bool], spelled: [&str; 2], out: &mut Output) -> Result<(), Stop> {
    let [&[loss], &[win]] = spelled.map(str::as_bytes) else {
        return answers
            .iter()
            .try_for_each(|&wins| writeln!(out, "{}", spelled[usize::from(wins)]));
    };
    // Lines of one length can be spelled by the hundred.
    answers.chunks(256).try_for_each(|answers| {
        let mut lines = [[0; 2]; 256];
        for (line, &wins) in lines.iter_mut().zip(answers) {
            *line = [if wins { win } else { loss }, b'\n'];
        }
        out.write(lines[..answers.len()].as_flattened())
    })
}
