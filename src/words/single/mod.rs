//! One word at a time: first the rule (`margin`, then `plan`), then the `table`. This folder is
//! also the contest submission, so it uses only std, and only what rustc 1.63 has.
//!
//! Two letters *clash* if the left one is not the lesser. A *rise* is a subsequence with no clash,
//! and a *fall* is one in which every pair clashes, so the two share at most one letter. *Odd* is
//! the player who moves when the length is odd, and *Even* is the other.
//!
//! In the proofs, of two equal letters the later counts as the lesser. That changes no clash, and
//! makes every word a permutation.

pub mod margin;
pub mod plan;
pub mod table;

use self::margin::{Patience, Shape};
use self::plan::Extremes;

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

/// Why a word has no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unsolved {
    /// The rule leaves it open, and it is too long for the table.
    TooLong,
    /// The system refused this many bytes.
    OutOfMemory(usize),
}

/// Buffers that are kept from word to word.
#[derive(Default)]
pub struct Single {
    pub patience: Patience,
    pub extremes: Extremes,
    pub table: Vec<table::Block>,
}

impl Single {
    /// Solves a word of one rank or more.
    #[inline(always)]
    pub fn solve(&mut self, ranks: &[u32]) -> Result<(Shape, Ground), Unsolved> {
        match self.by_rule(ranks)? {
            (shape, Some(ground)) => Ok((shape, ground)),
            (shape, None) => Ok((shape, self.by_table(ranks)?)),
        }
    }

    /// O(n log n). There is no ground if the word is left *open*.
    pub fn by_rule(&mut self, ranks: &[u32]) -> Result<(Shape, Option<Ground>), Unsolved> {
        let shape = self.patience.shape(ranks)?;
        if let Some(ground) = shape.ground() {
            return Ok((shape, Some(ground)));
        }
        self.extremes.find(ranks, shape, &mut self.patience)?;
        Ok((shape, self.extremes.ground(ranks, shape)))
    }

    /// O(n 2^n).
    #[inline(always)]
    pub fn by_table(&mut self, ranks: &[u32]) -> Result<Ground, Unsolved> {
        if ranks.len() > table::MOST_LETTERS {
            return Err(Unsolved::TooLong);
        }
        let ring = table::ring(ranks.len());
        if self.table.len() < ring {
            empty(&mut self.table, ring)?;
            self.table.resize(ring, [0; 8]);
        }
        let lost = table::fill(ranks, &mut self.table[..ring]);
        Ok(if lost { Ground::TableLost } else { Ground::TableWon })
    }
}

/// Empties a buffer, and makes room in it for `len` items.
fn empty<T>(buffer: &mut Vec<T>, len: usize) -> Result<(), Unsolved> {
    buffer.clear();
    let bytes = len * std::mem::size_of::<T>();
    buffer.try_reserve_exact(len).map_err(|_| Unsolved::OutOfMemory(bytes))
}
