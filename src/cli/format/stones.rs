//! One game of stones a line. There is no count line, but a line that could be one gets a note.

use whowins::stones::{MAX_PILES, MAX_STONES, Solver};

use super::count_lookout::CountLookout;
use crate::buffer::reserve;
use crate::cli::input::{Format, LoneNumber, Refusal, Row};
use crate::cli::output::{Done, Output};
use crate::cli::{args::Args, why::Why};

pub struct StonesFormat<'a> {
    solver: Solver,
    args: &'a Args,
    why: Why,
    /// The lines of the games that await their answers. Those are the first of `games`.
    lines: Vec<u64>,
    games: Vec<Vec<u64>>,
    lookout: CountLookout,
}

impl<'a> StonesFormat<'a> {
    pub fn new(args: &'a Args) -> Self {
        let (solver, lookout) = (Solver::with_simd(args.simd), CountLookout::default());
        Self { solver, args, why: Why::new(args), lines: Vec::new(), games: Vec::new(), lookout }
    }

    /// An empty buffer for the next game.
    fn next_game(&mut self, line: u64, out: &Output) -> Done<&mut Vec<u64>> {
        self.games.resize(self.games.len().max(self.lines.len() + 1), Vec::new());
        let piles = &mut self.games[self.lines.len()];
        piles.clear();
        reserve(piles, MAX_PILES).map_err(|no| out.line_fault(line, no))?;
        Ok(piles)
    }

    /// Takes the game that has been put there.
    fn add_game(&mut self, line: u64, lone: Option<LoneNumber>, out: &mut Output) -> Done {
        self.lookout.add_game(Some(self.games[self.lines.len()].len() as u64), lone, out);
        self.lines.push(line);
        let can_wait = self.solver.can_wait(&self.games[..self.lines.len()]);
        if can_wait { Ok(()) } else { self.catch_up(out) }
    }
}

impl Format for StonesFormat<'_> {
    fn take_row(&mut self, row: Row, out: &mut Output) -> Done {
        let Err(refusal) = read_piles(row, self.next_game(row.line, out)?) else {
            return self.add_game(row.line, row.lone_number(), out);
        };
        self.catch_up(out)?;
        self.lookout.add_game(None, None, out);
        out.complain(row.line, refusal);
        self.why.begin_block(out).and_then(|()| writeln!(out, "?"))
    }

    fn take_plain(&mut self, first: u64, text: &[u8], out: &mut Output) -> Done<(usize, usize)> {
        whowins::number_rows(self.args.simd, text, |index, piles| {
            let line = first + index;
            self.next_game(line, out)?.extend_from_slice(piles);
            let lone = (piles.len() == 1).then(|| LoneNumber { line, value: piles[0] });
            self.add_game(line, lone, out).map(|()| true)
        })
    }

    fn end_file(&mut self, out: &mut Output) -> Done {
        std::mem::take(&mut self.lookout).close(out);
        Ok(())
    }

    fn catch_up(&mut self, out: &mut Output) -> Done {
        let (games, lines) = (&self.games[..self.lines.len()], self.lines.drain(..));
        if self.args.answers_only() {
            return self.solver.scores(games).zip(lines).try_for_each(|(score, line)| {
                out.write_numbers([score.map_err(|error| out.line_fault(line, error))?])?;
                out.write(b"\n")
            });
        }
        for (piles, line) in games.iter().zip(lines) {
            self.why.stones(&mut self.solver, line, piles, out)?;
            if !self.args.explain {
                continue;
            }
            let (score, moves) = self.solver.explain(piles).map_err(|e| out.line_fault(line, e))?;
            if !self.args.why {
                write!(out, "{score}\t")?;
            }
            for (turn, taken) in moves.enumerate() {
                out.write(if turn == 0 { b"[" } else { b" [" })?;
                out.write_numbers(taken.iter().copied()).and_then(|()| out.write(b"]"))?;
            }
            out.write(b"\n")?;
        }
        Ok(())
    }
}

/// Nothing checks a pile as a permutation checks its numbers, so a row is refused wherever it gives
/// away a thousands separator.
fn read_piles<'a>(row: Row<'a>, piles: &mut Vec<u64>) -> Result<(), Refusal<'a>> {
    for number in row.numbers() {
        let (cell, stones) = number?;
        let refuse = |cause| Err(Refusal(cause, cell));
        match cell.as_bytes() {
            [b'0', b'0'..=b'9', ..] => return refuse("a leading zero (write 10000, not 10,000)"),
            _ if stones > MAX_STONES => return refuse("a pile of over 10^12 stones"),
            _ if piles.len() == MAX_PILES => return refuse("over 10000 piles"),
            _ => piles.push(stones),
        }
    }
    if piles.is_empty() && !row.text.contains('[') {
        return Err(Refusal("no piles", row.text));
    }
    row.grouped_digits().map_or(Ok(()), Err)
}
