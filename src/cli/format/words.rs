//! One word a line, perhaps after a count.

use std::fmt::{self, Display, Formatter};

use whowins::words::Word;

use super::count::Count;
use super::queue::{Queue, Spelling};
use super::{Format, piles};
use crate::cli::args::Args;
use crate::cli::output::{Output, Stop};
use crate::cli::text::{self, Excerpt};

pub struct Words {
    queue: Queue<Self>,
    count: Count,
}

impl Words {
    pub fn new(args: &Args) -> Result<Self, Stop> {
        Ok(Self { queue: Queue::new(args)?, count: Count::default() })
    }
}

impl Format for Words {
    #[inline(never)]
    fn take_line(&mut self, line: u64, text: &[u8], out: &mut Output) -> Result<(), Stop> {
        if let Some(count) = text::number(text).filter(|_| self.count.may_come()) {
            self.count.announce(line, count, out);
            return Ok(());
        }
        self.count.add_case();
        match Word::new(text) {
            Ok(word) => self.queue.push(line, word, out),
            Err(_) => self.queue.refuse(line, NotAWord(text), out),
        }
    }

    #[inline(always)]
    fn take_plain_line(&mut self, line: u64, text: &[u8]) -> Option<usize> {
        let word = Word::leading(text)?;
        let len = word.ranks().len();
        let plain = matches!(text.get(len), Some(b'\n' | b'\r'));
        (plain && self.queue.push_if_it_can_wait(line, word)).then(|| {
            self.count.add_case();
            len
        })
    }

    fn end_file(&mut self, out: &mut Output) -> Result<(), Stop> {
        self.count.close(out);
        Ok(())
    }

    fn catch_up(&mut self, out: &mut Output) -> Result<(), Stop> {
        self.queue.catch_up(out)
    }
}

impl Spelling for Words {
    const ANSWERS: [&str; 2] = ["0", "1"];

    /// These lines have one length, so they can be spelled by the hundred.
    fn write_answers(answers: &[bool], out: &mut Output) -> Result<(), Stop> {
        answers.chunks(256).try_for_each(|answers| {
            let mut lines = [*b"0\n"; 256];
            for (line, &wins) in lines.iter_mut().zip(answers) {
                *line = [b'0' + u8::from(wins), b'\n'];
            }
            out.write(lines[..answers.len()].as_flattened())
        })
    }

    fn write_word(word: &Word, out: &mut Output) -> Result<(), Stop> {
        word.ranks().iter().try_for_each(|rank| out.write(&[b'a' + rank]))
    }
}

/// Says why a line is not a word.
struct NotAWord<'a>(&'a [u8]);

impl Display for NotAWord<'_> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let (line, shown) = (self.0, Excerpt(self.0));
        let stranger = text::fields(line)
            .flat_map(text::characters)
            .find(|character| !character.is_ok_and(|c| c.is_ascii_alphabetic()));
        match stranger {
            Some(Ok(character)) => {
                let (name, code) = (character.to_string(), u32::from(character));
                let name = Excerpt(name.as_bytes());
                write!(f, "{name} (U+{code:04X}) is not a letter a-z, in {shown}")?;
                if piles::parse(line, &mut Vec::new()).is_ok() {
                    f.write_str("; for numbers, use --game stones or --game permutation")?;
                }
                Ok(())
            }
            Some(Err(byte)) => write!(f, "the byte 0x{byte:02X} is not UTF-8, in {shown}"),
            None if line.is_empty() => f.write_str("the word is empty"),
            None if text::fields(line).count() > 1 => {
                write!(f, "several words on one line: {shown}")
            }
            None => {
                write!(f, "{} letters, over the limit of {}: {shown}", line.len(), Word::MAX_LEN)
            }
        }
    }
}
