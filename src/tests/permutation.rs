use crate::{Run, spaced, whowins};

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
    let too_long = format!("33/{}", spaced(&Vec::from_iter(1..=33)));
    for (slip, cause) in [
        ("3/1 2 2", "2 comes twice"),
        ("3/1 2 4", "\"4\" is not a number from 1 to 3"),
        ("3/0 1 2", "\"0\" is not a number"),
        ("3/1 x 2", "\"x\" is not a number"),
        ("3/1 2", "n is 3, but"),
        ("2/2 1 3", "from 1 to 2"),
        ("4/1 2/3 4", "n is 4, but"),
        ("3", "no permutation follows"),
        ("1", "no permutation follows"),
        ("3/132", "no permutation follows"),
        ("2/1", "no permutation follows"),
        ("1/2", "no permutation follows"),
        ("1 3 2", "expected the size"),
        ("three/1 3 2", "expected the size"),
        ("one/1", "expected the size"),
        ("0/1 2", "from 1 to 32"),
        (&too_long, "from 1 to 32"),
    ] {
        for at in 0..=2 {
            let (mut cases, mut answers) = (vec!["3/1 3 2", "3/3 2 1"], vec!["Alice\n", "Bob\n"]);
            cases.insert(at, slip);
            answers.insert(at, "?\n");
            permutation(&format!("3/{}", cases.join("/"))).gives(&answers.concat(), 1, &[cause]);
        }
    }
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
    permutation("My/tests/1/2/2 1").gives("Alice\n", 1, &[":1: expected", ":2: expected"]);
}

#[test]
fn joined_files() {
    let files =
        [("0", ""), ("1/1/1", "Bob\n"), ("1/2/2 1", "Alice\n"), ("2/1/1/2/2 1", "Bob\nAlice\n")];
    for (first, second) in files.iter().flat_map(|a| files.iter().map(move |b| (a, b))) {
        let run = permutation(&[first.0, second.0, first.0].join("/"));
        run.gives(&[first.1, second.1, first.1].concat(), 0, &[]);
    }
}
