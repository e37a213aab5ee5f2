//! Tests that run the binary as a user would.

mod cases;
mod explain;
#[cfg(target_os = "linux")]
mod faults;
mod layouts;
mod permutation;
mod reasons;
mod reference;
mod seeded;
mod stones;
mod streams;
mod testdata;
mod usage;
mod why;
mod why_stones;
mod words;

use std::io::Write;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::{fs, thread};

const BINARY: &str = env!("CARGO_BIN_EXE_whowins");

#[derive(Debug)]
struct Run {
    stdout: String,
    stderr: String,
    status: i32,
}

impl Run {
    /// Checks the answers, the status, and that there is one message holding each of `messages`.
    #[track_caller]
    fn gives(&self, stdout: &str, status: i32, messages: &[&str]) {
        assert_eq!((&*self.stdout, self.status), (stdout, status), "{}", self.stderr);
        assert_eq!(self.stderr.lines().count(), messages.len(), "{}", self.stderr);
        for (line, message) in self.stderr.lines().zip(messages) {
            assert!(line.starts_with("whowins: ") && line.contains(message), "{line}");
        }
    }
}

fn spawn(command: &mut Command) -> Child {
    let piped = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    piped.spawn().unwrap()
}

fn feed(command: &mut Command, input: &[u8]) -> Run {
    let mut child = spawn(command);
    let mut stdin = child.stdin.take().unwrap();
    let output = thread::scope(|scope| {
        // A run that stops early does not read it all.
        scope.spawn(move || stdin.write_all(input).ok());
        child.wait_with_output().unwrap()
    });
    Run {
        stdout: String::from_utf8(output.stdout).unwrap(),
        stderr: String::from_utf8(output.stderr).unwrap(),
        status: output.status.code().expect("an exit, not a signal"),
    }
}

fn whowins(args: &[&str], input: impl AsRef<[u8]>) -> Run {
    feed(Command::new(BINARY).args(args), input.as_ref())
}

fn file(name: &str, content: impl AsRef<[u8]>) -> String {
    let path = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join(name);
    fs::write(&path, content).unwrap();
    path.to_str().unwrap().into()
}

fn letters(ranks: &[u8]) -> String {
    ranks.iter().map(|&rank| char::from(b'a' + rank)).collect()
}

fn spaced<T: ToString>(numbers: &[T]) -> String {
    numbers.iter().map(T::to_string).collect::<Vec<_>>().join(" ")
}

fn numbers<T: std::str::FromStr<Err: std::fmt::Debug>>(text: &str) -> Vec<T> {
    text.split(' ').map(|number| number.parse().unwrap()).collect()
}
