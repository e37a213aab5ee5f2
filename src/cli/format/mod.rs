//! A file for each game: how rows become cases, and answers become lines.

mod count;
mod doubt;
pub mod permutation;
mod queue;
pub mod stones;
mod tally;
pub mod words;

/// The answer to a refused case.
const REFUSED: &str = "?";
