//! Everything that leaves the program: answers, messages and the exit status.

use std::fmt::{self, Display, Formatter};
use std::io::{self, BufWriter, ErrorKind, Write};

/// Later messages are only counted.
const MAX_MESSAGES: u64 = 20;

/// Why a run ends early.
pub enum Stop {
    /// Nobody reads the answers any more, which is no error.
    ReaderLeft,
    Fault(String),
}

pub type Done<T = ()> = Result<T, Stop>;

pub struct Output<'a> {
    answers: BufWriter<&'a mut dyn Write>,
    stderr: &'a mut dyn Write,
    /// The name of the file being read.
    pub file: String,
    messages: u64,
    status: u8,
}

impl<'a> Output<'a> {
    pub fn new(stdout: &'a mut dyn Write, stderr: &'a mut dyn Write) -> Self {
        let answers = BufWriter::with_capacity(64 << 10, stdout);
        Self { answers, stderr, file: String::new(), messages: 0, status: 0 }
    }

    #[inline]
    pub fn write(&mut self, bytes: &[u8]) -> Done {
        self.answers.write_all(bytes).map_err(write_failed)
    }

    /// For `write!`.
    pub fn write_fmt(&mut self, text: fmt::Arguments) -> Done {
        self.answers.write_fmt(text).map_err(write_failed)
    }

    pub fn write_number(&mut self, number: u64) -> Done {
        self.write(itoa::Buffer::new().format(number).as_bytes())
    }

    /// Writes numbers with spaces between them.
    pub fn write_numbers(&mut self, numbers: &[impl Copy + Into<u64>]) -> Done {
        for (index, &number) in numbers.iter().enumerate() {
            if index > 0 {
                self.write(b" ")?;
            }
            self.write_number(number.into())?;
        }
        Ok(())
    }

    pub fn flush(&mut self) -> Done {
        self.answers.flush().map_err(write_failed)
    }

    /// Says what is wrong with a line that the run survives.
    pub fn complain(&mut self, line: u64, cause: impl Display) {
        self.status = 1;
        self.messages += 1;
        if self.messages <= MAX_MESSAGES {
            self.say(&format!("{}:{line}: {cause}", self.file));
        }
    }

    pub fn file_fault(&self, cause: impl Display) -> Stop {
        Stop::Fault(format!("{}: {cause}", self.file))
    }

    pub fn line_fault(&self, line: u64, cause: impl Display) -> Stop {
        Stop::Fault(format!("{}:{line}: {cause}", self.file))
    }

    /// Says the last words, and returns the exit status.
    pub fn finish(mut self, end: Done) -> u8 {
        match &end {
            Ok(()) => {}
            Err(Stop::ReaderLeft) => return self.status,
            Err(Stop::Fault(fault)) => self.say(fault),
        }
        let unsaid = self.messages.saturating_sub(MAX_MESSAGES);
        if unsaid > 0 {
            let s = if unsaid == 1 { "" } else { "s" };
            self.say(&format!("{unsaid} more message{s} not shown"));
        }
        if end.is_ok() { self.status } else { 2 }
    }

    /// Writes a message in one piece, with whatever is not printable escaped. If that fails, the
    /// answers and the exit status still stand.
    fn say(&mut self, message: &str) {
        let mut line = String::from("whowins: ");
        for character in message.chars() {
            match character {
                ' '..='~' => line.push(character),
                _ => line.extend(character.escape_debug()),
            }
        }
        line.push('\n');
        let _ = self.stderr.write_all(line.as_bytes());
    }
}

fn write_failed(error: io::Error) -> Stop {
    match error.kind() {
        ErrorKind::BrokenPipe => Stop::ReaderLeft,
        _ => Stop::Fault(format!("cannot write to standard output: {error}")),
    }
}

/// How a message shows a piece of input: its start, in quotes.
pub struct Excerpt<'a>(pub &'a str);

impl Display for Excerpt<'_> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let more = if self.0.chars().count() > 24 { "..." } else { "" };
        let broken = self.0.contains(char::REPLACEMENT_CHARACTER);
        let cause = if broken { ", which has bytes that are not UTF-8 or UTF-16" } else { "" };
        write!(f, "\"{:.24}{more}\"{cause}", self.0)
    }
}
