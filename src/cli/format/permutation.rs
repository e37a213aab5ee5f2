//! HackerRank's Permutation game: a count, then for each case its size n and a permutation of 1..n,
//! on two lines or on one.
//!
//! A case with a slip gets one `?`, and the lines that are left of it are passed over as *pieces*,
//! each with a message. So a lone number may be a size, a piece or a joined file's count, and it
//! waits until the next line tells which.

use whowins::words::Word;

use super::{checklist::Checklist, queue::Queue, spelling::Spelling};
use crate::cli::args::Args;
use crate::cli::input::{Format, LoneNumber, Number, Row};
use crate::cli::output::{Done, Excerpt, Output};

const PIECE: &str = "passed over, as a piece of the refused case before it";

/// What the next line should be.
#[derive(Clone, Copy)]
enum Expect {
    /// The number of cases, at the start of a file.
    Count,
    /// The start of a case, or a piece of what the last one is missing.
    Size(Missing),
    /// The row for a lone number, if that is a size.
    Row(LoneNumber, Missing),
    /// After two lines `1` where a count may come. A row makes them a count and a size, and
    /// anything else makes them a case beyond the count.
    RowOfOne(LoneNumber),
}

/// What may still come of the last case.
#[derive(Clone, Copy, PartialEq)]
enum Missing {
    Nothing,
    /// All of the checklist. A lone number that is not on it is the row, mistyped.
    Row,
    /// The row of a size that could not be read.
    UnsizedRow,
    /// What the checklist lacks.
    Numbers,
    /// There is no telling: rows may be pieces, but lone numbers are not.
    Unknown,
}

pub struct PermutationFormat<'a> {
    queue: Queue<'a>,
    checklist: Checklist,
    expect: Expect,
}

impl<'a> PermutationFormat<'a> {
    pub fn new(args: &'a Args) -> Self {
        let (queue, checklist) = (Queue::new(args, Spelling::Numbers), Checklist::default());
        Self { queue, checklist, expect: Expect::Count }
    }

    fn on_number(&mut self, expect: Expect, number: LoneNumber, out: &mut Output) -> Done<Expect> {
        match (expect, number.value) {
            (Expect::Count, _) => {
                self.queue.count.announce(number, out);
                Ok(Expect::Size(Missing::Nothing))
            }
            (Expect::Size(missing), _) => Ok(Expect::Row(number, missing)),
            (Expect::Row(size @ LoneNumber { value: 1, .. }, missing), 1) => {
                if self.queue.count.may_come() {
                    return Ok(Expect::RowOfOne(size));
                }
                // If a third `1` follows, the first may have been a piece.
                let was_lacking = self.add_piece(missing, 1).is_some();
                self.take_one(number, out)?;
                self.checklist.begin(1, number.line, out)?;
                Ok(Expect::Size(if was_lacking { Missing::Numbers } else { Missing::Nothing }))
            }
            (Expect::RowOfOne(count), 1) => {
                self.queue.count.announce(count, out);
                self.take_one(number, out)
            }
            _ => self.give_up(expect, out).and_then(|next| self.on_number(next, number, out)),
        }
    }

    fn on_row(&mut self, expect: Expect, row: Row, out: &mut Output) -> Done<Expect> {
        // Such a row after a size may also be that size's, with one number wrong or one too many.
        let is_slip =
            |size: u64, n: u64| (n..=n + 1).contains(&size) && !self.queue.count.may_come();
        match (expect, own_size(row)) {
            (Expect::Count | Expect::Size(_), Some(n)) => self.take_case(n, row, 1, out),
            (Expect::Count, None) => self.take_stray_row(Missing::Nothing, row, out),
            (Expect::Size(missing), None) => self.take_stray_row(missing, row, out),
            (Expect::Row(size, missing), own) if own.is_none_or(|n| is_slip(size.value, n)) => {
                if let Some(missing) = self.add_piece(missing, size.value)
                    && !could_be_row(size.value, row.numbers())
                    && self.add_pieces(missing, row)
                {
                    out.complain(size.line, PIECE);
                    out.complain(row.line, PIECE);
                    return Ok(Expect::Size(Missing::Numbers));
                }
                self.take_case(size.value, row, 0, out)
            }
            (Expect::RowOfOne(count), None) => {
                self.queue.count.announce(count, out);
                self.take_case(1, row, 0, out)
            }
            _ => self.give_up(expect, out).and_then(|next| self.on_row(next, row, out)),
        }
    }

    /// Reads the lone numbers that were waiting for a row, now that none comes.
    fn give_up(&mut self, expect: Expect, out: &mut Output) -> Done<Expect> {
        let (number, missing) = match expect {
            Expect::Count | Expect::Size(_) => return Ok(expect),
            Expect::RowOfOne(size) => return self.take_one(size, out),
            Expect::Row(number, missing) => (number, missing),
        };
        if let Some(missing) = self.add_piece(missing, number.value) {
            out.complain(number.line, PIECE);
            Ok(Expect::Size(missing))
        } else if self.queue.count.may_come() {
            self.queue.count.announce(number, out);
            Ok(Expect::Size(missing))
        } else {
            self.checklist.begin(number.value, number.line, out)?;
            self.queue.refuse(number.line, "no permutation follows this size", out)?;
            Ok(Expect::Size(Missing::Row))
        }
    }

    /// Answers the numbers of `row` after the first `skip`, which should be a permutation of 1..n.
    fn take_case(&mut self, n: u64, row: Row, skip: usize, out: &mut Output) -> Done<Expect> {
        self.checklist.begin(n, row.line, out)?;
        if let Err(refusal) = self.checklist.tick_all(row.numbers().skip(skip)) {
            self.queue.refuse(row.line, format_args!("n is {n}: {refusal}"), out)?;
            return Ok(Expect::Size(Missing::Unknown));
        }
        let (numbers, len) = (&self.checklist.ticked, self.checklist.ticked.len());
        if len as u64 != n {
            let cause = format_args!("n is {n}, but {} has {len} numbers", Excerpt(row.text));
            return self
                .queue
                .refuse(row.line, cause, out)
                .map(|()| Expect::Size(Missing::Numbers));
        }
        match to_word(numbers) {
            Some(word) => self.queue.push(row.line, word, out)?,
            None => self.queue.push_long(row.line, numbers, out)?,
        }
        Ok(Expect::Size(Missing::Nothing))
    }

    fn take_one(&mut self, one: LoneNumber, out: &mut Output) -> Done<Expect> {
        self.take_case(1, Row { line: one.line, text: "1" }, 0, out)
    }

    /// Takes a row with no size: a title, a piece, or a case to refuse.
    fn take_stray_row(&mut self, missing: Missing, row: Row, out: &mut Output) -> Done<Expect> {
        let shown = Excerpt(row.text);
        if self.queue.count.is_fresh() && row.numbers().any(|number| number.is_err()) {
            out.complain(row.line, format_args!("expected the number of cases, not {shown}"));
            return Ok(Expect::Size(missing));
        }
        if missing != Missing::Nothing {
            out.complain(row.line, PIECE);
            let fits = self.add_pieces(missing, row);
            return Ok(Expect::Size(if fits { Missing::Numbers } else { Missing::Unknown }));
        }
        let cause = "expected the size n, alone or before a permutation of 1..n";
        self.queue.refuse(row.line, format_args!("{cause}, not {shown}"), out)?;
        // Unless this is a whole row, it is a wrong size, and its row is still to come.
        self.checklist.begin(row.numbers().count() as u64, row.line, out)?;
        let is_whole = self.checklist.tick_all(row.numbers()).is_ok();
        Ok(Expect::Size(if is_whole { Missing::Nothing } else { Missing::UnsizedRow }))
    }

    /// What is missing after a lone number, if that can be a piece.
    fn add_piece(&mut self, missing: Missing, value: u64) -> Option<Missing> {
        match missing {
            Missing::Row | Missing::Numbers if self.checklist.tick(value) => Some(Missing::Numbers),
            Missing::Row | Missing::UnsizedRow => Some(Missing::Unknown),
            Missing::Nothing | Missing::Numbers | Missing::Unknown => None,
        }
    }

    /// Were all the numbers of this row missing?
    fn add_pieces(&mut self, missing: Missing, row: Row) -> bool {
        let is_listed = matches!(missing, Missing::Row | Missing::Numbers);
        is_listed && self.checklist.tick_all(row.numbers()).is_ok()
    }
}

/// Are these n numbers, with none over n?
fn could_be_row<'a>(n: u64, mut numbers: impl Iterator<Item = Number<'a>>) -> bool {
    numbers.try_fold(0, |len, number| (number.ok()?.1 <= n).then_some(len + 1)) == Some(n)
}

/// The size that opens a case on one line. No permutation, and no piece of one, looks like that.
fn own_size(row: Row) -> Option<u64> {
    let mut numbers = row.numbers();
    Some(numbers.next()?.ok()?.1).filter(|&n| n > 0 && could_be_row(n, numbers))
}

/// The word for these numbers, if they are a permutation and a word can hold them.
#[inline]
fn to_word(numbers: &[u32]) -> Option<Word> {
    let (mut ranks, mut present) = ([0; Word::MAX_LEN], 0_u64);
    let ranks = ranks.get_mut(..numbers.len())?;
    for (rank, &number) in ranks.iter_mut().zip(numbers) {
        (*rank, present) = ((number as u8).wrapping_sub(1), present | 1 << number.min(63));
    }
    Word::from_ranks(ranks).ok().filter(|_| present == (2 << numbers.len()) - 2)
}

impl Format for PermutationFormat<'_> {
    fn take_row(&mut self, row: Row, out: &mut Output) -> Done {
        self.expect = match row.lone_number() {
            Some(number) => self.on_number(self.expect, number, out)?,
            None => self.on_row(self.expect, row, out)?,
        };
        Ok(())
    }

    fn take_plain(&mut self, _: u64, _: &[u8], _: &mut Output) -> Done<(usize, usize)> {
        Ok((0, 0))
    }

    fn end_file(&mut self, out: &mut Output) -> Done {
        let last = match std::mem::replace(&mut self.expect, Expect::Count) {
            // Cases are still due, so a last number is a size and no piece.
            Expect::Row(size, _) if !self.queue.count.may_come() => {
                Expect::Row(size, Missing::Nothing)
            }
            expect => expect,
        };
        self.give_up(last, out)?;
        self.queue.count.close(out);
        Ok(())
    }

    fn catch_up(&mut self, out: &mut Output) -> Done {
        self.queue.catch_up(out)
    }
}
