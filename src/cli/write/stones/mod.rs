//! The writers of stones.

mod queue;

pub use queue::Queue;

use crate::cli::output::{Done, Output};
use crate::stones::Solver;

/// Takes the games in order, each with its line.
pub trait StonesWriter {
    fn piles(&mut self, line: u64, piles: &[u64], out: &mut Output) -> Done;

    /// Holds the place of a game that was refused. Nothing may be waiting.
    fn refusal(&mut self, out: &mut Output) -> Done {
        out.write(b"?\n")
    }

    /// Writes whatever has been kept waiting.
    fn catch_up(&mut self, _out: &mut Output) -> Done {
        Ok(())
    }
}

/// `--cases`: each game as it was read, with nothing solved.
pub struct Cases;

impl StonesWriter for Cases {
    fn piles(&mut self, _: u64, piles: &[u64], out: &mut Output) -> Done {
        out.write_numbers(piles)?;
        out.write(b"\n")
    }
}

/// `--explain`: each score, a tab, and a game of best play.
pub struct Play(pub Solver);

impl StonesWriter for Play {
    fn piles(&mut self, line: u64, piles: &[u64], out: &mut Output) -> Done {
        let (score, moves) = self.0.explain(piles).map_err(|no| out.line_fault(line, no))?;
        write!(out, "{score}\t")?;
        write_turns(moves, out)
    }
}

/// A line such as `[2] [7 9] [4 4]`.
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
