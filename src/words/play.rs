//! A game of best play.

use super::Word;
use super::single::table::{Block, is_lost};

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
        word = word.without(position)?;
        mask = child;
        Some(word)
    })
}
