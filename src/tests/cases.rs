//! `--cases`.

use crate::{Run, spaced, whowins};

fn cases(game: &str, input: &str) -> Run {
    whowins(&["--cases", "--game", game], input)
}

#[test]
fn each_case_is_written_plainly() {
    cases("words", "2\r\n\"Bad\",\r\n\r\n aAa").gives("bad\naaa\n", 0, &[]);
    cases("stones", "piles = [2,7]\n[]\n1.0;\"2\"").gives("2 7\n\n1 2\n", 0, &[]);
    cases("permutation", "3\n3 1 3 2\n2\n2,1\n1\n1").gives("1 3 2\n2 1\n1\n", 0, &[]);
    let many = "bad\naaa\n".repeat(1000);
    cases("words", &many).gives(&many, 0, &[]);
}

#[test]
fn nothing_is_too_close_to_be_shown() {
    let open = "yymwyhyyacndlpystnfbzhlwlhyhlqhcll\n";
    cases("words", &open.to_uppercase()).gives(open, 0, &[]);
    let row = format!("2 7 4 3 1 6 5 {}\n", spaced(&Vec::from_iter(8..=41)));
    cases("permutation", &format!("1\n41\n{row}")).gives(&row, 0, &[]);
}

#[test]
fn refusals_and_counts_are_as_usual() {
    cases("words", "3\nb4d\naa").gives("?\naa\n", 1, &[":2: ", ":1: the count of cases is 3,"]);
    cases("stones", "10,000\n1 2").gives("?\n1 2\n", 1, &[":1: found a leading zero"]);
    cases("stones", "2\n1 2").gives("1 2\n", 0, &[]);
    cases("permutation", "2\n2\n1 1\n2\n2 1").gives("?\n2 1\n", 1, &[": 2 is missing"]);
}
