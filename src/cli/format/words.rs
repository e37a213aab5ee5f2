//! One word a line, perhaps after a count.

use std::fmt::{self, Display, Formatter};

use whowins::words::{Error, Word};

use super::{queue::Queue, spelling::Spelling};
use crate::cli::input::{Format, Row, cells};
use crate::cli::output::{Done, Excerpt, Output};
use crate::{buffer::reserve, cli::args::Args};

pub struct WordsFormat<'a> {
    queue: Queue<'a>,
    /// A word that is too long for a `Word`.
    long: Vec<u32>,
}

impl<'a> WordsFormat<'a> {
    pub fn new(args: &'a Args) -> Self {
        Self { queue: Queue::new(args, Spelling::Letters), long: Vec::new() }
    }
}

impl Format for WordsFormat<'_> {
    fn take_row(&mut self, row: Row, out: &mut Output) -> Done {
        if self.queue.count.may_come()
            && let Some(count) = row.lone_number()
        {
            self.queue.count.announce(count, out);
            return Ok(());
        }
        let letters = row.only_cell().unwrap_or("");
        match Word::new(letters) {
            Ok(word) => self.queue.push(row.line, word, out),
            Err(Error::TooLong) => {
                self.long.clear();
                reserve(&mut self.long, letters.len()).map_err(|e| out.line_fault(row.line, e))?;
                self.long.extend(letters.bytes().map(|letter| u32::from(letter % 32)));
                self.queue.push_long(row.line, &self.long, out)
            }
            Err(_) => self.queue.refuse(row.line, NotAWord(row), out),
        }
    }

    fn take_plain(&mut self, line: u64, text: &[u8], _: &mut Output) -> Done<(usize, usize)> {
        Ok(self.queue.push_lines(line, text))
    }

    fn end_file(&mut self, out: &mut Output) -> Done {
        self.queue.count.close(out);
        Ok(())
    }

    fn catch_up(&mut self, out: &mut Output) -> Done {
        self.queue.catch_up(out)
    }
}

/// Says why a row is not a word.
struct NotAWord<'a>(Row<'a>);

impl Display for NotAWord<'_> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let (row, shown) = (self.0, Excerpt(self.0.text));
        match cells(row.text).flatten().flat_map(str::chars).find(|c| !c.is_ascii_alphabetic()) {
            Some(char::REPLACEMENT_CHARACTER) => write!(f, "cannot read {shown}"),
            Some(stray) => {
                let code = u32::from(stray);
                write!(f, "\"{stray}\" (U+{code:04X}) is not a letter a-z, in {shown}")?;
                if row.numbers().all(|number| number.is_ok()) {
                    f.write_str("; for numbers, use --game stones or --game permutation")?;
                }
                Ok(())
            }
            None => match cells(row.text).find_map(Result::err) {
                Some(refusal) => refusal.fmt(f),
                None if row.text.is_empty() => f.write_str("the word is empty"),
                None => write!(f, "several words on one line: {shown}"),
            },
        }
    }
}
