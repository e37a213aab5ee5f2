//! Several games in one table, each in a lane of every cell.
//!
//! The table never branches on the piles, so games of one length take the same steps, and a
//! shorter game is padded with empty piles, which change no score. Every value is a sum of some of
//! a game's piles. So eight lanes of `i32` are exact for games of up to `i32::MAX` stones, and four
//! of `i64` for all others.
//!
//! A cell is one register of AVX2. Twice the lanes under AVX-512 would only double the table.

use std::array;
use std::ops::{Add, Sub};

use super::table::{self, Amount, Table};
use super::{MAX_PILES, MAX_STONES};
use crate::buffer::reuse;
use crate::simd::{Lane, Register, Simd};

/// The most games in a table.
pub const AT_ONCE: usize = 8;

/// A cell is four times a `u64`, so this many piles make a table as large as the largest game's.
pub const MOST_PILES: usize = MAX_PILES / 2;

/// The scores of up to [`AT_ONCE`] games. There is none for a game that is better solved alone,
/// that breaks a limit, or whose table is refused memory.
pub fn scores(
    simd: Simd,
    games: &[impl AsRef<[u64]>],
    buffer: &mut Vec<u64>,
) -> [Option<u64>; AT_ONCE] {
    let games: [_; AT_ONCE] = array::from_fn(|index| games.get(index).map(AsRef::as_ref));
    let mut scores = [None; AT_ONCE];
    let narrow = games.map(|game| game.filter(|piles| fits_i32(piles)));
    solve::<i32, 8>(simd, narrow, buffer, &mut scores);
    for half in [0, 4] {
        let unsolved = |index: usize| games[index].filter(|_| scores[index].is_none());
        let wide = array::from_fn(|lane| unsolved(half + lane).filter(|piles| fits_i64(piles)));
        solve::<i64, 4>(simd, wide, buffer, &mut scores[half..]);
    }
    scores
}

fn fits_i32(piles: &[u64]) -> bool {
    const MOST: u64 = i32::MAX as u64;
    // The test of the bits keeps the sum from overflowing.
    piles.len() <= MOST_PILES
        && piles.iter().fold(0, |bits, stones| bits | stones) <= MOST
        && piles.iter().sum::<u64>() <= MOST
}

fn fits_i64(piles: &[u64]) -> bool {
    piles.len() <= MOST_PILES && piles.iter().all(|&stones| stones <= MAX_STONES)
}

/// Sets the score for each lane that has a game, if a table of them all pays and can be had.
fn solve<T: Stones, const LANES: usize>(
    simd: Simd,
    games: [Option<&[u64]>; LANES],
    buffer: &mut Vec<u64>,
    scores: &mut [Option<u64>],
) {
    let lengths = games.map(|game| game.map_or(0, <[u64]>::len));
    let n = lengths.into_iter().fold(0, usize::max);
    // The table is that of the longest game, and costs about as much as two such games alone.
    let cost_alone: usize = lengths.iter().map(|len| len * len).sum();
    if n == 0 || cost_alone < 2 * n * n {
        return;
    }
    let room = Register::<T, LANES>::room_for(n + table::buffer_len(n));
    let Ok(memory) = reuse(buffer, room, &0) else { return };
    let (piles, cells) = Register::<T, LANES>::within(memory).split_at_mut(n);
    piles.fill(Register::NONE);
    for (lane, game) in games.iter().enumerate() {
        for (pile, &stones) in piles.iter_mut().zip(game.unwrap_or(&[])) {
            pile.0[lane] = T::from_u64(stones);
        }
    }
    let table = simd.run_narrow(
        #[inline(always)]
        move |_| Table::fill(piles, cells),
    );
    let best = table.best(0, 1);
    for lane in (0..LANES).filter(|&lane| games[lane].is_some()) {
        scores[lane] = Some(best.0[lane].to_u64());
    }
    #[cfg(test)]
    FILLED.with_borrow_mut(|filled| filled.push(LANES));
}

#[cfg(test)]
thread_local! {
    /// The lanes of each table that has been filled.
    pub static FILLED: std::cell::RefCell<Vec<usize>> = Default::default();
}

/// A number of stones in a lane. It is signed, as AVX2 compares those best.
trait Stones: Lane + Ord + Add<Output = Self> + Sub<Output = Self> {
    const ZERO: Self;
    const MAX: Self;

    /// For a number that fits.
    fn from_u64(stones: u64) -> Self;
    fn to_u64(self) -> u64;
}

macro_rules! stones_in {
    ($integer:ty) => {
        impl Stones for $integer {
            const ZERO: Self = 0;
            const MAX: Self = <$integer>::MAX;

            fn from_u64(stones: u64) -> Self {
                stones as Self
            }

            fn to_u64(self) -> u64 {
                self as u64
            }
        }
    };
}

stones_in!(i32);
stones_in!(i64);

impl<T: Stones, const LANES: usize> Amount for Register<T, LANES> {
    const NONE: Self = Self([T::ZERO; LANES]);
    const ENDLESS: Self = Self([T::MAX; LANES]);

    fn plus(self, other: Self) -> Self {
        Self(array::from_fn(|lane| self.0[lane] + other.0[lane]))
    }

    fn minus(self, other: Self) -> Self {
        Self(array::from_fn(|lane| self.0[lane] - other.0[lane]))
    }

    fn least(self, other: Self) -> Self {
        Self(array::from_fn(|lane| self.0[lane].min(other.0[lane])))
    }
}
