//! One game of stones a line. There is no count line, but a line that could be one gets a note.

use std::mem;

use whowins::stones::{MAX_PILES, Solver};

use super::doubt::Doubt;
use super::{Format, REFUSED, piles};
use crate::cli::args::Args;
use crate::cli::output::{Output, Stop, reserve};

/// The most games that wait to be solved together.
const CAPACITY: usize = 8;

/// A larger game gains nothing from company and may exhaust memory. It is solved at once, so that
/// a failure stops the run before any later line is remarked on.
const LARGEST_TO_WAIT: usize = 256;

pub struct Stones {
    solver: Solver,
    explain: bool,
    /// The first `waiting` of these games, each from its line, await their answers.
    games: Vec<Vec<u64>>,
    lines: [u64; CAPACITY],
    waiting: usize,
    doubt: Doubt,
}

impl Stones {
    pub fn new(args: &Args) -> Result<Self, Stop> {
        Ok(Self {
            solver: Solver::new(),
            explain: args.explain,
            games: (0..CAPACITY).map(|_| reserve(MAX_PILES)).collect::<Result<_, _>>()?,
            lines: [0; CAPACITY],
            waiting: 0,
            doubt: Doubt::default(),
        })
    }
}

impl Format for Stones {
    fn take_line(&mut self, line: u64, text: &[u8], out: &mut Output) -> Result<(), Stop> {
        if piles::is_empty_row(text) {
            return Ok(());
        }
        let piles = &mut self.games[self.waiting];
        if let Err(refusal) = piles::parse(text, piles) {
            self.catch_up(out)?;
            self.doubt.add_game(line, None, None, out);
            out.complain(line, refusal);
            return out.write(REFUSED);
        }
        let lone = piles.first().filter(|_| piles.len() == 1 && text[0].is_ascii_digit());
        self.doubt.add_game(line, Some(piles.len() as u64), lone.copied(), out);
        self.lines[self.waiting] = line;
        self.waiting += 1;
        if self.waiting == CAPACITY || piles.len() > LARGEST_TO_WAIT {
            self.catch_up(out)?;
        }
        Ok(())
    }

    fn end_file(&mut self, out: &mut Output) -> Result<(), Stop> {
        mem::take(&mut self.doubt).close(out);
        Ok(())
    }

    fn catch_up(&mut self, out: &mut Output) -> Result<(), Stop> {
        let games = &self.games[..mem::take(&mut self.waiting)];
        if self.explain {
            for (piles, line) in games.iter().zip(self.lines) {
                let explained = self.solver.explain(piles);
                let (score, moves) = explained.map_err(|error| out.line_fault(line, error))?;
                write_explained(score, moves, out)?;
            }
        } else {
            for (score, line) in self.solver.scores(games).zip(self.lines) {
                out.write_numbers([score.map_err(|error| out.line_fault(line, error))?])?;
                out.write(b"\n")?;
            }
        }
        Ok(())
    }
}

fn write_explained<'a>(
    score: u64,
    moves: impl Iterator<Item = &'a [u64]>,
    out: &mut Output,
) -> Result<(), Stop> {
    out.write_numbers([score])?;
    out.write(b"\t")?;
    for (turn, taken) in moves.enumerate() {
        out.write(if turn == 0 { b"[" } else { b" [" })?;
        out.write_numbers(taken.iter().copied())?;
        out.write(b"]")?;
    }
    out.write(b"\n")
}
