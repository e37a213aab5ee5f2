//! Files to rows of cells. Nothing here knows a game. Bytes become numbered lines in `lines.rs`,
//! cells in `cells.rs` and, for the games that want them, numbers in `numbers.rs`.

mod cells;
mod lines;
mod numbers;

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, ErrorKind, Read};

pub use cells::{Refusal, Row, cells};
pub use numbers::{LoneNumber, Number};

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

/// What takes the rows, and answers them.
pub trait Format {
    /// Takes a row that is not blank. Its answer may wait for `catch_up`.
    fn take_row(&mut self, row: Row, out: &mut Output) -> Done;

    /// The fast way in. Takes lines that need no care from the start of `text`, as `take_row`
    /// would, and returns their number and their length in all.
    fn take_plain(&mut self, line: u64, text: &[u8], out: &mut Output) -> Done<(usize, usize)>;

    /// Settles what the file left open, and gets ready for another.
    fn end_file(&mut self, out: &mut Output) -> Done;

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
        out.file = if path == "-" { "<stdin>".into() } else { path.display().to_string() };
        let source = if path == "-" { &mut *stdin } else { &mut Patient(open(path, out)?) };
        if source.is_standard_output() {
            return Err(out.file_fault("this is the file that the answers are written to"));
        }
        // The lines before a fault are answered too.
        let read = lines::read(source, to, out);
        to.catch_up(out).and_then(|()| out.flush()).and(read)?;
    }
    Ok(())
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
