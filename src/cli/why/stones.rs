//! A game of stones gets the table that a solver would fill, and each turn of best play. If it is
//! too long or too wide for that, it gets its first turn.
//!
//! ```text
//! 2 7 9 4 4  10 of 26
//! The most that the player to move gets, from each pile on:
//! pile     2   7   9   4   4
//! M = 1   10  16  13   8   4
//! M = 2           17   8   4
//! first,  M = 1:  take 1: 26 - 16 = 10, the best;  take 2: 26 - 17 = 9
//! second, M = 1:  take 1: 24 - 13 = 11;  take 2: 24 - 8 = 16, the best
//! first,  M = 2:  takes the last 2: 8
//! ```

use super::{Blocks, WIDTH, digits};
use crate::cli::output::{Done, Output};
use crate::cli::write::stones::{StonesWriter, write_turns};
use crate::stones::Solver;

/// The most piles that are shown.
const MOST_PILES: usize = 12;

/// The columns before the table's first cell.
const LABEL: usize = "M = 1 ".len();

pub struct Stones {
    solver: Solver,
    /// Each block ends with what `--explain` adds.
    with_play: bool,
    blocks: Blocks,
}

impl Stones {
    pub fn new(solver: Solver, with_play: bool) -> Self {
        Self { solver, with_play, blocks: Blocks::default() }
    }
}

impl StonesWriter for Stones {
    fn piles(&mut self, line: u64, piles: &[u64], out: &mut Output) -> Done {
        let best = self.solver.table(piles).map_err(|no| out.line_fault(line, no))?;
        self.blocks.begin(out)?;
        Game { piles, best }.draw(out)?;
        if self.with_play {
            let (_, moves) = self.solver.explain(piles).map_err(|no| out.line_fault(line, no))?;
            write_turns(moves, out)?;
        }
        Ok(())
    }

    fn refusal(&mut self, out: &mut Output) -> Done {
        self.blocks.begin(out)?;
        out.write(b"?\n")
    }
}

struct Game<'a, Best> {
    piles: &'a [u64],
    /// The most that the player to move gets from a pile on, for an M.
    best: Best,
}

impl<Best: Fn(usize, usize) -> u64> Game<'_, Best> {
    fn draw(&self, out: &mut Output) -> Done {
        self.write_heading(out)?;
        let cell = self.cell_width();
        if let Some(cell) = cell {
            self.write_table(cell, out)?;
        }
        let turns = if cell.is_some() { self.piles.len() } else { 1 };
        let mut at = 0;
        let mut m = 1;
        for player in ["first,", "second,"].iter().cycle().take(turns) {
            if at == self.piles.len() {
                break;
            }
            let taken = self.write_turn(&format!("{player:7} M = {m}:"), at, m, out)?;
            at += taken;
            m = m.max(taken);
        }
        Ok(())
    }

    /// As many piles as fit, and the score.
    fn write_heading(&self, out: &mut Output) -> Done {
        let score = format!("  {} of {}", (self.best)(0, 1), self.rest(0));
        let room = WIDTH - score.len();
        let width = |count: usize| -> usize {
            self.piles[..count].iter().map(|&stones| digits(stones) + 1).sum()
        };
        let mut shown = self.piles.len().min(MOST_PILES);
        while width(shown) + "...".len() > room {
            shown -= 1;
        }
        out.write_numbers(&self.piles[..shown])?;
        let rest = match self.piles.len() {
            0 => "[]",
            len if len == shown => "",
            _ => " ...",
        };
        writeln!(out, "{rest}{score}")
    }

    /// Each M that can be reached, with the first pile at which it can. From there, moves of one
    /// pile reach the others. M grows to x by a move of x piles, from an M of at least x / 2.
    fn rows(&self) -> impl Iterator<Item = (usize, usize)> {
        fn first_pile(m: usize) -> usize {
            if m == 1 { 0 } else { first_pile(m.div_ceil(2)) + m }
        }
        (1..).map(|m| (m, first_pile(m))).take_while(|&(_, first)| first < self.piles.len())
    }

    /// The columns for each pile, if there is a table and it fits.
    fn cell_width(&self) -> Option<usize> {
        let n = self.piles.len();
        if n > MOST_PILES {
            return None;
        }
        let cells = self.rows().flat_map(|(m, first)| (first..n).map(move |at| (self.best)(at, m)));
        let widest = digits(cells.max()?);
        [widest + 2, widest + 1].into_iter().find(|cell| LABEL + n * cell <= WIDTH)
    }

    fn write_table(&self, cell: usize, out: &mut Output) -> Done {
        writeln!(out, "The most that the player to move gets, from each pile on:")?;
        write!(out, "{:LABEL$}", "pile")?;
        for stones in self.piles {
            write!(out, "{stones:cell$}")?;
        }
        for (m, first) in self.rows() {
            write!(out, "\nM = {m} {:blank$}", "", blank = first * cell)?;
            for at in first..self.piles.len() {
                write!(out, "{:cell$}", (self.best)(at, m))?;
            }
        }
        writeln!(out)
    }

    /// Each choice is the stones that are left, less the most that the other player then gets.
    /// Returns the number of piles that are taken.
    fn write_turn(&self, label: &str, at: usize, m: usize, out: &mut Output) -> Done<usize> {
        let rest = self.rest(at);
        let left = self.piles.len() - at;
        if left <= 2 * m {
            writeln!(out, "{label}  takes the last {left}: {rest}")?;
            return Ok(left);
        }
        let reply = |x: usize| (self.best)(at + x, m.max(x));
        let taken = (1..=2 * m).min_by_key(|&x| reply(x)).unwrap_or(1);
        let choice = |x: usize| {
            let remark = match x {
                _ if x == taken => ", the best",
                _ if reply(x) == reply(taken) => ", as good",
                _ => "",
            };
            format!("take {x}: {rest} - {} = {}{remark}", reply(x), rest - reply(x))
        };
        let choices = Vec::from_iter((1..=2 * m).map(choice));
        let in_one_line = format!("{label}  {}", choices.join(";  "));
        if in_one_line.len() <= WIDTH {
            writeln!(out, "{in_one_line}")?;
        } else {
            writeln!(out, "{label}\n    {}", choices.join("\n    "))?;
        }
        Ok(taken)
    }

    fn rest(&self, at: usize) -> u64 {
        self.piles[at..].iter().sum()
    }
}
