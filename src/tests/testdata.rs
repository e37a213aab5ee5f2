//! Every pair in testdata: the answer file must agree with the reference solver, and the binary
//! with the answer file. Every case keeps to its statement's limits.

use std::fs;
use std::path::Path;

use crate::{numbers, reference, whowins};

fn check(game: &str, answers: impl Fn(&str) -> Vec<String>) {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("testdata").join(game);
    let paths: Vec<_> = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    let inputs: Vec<_> = paths.iter().filter(|path| path.extension().unwrap() == "in").collect();
    assert!(!inputs.is_empty() && paths.len() == 2 * inputs.len());
    for path in inputs {
        let expected = answers(&fs::read_to_string(path).unwrap()).join("\n") + "\n";
        let stored = fs::read_to_string(path.with_extension("out")).unwrap();
        assert_eq!(stored, expected, "{path:?}");
        whowins(&["--game", game, path.to_str().unwrap()], "").gives(&stored, 0, &[]);
    }
}

fn wins_within_the_limits(word: &[u8]) -> bool {
    assert!(word.len() <= 15 && !reference::is_increasing(word), "{word:?}");
    reference::wins(word)
}

#[test]
fn words() {
    let answer = |word: &str| {
        assert!(word.bytes().all(|letter| letter.is_ascii_lowercase()), "{word}");
        u8::from(wins_within_the_limits(word.as_bytes())).to_string()
    };
    check("words", |text| text.lines().map(answer).collect());
}

#[test]
fn stones() {
    let answer = |line: &str| {
        let piles = numbers(line);
        let within_leetcode = piles.len() <= 100 && piles.iter().all(|p| (1..=10_000).contains(p));
        assert!(within_leetcode, "{line}");
        reference::score(&piles).to_string()
    };
    check("stones", |text| text.lines().map(answer).collect());
}

#[test]
fn permutation() {
    let answer =
        |row: &str| if wins_within_the_limits(&numbers(row)) { "Alice" } else { "Bob" }.into();
    check("permutation", |text| {
        assert!(text.lines().count() <= 1 + 2 * 100);
        text.lines().skip(2).step_by(2).map(answer).collect()
    });
}
