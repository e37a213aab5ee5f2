//! The cases of the word game, however spelled, counted on their way to the writer.

use std::fmt::Display;

use super::count::Count;
use crate::cli::input::Taken;
use crate::cli::output::{Done, Output};
use crate::cli::write::words::WordWriter;
use crate::words::Word;

pub struct Tally {
    writer: Box<dyn WordWriter>,
    pub count: Count,
}

impl Tally {
    pub fn new(writer: Box<dyn WordWriter>) -> Self {
        Self { writer, count: Count::default() }
    }

    pub fn plain_words(&mut self, line: u64, text: &[u8]) -> Taken {
        let taken = self.writer.plain_words(line, text);
        self.count.cases += taken.lines as u64;
        taken
    }

    #[inline]
    pub fn word(&mut self, line: u64, word: &Word, out: &mut Output) -> Done {
        self.count.cases += 1;
        self.writer.word(line, word, out)
    }

    pub fn long_word(&mut self, line: u64, numbers: &[u32], out: &mut Output) -> Done {
        self.count.cases += 1;
        self.writer.long_word(line, numbers, out)
    }

    pub fn refuse(&mut self, line: u64, cause: impl Display, out: &mut Output) -> Done {
        self.count.cases += 1;
        out.complain(line, cause);
        self.writer.refusal(line, out)
    }

    pub fn catch_up(&mut self, out: &mut Output) -> Done {
        self.writer.catch_up(out)
    }
}
