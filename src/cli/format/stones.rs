//! One game of stones a line. There is no count line, but a line that could be one gets a note.

use whowins::stones::{MAX_PILES, Solver};

use super::{Format, REFUSED, piles};
use crate::cli::args::Args;
use crate::cli::output::{Output, Stop, reserve};

pub struct Stones {
    solver: Solver,
    explain: bool,
    piles: Vec<u64>,
    doubt: Doubt,
}

impl Stones {
    pub fn new(args: &Args) -> Result<Self, Stop> {
        Ok(Self {
            solver: Solver::new(),
            explain: args.explain,
            piles: reserve(MAX_PILES)?,
            doubt: Doubt::default(),
        })
    }

    fn answer(&mut self, line: u64, out: &mut Output) -> Result<(), Stop> {
        let explained = self.solver.explain(&self.piles);
        let (score, moves) = explained.map_err(|error| out.line_fault(line, error))?;
        out.write_numbers([score])?;
        if self.explain {
            out.write(b"\t")?;
            for (turn, taken) in moves.enumerate() {
                out.write(if turn == 0 { b"[" } else { b" [" })?;
                out.write_numbers(taken.iter().copied())?;
                out.write(b"]")?;
            }
        }
        out.write(b"\n")
    }
}

impl Format for Stones {
    fn take_line(&mut self, line: u64, text: &[u8], out: &mut Output) -> Result<(), Stop> {
        if piles::is_empty_row(text) {
            return Ok(());
        }
        if let Err(refusal) = piles::parse(text, &mut self.piles) {
            self.doubt.add_game(None, None, out);
            out.complain(line, refusal);
            return out.write(REFUSED);
        }
        let lone = match self.piles[..] {
            [number] if text[0].is_ascii_digit() => Some(Lone { line, number }),
            _ => None,
        };
        self.doubt
            .add_game(Some(self.piles.len() as u64), lone, out);
        self.answer(line, out)
    }

    fn end_file(&mut self, out: &mut Output) -> Result<(), Stop> {
        std::mem::take(&mut self.doubt).close(out);
        Ok(())
    }

    fn catch_up(&mut self, _: &mut Output) -> Result<(), Stop> {
        Ok(())
    }
}

/// A line that holds one bare number.
#[derive(Clone, Copy)]
struct Lone {
    line: u64,
    number: u64,
}

/// Watches a file for a lone number that equals the piles of the next game or, on the first
/// line, the games after it.
#[derive(Default)]
struct Doubt {
    games: u64,
    first: Option<Lone>,
    previous: Option<Lone>,
    noted: bool,
}

impl Doubt {
    fn add_game(&mut self, piles: Option<u64>, lone: Option<Lone>, out: &mut Output) {
        self.note_if(self.previous, piles, out);
        if self.games == 0 {
            self.first = lone;
        }
        self.previous = lone;
        self.games += 1;
    }

    fn close(mut self, out: &mut Output) {
        self.note_if(self.first, self.games.checked_sub(1), out);
    }

    fn note_if(&mut self, lone: Option<Lone>, count: Option<u64>, out: &mut Output) {
        let suspect = lone.filter(|lone| !self.noted && Some(lone.number) == count);
        if let Some(Lone { line, number }) = suspect {
            self.noted = true;
            let how = "was read as a game of one pile, not as a count";
            out.note(line, format_args!("note: the lone number {number} {how}"));
        }
    }
}
