//! HackerRank's Permutation game: a count, then for each case a line with its size n and a row
//! that holds a permutation of 1..n.
//!
//! A lone number can be a count, a size or a row, so after a slip, or where files were joined,
//! the line after it decides. The reading that needs the fewest slips wins: two sizes in a row
//! that both lack their rows pass for one case with a wrong row, and only the count betrays it.

use std::fmt::Display;
use std::mem;

use whowins::words::Word;

use super::Format;
use super::count::Count;
use super::queue::{Queue, Spelling};
use crate::cli::args::Args;
use crate::cli::output::{Output, Stop};
use crate::cli::text::{self, Excerpt};

pub struct Permutation {
    queue: Queue<Self>,
    count: Count,
    expect: Expect,
}

enum Expect {
    Count,
    Size,
    /// A size, after a refused case whose other lines are passed over.
    Resumption,
    Row(Size),
}

/// A lone number that is taken for a size.
#[derive(Clone, Copy)]
struct Size {
    n: u64,
    line: u64,
    or_else: OrElse,
}

/// What a size really was, if another lone number follows it.
#[derive(Clone, Copy, PartialEq)]
enum OrElse {
    /// A size after all, whose row is missing.
    Size,
    /// The count of a joined file.
    Count,
    /// The row of the case that was just refused.
    RefusedRow,
    /// The second of two lines `1`, which are either a case beyond the count or, if a third
    /// follows, the count and the first size of a joined file.
    SurplusRow,
}

impl Permutation {
    pub fn new(args: &Args) -> Result<Self, Stop> {
        Ok(Self { queue: Queue::new(args)?, count: Count::default(), expect: Expect::Count })
    }

    fn expect_row(&mut self, n: u64, line: u64, or_else: OrElse) {
        let or_else = match or_else {
            OrElse::Size if self.count.may_come() => OrElse::Count,
            other => other,
        };
        self.expect = Expect::Row(Size { n, line, or_else });
    }

    fn refuse(&mut self, line: u64, cause: impl Display, out: &mut Output) -> Result<(), Stop> {
        self.count.add_case();
        self.expect = Expect::Resumption;
        self.queue.refuse(line, cause, out)
    }

    fn take_row(
        &mut self,
        size: Size,
        line: u64,
        text: &[u8],
        out: &mut Output,
    ) -> Result<(), Stop> {
        let (n, shown) = (size.n, Excerpt(text));
        if !(1..=Word::MAX_LEN as u64).contains(&n) {
            return self.refuse(size.line, "the size n must be from 1 to 32", out);
        }
        let (mut ranks, mut seen, mut len) = ([0; Word::MAX_LEN], 0_u64, 0);
        for field in text::fields(text) {
            let Some(value) = text::number(field).filter(|value| (1..=n).contains(value)) else {
                let cause = format_args!("{} is not a number from 1 to {n}", Excerpt(field));
                return self.refuse(line, cause, out);
            };
            if seen & (1 << value) != 0 {
                return self.refuse(line, format_args!("{value} comes twice in {shown}"), out);
            }
            seen |= 1 << value;
            ranks[len] = value as u8 - 1;
            len += 1;
        }
        match Word::from_ranks(&ranks[..len]) {
            Ok(word) if len as u64 == n => {
                self.count.add_case();
                self.expect = Expect::Size;
                self.queue.push(line, word, out)
            }
            _ => self.refuse(line, format_args!("n is {n}, but {shown} has {len} numbers"), out),
        }
    }

    /// Settles a size that no row followed.
    fn no_row(&mut self, size: Size, out: &mut Output) -> Result<(), Stop> {
        match size.or_else {
            OrElse::Size => return self.refuse(size.line, "no permutation follows this size", out),
            OrElse::SurplusRow => return self.take_row(size, size.line, b"1", out),
            OrElse::Count => self.count.announce(size.line, size.n, out),
            OrElse::RefusedRow => {}
        }
        Ok(())
    }
}

impl Format for Permutation {
    fn take_line(&mut self, line: u64, text: &[u8], out: &mut Output) -> Result<(), Stop> {
        let shown = Excerpt(text);
        match (mem::replace(&mut self.expect, Expect::Size), text::number(text)) {
            (Expect::Count, Some(count)) => self.count.announce(line, count, out),
            (Expect::Count | Expect::Size, None) if self.count.is_fresh() && !is_numbers(text) => {
                out.complain(line, format_args!("expected the number of cases, not {shown}"));
            }
            (Expect::Count | Expect::Size, None) => {
                self.refuse(line, format_args!("expected the size n alone, not {shown}"), out)?;
            }
            (Expect::Resumption, None) => self.expect = Expect::Resumption,
            (Expect::Resumption, Some(1)) => self.expect_row(1, line, OrElse::RefusedRow),
            (Expect::Size | Expect::Resumption, Some(n)) => self.expect_row(n, line, OrElse::Size),
            (Expect::Row(size @ Size { n: 1, .. }), Some(1)) => match size.or_else {
                OrElse::Count => {
                    let or_else = OrElse::SurplusRow;
                    self.expect = Expect::Row(Size { or_else, ..size });
                }
                OrElse::SurplusRow => {
                    self.count.announce(size.line, 1, out);
                    self.take_row(size, line, text, out)?;
                }
                _ => self.take_row(size, line, text, out)?,
            },
            (Expect::Row(size), Some(n)) => {
                self.no_row(size, out)?;
                let refused = size.or_else == OrElse::Size;
                self.expect_row(n, line, if refused { OrElse::RefusedRow } else { OrElse::Size });
            }
            (Expect::Row(size), None) => self.take_row(size, line, text, out)?,
        }
        Ok(())
    }

    fn end_file(&mut self, out: &mut Output) -> Result<(), Stop> {
        if let Expect::Row(mut size) = self.expect {
            // No line is left to decide, so the count does.
            if size.or_else == OrElse::RefusedRow && !self.count.may_come() {
                size.or_else = OrElse::Size;
            }
            self.no_row(size, out)?;
        }
        self.expect = Expect::Count;
        self.count.close(out);
        Ok(())
    }

    fn catch_up(&mut self, out: &mut Output) -> Result<(), Stop> {
        self.queue.catch_up(out)
    }
}

fn is_numbers(text: &[u8]) -> bool {
    text::fields(text).all(|field| text::number(field).is_some())
}

impl Spelling for Permutation {
    const ANSWERS: [&str; 2] = ["Bob", "Alice"];

    fn write_word(word: &Word, out: &mut Output) -> Result<(), Stop> {
        out.write_numbers(word.ranks().iter().map(|&rank| u64::from(rank) + 1))
    }
}
