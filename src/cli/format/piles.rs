//! A line to a row of piles: `2 7 9`, `2,7,9,,`, `2;7;9`, `[2, 7, 9]` or `piles = [2,7,9]`.
//!
//! Whatever could be a number written with a thousands separator or a decimal comma is refused
//! where the line gives it away: by a leading zero, or by a second kind of separator.

use std::fmt::{self, Display, Formatter};

use whowins::stones::{MAX_PILES, MAX_STONES};

use crate::cli::text::{self, Excerpt};

#[derive(Clone, Copy, PartialEq)]
enum Separator {
    Space,
    Comma,
    Semicolon,
}

/// What is wrong, and the text from there on.
pub struct Refusal<'a>(&'static str, &'a [u8]);

impl Display for Refusal<'_> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        write!(f, "{}, at {}", self.0, Excerpt(self.1))
    }
}

/// Does the line hold separators and nothing else, as a spreadsheet's empty row does?
pub fn is_empty_row(line: &[u8]) -> bool {
    let mut rest = line;
    while let Some((_, after)) = mark(rest) {
        rest = after;
    }
    rest.is_empty() && !line.is_empty()
}

/// Replaces `piles` with those of a trimmed line.
pub fn parse<'a>(line: &'a [u8], piles: &mut Vec<u64>) -> Result<(), Refusal<'a>> {
    piles.clear();
    let named = line.strip_prefix(b"piles").map(text::trim_start);
    let mut rest = match named.and_then(|rest| rest.strip_prefix(b"=")).map_or(line, text::trim) {
        [] => return Err(Refusal("no piles", line)),
        [b'[', inside @ .., b']'] => text::trim(inside),
        row => row,
    };
    let mut kind = None;
    while !rest.is_empty() {
        let (stones, after) = pile(rest)?;
        if piles.len() == MAX_PILES {
            return Err(Refusal("over 10000 piles", rest));
        }
        piles.push(stones);

        let spaced = text::trim_start(after);
        let (separator, mut next) = match mark(spaced) {
            Some(found) => found,
            None if after.is_empty() => break,
            None if spaced.len() < after.len() => (Separator::Space, spaced),
            None => return Err(not_a_pile(rest, after)),
        };
        let mut empty_cells = false;
        while let Some((_, further)) = mark(next).filter(|&(other, _)| other == separator) {
            (empty_cells, next) = (true, further);
        }
        if *kind.get_or_insert(separator) != separator || mark(next).is_some() {
            return Err(Refusal("mixed separators", rest));
        }
        if empty_cells && !next.is_empty() {
            return Err(Refusal("an empty cell", rest));
        }
        rest = next;
    }
    Ok(())
}

/// The comma or semicolon, plain or full-width, that opens `text`, and what follows its spaces.
#[inline(always)]
fn mark(text: &[u8]) -> Option<(Separator, &[u8])> {
    let (separator, rest) = match text {
        [b',', rest @ ..] | [0xEF, 0xBC, 0x8C, rest @ ..] => (Separator::Comma, rest),
        [b';', rest @ ..] | [0xEF, 0xBC, 0x9B, rest @ ..] => (Separator::Semicolon, rest),
        _ => return None,
    };
    Some((separator, text::trim_start(rest)))
}

/// The number that opens `text`, and what follows it.
#[inline]
fn pile(text: &[u8]) -> Result<(u64, &[u8]), Refusal<'_>> {
    if let [b'0', b'0'..=b'9', ..] = text {
        return Err(Refusal("a leading zero (write 10000, not 10,000)", text));
    }
    let (mut stones, mut rest) = (0, text);
    while let [digit @ b'0'..=b'9', after @ ..] = rest {
        (stones, rest) = (stones * 10 + u64::from(digit - b'0'), after);
        if stones > MAX_STONES {
            return Err(Refusal("a pile of over 10^12 stones", text));
        }
    }
    if rest.len() == text.len() {
        return Err(not_a_pile(text, rest));
    }
    Ok((stones, rest))
}

/// Names the fault in a `cell` whose digits give way to `rest`.
#[cold]
fn not_a_pile<'a>(cell: &'a [u8], rest: &[u8]) -> Refusal<'a> {
    let cause = match (cell, rest) {
        ([b'-', b'0'..=b'9', ..], _) => "a negative number",
        (_, [b'.', b'0'..=b'9', ..]) => "a fractional number",
        (_, [b'[' | b']', ..]) => "unbalanced or misplaced brackets",
        (_, [b'"', ..]) => "a quote (only the whole line may be quoted)",
        _ if mark(cell).is_some() => "an empty cell",
        _ => "text that is not a number",
    };
    Refusal(cause, cell)
}
