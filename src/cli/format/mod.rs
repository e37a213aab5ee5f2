//! A module for each game: how rows become cases.

mod count;
mod permutation;
mod stones;
mod tally;
mod words;

pub use permutation::PermutationFormat;
pub use stones::StonesFormat;
pub use words::WordsFormat;
