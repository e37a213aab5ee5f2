//! Which line is a count, which a size, and which a row.
//!
//! A case with a slip gets one `?`, and the lines that are left of it are passed over as *pieces*,
//! each with a message. So a lone number may be a size, a piece or a joined file's count, and it
//! waits until the next line tells which.
//!
//! A *bare* row is a whole permutation with no size. A row with its own n has that number twice, so
//! it is never taken for one.

use std::fmt::Display;

use self::Expect::*;
use super::checklist::{Checklist, own_size};
use super::line::Line;
use super::pieces::Missing::{self, *};
use crate::cli::format::tally::Tally;
use crate::cli::input::{LoneNumber, Refusal};
use crate::cli::output::{Done, Output};
use crate::words::Word;

const PIECE: &str = "passed over, as a piece of the refused case before it";

/// What the next line should be.
#[derive(Clone, Copy)]
enum Expect {
    /// The start of a case, or a piece of what the last one is missing.
    Size(Missing),
    /// The row for a lone number, if that is a size.
    RowFor(LoneNumber, Missing),
    /// After two lines `1` where a count may come. A row that is no case by itself makes them a
    /// count and a size, and anything else makes them a case.
    RowOfOne(LoneNumber),
}

pub struct Layout {
    pub cases: Tally,
    checklist: Checklist,
    /// For a look at a row that leaves the other checklist as it is.
    spare: Checklist,
    expect: Expect,
    /// The last case that was answered was a bare row.
    is_bare: bool,
}

impl Layout {
    pub fn new(cases: Tally) -> Self {
        Self {
            cases,
            checklist: Checklist::default(),
            spare: Checklist::default(),
            expect: Size(Nothing),
            is_bare: false,
        }
    }

    /// Takes a line if it is just what a clean file has next, and says whether it was. One number
    /// must be a lone one.
    #[inline(always)]
    pub fn take_clean(&mut self, line: u64, numbers: &[u64], out: &mut Output) -> Done<bool> {
        let (row, is_bare) = match (self.expect, numbers) {
            (Size(missing), &[value]) if !self.is_bare => {
                self.expect = RowFor(LoneNumber { line, value }, missing);
                return Ok(true);
            }
            (RowFor(size, _), [_, _, ..]) if numbers.len() as u64 == size.value => (numbers, false),
            (Size(_), [_, _, ..]) if self.is_bare => (numbers, true),
            (Size(_), [n, row @ ..]) if row.len() as u64 == *n => (row, false),
            _ => return Ok(false),
        };
        let Some(word) = &Word::from_permutation(row) else { return Ok(false) };
        self.cases.word(line, word, out)?;
        self.expect = Size(Nothing);
        self.is_bare = is_bare;
        Ok(true)
    }

    pub fn take_number(&mut self, number: LoneNumber, out: &mut Output) -> Done {
        self.expect = self.on_number(self.expect, number, out)?;
        Ok(())
    }

    pub fn take_row(&mut self, line: Line, out: &mut Output) -> Done {
        self.expect = self.on_row(self.expect, line, out)?;
        Ok(())
    }

    pub fn end_file(&mut self, out: &mut Output) -> Done {
        let last = match self.expect {
            // Cases are still due, so a last number is a size and no piece.
            RowFor(size, _) if !self.cases.count.may_come() => RowFor(size, Nothing),
            expect => expect,
        };
        self.expect = Size(Nothing);
        self.give_up(last, out)?;
        self.is_bare = false;
        self.cases.count.close(out);
        Ok(())
    }

    fn on_number(&mut self, expect: Expect, number: LoneNumber, out: &mut Output) -> Done<Expect> {
        match (expect, number.value) {
            (Size(_), 1) if self.is_bare && !self.cases.count.may_come() => {
                self.take_bare(number.line, &[1], out)
            }
            (Size(missing), _) => Ok(RowFor(number, missing)),
            (RowFor(size @ LoneNumber { value: 1, .. }, missing), 1) => {
                if self.cases.count.may_come() {
                    return Ok(RowOfOne(size));
                }
                // If a third `1` follows, the first may have been a piece.
                let piece = missing.add_number(1, &mut self.checklist);
                self.take_one(number, out)?;
                self.checklist.begin(1, number.line, out)?;
                Ok(Size(if piece.is_some() { Numbers } else { Nothing }))
            }
            (RowOfOne(count), 1) => {
                self.cases.count.announce(count, out);
                self.take_one(number, out)
            }
            _ => {
                let next = self.give_up(expect, out)?;
                self.on_number(next, number, out)
            }
        }
    }

    fn on_row(&mut self, expect: Expect, line: Line, out: &mut Output) -> Done<Expect> {
        let at = line.row.line;
        let own = line.numbers().and_then(own_size);
        let may_be_a_count = self.cases.count.may_come();
        // After a size, a row with its own may be that size's, with a number wrong or extra.
        let is_slip = |size| own.is_none_or(|n| (n..=n + 1).contains(&size) && !may_be_a_count);
        let len = line.numbers().map(|row| row.len() as u64);
        let follows_its_size = matches!(expect, RowFor(size, _) if Some(size.value) == len);
        let bare = if follows_its_size || own.is_some() { None } else { self.as_bare(line, out)? };
        match (expect, own, bare) {
            (Size(_), Some(n), _) => return self.take_case(n, line, 1, out),
            (Size(Nothing | Rest), _, Some(row)) => return self.take_bare(at, row, out),
            (Size(_), _, Some(row)) if self.is_bare => return self.take_bare(at, row, out),
            (Size(missing), ..) => return self.take_stray_row(missing, line, bare.is_some(), out),
            // Right after a count, before any size has been seen, this `1` is a bare row too.
            (RowFor(one @ LoneNumber { value: 1, .. }, Nothing), _, Some([_, _, ..]))
                if self.cases.count.cases == 0 && !may_be_a_count =>
            {
                let next = self.take_bare(one.line, &[1], out)?;
                return self.on_row(next, line, out);
            }
            (RowFor(size, missing), ..)
                if is_slip(size.value)
                    && (follows_its_size || !self.is_no_size(missing, bare.is_some())) =>
            {
                let are_pieces = missing.add_both(size.value, line.numbers(), &mut self.checklist);
                if !are_pieces {
                    return self.take_case(size.value, line, 0, out);
                }
                out.complain(size.line, PIECE);
                out.complain(at, PIECE);
                return Ok(Size(Numbers));
            }
            (RowOfOne(count), None, None | Some([_])) => {
                self.cases.count.announce(count, out);
                return self.take_case(1, line, 0, out);
            }
            _ => {}
        }
        let next = self.give_up(expect, out)?;
        self.on_row(next, line, out)
    }

    /// Is a lone number before a row of another length better read as a count, or as a line apart?
    fn is_no_size(&self, missing: Missing, is_bare: bool) -> bool {
        let count = &self.cases.count;
        let opens_a_joined_file = missing == Nothing && count.may_come();
        count.is_fresh() || (is_bare && (self.is_bare || opens_a_joined_file))
    }

    /// The line's numbers, if they are a bare row.
    fn as_bare<'a>(&mut self, line: Line<'a>, out: &Output) -> Done<Option<&'a [u64]>> {
        let Some(row @ [_, ..]) = line.numbers() else { return Ok(None) };
        self.spare.begin(row.len() as u64, line.row.line, out)?;
        let ticked = self.spare.tick_all(row);
        Ok((ticked == row.len()).then_some(row))
    }

    /// Reads the lone numbers that were waiting for a row, now that none comes.
    fn give_up(&mut self, expect: Expect, out: &mut Output) -> Done<Expect> {
        let (number, missing) = match expect {
            Size(_) => return Ok(Size(Nothing)),
            RowOfOne(size) => return self.take_one(size, out),
            RowFor(number, missing) => (number, missing),
        };
        let piece = missing.add_number(number.value, &mut self.checklist);
        if let Some(missing) = piece {
            out.complain(number.line, PIECE);
            Ok(Size(missing))
        } else if self.cases.count.may_come() {
            self.cases.count.announce(number, out);
            Ok(Size(missing))
        } else {
            self.checklist.begin(number.value, number.line, out)?;
            self.cases.refuse(number.line, "no permutation follows this size", out)?;
            Ok(Size(WholeRow))
        }
    }

    /// Answers the numbers after the first `skip`, which should be a permutation of 1..n.
    fn take_case(&mut self, n: u64, line: Line, skip: usize, out: &mut Output) -> Done<Expect> {
        let row = line.row;
        self.checklist.begin(n, row.line, out)?;
        let found = match line.found {
            Ok(found) => found,
            Err(cause) => return self.refuse_row(n, row.line, cause, out),
        };
        let end = skip + self.checklist.tick_all(&found.values[skip..]);
        if let Some(&number) = found.values.get(end) {
            let cause = Refusal(self.checklist.fault_of(number), found.cell(end));
            return self.refuse_row(n, row.line, cause, out);
        }
        let len = end - skip;
        if len as u64 != n {
            let cause = format_args!("n is {n}, but {} has {len} numbers", row.excerpt());
            self.cases.refuse(row.line, cause, out)?;
            return Ok(Size(Numbers));
        }
        self.is_bare = false;
        self.answer_checklist(row.line, out)
    }

    fn refuse_row(
        &mut self,
        n: u64,
        line: u64,
        cause: impl Display,
        out: &mut Output,
    ) -> Done<Expect> {
        self.cases.refuse(line, format_args!("n is {n}: {cause}"), out)?;
        Ok(Size(Unknown))
    }

    fn take_one(&mut self, one: LoneNumber, out: &mut Output) -> Done<Expect> {
        let next = self.take_bare(one.line, &[1], out)?;
        self.is_bare = false;
        Ok(next)
    }

    /// Answers what is known to be a permutation.
    fn take_bare(&mut self, line: u64, row: &[u64], out: &mut Output) -> Done<Expect> {
        self.checklist.begin(row.len() as u64, line, out)?;
        self.checklist.tick_all(row);
        self.is_bare = true;
        self.answer_checklist(line, out)
    }

    fn answer_checklist(&mut self, line: u64, out: &mut Output) -> Done<Expect> {
        let numbers = &self.checklist.ticked;
        match Word::from_permutation(numbers) {
            Some(word) => self.cases.word(line, &word, out)?,
            None => self.cases.long_word(line, numbers, out)?,
        }
        Ok(Size(Nothing))
    }

    /// Takes a row that has no size and is no case: a title, a piece, or a case to refuse.
    fn take_stray_row(
        &mut self,
        missing: Missing,
        line: Line,
        is_whole: bool,
        out: &mut Output,
    ) -> Done<Expect> {
        let row = line.row;
        let shown = row.excerpt();
        if self.cases.count.is_fresh() && line.is_text() {
            out.complain(row.line, format_args!("expected the number of cases, not {shown}"));
            return Ok(Size(missing));
        }
        if missing != Nothing && !self.is_bare {
            out.complain(row.line, PIECE);
            let fits = missing.add_row(line.numbers(), &mut self.checklist);
            let unless_it_fits = if is_whole { Rest } else { Unknown };
            return Ok(Size(if fits { Numbers } else { unless_it_fits }));
        }
        let expected = "expected the size n, or a permutation of 1..n";
        match line.found {
            Ok(_) => self.cases.refuse(row.line, format_args!("{expected}, not {shown}"), out)?,
            Err(cause) => self.cases.refuse(row.line, format_args!("{expected}: {cause}"), out)?,
        }
        let may_be_a_size = line.is_text() || line.numbers().is_some_and(|row| row.len() <= 2);
        Ok(Size(match (self.is_bare, may_be_a_size) {
            (true, _) => Nothing,
            (false, true) => UnsizedRow,
            (false, false) => Rest,
        }))
    }
}
