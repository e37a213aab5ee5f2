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
//! If any reply takes everything, so does the one to `x = 2m`, which is `rest[i+2m]` and the least
//! of them. So that one stands in for all the replies that are not stored.
//!
//! # Both minima in O(1) a cell
//!
//! Columns are filled from the last to the first, each from its end. Both minima are then over
//! windows that slide left. Windows that touch one *cut* grow on its left as they shrink on its
//! right. So the left parts are one running minimum, and the right parts are another, taken
//! beforehand from the cut outwards. Unlike a monotonic deque, these have no branch to mispredict.
//!
//! ```text
//! m grows: best[i+x][x], for one i              m stays: best[j][3]
//!
//!     x = 6 7 8 | 9 10 11 12 13 14 15 16            j = 5 6 | 7 8 9
//! m = 8         | #  #  #  #  #  #  #  #        i = 6       | # # #
//! m = 7       # | #  #  #  #  #  #              i = 5     # | # #
//! m = 6     # # | #  #  #  #                    i = 4   # # | #
//! m = 5   # # # | #  #
//! ```
//!
//! Where `m` grows there is a cut after each power of two, and the columns between two cuts are a
//! *band*: 5 to 8 above. Each right part waits in the cell that will need it, and `grown[i]` holds
//! the left part for each `i`. Where `m` stays, there is a cut every `m` cells.
//!
//! One pass settles a column, in blocks of `m` cells. It goes right through a block to take in the
//! right parts of the stays and `grown`, and then left to take in their left parts. The reply to
//! `x = m` is at hand on the way right, and lowers `grown` for the band's next column.

use std::ops::Range;

/// Sums of `S`, which is a number of stones, or several such numbers side by side.
pub trait Arithmetic<S>: Copy {
    const NONE: S;
    /// No less than any game holds.
    const ENDLESS: S;

    fn plus(self, a: S, b: S) -> S;
    fn minus(self, a: S, b: S) -> S;
    fn least(self, a: S, b: S) -> S;
}

/// For one game at a time.
#[derive(Clone, Copy)]
pub struct Plain;

impl Arithmetic<u64> for Plain {
    const NONE: u64 = 0;
    const ENDLESS: u64 = u64::MAX;

    fn plus(self, a: u64, b: u64) -> u64 {
        a + b
    }

    fn minus(self, a: u64, b: u64) -> u64 {
        a - b
    }

    fn least(self, a: u64, b: u64) -> u64 {
        a.min(b)
    }
}

/// A solved game.
pub struct Table<'a, S> {
    rest: &'a [S],
    columns: &'a [S],
}

/// The length of the buffer that a game of `n` piles needs.
pub fn buffer_len(n: usize) -> usize {
    2 * (n + 1) + column_start(n, last_column(n) + 1)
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

impl<'a, S: Copy> Table<'a, S> {
    /// Solves the `n` piles that open a buffer of `buffer_len(n)`. Their sum must fit in `S`.
    #[inline(always)]
    pub fn fill<A: Arithmetic<S>>(by: A, n: usize, buffer: &'a mut [S]) -> Self {
        let (rest, buffer) = buffer.split_at_mut(n + 1);
        let (grown, columns) = buffer.split_at_mut(n + 1);
        rest[n] = A::NONE;
        for i in (0..n).rev() {
            rest[i] = by.plus(rest[i + 1], rest[i]);
        }

        let mut top = last_column(n);
        while top > 0 {
            let bottom = top.next_power_of_two() / 2 + 1;
            for m in bottom..=top {
                right_parts(by, m, m == bottom, rest, columns);
            }
            if top > bottom {
                grown[..n - 2 * bottom].fill(A::ENDLESS);
            }
            for m in (bottom..=top).rev() {
                let cells = &mut columns[column(n, m)];
                let rest = &rest[2 * m - 2..];
                let from_here = &mut grown[2 * m - 2..];
                match (m < top, m > bottom) {
                    (false, false) => settle::<S, A, false, false>(by, m, cells, rest, from_here),
                    (false, true) => settle::<S, A, false, true>(by, m, cells, rest, from_here),
                    (true, false) => settle::<S, A, true, false>(by, m, cells, rest, from_here),
                    (true, true) => settle::<S, A, true, true>(by, m, cells, rest, from_here),
                }
                if m > bottom {
                    // Later columns start further left.
                    lower(by, &mut grown[m - 2..2 * m - 2], cells);
                }
            }
            top = bottom - 1;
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
fn lower<S: Copy, A: Arithmetic<S>>(by: A, minima: &mut [S], values: &[S]) {
    for (minimum, &value) in minima.iter_mut().zip(values) {
        *minimum = by.least(value, *minimum);
    }
}

/// Sets each cell of column `m` to its least reply past the cut. That is the least of the same for
/// the column before, and of the replies to `x = 2m - 1` and `x = 2m`.
#[inline(always)]
fn right_parts<S: Copy, A: Arithmetic<S>>(
    by: A,
    m: usize,
    is_bottom: bool,
    rest: &[S],
    columns: &mut [S],
) {
    let n = rest.len() - 1;
    let (earlier, columns) = columns.split_at_mut(column_start(n, m));
    let (cells, later) = columns.split_at_mut(column(n, m).len());
    // The stored replies to `x`, from the one for the first cell on.
    let stored = |x: usize| -> &[S] {
        if x > last_column(n) {
            return &[];
        }
        let start = column_start(n, x) - column(n, m).end;
        &later[start + 2 * m - x..start + column(n, x).len()]
    };
    let all = &rest[4 * m - 2..];
    let before = if is_bottom { all } else { &earlier[column_start(n, m - 1) + 2..] };
    let even = stored(2 * m);
    // Column 1 has no other reply in which `m` grows.
    let odd = if m == 1 { even } else { stored(2 * m - 1) };
    let (near, far) = cells.split_at_mut(even.len());
    for (((cell, &before), &odd), &even) in near.iter_mut().zip(before).zip(odd).zip(even) {
        *cell = by.least(before, by.least(odd, even));
    }
    let replies = before[near.len()..].iter().zip(&all[near.len()..]);
    for (cell, (&before, &all)) in far.iter_mut().zip(replies) {
        *cell = by.least(before, all);
    }
    lower(by, far, &odd[near.len()..]);
}

/// Turns the cells of column `m` from right parts into `best`. The three slices start at one `i`.
/// A band's top column takes no left parts from `grown`, and its bottom one gives none.
#[inline(always)]
fn settle<S: Copy, A: Arithmetic<S>, const TAKES: bool, const GIVES: bool>(
    by: A,
    m: usize,
    cells: &mut [S],
    rest: &[S],
    grown: &mut [S],
) {
    let mut end = cells.len();
    let mut start = end.saturating_sub(m);
    if TAKES {
        lower(by, &mut cells[start..], &grown[start..]);
    }
    loop {
        // Left through this block.
        let mut left = A::ENDLESS;
        for (cell, &rest) in cells[start..end].iter_mut().zip(&rest[start..end]).rev() {
            *cell = by.minus(rest, by.least(*cell, left));
            left = by.least(left, *cell);
        }
        if start == 0 {
            return;
        }

        // Right through the next one. The reply to `x = m` for each cell is `m` cells on.
        end = start;
        start = end.saturating_sub(m);
        let (block, done) = cells[start..].split_at_mut(end - start);
        let (skipped, done) = done.split_at(m - block.len());
        let mut right = A::ENDLESS;
        for &reply in skipped {
            right = by.least(right, reply);
        }
        for ((cell, grown), &reply) in block.iter_mut().zip(&mut grown[start..end]).zip(done) {
            right = by.least(right, reply);
            let mut least = by.least(*cell, right);
            if TAKES {
                least = by.least(least, *grown);
            }
            *cell = least;
            if GIVES {
                *grown = by.least(*grown, reply);
            }
        }
    }
}
