//! Eight games in one table, each in a lane of every cell.
//!
//! The table never branches on the piles, so games of one length take the same steps, and a
//! shorter game is padded with empty piles, which change no score. Lanes are `i32`, which is exact
//! for games of up to `i32::MAX` stones: every value is a sum of some of a game's piles.
//!
//! A cell is one register of AVX2. Sixteen lanes under AVX-512 would only double the table.

use std::array;

use super::table::{self, Amount, Table};
use crate::buffer::{OutOfMemory, reuse};
use crate::simd::Simd;

pub const LANES: usize = 8;

/// The most stones in a game.
const MOST_STONES: u64 = i32::MAX as u64;

/// The most piles: a cell is four times a `u64`, so this table is as large as the largest game's.
const MOST_PILES: usize = super::MAX_PILES / 2;

pub fn fits(piles: &[u64]) -> bool {
    // The test of the bits keeps the sum from overflowing.
    piles.len() <= MOST_PILES
        && piles.iter().fold(0, |bits, stones| bits | stones) <= MOST_STONES
        && piles.iter().sum::<u64>() <= MOST_STONES
}

/// The table is that of the longest game, and costs about as much as two such games alone.
pub fn pay(games: [&[u64]; LANES]) -> bool {
    let cells = games.map(|piles| piles.len().pow(2));
    cells.iter().sum::<usize>() >= 2 * cells.into_iter().fold(1, usize::max)
}

/// The scores of games that fit.
pub fn scores(
    simd: Simd,
    games: [&[u64]; LANES],
    buffer: &mut Vec<Lanes>,
) -> Result<[u64; LANES], OutOfMemory> {
    let n = games.iter().fold(0, |n, piles| n.max(piles.len()));
    let (piles, buffer) = reuse(buffer, n + table::buffer_len(n), &Lanes::NONE)?.split_at_mut(n);
    piles.fill(Lanes::NONE);
    for (lane, game) in games.iter().enumerate() {
        for (pile, &stones) in piles.iter_mut().zip(*game) {
            pile.0[lane] = stones as i32;
        }
    }
    let table = simd.run_narrow(
        #[inline(always)]
        move |_| Table::fill(piles, buffer),
    );
    Ok(table.best(0, 1).0.map(|score| score as u64))
}

#[derive(Clone, Copy)]
#[repr(align(32))]
pub struct Lanes([i32; LANES]);

impl Lanes {
    fn combine(self, other: Self, op: impl Fn(i32, i32) -> i32) -> Self {
        Self(array::from_fn(|lane| op(self.0[lane], other.0[lane])))
    }
}

impl Amount for Lanes {
    const NONE: Self = Self([0; LANES]);
    const ENDLESS: Self = Self([i32::MAX; LANES]);

    fn plus(self, other: Self) -> Self {
        self.combine(other, |a, b| a + b)
    }

    fn minus(self, other: Self) -> Self {
        self.combine(other, |a, b| a - b)
    }

    fn least(self, other: Self) -> Self {
        self.combine(other, i32::min)
    }
}
