//! How a message shows a piece of input.

use std::fmt::{self, Display, Formatter, Write};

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
