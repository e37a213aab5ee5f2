//! The writers for games of stones.

mod queue;

pub use queue::Queue;

use crate::cli::output::{Done, Output};
use crate::stones::Solver;

/// Receives the games in input order, each with its line number, and writes the output for them.
pub trait StonesWriter {
    fn piles(&mut self, line: u64, piles: &[u64], out: &mut Output) -> Done;

    /// Writes the `?` that stands for a refused game. The caller must call `catch_up` first.
    fn refusal(&mut self, out: &mut Output) -> Done {
        out.write(b"?\n")
    }

    /// Writes the output for all the games that are still queued.
    fn catch_up(&mut self, _out: &mut Output) -> Done {
        Ok(())
    }
}

/// `--cases`: writes each game as it was read, and solves nothing.
pub struct StonesEcho;

impl StonesWriter for StonesEcho {
    fn piles(&mut self, _: u64, piles: &[u64], out: &mut Output) -> Done {
        out.write_numbers(piles)?;
        out.write(b"\n")
    }
}

/// `--explain`: writes each score, a tab, and a game of best play.
pub struct Play(pub Solver);

impl StonesWriter for Play {
    fn piles(&mut self, line: u64, piles: &[u64], out: &mut Output) -> Done {
        let (score, moves) = self.0.explain(piles).map_err(|no| out.line_fault(line, no))?;
        write!(out, "{score}\t")?;
        write_turns(moves, out)
    }
}

/// Writes a line such as `[2] [7 9] [4 4]`.
pub fn write_turns<'a>(moves: impl Iterator<Item = &'a [u64]>, out: &mut Output) -> Done {
    for (turn, taken) in moves.enumerate() {
        if turn > 0 {
            out.write(b" ")?;
        }
        out.write(b"[")?;
        out.write_numbers(taken)?;
        out.write(b"]")?;
    }
    out.write(b"\n")
}
