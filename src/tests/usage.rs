use whowins::words::Simd;

use crate::{file, whowins};

#[test]
fn files_are_read_in_order_each_on_its_own() {
    let first = file("first.in", "2\nbad");
    let second = file("second.in", b"\xFE\xFF\x001\x00\n\x00!");
    let run = whowins(&[&first, "-", "--game=words", "--", &second], "1\naaa");
    run.gives("1\n0\n?\n", 1, &["first.in:1: the count of cases is 2", "second.in:2: "]);
}

#[test]
fn wrong_usage_answers_nothing() {
    for (args, cause) in [
        (&["--fast"][..], "invalid option '--fast'"),
        (&["--explain=yes"], "unexpected argument for option '--explain'"),
        (&["-\x1B"], "invalid option '-\\u{1b}'"),
        (&["--game"], "missing argument for option '--game'"),
        (&["--game", "chess"], "not \"chess\""),
        (&["--method=rule"], "auto or table, not \"rule\""),
        (&["--simd=neon"], "portable, not \"neon\""),
        (&["--layout=count"], "--layout needs --game stones"),
        (&["--game=stones", "--layout=size"], "count,sizes, not \"size\""),
        (&["--cases", "--explain"], "--cases cannot be combined"),
        (&["--why", "--cases"], "--cases cannot be combined"),
        (&["--", "--explain"], "--explain: "),
    ] {
        whowins(args, "bad\n").gives("", 2, &[cause]);
    }
}

#[test]
fn a_missing_file_that_could_be_a_word_gets_a_hint() {
    whowins(&["bad"], "").gives("", 2, &["echo bad | whowins"]);
    // This name is a word, but it fails to open for another cause than a missing file. Unix limits
    // the length of a name, and Windows does not open a folder.
    let not_missing = if cfg!(unix) { "a".repeat(300) } else { "src".into() };
    for name in ["bad.txt", &not_missing] {
        let run = whowins(&[name], "");
        run.gives("", 2, &[name]);
        assert!(!run.stderr.contains("echo"), "{}", run.stderr);
    }
}

#[test]
fn the_version_names_the_level_and_a_missing_level_is_refused() {
    let version = |level| format!("whowins {} ({level})\n", env!("CARGO_PKG_VERSION"));
    whowins(&["--version"], "").gives(&version(Simd::default().name()), 0, &[]);
    for level in ["avx512", "avx2", "portable"] {
        let run = whowins(&["--version", "--simd", level], "");
        if Simd::available().any(|simd| simd.name() == level) {
            run.gives(&version(level), 0, &[]);
        } else {
            run.gives("", 2, &[level]);
        }
    }
}

#[test]
fn the_help_fits_a_screen_and_its_example_is_true() {
    let help = whowins(&["--help"], "");
    assert_eq!((help.status, &*help.stderr), (0, ""));
    assert!(help.stdout.lines().count() <= 24);
    assert!(help.stdout.lines().all(|line| line.len() <= 80));
    let answer = whowins(&["--explain"], "bad\n").stdout;
    assert!(help.stdout.contains(&format!("echo bad | whowins --explain  prints  {answer}")));
}
