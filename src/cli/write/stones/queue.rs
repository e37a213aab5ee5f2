//! Games of stones that wait to be solved together.

use super::StonesWriter;
use crate::buffer::reserve;
use crate::cli::output::{Done, Output};
use crate::stones::Solver;
use crate::stones::batch::{MOST_GAMES, can_wait};

pub struct Queue {
    solver: Solver,
    /// Those of all the games that wait.
    piles: Vec<u64>,
    /// For each game, its line and where its piles end.
    games: Vec<(u64, usize)>,
}

impl Queue {
    pub fn new(solver: Solver) -> Self {
        Self { solver, piles: Vec::new(), games: Vec::with_capacity(MOST_GAMES) }
    }

    fn write_scores(&mut self, out: &mut Output) -> Done {
        let mut games = [&[][..]; MOST_GAMES];
        let mut start = 0;
        for (game, &(_, end)) in games.iter_mut().zip(&self.games) {
            *game = &self.piles[start..end];
            start = end;
        }
        let scores = self.solver.scores(&games[..self.games.len()]);
        for (score, &(line, _)) in scores.zip(&self.games) {
            let score = score.map_err(|error| out.line_fault(line, error))?;
            out.write_number(score)?;
            out.write(b"\n")?;
        }
        Ok(())
    }
}

impl StonesWriter for Queue {
    fn piles(&mut self, line: u64, piles: &[u64], out: &mut Output) -> Done {
        let end = self.piles.len() + piles.len();
        if end > self.piles.capacity() {
            let room = end.next_power_of_two();
            reserve(&mut self.piles, room).map_err(|no| out.line_fault(line, no))?;
        }
        self.piles.extend_from_slice(piles);
        self.games.push((line, end));
        if can_wait(self.games.len(), piles.len(), || end) { Ok(()) } else { self.catch_up(out) }
    }

    /// Solves and writes all that waits. The queue ends up empty, even on a fault.
    fn catch_up(&mut self, out: &mut Output) -> Done {
        if self.games.is_empty() {
            return Ok(());
        }
        let done = self.write_scores(out);
        self.piles.clear();
        self.games.clear();
        done
    }
}
