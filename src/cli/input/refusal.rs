//! Says what is wrong with a row that has been refused. This decides nothing, so it can take its
//! time: it splits the row into cells as a person would, and looks at each.

use std::fmt::{self, Display, Formatter};

use super::Row;
use super::cursor::{Cursor, Separator, trim};
use super::numbers::{list, number};
use super::row::in_quotes;
use crate::cli::output::Excerpt;

/// What is wrong, and where.
pub struct Refusal<'a>(pub &'static str, pub &'a [u8]);

impl Display for Refusal<'_> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        write!(f, "{}, at {}", self.0, Excerpt(as_str(self.1)))
    }
}

/// A cell and its value, or what is wrong with it.
pub type Examined<'a> = Result<(&'a [u8], u64), Refusal<'a>>;

impl<'a> Row<'a> {
    pub fn excerpt(self) -> Excerpt<'a> {
        Excerpt(as_str(self.text))
    }

    /// The cells that are not empty, without their quotes.
    pub fn examine_cells(self) -> impl Iterator<Item = Result<&'a str, Refusal<'a>>> {
        cells(as_str(self.text))
    }

    pub fn examine_numbers(self) -> impl Iterator<Item = Examined<'a>> {
        cells(as_str(list(self.text))).map(|cell| examine_number(cell?))
    }
}

/// Rows are cut only between characters, so every piece of one is UTF-8.
fn as_str(text: &[u8]) -> &str {
    str::from_utf8(text).unwrap_or_default()
}

fn cells(text: &str) -> impl Iterator<Item = Result<&str, Refusal<'_>>> {
    let punctuation = text.chars().filter_map(separator).find(|&kind| kind != Separator::Space);
    let kind = punctuation.unwrap_or(Separator::Space);
    let mut is_quoted = false;
    let pieces = text.split(move |character| {
        is_quoted ^= character == '"';
        !is_quoted && separator(character) == Some(kind)
    });
    let mut after_empty = false;
    pieces.filter_map(move |piece| {
        let piece = as_str(trim(piece.as_bytes()));
        let inside = in_quotes(piece.as_bytes()).map(as_str);
        let separates = |character| separator(character).is_some();
        if inside == Some("") || piece.chars().all(separates) {
            // Two spaces together have no cell between them.
            after_empty |= kind != Separator::Space || !piece.is_empty();
            return None;
        }
        let is_mixed = piece.contains(separates) && !piece.starts_with(char::is_alphabetic);
        Some(match inside {
            _ if after_empty => Err(Refusal("a cell after an empty cell", piece.as_bytes())),
            Some(cell) => Ok(cell),
            None if is_mixed => Err(Refusal("mixed separators", text.as_bytes())),
            None => Ok(piece),
        })
    })
}

fn separator(character: char) -> Option<Separator> {
    let mut bytes = [0; 4];
    let mut cursor = Cursor::new(character.encode_utf8(&mut bytes).as_bytes());
    if cursor.skip_spaces() { Some(Separator::Space) } else { cursor.punctuation() }
}

fn examine_number(cell: &str) -> Examined<'_> {
    let mut cursor = Cursor::new(cell.as_bytes());
    let value = number(&mut cursor);
    if let Some(value) = value
        && cursor.rest.is_empty()
    {
        return Ok((cell.as_bytes(), value));
    }
    let after_digits = cell.trim_start_matches(|character: char| character.is_ascii_digit());
    let cause = match after_digits.as_bytes() {
        [b'[' | b']', ..] => "unbalanced or misplaced brackets",
        [b'"', ..] => "an unbalanced or misplaced quote",
        _ if cell.parse::<f64>().is_err() => "text that is not a number",
        [b'-', ..] => "a negative number",
        _ if cell.contains(['e', 'E']) => "scientific notation, which may have lost digits",
        [b'.', _, ..] => "a fractional number",
        _ => "text that is not a number",
    };
    Err(Refusal(cause, cell.as_bytes()))
}
