//! A judge's layout: each row of piles follows its size, and all may follow a count.
//!
//! A game with a slip gets one `?`, and the games after it keep their places.

use super::line::{Games, Line};
use crate::cli::format::count::Count;
use crate::cli::input::LoneNumber;
use crate::cli::output::{Done, Output};

pub struct WithSizes {
    count: Count,
    expect: Expect,
}

/// What the next line should be.
#[derive(Clone, Copy)]
enum Expect {
    Size,
    /// The row of a size that could not be read, which has had its `?`.
    LostRow,
    RowFor(LoneNumber, Otherwise),
    /// After a `1` that may be something else, and a bare number. A row of that many piles makes
    /// the second a size, and anything else makes the two a game of one pile.
    AfterOne(LoneNumber, Otherwise, LoneNumber),
}

/// What a bare number is if it proves to be no size.
#[derive(Clone, Copy, PartialEq)]
enum Otherwise {
    /// A size that lacks its row.
    Slip,
    /// The count of a joined file.
    Count,
    /// The row of the game that was just refused.
    Row,
}

impl WithSizes {
    /// For a file that has opened with these lines.
    pub fn new(announced: Option<LoneNumber>, size: LoneNumber, out: &mut Output) -> Self {
        let mut count = Count::default();
        if let Some(announced) = announced {
            count.announce(announced, out);
        }
        Self { count, expect: Expect::RowFor(size, Otherwise::Slip) }
    }

    #[inline(always)]
    pub fn take(&mut self, line: Line, games: &mut Games, out: &mut Output) -> Done {
        match (self.expect, line) {
            (Expect::Size, Line::Bare(size)) => {
                self.expect_row(size, Otherwise::Slip);
                Ok(())
            }
            (Expect::RowFor(size, _), Line::Piles(_, piles))
                if piles.len() as u64 == size.value =>
            {
                self.add(line, games, out)
            }
            _ => self.take_with_care(line, games, out),
        }
    }

    fn take_with_care(&mut self, line: Line, games: &mut Games, out: &mut Output) -> Done {
        match (self.expect, line) {
            (Expect::Size | Expect::LostRow, Line::Bare(size)) => {
                self.expect_row(size, Otherwise::Row);
            }
            (Expect::Size, Line::Piles(at, piles)) => {
                let cause = format_args!("this row of {} lacks its size", piles.len());
                self.add(Line::Refused(at, &cause), games, out)?;
            }
            (Expect::Size, Line::Refused(..)) => {
                self.add(line, games, out)?;
                self.expect = Expect::LostRow;
            }
            (Expect::LostRow, Line::Piles(at, _) | Line::Refused(at, _)) => {
                out.complain(at, "passed over, as the row of the refused size before it");
                self.expect = Expect::Size;
            }
            (Expect::RowFor(size, _), Line::Piles(at, piles)) => {
                let cause =
                    format_args!("the size is {}, but the row has {}", size.value, piles.len());
                self.add(Line::Refused(at, &cause), games, out)?;
            }
            (Expect::RowFor(..), Line::Refused(..))
            | (Expect::RowFor(LoneNumber { value: 1, .. }, Otherwise::Slip), Line::Bare(_)) => {
                self.add(line, games, out)?;
            }
            (Expect::RowFor(one @ LoneNumber { value: 1, .. }, otherwise), Line::Bare(next)) => {
                self.expect = Expect::AfterOne(one, otherwise, next);
            }
            (Expect::RowFor(number, otherwise), Line::Bare(next)) => {
                self.give_up(number, otherwise, games, out)?;
                let is_refused = otherwise == Otherwise::Slip;
                self.expect_row(next, if is_refused { Otherwise::Row } else { Otherwise::Slip });
            }
            (Expect::AfterOne(one, otherwise, next), _) => {
                let opens_a_file = otherwise == Otherwise::Count && next.value == 1;
                if opens_a_file || line.confirms(next) {
                    self.give_up(one, otherwise, games, out)?;
                    self.expect = Expect::RowFor(next, Otherwise::Slip);
                } else {
                    self.add(Line::Bare(next), games, out)?;
                }
                self.take(line, games, out)?;
            }
        }
        Ok(())
    }

    pub fn end_file(mut self, games: &mut Games, out: &mut Output) -> Done {
        match self.expect {
            Expect::Size | Expect::LostRow => {}
            Expect::RowFor(number, otherwise) => self.give_up(number, otherwise, games, out)?,
            Expect::AfterOne(_, _, pile) => self.add(Line::Bare(pile), games, out)?,
        }
        self.count.close(out);
        Ok(())
    }

    #[inline(always)]
    fn expect_row(&mut self, size: LoneNumber, otherwise: Otherwise) {
        let may_be_a_count = otherwise == Otherwise::Slip && self.count.may_come();
        self.expect =
            Expect::RowFor(size, if may_be_a_count { Otherwise::Count } else { otherwise });
    }

    /// Ends a game with its answer or its `?`.
    #[inline(always)]
    fn add(&mut self, line: Line, games: &mut Games, out: &mut Output) -> Done {
        self.count.cases += 1;
        self.expect = Expect::Size;
        games.take(line, out)
    }

    /// Reads a bare number that was waiting for a row, now that none comes.
    fn give_up(
        &mut self,
        number: LoneNumber,
        otherwise: Otherwise,
        games: &mut Games,
        out: &mut Output,
    ) -> Done {
        match otherwise {
            Otherwise::Count => self.count.announce(number, out),
            Otherwise::Row => {}
            Otherwise::Slip => {
                let cause = format_args!("the size is {}, but no such row follows", number.value);
                self.add(Line::Refused(number.line, &cause), games, out)?;
            }
        }
        Ok(())
    }
}
