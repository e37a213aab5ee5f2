//! Exact solvers of two contest games, [`words`] and [`stones`], with no I/O.
//!
//! Start with [`who`] and [`stones::score`]. For many words there is [`words::Solver::solve`], and
//! for the reasons [`words::Solver::decide`].
//!
//! ```
//! assert_eq!(whowins::who("bad"), Ok(true));
//! assert_eq!(whowins::who("aaa"), Ok(false));
//! ```

#[clippy::msrv = "1.63"]
mod buffer;
mod plain;
mod simd;
pub mod stones;
pub mod words;

#[doc(hidden)]
pub use plain::number_rows;
pub use words::who;

#[cfg(test)]
#[path = "tests/reference.rs"]
mod reference;
#[cfg(test)]
#[path = "tests/seeded.rs"]
mod seeded;
