//! Finds the words in a text that has one word on each line, 64 bytes at a time. Vector
//! instructions mark the bytes that are not letters, and each mark ends a word:
//!
//! ```text
//! text    b a d \n a a a \r \n
//! marks         ^         ^  ^
//! ```
//!
//! Nothing here reports a fault. A scan stops before the first line that is in any way unusual, and
//! leaves that line to the caller. It also stops near the end of the text, as it loads whole
//! blocks.

use super::sliced::{LONGEST, PaddedWord};
use super::word::TO_LOWER_CASE;
use crate::simd::Simd;

pub struct Scan<'a> {
    simd: Simd,
    text: &'a [u8],
    /// Where the next line starts.
    pub start: usize,
    /// The end of the latest block.
    scanned: usize,
    /// The marks of that block that have not been passed.
    marks: u64,
}

impl<'a> Scan<'a> {
    #[inline(always)]
    pub fn new(simd: Simd, text: &'a [u8]) -> Self {
        Self { simd, text, start: 0, scanned: 0, marks: 0 }
    }

    /// Returns the length and the bytes of the next line, if that line is 1 to [`LONGEST`] ASCII
    /// letters. The scan must not be used after it returns `None`.
    #[inline(always)]
    pub fn next_word(&mut self) -> Option<(usize, &'a PaddedWord)> {
        let end = self.next_mark()?;
        let len = end - self.start;
        let bytes = self.ahead()?;
        if !(1..=LONGEST).contains(&len) {
            return None;
        }
        if bytes[len] == b'\n' {
            self.start = end + 1;
        } else if bytes[len..].starts_with(b"\r\n") {
            let line_feed = self.next_mark()?;
            self.start = line_feed + 1;
        } else {
            return None;
        }
        Some((len, bytes))
    }

    /// Moves past the next byte that is not a letter, and returns its index.
    #[inline(always)]
    fn next_mark(&mut self) -> Option<usize> {
        while self.marks == 0 {
            let block = self.text.get(self.scanned..)?.first_chunk()?;
            self.marks = self.simd.outside(block, TO_LOWER_CASE, b'a'..=b'z');
            self.scanned += 64;
        }
        let at = self.scanned - 64 + self.marks.trailing_zeros() as usize;
        self.marks &= self.marks - 1;
        Some(at)
    }

    /// Returns a fixed number of bytes from the start of the next line, whatever that line's
    /// length.
    #[inline(always)]
    fn ahead(&self) -> Option<&'a PaddedWord> {
        let last = self.text.len().checked_sub(size_of::<PaddedWord>())?;
        if self.start > last {
            return None;
        }
        self.text[self.start..].first_chunk()
    }
}
