//! Which games share a table, and how wide its cells are.
//!
//! A table costs what its longest game does, so a batch is sorted by length and served from the
//! longest down. The next games get the widest cells that they fill well enough to pay for. A game
//! that has no like is left to be solved alone.

use super::lanes::{self, Stones};
use super::{MAX_PILES, MAX_STONES};
use crate::simd::Simd;

/// The most games in a batch.
pub const MOST_GAMES: usize = 256;

/// The most games in a table.
const WIDEST: usize = 32;

/// A narrow cell is four times a `u64`, so this many piles make a table as large as any game's.
const MOST_PILES: usize = MAX_PILES / 2;

/// Up to here a table of wide cells takes about a MiB. Past the cache they gain nothing.
const MOST_FOR_WIDE: usize = 256;

/// Up to here padding costs less than sorting.
const MOST_UNSORTED: usize = 16;

/// With this many piles in a batch, its lengths are close enough.
const ENOUGH_PILES: usize = 1 << 13;

/// In place of the score of a game that is to be solved alone.
pub const UNSOLVED: u64 = u64::MAX;

/// Would this many games gain from another? `piles` counts the piles of them all.
#[inline]
pub fn can_wait(games: usize, last_len: usize, piles: impl FnOnce() -> usize) -> bool {
    if games >= MOST_GAMES || last_len > MOST_PILES {
        return false;
    }
    if games == 0 || !games.is_multiple_of(WIDEST) {
        return true;
    }
    // Games of one length gain nothing from being sorted.
    let piles = piles();
    piles < ENOUGH_PILES && piles != games * last_len
}

/// A game's length, and then its index in the batch.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Ticket(u32);

impl Ticket {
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
    /// At most [`MOST_GAMES`].
    pub games: &'a [G],
    pub buffer: &'a mut Vec<u64>,
    pub scores: &'a mut [u64; MOST_GAMES],
}

impl<G: AsRef<[u64]>> Batch<'_, G> {
    /// Sets each score. A game that breaks a limit, or whose table is refused memory, is
    /// [`UNSOLVED`] too.
    pub fn solve(mut self) {
        self.scores[..self.games.len()].fill(UNSOLVED);
        // Games for `i32` are listed from the front, and the others from the back.
        let mut tickets = [Ticket(0); MOST_GAMES];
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
                        tickets[front] = Ticket::new(piles.len(), index);
                        front += 1;
                    } else if piles.iter().all(|&stones| stones <= MAX_STONES) {
                        back -= 1;
                        tickets[back] = Ticket::new(piles.len(), index);
                    }
                }
            },
        );
        self.solve_all::<i32, WIDEST, 8>(&mut tickets[..front]);
        self.solve_all::<i64, { WIDEST / 2 }, 4>(&mut tickets[back..]);
    }

    fn solve_all<T: Stones, const WIDE: usize, const NARROW: usize>(
        &mut self,
        tickets: &mut [Ticket],
    ) {
        if longest(tickets) > MOST_UNSORTED {
            tickets.sort_unstable();
        }
        let mut left = &*tickets;
        while !left.is_empty() {
            let wide = &left[left.len().saturating_sub(WIDE)..];
            let narrow = &left[left.len().saturating_sub(NARROW)..];
            let mut served = 1;
            if longest(wide) <= MOST_FOR_WIDE && are_worth(wide, NARROW + NARROW / 2) {
                self.solve_together::<T, WIDE>(wide);
                served = wide.len();
            } else if are_worth(narrow, narrow_cost(longest(narrow))) {
                self.solve_together::<T, NARROW>(narrow);
                served = narrow.len();
            }
            left = &left[..left.len() - served];
        }
    }

    fn solve_together<T: Stones, const LANES: usize>(&mut self, tickets: &[Ticket]) {
        let mut games = [&[][..]; LANES];
        for (game, ticket) in games.iter_mut().zip(tickets) {
            *game = self.games[ticket.index()].as_ref();
        }
        let found = lanes::scores::<T, LANES>(self.simd, longest(tickets), &games, self.buffer);
        let Ok(scores) = found else { return };
        for (ticket, score) in tickets.iter().zip(scores) {
            self.scores[ticket.index()] = score;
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

fn longest(tickets: &[Ticket]) -> usize {
    tickets.iter().copied().max().map_or(0, Ticket::len)
}

/// What a table of narrow cells costs, in games of `n` piles that are solved alone.
fn narrow_cost(n: usize) -> usize {
    if n <= MOST_FOR_WIDE { 2 } else { 4 }
}

/// Would these games, alone, cost as much as `cost` of the longest? Short games all cost the same.
fn are_worth(tickets: &[Ticket], cost: usize) -> bool {
    let work = |len: usize| len.max(MOST_UNSORTED).pow(2);
    let alone: usize = tickets.iter().map(|ticket| work(ticket.len())).sum();
    alone >= cost * work(longest(tickets))
}
