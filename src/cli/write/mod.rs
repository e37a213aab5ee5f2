//! What is written for each case: its answer, the case itself, or a game of best play. Each game
//! has its own kind of writer.

pub mod stones;
pub mod words;
