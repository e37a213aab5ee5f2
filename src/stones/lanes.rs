//! Eight small games in one table, each in a lane of every cell.
//!
//! The table never branches on the piles, so games of one length take the same steps, and a
//! shorter game is padded with empty piles, which change no score. Lanes are `f32`, as its minimum
//! is one instruction on every vector unit. It is exact: all values are whole and below 2^24.

use std::array;

use super::table::{self, Stones, Table};
use crate::buffer::{OutOfMemory, reuse};

pub const LANES: usize = 8;

/// The limits of a small game. LeetCode's are well within them.
const MAX_PILES: usize = 1 << 8;
const MAX_STONES: u64 = (1 << 16) - 1;

pub fn is_small(piles: &[u64]) -> bool {
    piles.len() <= MAX_PILES && piles.iter().fold(0, |bits, stones| bits | stones) <= MAX_STONES
}

/// The scores of small games.
pub fn scores(
    games: [&[u64]; LANES],
    buffer: &mut Vec<Lanes>,
) -> Result<[u64; LANES], OutOfMemory> {
    let n = games.iter().fold(0, |n, piles| n.max(piles.len()));
    let (piles, buffer) = reuse(buffer, n + table::buffer_len(n), &Lanes::NONE)?.split_at_mut(n);
    piles.fill(Lanes::NONE);
    for (lane, game) in games.iter().enumerate() {
        for (pile, &stones) in piles.iter_mut().zip(*game) {
            pile.0[lane] = f32::from(stones as u16);
        }
    }
    Ok(Table::fill(piles, buffer).best(0, 1).0.map(|score| score as u64))
}

#[derive(Clone, Copy)]
#[repr(align(32))]
pub struct Lanes([f32; LANES]);

impl Lanes {
    fn combine(self, other: Self, op: impl Fn(f32, f32) -> f32) -> Self {
        Self(array::from_fn(|lane| op(self.0[lane], other.0[lane])))
    }
}

impl Stones for Lanes {
    const NONE: Self = Self([0.0; LANES]);
    const ENDLESS: Self = Self([f32::MAX; LANES]);

    fn plus(self, other: Self) -> Self {
        self.combine(other, |a, b| a + b)
    }

    fn minus(self, other: Self) -> Self {
        self.combine(other, |a, b| a - b)
    }

    fn least(self, other: Self) -> Self {
        // `f32::min` would spend time on NaN.
        self.combine(other, |a, b| if a < b { a } else { b })
    }
}
