//! One word a line, perhaps after a count.

use super::tally::Tally;
use crate::buffer::reserve;
use crate::cli::input::{Format, NotAWord, Row, Taken};
use crate::cli::output::{Done, Output};
use crate::cli::write::words::WordWriter;
use crate::words::Word;

pub struct WordsFormat {
    cases: Tally,
    /// A word that is too long for a `Word`.
    long: Vec<u32>,
}

impl WordsFormat {
    pub fn new(writer: Box<dyn WordWriter>) -> Self {
        Self { cases: Tally::new(writer), long: Vec::new() }
    }

    fn take_long(&mut self, line: u64, letters: &[u8], out: &mut Output) -> Done {
        self.long.clear();
        reserve(&mut self.long, letters.len()).map_err(|no| out.line_fault(line, no))?;
        self.long.extend(letters.iter().map(|letter| u32::from(letter % 32)));
        self.cases.long_word(line, &self.long, out)
    }
}

impl Format for WordsFormat {
    fn take_row(&mut self, row: Row, out: &mut Output) -> Done {
        if let Some(cell) = row.cell_to_last_letter() {
            if let Some(word) = &Word::from_letters(cell) {
                return self.cases.word(row.line, word, out);
            }
            if cell.iter().all(u8::is_ascii_alphabetic) {
                return self.take_long(row.line, cell, out);
            }
        }
        if self.cases.count.may_come()
            && let Some(count) = row.lone_number()
        {
            self.cases.count.announce(count, out);
            return Ok(());
        }
        self.cases.refuse(row.line, NotAWord(row), out)
    }

    fn take_plain(&mut self, line: u64, text: &[u8], _: &mut Output) -> Done<Taken> {
        Ok(self.cases.plain_words(line, text))
    }

    fn end_file(&mut self, out: &mut Output) -> Done {
        self.cases.count.close(out);
        Ok(())
    }

    fn catch_up(&mut self, out: &mut Output) -> Done {
        self.cases.catch_up(out)
    }
}
