//! Checks that rows of numbers are permutations of 1..n, and passes them to a writer.

use std::fmt::Display;

use super::layout::NumberGame;
use super::numbers::CaseSink;
use crate::buffer::reuse;
use crate::cli::output::{Done, Output};
use crate::cli::write::words::WordWriter;
use crate::words::Word;

pub struct Permutations {
    writer: Box<dyn WordWriter>,
    /// A permutation that is too long for a `Word`.
    long: Vec<u32>,
    /// Whether each of the numbers from 1 to n is in the row.
    present: Vec<bool>,
}

impl Permutations {
    pub fn new(writer: Box<dyn WordWriter>) -> Self {
        Self { writer, long: Vec::new(), present: Vec::new() }
    }

    /// Takes a row that cannot be a `Word`, because it is too long or is not a permutation.
    fn take_other(&mut self, line: u64, numbers: &[u64], out: &mut Output) -> Done {
        let n = numbers.len();
        if n == 0 {
            return self.refuse(line, &"the row is empty", out);
        }
        let present = reuse(&mut self.present, n, &false).map_err(|no| out.line_fault(line, no))?;
        present.fill(false);
        for &number in numbers {
            if (1..=n as u64).contains(&number) {
                present[number as usize - 1] = true;
            }
        }
        if let Some(index) = present.iter().position(|&is_present| !is_present) {
            let missing = index + 1;
            let cause =
                format_args!("the row is not a permutation of 1..{n}: {missing} is missing");
            return self.refuse(line, &cause, out);
        }
        let long = reuse(&mut self.long, n, &0).map_err(|no| out.line_fault(line, no))?;
        for (slot, &number) in long.iter_mut().zip(numbers) {
            *slot = number as u32;
        }
        self.writer.long_word(line, long, out)
    }
}

impl CaseSink for Permutations {
    const GAME: NumberGame = NumberGame::Permutation;

    #[inline(always)]
    fn take(&mut self, line: u64, numbers: &[u64], out: &mut Output) -> Done {
        match &Word::from_permutation(numbers) {
            Some(word) => self.writer.word(line, word, out),
            None => self.take_other(line, numbers, out),
        }
    }

    #[cold]
    fn refuse(&mut self, line: u64, cause: &dyn Display, out: &mut Output) -> Done {
        out.complain(line, cause);
        self.writer.refusal(line, out)
    }

    fn catch_up(&mut self, out: &mut Output) -> Done {
        self.writer.catch_up(out)
    }
}
