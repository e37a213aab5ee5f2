//! Decodes a file and splits it into numbered lines. Memory is bounded, and the result does not
//! depend on how many bytes each read returns.
//!
//! A file may be UTF-8, or UTF-16 with a byte order mark (BOM). A line may end in LF, CRLF or CR,
//! and blank lines are skipped. A NUL character or a line of over 1 MiB stops the run.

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

/// The most bytes that are read before their answers are written. The solver is fastest on large
/// batches, so reading goes on up to this limit while more input is ready.
const BATCH: usize = 1 << 20;

const TOO_LONG: &str = "the line is over 1 MiB long";
const NUL: &str = "a NUL character: this is a binary file, or UTF-16 without a BOM";

/// Passes every line to `to`. The answers so far are written before any read that might wait, so a
/// user who types a case sees its answer at once.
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
        // Decoding turns one byte into three at most. The extra 32 are for the few bytes that the
        // decoder kept from the previous read.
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

/// The line whose end has not been read yet. Its bytes are at the start of the text buffer.
struct Unfinished {
    number: u64,
    len: usize,
    /// True if the last byte read was a CR. An LF that comes next is then part of that line end.
    after_cr: bool,
}

impl Unfinished {
    /// Passes the complete lines in `text` to `to`, and moves the remaining bytes to its start.
    fn extend(&mut self, text: &mut [u8], to: &mut dyn Format, out: &mut Output) -> Done {
        let mut start = usize::from(self.after_cr && text.starts_with(b"\n"));
        let mut pace = Pace::default();
        loop {
            // The first `self.len` bytes are known to have no line end, so they are skipped.
            // Searching them again after each read would take quadratic time.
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

/// Returns the number of bytes before the first line end or NUL.
#[inline(always)]
fn line_len(text: &[u8]) -> usize {
    match text {
        [b'\n' | b'\r', ..] => 0,
        _ => memchr3(b'\n', b'\r', 0, text).unwrap_or(text.len()),
    }
}

/// Replaces each CR with an LF, unless an LF follows it or it is the last byte. The fast path for
/// plain lines can then read those lines.
fn replace_lone_crs(text: &mut [u8]) {
    for at in 1..text.len() {
        let is_lone = (text[at - 1] == b'\r') & (text[at] != b'\n');
        // A store that is always made lets the loop be vectorised.
        text[at - 1] = if is_lone { b'\n' } else { text[at - 1] };
    }
}

/// Decides when to try the fast path for plain lines again. A try that finds no plain line wastes
/// time, so after n such tries in a row, the next try is n lines later.
#[derive(Default)]
struct Pace {
    misses: u64,
    /// The number of the line at which to try next.
    next_try: u64,
}

impl Pace {
    fn record(&mut self, plain_lines: usize, next_line: u64) {
        self.misses = if plain_lines > 0 { 0 } else { self.misses + 1 };
        self.next_try = next_line + self.misses;
    }
}
