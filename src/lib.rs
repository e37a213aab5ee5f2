//! Exact solvers of two contest games, [`words`] and [`stones`], with no I/O.
//!
//! Start with [`who`] and [`stones::score`]. For many words there is [`words::Solver::solve`], and
//! for the reasons [`words::Solver::verdict`].
//!
//! ```
//! assert_eq!(whowins::who("bad"), Ok(true));
//! assert_eq!(whowins::who("aaa"), Ok(false));
//! ```

#[clippy::msrv = "1.63"]
mod buffer;
// The `whowins` command, which is no part of the library's interface.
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
