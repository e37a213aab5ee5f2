//! Half of the table usually tells the answer.
//!
//! Set one letter aside and solve the rest of the word, whose table is the half without that
//! letter. If the rest has three letters or more, either of two findings settles the whole word:
//!
//! - The rest is lost, and not increasing. The first player deletes the letter and wins.
//! - The rest is won, by every move. The first player loses: deleting the letter hands over the
//!   rest, and any other move is answered by deleting the letter. (That other move cannot end the
//!   game. If it did, any two children of the rest would include one that is lost and has a lost
//!   child, so all would be increasing, and with them the rest itself.)
//!
//! Otherwise the whole table is filled after all. Any letter gives an exact result, but the one
//! that is most out of order settles about three random words in four.

/// Shorter words cost too little for the shortcut to pay.
pub const SHORTCUT_FROM: usize = 14;

/// The top of a filled table: the whole word and its children.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Top {
    /// The player to move loses the word.
    pub lost: bool,
    /// The player to move loses every child of the word.
    pub children_lost: bool,
}

impl Top {
    /// Given the top for the rest of a word, does the first player win the whole word?
    #[inline]
    pub fn verdict(self) -> Option<bool> {
        // Both hold just when the rest is increasing.
        (self.lost != self.children_lost).then_some(self.lost)
    }
}

/// The position of the letter to set aside: the first that clashes with the most others. Two
/// letters clash if the left one is not the lesser.
pub fn misfit(ranks: &[u8]) -> usize {
    let clashes = |at: &usize| {
        let before = ranks[..*at].iter().filter(|&&rank| rank >= ranks[*at]);
        let after = ranks[at + 1..].iter().filter(|&&rank| rank <= ranks[*at]);
        before.count() + after.count()
    };
    (0..ranks.len()).rev().max_by_key(clashes).unwrap_or(0)
}
