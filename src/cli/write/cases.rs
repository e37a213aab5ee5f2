//! `--cases`: each case as it was read, with nothing solved.

use super::Writer;
use crate::cli::output::{Done, Output};
use crate::cli::spelling::Spelling;
use crate::words::Word;

pub struct Cases(pub Spelling);

impl Writer for Cases {
    fn word(&mut self, _: u64, word: &Word, out: &mut Output) -> Done {
        self.0.write_word(word, out)?;
        out.write(b"\n")
    }

    fn long_word(&mut self, _: u64, numbers: &[u32], out: &mut Output) -> Done {
        self.0.write_long_word(numbers, out)?;
        out.write(b"\n")
    }

    fn piles(&mut self, _: u64, piles: &[u64], out: &mut Output) -> Done {
        out.write_numbers(piles)?;
        out.write(b"\n")
    }
}
