//! One word a line, perhaps after a count.

use std::fmt::{self, Display, Formatter};

use super::tally::Tally;
use crate::buffer::reserve;
use crate::cli::input::{Format, Row, Taken};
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

/// Says why a row is not a word.
struct NotAWord<'a>(Row<'a>);

impl Display for NotAWord<'_> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let row = self.0;
        let shown = row.excerpt();
        let mut characters = row.examine_cells().flatten().flat_map(str::chars);
        match characters.find(|character| !character.is_ascii_alphabetic()) {
            Some(char::REPLACEMENT_CHARACTER) => write!(f, "cannot read {shown}"),
            Some(stray) => {
                let code = u32::from(stray);
                write!(f, "\"{stray}\" (U+{code:04X}) is not a letter a-z, in {shown}")?;
                if row.examine_numbers().all(|number| number.is_ok()) {
                    f.write_str("; for numbers, use --game stones or --game permutation")?;
                }
                Ok(())
            }
            None => match row.examine_cells().find_map(Result::err) {
                Some(refusal) => refusal.fmt(f),
                None if row.text.is_empty() => f.write_str("the word is empty"),
                None => write!(f, "several words on one line: {shown}"),
            },
        }
    }
}
