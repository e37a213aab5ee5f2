//! The grammar of a row: `2 7 9`, `2,7,9,,`, `2; 7; 9` or `"2","7","9"`.
//!
//! A row has one kind of separator, and empty cells only at its end. Anything else could be hiding
//! a number, as `1,234 5,678` or `2,,9` may, and is refused.

use super::cursor::{Cursor, Gaps, Separator, trim};

/// The first thing that is wrong with a row.
#[derive(Clone, Copy)]
pub struct Fault<'a> {
    pub cause: Cause,
    /// The row, from the start of the cell at fault.
    rest: &'a [u8],
}

#[derive(Clone, Copy)]
pub enum Cause {
    /// The cell is not what a cell should hold.
    Content,
    AfterEmptyCell,
    /// The separator after the cell is not of the row's kind.
    MixedSeparators,
}

impl<'a> Fault<'a> {
    /// The cell at fault: what stands between its quotes, or else its text up to a separator.
    pub fn cell(self) -> &'a [u8] {
        let rest = self.rest;
        if let [b'"', after @ ..] = rest
            && let Some(len) = memchr::memchr(b'"', after)
            && ends_a_cell(&after[len + 1..])
        {
            return trim(&after[..len]);
        }
        let len = (0..rest.len()).find(|&at| ends_a_cell(&rest[at..]));
        &rest[..len.unwrap_or(rest.len())]
    }
}

/// Goes over a row once, and returns its gaps if it is sound. `value` is called for each cell, to
/// pass what a cell should hold and to say whether that was there.
#[inline(always)]
pub fn read<'a>(
    text: &'a [u8],
    mut value: impl FnMut(&mut Cursor<'a>) -> bool,
) -> Result<Gaps, Fault<'a>> {
    let mut cursor = Cursor::new(text);
    let mut kind = None;
    loop {
        let rest = cursor.rest;
        let is_filled = filled_cell(&mut cursor, &mut value);
        if !is_filled {
            if rest.is_empty() {
                return Ok(cursor.gaps);
            }
            cursor.rest = rest;
            return empty_cells(cursor, kind);
        }
        let goes_on = separator(&mut cursor, &mut kind).map_err(|cause| Fault { cause, rest })?;
        if !goes_on {
            return Ok(cursor.gaps);
        }
    }
}

/// What `value` finds in the row's cell, if it is sound and has just one.
#[inline(always)]
pub fn only<'a, T>(text: &'a [u8], value: impl Fn(&mut Cursor<'a>) -> Option<T>) -> Option<T> {
    let mut found = None;
    let gaps = read(
        text,
        #[inline(always)]
        |cursor| {
            if found.is_some() {
                return false;
            }
            found = value(cursor);
            found.is_some()
        },
    );
    gaps.ok().and(found)
}

/// Is this a row of empty cells, or separators alone, of whatever kinds?
#[inline(always)]
pub fn is_blank(text: &[u8]) -> bool {
    match text {
        // The start of most rows in quotes.
        [b'"', first, ..] | [b'"', b' ', first, ..] if first.is_ascii_alphanumeric() => false,
        _ => has_only_gaps(text),
    }
}

fn has_only_gaps(text: &[u8]) -> bool {
    let mut cursor = Cursor::new(text);
    cursor.skip_spaces();
    let cells = cursor;
    while cursor.punctuation().is_some() {}
    match cursor.rest {
        [] => true,
        [b'"', ..] => empty_cells(cells, None).is_ok(),
        _ => false,
    }
}

#[inline(always)]
fn filled_cell<'a>(
    cursor: &mut Cursor<'a>,
    value: &mut impl FnMut(&mut Cursor<'a>) -> bool,
) -> bool {
    let is_quoted = cursor.skip("\"");
    if is_quoted {
        cursor.skip_spaces();
    }
    if !value(cursor) {
        return false;
    }
    if is_quoted {
        cursor.skip_spaces();
        return cursor.skip("\"");
    }
    true
}

/// Passes what follows a cell, and says whether that was a separator or the end of the row.
#[inline(always)]
fn separator(cursor: &mut Cursor, kind: &mut Option<Separator>) -> Result<bool, Cause> {
    let is_spaced = cursor.skip_spaces();
    if cursor.rest.is_empty() {
        return Ok(false);
    }
    let found = match cursor.punctuation() {
        Some(found) => found,
        None if is_spaced => Separator::Space,
        None => return Err(Cause::Content),
    };
    if kind.is_some_and(|kind| kind != found) {
        return Err(Cause::MixedSeparators);
    }
    *kind = Some(found);
    Ok(true)
}

/// Reads from a cell that is not filled to the end of the row, in which all must be empty.
#[inline(never)]
fn empty_cells(mut cursor: Cursor, mut kind: Option<Separator>) -> Result<Gaps, Fault> {
    let mut if_not_empty = Cause::Content;
    loop {
        let rest = cursor.rest;
        let is_empty = filled_cell(&mut cursor, &mut |_| true);
        let after = if is_empty { separator(&mut cursor, &mut kind) } else { Err(Cause::Content) };
        match after {
            Ok(true) => if_not_empty = Cause::AfterEmptyCell,
            Ok(false) => return Ok(cursor.gaps),
            Err(Cause::Content) => return Err(Fault { cause: if_not_empty, rest }),
            Err(cause) => return Err(Fault { cause, rest }),
        }
    }
}

fn ends_a_cell(rest: &[u8]) -> bool {
    separator(&mut Cursor::new(rest), &mut None).is_ok()
}
