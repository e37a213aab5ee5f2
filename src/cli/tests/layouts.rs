//! Writes known cases in each layout, and checks how the file is read.

use proptest::collection::vec;
use proptest::option;
use proptest::prelude::*;
use proptest::sample::select;

use super::{UNCUT, run_with, sizes};
use crate::seeded::config;

/// The layouts, in the order in which they are tried on the opening of a file.
const LAYOUTS: [&str; 4] = ["count,sizes", "sizes", "count", "plain"];

/// Draws a game and its cases. The numbers and the lengths are small, so that cases often look like
/// a count or a size.
fn cases() -> impl Strategy<Value = (&'static str, Vec<Vec<usize>>)> {
    let permutation = (1..=4_usize).prop_flat_map(|n| Just(Vec::from_iter(1..=n)).prop_shuffle());
    prop_oneof![
        (Just("stones"), vec(vec(0..5_usize, 1..=4), 1..6)),
        (Just("permutation"), vec(permutation, 1..6)),
    ]
}

fn row(numbers: &[usize]) -> String {
    Vec::from_iter(numbers.iter().map(usize::to_string)).join(" ") + "\n"
}

fn write(cases: &[Vec<usize>], layout: &str, after_a_size: &str) -> String {
    let mut text = String::new();
    if layout.contains("count") {
        text += &row(&[cases.len()]);
    }
    for case in cases {
        if layout.contains("sizes") {
            text += &format!("{}{after_a_size}", case.len());
        }
        text += &row(case);
    }
    text
}

fn read(game: &str, layout: Option<&str>, text: &str, sizes: &[usize]) -> (u8, String, String) {
    let mut flags = vec!["--cases", "--game", game];
    if let Some(layout) = layout {
        flags.extend(["--layout", layout]);
    }
    run_with(&flags, text.as_bytes(), sizes)
}

proptest! {
    #![proptest_config(config(6000))]

    #[test]
    fn cases_come_back_as_they_were_written(
        (game, cases) in cases(),
        place in 0..LAYOUTS.len(),
        after_a_size in select(&["\n", "\n", " "]),
    ) {
        let layout = LAYOUTS[place];
        let text = write(&cases, layout, after_a_size);
        let same = (0, write(&cases, "plain", ""), String::new());
        prop_assert_eq!(&read(game, Some(layout), &text, UNCUT), &same, "{}", text);

        let found = read(game, None, &text, UNCUT);
        let is_a_single_row = text.lines().count() == 1;
        let mut earlier = LAYOUTS[..place].iter().map(|it| read(game, Some(it), &text, UNCUT));
        let is_earlier = found.0 == 0 && earlier.any(|it| it == found);
        prop_assert!(found == same || found.0 == 1 || is_earlier || is_a_single_row, "{}", text);
    }

    #[test]
    fn a_file_with_a_count_that_gets_a_message_is_told_the_option((game, cases) in cases()) {
        let text = write(&cases, "count", "");
        let (_, _, messages) = read(game, None, &text, UNCUT);
        if let Some(first) = messages.lines().next() {
            let names_it = first.ends_with("--layout count") || first.contains("(--layout count)");
            prop_assert!(names_it, "{}{}", text, messages);
        }
    }

    #[test]
    fn any_lines_give_the_same_result_however_cut(
        game in select(&["stones", "permutation"]),
        layout in option::of(select(&LAYOUTS)),
        lines in vec(select(&["1", "1", "2", "3", "0", "2 1", "1 1", "2 2 1", "[1]", "x"]), 0..12),
        sizes in sizes(),
    ) {
        // Blank lines at the end bring the others within reach of the plain reader.
        let text = lines.join("\n") + &"\n".repeat(100);
        prop_assert_eq!(read(game, layout, &text, &sizes), read(game, layout, &text, UNCUT));
    }
}
