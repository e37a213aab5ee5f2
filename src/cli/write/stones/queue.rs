//! Games of stones that wait to be solved together.

use super::StonesWriter;
use crate::buffer::reserve;
use crate::cli::output::{Done, Output};
use crate::stones::Solver;

pub struct Queue {
    solver: Solver,
    /// The lines of the games that wait.
    lines: Vec<u64>,
    /// Those games, and then the buffers of earlier ones.
    games: Vec<Vec<u64>>,
}

impl Queue {
    pub fn new(solver: Solver) -> Self {
        Self { solver, lines: Vec::new(), games: Vec::new() }
    }
}

impl StonesWriter for Queue {
    fn piles(&mut self, line: u64, piles: &[u64], out: &mut Output) -> Done {
        let index = self.lines.len();
        if index == self.games.len() {
            self.games.push(Vec::new());
        }
        let game = &mut self.games[index];
        game.clear();
        reserve(game, piles.len().next_power_of_two()).map_err(|no| out.line_fault(line, no))?;
        game.extend_from_slice(piles);
        self.lines.push(line);
        if self.solver.can_wait(&self.games[..=index]) { Ok(()) } else { self.catch_up(out) }
    }

    /// Solves and writes all that waits. The queue ends up empty, even on a fault.
    fn catch_up(&mut self, out: &mut Output) -> Done {
        let games = &self.games[..self.lines.len()];
        let lines = self.lines.drain(..);
        for (score, line) in self.solver.scores(games).zip(lines) {
            let score = score.map_err(|error| out.line_fault(line, error))?;
            out.write_number(score)?;
            out.write(b"\n")?;
        }
        Ok(())
    }
}
