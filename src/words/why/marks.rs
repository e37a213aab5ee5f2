//! Finds the role of each letter in a verdict.

use super::chains::Chains;
use crate::buffer::reuse;
use crate::words::route::Kernels;
use crate::words::single::{DecidedBy, Single, table};
use crate::words::{Error, Verdict, Word};

/// What [`Solver::mark`](crate::words::Solver::mark) finds about one letter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Marks {
    /// The letter is on the chosen longest rise. If the winner's strategy uses a particular rise,
    /// that rise is chosen.
    pub on_rise: bool,
    /// The letter is on the longest fall that is chosen in the same way.
    pub on_fall: bool,
    /// The letter is on every longest rise and fall, and this fact decides the word.
    pub is_pivot: bool,
    /// Whether the first player wins by deleting the letter. This is always known for words of up
    /// to [`Word::MAX_LEN`] letters.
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
        if verdict.decided_by == DecidedBy::TableWon {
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
        if verdict.decided_by == DecidedBy::Pivot
            && let Some(at) = chains.extremes.pivot()
        {
            marks[at].is_pivot = true;
        }
        Ok((verdict, marks))
    }
}

/// Finds which deletions win, by applying the rule to each. If the rule leaves any of them open and
/// the word is short enough for the table, one table decides them all.
fn judge_deletions(
    ranks: &[u32],
    rest: &mut [u32],
    kernels: &mut Kernels,
    marks: &mut [Marks],
) -> Result<(), Error> {
    for (at, marks) in marks.iter_mut().enumerate() {
        rest[..at].copy_from_slice(&ranks[..at]);
        rest[at..].copy_from_slice(&ranks[at + 1..]);
        let (_, decided_by) = kernels.single.by_rule(rest)?;
        marks.deletion_wins = decided_by.map(|decided_by| !decided_by.first_wins(rest.len()));
    }
    if ranks.len() <= Word::MAX_LEN && marks.iter().any(|marks| marks.deletion_wins.is_none()) {
        kernels.by_table(ranks)?;
        read_deletions(&kernels.single, marks);
    }
    Ok(())
}

/// Reads which deletions win from the table that `single` has just filled. The table is a ring
/// buffer, but it still holds every position that is one deletion from the whole word.
fn read_deletions(single: &Single, marks: &mut [Marks]) {
    let ring = &single.table[..table::ring(marks.len())];
    let whole = u32::MAX >> (32 - marks.len());
    for (at, marks) in marks.iter_mut().enumerate() {
        marks.deletion_wins = Some(table::is_lost(ring, whole ^ (1 << at)));
    }
}
