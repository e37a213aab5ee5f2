//! Explains a word with a `picture`, a `reason` in plain sentences, and some `moves`.

use super::reason::Reason;
use super::{Blocks, WIDTH, moves, picture};
use crate::cli::output::{Done, Output};
use crate::cli::spelling::Spelling;
use crate::cli::write::words::{WordWriter, decide_long, flush_before, write_deletions};
use crate::words::{Advice, Solver, Verdict, Word};

/// The most letters or numbers in a picture of the word game.
const MOST_DRAWN: usize = 80;

pub struct Words {
    solver: Solver,
    spelling: Spelling,
    /// If true, each block ends with the game of best play that `--explain` asks for.
    with_play: bool,
    blocks: Blocks,
    advice: Advice,
    /// The text of the reason, before it is wrapped.
    prose: String,
}

impl Words {
    pub fn new(solver: Solver, spelling: Spelling, with_play: bool) -> Self {
        Self {
            solver,
            spelling,
            with_play,
            blocks: Blocks::default(),
            advice: Advice::default(),
            prose: String::new(),
        }
    }

    /// Writes the picture and the reason for a word whose numbers count from 1. The advice for the
    /// word is left in `self.advice`.
    fn draw(&mut self, line: u64, numbers: &[u32], out: &mut Output) -> Done<Verdict> {
        let (verdict, marks) = self.solver.mark(numbers).map_err(|no| out.line_fault(line, no))?;
        let winning = marks.iter().position(|marks| marks.deletion_wins == Some(true));
        self.blocks.begin(out)?;
        picture::draw(numbers, self.spelling, verdict, marks, out)?;
        self.give_reason(line, numbers, verdict, winning, out)?;
        Ok(verdict)
    }

    /// Writes the reason for a verdict. `winning` is a deletion that is known to win.
    fn give_reason(
        &mut self,
        line: u64,
        numbers: &[u32],
        verdict: Verdict,
        winning: Option<usize>,
        out: &mut Output,
    ) -> Done {
        use std::fmt::Write;

        let advised = self.solver.advise(numbers, verdict, &mut self.advice);
        advised.map_err(|no| out.line_fault(line, no))?;
        // A shorter word has its winning move shown after the reason.
        let needs_a_move = verdict.first_wins() && numbers.len() > moves::MOST_LETTERS;
        let first_advised = self.advice.letters.first().copied();
        let reason = Reason {
            numbers,
            spelling: self.spelling,
            method: self.solver.method(),
            verdict,
            advice: &self.advice,
            move_to_name: first_advised.or(winning).filter(|_| needs_a_move),
        };
        self.prose.clear();
        write!(self.prose, "{reason}").map_err(|no| out.line_fault(line, no))?;
        for paragraph in self.prose.lines() {
            write_wrapped(paragraph, out)?;
        }
        Ok(())
    }
}

impl WordWriter for Words {
    fn word(&mut self, line: u64, word: &Word, out: &mut Output) -> Done {
        flush_before(word, out)?;
        let numbers = word.counted_from(1).map(u32::from);
        let verdict = self.draw(line, &numbers[..word.len()], out)?;
        if word.len() <= moves::MOST_LETTERS {
            let steps = moves::find(&mut self.solver, *word, verdict, &mut self.advice);
            let steps = steps.map_err(|no| out.line_fault(line, no))?;
            moves::write(word, &steps, verdict, self.spelling, out)?;
        }
        if self.with_play {
            let (_, play) = self.solver.explain(*word).map_err(|no| out.line_fault(line, no))?;
            write_deletions(word, play, self.spelling, out)?;
        }
        Ok(())
    }

    fn long_word(&mut self, line: u64, numbers: &[u32], out: &mut Output) -> Done {
        let Some(verdict) = decide_long(&mut self.solver, line, numbers, out)? else {
            return self.refusal(line, out);
        };
        if numbers.len() <= MOST_DRAWN {
            self.draw(line, numbers, out)?;
        } else {
            self.blocks.begin(out)?;
            picture::write_answer(self.spelling, verdict, out)?;
            self.give_reason(line, numbers, verdict, None, out)?;
        }
        // A game of best play needs the table, so a long word gets a summary of the verdict.
        if self.with_play {
            writeln!(out, "{verdict}")?;
        }
        Ok(())
    }

    fn refusal(&mut self, _: u64, out: &mut Output) -> Done {
        self.blocks.begin(out)?;
        out.write(b"?\n")
    }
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
