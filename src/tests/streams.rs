//! Pipes that stay open, and pipes that close.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::Command;
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use crate::{BINARY, file, spawn};

#[test]
fn each_line_is_answered_while_the_pipe_stays_open() {
    for (game, turns) in [
        ("words", [("a\n", "0"), ("bad\r", "1"), ("\n!\n", "?")]),
        ("stones", [("1 2\r\n", "3"), ("2\n", "2"), ("x\n", "?")]),
        ("stones", [("3\n2\n1 2\n", "3"), ("1\n5\n", "5"), ("2\n1 2 3\n", "?")]),
        ("permutation", [("3\n2\n2 1\n", "Alice"), ("1\n1\n", "Bob"), ("2\n2 2\n", "?")]),
    ] {
        let mut child = spawn(Command::new(BINARY).args(["--game", game]));
        let mut stdin = child.stdin.take().unwrap();
        let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
        let (sender, answers) = mpsc::channel();
        thread::spawn(move || lines.try_for_each(|line| sender.send(line.unwrap())));
        for (text, answer) in turns {
            stdin.write_all(text.as_bytes()).unwrap();
            // The wait only turns a hang into a failure.
            assert_eq!(answers.recv_timeout(Duration::from_secs(60)).unwrap(), answer);
        }
        drop(stdin);
        assert_eq!(child.wait().unwrap().code(), Some(1));
    }
}

#[test]
fn a_full_pipe_is_answered_while_it_stays_open() {
    let mut child = spawn(&mut Command::new(BINARY));
    let mut stdin = child.stdin.take().unwrap();
    let mut stdout = child.stdout.take().unwrap();
    let (sender, answers) = mpsc::channel();
    thread::spawn(move || {
        let mut lines = vec![0; 1 << 16];
        while stdout.read_exact(&mut lines).is_ok() && sender.send(lines.clone()).is_ok() {}
    });
    for (word, answer) in [("bad\n", "1\n"), ("aaa\n", "0\n")] {
        stdin.write_all(word.repeat(1 << 15).as_bytes()).unwrap();
        let came = answers.recv_timeout(Duration::from_secs(60)).unwrap();
        assert!(came == answer.repeat(1 << 15).as_bytes());
    }
    drop(stdin);
    assert_eq!(child.wait().unwrap().code(), Some(0));
}

#[test]
fn a_reader_that_leaves_ends_the_run_quietly_with_the_status_so_far() {
    for (first, answer, status) in [("bad", "1\n", 0), ("b4d", "?\n", 1)] {
        let words = format!("2000000\n{first}\n{}late!\n", "aaa\n".repeat(1_000_000));
        let mut child = spawn(Command::new(BINARY).arg(file("million.in", words)));
        let mut line = String::new();
        BufReader::new(child.stdout.take().unwrap()).read_line(&mut line).unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!((&*line, output.status.code()), (answer, Some(status)));
        assert_eq!(output.stderr.lines().count(), status as usize);
    }
}

#[test]
#[cfg(unix)]
fn streams_that_are_not_blocking_are_waited_for() {
    use std::os::{fd::OwnedFd, unix::net::UnixStream};

    let pair = || {
        let (ours, theirs) = UnixStream::pair().unwrap();
        theirs.set_nonblocking(true).unwrap();
        (ours, OwnedFd::from(theirs))
    };
    let (mut input, stdin) = pair();
    let (mut output, stdout) = pair();
    let mut child = Command::new(BINARY).stdin(stdin).stdout(stdout).spawn().unwrap();
    // Each time that it has answered, it finds the input empty.
    for _ in 0..200 {
        let mut answer = [0; 2];
        input.write_all(b"bad\n").unwrap();
        output.read_exact(&mut answer).unwrap();
        assert_eq!(&answer, b"1\n");
    }
    // A reader that takes a few bytes at a time keeps the output full.
    let writer = thread::spawn(move || input.write_all("aaa\n".repeat(1 << 20).as_bytes()));
    let lines = BufReader::with_capacity(16, output).lines().map(Result::unwrap);
    assert_eq!(lines.filter(|line| line == "0").count(), 1 << 20);
    assert!(writer.join().unwrap().is_ok() && child.wait().unwrap().success());
}
