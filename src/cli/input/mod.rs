//! Files to rows of letters or numbers, in any of the forms in which people save them.
//!
//! `lines.rs` cuts the bytes into lines, and a line becomes a `Row`. A row is accepted or refused
//! in one pass over its bytes: `cells.rs` has the grammar, and `numbers.rs` adds the brackets and
//! LeetCode's `piles =`. That pass also finds a fault and its place, which `refusal.rs` words.
//! Plain lines need none of that, and go a block at a time: those of numbers through `plain.rs`.

mod cells;
mod cursor;
mod digits;
mod grouping;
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

/// An input. Where the system cannot tell, both answers are no.
pub trait Source: Read {
    /// Is it certain that a read would not wait?
    fn is_ready(&self) -> bool {
        false
    }

    /// Would reading it be reading our own answers?
    fn is_standard_output(&self) -> bool {
        false
    }
}

impl Source for io::Stdin {}
impl Source for File {}

/// The lines that open a text and have been dealt with.
#[derive(Clone, Copy, Default)]
pub struct Taken {
    pub lines: usize,
    pub bytes: usize,
}

/// What takes the rows, and answers them.
pub trait Format {
    /// Takes a row that is not blank. Its answer may wait for `catch_up`.
    fn take_row(&mut self, row: Row, out: &mut Output) -> Done;

    /// The fast way in: takes the lines at the start of `text` that need no care.
    fn take_plain(&mut self, line: u64, text: &[u8], out: &mut Output) -> Done<Taken>;

    /// Settles what the file left open, and gets ready for another.
    fn end_file(&mut self, out: &mut Output) -> Done;

    /// Settles the lines before a fault that has stopped the reading, if they can be answered.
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
        return Err(out.file_fault("this is the file that the answers are written to"));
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
