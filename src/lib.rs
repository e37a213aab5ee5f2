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

#[clippy::msrv = "1.63"]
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
