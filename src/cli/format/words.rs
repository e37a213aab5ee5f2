//! One word a line, perhaps after a count.

use std::fmt::{self, Display, Formatter};

use whowins::words::Word;

use super::count::Count;
use super::queue::{Queue, Spelling};
use crate::cli::args::Args;
use crate::cli::excerpt::{Excerpt, characters};
use crate::cli::input::{Format, Row};
use crate::cli::output::{Output, Stop};

const SPELLING: Spelling =
    Spelling { answers: ["0", "1"], write_word: |word, out| write!(out, "{word}") };

pub struct WordsFormat {
    queue: Queue,
    count: Count,
    ranks: Vec<u32>,
}

impl WordsFormat {
    pub fn new(args: &Args) -> Result<Self, Stop> {
        Ok(Self { queue: Queue::new(args, SPELLING)?, count: Count::default(), ranks: Vec::new() })
    }
}

impl Format for WordsFormat {
    #[inline(never)]
    fn take_row(&mut self, row: Row, out: &mut Output) -> Result<(), Stop> {
        if self.count.may_come()
            && let Some(count) = row.lone_number()
        {
            self.count.announce(row.line, count, out);
            return Ok(());
        }
        self.count.add_cases(1);
        let Some(word) = row.only_cell().filter(|cell| cell.iter().all(u8::is_ascii_alphabetic))
        else {
            return self.queue.refuse(row.line, NotAWord(row), out);
        };
        self.ranks.clear();
        self.ranks
            .try_reserve(word.len())
            .map_err(|_| out.line_fault(row.line, "out of memory"))?;
        self.ranks.extend(word.iter().map(|letter| u32::from(letter.to_ascii_lowercase() - b'a')));
        self.queue.push(row.line, &self.ranks, out)
    }

    #[inline(never)]
    fn take_plain_lines(&mut self, line: u64, text: &[u8]) -> (u64, usize) {
        let (mut lines, mut len) = (0, 0);
        while let Some((word, end)) = plain_line(text, len)
            && self.queue.push_if_it_can_wait(line, word)
        {
            (lines, len) = (lines + 1, end);
        }
        self.count.add_cases(lines);
        (lines, len)
    }

    fn end_file(&mut self, out: &mut Output) -> Result<(), Stop> {
        self.count.close(out);
        Ok(())
    }

    fn catch_up(&mut self, out: &mut Output) -> Result<(), Stop> {
        self.queue.catch_up(out)
    }
}

/// The word at `start` if it is all of its line, and where the next line starts.
#[inline(always)]
fn plain_line(text: &[u8], start: usize) -> Option<(Word, usize)> {
    let word = Word::leading(&text[start..])?;
    let end = start + word.ranks().len();
    match text[end..] {
        [b'\n', ..] => Some((word, end + 1)),
        [b'\r', b'\n', ..] => Some((word, end + 2)),
        [b'\r', ..] => Some((word, end + 1)),
        _ => None,
    }
}

/// Says why a row is not a word.
struct NotAWord<'a>(Row<'a>);

impl Display for NotAWord<'_> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let (row, shown) = (self.0, Excerpt(self.0.text));
        let mut all = row.cells().flatten().flat_map(characters);
        match all.find(|character| !character.is_ok_and(|c| c.is_ascii_alphabetic())) {
            Some(Ok(character)) => {
                let (name, code) = (character.to_string(), u32::from(character));
                let name = Excerpt(name.as_bytes());
                write!(f, "{name} (U+{code:04X}) is not a letter a-z, in {shown}")?;
                if row.numbers().all(|number| number.is_ok()) {
                    f.write_str("; for numbers, use --game stones or --game permutation")?;
                }
                Ok(())
            }
            Some(Err(byte)) => write!(f, "the byte 0x{byte:02X} is not UTF-8, in {shown}"),
            None => match row.cells().find_map(Result::err) {
                Some(refusal) => refusal.fmt(f),
                None if row.text.is_empty() => f.write_str("the word is empty"),
                None => write!(f, "several words on one line: {shown}"),
            },
        }
    }
}
