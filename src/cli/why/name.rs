//! How a sentence names one letter of a word.

use std::fmt::{self, Display, Formatter};

use crate::cli::spelling::{Spelling, letter};

/// `the w`, `the 7` or, where a letter comes several times, `the 2nd a`.
pub struct Name<'a> {
    /// From 1, which among letters is `a`.
    pub numbers: &'a [u32],
    pub spelling: Spelling,
    pub at: usize,
}

impl Display for Name<'_> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let numbers = self.numbers;
        let number = numbers[self.at];
        if self.spelling == Spelling::Numbers {
            return write!(f, "the {number}");
        }
        let copies = |among: &[u32]| among.iter().filter(|&&other| other == number).count();
        let letter = char::from(letter(number));
        if copies(numbers) == 1 {
            return write!(f, "the {letter}");
        }
        let nth = copies(&numbers[..=self.at]);
        let ending = match (nth % 100, nth % 10) {
            (11..=13, _) => "th",
            (_, 1) => "st",
            (_, 2) => "nd",
            (_, 3) => "rd",
            _ => "th",
        };
        write!(f, "the {nth}{ending} {letter}")
    }
}
