//! `--why`: a block for each case, for a reader who knows only the statement.
//!
//! A word gets a `picture`, a `reason` in plain sentences, and the moves that are its `proof`.

mod picture;
mod proof;
mod reason;
mod stones;

use reason::Reason;

use super::args::Args;
use super::output::{Done, Output};
use super::spelling::Spelling;
use super::write::{Writer, decide_long, flush_before, play};
use crate::words::{Advice, Verdict, Word};

/// The most letters or numbers in a picture of the word game.
const MOST_DRAWN: usize = 80;

/// The most for which moves are shown.
const MOST_PROVED: usize = 20;

/// The most columns in a line of prose.
const WIDTH: usize = 80;

pub struct Why {
    words: crate::words::Solver,
    stones: crate::stones::Solver,
    spelling: Spelling,
    /// Each block ends with what `--explain` adds.
    with_play: bool,
    has_begun: bool,
    advice: Advice,
    /// The reason, before it is cut into lines.
    prose: String,
}

impl Why {
    pub fn new(args: &Args, spelling: Spelling) -> Self {
        Self {
            words: crate::words::Solver::with_method(args.method, args.simd),
            stones: crate::stones::Solver::with_simd(args.simd),
            spelling,
            with_play: args.explain,
            has_begun: false,
            advice: Advice::default(),
            prose: String::new(),
        }
    }

    /// Draws a word whose numbers count from 1, and leaves the advice for it in `self`.
    fn draw(&mut self, line: u64, numbers: &[u32], out: &mut Output) -> Done<Verdict> {
        let (verdict, marks) = self.words.mark(numbers).map_err(|no| out.line_fault(line, no))?;
        let winning = marks.iter().position(|marks| marks.deletion_wins == Some(true));
        begin_block(&mut self.has_begun, out)?;
        picture::draw(numbers, self.spelling, verdict, marks, out)?;
        self.give_reason(line, numbers, verdict, winning, out)?;
        Ok(verdict)
    }

    /// `winning` is a deletion that is known to win.
    fn give_reason(
        &mut self,
        line: u64,
        numbers: &[u32],
        verdict: Verdict,
        winning: Option<usize>,
        out: &mut Output,
    ) -> Done {
        use std::fmt::Write;

        let advised = self.words.advise(numbers, verdict, &mut self.advice);
        advised.map_err(|no| out.line_fault(line, no))?;
        let reason = Reason {
            numbers,
            spelling: self.spelling,
            method: self.words.method(),
            verdict,
            advice: &self.advice,
            winning,
        };
        let leads_to_a_move = verdict.first_wins() && numbers.len() <= MOST_PROVED;
        let stop = if leads_to_a_move { ':' } else { '.' };
        self.prose.clear();
        write!(self.prose, "{reason}{stop}").map_err(|no| out.line_fault(line, no))?;
        write_wrapped(&self.prose, out)
    }
}

impl Writer for Why {
    fn word(&mut self, line: u64, word: &Word, out: &mut Output) -> Done {
        flush_before(word, out)?;
        let numbers = word.counted_from(1).map(u32::from);
        let verdict = self.draw(line, &numbers[..word.len()], out)?;
        if word.len() <= MOST_PROVED {
            let steps = proof::find(&mut self.words, *word, verdict, &mut self.advice);
            let steps = steps.map_err(|no| out.line_fault(line, no))?;
            proof::write(&steps, verdict, self.spelling, out)?;
        }
        if self.with_play {
            let (_, moves) = self.words.explain(*word).map_err(|no| out.line_fault(line, no))?;
            play::write_deletions(word, moves, self.spelling, out)?;
        }
        Ok(())
    }

    fn long_word(&mut self, line: u64, numbers: &[u32], out: &mut Output) -> Done {
        let Some(verdict) = decide_long(&mut self.words, line, numbers, out)? else {
            return self.refusal(line, out);
        };
        if numbers.len() <= MOST_DRAWN {
            self.draw(line, numbers, out)?;
        } else {
            begin_block(&mut self.has_begun, out)?;
            picture::write_answer(self.spelling, verdict, out)?;
            self.give_reason(line, numbers, verdict, None, out)?;
        }
        // No game is played out past the table, so the rule's findings take its place.
        if self.with_play {
            writeln!(out, "{verdict}")?;
        }
        Ok(())
    }

    fn piles(&mut self, line: u64, piles: &[u64], out: &mut Output) -> Done {
        let first_moves = self.stones.first_moves(piles).map_err(|no| out.line_fault(line, no))?;
        begin_block(&mut self.has_begun, out)?;
        stones::draw(piles, first_moves, out)?;
        if self.with_play {
            let (_, moves) = self.stones.explain(piles).map_err(|no| out.line_fault(line, no))?;
            play::write_turns(moves, out)?;
        }
        Ok(())
    }

    fn refusal(&mut self, _: u64, out: &mut Output) -> Done {
        begin_block(&mut self.has_begun, out)?;
        out.write(b"?\n")
    }
}

/// Parts a block from the one before it.
fn begin_block(has_begun: &mut bool, out: &mut Output) -> Done {
    if *has_begun {
        out.write(b"\n")?;
    }
    *has_begun = true;
    Ok(())
}

fn write_wrapped(mut prose: &str, out: &mut Output) -> Done {
    while prose.len() > WIDTH
        && let Some(space) = prose[..=WIDTH].rfind(' ')
    {
        writeln!(out, "{}", &prose[..space])?;
        prose = &prose[space + 1..];
    }
    writeln!(out, "{prose}")
}

fn winner(verdict: Verdict) -> &'static str {
    if verdict.first_wins() { "first" } else { "second" }
}

/// The columns that a number takes.
fn digits(number: u64) -> usize {
    itoa::Buffer::new().format(number).len()
}
