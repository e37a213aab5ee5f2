//! Counts and sizes, in both games of numbers.

use crate::{file, whowins};

const DOUBT: &str = ": the layout is in doubt";
const TRY_COUNT: &str =
    "; if the first number is the count of cases and the file has no sizes, use --layout count";

/// Runs the binary and checks its output. `lines` has `/` for each line end, and `answers` has
/// spaces between the answers.
#[track_caller]
fn check(args: &[&str], lines: &str, answers: &str, messages: &[&str]) {
    let answers: String = answers.split_whitespace().flat_map(|answer| [answer, "\n"]).collect();
    // The fast path skips the end of a file, so blank lines there let it read the other lines.
    for end in [String::new(), "\n".repeat(100)] {
        let run = whowins(args, lines.replace('/', "\n") + &end);
        run.gives(&answers, i32::from(!messages.is_empty()), messages);
    }
}

#[track_caller]
fn stones(lines: &str, answers: &str, messages: &[&str]) {
    check(&["--game=stones"], lines, answers, messages);
}

#[track_caller]
fn stated(layout: &str, lines: &str, answers: &str, messages: &[&str]) {
    check(&["--game=stones", "--layout", layout], lines, answers, messages);
}

#[track_caller]
fn permutation(lines: &str, answers: &str, messages: &[&str]) {
    check(&["--game=permutation"], lines, answers, messages);
}

#[test]
fn sizes_of_stones_are_found() {
    for count in ["", "2/"] {
        stones(&format!("{count}5/2 7 9 4 4/6/1 2 3 4 5 100"), "10 104", &[]);
        stones(&format!("{count}5,,/[2,7,9,4,4]//1,,/7,,"), "10 7", &[]);
        stones(&format!("{count}1/5/1/7"), "5 7", &[]);
        stones(&format!("{count}1/5/2/3 4"), "5 7", &[]);
    }
    stones("5/2/3 4/1/1/1/2/0/[]/1/[9]", "7 1 2 0 9", &[]);
    stones(&format!("100{}", "/1/5".repeat(100)), &"5 ".repeat(100), &[]);
}

#[test]
fn other_stones_are_plain() {
    stones("[7]/2 7 9 4 4", "7 10", &[]);
    stones("2 7 9 4 4/7", "10 7", &[]);
    stones("7/[8]/[]", "7 8 0", &[]);
    stones("7/8/9", "7 8 9", &[]);
    stones("[2]/3 4/2/5 6", "2 7 2 11", &[]);
    stones("5 2 7 9 4 4", "21", &[]);
    stones("[2,3,4]/[2,5,6]", "5 7", &[]);
    stones("2 3 4/2 5 6/5 5/6 6", "5 7 10 12", &[]);
}

#[test]
fn stones_that_open_with_a_number_and_have_a_row_are_in_doubt() {
    let message = format!(
        ":1{DOUBT}: each line was read as a game (--layout plain), but the first number may be the \
         count of games (--layout count), the size of the first game (--layout sizes), or the \
         count of games that each have a size (--layout count,sizes)"
    );
    for (lines, answers) in [
        // The count and the sizes are right.
        ("2/2 7 9 4 4/1 2 3", "2 10 3"),
        ("2/5 2 7 9 4 4/3 1 2 3", "2 21 6"),
        // A size is wrong.
        ("1/5/2 7 9 4", "1 5 9"),
        ("7/2 7 9 4 4", "7 10"),
        ("3/[3,4]/2/[5,6]", "3 7 2 11"),
        // The count is wrong.
        ("3/2 7 9 4 4/1 2 3", "3 10 3"),
        ("9/2 3 4", "9 5"),
        ("0/3 4/5 6/1 1", "0 7 11 2"),
        // Two files with counts are joined.
        ("1/2 7 9 4 4/1/1 2 3 4 5 100", "1 10 1 104"),
    ] {
        stones(lines, answers, &[&message]);
        stated("plain", lines, answers, &[]);
    }
    stones(&format!("{}3 4", "7/".repeat(100)), &"7 ".repeat(101), &[&message]);
    stones("Piles/3/3 4/5 6/1 1", "3 7 11 2", &[&format!(":2{DOUBT}")]);
    stones("Test 1/5/3 4", "? 5 7", &[":1: found text", &format!(":2{DOUBT}")]);
    stones("5/x/3 4", "5 ? 7", &[":2: found text", &message]);
}

#[test]
fn stones_that_open_with_the_number_of_the_other_lines_are_in_doubt() {
    let count = "plain), but the first number may be the count of games (--layout count)";
    stones("2/8/9", "2 8 9", &[count]);
    stones("2/[8]/[9]", "2 8 9", &[count]);
}

#[test]
fn stones_whose_rows_have_their_sizes_are_in_doubt() {
    let sizes = "plain), but the number before each row may be its size (--layout sizes)";
    stones("5 2 7 9 4 4/3 1 2 3", "21 6", &[sizes]);
    stones("1 1 1/2/3 4/2/5 6", "2 2 7 2 11", &[sizes]);
}

#[test]
fn a_stated_layout_is_followed() {
    stated("sizes", "5 2 7 9 4 4/3 1 2 3", "10 3", &[]);
    stated("count", "2/2 7 9 4 4/1 2 3", "10 3", &[]);
    stated("count,sizes", "Input:/2/5 2 7 9 4 4/3/1 2 3", "10 3", &[]);
    stated("plain", "5 2 7 9 4 4/3 1 2 3", "21 6", &[]);
    stated("plain", "2/3 4", "2 7", &[]);
    stated("sizes", "2 7 9 4 4", "?", &["has no size"]);
    check(&["--game=permutation", "--layout=plain"], "1/1", "Bob Bob", &[]);
}

#[test]
fn the_layouts_of_permutations_are_found() {
    for count in ["", "3/"] {
        for lines in ["3/1 3 2/2/1 2/2/2 1", "3 1 3 2/2 1 2/2,2,1", "1 3 2/1 2/2 1"] {
            permutation(&format!("{count}{lines}"), "Alice Bob Alice", &[]);
        }
        permutation(&format!("{count}1/1/3 1 3 2/2/2\t 1"), "Bob Alice Alice", &[]);
    }
    permutation("4/1/2 1/1/1 2", "Bob Alice Bob Bob", &[]);
    permutation("1", "Bob", &[]);
    permutation("0", "", &[]);
    permutation("", "", &[]);
}

#[test]
fn a_title_and_a_header_are_passed_over_if_a_case_follows() {
    for header in [
        "Input:",
        "Pile 1;Pile 2;Pile 3",
        "p1,p2,p3",
        "p1, p2,,",
        "Pile 1\tPile 2",
        r#""Pile, 1","Pile, 2","""#,
        "堆1，堆2",
    ] {
        for title in ["", "My tests/", "My tests;;/;;/"] {
            stones(&format!("{title}{header}/2;7;9;4;4/1;2;3;;"), "10 3", &[]);
            stones(&format!("{title}{header}/2/5/2 7 9 4 4/3/1 2 3"), "10 3", &[]);
            permutation(&format!("{title}{header}/2,1/1,2"), "Alice Bob", &[]);
        }
    }
    stones("Games/p1,p2/x2,7/3,4", "? 7", &[":3: found text"]);
    permutation("My/own/tests/1/2/2 1", "? Alice", &[":3: found text"]);
}

#[test]
fn a_line_that_may_be_a_mistyped_case_is_no_header() {
    for line in ["x2,7,9", "Test 1", "p1 p2", "p1,,p3", ",p1,p2", "p1,p2,3", "p1;;"] {
        stones(&format!("{line}/3 4"), "? 7", &[":1: found"]);
    }
    stones("3 4/p1,p2/5 6", "7 ? 11", &[":2: found text"]);
}

#[test]
fn a_file_with_no_case_has_its_title_and_its_header_refused() {
    stones("Input:", "?", &[":1: found text that is not a number"]);
    stones("Games/p1,p2", "? ?", &[":1: found text", ":2: found text"]);
    stones("bad/aaa/ba", "? ? ?", &[":3: found text", ":1: found text", ":2: found text"]);
    permutation("p1,p2/0", "?", &[":1: found text"]);
}

#[test]
fn an_error_in_a_file_with_sizes_gets_one_question_mark() {
    for (error, messages) in [
        ("3/1 2", &["the size above is 3, but this row's length is 2"][..]),
        ("1/1 2", &["the size above is 1, but this row's length is 2"]),
        ("1 2 3", &["has no size"]),
        ("3", &["no row follows"]),
        ("3/1 x 3", &["not a number"]),
        ("three/1 2 3", &["not a number", "shares one ? with the bad line above"]),
    ] {
        for count in ["", "3/"] {
            let inside = format!("{count}2 2 1/{error}/2/1 2");
            permutation(&inside, "Alice ? Bob", messages);
            stones(&format!("{count}2/3 4/2/5 6/{error}"), "7 11 ?", messages);
        }
    }
    permutation("2/3 1 3 2/4 1 2 3", "Alice ?", &[":3: this row has no size"]);
}

#[test]
fn a_count_that_is_read_as_a_size_gets_advice() {
    let no_size = format!("this row has no size, but the file's layout has sizes{TRY_COUNT}");
    stones("3/2 7 9/1 2 3/5 5 1", "9 ? ?", &[&no_size, &no_size]);
    stated("count", "3/2 7 9/1 2 3/5 5 1", "9 3 10", &[]);
    stones("Piles/2/3 4/5 6", "7 ?", &[&no_size]);
    stones("3/2 7 9/5/1 2 3", "9 ?", &[&format!("this row's length is 3{TRY_COUNT}")]);
    stones("2/3 4/7", "7 ?", &[&format!("no row follows it{TRY_COUNT}")]);
    stones("3/2 7 9/x/5 5 1", "9 ?", &["not a number", &format!("line above{TRY_COUNT}")]);
    permutation("3/1 3 2/1/2 1", "Alice ?", &[&format!("this row's length is 2{TRY_COUNT}")]);
}

#[test]
fn a_game_of_one_pile_that_is_read_as_a_size_gets_advice() {
    stones("3/2/3 4/5 6", "7 ?", &[TRY_COUNT, "the count of cases is 3"]);
    stones("4/2/3 4/2/5 6", "7 11", &[&format!("but 2 cases follow{TRY_COUNT}")]);
}

#[test]
fn there_is_no_advice_if_the_layout_count_would_not_help() {
    for (args, lines, message) in [
        // The user has stated the layout.
        (&["--game=stones", "--layout=sizes"][..], "2/3 4/5 6", "has sizes (see --layout)"),
        // The first lines do not fit the layout `count`.
        (&["--game=stones"], "1/2/3 4/5 6", "has sizes (see --layout)"),
        (&["--game=permutation"], "2/3/1 3 2/2 1", "has sizes (see --layout)"),
        (&["--game=permutation"], "2/3 1 3 2/2 1", "has sizes (see --layout)"),
        // The count is not the number of lines either.
        (&["--game=stones"], "3/2/3 4/2/5 6", "but 2 cases follow"),
        // The file is read in the layout `count` already.
        (&["--game=permutation"], "4/2 1/1 2", "but 2 cases follow"),
        (&["--game=permutation"], "4/1 2 4 3/1 2", "but 2 cases follow"),
    ] {
        let run = whowins(args, lines.replace('/', "\n"));
        assert!(run.stderr.contains(message), "{lines}: {}", run.stderr);
        assert!(!run.stderr.contains(TRY_COUNT), "{lines}: {}", run.stderr);
    }
}

#[test]
fn a_wrapped_row_is_not_repaired() {
    stones(
        "2/3 4/4/1 2/3 4/2/5 6",
        "7 ? ? 11",
        &[":4: the size above is 4", ":5: this row has no size"],
    );
    permutation("2/3/4", "? ?", &[":2: this number was read as a size", ":3: this number was"]);
}

#[test]
fn counts_are_checked() {
    stones("3/2/3 4/2/5 6", "7 11", &[":1: the count of cases is 3, but 2 cases follow"]);
    stones("1/2/3 4/2/5 6", "7 11", &[":1: the count of cases is 1, but 2 cases follow"]);
    stated("count", "3/3 4", "7", &[":1: the count of cases is 3, but 1 case follows"]);
    permutation("2/2/2 1", "Alice", &[":1: the count of cases is 2, but 1 case follows"]);
    permutation("5/2 1/1 2", "Alice Bob", &["the count of cases is 5,"]);
    permutation("3/1 3 2/2 1", "Alice Alice", &["the count of cases is 3, but 2 cases follow"]);
}

#[test]
fn joined_files_with_counts() {
    let files = [("0", ""), ("1/1/1", "Bob"), ("2/1/1/2/2 1", "Bob Alice"), ("1/1 1", "Bob")];
    for (first, second) in files.iter().flat_map(|a| files.iter().map(move |b| (a, b))) {
        let answers = ["Alice", first.1, second.1].join(" ");
        permutation(&["1/2/2 1", first.0, second.0].join("/"), &answers, &[]);
    }
    stones("1/2/1 2/0/2/1/2/2/5 6/1/1/5", "3 2 11 5", &[]);
    stated("count", "1/3 4/2/5/1 1", "7 5 2", &[]);
}

#[test]
fn the_lines_before_a_fault_are_answered() {
    whowins(&["--game=stones"], "7\n8\n\0").gives("7\n8\n", 2, &[":3: a NUL"]);
}

#[test]
fn nothing_is_left_over_from_one_file_to_the_next() {
    let files =
        ["", "x", "2", "2/3 4", "3/2/2 1", "2/2 1/x", "2/2 1/3", "2 1/1 2", "2 2 1", "9/8/7"];
    let path = |(index, lines): (usize, &&str)| {
        file(&format!("leftover-{index}.in"), lines.replace('/', "\n"))
    };
    let paths = Vec::from_iter(files.iter().enumerate().map(path));
    for options in [
        ["--game=stones", "--"],
        ["--game=stones", "--layout=count,sizes"],
        ["--game=permutation", "--"],
        ["--game=words", "--"],
    ] {
        let run = |paths: &[&str]| whowins(&[&options, paths].concat(), "");
        let alone = Vec::from_iter(paths.iter().map(|path| (path, run(&[path]))));
        for (first, second) in alone.iter().flat_map(|a| alone.iter().map(move |b| (a, b))) {
            let both = run(&[first.0, second.0]);
            assert_eq!(both.stdout, format!("{}{}", first.1.stdout, second.1.stdout));
            assert_eq!(both.stderr, format!("{}{}", first.1.stderr, second.1.stderr));
        }
    }
}
