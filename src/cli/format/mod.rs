//! A file for each game: how rows become cases, and answers become lines.

mod checklist;
mod count;
mod count_lookout;
pub mod permutation;
mod queue;
pub mod spelling;
pub mod stones;
pub mod words;
