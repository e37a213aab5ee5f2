//! Turns files into rows of letters or numbers, from any of the forms in which people save them.
//!
//! `lines.rs` cuts the bytes into lines, and a line becomes a `Row`. A row is accepted or refused
//! in one pass over its bytes: `cells.rs` has the grammar, and `numbers.rs` adds the brackets and
//! LeetCode's `piles =`. That pass also finds a fault and its place, which `refusal.rs` reports.
//! *Plain* lines, which hold only a word or simply separated numbers, skip that pass and are read a
//! block at a time. `plain.rs` does so for numbers.

mod cells;
mod cursor;
mod digits;
mod grouping;
mod heading;
mod lines;
mod numbers;
mod plain;
mod refusal;
mod row;
#[cfg(test)]
mod tests;

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, ErrorKind, Read};

pub use numbers::{LoneNumber, NumberReader, Numbers};
pub use refusal::{NotAWord, NotNumbers, Refusal};
pub use row::Row;

use super::Patient;
use super::output::{Done, Output};

/// An input stream. Both methods return false where the system cannot tell.
pub trait Source: Read {
    /// Returns true if a read is certain not to wait.
    fn is_ready(&self) -> bool {
        false
    }

    /// Returns true if this input is the file that standard output is written to.
    fn is_standard_output(&self) -> bool {
        false
    }
}

impl Source for io::Stdin {}
impl Source for File {}

/// How much of the start of a text has been handled.
#[derive(Clone, Copy, Default)]
pub struct Taken {
    pub lines: usize,
    pub bytes: usize,
}

/// Receives the rows of a file, and answers the cases in them.
pub trait Format {
    /// Takes a row that is not blank. Its answer may wait for `catch_up`.
    fn take_row(&mut self, row: Row, out: &mut Output) -> Done;

    /// Takes the plain lines at the start of `text`. This is the fast path.
    fn take_plain(&mut self, line: u64, text: &[u8], out: &mut Output) -> Done<Taken>;

    /// Handles the lines that still wait at the end of a file, and prepares for the next file.
    fn end_file(&mut self, out: &mut Output) -> Done;

    /// Handles the lines that still wait after an error has stopped the reading.
    fn cut_short(&mut self, _out: &mut Output) -> Done {
        Ok(())
    }

    /// Writes the answers that are waiting.
    fn catch_up(&mut self, out: &mut Output) -> Done;
}

pub fn read_files(
    to: &mut dyn Format,
    paths: &[OsString],
    stdin: &mut dyn Source,
    out: &mut Output,
) -> Done {
    for path in paths {
        if path == "-" {
            out.file = "<stdin>".into();
            read_file(to, stdin, out)?;
        } else {
            out.file = path.display().to_string();
            let file = open(path, out)?;
            read_file(to, &mut Patient(file), out)?;
        }
    }
    Ok(())
}

fn read_file(to: &mut dyn Format, source: &mut dyn Source, out: &mut Output) -> Done {
    if source.is_standard_output() {
        return Err(out.file_fault("cannot read the file that the answers are written to"));
    }
    let end = lines::read(source, to, out);
    // The lines before a fault are answered too.
    if end.is_err() {
        to.cut_short(out)?;
    }
    to.catch_up(out)?;
    out.flush()?;
    end
}

fn open(path: &OsString, out: &Output) -> Done<File> {
    let is_word = |name: &&str| !name.is_empty() && name.bytes().all(|b| b.is_ascii_alphabetic());
    File::open(path).map_err(|error| match path.to_str().filter(is_word) {
        Some(word) if error.kind() == ErrorKind::NotFound => {
            out.file_fault(format_args!("{error}; to pass a word, use: echo {word} | whowins"))
        }
        _ => out.file_fault(error),
    })
}
