//! Text to numbered lines, in bounded memory and whichever way the reads cut it.

use std::io::Read;

use memchr::{memchr, memchr2};

use super::decode::{CHUNK, Decoder, Fault};
use super::{Format, Row};
use crate::cli::output::{Output, Stop};

/// The longest line, in bytes of UTF-8 without its line end.
const MAX_LINE: usize = 1 << 20;

/// The most that the buffer ever holds: an unfinished line and one read.
pub const BUFFER: usize = MAX_LINE + CHUNK;

const TOO_LONG: &str = "the line is over 1 MiB long";
const NUL: &str = "a NUL character: this is a binary file, or UTF-16 without a BOM";
const BROKEN_UTF16: &str = "broken UTF-16: half of a character is missing";

pub struct Lines<'a> {
    decoder: Decoder<'a>,
    buffer: &'a mut Vec<u8>,
    /// The length of the unfinished line at the front of the buffer.
    held: usize,
    /// The number of that line.
    number: u64,
    /// The last read ended in CR, so an LF may yet follow that ends no line.
    after_cr: bool,
}

impl<'a> Lines<'a> {
    pub fn new(source: &'a mut dyn Read, buffer: &'a mut Vec<u8>) -> Self {
        Self { decoder: Decoder::new(source), buffer, held: 0, number: 1, after_cr: false }
    }

    /// Reads once, and gives `format` the rows that this completes. Returns whether more may come.
    pub fn read(&mut self, format: &mut impl Format, out: &mut Output) -> Result<bool, Stop> {
        let held = self.held;
        if self.buffer.len() < held + CHUNK {
            self.buffer.resize(held + CHUNK, 0);
        }
        let (len, more) = match self.decoder.read(&mut self.buffer[held..held + CHUNK]) {
            Ok(0) => {
                // The last line needs no line end of its own.
                self.buffer[held] = b'\n';
                (1, false)
            }
            Ok(len) => (len, true),
            Err(Fault::Io(error)) => return Err(out.file_fault(error)),
            Err(Fault::BrokenUtf16) => return Err(out.line_fault(self.number, BROKEN_UTF16)),
        };
        let nul = memchr(0, &self.buffer[held..held + len]);
        let text = &self.buffer[..held + nul.unwrap_or(len)];

        let mut start = usize::from(self.after_cr && text.starts_with(b"\n"));
        loop {
            if let Some(len) = format.take_plain_line(self.number, &text[start..]) {
                start += len;
            } else {
                // What was held has no line end, and searching it at each read would be quadratic.
                let from = start.max(held);
                let end = memchr2(b'\n', b'\r', &text[from..]).map(|offset| from + offset);
                let Some(end) = end.filter(|end| end - start <= MAX_LINE) else {
                    break;
                };
                if let Some(row) = Row::new(self.number, &text[start..end]) {
                    format.take_row(row, out)?;
                }
                start = end;
            }
            if text[start] == b'\r' {
                start += usize::from(text.get(start + 1) == Some(&b'\n'));
            }
            start += 1;
            self.number += 1;
        }

        self.after_cr = text.ends_with(b"\r");
        self.held = text.len() - start;
        if self.held > MAX_LINE {
            return Err(out.line_fault(self.number, TOO_LONG));
        }
        if nul.is_some() {
            return Err(out.line_fault(self.number, NUL));
        }
        if start > 0 {
            self.buffer.copy_within(start..start + self.held, 0);
        }
        Ok(more)
    }
}
