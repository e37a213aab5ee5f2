//! Close words: a pivot or a race wins for Odd, and a plan wins for Even.
//!
//! # At margin 1, a pivot wins for Odd
//!
//! A *pivot* is a letter on every longest fall and every longest rise. Odd deletes it, which takes
//! 3 off 2F + R and 2 off the rounded length, and theorem 1 applies. If Even moves first she cannot
//! finish, as R <= n - 2, and she either lowers the margin or leaves F, R and so the pivot intact.
//!
//! # Plans
//!
//! Take a fall K and a rise I with no letter in common. If a letters of I come before a letter of
//! K and b are less than it, it clashes with the *run* of I from min(a, b) + 1 to max(a, b):
//!
//! ```text
//! word       h a c e g i k d
//! I            a c e   i k
//! K          h       g     d     a  b
//! run of h     a c e             0  3
//! run of g                       3  3
//! run of d         e   i k       5  2
//! ```
//!
//! - A letter of K whose run is empty is *idle*, as `g` is.
//! - Along K, a grows and b shrinks. So K has two *sides*, a < b (`h`) and then a > b (`d`), with
//!   the idle letters between them. The runs of one side are nested.
//! - For two letters of K, let p letters be in the first run only, q in the second only and k in
//!   both. The pair's *strain* is min(p, q) - k, which is over 0 only for opposite sides. For `h`
//!   and `d` it is min(2, 2) - 1 = 1.
//! - Letters in neither K nor I are *spare*. There are none here.
//! - The *lead* is |K| - spare, less 1 if Odd is to move. Here it is 3.
//!
//! K and I are a *plan* if the lead is 4 or more, or is 3 with no idle letter, or is 2 or more with
//! no strain over lead - 2. The example is one of the last sort.
//!
//! # Theorem 2: with a plan, Even wins
//!
//! *Odd cannot spoil a plan.* On his turn |K| >= 3, so he cannot finish. Deleting from K keeps the
//! lead, from I adds 1 to it and at most 1 to a strain, and a spare adds 2.
//!
//! *Even can keep a plan, or finish.* She deletes a spare if there is one, which keeps the lead.
//! Otherwise the lead is |K|, and |K| + |I| is even.
//!
//! - |K| >= 5: she deletes from I, or from K if I is empty and so |K| >= 6. The lead is 4 or more.
//! - |K| = 4, a side has at most one letter: she deletes it (any of K if that side has none). The
//!   lead is 2 and no strain is over 0.
//! - |K| = 4, two on each side: if |I| >= 4 she deletes a letter of I that leaves none idle (each
//!   side's inner run forbids at most one). If |I| = 2 she deletes either, and no strain is over 0.
//!   The lead is 3.
//! - |K| = 3, two on one side and one on the other: she deletes the one. The two runs share a
//!   letter, which she moves to K, where it is idle. The lead is 2 and no strain is over 0.
//! - |K| = 3 otherwise: at most one pair is from opposite sides. If there is one, the third letter
//!   is idle, so this is a plan only because that pair's strain is at most 1. If its p and q are
//!   positive she deletes a letter that counts toward the smaller, else any of I (|I| is odd). The
//!   lead is 2 and no strain is over 0.
//! - |K| = 2, so min(p, q) <= k. If k = 0, one letter is in every clash: she deletes it and wins.
//!   Otherwise she moves a common letter from I to K, where it is idle, and plays as for |K| = 3.
//!
//! # Finding a plan
//!
//! Take a longest fall and a longest rise. If they are disjoint, the lead is margin + 2 and no
//! letter is idle (it would lengthen the rise), so a close word has a plan. If they share a letter,
//! it stays in K and the lead is margin + 1: a plan from margin 3 on, and at margins 1 and 2 if no
//! strain reaches the margin.
//!
//! The shared letter is idle, at a = b = t, so the letters of K before it have a <= t <= b and
//! those after it b <= t <= a. Every run therefore holds some l letters of I just before the shared
//! letter and r just after it: above, l(d) = 1 and r(d) = 2. Unless the runs of x and y are nested,
//! one way round they have p = l(x) - l(y), q = r(y) - r(x) and k = l(y) + r(x), so their strain
//! reaches the margin just if
//!
//! ```text
//! l(x) >= 2 l(y) + r(x) + margin    and    r(y) >= 2 r(x) + l(y) + margin
//! ```
//!
//! We try the earliest and the latest longest fall with the earliest and the latest longest rise.
//! To see that those exist, take two longest rises. Their k-th letters are the same letter or they
//! clash, or a longer rise would go through both, so the earlier of the two is also the greater.
//! The earlier letter at each k thus makes a rise again, as does the later. Falls are alike. So
//! every longest chain lies between the two extremes, and a letter on all four is a pivot.
//!
//! # Theorem 3: at R = n - 2, a close word without a plan is Odd's
//!
//! The margin is then 2F - 4, less 1 if n is odd, so F = 3. A longest fall is the two letters x and
//! y that a longest rise leaves out, and a letter v of that rise. These chains are no plan, and v
//! is idle, so x and y have min(p, q) >= k + margin.
//!
//! Odd *races*: he deletes the k + 1 letters that clash with both, v among them. Before he is done
//! Even has k moves at margin 1, where he starts, and k + 1 at margin 2, where she does. That is
//! fewer than min(p, q), so x and y each keep a clash of their own, and she cannot finish. If she
//! deletes x or y, he deletes the other and wins. Otherwise he ends with F = 2 and R <= n - 2, and
//! theorem 1 applies.

use super::Ground;
use super::margin::{Patience, Shape};
use crate::buffer::{OutOfMemory, reserve};

/// The positions, from left to right, of the earliest and the latest longest chains.
#[derive(Default)]
pub struct Extremes {
    pub rises: [Vec<usize>; 2],
    pub falls: [Vec<usize>; 2],
    /// At `r`: the most by which l(x) exceeds r(x), among the letters x with r(x) <= `r`.
    excess: Vec<usize>,
}

impl Extremes {
    pub fn find(
        &mut self,
        ranks: &[u32],
        shape: Shape,
        by: &mut Patience,
    ) -> Result<(), OutOfMemory> {
        reserve(&mut self.excess, shape.rise)?;
        extremes(ranks, |left, right| left < right, by, &mut self.rises)?;
        extremes(ranks, |left, right| left >= right, by, &mut self.falls)
    }

    pub fn pivot(&self) -> Option<usize> {
        let chains = self.rises.iter().chain(&self.falls);
        let on_all = |at: &usize| chains.clone().all(|chain| chain.binary_search(at).is_ok());
        self.rises[0].iter().copied().find(on_all)
    }

    /// What decides the close word just found, if anything does. A plan's chains end up first.
    pub fn ground(&mut self, ranks: &[u32], shape: Shape) -> Option<Ground> {
        let margin = shape.margin() as usize;
        if margin == 1 && self.pivot().is_some() {
            return Some(Ground::Pivot);
        }
        for (fall, rise) in [(0, 0), (0, 1), (1, 0), (1, 1)] {
            if is_plan(ranks, &self.falls[fall], &self.rises[rise], margin, &mut self.excess) {
                self.falls.swap(0, fall);
                self.rises.swap(0, rise);
                return Some(Ground::Plan);
            }
        }
        (shape.rise + 2 == shape.len).then_some(Ground::Race)
    }
}

fn extremes(
    ranks: &[u32],
    linked: impl Fn(u32, u32) -> bool,
    patience: &mut Patience,
    [earliest, latest]: &mut [Vec<usize>; 2],
) -> Result<(), OutOfMemory> {
    earliest.clear();
    latest.clear();
    reserve(earliest, patience.longest(ranks.iter().rev(), |right, left| linked(left, right)))?;
    earliest.extend(patience.latest_chain().map(|index| ranks.len() - 1 - index));
    reserve(latest, patience.longest(ranks.iter(), linked))?;
    latest.extend(patience.latest_chain());
    latest.reverse();
    Ok(())
}

fn is_plan(
    ranks: &[u32],
    fall: &[usize],
    rise: &[usize],
    margin: usize,
    excess: &mut Vec<usize>,
) -> bool {
    let (before, after) = match fall.iter().find_map(|at| rise.binary_search(at).ok()) {
        Some(shared) => (&rise[..shared], &rise[shared + 1..]),
        None => return true,
    };
    let clash = |i: usize, j: usize| ranks[i.min(j)] >= ranks[i.max(j)];
    let mut runs = fall.iter().map(|&x| {
        let left = before.len() - before.partition_point(|&at| !clash(at, x));
        (left, after.partition_point(|&at| clash(at, x)))
    });
    excess.clear();
    excess.resize(rise.len(), 0);
    for (left, right) in runs.clone() {
        excess[right] = excess[right].max(left.saturating_sub(right));
    }
    for right in 1..excess.len() {
        excess[right] = excess[right].max(excess[right - 1]);
    }
    !runs.any(|(left, right)| {
        right >= left + margin && excess[(right - left - margin) / 2] >= 2 * left + margin
    })
}
