//! Files to rows of cells. Nothing here knows a game.
//!
//! Bytes become UTF-8 in `decode.rs`, numbered lines in `lines.rs`, and cells in `cells.rs`.

mod cells;
mod decode;
mod lines;
mod numbers;

use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::{self, ErrorKind, Read};

pub use cells::{Refusal, Row};
use lines::Lines;

use super::output::{Output, Stop, reserve};

/// What takes the rows, and answers them.
pub trait Format {
    /// Takes a row that is not blank. Its answer may wait for `catch_up`.
    fn take_row(&mut self, row: Row, out: &mut Output) -> Result<(), Stop>;

    /// A faster way in, for a format that can find the end of a plain line while it parses it. If
    /// `text` opens with such a line and its line end, takes the line and returns its length.
    fn take_plain_line(&mut self, _line: u64, _text: &[u8]) -> Option<usize> {
        None
    }

    /// Settles what the file left open, and gets ready for another.
    fn end_file(&mut self, out: &mut Output) -> Result<(), Stop>;

    /// Writes the answers that are waiting.
    fn catch_up(&mut self, out: &mut Output) -> Result<(), Stop>;
}

/// Answers and flushes after every read, even one that ends in a fault.
pub fn read_files(
    mut format: impl Format,
    paths: &[OsString],
    stdin: &mut dyn Read,
    out: &mut Output,
) -> Result<(), Stop> {
    let mut buffer = reserve(lines::BUFFER)?;
    for path in paths {
        out.begin_file(if path == "-" { b"<stdin>" } else { path.as_encoded_bytes() });
        let mut file = (path != "-").then(|| open(path, out)).transpose()?;
        if is_standard_output(file.as_ref()).unwrap_or(false) {
            return Err(out.file_fault("this is the file that the answers are written to"));
        }
        let source = file.as_mut().map_or(&mut *stdin, |file| file);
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

fn open(path: &OsStr, out: &Output) -> Result<File, Stop> {
    let is_word = |name: &&str| !name.is_empty() && name.bytes().all(|b| b.is_ascii_alphabetic());
    File::open(path).map_err(|error| match path.to_str().filter(is_word) {
        Some(word) if error.kind() == ErrorKind::NotFound => {
            out.file_fault(format_args!("{error}; to pass a word, use: echo {word} | whowins"))
        }
        _ => out.file_fault(error),
    })
}

/// Would reading this file, or else standard input, be reading our own answers?
#[cfg(unix)]
fn is_standard_output(file: Option<&File>) -> io::Result<bool> {
    use std::os::{fd::AsFd, unix::fs::MetadataExt};
    let about = |stream: &dyn AsFd| File::from(stream.as_fd().try_clone_to_owned()?).metadata();
    let input = file.map_or_else(|| about(&io::stdin()), File::metadata)?;
    let output = about(&io::stdout())?;
    Ok(input.is_file() && (input.dev(), input.ino()) == (output.dev(), output.ino()))
}

/// Elsewhere, std cannot tell whether two files are one.
#[cfg(not(unix))]
fn is_standard_output(_: Option<&File>) -> io::Result<bool> {
    Ok(false)
}
