//! Which line is a count, which a size, and which a row.
//!
//! A case with a slip gets one `?`, and the lines that are left of it are passed over as *pieces*,
//! each with a message. So a lone number may be a size, a piece or a joined file's count, and it
//! waits until the next line tells which.

use self::{Expect::*, Missing::*};
use super::checklist::{Checklist, could_be_row, own_size};
use crate::cli::format::tally::Tally;
use crate::cli::input::{LoneNumber, Row};
use crate::cli::output::{Done, Output};
use crate::words::Word;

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

/// A row, and its numbers unless it holds anything else.
#[derive(Clone, Copy)]
pub struct Line<'a> {
    pub row: Row<'a>,
    pub numbers: Option<&'a [u64]>,
}

pub struct Layout {
    pub cases: Tally,
    checklist: Checklist,
    expect: Expect,
}

impl Layout {
    pub fn new(cases: Tally) -> Self {
        Self { cases, checklist: Checklist::default(), expect: Count }
    }

    /// Takes a line if it is just what a clean file has next, and says whether it was. One number
    /// must be a lone one.
    #[inline(always)]
    pub fn take_clean(&mut self, line: u64, numbers: &[u64], out: &mut Output) -> Done<bool> {
        let (n, row) = match (self.expect, numbers) {
            (Size(missing), &[value]) => {
                self.expect = RowFor(LoneNumber { line, value }, missing);
                return Ok(true);
            }
            (Size(_), [n, row @ ..]) => (*n, row),
            (RowFor(size, _), [_, _, ..]) => (size.value, numbers),
            _ => return Ok(false),
        };
        if row.len() as u64 != n {
            return Ok(false);
        }
        let Some(word) = &Word::from_permutation(row) else { return Ok(false) };
        self.cases.word(line, word, out)?;
        self.expect = Size(Nothing);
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
        self.expect = Count;
        self.give_up(last, out)?;
        self.cases.count.close(out);
        Ok(())
    }

    fn on_number(&mut self, expect: Expect, number: LoneNumber, out: &mut Output) -> Done<Expect> {
        match (expect, number.value) {
            (Count, _) => {
                self.cases.count.announce(number, out);
                Ok(Size(Nothing))
            }
            (Size(missing), _) => Ok(RowFor(number, missing)),
            (RowFor(size @ LoneNumber { value: 1, .. }, missing), 1) => {
                if self.cases.count.may_come() {
                    return Ok(RowOfOne(size));
                }
                // If a third `1` follows, the first may have been a piece.
                let was_lacking = self.add_piece(missing, 1).is_some();
                self.take_one(number, out)?;
                self.checklist.begin(1, number.line, out)?;
                Ok(Size(if was_lacking { Numbers } else { Nothing }))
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
        // After a size, a row with its own may be that size's, with a number wrong or extra.
        let is_slip = |size, n| (n..=n + 1).contains(&size) && !self.cases.count.may_come();
        match (expect, line.numbers.and_then(own_size)) {
            (Size(_), Some(n)) => self.take_case(n, line, 1, out),
            (Size(missing), None) => self.take_stray_row(missing, line, out),
            (RowFor(size, missing), own) if own.is_none_or(|n| is_slip(size.value, n)) => {
                if self.add_both_as_pieces(missing, size, line) {
                    out.complain(size.line, PIECE);
                    out.complain(line.row.line, PIECE);
                    return Ok(Size(Numbers));
                }
                self.take_case(size.value, line, 0, out)
            }
            (RowOfOne(count), None) => {
                self.cases.count.announce(count, out);
                self.take_case(1, line, 0, out)
            }
            _ => {
                let next = self.give_up(expect, out)?;
                self.on_row(next, line, out)
            }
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
        let is_sound = match line.numbers {
            Some(numbers) => self.checklist.tick_all(&numbers[skip..]),
            None => false,
        };
        if !is_sound {
            self.checklist.begin(n, row.line, out)?;
            let refusal = self.checklist.first_fault(row, skip);
            self.cases.refuse(row.line, format_args!("n is {n}: {refusal}"), out)?;
            return Ok(Size(Unknown));
        }
        let numbers = &self.checklist.ticked;
        let len = numbers.len();
        if len as u64 != n {
            let cause = format_args!("n is {n}, but {} has {len} numbers", row.excerpt());
            self.cases.refuse(row.line, cause, out)?;
            return Ok(Size(Numbers));
        }
        match Word::from_permutation(numbers) {
            Some(word) => self.cases.word(row.line, &word, out)?,
            None => self.cases.long_word(row.line, numbers, out)?,
        }
        Ok(Size(Nothing))
    }

    fn take_one(&mut self, one: LoneNumber, out: &mut Output) -> Done<Expect> {
        let row = Row { line: one.line, text: b"1" };
        self.take_case(1, Line { row, numbers: Some(&[1]) }, 0, out)
    }

    /// Takes a row with no size: a title, a piece, or a case to refuse.
    fn take_stray_row(&mut self, missing: Missing, line: Line, out: &mut Output) -> Done<Expect> {
        let row = line.row;
        let shown = row.excerpt();
        if self.cases.count.is_fresh() && line.numbers.is_none() {
            out.complain(row.line, format_args!("expected the number of cases, not {shown}"));
            return Ok(Size(missing));
        }
        if missing != Nothing {
            out.complain(row.line, PIECE);
            let fits = self.add_pieces(missing, line);
            return Ok(Size(if fits { Numbers } else { Unknown }));
        }
        let cause = "expected the size n, alone or before a permutation of 1..n";
        self.cases.refuse(row.line, format_args!("{cause}, not {shown}"), out)?;
        // Unless this is a whole row, it is a wrong size, and its row is still to come.
        let Some(numbers) = line.numbers else { return Ok(Size(UnsizedRow)) };
        self.checklist.begin(numbers.len() as u64, row.line, out)?;
        let is_whole = self.checklist.tick_all(numbers);
        Ok(Size(if is_whole { Nothing } else { UnsizedRow }))
    }

    /// What is missing after a lone number, if that can be a piece.
    fn add_piece(&mut self, missing: Missing, value: u64) -> Option<Missing> {
        if matches!(missing, WholeRow | Numbers) {
            let was_lacking = self.checklist.tick(value);
            if was_lacking {
                return Some(Numbers);
            }
        }
        matches!(missing, WholeRow | UnsizedRow).then_some(Unknown)
    }

    /// Were all the numbers of this line missing?
    fn add_pieces(&mut self, missing: Missing, line: Line) -> bool {
        match (missing, line.numbers) {
            (WholeRow | Numbers, Some(numbers)) => self.checklist.tick_all(numbers),
            _ => false,
        }
    }

    /// Were a lone number and the line after it both missing, and no size with its row?
    fn add_both_as_pieces(&mut self, missing: Missing, number: LoneNumber, line: Line) -> bool {
        let Some(missing) = self.add_piece(missing, number.value) else { return false };
        if line.numbers.is_some_and(|numbers| could_be_row(number.value, numbers)) {
            return false;
        }
        self.add_pieces(missing, line)
    }
}
