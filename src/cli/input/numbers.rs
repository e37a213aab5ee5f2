//! Rows of whole numbers. They may stand in brackets, after `piles =`, and after a label such as
//! `Input:`. A number may end in `.0` or `.00`.

use super::cursor::{Cursor, Gaps, trim};
use super::digits::Digits;
use super::{NotNumbers, Refusal, Row, Taken, cells, grouping, plain};
use crate::buffer::{OutOfMemory, reuse};
use crate::cli::output::Done;
use crate::simd::Simd;

/// A line that holds one bare number.
#[derive(Clone, Copy)]
pub struct LoneNumber {
    pub line: u64,
    pub value: u64,
}

/// A sound row of numbers.
pub struct Numbers<'a> {
    /// Each stops at `u64::MAX`.
    pub values: &'a [u64],
    /// The row has no name and no brackets.
    pub is_bare: bool,
    has_leading_zero: bool,
    list: &'a [u8],
    gaps: Gaps,
}

impl<'a> Numbers<'a> {
    /// Where the row shows that a separator groups digits.
    pub fn grouped_digits(&self, row: Row<'a>) -> Option<Refusal<'a>> {
        grouping::in_quotes(row).or_else(|| grouping::find(self.list, self.gaps))
    }

    /// The text of the first number that has a leading zero.
    pub fn leading_zero(&self) -> Option<&'a [u8]> {
        self.has_leading_zero.then(|| self.find(|_, text| opens_with_leading_zero(text)))
    }

    /// The text of the number at `index`.
    pub fn cell(&self, index: usize) -> &'a [u8] {
        self.find(|at, _| at == index)
    }

    /// Reads the row again, up to the number that a message is about.
    #[cold]
    fn find(&self, is_wanted: impl Fn(usize, &[u8]) -> bool) -> &'a [u8] {
        let mut index = 0;
        let mut text = self.list;
        let _ = cells::read(self.list, |cursor| {
            let start = cursor.rest;
            number(cursor);
            text = &start[..start.len() - cursor.rest.len()];
            let goes_on = !is_wanted(index, text);
            index += 1;
            goes_on
        });
        text
    }
}

/// Reads rows into one buffer, which grows to hold the longest.
pub struct NumberReader {
    simd: Simd,
    buffer: Vec<u64>,
}

impl NumberReader {
    pub fn new(simd: Simd) -> Self {
        Self { simd, buffer: Vec::new() }
    }

    /// The row's numbers, or why it is anything else.
    pub fn read<'a>(
        &'a mut self,
        row: Row<'a>,
    ) -> Result<Result<Numbers<'a>, NotNumbers<'a>>, OutOfMemory> {
        let list = list(row.text);
        let most = list.len().div_ceil(2) + plain::IN_A_BLOCK;
        let values = reuse(&mut self.buffer, most.next_power_of_two(), &0)?;
        let mut count = 0;
        let mut has_leading_zero = false;
        let gaps = cells::read(
            list,
            #[inline(always)]
            |cursor| {
                if opens_with_leading_zero(cursor.rest) {
                    has_leading_zero = true;
                }
                let Some(value) = number(cursor) else { return false };
                values[count] = value;
                count += 1;
                true
            },
        );
        let values = &values[..count];
        let is_bare = list.len() == row.text.len();
        Ok(match gaps {
            Ok(gaps) => Ok(Numbers { values, is_bare, has_leading_zero, list, gaps }),
            Err(fault) => Err(NotNumbers { list, fault }),
        })
    }

    /// Gives `take` each plain row that opens `text`: its line, its numbers, and whether it is
    /// bare. A row that the buffer cannot hold is left to `read`, which makes room.
    pub fn read_plain(
        &mut self,
        first_line: u64,
        text: &[u8],
        take: impl FnMut(u64, &[u64], bool) -> Done,
    ) -> Done<Taken> {
        plain::rows(self.simd, first_line, text, &mut self.buffer, take)
    }
}

impl Row<'_> {
    pub fn lone_number(self) -> Option<LoneNumber> {
        let value = cells::only(self.text, number)?;
        Some(LoneNumber { line: self.line, value })
    }
}

#[inline(always)]
fn opens_with_leading_zero(text: &[u8]) -> bool {
    matches!(text, [b'0', b'0'..=b'9', ..])
}

pub fn are_numbers(text: &[u8]) -> bool {
    cells::read(list(text), |cursor| number(cursor).is_some()).is_ok()
}

/// A row's text without its label, its name and its brackets. A label needs one of the other two
/// after it, so that `Output: 10` is no game.
fn list(text: &[u8]) -> &[u8] {
    if matches!(text, [b'0'..=b'9' | b'"', ..]) {
        return text;
    }
    let mut cursor = Cursor::new(without_label(text));
    cursor.skip_spaces();
    let unlabelled = cursor.rest;
    let is_named = cursor.skip_word("piles") && cursor.skip_word("=");
    let list = match unlabelled {
        _ if is_named => cursor.rest,
        [b'[', ..] => unlabelled,
        _ => text,
    };
    if list.starts_with(b"[")
        && let Some(end) = list.iter().rposition(|&byte| byte == b']')
        && cells::is_blank(&list[end + 1..])
    {
        return trim(&list[1..end]);
    }
    list
}

/// A label has no digit, and ends in a colon, plain or full-width.
fn without_label(text: &[u8]) -> &[u8] {
    let mut rest = text;
    while let [first, after @ ..] = rest
        && !first.is_ascii_digit()
    {
        let after_colon = rest.strip_prefix(b":").or_else(|| rest.strip_prefix("：".as_bytes()));
        if let Some(after_colon) = after_colon {
            return after_colon;
        }
        rest = after;
    }
    text
}

/// Passes a number, if one comes next.
#[inline(always)]
fn number(cursor: &mut Cursor) -> Option<u64> {
    let digits = Digits::leading(cursor.rest);
    if digits.len == 0 {
        return None;
    }
    cursor.rest = &cursor.rest[digits.len..];
    if cursor.skip(".0") {
        cursor.skip("0");
    }
    Some(digits.value)
}
