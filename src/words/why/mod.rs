//! The details behind a verdict, which only `--why` and the library's explanations need.
//!
//! `marks.rs` finds the role of each letter, and `advice.rs` finds how the winner plays. Both take
//! their longest rise and longest fall from `chains.rs`, so that the picture and the advice agree.

mod advice;
mod chains;
mod marks;

pub use advice::{Advice, Tactic};
pub use marks::{Marker, Marks};
