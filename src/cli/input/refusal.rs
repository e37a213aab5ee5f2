//! Builds the messages that say what is wrong with a row. The work is done only if a message is
//! shown.

use std::fmt::{self, Display, Formatter};

use super::cells::{self, Cause, Fault};
use super::{Row, numbers};
use crate::cli::output::Excerpt;

/// The cause for which a row is refused, and the piece of the row that shows it.
pub struct Refusal<'a>(pub &'static str, pub &'a [u8]);

impl Display for Refusal<'_> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        write!(f, "found {}, at {}", self.0, Excerpt(as_str(self.1)))
    }
}

impl<'a> Row<'a> {
    pub fn excerpt(self) -> Excerpt<'a> {
        Excerpt(as_str(self.text))
    }
}

/// Says why a row is not a list of numbers.
#[derive(Clone, Copy)]
pub struct NotNumbers<'a> {
    pub(super) list: &'a [u8],
    pub(super) fault: Fault<'a>,
}

impl Display for NotNumbers<'_> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let cell = self.fault.cell();
        let refusal = between_cells(self.fault, self.list);
        refusal.unwrap_or_else(|| Refusal(not_a_number(as_str(cell)), cell)).fmt(f)
    }
}

fn not_a_number(cell: &str) -> &'static str {
    let after_digits = cell.trim_start_matches(|character: char| character.is_ascii_digit());
    match after_digits.as_bytes() {
        [b'[' | b']', ..] => "unbalanced or misplaced brackets",
        [b'"', ..] => "an unbalanced or misplaced quote",
        _ if cell.parse::<f64>().is_err() => "text that is not a number",
        [b'-', ..] => "a negative number",
        _ if cell.contains(['e', 'E']) => "scientific notation, which may have lost digits",
        [b'.', _, ..] => "a fractional number",
        _ => "text that is not a number",
    }
}

/// Says why a row is not a word.
pub struct NotAWord<'a>(pub Row<'a>);

impl Display for NotAWord<'_> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let row = self.0;
        let shown = row.excerpt();
        let read = cells::read(row.text, |cursor| {
            let letters = cursor.rest.iter().take_while(|byte| byte.is_ascii_alphabetic()).count();
            cursor.rest = &cursor.rest[letters..];
            letters > 0
        });
        let fault = match read {
            Ok(_) if row.text.is_empty() => return f.write_str("the word is empty"),
            Ok(_) => {
                return write!(f, "the line has several words, but a case is one word: {shown}");
            }
            Err(fault) => fault,
        };
        if let Some(refusal) = between_cells(fault, row.text) {
            return refusal.fmt(f);
        }
        let stray = as_str(fault.cell()).chars().find(|character| !character.is_ascii_alphabetic());
        let Some(stray) = stray.filter(|&stray| stray != char::REPLACEMENT_CHARACTER) else {
            return write!(f, "cannot read {shown}");
        };
        write!(f, "\"{stray}\" (U+{:04X}) is not a letter a-z, in {shown}", u32::from(stray))?;
        if numbers::are_numbers(row.text) {
            f.write_str("; for numbers, use --game stones or --game permutation")?;
        }
        Ok(())
    }
}

/// Returns the refusal for an error in the separators, which is the same for words and numbers.
fn between_cells<'a>(fault: Fault<'a>, row: &'a [u8]) -> Option<Refusal<'a>> {
    match fault.cause {
        Cause::Content => None,
        Cause::AfterEmptyCell => Some(Refusal("a value after an empty cell", fault.cell())),
        Cause::MixedSeparators => {
            Some(Refusal("mixed separators (use only one of spaces, commas and semicolons)", row))
        }
    }
}

/// Rows are cut only between characters, so every piece of one is UTF-8.
fn as_str(text: &[u8]) -> &str {
    str::from_utf8(text).unwrap_or_default()
}
