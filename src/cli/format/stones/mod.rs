//! One game of stones a line, or in a judge's layout, where each has its size on the line before.
//!
//! Only a file that opens with a bare number can be in that layout, and its opening tells:
//!
//! ```text
//! 5            2                    7
//! 2 7 9 4 4    5                    2 7 9 4 4
//! 3            2 7 9 4 4
//! 1 2 3        3                    no sizes: two games
//!              1 2 3
//! sizes        a count, and sizes
//! ```
//!
//! It takes a row of two piles or more to tell. `sized.rs` then reads the file. In any other, a
//! bare number is a game of one pile, and `doubt.rs` watches for signs that it was meant otherwise.

mod doubt;
mod line;
mod sized;

use doubt::Doubt;
use line::{Games, Line};
use sized::WithSizes;

use crate::cli::input::{Format, LoneNumber, NumberReader, Row, Taken};
use crate::cli::output::{Done, Output};
use crate::cli::write::stones::StonesWriter;
use crate::stones::{MAX_PILES, Simd};

pub struct StonesFormat {
    reader: NumberReader,
    file: File,
}

struct File {
    games: Games,
    layout: Layout,
}

enum Layout {
    Fresh,
    /// The one or two bare numbers so far.
    Opening(LoneNumber, Option<LoneNumber>),
    Plain,
    /// No sizes, although it opens with a bare number.
    Doubtful(Doubt),
    Sized(WithSizes),
}

impl StonesFormat {
    pub fn new(simd: Simd, writer: Box<dyn StonesWriter>) -> Self {
        let file = File { games: Games(writer), layout: Layout::Fresh };
        Self { reader: NumberReader::new(simd), file }
    }
}

impl Format for StonesFormat {
    fn take_row(&mut self, row: Row, out: &mut Output) -> Done {
        let found = self.reader.read(row).map_err(|no| out.line_fault(row.line, no))?;
        let numbers = match found {
            Ok(numbers) => numbers,
            Err(cause) => return self.file.take(Line::Refused(row.line, &cause), out),
        };
        if let Some(cause) = line::not_piles(&numbers, row) {
            return self.file.take(Line::Refused(row.line, &cause), out);
        }
        self.file.take(Line::new(row.line, numbers.values, numbers.is_lone), out)
    }

    fn take_plain(&mut self, line: u64, text: &[u8], out: &mut Output) -> Done<Taken> {
        self.reader.read_plain(
            line,
            text,
            #[inline(always)]
            |line, piles| {
                if piles.len() > MAX_PILES {
                    return Ok(false);
                }
                self.file.take(Line::new(line, piles, piles.len() == 1), out)?;
                Ok(true)
            },
        )
    }

    fn end_file(&mut self, out: &mut Output) -> Done {
        self.file.settle_opening(out)?;
        match std::mem::replace(&mut self.file.layout, Layout::Fresh) {
            Layout::Doubtful(doubt) => doubt.end_file(out),
            Layout::Sized(sized) => sized.end_file(&mut self.file.games, out)?,
            _ => {}
        }
        Ok(())
    }

    fn cut_short(&mut self, out: &mut Output) -> Done {
        self.file.settle_opening(out)
    }

    fn catch_up(&mut self, out: &mut Output) -> Done {
        self.file.games.0.catch_up(out)
    }
}

impl File {
    #[inline(always)]
    fn take(&mut self, line: Line, out: &mut Output) -> Done {
        match &mut self.layout {
            Layout::Plain => self.games.take(line, out),
            Layout::Sized(sized) => sized.take(line, &mut self.games, out),
            _ => self.take_with_care(line, out),
        }
    }

    fn take_with_care(&mut self, line: Line, out: &mut Output) -> Done {
        match (&mut self.layout, line) {
            (Layout::Doubtful(doubt), _) => {
                doubt.see(line, out);
                return self.games.take(line, out);
            }
            (Layout::Fresh, Line::Bare(first)) => {
                self.layout = Layout::Opening(first, None);
                return Ok(());
            }
            (Layout::Opening(_, second @ None), Line::Bare(number)) => {
                *second = Some(number);
                return Ok(());
            }
            (&mut Layout::Opening(size, None), _) if line.confirms(size) => {
                self.layout = Layout::Sized(WithSizes::new(None, size, out));
            }
            (&mut Layout::Opening(count, Some(size)), _) if line.confirms(size) => {
                self.layout = Layout::Sized(WithSizes::new(Some(count), size, out));
            }
            (Layout::Opening(..), _) => self.settle_opening(out)?,
            _ => self.layout = Layout::Plain,
        }
        self.take(line, out)
    }

    /// Answers the bare numbers that open a file as games, if they still wait.
    fn settle_opening(&mut self, out: &mut Output) -> Done {
        let Layout::Opening(first, second) = self.layout else { return Ok(()) };
        self.layout = Layout::Doubtful(Doubt::new(first));
        self.games.take(Line::Bare(first), out)?;
        match second {
            Some(second) => self.take(Line::Bare(second), out),
            None => Ok(()),
        }
    }
}
