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
}

#[test]
fn a_row_that_is_refused_costs_one_answer_wherever_it_is() {
    let too_close = format!("41/2 7 4 3 1 6 5 {}", spaced(&Vec::from_iter(8..=41)));
    let long = format!("40/{} 1", spaced(&Vec::from_iter(1..40)));
    for (case, cause) in [
        ("3/1 2 2", "not a permutation of 1..3: 3 is missing"),
        ("3/1 99999999999999999999 3", ": 2 is missing"),
        ("3/0 2 3", ": 1 is missing"),
        ("3/2 2 1", ": 3 is missing"),
        ("3 1 3 3", ": 2 is missing"),
        ("1/2", ": 1 is missing"),
        ("0/[]", "the row is empty"),
        ("3/1 x 2", "not a number, at \"x\""),
        ("3/1,,2,3", "an empty cell"),
        (&long, "not a permutation of 1..40: 40 is missing"),
        (&too_close, "too close to call"),
    ] {
        for at in 0..=2 {
            let mut cases = vec!["3/1 3 2", "3/3 2 1"];
            let mut answers = vec!["Alice\n", "Bob\n"];
            cases.insert(at, case);
            answers.insert(at, "?\n");
            permutation(&format!("3/{}", cases.join("/"))).gives(&answers.concat(), 1, &[cause]);
        }
    }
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
