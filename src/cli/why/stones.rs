//! Explains a game of stones with the recurrence, each turn of best play, and the table that the
//! recurrence fills. The table comes last, because it can run to hundreds of lines.
//!
//! A game of over [`MOST_PILES`] piles gets only the recurrence and the first turn.
//!
//! ```text
//! The first player takes 1 pile: best[0][1] = 26 - best[1][1] = 10
//! The second player takes 2 piles: best[1][1] = 24 - best[3][2] = 16
//! The first player takes the last 2 piles: best[3][2] = 8
//! i        0   1   2   3   4
//! pile     2   7   9   4   4
//! left    26  24  17   8   4
//! M = 1   10  16  13   8   4
//! M = 2           17   8   4
//! ```

use std::ops::Range;

use super::{Blocks, WIDTH, digits};
use crate::cli::output::{Done, Output};
use crate::cli::write::stones::{StonesWriter, write_turns};
use crate::stones::Solver;

/// The most piles for which the table and all the turns are shown.
const MOST_PILES: usize = 100;

/// The width of the labels at the left of the table.
const LABEL: usize = "M = 50".len();

const RECURRENCE: &str = "\
The piles are numbered from 0, and left[i] is the number of stones in pile i and
all later piles. best[i][M] is the most of those stones that the player to move
can get. Taking x piles leaves best[i+x][max(M, x)] for the other player, so
    best[i][M] = left[i] - (the smallest best[i+x][max(M, x)] for x = 1 to 2M)
If at most 2M piles remain, the player can take all, and best[i][M] = left[i].
The player who is not to move gets left[i] - best[i][M]. Play starts with i = 0
and M = 1, so the answer is best[0][1].
";

const TURNS_LEGEND: &str = "\
These are the turns when both players play their best. For each turn, the last
number is the total that its player gets from that turn to the end of the game.
";

const TABLE_LEGEND: &str = "\
The table below has a column for each i, and a row of best[i][M] for each M. It
leaves out the pairs of i and M that no sequence of turns can reach.
";

pub struct Stones {
    solver: Solver,
    /// If true, each block ends with the game of best play that `--explain` asks for.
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
        SolvedGame { piles, best }.write(out)?;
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

struct SolvedGame<'a, Best> {
    piles: &'a [u64],
    /// Returns `best[i][m]`, for a state that can be reached.
    best: Best,
}

impl<Best: Fn(usize, usize) -> u64> SolvedGame<'_, Best> {
    fn write(&self, out: &mut Output) -> Done {
        self.write_heading(out)?;
        let n = self.piles.len();
        if n == 0 {
            return Ok(());
        }
        out.write(RECURRENCE.as_bytes())?;
        if n > MOST_PILES {
            self.write_turn("first", 0, 1, out)?;
            return writeln!(
                out,
                "The table and the later turns are left out, as there are over {MOST_PILES} piles."
            );
        }
        self.write_all_turns(out)?;
        self.write_table(out)
    }

    /// Writes the heading: as many piles as fit on the line, and then the first player's score.
    fn write_heading(&self, out: &mut Output) -> Done {
        const MORE: &str = " ...";
        let score = format!("  the first player gets {} of {}", (self.best)(0, 1), self.left(0));
        if self.piles.is_empty() {
            return writeln!(out, "[]{score}");
        }
        let room = WIDTH - score.len();
        if self.piles_that_fit(room) == self.piles.len() {
            out.write_numbers(self.piles)?;
            return writeln!(out, "{score}");
        }
        out.write_numbers(&self.piles[..self.piles_that_fit(room - MORE.len())])?;
        writeln!(out, "{MORE}{score}")
    }

    /// Returns how many piles, from the first on and with spaces between them, fit in `columns`.
    fn piles_that_fit(&self, columns: usize) -> usize {
        let mut used = 0;
        for (count, &stones) in self.piles.iter().enumerate() {
            used += digits(stones);
            if used > columns {
                return count;
            }
            used += " ".len();
        }
        self.piles.len()
    }

    /// Writes the table, in as many parts as it takes to keep within [`WIDTH`].
    fn write_table(&self, out: &mut Output) -> Done {
        let n = self.piles.len();
        let largest_number = self.left(0).max(n as u64 - 1);
        let cell_width = 2 + digits(largest_number);
        let per_part = (WIDTH - LABEL) / cell_width;
        out.write(TABLE_LEGEND.as_bytes())?;
        for start in (0..n).step_by(per_part) {
            if start > 0 {
                writeln!(out, "The table continues:")?;
            }
            let part = TablePart { columns: start..n.min(start + per_part), cell_width };
            part.write_row("i", 0, |i| i as u64, out)?;
            part.write_row("pile", 0, |i| self.piles[i], out)?;
            part.write_row("left", 0, |i| self.left(i), out)?;
            for m in (1..).take_while(|&m| first_reachable(m) < part.columns.end) {
                let label = format!("M = {m}");
                part.write_row(&label, first_reachable(m), |i| (self.best)(i, m), out)?;
            }
        }
        Ok(())
    }

    fn write_all_turns(&self, out: &mut Output) -> Done {
        out.write(TURNS_LEGEND.as_bytes())?;
        let mut players = ["first", "second"];
        let mut i = 0;
        let mut m = 1;
        while i < self.piles.len() {
            let taken = self.write_turn(players[0], i, m, out)?;
            i += taken;
            m = m.max(taken);
            players.reverse();
        }
        Ok(())
    }

    /// Writes the best turn from pile `i`, and returns the number of piles that it takes. Among
    /// equally good turns it takes the fewest piles, as `--explain` does.
    fn write_turn(&self, player: &str, i: usize, m: usize, out: &mut Output) -> Done<usize> {
        let remaining = self.piles.len() - i;
        let choices = 1..=remaining.min(2 * m);
        let x = choices.min_by_key(|&x| (self.best)(i + x, m.max(x))).unwrap_or(remaining);
        let piles = match (x, x == remaining) {
            (1, false) => "1 pile".into(),
            (_, false) => format!("{x} piles"),
            (1, true) => "the last pile".into(),
            (_, true) => format!("the last {x} piles"),
        };
        let action = format!("The {player} player takes {piles}:");
        let best = (self.best)(i, m);
        let equation = if x == remaining {
            format!("best[{i}][{m}] = {best}")
        } else {
            format!("best[{i}][{m}] = {} - best[{}][{}] = {best}", self.left(i), i + x, m.max(x))
        };
        let gap = if action.len() + 1 + equation.len() <= WIDTH { " " } else { "\n    " };
        writeln!(out, "{action}{gap}{equation}")?;
        Ok(x)
    }

    /// Returns the number of stones in pile `i` and all later piles.
    fn left(&self, i: usize) -> u64 {
        self.piles[i..].iter().sum()
    }
}

/// Returns the first pile at which M can be `m`. M grows to `m` by a turn of `m` piles, which needs
/// an M of at least half of `m`. From there, turns of one pile reach every later pile.
fn first_reachable(m: usize) -> usize {
    if m == 1 { 0 } else { first_reachable(m.div_ceil(2)) + m }
}

/// The columns of the table that are shown side by side.
struct TablePart {
    columns: Range<usize>,
    cell_width: usize,
}

impl TablePart {
    /// Writes one row, in which the cells before column `first` are blank.
    fn write_row(
        &self,
        label: &str,
        first: usize,
        value: impl Fn(usize) -> u64,
        out: &mut Output,
    ) -> Done {
        let width = self.cell_width;
        write!(out, "{label:LABEL$}")?;
        for i in self.columns.clone() {
            if i < first {
                write!(out, "{:width$}", "")?;
            } else {
                write!(out, "{:width$}", value(i))?;
            }
        }
        writeln!(out)
    }
}
