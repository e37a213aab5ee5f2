use crate::seeded::{near_the_margin, sample};
use crate::{Run, reference, spaced, whowins};

/// Lines are given with `/` between them.
fn permutation(lines: &str) -> Run {
    whowins(&["--game", "permutation"], lines.replace('/', "\n"))
}

#[test]
fn the_judges_format() {
    permutation("2/3/1 3 2/5/5 3 2 1 4").gives("Alice\nBob\n", 0, &[]);
    permutation("3/1/1/3/1 2 3/2/2\t 1/").gives("Bob\nBob\nAlice\n", 0, &[]);
    let one_move_away: Vec<_> = (2..=32).chain([1]).collect();
    permutation(&format!("1/32/{}", spaced(&one_move_away))).gives("Alice\n", 0, &[]);
    permutation("").gives("", 0, &[]);
    permutation("0").gives("", 0, &[]);
}

#[test]
fn one_slip_costs_one_answer_wherever_it_is() {
    let too_close = format!("41/2 7 4 3 1 6 5 {}", spaced(&Vec::from_iter(8..=41)));
    for (slip, messages) in [
        ("3/1 2 2", &["comes twice, at \"2\""][..]),
        ("3/1 2 4", &["n is 3: a number is not from 1 to n, at \"4\""]),
        ("3/0 1 2", &["not from 1 to n, at \"0\""]),
        ("3/1 x 2", &["not a number, at \"x\""]),
        ("3/1,,2,3", &["an empty cell"]),
        ("2/1 1", &["comes twice"]),
        ("2/2 2 1", &["comes twice"]),
        ("3/1 2", &["n is 3, but"]),
        ("2/2 1 3", &["n is 2: a number is not from 1 to n"]),
        ("0/1 2", &["n is 0: a number is not from 1 to n"]),
        ("99999999999999999999/1 2", &["has 2 numbers"]),
        ("3", &["no permutation follows"]),
        ("1", &["no permutation follows"]),
        ("1 3 3 3", &["expected the size"]),
        (&too_close, &["too close to call"]),
        ("3/132", &["no permutation follows", "a piece"]),
        ("2/1", &["no permutation follows", "a piece"]),
        ("1/2", &["no permutation follows", "a piece"]),
        ("three/1 3 2", &["expected the size", "a piece"]),
        ("3 3/1 3 2", &["expected the size", "a piece"]),
        ("one/1", &["expected the size", "a piece"]),
        ("3/row:/1 3 2", &["not a number", "a piece"]),
    ] {
        for at in 0..=2 {
            let mut cases = vec!["3/1 3 2", "3/3 2 1"];
            let mut answers = vec!["Alice\n", "Bob\n"];
            cases.insert(at, slip);
            answers.insert(at, "?\n");
            permutation(&format!("3/{}", cases.join("/"))).gives(&answers.concat(), 1, messages);
        }
    }
}

#[test]
fn a_row_wrapped_anywhere_costs_one_answer() {
    for row in [["1", "4", "3", "2"], ["4", "2", "3", "1"], ["2", "1", "4", "3"]] {
        for cuts in 1..8 {
            let gap = |at: usize| if (cuts << 1) >> at & 1 == 1 { "/" } else { " " };
            let wrapped: String = (0..4).flat_map(|at| [gap(at), row[at]]).collect();
            for (next, answer) in [("2/2 1", "Alice"), ("1/1", "Bob"), ("4/1 2 3 4", "Bob")] {
                let first = permutation(&format!("2/4/{wrapped}/{next}"));
                assert_eq!(first.stdout, format!("?\n{answer}\n"), "{wrapped}/{next}");
                let last = permutation(&format!("2/{next}/4/{wrapped}"));
                assert_eq!(last.stdout, format!("{answer}\n?\n"), "{next}/{wrapped}");
            }
        }
    }
}

#[test]
fn a_size_may_open_its_row() {
    permutation("3/3 1 3 2/1 1/2,2,1").gives("Alice\nBob\nAlice\n", 0, &[]);
    permutation("3 1 3 2").gives("Alice\n", 0, &[]);
    permutation("3/2/2 1/3 3 2 1/1/1").gives("Alice\nBob\nBob\n", 0, &[]);
    for (slip, cause) in [
        ("3 1 1 2", "comes twice"),
        ("3 1 7 2", "expected the size"),
        ("3 1 3", "expected the size"),
        ("3 1 x 2", "expected the size"),
        ("9", "no permutation follows"),
    ] {
        permutation(&format!("3/2 2 1/{slip}/3 3 2 1")).gives("Alice\n?\nBob\n", 1, &[cause]);
    }
}

#[test]
fn the_count_and_the_sizes_may_be_left_out() {
    let all = [("3", "1 3 2", "Alice\n"), ("3", "2 1 3", "Alice\n"), ("2", "1 2", "Bob\n")];
    for first in 0..3 {
        for count in ["", "4/"] {
            for layouts in 0..81_usize {
                let mut text = String::from(count);
                let mut answers = String::new();
                for index in 0..4 {
                    let (n, row, answer) = all[(first + index) % 3];
                    let size = [format!("{n}/"), format!("{n} "), String::new()];
                    text += &format!("{}{row}/", size[layouts / 3_usize.pow(index as u32) % 3]);
                    answers += answer;
                }
                // Blank lines at the end bring the others within reach of the plain reader.
                permutation(&(text + &"/".repeat(100 * (layouts % 2)))).gives(&answers, 0, &[]);
            }
        }
    }
    permutation("3/1 3 2/2 1/1 2").gives("Alice\nAlice\nBob\n", 0, &[]);
    permutation("1/1/2/2 1").gives("Bob\nAlice\n", 0, &[]);
    permutation("1/1/2 1").gives("Bob\nAlice\n", 0, &[]);
    permutation("4/1/2 1/1/1 2").gives("Bob\nAlice\nBob\nBob\n", 0, &[]);
    permutation("1/2 1/2/1 3 2/1 2").gives("Alice\nAlice\nBob\n", 0, &[]);
    permutation("5/2 1/1 2").gives("Alice\nBob\n", 1, &["5 cases were announced"]);
    permutation(&spaced(&Vec::from_iter((1..=40).rev()))).gives("Alice\n", 0, &[]);
}

#[test]
fn one_slip_among_bare_rows_costs_one_answer() {
    for (slip, cause) in [("1 2 2 4 5", "expected the size"), ("1 x 2", "not a number, at \"x\"")] {
        for (at, count) in [0, 1, 2].into_iter().flat_map(|at| [(at, ""), (at, "3/")]) {
            let mut cases = vec!["2 1", "1 2 3 4"];
            let mut answers = vec!["Alice\n", "Bob\n"];
            cases.insert(at, slip);
            answers.insert(at, "?\n");
            permutation(&format!("{count}{}", cases.join("/"))).gives(
                &answers.concat(),
                1,
                &[cause],
            );
        }
    }
    for slip in ["132", "2 2", "x"] {
        assert_eq!(permutation(&format!("2 1/{slip}/1 2/2 1")).stdout, "Alice\n?\nBob\nAlice\n");
    }
}

#[test]
fn two_slips_cost_two_answers() {
    assert_eq!(permutation("4/5/1/1/4/2/2 1").stdout, "?\nBob\n?\nAlice\n");
    assert_eq!(permutation("3/5/3/3 1/2/2 1").stdout, "?\n?\nAlice\n");
    permutation("3/3/1 2/5/2/2 1").gives("?\n?\nAlice\n", 1, &["n is 3", "no permutation"]);
}

#[test]
fn rows_as_spreadsheets_save_them() {
    permutation("2,,/3,,/1,3,2/2,,/2,1,").gives("Alice\nAlice\n", 0, &[]);
    permutation("2.0;;/;;/\"3\";;/1.0;3.0;2.0/2/[2, 1],").gives("Alice\nAlice\n", 0, &[]);
    permutation("1/1/[1]").gives("Bob\n", 0, &[]);
}

#[test]
fn close_permutations_under_either_method() {
    let all = sample(300, near_the_margin(14));
    let row = |ranks: &Vec<u8>| spaced(&Vec::from_iter(ranks.iter().map(|rank| rank + 1)));
    let input: String = all.iter().map(|ranks| format!("\n14\n{}", row(ranks))).collect();
    let answer = |ranks: &Vec<u8>| if reference::wins(ranks) { "Alice\n" } else { "Bob\n" };
    let expected: String = all.iter().map(answer).collect();
    for method in ["auto", "table"] {
        let run = whowins(&["--game=permutation", "--method", method], format!("300{input}"));
        run.gives(&expected, 0, &[]);
    }
}

#[test]
fn the_longest_rows() {
    // A fall leaves no choice: the game lasts until one number is left.
    let case = |n: u32| format!("{n}/{}", spaced(&Vec::from_iter((1..=n).rev())));
    let cases = [33, 300, 165_000, 165_001].map(case).join("/");
    permutation(&format!("4/{cases}")).gives("Bob\nAlice\nAlice\nBob\n", 0, &[]);
}

#[test]
fn a_file_cut_short_refuses_its_last_cases() {
    permutation("2/3/4").gives("?\n?\n", 1, &[":2: no permutation", ":3: no permutation"]);
}

#[test]
fn counts_are_checked() {
    permutation("2/2/2 1").gives("Alice\n", 1, &[":1: 2 cases were announced, but 1 came"]);
    permutation("1/2/2 1/2/1 2").gives("Alice\nBob\n", 1, &["but 2 came"]);
    permutation("1/2/2 1/1/1").gives("Alice\nBob\n", 1, &["but 2 came"]);
    permutation("1/2/2 1/1/1/2/2 1").gives("Alice\nBob\nAlice\n", 1, &["but 3 came"]);
    permutation("two/2/2 1/2/1 2").gives("Alice\nBob\n", 1, &[":1: expected the number"]);
    permutation("2 cases/2/2 1/2/1 2").gives("Alice\nBob\n", 1, &[":1: expected the number"]);
    permutation("My/tests/1/2/2 1").gives("Alice\n", 1, &[":1: expected", ":2: expected"]);
}

#[test]
fn joined_files() {
    let files = [
        ("0", ""),
        ("1/1/1", "Bob\n"),
        ("1/2/2 1", "Alice\n"),
        ("2/1/1/2/2 1", "Bob\nAlice\n"),
        ("1/1 1", "Bob\n"),
        ("2/2 2 1/1 1", "Alice\nBob\n"),
    ];
    for (first, second) in files.iter().flat_map(|a| files.iter().map(move |b| (a, b))) {
        let run = permutation(&[first.0, second.0, first.0].join("/"));
        run.gives(&[first.1, second.1, first.1].concat(), 0, &[]);
    }
}
