//! What the games share within a line: its wrapping, its spaces, and how a message shows it.

use std::fmt::{self, Display, Formatter, Write};

const BOM: &[u8] = "\u{FEFF}".as_bytes();

/// The length of the space that opens `text`, or 0. Spaces are the plain one, the tab, the three
/// no-break spaces and the ideographic one.
#[inline]
fn space_len(text: &[u8]) -> usize {
    match text {
        [b' ' | b'\t', ..] => 1,
        [0xC2, 0xA0, ..] => 2,
        [0xE2, 0x80, 0x87 | 0xAF, ..] | [0xE3, 0x80, 0x80, ..] => 3,
        _ => 0,
    }
}

#[inline]
pub fn trim_start(mut text: &[u8]) -> &[u8] {
    while let len @ 1.. = space_len(text) {
        text = &text[len..];
    }
    text
}

pub fn trim(text: &[u8]) -> &[u8] {
    let mut text = trim_start(text);
    while let Some(len) = (1..=text.len().min(3)).find(|&n| space_len(&text[text.len() - n..]) == n)
    {
        text = &text[..text.len() - len];
    }
    text
}

/// The pieces of `text` between its spaces.
pub fn fields(mut text: &[u8]) -> impl Iterator<Item = &[u8]> {
    std::iter::from_fn(move || {
        text = trim_start(text);
        let end = (0..text.len()).find(|&at| space_len(&text[at..]) > 0);
        let field = text.split_off(..end.unwrap_or(text.len()))?;
        (!field.is_empty()).then_some(field)
    })
}

/// A line without its BOMs, outer spaces and one pair of quotes. `None` if the line is blank.
pub fn unwrap_case(mut line: &[u8]) -> Option<&[u8]> {
    while let Some(rest) = trim_start(line).strip_prefix(BOM) {
        line = rest;
    }
    match trim(line) {
        [] => None,
        [b'"', inside @ .., b'"'] => Some(trim(inside)),
        case => Some(case),
    }
}

/// The value of `text` if it is all digits, or `u64::MAX` if that is less.
pub fn number(text: &[u8]) -> Option<u64> {
    let push =
        |value: u64, digit: &u8| value.saturating_mul(10).saturating_add(u64::from(digit - b'0'));
    let digits = !text.is_empty() && text.iter().all(u8::is_ascii_digit);
    digits.then(|| text.iter().fold(0, push))
}

/// The characters of `text`, with each byte that is not UTF-8 as an error.
pub fn characters(text: &[u8]) -> impl Iterator<Item = Result<char, u8>> {
    text.utf8_chunks().flat_map(|chunk| {
        let invalid = chunk.invalid().iter().copied().map(Err);
        chunk.valid().chars().map(Ok).chain(invalid)
    })
}

/// Shows bytes whole, with whatever is not printable escaped.
pub struct Escaped<'a>(pub &'a [u8]);

impl Display for Escaped<'_> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        characters(self.0).try_for_each(|character| escape(character, f))
    }
}

/// Shows the start of a piece of input, escaped and in quotes.
pub struct Excerpt<'a>(pub &'a [u8]);

impl Display for Excerpt<'_> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let mut characters = characters(self.0);
        f.write_char('"')?;
        characters.by_ref().take(24).try_for_each(|character| escape(character, f))?;
        f.write_str(if characters.next().is_some() { "...\"" } else { "\"" })
    }
}

fn escape(character: Result<char, u8>, f: &mut Formatter) -> fmt::Result {
    match character {
        Ok(plain @ ' '..='~') => f.write_char(plain),
        Ok(other) => write!(f, "{}", other.escape_debug()),
        Err(byte) => write!(f, "\\x{byte:02X}"),
    }
}
