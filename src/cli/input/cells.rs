//! A line to cells: `2 7 9`, `2,7,9,,`, `2; 7; 9` or `"2","7","9"`.
//!
//! A row has one kind of separator, and empty cells only at its end. Anything else could be hiding
//! a number, as `1,234 5,678` or `2,,9` may, and is refused.

use std::fmt::{self, Display, Formatter};
use std::iter;

use crate::cli::excerpt::Excerpt;

/// A line without its BOMs, its outer spaces, and quotes around the whole.
#[derive(Clone, Copy)]
pub struct Row<'a> {
    pub line: u64,
    pub text: &'a [u8],
}

/// What is wrong, and where.
pub struct Refusal<'a>(pub &'static str, pub &'a [u8]);

impl Display for Refusal<'_> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        write!(f, "{}, at {}", self.0, Excerpt(self.1))
    }
}

impl<'a> Row<'a> {
    /// `None` if the line is blank, or holds separators alone.
    pub fn new(line: u64, mut text: &'a [u8]) -> Option<Self> {
        while let Some(rest) = trim_start(text).strip_prefix("\u{FEFF}".as_bytes()) {
            text = rest;
        }
        let text = match trim(text) {
            [] => return None,
            [b'"', inside @ .., b'"'] if !inside.contains(&b'"') => trim(inside),
            text => text,
        };
        (text.is_empty() || cells(text).next().is_some()).then_some(Self { line, text })
    }

    pub fn cells(self) -> impl Iterator<Item = Result<&'a [u8], Refusal<'a>>> {
        cells(self.text)
    }

    /// The row's cell, if it has just one.
    pub fn only_cell(self) -> Option<&'a [u8]> {
        let mut cells = self.cells();
        cells.next()?.ok().filter(|_| cells.next().is_none())
    }
}

/// The cells of a trimmed row that are not empty.
pub fn cells(mut rest: &[u8]) -> impl Iterator<Item = Result<&[u8], Refusal<'_>>> {
    let mut kind = None;
    iter::from_fn(
        #[inline(always)]
        move || {
            let start = rest;
            while !rest.is_empty() {
                let first = rest.len() == start.len();
                let (cell, after) = split_cell(rest);
                let separator;
                (separator, rest) = split_separator(after);
                if cell.is_empty() {
                    continue;
                }
                kind = kind.or(separator);
                return Some(match first {
                    false => Err(Refusal("an empty cell", start)),
                    true if separator.or(kind) != kind => Err(Refusal("mixed separators", start)),
                    true => Ok(cell),
                });
            }
            None
        },
    )
}

/// The cell that opens `text`, without its quotes, and what follows it.
#[inline(always)]
fn split_cell(text: &[u8]) -> (&[u8], &[u8]) {
    let ends_cell = |rest: &[u8]| rest.is_empty() || split_separator(rest).0.is_some();
    if let [b'"', rest @ ..] = text
        && let Some(end) = memchr::memchr(b'"', rest)
        && ends_cell(&rest[end + 1..])
    {
        return (trim(&rest[..end]), &rest[end + 1..]);
    }
    let mut end = 0;
    while end < text.len() && (text[end].is_ascii_alphanumeric() || !ends_cell(&text[end..])) {
        end += 1;
    }
    text.split_at(end)
}

/// The separator that opens `text`, in its plain form, and what follows its spaces.
#[inline(always)]
fn split_separator(text: &[u8]) -> (Option<char>, &[u8]) {
    if let [plain @ (b' ' | b','), b'0'..=b'9', ..] = text {
        return (Some(char::from(*plain)), &text[1..]);
    }
    match trim_start(text) {
        [b',', rest @ ..] | [0xEF, 0xBC, 0x8C, rest @ ..] => (Some(','), trim_start(rest)),
        [b';', rest @ ..] | [0xEF, 0xBC, 0x9B, rest @ ..] => (Some(';'), trim_start(rest)),
        rest => ((rest.len() < text.len()).then_some(' '), rest),
    }
}

/// The plain space, the tab, the ideographic space, and then the no-break ones.
pub const SPACES: [&str; 6] = [" ", "\t", "\u{3000}", "\u{A0}", "\u{2007}", "\u{202F}"];

#[inline(always)]
pub fn trim_start(mut text: &[u8]) -> &[u8] {
    while let [..=b' ' | 0x80.., ..] = text
        && let Some(rest) = SPACES.iter().find_map(|space| text.strip_prefix(space.as_bytes()))
    {
        text = rest;
    }
    text
}

pub fn trim(mut text: &[u8]) -> &[u8] {
    while let Some(rest) = SPACES.iter().find_map(|space| text.strip_suffix(space.as_bytes())) {
        text = rest;
    }
    trim_start(text)
}
