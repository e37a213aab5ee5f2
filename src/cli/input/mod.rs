//! Files to rows of cells. Nothing here knows a game.
//!
//! Bytes come from `source.rs`. They become UTF-8 in `decode.rs`, numbered lines in `lines.rs`,
//! cells in `cells.rs` and, for the games that want them, numbers in `numbers.rs`.

mod cells;
mod decode;
mod lines;
mod numbers;
mod source;

use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::ErrorKind;

pub use cells::{Refusal, Row};
use lines::Lines;
pub use source::Source;

use super::output::{Output, Stop, reserve};

/// What takes the rows, and answers them.
pub trait Format {
    /// Takes a row that is not blank. Its answer may wait for `catch_up`.
    fn take_row(&mut self, row: Row, out: &mut Output) -> Result<(), Stop>;

    /// A faster way in, for a format that finds the end of a plain line while it parses it. Takes
    /// such lines from the start of `text`, and returns their number and their length in all.
    fn take_plain_lines(&mut self, _line: u64, _text: &[u8]) -> (u64, usize) {
        (0, 0)
    }

    /// Settles what the file left open, and gets ready for another.
    fn end_file(&mut self, out: &mut Output) -> Result<(), Stop>;

    /// Writes the answers that are waiting.
    fn catch_up(&mut self, out: &mut Output) -> Result<(), Stop>;
}

/// Answers and flushes after every batch of reads, even one that ends in a fault.
pub fn read_files(
    mut format: impl Format,
    paths: &[OsString],
    stdin: &mut Source,
    out: &mut Output,
) -> Result<(), Stop> {
    let mut buffer = reserve(lines::BUFFER)?;
    for path in paths {
        out.begin_file(if path == "-" { b"<stdin>" } else { path.as_encoded_bytes() });
        let mut file = (path != "-").then(|| open(path, out)).transpose()?;
        let source = file.as_mut().unwrap_or(&mut *stdin);
        if source.is_standard_output {
            return Err(out.file_fault("this is the file that the answers are written to"));
        }
        let mut lines = Lines::new(source, &mut buffer);
        let mut more = Ok(true);
        while more? {
            more = lines.read(&mut format, out);
            if let Ok(false) = more {
                format.end_file(out)?;
            }
            format.catch_up(out)?;
            out.flush()?;
        }
    }
    Ok(())
}

fn open<'a>(path: &OsStr, out: &Output) -> Result<Source<'a>, Stop> {
    let is_word = |name: &&str| !name.is_empty() && name.bytes().all(|b| b.is_ascii_alphabetic());
    File::open(path).map(Source::new).map_err(|error| match path.to_str().filter(is_word) {
        Some(word) if error.kind() == ErrorKind::NotFound => {
            out.file_fault(format_args!("{error}; to pass a word, use: echo {word} | whowins"))
        }
        _ => out.file_fault(error),
    })
}
