//! How rows become cases. Each game has a file, and the two games of numbers share `numbers.rs`,
//! which asks `layout/` whether a line is a count, a size or a case.

mod count;
mod layout;
mod numbers;
mod permutation;
mod stones;
mod words;

pub use layout::Layout;
pub use numbers::NumbersFormat;
pub use permutation::Permutations;
pub use stones::Stones;
pub use words::WordsFormat;
