//! HackerRank's Permutation game: a count, then for each case a line with its size n and a row
//! that holds a permutation of 1..n.
//!
//! After the first line, a lone number may be a size, a piece of a row or a joined file's count. It
//! is held until the next line tells, and the first reading that fits is taken:
//!
//! ```text
//! held  next line             reading
//! n     n numbers up to n     a case
//! n     another row           two pieces, if the refused case before lacks them; else a case: ?
//! n     a lone number, none   a piece, if that case lacks n; else a count, if one may come;
//!                             else a size with no row: ?
//! -     a row, or text        a title, before any case; else a piece, after a refused case that
//!                             is not whole; else a case with no size: ?
//! ```
//!
//! Titles and pieces get a message. Where a count may come, two lines `1` are held together: before
//! a row, `1` included, they are a count and a size, and otherwise a case beyond the count.

use std::fmt::Display;
use std::mem;

use super::count::Count;
use super::queue::{Queue, Spelling};
use super::tally::Tally;
use crate::cli::args::Args;
use crate::cli::excerpt::Excerpt;
use crate::cli::input::{Format, Row};
use crate::cli::output::{Output, Stop};

const SPELLING: Spelling = Spelling {
    answers: ["Bob", "Alice"],
    write_word: |word, out| out.write_numbers(word.ranks().iter().map(|&rank| u64::from(rank) + 1)),
};

const PIECE: &str = "passed over, as a piece of the refused case before it";

pub struct PermutationFormat {
    queue: Queue,
    count: Count,
    held: Held,
    /// The numbers of the latest case.
    tally: Tally,
    /// That case was refused, and more of its lines may follow.
    broken: bool,
}

#[derive(Clone, Copy)]
enum Held {
    StartOfFile,
    Nothing,
    Number { n: u64, line: u64 },
    TwoOnes { line: u64 },
}

impl PermutationFormat {
    pub fn new(args: &Args) -> Result<Self, Stop> {
        let (queue, tally) = (Queue::new(args, SPELLING)?, Tally::new()?);
        Ok(Self { queue, count: Count::default(), held: Held::StartOfFile, tally, broken: false })
    }

    fn refuse(&mut self, line: u64, cause: impl Display, out: &mut Output) -> Result<(), Stop> {
        self.count.add_cases(1);
        self.broken = true;
        self.queue.refuse(line, cause, out)
    }

    fn take_case(&mut self, n: u64, row: Row, out: &mut Output) -> Result<(), Stop> {
        self.tally.begin(n);
        if let Err(misfit) = self.tally.add_row(row) {
            return self.refuse(row.line, misfit, out);
        }
        if self.tally.ranks.len() as u64 != n {
            let (shown, len) = (Excerpt(row.text), self.tally.ranks.len());
            let cause = format_args!("n is {n}, but {shown} has {len} numbers");
            return self.refuse(row.line, cause, out);
        }
        self.count.add_cases(1);
        self.broken = false;
        self.queue.push(row.line, &self.tally.ranks, out)
    }

    /// Reads a held number that no row follows.
    fn take_number(&mut self, n: u64, line: u64, out: &mut Output) -> Result<(), Stop> {
        if self.tally.add_piece(n) {
            out.complain(line, PIECE);
            return Ok(());
        }
        if self.count.may_come() {
            self.count.announce(line, n, out);
            return Ok(());
        }
        self.tally.begin(n);
        self.tally.lacks_row = true;
        self.refuse(line, "no permutation follows this size", out)
    }

    fn take_stray_row(&mut self, row: Row, out: &mut Output) -> Result<(), Stop> {
        let shown = Excerpt(row.text);
        if self.count.is_fresh() && row.numbers().any(|number| number.is_err()) {
            out.complain(row.line, format_args!("expected the number of cases, not {shown}"));
        } else if self.broken {
            let _ = self.tally.add_row(row);
            out.complain(row.line, PIECE);
        } else {
            self.refuse(row.line, format_args!("expected the size n alone, not {shown}"), out)?;
            // Unless this is a whole row, it is a wrong size, and its row is still to come.
            self.tally.begin(row.numbers().count() as u64);
            self.broken = self.tally.add_row(row).is_err();
            self.tally.begin(0);
            self.tally.lacks_row = self.broken;
        }
        Ok(())
    }
}

fn is_row_of(n: u64, row: Row) -> bool {
    let in_range = |number: Result<_, _>| number.is_ok_and(|(_, value)| value <= n);
    row.numbers().count() as u64 == n && row.numbers().all(in_range)
}

impl Format for PermutationFormat {
    fn take_row(&mut self, row: Row, out: &mut Output) -> Result<(), Stop> {
        let lone = row.lone_number();
        match (mem::replace(&mut self.held, Held::Nothing), lone) {
            (Held::StartOfFile, Some(count)) => self.count.announce(row.line, count, out),
            (Held::Nothing, Some(n)) => self.held = Held::Number { n, line: row.line },
            (Held::StartOfFile | Held::Nothing, None) => self.take_stray_row(row, out)?,
            (Held::Number { n: 1, line }, Some(1)) if self.count.may_come() => {
                self.held = Held::TwoOnes { line };
            }
            (Held::Number { n: 1, .. }, Some(1)) => {
                // If a third `1` follows, the first may have been a piece.
                let lacked_one = self.tally.add_piece(1);
                self.take_case(1, row, out)?;
                self.tally.begin(lacked_one.into());
            }
            (Held::Number { n, .. }, None) if !self.broken || is_row_of(n, row) => {
                self.take_case(n, row, out)?;
            }
            (Held::Number { n, line }, None) => {
                if !(self.tally.add_piece(n) && self.tally.add_row(row).is_ok()) {
                    return self.take_case(n, row, out);
                }
                out.complain(line, PIECE);
                out.complain(row.line, PIECE);
            }
            (Held::Number { n, line }, Some(_)) => {
                self.take_number(n, line, out)?;
                self.take_row(row, out)?;
            }
            (Held::TwoOnes { line }, None | Some(1)) => {
                self.count.announce(line, 1, out);
                self.take_case(1, row, out)?;
            }
            (Held::TwoOnes { line }, Some(_)) => {
                self.take_case(1, Row { line, text: b"1" }, out)?;
                self.take_row(row, out)?;
            }
        }
        Ok(())
    }

    fn end_file(&mut self, out: &mut Output) -> Result<(), Stop> {
        if !self.count.may_come() {
            // Cases are still due, so a last number is a size and no piece.
            self.tally.begin(0);
        }
        match mem::replace(&mut self.held, Held::StartOfFile) {
            Held::Number { n, line } => self.take_number(n, line, out)?,
            Held::TwoOnes { line } => self.take_case(1, Row { line, text: b"1" }, out)?,
            Held::StartOfFile | Held::Nothing => {}
        }
        self.tally.begin(0);
        self.broken = false;
        self.count.close(out);
        Ok(())
    }

    fn catch_up(&mut self, out: &mut Output) -> Result<(), Stop> {
        self.queue.catch_up(out)
    }
}
