//! A line that is not blank.

use memchr::memchr;

use super::cells;
use super::cursor::{Cursor, trim};

/// A line without its BOMs, its outer spaces, and quotes around the whole.
#[derive(Clone, Copy)]
pub struct Row<'a> {
    pub line: u64,
    /// UTF-8, as the decoder wrote it.
    pub text: &'a [u8],
    pub is_quoted: bool,
}

impl<'a> Row<'a> {
    /// `None` if the line is blank, or holds separators alone. `""` is a row, and an empty one.
    #[inline(always)]
    pub fn new(line: u64, text: &'a [u8]) -> Option<Self> {
        let mut cursor = Cursor::new(text);
        cursor.skip_spaces();
        while cursor.skip("\u{FEFF}") {
            cursor.skip_spaces();
        }
        let outer = trim(cursor.rest);
        let inside = in_quotes(outer);
        let text = inside.unwrap_or(outer);
        let is_filled = match text.first() {
            Some(first) => first.is_ascii_alphanumeric() || !cells::is_blank(text),
            None => !outer.is_empty(),
        };
        is_filled.then_some(Self { line, text, is_quoted: inside.is_some() })
    }

    /// The row's one cell, if it ends in an ASCII letter. What comes before that letter is not
    /// looked at: the row is a word just if this is all letters.
    #[inline(always)]
    pub fn cell_to_last_letter(self) -> Option<&'a [u8]> {
        cells::only(
            self.text,
            #[inline(always)]
            |cursor| {
                let last = cursor.rest.iter().rposition(u8::is_ascii_alphabetic)?;
                let (cell, rest) = cursor.rest.split_at(last + 1);
                cursor.rest = rest;
                Some(cell)
            },
        )
    }
}

/// What stands between the quotes, if `text` is one quoted piece.
#[inline(always)]
fn in_quotes(text: &[u8]) -> Option<&[u8]> {
    let [b'"', inside @ .., b'"'] = text else { return None };
    memchr(b'"', inside).is_none().then(|| trim(inside))
}
