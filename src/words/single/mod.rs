//! One word at a time: first the rule (`margin`, then `close`, which looks for a `plan`), then the
//! `table`. This folder and `buffer.rs` are also the Rust submission, so they use only std, and
//! only what rustc 1.63 has.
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

use self::close::Extremes;
use self::margin::{Patience, Shape};
use self::short::Short;
use crate::buffer::{OutOfMemory, reuse};

pub fn clash(ranks: &[u32], i: usize, j: usize) -> bool {
    ranks[i.min(j)] >= ranks[i.max(j)]
}

/// The finding that tells the winner. They are looked for in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ground {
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

impl Ground {
    /// Does the player to move win a word of `len` letters?
    pub fn first_wins(self, len: usize) -> bool {
        let odd_moves = len % 2 == 1;
        match self {
            Ground::Increasing | Ground::TableLost => false,
            Ground::OneMove | Ground::TableWon => true,
            Ground::LowMargin | Ground::Pivot | Ground::Race => odd_moves,
            Ground::HighMargin | Ground::Plan => !odd_moves,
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
    /// O(n log n), for one rank or more. There is no ground if the word is left *open*.
    pub fn by_rule(&mut self, ranks: &[u32]) -> Result<(Shape, Option<Ground>), OutOfMemory> {
        let shape = match Short::new(ranks) {
            Some(short) => short.shape(),
            None => self.patience.shape(ranks)?,
        };
        if let Some(ground) = shape.ground() {
            return Ok((shape, Some(ground)));
        }
        self.find_chains(ranks, shape)?;
        Ok((shape, self.extremes.ground(ranks, shape)))
    }

    pub fn find_chains(&mut self, ranks: &[u32], shape: Shape) -> Result<(), OutOfMemory> {
        self.extremes.find(ranks, shape, &mut self.patience)
    }

    /// O(n 2^n). There is no ground if the word is too long.
    #[inline(always)]
    pub fn by_table(&mut self, ranks: &[u32]) -> Result<Option<Ground>, OutOfMemory> {
        if ranks.len() > table::MOST_LETTERS {
            return Ok(None);
        }
        let ring = reuse(&mut self.table, table::ring(ranks.len()), &[0; 8])?;
        let is_lost = table::fill(ranks, ring);
        Ok(Some(if is_lost { Ground::TableLost } else { Ground::TableWon }))
    }
}
