//! Text to numbered lines, in bounded memory and whichever way the reads cut it.

use std::io::ErrorKind;

use memchr::{memchr, memchr2};

use super::decode::{CHUNK, Decoder};
use super::{Format, Row, Source};
use crate::cli::output::{Output, Stop};

/// The longest line, in bytes of UTF-8 without its line end.
const MAX_LINE: usize = 1 << 20;

/// Unused bytes at the front of the buffer, which begins just past the start of a page. A Zen 3
/// copies from a file to such an address four times as slowly.
const GAP: usize = 512;

/// The most that the buffer ever holds: an unfinished line and one read.
pub const BUFFER: usize = GAP + MAX_LINE + CHUNK;

/// The most reads whose answers wait together: up to 1 MiB.
const BATCH: usize = 16;

const TOO_LONG: &str = "the line is over 1 MiB long";
const NUL: &str = "a NUL character: this is a binary file, or UTF-16 without a BOM";
const BROKEN_UTF16: &str = "broken UTF-16: half of a character is missing";

pub struct Lines<'a, 'b> {
    decoder: Decoder<'a, 'b>,
    buffer: &'a mut Vec<u8>,
    /// The end of the unfinished line, which begins at `GAP`.
    held: usize,
    /// The number of that line.
    number: u64,
    /// The last read ended in CR, so an LF may yet follow that ends no line.
    after_cr: bool,
}

impl<'a, 'b> Lines<'a, 'b> {
    pub fn new(source: &'a mut Source<'b>, buffer: &'a mut Vec<u8>) -> Self {
        Self { decoder: Decoder::new(source), buffer, held: GAP, number: 1, after_cr: false }
    }

    /// Waits for input, and gives `format` the rows of all that is then at hand, up to a batch.
    /// Returns whether more may come.
    pub fn read(&mut self, format: &mut impl Format, out: &mut Output) -> Result<bool, Stop> {
        for reads in 0..BATCH {
            self.decoder.source.hurried = reads > 0;
            let held = self.held;
            if self.buffer.len() < held + CHUNK {
                self.buffer.resize(held + CHUNK, 0);
            }
            match self.decoder.read(&mut self.buffer[held..held + CHUNK]) {
                Ok(0) => {
                    // The last line needs no line end of its own.
                    self.buffer[held] = b'\n';
                    return self.split(1, format, out).map(|()| false);
                }
                Ok(len) => self.split(len, format, out)?,
                Err(error) => match error.kind() {
                    ErrorKind::WouldBlock if reads > 0 => break,
                    ErrorKind::InvalidData => return Err(out.line_fault(self.number, BROKEN_UTF16)),
                    _ => return Err(out.file_fault(error)),
                },
            }
        }
        Ok(true)
    }

    /// Hands on the rows that `len` new bytes complete.
    fn split(&mut self, len: usize, to: &mut impl Format, out: &mut Output) -> Result<(), Stop> {
        let held = self.held;
        let nul = memchr(0, &self.buffer[held..held + len]);
        let text = &self.buffer[..held + nul.unwrap_or(len)];

        let mut start = GAP + usize::from(self.after_cr && text[GAP..].starts_with(b"\n"));
        loop {
            let (lines, len) = to.take_plain_lines(self.number, &text[start..]);
            (self.number, start) = (self.number + lines, start + len);
            // What was held has no line end, and searching it at each read would be quadratic.
            let from = start.max(held);
            let end = memchr2(b'\n', b'\r', &text[from..]).map(|offset| from + offset);
            let Some(end) = end.filter(|end| end - start <= MAX_LINE) else {
                break;
            };
            if let Some(row) = Row::new(self.number, &text[start..end]) {
                to.take_row(row, out)?;
            }
            start = end + if text[end..].starts_with(b"\r\n") { 2 } else { 1 };
            self.number += 1;
        }

        self.after_cr = text.ends_with(b"\r");
        self.held = GAP + text.len() - start;
        if self.held > GAP + MAX_LINE {
            return Err(out.line_fault(self.number, TOO_LONG));
        }
        if nul.is_some() {
            return Err(out.line_fault(self.number, NUL));
        }
        if start > GAP {
            self.buffer.copy_within(start..held + len, GAP);
        }
        Ok(())
    }
}
