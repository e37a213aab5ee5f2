//! The grammar of a row: `2 7 9`, `2,7,9,,`, `2; 7; 9` or `"2","7","9"`.
//!
//! A row has one kind of separator, and empty cells only at its end. Anything else could be hiding
//! a number, as `1,234 5,678` or `2,,9` may, and is refused.

use super::cursor::{Cursor, Gaps, Separator};

/// Goes over a row once, and returns its gaps if it is sound. `value` is called for each cell, to
/// pass what a cell should hold and to say whether that was there.
#[inline(always)]
pub fn read<'a>(text: &'a [u8], mut value: impl FnMut(&mut Cursor<'a>) -> bool) -> Option<Gaps> {
    let mut cursor = Cursor::new(text);
    let mut kind = None;
    loop {
        let start = cursor.rest;
        let is_filled = filled_cell(&mut cursor, &mut value);
        if !is_filled {
            cursor.rest = start;
            return empty_cells(cursor, kind);
        }
        let is_spaced = cursor.skip_spaces();
        if cursor.rest.is_empty() {
            return Some(cursor.gaps);
        }
        let separator = match cursor.punctuation() {
            Some(separator) => separator,
            None if is_spaced => Separator::Space,
            None => return None,
        };
        if kind.is_some_and(|kind| kind != separator) {
            return None;
        }
        kind = Some(separator);
    }
}

/// What `value` finds in the row's cell, if it is sound and has just one.
#[inline(always)]
pub fn only<'a, T>(text: &'a [u8], value: impl Fn(&mut Cursor<'a>) -> Option<T>) -> Option<T> {
    let mut found = None;
    read(
        text,
        #[inline(always)]
        |cursor| {
            if found.is_some() {
                return false;
            }
            found = value(cursor);
            found.is_some()
        },
    )?;
    found
}

/// Does the text hold nothing but separators and empty cells?
pub fn is_blank(text: &[u8]) -> bool {
    empty_cells(Cursor::new(text), None).is_some()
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

/// What an empty cell holds so far.
#[derive(Clone, Copy, PartialEq)]
enum Holds {
    Nothing,
    Quotes,
    /// Semicolons in a row of commas, or the reverse.
    OtherSeparators,
}

/// Reads from the start of a cell to the end of the row, in which no cell may be filled.
#[inline(never)]
fn empty_cells(mut cursor: Cursor, mut kind: Option<Separator>) -> Option<Gaps> {
    let mut holds = Holds::Nothing;
    loop {
        let is_spaced = cursor.skip_spaces();
        if cursor.rest.is_empty() {
            return Some(cursor.gaps);
        }
        if let Some(separator) = cursor.punctuation() {
            kind = kind.or(Some(separator));
            if kind == Some(separator) {
                holds = Holds::Nothing;
            } else if kind != Some(Separator::Space) && holds != Holds::Quotes {
                holds = Holds::OtherSeparators;
            } else {
                return None;
            }
            continue;
        }
        if holds != Holds::Nothing {
            // These quotes are a cell of their own only in a row of spaces.
            kind = kind.or(Some(Separator::Space));
            if !is_spaced || kind != Some(Separator::Space) {
                return None;
            }
        }
        skip_empty_quotes(&mut cursor)?;
        holds = Holds::Quotes;
    }
}

fn skip_empty_quotes(cursor: &mut Cursor) -> Option<()> {
    if !cursor.skip("\"") {
        return None;
    }
    cursor.skip_spaces();
    cursor.skip("\"").then_some(())
}
