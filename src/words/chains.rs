//! The longest rise and the longest fall that a verdict rests on.

use super::single::close::Extremes;
use super::single::{Ground, Single};
use super::{Error, Verdict};

/// Each is the positions of its letters, from left to right.
pub struct Chains<'a> {
    pub rise: &'a [usize],
    pub fall: &'a [usize],
    /// All four extreme chains, for what is on every longest one.
    pub extremes: &'a Extremes,
}

impl<'a> Chains<'a> {
    /// Those of the plan if one decides, and otherwise the earliest. Takes O(n log n) time.
    pub fn find(ranks: &[u32], verdict: Verdict, single: &'a mut Single) -> Result<Self, Error> {
        single.find_chains(ranks, verdict.shape)?;
        let plan = match verdict.ground {
            Ground::Plan => single.extremes.plan(ranks, verdict.shape),
            _ => None,
        };
        let (fall, rise) = plan.unwrap_or((0, 0));
        let extremes = &single.extremes;
        Ok(Self { rise: &extremes.rises[rise], fall: &extremes.falls[fall], extremes })
    }
}

pub fn is_on(chain: &[usize], at: usize) -> bool {
    chain.binary_search(&at).is_ok()
}
