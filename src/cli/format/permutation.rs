//! HackerRank's Permutation game: a count, then for each case its size n and a permutation of 1..n,
//! on two lines or on one.
//!
//! A case with a slip gets one `?`, and the lines that are left of it are passed over as *pieces*,
//! each with a message. So a lone number may be a size, a piece or a joined file's count, and it
//! waits until the next line tells which.

use self::{Expect::*, Missing::*};
use super::checklist::{Checklist, could_be_row, own_size, to_word};
use super::{queue::Queue, spelling::Spelling};
use crate::cli::args::Args;
use crate::cli::input::{Format, LoneNumber, Row};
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
    RowFor(LoneNumber, Missing),
    /// After two lines `1` where a count may come. A row makes them a count and a size, and
    /// anything else makes them a case beyond the count.
    RowOfOne(LoneNumber),
}

/// What may still come of the last case.
#[derive(Clone, Copy, PartialEq)]
enum Missing {
    Nothing,
    /// All of the checklist. A lone number that is not on it is the row, mistyped.
    WholeRow,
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
        Self { queue, checklist, expect: Count }
    }

    fn on_number(&mut self, expect: Expect, number: LoneNumber, out: &mut Output) -> Done<Expect> {
        match (expect, number.value) {
            (Count, _) => {
                self.queue.count.announce(number, out);
                Ok(Size(Nothing))
            }
            (Size(missing), _) => Ok(RowFor(number, missing)),
            (RowFor(size @ LoneNumber { value: 1, .. }, missing), 1) => {
                if self.queue.count.may_come() {
                    return Ok(RowOfOne(size));
                }
                // If a third `1` follows, the first may have been a piece.
                let was_lacking = self.add_piece(missing, 1).is_some();
                self.take_one(number, out)?;
                self.checklist.begin(1, number.line, out)?;
                Ok(Size(if was_lacking { Numbers } else { Nothing }))
            }
            (RowOfOne(count), 1) => {
                self.queue.count.announce(count, out);
                self.take_one(number, out)
            }
            _ => self.give_up(expect, out).and_then(|next| self.on_number(next, number, out)),
        }
    }

    fn on_row(&mut self, expect: Expect, row: Row, out: &mut Output) -> Done<Expect> {
        // After a size, a row with its own may be that size's, with a number wrong or extra.
        let is_slip = |size, n| (n..=n + 1).contains(&size) && !self.queue.count.may_come();
        match (expect, own_size(row)) {
            (Size(_), Some(n)) => self.take_case(n, row, 1, out),
            (Size(missing), None) => self.take_stray_row(missing, row, out),
            (RowFor(size, missing), own) if own.is_none_or(|n| is_slip(size.value, n)) => {
                if let Some(missing) = self.add_piece(missing, size.value)
                    && !could_be_row(size.value, row.numbers())
                    && self.add_pieces(missing, row)
                {
                    out.complain(size.line, PIECE);
                    out.complain(row.line, PIECE);
                    return Ok(Size(Numbers));
                }
                self.take_case(size.value, row, 0, out)
            }
            (RowOfOne(count), None) => {
                self.queue.count.announce(count, out);
                self.take_case(1, row, 0, out)
            }
            _ => self.give_up(expect, out).and_then(|next| self.on_row(next, row, out)),
        }
    }

    /// Reads the lone numbers that were waiting for a row, now that none comes.
    fn give_up(&mut self, expect: Expect, out: &mut Output) -> Done<Expect> {
        let (number, missing) = match expect {
            Count | Size(_) => return Ok(Size(Nothing)),
            RowOfOne(size) => return self.take_one(size, out),
            RowFor(number, missing) => (number, missing),
        };
        if let Some(missing) = self.add_piece(missing, number.value) {
            out.complain(number.line, PIECE);
            Ok(Size(missing))
        } else if self.queue.count.may_come() {
            self.queue.count.announce(number, out);
            Ok(Size(missing))
        } else {
            self.checklist.begin(number.value, number.line, out)?;
            self.queue.refuse(number.line, "no permutation follows this size", out)?;
            Ok(Size(WholeRow))
        }
    }

    /// Answers the numbers of `row` after the first `skip`, which should be a permutation of 1..n.
    fn take_case(&mut self, n: u64, row: Row, skip: usize, out: &mut Output) -> Done<Expect> {
        self.checklist.begin(n, row.line, out)?;
        if let Err(refusal) = self.checklist.tick_row(row, skip) {
            self.queue.refuse(row.line, format_args!("n is {n}: {refusal}"), out)?;
            return Ok(Size(Unknown));
        }
        let (numbers, len) = (&self.checklist.ticked, self.checklist.ticked.len());
        if len as u64 != n {
            let cause = format_args!("n is {n}, but {} has {len} numbers", Excerpt(row.text));
            return self.queue.refuse(row.line, cause, out).map(|()| Size(Numbers));
        }
        match to_word(n, numbers) {
            Some(word) => self.queue.push(row.line, word, out)?,
            None => self.queue.push_long(row.line, numbers, out)?,
        }
        Ok(Size(Nothing))
    }

    fn take_one(&mut self, one: LoneNumber, out: &mut Output) -> Done<Expect> {
        self.take_case(1, Row { line: one.line, text: "1" }, 0, out)
    }

    /// Takes a row with no size: a title, a piece, or a case to refuse.
    fn take_stray_row(&mut self, missing: Missing, row: Row, out: &mut Output) -> Done<Expect> {
        let shown = Excerpt(row.text);
        if self.queue.count.is_fresh() && row.numbers().any(|number| number.is_err()) {
            out.complain(row.line, format_args!("expected the number of cases, not {shown}"));
            return Ok(Size(missing));
        }
        if missing != Nothing {
            out.complain(row.line, PIECE);
            let fits = self.add_pieces(missing, row);
            return Ok(Size(if fits { Numbers } else { Unknown }));
        }
        let cause = "expected the size n, alone or before a permutation of 1..n";
        self.queue.refuse(row.line, format_args!("{cause}, not {shown}"), out)?;
        // Unless this is a whole row, it is a wrong size, and its row is still to come.
        self.checklist.begin(row.numbers().count() as u64, row.line, out)?;
        let is_whole = self.checklist.tick_row(row, 0).is_ok();
        Ok(Size(if is_whole { Nothing } else { UnsizedRow }))
    }

    /// What is missing after a lone number, if that can be a piece.
    fn add_piece(&mut self, missing: Missing, value: u64) -> Option<Missing> {
        match missing {
            WholeRow | Numbers if self.checklist.tick(value) => Some(Numbers),
            WholeRow | UnsizedRow => Some(Unknown),
            Nothing | Numbers | Unknown => None,
        }
    }

    /// Were all the numbers of this row missing?
    fn add_pieces(&mut self, missing: Missing, row: Row) -> bool {
        matches!(missing, WholeRow | Numbers) && self.checklist.tick_row(row, 0).is_ok()
    }
}

impl Format for PermutationFormat<'_> {
    fn take_row(&mut self, row: Row, out: &mut Output) -> Done {
        self.expect = match row.lone_number() {
            Some(number) => self.on_number(self.expect, number, out)?,
            None => self.on_row(self.expect, row, out)?,
        };
        Ok(())
    }

    fn take_plain(&mut self, first: u64, text: &[u8], _: &mut Output) -> Done<(usize, usize)> {
        whowins::number_rows(self.queue.args.simd, text, |index, numbers| {
            let line = first + index;
            let mut push = |n, row| to_word(n, row).is_some_and(|it| self.queue.try_push(line, it));
            self.expect = match (self.expect, numbers) {
                (Size(missing), &[value]) => RowFor(LoneNumber { line, value }, missing),
                (Size(_), &[n, ref row @ ..]) if push(n, row) => Size(Nothing),
                (RowFor(size, _), [_, _, ..]) if push(size.value, numbers) => Size(Nothing),
                _ => return Ok(false),
            };
            Ok(true)
        })
    }

    fn end_file(&mut self, out: &mut Output) -> Done {
        let last = match std::mem::replace(&mut self.expect, Count) {
            // Cases are still due, so a last number is a size and no piece.
            RowFor(size, _) if !self.queue.count.may_come() => RowFor(size, Nothing),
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
