//! A hostile system: each fault ends in one message and exit 2, after the earlier answers.

use std::process::Command;

use crate::{BINARY, Run, feed, file};

/// Runs a shell command in which `$0` is the binary.
fn shell(command: &str, input: &str) -> Run {
    feed(Command::new("sh").args(["-c", command, BINARY]), input.as_bytes())
}

#[test]
fn unreadable_files() {
    shell("\"$0\" - no-such-file -", "bad").gives("1\n", 2, &["no-such-file: No such file"]);
    shell("\"$0\" - / -", "bad").gives("1\n", 2, &["/: Is a directory"]);
    shell("\"$0\" - /dev/zero", "bad").gives("1\n", 2, &["/dev/zero:1: a NUL"]);
}

#[test]
fn the_answers_are_never_read_back() {
    for (command, left) in [
        ("\"$0\" \"$a\" >>\"$a\"", "bad\n"),
        ("\"$0\" --game stones <\"$a\" >>\"$a\"", "bad\n"),
        ("ln -f \"$a\" \"$a.link\"; \"$0\" - \"$a.link\" - >\"$a\"", "0\n"),
    ] {
        let path = file("loop.in", "bad\n");
        let run = shell(&format!("ulimit -f 8; a='{path}'; {command}"), "aaa");
        run.gives("", 2, &["the file that the answers are written to"]);
        assert_eq!(std::fs::read_to_string(path).unwrap(), left);
    }
    shell("\"$0\" </dev/null >/dev/null", "").gives("", 0, &[]);
}

#[test]
fn a_million_letters_fit_in_64_mib() {
    // Both are won by Even, who moves first. The second is close: its margin is 2.
    let words = format!("{}\n{}\n", "a".repeat(1_000_000), "ba".repeat(500_000));
    shell("ulimit -v 65536; \"$0\"", &words).gives("1\n1\n", 0, &[]);
}

#[test]
fn a_full_disk() {
    for command in ["\"$0\"", "\"$0\" --help", "yes bad | \"$0\"", "yes 1 2 | \"$0\" --game stones"]
    {
        shell(&format!("{command} >/dev/full"), "bad\n").gives("", 2, &["No space left"]);
    }
    shell("\"$0\" 2>/dev/full", "b4d\nbad\n").gives("?\n1\n", 1, &[]);
}

#[test]
fn a_stream_that_is_open_the_wrong_way() {
    for flags in ["", "--help", "--game stones"] {
        let run =
            shell(&format!("\"$0\" {flags} 1</dev/null"), if flags.is_empty() { "a" } else { "1" });
        run.gives("", 2, &["cannot write to standard output"]);
    }
    shell("\"$0\" 0>/dev/null", "").gives("", 2, &["<stdin>: Bad file descriptor"]);
}

#[test]
fn an_endless_line() {
    let command = "(echo bad; tr '\\0' a </dev/zero 2>/dev/null) | (ulimit -v 102400; \"$0\")";
    shell(command, "").gives("1\n", 2, &[":2: the line is over 1 MiB"]);
}

#[test]
fn too_little_memory() {
    let limited =
        |flags, input: String| shell(&format!("ulimit -v 102400; \"$0\" {flags}"), &input);
    // The rule leaves the long word open.
    let words = || String::from("bad\nyybcvtripppelkszyolgaamijxnogaid\nb4d\naaa\n");
    limited("", words()).gives("1\n", 2, &[":2: out of memory"]);
    limited("--explain", words()).gives("1\tbad -> ad\n", 2, &[":2: out of memory"]);
    let piles = format!("1 2\n{}\n3 4\n", "1 ".repeat(10_000));
    shell("ulimit -v 51200; \"$0\" --game stones", &piles).gives("3\n", 2, &[":2: out of memory"]);
}

#[test]
fn wherever_memory_runs_out_the_lines_before_are_answered() {
    // Later cases need larger buffers than the first, so these grow in mid-run.
    let words = "aaaa    \n".repeat(30_000) + &"aa\n".repeat(100_000);
    let stones = format!("1 0 0\n1{}\n1 0 0\n", " 0".repeat(255));
    for (game, input) in [("words", words), ("stones", stones)] {
        let path = file("growing.in", input);
        // Without spare room in glibc's heap, even a small table is the last straw.
        let command = format!("MALLOC_TOP_PAD_=0 \"$0\" --game {game} <'{path}'; exit $?");
        let limited = |kib: u32| shell(&format!("ulimit -v {kib}; {command}"), "");
        let limits = Vec::from_iter((1000..100_000).step_by(20));
        let enough = limits.partition_point(|&kib| limited(kib).status != 0);
        let run = limited(limits[enough - 1]);
        let answered = run.stdout.lines().count();
        run.gives(&"1\n".repeat(answered), 2, &[&format!(":{}: out of memory", answered + 1)]);
    }
}

#[test]
fn a_group_too_large_for_memory_is_solved_word_by_word() {
    let words = ("a".repeat(20) + "\n").repeat(300);
    shell("ulimit -v 16384; \"$0\" --method table", &words).gives(&"1\n".repeat(300), 0, &[]);
}

#[test]
fn a_small_stack() {
    let words =
        "aaaaaaaaaaaaaaa\n".repeat(2000) + &"bababababababa\n".repeat(2000) + &"a".repeat(24);
    for simd in whowins::words::Simd::available() {
        for method in ["auto", "table"] {
            let command = format!("ulimit -s 256; \"$0\" --method {method} --simd {}", simd.name());
            shell(&command, &words).gives(&("0\n".repeat(2000) + &"1\n".repeat(2001)), 0, &[]);
        }
    }
    let piles = format!("3{}", " 0".repeat(9_999));
    shell("ulimit -s 256; \"$0\" --game stones", &piles).gives("3\n", 0, &[]);
}
