//! Reads files of words. Each line holds one word of the letters a-z, in either letter case.
//!
//! A file may open with a *count*, which is the number of its words. It cannot open with a title,
//! because any line of letters is a word.

use super::count::{Count, Miscount};
use crate::buffer::reserve;
use crate::cli::input::{Format, NotAWord, Row, Taken};
use crate::cli::output::{Done, Output};
use crate::cli::write::words::WordWriter;
use crate::words::Word;

pub struct WordsFormat {
    writer: Box<dyn WordWriter>,
    count: Count,
    /// The buffer for a word that is too long for a `Word`.
    long: Vec<u32>,
}

impl WordsFormat {
    pub fn new(writer: Box<dyn WordWriter>) -> Self {
        Self { writer, count: Count::default(), long: Vec::new() }
    }

    fn take_long(&mut self, line: u64, letters: &[u8], out: &mut Output) -> Done {
        self.long.clear();
        reserve(&mut self.long, letters.len()).map_err(|no| out.line_fault(line, no))?;
        self.long.extend(letters.iter().map(|letter| u32::from(letter % 32)));
        self.writer.long_word(line, &self.long, out)
    }
}

impl Format for WordsFormat {
    fn take_row(&mut self, row: Row, out: &mut Output) -> Done {
        if let Some(cell) = row.cell_to_last_letter() {
            if let Some(word) = &Word::from_letters(cell) {
                self.count.cases += 1;
                return self.writer.word(row.line, word, out);
            }
            if cell.iter().all(u8::is_ascii_alphabetic) {
                self.count.cases += 1;
                return self.take_long(row.line, cell, out);
            }
        }
        if self.count.may_come()
            && let Some(count) = row.lone_number()
        {
            report(self.count.announce(count), out);
            return Ok(());
        }
        self.count.cases += 1;
        out.complain(row.line, NotAWord(row));
        self.writer.refusal(row.line, out)
    }

    fn take_plain(&mut self, line: u64, text: &[u8], _: &mut Output) -> Done<Taken> {
        let taken = self.writer.plain_words(line, text);
        self.count.cases += taken.lines as u64;
        Ok(taken)
    }

    fn end_file(&mut self, out: &mut Output) -> Done {
        report(self.count.close(), out);
        Ok(())
    }

    fn catch_up(&mut self, out: &mut Output) -> Done {
        self.writer.catch_up(out)
    }
}

fn report(miscount: Option<Miscount>, out: &mut Output) {
    if let Some(miscount) = miscount {
        out.complain(miscount.line, miscount);
    }
}
