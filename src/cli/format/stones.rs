//! One game of stones a line. There is no count line, but a line that could be one gets a note.

use std::mem;

use whowins::stones::{MAX_PILES, MAX_STONES, Solver};

use super::REFUSED;
use super::doubt::Doubt;
use crate::cli::args::Args;
use crate::cli::input::{Format, Refusal, Row};
use crate::cli::output::{Output, Stop, reserve};

#[derive(Default)]
pub struct StonesFormat {
    solver: Solver,
    explain: bool,
    /// The lines of the games that await their answers. Those are the first of `games`.
    lines: Vec<u64>,
    games: Vec<Vec<u64>>,
    doubt: Doubt,
}

impl StonesFormat {
    pub fn new(args: &Args) -> Self {
        Self { explain: args.explain, ..Self::default() }
    }
}

impl Format for StonesFormat {
    fn take_row(&mut self, row: Row, out: &mut Output) -> Result<(), Stop> {
        if self.games.len() == self.lines.len() {
            self.games
                .push(reserve(MAX_PILES).map_err(|_| out.line_fault(row.line, "out of memory"))?);
        }
        let piles = &mut self.games[self.lines.len()];
        if let Err(refusal) = read_piles(row, piles) {
            self.catch_up(out)?;
            self.doubt.add_game(row, None, out);
            out.complain(row.line, refusal);
            return writeln!(out, "{REFUSED}");
        }
        self.doubt.add_game(row, Some(piles.len() as u64), out);
        self.lines.push(row.line);
        if self.solver.can_wait(&self.games[..self.lines.len()]) {
            Ok(())
        } else {
            self.catch_up(out)
        }
    }

    fn end_file(&mut self, out: &mut Output) -> Result<(), Stop> {
        mem::take(&mut self.doubt).close(out);
        Ok(())
    }

    fn catch_up(&mut self, out: &mut Output) -> Result<(), Stop> {
        let (games, lines) = (&self.games[..self.lines.len()], self.lines.drain(..));
        if !self.explain {
            return self.solver.scores(games).zip(lines).try_for_each(|(score, line)| {
                out.write_numbers([score.map_err(|error| out.line_fault(line, error))?])?;
                out.write(b"\n")
            });
        }
        for (piles, line) in games.iter().zip(lines) {
            let (score, moves) = self.solver.explain(piles).map_err(|e| out.line_fault(line, e))?;
            write!(out, "{score}\t")?;
            for (turn, taken) in moves.enumerate() {
                out.write(if turn == 0 { b"[" } else { b" [" })?;
                out.write_numbers(taken.iter().copied())?;
                out.write(b"]")?;
            }
            out.write(b"\n")?;
        }
        Ok(())
    }
}

/// Nothing checks a pile as a permutation checks its numbers, so a row is refused wherever it gives
/// away a thousands separator.
fn read_piles<'a>(row: Row<'a>, piles: &mut Vec<u64>) -> Result<(), Refusal<'a>> {
    piles.clear();
    for number in row.numbers() {
        let (cell, stones) = number?;
        let fault = match cell {
            [b'0', b'0'..=b'9', ..] => "a leading zero (write 10000, not 10,000)",
            _ if stones > MAX_STONES => "a pile of over 10^12 stones",
            _ if piles.len() == MAX_PILES => "over 10000 piles",
            _ => {
                piles.push(stones);
                continue;
            }
        };
        return Err(Refusal(fault, cell));
    }
    match row.grouped_digits() {
        Some(digits) => Err(Refusal("digits grouped by spaces", digits)),
        None if piles.is_empty() && !row.text.contains(&b'[') => Err(Refusal("no piles", row.text)),
        None => Ok(()),
    }
}
