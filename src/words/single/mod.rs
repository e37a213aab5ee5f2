//! Solves one word at a time. It first tries the *rule*, which is the theorems in `margin`, `close`
//! and `plan`. A word that the rule does not decide is *open*, and goes to the `table`.
//!
//! Two letters *clash* if the left one is not the lesser. A *rise* is a subsequence with no clash,
//! and a *fall* is one in which every pair clashes, so the two share at most one letter. *Odd* is
//! the player who moves when the length is odd, and *Even* is the other.
//!
//! In the proofs, of two equal letters the later counts as the lesser. That changes no clash, and
//! makes every word a permutation.

pub mod close;
pub mod margin;
mod plan;
mod short;
pub mod table;

use crate::buffer::{OutOfMemory, reuse};
use close::Extremes;
use margin::{Patience, Shape};
use short::BitPatience;

pub fn clash(ranks: &[u32], i: usize, j: usize) -> bool {
    ranks[i.min(j)] >= ranks[i.max(j)]
}

/// The fact about a word that decides who wins it. The solver checks the variants in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DecidedBy {
    Increasing,
    OneMove,
    LowMargin,
    HighMargin,
    Pivot,
    Plan,
    Race,
    TableWon,
    TableLost,
}

impl DecidedBy {
    /// Returns true if the player to move wins a word of `len` letters that this fact decides.
    pub fn first_wins(self, len: usize) -> bool {
        let odd_moves = len % 2 == 1;
        match self {
            DecidedBy::Increasing | DecidedBy::TableLost => false,
            DecidedBy::OneMove | DecidedBy::TableWon => true,
            DecidedBy::LowMargin | DecidedBy::Pivot | DecidedBy::Race => odd_moves,
            DecidedBy::HighMargin | DecidedBy::Plan => !odd_moves,
        }
    }
}

/// Buffers that are kept from word to word.
#[derive(Default)]
pub struct Single {
    patience: Patience,
    pub extremes: Extremes,
    pub table: Vec<table::Block>,
}

impl Single {
    /// Applies the rule to a word of one rank or more, in O(n log n) time. The [`DecidedBy`] is
    /// `None` if the word is open.
    pub fn by_rule(&mut self, ranks: &[u32]) -> Result<(Shape, Option<DecidedBy>), OutOfMemory> {
        let shape = match BitPatience::new(ranks) {
            Some(bits) => bits.shape(),
            None => self.patience.shape(ranks)?,
        };
        if let Some(decided_by) = shape.decided_by() {
            return Ok((shape, Some(decided_by)));
        }
        self.find_chains(ranks, shape)?;
        Ok((shape, self.extremes.decided_by(ranks, shape)))
    }

    pub fn find_chains(&mut self, ranks: &[u32], shape: Shape) -> Result<(), OutOfMemory> {
        self.extremes.find(ranks, shape, &mut self.patience)
    }

    /// Fills the table, in O(n 2^n) time. Returns `None` if the word is too long for the table.
    #[inline(always)]
    pub fn by_table(&mut self, ranks: &[u32]) -> Result<Option<DecidedBy>, OutOfMemory> {
        if ranks.len() > table::MOST_LETTERS {
            return Ok(None);
        }
        let ring = reuse(&mut self.table, table::ring(ranks.len()), &[0; 8])?;
        let is_lost = table::fill(ranks, ring);
        Ok(Some(if is_lost { DecidedBy::TableLost } else { DecidedBy::TableWon }))
    }
}
