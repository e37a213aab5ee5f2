//! Bytes to numbered lines, in bounded memory and whichever way the reads cut them.

use encoding_rs::UTF_8;
use memchr::memchr3;

use super::{Format, Row, Source};
use crate::buffer::reuse;
use crate::cli::output::{Done, Output};

/// The longest line, in bytes of UTF-8 without its line end.
const MAX_LINE: usize = 1 << 20;

/// The most bytes that one read asks for. From 128 KiB on, glibc would put the buffer just past the
/// start of a page, and a Zen 3 copies from a file to such an address four times as slowly.
const CHUNK: usize = 64 << 10;

/// The most bytes whose answers wait together. Every batch ends in part-filled passes of the
/// solver, so it pays to read on for as long as input is at hand.
const BATCH: usize = 1 << 20;

const TOO_LONG: &str = "the line is over 1 MiB long";
const NUL: &str = "a NUL character: this is a binary file, or UTF-16 without a BOM";

/// Gives `to` every line, and has them answered before any read that might wait.
pub fn read(source: &mut dyn Source, to: &mut dyn Format, out: &mut Output) -> Done {
    // This reads UTF-16 too, after its BOM, and puts U+FFFD for whatever is not text.
    let mut decoder = UTF_8.new_decoder();
    let mut raw = Vec::new();
    let raw = reuse(&mut raw, CHUNK, &0).map_err(|no| out.file_fault(no))?;
    let mut text = Vec::new();
    let mut batch = 0;
    let mut line = Unfinished { number: 1, len: 0, after_cr: false };
    loop {
        let len = source.read(raw).map_err(|error| out.file_fault(error))?;
        let is_last = len == 0;
        // A byte grows to three at most, as do the few that the decoder holds back.
        let room = (line.len + 3 * len + 32).next_power_of_two();
        let text = reuse(&mut text, room, &0).map_err(|no| out.line_fault(line.number, no))?;
        let (_, _, written, _) =
            decoder.decode_to_utf8(&raw[..len], &mut text[line.len..], is_last);
        let end = line.len + written;
        if is_last {
            // The last line needs no line end of its own.
            text[end] = b'\n';
            line.extend(&mut text[..=end], to, out)?;
            return to.end_file(out);
        }
        line.extend(&mut text[..end], to, out)?;
        batch += len;
        if batch + CHUNK > BATCH || !source.is_ready() {
            to.catch_up(out)?;
            out.flush()?;
            batch = 0;
        }
    }
}

/// The line whose end has not come yet. It stands at the start of the text.
struct Unfinished {
    number: u64,
    len: usize,
    /// It follows a CR, so an LF may yet come that ends no line.
    after_cr: bool,
}

impl Unfinished {
    /// Hands on the lines that `text` completes, and moves what is left to its start.
    fn extend(&mut self, text: &mut [u8], to: &mut dyn Format, out: &mut Output) -> Done {
        let mut start = usize::from(self.after_cr && text.starts_with(b"\n"));
        let mut pace = Pace::default();
        loop {
            // What came before has no line end, and searching it at each read would be quadratic.
            if start >= self.len && self.number >= pace.next_try {
                let taken = to.take_plain(self.number, &text[start..], out)?;
                self.number += taken.lines as u64;
                start += taken.bytes;
                pace.record(taken.lines, self.number);
            }
            let from = start.max(self.len);
            let end = from + line_len(&text[from..]);
            if end - start > MAX_LINE {
                return Err(out.line_fault(self.number, TOO_LONG));
            }
            let line_end = match text[end..] {
                [] => break,
                [0, ..] => return Err(out.line_fault(self.number, NUL)),
                [b'\r', b'\n', ..] => 2,
                [b'\r', _, ..] => {
                    replace_lone_crs(&mut text[end..]);
                    1
                }
                _ => 1,
            };
            if end > start
                && let Some(row) = Row::new(self.number, &text[start..end])
            {
                to.take_row(row, out)?;
            }
            self.number += 1;
            start = end + line_end;
        }
        if let Some(&last) = text.last() {
            self.after_cr = last == b'\r';
        }
        self.len = text.len() - start;
        text.copy_within(start.., 0);
        Ok(())
    }
}

/// The bytes before the first line end or NUL.
#[inline(always)]
fn line_len(text: &[u8]) -> usize {
    match text {
        [b'\n' | b'\r', ..] => 0,
        _ => memchr3(b'\n', b'\r', 0, text).unwrap_or(text.len()),
    }
}

/// Makes an LF of each CR that is known to have none after it, so that its line can be plain.
fn replace_lone_crs(text: &mut [u8]) {
    for at in 1..text.len() {
        let is_lone = (text[at - 1] == b'\r') & (text[at] != b'\n');
        // A store that is always made lets the loop be vectorised.
        text[at - 1] = if is_lone { b'\n' } else { text[at - 1] };
    }
}

/// When to look for plain lines again. A look that finds none is wasted, so each such look
/// in a row puts off the next by one line more.
#[derive(Default)]
struct Pace {
    misses: u64,
    /// The number of a line.
    next_try: u64,
}

impl Pace {
    fn record(&mut self, plain_lines: usize, next_line: u64) {
        self.misses = if plain_lines > 0 { 0 } else { self.misses + 1 };
        self.next_try = next_line + self.misses;
    }
}
