//! Stone Game II in O(n^2) time and about n^2 / 8 cells.
//!
//! Let `rest[i]` be the stones from pile `i` on, and `best[i][m]` the most of them that the player
//! to move can secure. She takes them all if `i + 2m >= n`. Otherwise she leaves the least:
//!
//! ```text
//! best[i][m] = rest[i] - min( best[i+x][m] for x in 1..=m,       m stays
//!                             best[i+x][x] for x in m+1..=2m )   m grows
//! ```
//!
//! # What is stored
//!
//! Only `i >= 2m - 2` can be reached. That holds at the start, and `m` grows to `x` only by a move
//! of `x` piles from a state with `2m >= x`, which leads to `i >= (x - 2) + x`. So column `m`
//! stores `i` in `2m-2..n-2m`:
//!
//! ```text
//!         i = 0 1 2 3 4 5 6 7 8 9 10 11 12
//! m = 1       # # # # # # # # # # #  .  .       # stored
//! m = 2           # # # # # # # . .  .  .       . takes everything
//! m = 3               # # # . . . .  .  .
//! ```
//!
//! Each minimum takes in `rest[i+2m]` in place of the replies that are not stored. If any reply
//! takes everything, so does the one to `x = 2m`, which is `rest[i+2m]` and the least of them. If
//! none does, `rest[i+2m]` is no less than the reply to `x = 2m`, and changes nothing.
//!
//! # Both minima in O(1) a cell
//!
//! Columns are filled from the last to the first, each from its end. Both minima are then over
//! windows that slide left. Windows that touch one *cut* grow on its left as they shrink on its
//! right. So the left parts are one running minimum, and the right parts are another, taken
//! beforehand from the cut outwards. Unlike a monotonic deque, these have no branch to mispredict.
//!
//! ```text
//! m grows: best[i+x][x], for one i        m stays: best[j][3]
//!
//!     x = 5 6 | 7 8 9 10 11 12                j = 5 6 | 7 8 9
//! m = 6       | # # # #  #  #             i = 6       | # # #
//! m = 5     # | # # # #                   i = 5     # | # #
//! m = 4   # # | # #                       i = 4   # # | #
//! ```
//!
//! Where `m` grows, a cut at 6 serves the columns down to 4, and the next cut is at 3. Each right
//! part waits in the cell that will need it. Where `m` stays, there is a cut every `m` cells.

use std::ops::Range;

/// A number of stones, or several such numbers side by side.
pub trait Amount: Copy {
    const NONE: Self;
    /// More than any game holds.
    const ENDLESS: Self;

    fn plus(self, other: Self) -> Self;
    fn minus(self, other: Self) -> Self;
    fn least(self, other: Self) -> Self;
}

impl Amount for u64 {
    const NONE: Self = 0;
    const ENDLESS: Self = u64::MAX;

    fn plus(self, other: Self) -> Self {
        self + other
    }

    fn minus(self, other: Self) -> Self {
        self - other
    }

    fn least(self, other: Self) -> Self {
        self.min(other)
    }
}

/// A solved game.
pub struct Table<'a, S> {
    rest: &'a [S],
    columns: &'a [S],
}

/// The length of the buffer that a game of `n` piles needs.
pub fn buffer_len(n: usize) -> usize {
    3 * (n + 1) + column_start(n, last_column(n) + 1)
}

fn last_column(n: usize) -> usize {
    (n + 1) / 4
}

fn column_start(n: usize, m: usize) -> usize {
    (m - 1) * (n + 2 - 2 * m)
}

fn column(n: usize, m: usize) -> Range<usize> {
    column_start(n, m)..column_start(n, m) + n + 2 - 4 * m
}

impl<'a, S: Amount> Table<'a, S> {
    /// Solves a game whose sum of piles fits in `S`, in a buffer of `buffer_len(piles.len())`.
    #[inline(always)]
    pub fn fill(piles: &[S], buffer: &'a mut [S]) -> Self {
        let n = piles.len();
        let (rest, buffer) = buffer.split_at_mut(n + 1);
        let (grown, buffer) = buffer.split_at_mut(n + 1);
        let (ahead, columns) = buffer.split_at_mut(n + 1);
        rest[n] = S::NONE;
        for i in (0..n).rev() {
            rest[i] = rest[i + 1].plus(piles[i]);
        }

        let mut cut = last_column(n);
        while cut > 0 {
            grown.fill(S::ENDLESS);
            for x in cut + 1..=2 * cut {
                if x <= last_column(n) {
                    lower(&mut grown[x - 2..], &columns[column(n, x)]);
                }
                if x % 2 == 0 {
                    columns[column(n, x / 2)].copy_from_slice(&grown[x - 2..n - x]);
                }
            }
            grown.fill(S::ENDLESS);
            for m in (cut / 2 + 1..=cut).rev() {
                let cells = &mut columns[column(n, m)];
                let replies = grown[2 * m - 2..].iter().zip(&rest[4 * m - 2..]);
                for (cell, (&grown, &rest)) in cells.iter_mut().zip(replies) {
                    *cell = grown.least(rest).least(*cell);
                }
                settle(cells, &rest[2 * m - 2..n - 2 * m], &mut ahead[..m]);
                if m > 1 {
                    lower(&mut grown[m - 2..], cells);
                }
            }
            cut /= 2;
        }
        Table { rest, columns }
    }

    /// `best[i][m]`, for a state that can be reached. The first player scores `best(0, 1)`.
    pub fn best(&self, i: usize, m: usize) -> S {
        let n = self.rest.len() - 1;
        if i + 2 * m >= n { self.rest[i] } else { self.columns[column(n, m)][i + 2 - 2 * m] }
    }
}

#[inline(always)]
fn lower<S: Amount>(minima: &mut [S], values: &[S]) {
    for (minimum, &value) in minima.iter_mut().zip(values) {
        *minimum = value.least(*minimum);
    }
}

/// Turns cells that hold the least reply in which `m` grows into `best`. `ahead` has `m` items.
#[inline(always)]
fn settle<S: Amount>(cells: &mut [S], rest: &[S], ahead: &mut [S]) {
    let m = ahead.len();
    ahead.fill(S::ENDLESS);
    for (block, rest) in cells.rchunks_mut(m).zip(rest.rchunks(m)) {
        let mut so_far = S::ENDLESS;
        let steps = block.iter_mut().rev().zip(rest.iter().rev());
        for ((cell, rest), &ahead) in steps.zip(ahead.iter().rev()) {
            *cell = rest.minus(ahead.least(*cell).least(so_far));
            so_far = so_far.least(*cell);
        }
        let mut so_far = S::ENDLESS;
        for (ahead, &cell) in ahead.iter_mut().zip(block.iter()) {
            so_far = so_far.least(cell);
            *ahead = so_far;
        }
    }
}
