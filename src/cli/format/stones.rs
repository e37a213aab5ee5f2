//! Checks that rows of numbers are games of stones, and passes them to a writer.
//!
//! A game has up to 10,000 piles of 0 to 10^12 stones. A comma separates piles, as in any CSV file,
//! so `10,500` is two piles. A row is refused if it shows that a separator groups the digits of one
//! number. For example, `10,000` is refused because no pile is written `000`. The row `"1,234"` is
//! refused because a spreadsheet saves the number 1234 in that way.

use std::fmt::Display;

use super::layout::NumberGame;
use super::numbers::CaseSink;
use crate::cli::input::{Numbers, Refusal, Row};
use crate::cli::output::{Done, Output};
use crate::cli::write::stones::StonesWriter;
use crate::stones::{MAX_PILES, MAX_STONES};

pub struct Stones(pub Box<dyn StonesWriter>);

impl CaseSink for Stones {
    const GAME: NumberGame = NumberGame::Stones;

    fn check_row<'a>(numbers: &Numbers<'a>, row: Row<'a>) -> Option<Refusal<'a>> {
        let piles = numbers.values;
        if let Some(cell) = numbers.leading_zero() {
            return Some(Refusal("a leading zero (write 10000, not 10,000)", cell));
        }
        if let Some(index) = piles.iter().position(|&stones| stones > MAX_STONES) {
            return Some(Refusal("a pile of over 10^12 stones", numbers.cell(index)));
        }
        if piles.is_empty() && !row.text.contains(&b'[') {
            return Some(Refusal("a row with no piles (write [] for an empty game)", row.text));
        }
        // A thousands separator would turn one pile into two, and the result would still be a valid
        // game. So a row is refused if it shows any sign of such a separator.
        numbers.grouped_digits(row)
    }

    #[inline(always)]
    fn take(&mut self, line: u64, piles: &[u64], out: &mut Output) -> Done {
        if piles.len() > MAX_PILES {
            return self.refuse(line, &"the game has over 10000 piles", out);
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
