//! The picture of a game of stones: the first player's score after each of her first moves.
//!
//! ```text
//! 2 7 9 4 4  10 of 26
//! take 1     10, the best
//! take 2     9
//! ```

use super::digits;
use crate::cli::output::{Done, Output};

/// The most piles that are shown.
const MOST_PILES: usize = 12;

pub fn draw(piles: &[u64], mut first_moves: impl Iterator<Item = u64>, out: &mut Output) -> Done {
    let after_one = first_moves.next();
    let after_two = first_moves.next();
    let best = after_one.max(after_two).unwrap_or(0);
    let all: u64 = piles.iter().sum();

    let shown = &piles[..piles.len().min(MOST_PILES)];
    let rest = match piles.len() {
        0 => "[]",
        1..=MOST_PILES => "",
        _ => " ...",
    };
    let width = shown.iter().map(|&stones| digits(stones) + 1).sum::<usize>().saturating_sub(1);
    let column = (width + rest.len()).max("take 1".len());
    let padding = column - width;
    out.write_numbers(shown)?;
    writeln!(out, "{rest:padding$}  {best} of {all}")?;
    for (take, score) in [("take 1", after_one), ("take 2", after_two)] {
        let Some(score) = score else { break };
        let remark = if score == best { ", the best" } else { "" };
        writeln!(out, "{take:column$}  {score}{remark}")?;
    }
    Ok(())
}
