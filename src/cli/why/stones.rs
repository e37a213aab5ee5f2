//! The picture of a game of stones: the first player's score after each of her first moves.
//!
//! ```text
//! 2 7 9 4 4  10 of 26
//! take 1     10, the best
//! take 2     9
//! ```

use super::{Blocks, digits};
use crate::cli::output::{Done, Output};
use crate::cli::write::stones::{StonesWriter, write_turns};
use crate::stones::Solver;

/// The most piles that are shown.
const MOST_PILES: usize = 12;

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
        let first_moves = self.solver.first_moves(piles).map_err(|no| out.line_fault(line, no))?;
        self.blocks.begin(out)?;
        draw(piles, first_moves, out)?;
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

fn draw(piles: &[u64], mut first_moves: impl Iterator<Item = u64>, out: &mut Output) -> Done {
    let after_one = first_moves.next();
    let after_two = first_moves.next();
    let best = after_one.max(after_two).unwrap_or(0);
    let all: u64 = piles.iter().sum();

    let shown = &piles[..piles.len().min(MOST_PILES)];
    let rest = match piles.len() {
        0 => "[]",
        1..=MOST_PILES => "",
        _ => " ...",
    };
    let width = shown.iter().map(|&stones| digits(stones) + 1).sum::<usize>().saturating_sub(1);
    let column = (width + rest.len()).max("take 1".len());
    let padding = column - width;
    out.write_numbers(shown)?;
    writeln!(out, "{rest:padding$}  {best} of {all}")?;
    for (take, score) in [("take 1", after_one), ("take 2", after_two)] {
        let Some(score) = score else { break };
        let remark = if score == best { ", the best" } else { "" };
        writeln!(out, "{take:column$}  {score}{remark}")?;
    }
    Ok(())
}
