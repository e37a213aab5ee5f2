//! Several games in one table, each in a lane of every cell.
//!
//! The table never branches on the piles, so games of one length take the same steps, and a
//! shorter game is padded with empty piles, which change no score. Every value is a sum of some of
//! a game's piles. So lanes of `i32` are exact for games of up to `i32::MAX` stones, and lanes of
//! `i64` for all others.
//!
//! Each cell waits for the one before it, and the CPU works on the lanes of a cell side by side. So
//! a wide cell costs little more than a narrow one, for as long as the table stays in the cache.

use super::table::{self, Arithmetic, Table};
use crate::buffer::{OutOfMemory, reuse};
use crate::simd::{Lane, Operation, Register, Simd};

/// The scores of games of at most `n` piles each, whose sums fit in `T`.
#[inline(always)]
pub fn scores<T: Stones, const LANES: usize>(
    simd: Simd,
    n: usize,
    games: &[&[u64]; LANES],
    buffer: &mut Vec<u64>,
) -> Result<[u64; LANES], OutOfMemory> {
    let memory = reuse(buffer, Register::<T, LANES>::room_for(table::buffer_len(n)), &0)?;
    let cells = Register::<T, LANES>::within(memory);
    deal(games, &mut cells[..n]);
    // A narrow cell is one register of AVX2.
    let simd = if size_of::<Register<T, LANES>>() > 32 { simd } else { simd.narrow() };
    let table = simd.run(
        #[inline(always)]
        move |simd| Table::fill(simd, n, cells),
    );
    #[cfg(test)]
    FILLED.with_borrow_mut(|filled| {
        if let Some(filled) = filled {
            filled.push((8 * size_of::<T>(), LANES));
        }
    });
    Ok(table.best(0, 1).0.map(T::to_u64))
}

/// Puts each game in its lane. Four go at once as far as they all reach, which takes a quarter of
/// the stores.
fn deal<T: Stones, const LANES: usize>(games: &[&[u64]; LANES], piles: &mut [Register<T, LANES>]) {
    for (quarter, four) in games.as_chunks::<4>().0.iter().enumerate() {
        let shared = four.iter().map(|game| game.len()).min().unwrap_or(0);
        let (front, back) = piles.split_at_mut(shared);
        let [a, b, c, d] = four.map(|game| &game[..shared]);
        for i in 0..shared {
            front[i].0.as_chunks_mut().0[quarter] = [a[i], b[i], c[i], d[i]].map(T::from_u64);
        }
        for (i, pile) in (shared..).zip(back) {
            let padded = four.map(|game| game.get(i).copied().unwrap_or(0));
            pile.0.as_chunks_mut().0[quarter] = padded.map(T::from_u64);
        }
    }
}

#[cfg(test)]
thread_local! {
    /// If it is set, a record of each table that is filled: the bits of a lane, and the lanes.
    pub static FILLED: std::cell::RefCell<Option<Vec<(usize, usize)>>> = Default::default();
}

/// A number of stones in a lane. It is signed, as AVX2 compares those best.
pub trait Stones: Lane {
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

impl<T: Stones, const LANES: usize> Arithmetic<Register<T, LANES>> for Simd {
    const NONE: Register<T, LANES> = Register([T::ZERO; LANES]);
    const ENDLESS: Register<T, LANES> = Register([T::MAX; LANES]);

    #[inline(always)]
    fn plus(self, a: Register<T, LANES>, b: Register<T, LANES>) -> Register<T, LANES> {
        self.lane_by_lane(Operation::Add, a, b)
    }

    #[inline(always)]
    fn minus(self, a: Register<T, LANES>, b: Register<T, LANES>) -> Register<T, LANES> {
        self.lane_by_lane(Operation::Subtract, a, b)
    }

    #[inline(always)]
    fn least(self, a: Register<T, LANES>, b: Register<T, LANES>) -> Register<T, LANES> {
        self.lane_by_lane(Operation::Least, a, b)
    }
}
