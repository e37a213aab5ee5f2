//! Why a word is won: a game of best play, or the reasons that the rule gives.

use std::fmt::{self, Display};

use super::Word;
use super::single::Ground;
use super::single::margin::Shape;
use super::single::table::{Block, is_lost};

/// Who wins a word. It displays as one line of reasons, whose wording is for people and may change.
#[derive(Clone, Copy, Debug)]
pub struct Verdict {
    pub(super) shape: Shape,
    pub(super) ground: Ground,
}

impl Verdict {
    /// Does the first player win with best play?
    pub fn first_wins(&self) -> bool {
        self.ground.first_wins(self.shape.len)
    }
}

impl Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (Shape { len, rise, fall }, margin) = (self.shape, self.shape.margin());
        write!(f, "length {len}, longest rise {rise}, longest fall {fall}: ")?;
        let (finding, parity) = match self.ground {
            Ground::Increasing => return f.write_str("already increasing"),
            Ground::OneMove => return f.write_str("one deletion from increasing"),
            Ground::TableWon | Ground::TableLost => return f.write_str("the table decides"),
            Ground::LowMargin => ("is 0 or less", "odd"),
            Ground::HighMargin => ("is 3 or more", "even"),
            Ground::Pivot => ("with a pivot", "odd"),
            Ground::Plan => ("with a plan", "even"),
        };
        write!(f, "margin {margin} {finding}, a win for whoever moves at {parity} lengths")
    }
}

/// The word after each move, read off a table that holds every mask. The winner deletes the
/// leftmost letter that keeps the win. The loser's moves are all alike: she deletes the first.
pub fn best_play(mut word: Word, table: &[Block]) -> impl Iterator<Item = Word> {
    let mut mask = u32::MAX >> (32 - word.len());
    std::iter::from_fn(move || {
        if word.ranks().is_sorted_by(|left, right| left < right) {
            return None;
        }
        let children = (0..32).map(|letter| mask & !(1 << letter));
        let (position, child) = children
            .filter(|&child| child != mask)
            .enumerate()
            .min_by_key(|&(_, child)| !is_lost(table, child))?;
        (word, mask) = (word.without(position), child);
        Some(word)
    })
}
