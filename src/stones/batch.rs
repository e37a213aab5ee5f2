//! Chooses which games of a batch share a table, and how many games each table holds.
//!
//! A shared table has one SIMD lane for each game. Its cells are either *wide*, with 32 lanes of
//! `i32` or 16 of `i64`, or *narrow*, with a quarter as many. Filling it takes as long as its
//! longest game needs, so the batch is sorted by length and solved from the longest game down. The
//! next games get wide cells if that is cheap enough, and otherwise narrow cells. A game with too
//! few others of similar length is left for the caller to solve alone.

use super::lanes::{self, Stones};
use super::{MAX_PILES, MAX_STONES};
use crate::simd::Simd;

/// The most games in a batch.
pub const MOST_GAMES: usize = 256;

/// The most games in a table.
const MOST_LANES: usize = 32;

/// The most piles in a game that shares a table. A narrow cell is as large as four `u64`, so such a
/// table takes as much memory as the longest game takes alone.
const MOST_PILES: usize = MAX_PILES / 2;

/// The most piles in a game that gets wide cells. Such a table takes about a MiB, and wide cells
/// gain nothing once the table outgrows the cache.
const MOST_FOR_WIDE: usize = 256;

/// Games of up to this many piles are not sorted, because padding them costs less than sorting.
const MOST_UNSORTED: usize = 16;

/// A batch is solved once it holds this many piles. By then it has enough games of similar length
/// to fill the lanes.
const ENOUGH_PILES: usize = 1 << 13;

/// The score that marks a game which the caller must solve alone.
pub const UNSOLVED: u64 = u64::MAX;

/// Returns true if a batch should wait for another game before it is solved. The batch has `games`
/// games, of which the last has `last_len` piles, and `piles` returns the number of all its piles.
#[inline]
pub fn can_wait(games: usize, last_len: usize, piles: impl FnOnce() -> usize) -> bool {
    if games >= MOST_GAMES || last_len > MOST_PILES {
        return false;
    }
    if games == 0 || !games.is_multiple_of(MOST_LANES) {
        return true;
    }
    // Games of one length gain nothing from being sorted.
    let piles = piles();
    piles < ENOUGH_PILES && piles != games * last_len
}

/// A game's length and its index in the batch, packed so that keys sort by length.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct SortKey(u32);

impl SortKey {
    fn new(len: usize, index: usize) -> Self {
        Self((len * MOST_GAMES + index) as u32)
    }

    fn len(self) -> usize {
        self.0 as usize / MOST_GAMES
    }

    fn index(self) -> usize {
        self.0 as usize % MOST_GAMES
    }
}

pub struct Batch<'a, G> {
    pub simd: Simd,
    /// There are at most [`MOST_GAMES`] games.
    pub games: &'a [G],
    pub buffer: &'a mut Vec<u64>,
    pub scores: &'a mut [u64; MOST_GAMES],
}

impl<G: AsRef<[u64]>> Batch<'_, G> {
    /// Sets the score of each game that shares a table, and sets the others to [`UNSOLVED`]. A game
    /// is also left unsolved if it breaks a limit, or if there is no memory for its table.
    pub fn solve(mut self) {
        self.scores[..self.games.len()].fill(UNSOLVED);
        // Games whose sums fit in `i32` are listed from the front, and the others from the back.
        let mut keys = [SortKey(0); MOST_GAMES];
        let mut front = 0;
        let mut back = MOST_GAMES;
        self.simd.run_narrow(
            #[inline(always)]
            |_| {
                for (index, game) in self.games.iter().enumerate() {
                    let piles = game.as_ref();
                    if piles.len() > MOST_PILES {
                        continue;
                    }
                    if fits_i32(piles) {
                        keys[front] = SortKey::new(piles.len(), index);
                        front += 1;
                    } else if piles.iter().all(|&stones| stones <= MAX_STONES) {
                        back -= 1;
                        keys[back] = SortKey::new(piles.len(), index);
                    }
                }
            },
        );
        self.solve_all::<i32, MOST_LANES, 8>(&mut keys[..front]);
        self.solve_all::<i64, { MOST_LANES / 2 }, 4>(&mut keys[back..]);
    }

    fn solve_all<T: Stones, const WIDE: usize, const NARROW: usize>(
        &mut self,
        keys: &mut [SortKey],
    ) {
        if longest(keys) > MOST_UNSORTED {
            keys.sort_unstable();
        }
        let mut left = &*keys;
        while !left.is_empty() {
            let wide = &left[left.len().saturating_sub(WIDE)..];
            let narrow = &left[left.len().saturating_sub(NARROW)..];
            let mut handled = 1;
            if longest(wide) <= MOST_FOR_WIDE && is_sharing_cheaper(wide, NARROW + NARROW / 2) {
                self.solve_together::<T, WIDE>(wide);
                handled = wide.len();
            } else if is_sharing_cheaper(narrow, narrow_cost(longest(narrow))) {
                self.solve_together::<T, NARROW>(narrow);
                handled = narrow.len();
            }
            left = &left[..left.len() - handled];
        }
    }

    fn solve_together<T: Stones, const LANES: usize>(&mut self, keys: &[SortKey]) {
        let mut games = [&[][..]; LANES];
        for (game, key) in games.iter_mut().zip(keys) {
            *game = self.games[key.index()].as_ref();
        }
        let found = lanes::scores::<T, LANES>(self.simd, longest(keys), &games, self.buffer);
        let Ok(scores) = found else { return };
        for (key, score) in keys.iter().zip(scores) {
            self.scores[key.index()] = score;
        }
    }
}

#[inline(always)]
fn fits_i32(piles: &[u64]) -> bool {
    let mut bits = 0;
    let mut sum = 0_u64;
    for &stones in piles {
        bits |= stones;
        sum = sum.wrapping_add(stones);
    }
    // If no pile is too large, the sum has not wrapped.
    bits | sum <= i32::MAX as u64
}

fn longest(keys: &[SortKey]) -> usize {
    keys.iter().copied().max().map_or(0, SortKey::len)
}

/// Returns the cost of a table of narrow cells, as a multiple of the cost of solving one game of
/// `n` piles alone.
fn narrow_cost(n: usize) -> usize {
    if n <= MOST_FOR_WIDE { 2 } else { 4 }
}

/// Returns true if one shared table costs no more than solving these games one by one. `cost` is
/// the table's cost, as a multiple of the longest game's. All short games count as equally costly.
fn is_sharing_cheaper(keys: &[SortKey], cost: usize) -> bool {
    let work = |len: usize| len.max(MOST_UNSORTED).pow(2);
    let alone: usize = keys.iter().map(|key| work(key.len())).sum();
    alone >= cost * work(longest(keys))
}
