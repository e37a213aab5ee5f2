//! What each letter of a plan's fall clashes with in its rise, to be checked by eye:
//!
//! ```text
//!     the rise  a c e i k
//!     the h     a c e . .
//!     the d     . . e i k
//! ```

use super::digits;
use super::name::Name;
use crate::cli::output::{Done, Output};
use crate::cli::spelling::{Spelling, letter};
use crate::words::{Advice, clash};

const HEADING: &str = "the rise";

/// The `shared` letter is left out of both.
pub fn write(
    numbers: &[u32],
    spelling: Spelling,
    advice: &Advice,
    shared: usize,
    out: &mut Output,
) -> Done {
    let name = |at: usize| Name { numbers, spelling, at }.to_string();
    let fall = advice.fall.iter().copied().filter(|&at| at != shared);
    let width = fall.clone().map(|at| name(at).len()).fold(HEADING.len(), usize::max);
    let mut write_row = |label: &str, is_marked: &dyn Fn(usize) -> bool| {
        write!(out, "    {label:width$} ")?;
        for &at in advice.rise.iter().filter(|&&at| at != shared) {
            let number = numbers[at];
            match (spelling, is_marked(at)) {
                (Spelling::Letters, true) => write!(out, " {}", char::from(letter(number)))?,
                (Spelling::Letters, false) => write!(out, " .")?,
                (Spelling::Numbers, true) => write!(out, " {number}")?,
                (Spelling::Numbers, false) => write!(out, " {:>1$}", '.', digits(number.into()))?,
            }
        }
        writeln!(out)
    };
    write_row(HEADING, &|_| true)?;
    for of_fall in fall {
        write_row(&name(of_fall), &|at| clash(numbers, of_fall, at))?;
    }
    Ok(())
}
