//! Replays explanations under the rules, with the reference solvers as referees.

use proptest::strategy::{Just, Strategy};

use crate::reference::{self, deletions, is_increasing};
use crate::seeded::{piles, ranks, sample};
use crate::{letters, numbers, spaced, whowins};

/// The answer and the play for each case.
fn explain(game: &str, header: &str, cases: &[String]) -> Vec<(String, String)> {
    let run = whowins(&["--explain", "--game", game], header.to_owned() + &cases.join("\n"));
    assert_eq!((run.status, run.stdout.lines().count()), (0, cases.len()));
    let split = run.stdout.lines().map(|line| line.split_once('\t').unwrap());
    split.map(|(answer, play)| (answer.into(), play.into())).collect()
}

fn check_legal(start: &[u8], first_wins: bool, play: &[Vec<u8>]) {
    assert_eq!(play[0], start);
    for turn in play.windows(2) {
        assert!(!is_increasing(&turn[0]), "{play:?}");
        assert!(deletions(&turn[0]).any(|left| left == turn[1]), "{play:?}");
    }
    assert!(is_increasing(play.last().unwrap()), "{play:?}");
    assert_eq!(first_wins, play.len().is_multiple_of(2), "{play:?}");
}

/// Each move must be the leftmost that keeps a win, or the leftmost of all if there is none.
fn check_best(play: &[Vec<u8>]) {
    for turn in play.windows(2) {
        let winning = deletions(&turn[0]).find(|left| !reference::wins(left));
        assert_eq!(turn[1], winning.unwrap_or(turn[0][1..].to_vec()), "{play:?}");
    }
}

#[test]
fn the_format() {
    let words = whowins(&["--explain"], "BAD\naaa\nabc\nb4d\n");
    words.gives("1\tbad -> ad\n0\taaa -> aa -> a\n0\tabc\n?\n", 1, &[":4: "]);
    let stones = whowins(&["--explain", "--game=stones"], "2 7 9 4 4\n[]\n5 0\nx\n");
    stones.gives("10\t[2] [7 9] [4 4]\n0\t\n5\t[5] [0]\n?\n", 1, &[":4: "]);
    let permutation = whowins(&["--explain", "--game=permutation"], "2\n3\n1 3 2\n2\n1 1\n");
    permutation.gives("Alice\t1 3 2 -> 1 2\n?\n", 1, &[":5: "]);
}

#[test]
fn past_32_letters_there_are_reasons() {
    let reasons = "0\tlength 33, longest rise 1, longest fall 33: margin 31 is 3 or more, \
                   so whoever moves when the length is even wins\n";
    whowins(&["--explain"], "a".repeat(33)).gives(reasons, 0, &[]);
    for (start, answer, finding) in [
        (&[1][..], "Bob", "rise 40, longest fall 1: already increasing"),
        (&[2, 1], "Alice", "rise 39, longest fall 2: one deletion from increasing"),
        (
            &[2, 1, 4, 3],
            "Bob",
            "margin 0 is 0 or less, so whoever moves when the length is odd wins",
        ),
        (
            &[3, 2, 1],
            "Alice",
            "margin 2 and the plan theorem applies, so whoever moves when the length is even wins",
        ),
        (
            &[2, 1, 4, 7, 5, 3, 6],
            "Bob",
            "margin 1 and the pivot theorem applies, so whoever moves when the length is odd wins",
        ),
    ] {
        let row = Vec::from_iter(start.iter().copied().chain(start.len() + 1..=40));
        let (said, reasons) = &explain("permutation", "1\n40\n", &[spaced(&row)])[0];
        assert!(said == answer && reasons.ends_with(finding), "{said} {reasons}");
    }
}

#[test]
fn words_replay() {
    let mut all = sample(600, ranks(1..=15, 26));
    all.extend(sample(8, ranks(16..=21, 26)));
    all.extend(sample(1, ranks(32..=32, 26)));
    let all: Vec<_> = all.iter().map(|word| letters(word)).collect();
    for (word, (answer, play)) in all.iter().zip(explain("words", "", &all)) {
        let play: Vec<_> = play.split(" -> ").map(Vec::from).collect();
        check_legal(word.as_bytes(), answer == "1", &play);
        // The search reaches about 21 letters. Above that, the winner is seen to be the same.
        let within_reach = word.len().saturating_sub(21).min(play.len());
        check_best(&play[within_reach..]);
    }
}

#[test]
fn permutations_replay() {
    let shuffled = (1..=15_u8).prop_flat_map(|n| Just(Vec::from_iter(1..=n)).prop_shuffle());
    let all = sample(200, shuffled);
    let cases: Vec<_> = all.iter().map(|row| format!("{}\n{}", row.len(), spaced(row))).collect();
    for (row, (answer, play)) in all.iter().zip(explain("permutation", "200\n", &cases)) {
        let play: Vec<_> = play.split(" -> ").map(numbers).collect();
        check_legal(row, answer == "Alice", &play);
        check_best(&play);
    }
}

#[test]
fn stones_replay() {
    let mut all = sample(300, (1..=100_usize).prop_flat_map(piles));
    all.extend(sample(1, piles(10_000)));
    let cases: Vec<_> = all.iter().map(|piles| spaced(piles)).collect();
    for (piles, (answer, play)) in all.iter().zip(explain("stones", "", &cases)) {
        let mut referee = (piles.len() <= 100).then(|| reference::Minimax::new(piles));
        let mut at = 0;
        let mut m = 1;
        let mut score = 0;
        for (turn, taken) in play[1..play.len() - 1].split("] [").map(numbers::<u64>).enumerate() {
            let x = taken.len();
            let hers = turn % 2 == 0;
            assert!(x <= 2 * m && piles[at..].starts_with(&taken), "{play}");
            if let Some(referee) = &mut referee {
                let value = referee.value(at, m, hers);
                let fewest = (1..).find(|&x| referee.value_of_taking(x, at, m, hers) == value);
                assert_eq!(Some(x), fewest, "{play}");
            }
            score += if hers { taken.iter().sum() } else { 0 };
            at += x;
            m = m.max(x);
        }
        assert_eq!((at, score.to_string()), (piles.len(), answer));
    }
}
