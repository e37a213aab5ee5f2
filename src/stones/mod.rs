//! Stone Game II (LeetCode 1140). Piles lie in a row and M starts at 1. A turn takes the first X
//! piles, for 1 <= X <= 2M, and sets M to max(M, X). Each player wants the most stones.
//!
//! Start with [`score`] for one game, and [`Solver::scores`] for many. The method is a table of the
//! most that the player to move can get, by the next pile and by M. In the source, `table.rs` fills
//! it in O(n^2), `lanes.rs` does so for several games at once, and `batch.rs` says for which.

pub(crate) mod batch;
mod lanes;
mod table;
#[cfg(test)]
mod tests;

use std::{fmt, iter};

use crate::buffer::{OutOfMemory, reuse};
pub use crate::simd::Simd;
use batch::Batch;
use table::{Plain, Table};

/// The most piles in a game.
pub const MAX_PILES: usize = 10_000;

/// The most stones in a pile.
pub const MAX_STONES: u64 = 1_000_000_000_000;

/// The most stones that the first player can secure. For many games, a [`Solver`] is faster.
///
/// ```
/// assert_eq!(whowins::stones::score(&[2, 7, 9, 4, 4]), Ok(10));
/// ```
///
/// # Errors
///
/// Those of [`Solver::score`].
pub fn score(piles: &[u64]) -> Result<u64, Error> {
    Solver::new().score(piles)
}

/// A solver of many games. It keeps its table, and allocates only to outgrow it.
///
/// ```
/// let mut solver = whowins::stones::Solver::new();
/// assert_eq!(solver.score(&[2, 7, 9, 4, 4]), Ok(10));
/// ```
#[derive(Default)]
pub struct Solver {
    simd: Simd,
    /// Every kind of table is filled here, so the memory in use is that of the largest.
    buffer: Vec<u64>,
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver").field("simd", &self.simd).finish_non_exhaustive()
    }
}

impl Solver {
    /// A solver that has allocated nothing yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// A solver at the given level, where [`new`](Self::new) takes the fastest. All levels give the
    /// same scores.
    pub fn with_simd(simd: Simd) -> Self {
        Self { simd, ..Self::default() }
    }

    /// The most stones that the first player can secure: 0 if there are no piles.
    ///
    /// For n piles this takes O(n^2) time and about n^2 bytes.
    ///
    /// # Errors
    ///
    /// Any [`Error`], after which the solver is still good to use.
    pub fn score(&mut self, piles: &[u64]) -> Result<u64, Error> {
        Ok(self.fill(piles)?.best(0, 1))
    }

    /// The [`score`](Self::score) of each game, in order. Games of up to 5,000 piles
    /// are solved together, several times faster than one by one.
    ///
    /// ```
    /// let mut solver = whowins::stones::Solver::new();
    /// let games = [vec![2, 7, 9, 4, 4], vec![1, 2, 3, 4, 5, 100]];
    /// assert!(solver.scores(&games).eq([Ok(10), Ok(104)]));
    /// ```
    pub fn scores(
        &mut self,
        games: &[impl AsRef<[u64]>],
    ) -> impl Iterator<Item = Result<u64, Error>> {
        let mut scores = [0; batch::MOST_GAMES];
        games.iter().enumerate().map(move |(index, piles)| {
            if index % batch::MOST_GAMES == 0 {
                let games = &games[index..games.len().min(index + batch::MOST_GAMES)];
                Batch { simd: self.simd, games, buffer: &mut self.buffer, scores: &mut scores }
                    .solve();
            }
            match scores[index % batch::MOST_GAMES] {
                batch::UNSOLVED => self.score(piles.as_ref()),
                score => Ok(score),
            }
        })
    }

    /// The [`score`](Self::score), and the piles taken at each turn when both sides play their
    /// best. Among equally good moves, each takes the fewest piles. The moves cost O(n^2) at most,
    /// and only when they are read.
    ///
    /// ```
    /// let mut solver = whowins::stones::Solver::new();
    /// let (score, moves) = solver.explain(&[2, 7, 9, 4, 4])?;
    /// assert_eq!(score, 10);
    /// assert_eq!(moves.collect::<Vec<_>>(), [&[2][..], &[7, 9], &[4, 4]]);
    /// # Ok::<(), whowins::stones::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Those of [`score`](Self::score).
    pub fn explain<'a>(
        &mut self,
        piles: &'a [u64],
    ) -> Result<(u64, impl Iterator<Item = &'a [u64]>), Error> {
        let table = self.fill(piles)?;
        let score = table.best(0, 1);
        let mut i = 0;
        let mut m = 1;
        let moves = iter::from_fn(move || {
            let choices = 1..=(2 * m).min(piles.len() - i);
            let x = choices.min_by_key(|&x| table.best(i + x, m.max(x)))?;
            i += x;
            m = m.max(x);
            Some(&piles[i - x..i])
        });
        Ok((score, moves))
    }

    /// What the first player scores if she begins with one pile, and then if she begins with two,
    /// as far as there are that many. Both sides play their best after that.
    ///
    /// ```
    /// let mut solver = whowins::stones::Solver::new();
    /// assert!(solver.first_moves(&[2, 7, 9, 4, 4])?.eq([10, 9]));
    /// # Ok::<(), whowins::stones::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Those of [`score`](Self::score).
    pub fn first_moves(&mut self, piles: &[u64]) -> Result<impl Iterator<Item = u64>, Error> {
        let table = self.fill(piles)?;
        let all: u64 = piles.iter().sum();
        Ok((1..=piles.len().min(2)).map(move |x| all - table.best(x, x)))
    }

    /// The most that the player to move gets, by the index of the next pile and by M, for the
    /// states that can be reached.
    pub(crate) fn table(&mut self, piles: &[u64]) -> Result<impl Fn(usize, usize) -> u64, Error> {
        let table = self.fill(piles)?;
        Ok(move |i, m| table.best(i, m))
    }

    fn fill(&mut self, piles: &[u64]) -> Result<Table<'_, u64>, Error> {
        if piles.len() > MAX_PILES {
            return Err(Error::TooManyPiles);
        }
        if let Some(index) = piles.iter().position(|&stones| stones > MAX_STONES) {
            return Err(Error::PileTooLarge(index));
        }
        let len = table::buffer_len(piles.len());
        let buffer = reuse(&mut self.buffer, len, &0).map_err(|no| Error::OutOfMemory(no.0))?;
        buffer[..piles.len()].copy_from_slice(piles);
        Ok(self.simd.run_narrow(
            #[inline(always)]
            move |_| Table::fill(Plain, piles.len(), buffer),
        ))
    }
}

/// Why a game has no score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// There are more than [`MAX_PILES`] piles.
    TooManyPiles,
    /// The pile at this index is the first with more than [`MAX_STONES`].
    PileTooLarge(usize),
    /// The system refused this many bytes of memory.
    OutOfMemory(usize),
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::TooManyPiles => write!(f, "the game has over {MAX_PILES} piles"),
            Self::PileTooLarge(index) => {
                write!(f, "the pile at index {index} has over {MAX_STONES} stones")
            }
            Self::OutOfMemory(bytes) => OutOfMemory(bytes).fmt(f),
        }
    }
}

impl std::error::Error for Error {}
