//! Finds the longest rise and the longest fall that the proof of a verdict uses.

use crate::words::single::close::Extremes;
use crate::words::single::{DecidedBy, Single};
use crate::words::{Error, Verdict};

/// A longest rise and a longest fall, each as the positions of its letters from left to right.
pub struct Chains<'a> {
    pub rise: &'a [usize],
    pub fall: &'a [usize],
    /// The earliest and the latest longest chains, which show the letters that are on every one.
    pub extremes: &'a Extremes,
}

impl<'a> Chains<'a> {
    /// Finds the chains of the plan if a plan decides the word, and otherwise the earliest longest
    /// chains. Takes O(n log n) time.
    pub fn find(ranks: &[u32], verdict: Verdict, single: &'a mut Single) -> Result<Self, Error> {
        single.find_chains(ranks, verdict.shape)?;
        let plan = match verdict.decided_by {
            DecidedBy::Plan => single.extremes.plan(ranks, verdict.shape),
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
