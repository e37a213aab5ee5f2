//! The longest rise and the longest fall decide most words. For n letters, a longest rise of R
//! and a longest fall of F, the first row that fits tells the winner:
//!
//! ```text
//! margin = 2F + R - (n rounded up to even) - 2
//!
//! R = n            the player to move has lost
//! R = n - 1        the player to move wins
//! margin <= 0      Odd wins (below)
//! margin >= 3      Even wins (see `plan`)
//! margin 1 or 2    the word is close, and goes on to `close`
//! ```
//!
//! # The earliest and the latest longest chain
//!
//! A *chain* is a rise or a fall. Take two longest rises. Their i-th letters are the same letter or
//! they clash, or a longer rise would go through both. So the earlier of the two is also the
//! greater, and the earlier letter at each i makes a rise again, as does the later:
//!
//! ```text
//! word        b a d c
//! one rise    b     c
//! another       a d
//! earliest    b   d
//! latest        a   c
//! ```
//!
//! Falls are alike. So among the longest chains of either kind there is an *earliest* and a
//! *latest*, and each of the others lies between them, letter by letter. A letter is the i-th of
//! every longest chain that it is on, for one i. Hence **either those two chains are disjoint, or a
//! letter that they share is on every longest chain**, and its deletion shortens them all.
//!
//! # Theorem 1: at a margin of 0 or less, Odd wins a word that is not increasing
//!
//! He keeps the margin there, and Even never finishes.
//!
//! *Even to move:* 2F + R <= n + 2. There is a clash, so F >= 2 and R <= n - 2, and no one deletion
//! ends the game. Her move lengthens neither F nor R, and n rounds up to what it was.
//!
//! *Odd to move:* 2F + R <= n + 3, and he must bring it to n + 1. By the above, he can shorten
//! F unless two longest falls are disjoint, and R unless two longest rises are.
//!
//! - At n + 1 or less, any move will do.
//! - At n + 3, two disjoint longest falls and a longest rise would take 2F + R - 2 = n + 1 letters.
//!   So some deletion shortens F.
//! - At n + 2, two disjoint longest falls and two disjoint longest rises would take 2F + 2R - 4 =
//!   n + R - 2 letters, so R <= 2. But R is odd here, and R = 1 gives F = n = 1, an increasing
//!   word. So some deletion shortens F or R.

use super::DecidedBy;
use crate::buffer::{OutOfMemory, reserve};

/// The lengths of a word, of its longest rise and of its longest fall.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape {
    pub len: usize,
    pub rise: usize,
    pub fall: usize,
}

impl Shape {
    pub fn margin(self) -> isize {
        (2 * self.fall + self.rise) as isize - (self.len + self.len % 2) as isize - 2
    }

    /// The row that fits, unless the word is close.
    pub fn decided_by(self) -> Option<DecidedBy> {
        match (self.len - self.rise, self.margin()) {
            (0, _) => Some(DecidedBy::Increasing),
            (1, _) => Some(DecidedBy::OneMove),
            (_, ..=0) => Some(DecidedBy::LowMargin),
            (_, 3..) => Some(DecidedBy::HighMargin),
            _ => None,
        }
    }
}

/// Patience sorting, for any word. `short` has a quicker kind for most.
#[derive(Default)]
pub struct Patience {
    /// For each length, the last letter of the chain that is easiest to extend.
    tails: Vec<u32>,
    /// For each letter, how many come before it in the longest chain that it ends.
    levels: Vec<usize>,
}

impl Patience {
    pub fn shape(&mut self, ranks: &[u32]) -> Result<Shape, OutOfMemory> {
        reserve(&mut self.tails, ranks.len())?;
        reserve(&mut self.levels, ranks.len())?;
        let rise = self.longest(ranks.iter(), |left, right| left < right);
        let fall = self.longest(ranks.iter(), |left, right| left >= right);
        Ok(Shape { len: ranks.len(), rise, fall })
    }

    /// The length of the longest chain in which each letter is `linked` to the next.
    pub fn longest<'a>(
        &mut self,
        letters: impl Iterator<Item = &'a u32>,
        linked: impl Fn(u32, u32) -> bool,
    ) -> usize {
        self.tails.clear();
        self.levels.clear();
        for &letter in letters {
            let level = self.tails.partition_point(|&tail| linked(tail, letter));
            match self.tails.get_mut(level) {
                Some(tail) => *tail = letter,
                None => self.tails.push(letter),
            }
            self.levels.push(level);
        }
        self.tails.len()
    }

    /// After `longest`: the indices, last first, of the longest chain whose every letter comes as
    /// late as it can. A letter's latest predecessor of the level below was the tail it extended.
    pub fn latest_chain(&self) -> impl Iterator<Item = usize> + '_ {
        let mut earlier = self.levels.iter();
        (0..self.tails.len()).rev().filter_map(move |level| earlier.rposition(|&l| l == level))
    }
}
