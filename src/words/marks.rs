//! The part that each letter plays in a verdict.

use super::chains::Chains;
use super::route::Kernels;
use super::single::{Ground, Single, table};
use super::{Error, Verdict, Word};
use crate::buffer::reuse;

/// What [`Solver::mark`](super::Solver::mark) finds about one letter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Marks {
    /// It is on one longest rise: the one that the winner uses, where that matters.
    pub on_rise: bool,
    /// The same for a longest fall.
    pub on_fall: bool,
    /// It is on every longest rise and fall, and that decides the word.
    pub is_pivot: bool,
    /// Does the first player win by deleting it? Always known up to [`Word::MAX_LEN`] letters.
    pub deletion_wins: Option<bool>,
}

impl Marks {
    const NONE: Self =
        Self { on_rise: false, on_fall: false, is_pivot: false, deletion_wins: Some(false) };
}

/// The buffers for the marks of one word.
#[derive(Default)]
pub struct Marker {
    marks: Vec<Marks>,
    /// The word after a deletion.
    rest: Vec<u32>,
}

impl Marker {
    pub fn mark(
        &mut self,
        ranks: &[u32],
        kernels: &mut Kernels,
    ) -> Result<(Verdict, &[Marks]), Error> {
        let verdict = Verdict::find(ranks, kernels)?;
        let marks = reuse(&mut self.marks, ranks.len(), &Marks::NONE)?;
        marks.fill(Marks::NONE);
        if verdict.ground == Ground::TableWon {
            read_deletions(&kernels.single, marks);
        } else if verdict.first_wins() {
            let rest = reuse(&mut self.rest, ranks.len() - 1, &0)?;
            judge_deletions(ranks, rest, kernels, marks)?;
        }

        let chains = Chains::find(ranks, verdict, &mut kernels.single)?;
        for &at in chains.rise {
            marks[at].on_rise = true;
        }
        for &at in chains.fall {
            marks[at].on_fall = true;
        }
        if verdict.ground == Ground::Pivot
            && let Some(at) = chains.extremes.pivot()
        {
            marks[at].is_pivot = true;
        }
        Ok((verdict, marks))
    }
}

/// By the rule, or all by one table if the rule leaves any open and the table can hold the word.
fn judge_deletions(
    ranks: &[u32],
    rest: &mut [u32],
    kernels: &mut Kernels,
    marks: &mut [Marks],
) -> Result<(), Error> {
    for (at, marks) in marks.iter_mut().enumerate() {
        rest[..at].copy_from_slice(&ranks[..at]);
        rest[at..].copy_from_slice(&ranks[at + 1..]);
        let (_, ground) = kernels.single.by_rule(rest)?;
        marks.deletion_wins = ground.map(|ground| !ground.first_wins(rest.len()));
    }
    if ranks.len() <= Word::MAX_LEN && marks.iter().any(|marks| marks.deletion_wins.is_none()) {
        kernels.by_table(ranks)?;
        read_deletions(&kernels.single, marks);
    }
    Ok(())
}

/// The children of the whole word are all still in the ring that it has just filled.
fn read_deletions(single: &Single, marks: &mut [Marks]) {
    let ring = &single.table[..table::ring(marks.len())];
    let whole = u32::MAX >> (32 - marks.len());
    for (at, marks) in marks.iter_mut().enumerate() {
        marks.deletion_wins = Some(table::is_lost(ring, whole ^ (1 << at)));
    }
}
