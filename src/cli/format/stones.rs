//! One game of stones a line. There is no count line, but a line that could be one gets a note.

use std::fmt::{self, Display, Formatter};

use super::count_lookout::CountLookout;
use crate::cli::input::{Format, LoneNumber, NumberReader, Numbers, Refusal, Row, Taken};
use crate::cli::output::{Done, Output};
use crate::cli::write::stones::StonesWriter;
use crate::stones::{MAX_PILES, MAX_STONES, Simd};

pub struct StonesFormat {
    reader: NumberReader,
    games: Games,
}

impl StonesFormat {
    pub fn new(simd: Simd, writer: Box<dyn StonesWriter>) -> Self {
        let games = Games { writer, lookout: CountLookout::default() };
        Self { reader: NumberReader::new(simd), games }
    }
}

impl Format for StonesFormat {
    fn take_row(&mut self, row: Row, out: &mut Output) -> Done {
        let numbers = self.reader.read(row).map_err(|no| out.line_fault(row.line, no))?;
        let Some(piles) = numbers.filter(|numbers| are_piles(numbers, row)) else {
            return self.games.refuse(row.line, NotPiles(row), out);
        };
        // Nothing checks a pile as a permutation checks its numbers, so a row is refused wherever
        // it gives away a thousands separator.
        match piles.grouped_digits() {
            Some(refusal) => self.games.refuse(row.line, refusal, out),
            None => self.games.add(row.line, piles.values, piles.is_lone, out),
        }
    }

    fn take_plain(&mut self, line: u64, text: &[u8], out: &mut Output) -> Done<Taken> {
        self.reader.read_plain(line, text, |line, piles| {
            if piles.len() > MAX_PILES {
                return Ok(false);
            }
            self.games.add(line, piles, piles.len() == 1, out)?;
            Ok(true)
        })
    }

    fn end_file(&mut self, out: &mut Output) -> Done {
        self.games.lookout.close(out);
        Ok(())
    }

    fn catch_up(&mut self, out: &mut Output) -> Done {
        self.games.writer.catch_up(out)
    }
}

/// The games of a file, watched on their way to the writer.
struct Games {
    writer: Box<dyn StonesWriter>,
    lookout: CountLookout,
}

impl Games {
    fn add(&mut self, line: u64, piles: &[u64], is_lone: bool, out: &mut Output) -> Done {
        let lone = is_lone.then(|| LoneNumber { line, value: piles[0] });
        self.lookout.add_game(Some(piles.len() as u64), lone, out);
        self.writer.piles(line, piles, out)
    }

    fn refuse(&mut self, line: u64, cause: impl Display, out: &mut Output) -> Done {
        self.writer.catch_up(out)?;
        self.lookout.add_game(None, None, out);
        out.complain(line, cause);
        self.writer.refusal(out)
    }
}

fn are_piles(numbers: &Numbers, row: Row) -> bool {
    let piles = numbers.values;
    !numbers.has_leading_zero
        && piles.len() <= MAX_PILES
        && piles.iter().all(|&stones| stones <= MAX_STONES)
        && (!piles.is_empty() || row.text.contains(&b'['))
}

/// Says why a row is not a game.
struct NotPiles<'a>(Row<'a>);

impl<'a> NotPiles<'a> {
    fn first_fault(&self) -> Refusal<'a> {
        for (index, number) in self.0.examine_numbers().enumerate() {
            let (cell, stones) = match number {
                Ok(number) => number,
                Err(refusal) => return refusal,
            };
            let cause = match cell {
                [b'0', b'0'..=b'9', ..] => "a leading zero (write 10000, not 10,000)",
                _ if stones > MAX_STONES => "a pile of over 10^12 stones",
                _ if index == MAX_PILES => "over 10000 piles",
                _ => continue,
            };
            return Refusal(cause, cell);
        }
        Refusal("no piles", self.0.text)
    }
}

impl Display for NotPiles<'_> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        self.first_fault().fmt(f)
    }
}
