//! Decides most *close* words, whose margin is 1 or 2. A pivot or a race wins for Odd, and a `plan`
//! wins for Even. The solver looks for all three on the earliest and the latest longest chains,
//! which `margin` describes.
//!
//! # At margin 1, a pivot wins for Odd
//!
//! A *pivot* is a letter on every longest fall and every longest rise, that is, on all four of
//! those chains. Odd deletes it, which takes 3 off 2F + R and 2 off the rounded length, and
//! theorem 1 applies. If Even moves first she cannot finish, as R <= n - 2, and she either lowers
//! the margin or leaves F, R and so the pivot intact.
//!
//! # Theorem 3: at R = n - 2, Odd wins if any longest fall and longest rise are no plan
//!
//! One such pair is enough. The margin is 2F - 4, less 1 if n is odd, so in a close word F = 3. The
//! fall is then the two letters x and y that the rise leaves out, and a letter v of the rise:
//!
//! ```text
//! word             e a b d f g h c        n = 8, R = 6, F = 3, margin 2
//! the rise           a b d f g h
//! the fall         e     d       c        x = e, v = d, y = c
//! clash with e       a b d
//! clash with c           d f g h
//! ```
//!
//! Leaving v aside, let p letters of the rise clash with x only, q with y only, and s with both:
//! here 2, 3 and 0. As v is idle, the pair is no plan only if min(p, q) >= s + margin.
//!
//! Odd *races*: he deletes the s + 1 letters that clash with both, v among them. Before he is done
//! Even has s moves at margin 1, where he starts, and s + 1 at margin 2, where she does. That is
//! fewer than min(p, q), so x and y each keep a clash of their own, and she cannot finish. If she
//! deletes x or y, he deletes the other and wins. Otherwise he ends with F = 2 and R <= n - 2, and
//! theorem 1 applies. Above, if she deletes `h` he deletes `d`, and `eabfgc` has margin 0.

use super::DecidedBy;
use super::margin::{Patience, Shape};
use super::plan::is_plan;
use super::short::BitPatience;
use crate::buffer::{OutOfMemory, reserve};

/// The positions, from left to right, of the earliest and the latest longest chains.
#[derive(Default)]
pub struct Extremes {
    pub rises: [Vec<usize>; 2],
    pub falls: [Vec<usize>; 2],
    /// A scratch buffer for `is_plan`.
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
        for (chains, len) in [(&mut self.rises, shape.rise), (&mut self.falls, shape.fall)] {
            for chain in chains {
                chain.clear();
                reserve(chain, len)?;
            }
        }
        match BitPatience::new(ranks) {
            Some(bits) => {
                bits.extremes(true, &mut self.rises);
                bits.extremes(false, &mut self.falls);
            }
            None => {
                extremes(ranks, |left, right| left < right, by, &mut self.rises);
                extremes(ranks, |left, right| left >= right, by, &mut self.falls);
            }
        }
        Ok(())
    }

    pub fn pivot(&self) -> Option<usize> {
        let chains = self.rises.iter().chain(&self.falls);
        let on_all = |at: &usize| chains.clone().all(|chain| chain.binary_search(at).is_ok());
        self.rises[0].iter().copied().find(on_all)
    }

    /// Returns the indices into `falls` and `rises` of the first pair that is a plan.
    pub fn plan(&mut self, ranks: &[u32], shape: Shape) -> Option<(usize, usize)> {
        let margin = shape.margin() as usize;
        [(0, 0), (0, 1), (1, 0), (1, 1)].into_iter().find(|&(fall, rise)| {
            is_plan(ranks, &self.falls[fall], &self.rises[rise], margin, &mut self.excess)
        })
    }

    /// Returns the theorem that decides a close word, if any does. `find` must have run on the
    /// word.
    pub fn decided_by(&mut self, ranks: &[u32], shape: Shape) -> Option<DecidedBy> {
        if shape.margin() == 1 && self.pivot().is_some() {
            Some(DecidedBy::Pivot)
        } else if self.plan(ranks, shape).is_some() {
            Some(DecidedBy::Plan)
        } else {
            (shape.rise + 2 == shape.len).then_some(DecidedBy::Race)
        }
    }
}

fn extremes(
    ranks: &[u32],
    linked: impl Fn(u32, u32) -> bool,
    patience: &mut Patience,
    [earliest, latest]: &mut [Vec<usize>; 2],
) {
    patience.longest(ranks.iter().rev(), |right, left| linked(left, right));
    earliest.extend(patience.latest_chain().map(|index| ranks.len() - 1 - index));
    patience.longest(ranks.iter(), linked);
    latest.extend(patience.latest_chain());
    latest.reverse();
}
