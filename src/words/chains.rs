//! The longest rise and the longest fall that a verdict rests on, and how they cross.

use super::single::close::Extremes;
use super::single::{Ground, Single, clash};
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

/// What makes a fall and a rise a plan in a close word: see `single/plan.rs`.
#[derive(Clone, Copy, PartialEq)]
pub enum Crossing {
    /// They share no letter.
    Apart,
    /// They share this one, and no strain reaches the margin. A long word has no `worst`.
    At { shared: usize, worst: Option<Strain> },
}

/// Two letters of the fall, and how many of the rise, but for the shared one, clash with them.
#[derive(Clone, Copy, PartialEq)]
pub struct Strain {
    pub pair: [usize; 2],
    pub with_one_only: [usize; 2],
    pub with_both: usize,
}

impl Crossing {
    /// The most letters for which every pair is counted out.
    const MOST_COUNTED: usize = 80;

    pub fn of(ranks: &[u32], chains: &Chains) -> Self {
        let Chains { rise, fall, .. } = *chains;
        let Some(&shared) = fall.iter().find(|&&at| is_on(rise, at)) else { return Self::Apart };
        if ranks.len() > Self::MOST_COUNTED {
            return Self::At { shared, worst: None };
        }
        let pairs = (0..fall.len()).flat_map(|j| (0..j).map(move |i| [fall[i], fall[j]]));
        let strains = pairs.map(|pair| Strain::of(pair, ranks, rise, shared));
        // Of equal strains, one with something to count shows most.
        let worst = strains.max_by_key(|it| (it.value(), it.with_both, !it.pair.contains(&shared)));
        Self::At { shared, worst }
    }
}

impl Strain {
    fn of(pair: [usize; 2], ranks: &[u32], rise: &[usize], shared: usize) -> Self {
        let others = rise.iter().filter(|&&at| at != shared);
        let clashes = others.map(|&at| pair.map(|letter| clash(ranks, letter, at)));
        let count = |kind| clashes.clone().filter(|&found| found == kind).count();
        let with_one_only = [count([true, false]), count([false, true])];
        Self { pair, with_one_only, with_both: count([true, true]) }
    }

    pub fn value(&self) -> isize {
        let [first, second] = self.with_one_only;
        first.min(second) as isize - self.with_both as isize
    }
}

pub fn is_on(chain: &[usize], at: usize) -> bool {
    chain.binary_search(&at).is_ok()
}
