//! A line to cells: `2 7 9`, `2,7,9,,`, `2; 7; 9` or `"2","7","9"`.
//!
//! A row has one kind of separator, and empty cells only at its end. Anything else could be hiding
//! a number, as `1,234 5,678` or `2,,9` may, and is refused.

use std::fmt::{self, Display, Formatter};

use crate::cli::output::Excerpt;

pub const NO_BREAK_SPACES: [char; 3] = ['\u{A0}', '\u{2007}', '\u{202F}'];

/// A line without its BOMs, its outer spaces, and quotes around the whole.
#[derive(Clone, Copy)]
pub struct Row<'a> {
    pub line: u64,
    pub text: &'a str,
}

/// What is wrong, and where.
pub struct Refusal<'a>(pub &'static str, pub &'a str);

impl Display for Refusal<'_> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        write!(f, "{}, at {}", self.0, Excerpt(self.1))
    }
}

impl<'a> Row<'a> {
    /// `None` if the line is blank, or holds separators alone.
    pub fn new(line: u64, text: &'a str) -> Option<Self> {
        let outer = text.trim_start_matches(|c| c == '\u{FEFF}' || is_space(c));
        let outer = outer.trim_end_matches(is_space);
        let text = in_quotes(outer).unwrap_or(outer);
        let is_filled = text.starts_with(char::is_alphanumeric) || cells(text).next().is_some();
        (is_filled || in_quotes(outer) == Some("")).then_some(Self { line, text })
    }

    /// The row's cell, if it has just one.
    pub fn only_cell(self) -> Option<&'a str> {
        if !self.text.contains(|c| c == '"' || separator(c).is_some()) {
            return Some(self.text);
        }
        let mut cells = cells(self.text);
        cells.next()?.ok().filter(|_| cells.next().is_none())
    }
}

/// The cells of a row that are not empty, without their quotes.
pub fn cells(text: &str) -> impl Iterator<Item = Result<&str, Refusal<'_>>> {
    let kind = text.chars().filter_map(separator).find(|&kind| kind != ' ').unwrap_or(' ');
    let (mut quoted, mut after_empty) = (false, false);
    let pieces = text.split(move |character| {
        quoted ^= character == '"';
        !quoted && separator(character) == Some(kind)
    });
    pieces.map(|piece| piece.trim_matches(is_space)).filter_map(move |piece| {
        let separates = |character| separator(character).is_some();
        if in_quotes(piece) == Some("") || piece.chars().all(separates) {
            after_empty |= kind != ' ' || !piece.is_empty();
            return None;
        }
        let is_mixed = piece.contains(separates) && !piece.starts_with(char::is_alphabetic);
        Some(match in_quotes(piece) {
            _ if after_empty => Err(Refusal("a cell after an empty cell", piece)),
            Some(cell) => Ok(cell),
            None if is_mixed => Err(Refusal("mixed separators", text)),
            None => Ok(piece),
        })
    })
}

/// What stands between the quotes, if `text` is one quoted piece.
fn in_quotes(text: &str) -> Option<&str> {
    let inside = text.strip_prefix('"')?.strip_suffix('"')?;
    (!inside.contains('"')).then(|| inside.trim_matches(is_space))
}

/// The plain form of a separator.
fn separator(character: char) -> Option<char> {
    match character {
        ',' | '，' => Some(','),
        ';' | '；' => Some(';'),
        _ => is_space(character).then_some(' '),
    }
}

pub fn is_space(character: char) -> bool {
    matches!(character, ' ' | '\t' | '\u{3000}') || NO_BREAK_SPACES.contains(&character)
}
