//! Stone Game II in O(n^2) time and about n^2 / 8 cells.
//!
//! Let `rest[i]` be the stones from pile `i` on, and `best[i][m]` the most of them that the player
//! to move can secure. She takes them all if `i + 2m >= n`. Otherwise she takes `x` piles, and her
//! opponent gets `best[i+x][max(m, x)]`, which is called the *reply* to `x`. She chooses the `x`
//! with the smallest reply:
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
//! A reply is not stored if the opponent can take all the remaining piles. If that is so for any
//! `x`, it is so for `x = 2m`, which leaves the fewest stones. So `rest[i+2m]` is the smallest of
//! the replies that are not stored, and the others can be ignored.
//!
//! # Both minima in O(1) a cell
//!
//! Columns are filled from the last to the first, each from its end. Both minima are then over
//! windows that slide left. A fixed position, called a *cut*, splits each window in two. The
//! minimum before the cut is the window's *left part*, and the minimum after it is its *right
//! part*. As a window slides, it grows on the left of the cut and shrinks on the right. So the left
//! parts are one running minimum. The right parts are another, which is computed beforehand from
//! the cut outwards. Unlike a monotonic deque, a running minimum has no branch to mispredict.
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
//! *band*: 5 to 8 above. Each right part is stored in the cell that will need it, and `grown[i]`
//! holds the left part for each `i`. Where `m` stays, there is a cut every `m` cells.
//!
//! [`settle`] finishes a column in blocks of `m` cells, and visits each block twice. Going right,
//! it applies `grown` and the right parts of the windows where `m` stays. Going left, it applies
//! the left parts of those windows. On the way right it also reads each reply to `x = m`, and
//! includes that reply in `grown` for column `m - 1`.

use std::ops::Range;

/// The arithmetic that the table needs. `S` is a number of stones, or a vector that holds one such
/// number for each of several games.
pub trait Arithmetic<S>: Copy {
    const NONE: S;
    /// A value that is at least the total of any game. Each running minimum starts from it.
    const ENDLESS: S;

    fn plus(self, a: S, b: S) -> S;
    fn minus(self, a: S, b: S) -> S;
    fn least(self, a: S, b: S) -> S;
}

/// The arithmetic on plain numbers, which solves one game at a time.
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

/// Returns the length of the buffer that a game of `n` piles needs.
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
    /// Solves a game of `n` piles. `buffer` must have `buffer_len(n)` values, of which the first
    /// `n` are the piles. The sum of the piles must fit in `S`.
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
                    // The smaller columns also have cells before this column's first `i`, which
                    // `settle` did not visit. Their replies to `x = m` go into `grown` here.
                    lower(by, &mut grown[m - 2..2 * m - 2], cells);
                }
            }
            top = bottom - 1;
        }
        Table { rest, columns }
    }

    /// Returns `best[i][m]`, for a state that can be reached. The first player scores `best(0, 1)`.
    pub fn best(&self, i: usize, m: usize) -> S {
        let n = self.rest.len() - 1;
        if i + 2 * m >= n { self.rest[i] } else { self.columns[column(n, m)][i + 2 - 2 * m] }
    }
}

/// Replaces each of `minima` with the value at the same index, if that value is smaller.
#[inline(always)]
fn lower<S: Copy, A: Arithmetic<S>>(by: A, minima: &mut [S], values: &[S]) {
    for (minimum, &value) in minima.iter_mut().zip(values) {
        *minimum = by.least(value, *minimum);
    }
}

/// Stores a right part in each cell of column `m`. For the cell of pile `i`, that is the smallest
/// reply `best[i+x][x]`, where `x` runs from just after the band's cut up to `2m`.
///
/// Column `m - 1` already holds that minimum for `x` up to `2m - 2`, so only two replies are new:
/// those to `x = 2m - 1` and `x = 2m`. `is_bottom` is true if `m` is the smallest column of its
/// band. Such a column has no other replies after the cut, and does not use column `m - 1`.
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
    // Returns the reply to `x` for each cell of column `m`, in order. The slice ends where those
    // replies are no longer stored.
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
    // In column 1, `m` grows only with `x = 2`, so that reply is used twice.
    let odd = if m == 1 { even } else { stored(2 * m - 1) };
    // The reply to `x = 2m` is stored for the `near` cells. For the `far` cells it is in `all`,
    // because the opponent takes all the remaining piles.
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

/// Computes `best[i][m]` for each cell of column `m`. The cells must hold the results of
/// [`right_parts`], and `cells`, `rest` and `grown` must all start at the same pile.
///
/// If `TAKES` is true, the left parts in `grown` are included in each cell's minimum. It is false
/// for the largest column of a band, which is settled first. If `GIVES` is true, this column's
/// replies are included in `grown`. It is false for the smallest column, which is settled last.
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
        // Go left through this block, and finish each cell. `left` is the smallest of the block's
        // finished cells.
        let mut left = A::ENDLESS;
        for (cell, &rest) in cells[start..end].iter_mut().zip(&rest[start..end]).rev() {
            *cell = by.minus(rest, by.least(*cell, left));
            left = by.least(left, *cell);
        }
        if start == 0 {
            return;
        }

        // Go right through the block before it. A cell's reply to `x = m` is `m` cells further on,
        // in the block that was just finished. `right` is the smallest such reply so far.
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
