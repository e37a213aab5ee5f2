//! Rows of numbers as games of stones.

use std::fmt::Display;

use super::layout::Game;
use super::numbers::Cases;
use crate::cli::input::{Numbers, Refusal, Row};
use crate::cli::output::{Done, Output};
use crate::cli::write::stones::StonesWriter;
use crate::stones::{MAX_PILES, MAX_STONES};

pub struct Stones(pub Box<dyn StonesWriter>);

impl Cases for Stones {
    const GAME: Game = Game::Stones;

    fn distrust<'a>(numbers: &Numbers<'a>, row: Row<'a>) -> Option<Refusal<'a>> {
        let piles = numbers.values;
        if let Some(cell) = numbers.leading_zero() {
            return Some(Refusal("a leading zero (write 10000, not 10,000)", cell));
        }
        if let Some(index) = piles.iter().position(|&stones| stones > MAX_STONES) {
            return Some(Refusal("a pile of over 10^12 stones", numbers.cell(index)));
        }
        if piles.is_empty() && !row.text.contains(&b'[') {
            return Some(Refusal("no piles", row.text));
        }
        // Nothing checks a pile as a permutation checks its numbers, so a row is refused wherever
        // it gives away a thousands separator.
        numbers.grouped_digits(row)
    }

    #[inline(always)]
    fn take(&mut self, line: u64, piles: &[u64], out: &mut Output) -> Done {
        if piles.len() > MAX_PILES {
            return self.refuse(line, &"over 10000 piles", out);
        }
        self.0.piles(line, piles, out)
    }

    #[cold]
    fn refuse(&mut self, line: u64, cause: &dyn Display, out: &mut Output) -> Done {
        self.0.catch_up(out)?;
        out.complain(line, cause);
        self.0.refusal(out)
    }

    fn catch_up(&mut self, out: &mut Output) -> Done {
        self.0.catch_up(out)
    }
}
