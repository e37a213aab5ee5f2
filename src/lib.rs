//! Exact solvers of two contest games, [`words`] and [`stones`], with no I/O.
//!
//! Start with [`who`] and [`stones::score`]. [`words::Solver::solve`] solves many words at once,
//! and [`words::Solver::verdict`] says why a word is won or lost.
//!
//! ```
//! assert_eq!(whowins::who("bad"), Ok(true));
//! assert_eq!(whowins::who("aaa"), Ok(false));
//! assert_eq!(whowins::stones::score(&[2, 7, 9, 4, 4]), Ok(10));
//! ```
//!
//! HackerRank's Permutation game is the word game on numbers, in which Alice moves first.
//! [`words::Solver::decide`] takes such a row. These are the two cases of HackerRank's sample:
//!
//! ```
//! let mut solver = whowins::words::Solver::new();
//! assert!(solver.decide(&[1, 3, 2])?.first_wins()); // Alice wins.
//! assert!(!solver.decide(&[5, 3, 2, 1, 4])?.first_wins()); // Bob wins.
//! # Ok::<(), whowins::words::Error>(())
//! ```

mod buffer;
// The `whowins` command, which is not part of the library's interface.
#[doc(hidden)]
pub mod cli;
mod simd;
pub mod stones;
pub mod words;

pub use words::who;

#[cfg(test)]
#[path = "tests/reference.rs"]
mod reference;
#[cfg(test)]
#[path = "tests/seeded.rs"]
mod seeded;
