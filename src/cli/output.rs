//! Everything that leaves the program: answers, messages and the exit status.

use std::fmt::{self, Display};
use std::io::{self, BufWriter, ErrorKind, Write};

use super::excerpt::Escaped;

/// Later messages are only counted.
const MAX_MESSAGES: u64 = 20;

/// Why a run ends early.
pub enum Stop {
    /// Nobody reads the answers any more, which is no error.
    ReaderLeft,
    Fault(String),
}

/// An empty buffer with room for `capacity` items.
pub fn reserve<T>(capacity: usize) -> Result<Vec<T>, Stop> {
    let mut buffer = Vec::new();
    match buffer.try_reserve_exact(capacity) {
        Ok(()) => Ok(buffer),
        Err(_) => Err(Stop::Fault("out of memory".into())),
    }
}

pub struct Output<'a> {
    answers: BufWriter<&'a mut dyn Write>,
    stderr: &'a mut dyn Write,
    /// The name of the file being read.
    file: String,
    messages: u64,
    status: u8,
}

impl<'a> Output<'a> {
    pub fn new(stdout: &'a mut dyn Write, stderr: &'a mut dyn Write) -> Self {
        Self {
            answers: BufWriter::with_capacity(64 << 10, stdout),
            stderr,
            file: String::new(),
            messages: 0,
            status: 0,
        }
    }

    pub fn begin_file(&mut self, name: &[u8]) {
        self.file = Escaped(name).to_string();
    }

    #[inline]
    pub fn write(&mut self, bytes: &[u8]) -> Result<(), Stop> {
        self.answers.write_all(bytes).map_err(write_failed)
    }

    /// For `write!`.
    pub fn write_fmt(&mut self, text: fmt::Arguments) -> Result<(), Stop> {
        self.answers.write_fmt(text).map_err(write_failed)
    }

    /// Writes numbers with spaces between them.
    pub fn write_numbers(&mut self, numbers: impl IntoIterator<Item = u64>) -> Result<(), Stop> {
        for (index, number) in numbers.into_iter().enumerate() {
            if index > 0 {
                self.write(b" ")?;
            }
            self.write(itoa::Buffer::new().format(number).as_bytes())?;
        }
        Ok(())
    }

    pub fn flush(&mut self) -> Result<(), Stop> {
        self.answers.flush().map_err(write_failed)
    }

    /// Says something about a line, and leaves the exit status alone.
    pub fn note(&mut self, line: u64, text: impl Display) {
        self.messages += 1;
        if self.messages <= MAX_MESSAGES {
            say(self.stderr, format_args!("{}:{line}: {text}", self.file));
        }
    }

    /// Says what is wrong with a line that the run survives.
    pub fn complain(&mut self, line: u64, cause: impl Display) {
        self.status = 1;
        self.note(line, cause);
    }

    pub fn file_fault(&self, cause: impl Display) -> Stop {
        Stop::Fault(format!("{}: {cause}", self.file))
    }

    pub fn line_fault(&self, line: u64, cause: impl Display) -> Stop {
        Stop::Fault(format!("{}:{line}: {cause}", self.file))
    }

    /// Says the last words, and returns the exit status.
    pub fn finish(mut self, end: Result<(), Stop>) -> u8 {
        match end {
            Ok(()) => {}
            Err(Stop::ReaderLeft) => return self.status,
            Err(Stop::Fault(fault)) => {
                self.status = 2;
                say(self.stderr, format_args!("{fault}"));
            }
        }
        if let unsaid @ 1.. = self.messages.saturating_sub(MAX_MESSAGES) {
            let s = if unsaid == 1 { "" } else { "s" };
            say(self.stderr, format_args!("{unsaid} more message{s} not shown"));
        }
        self.status
    }
}

#[cold]
fn write_failed(error: io::Error) -> Stop {
    match error.kind() {
        ErrorKind::BrokenPipe => Stop::ReaderLeft,
        _ => Stop::Fault(format!("cannot write to standard output: {error}")),
    }
}

/// Writes a message in one piece. If that fails, the answers and the exit status still stand.
fn say(stderr: &mut dyn Write, message: fmt::Arguments) {
    let _ = stderr.write_all(format!("whowins: {message}\n").as_bytes());
}
