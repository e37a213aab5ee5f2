//! Reads the table and the turns of `--why` for stones, with the reference solver as the referee.

use std::collections::{BTreeMap, BTreeSet};

use proptest::collection::vec;
use proptest::prelude::*;

use crate::reference::Minimax;
use crate::seeded::{piles, sample};
use crate::spaced;
use crate::why::blocks;

/// Each state that a game can reach: its M, and its next pile.
fn reachable(n: usize) -> BTreeSet<(usize, usize)> {
    let mut states = BTreeSet::new();
    let mut next = vec![(1, 0)];
    while let Some((m, at)) = next.pop() {
        if at < n && states.insert((m, at)) {
            next.extend((1..=2 * m).map(|x| (m.max(x), at + x)));
        }
    }
    states
}

/// Each cell ends in the column in which its pile does.
fn check_table(piles: &[u64], rows: &[String]) {
    let cells = |row: &str| {
        let ends = (7..=row.len()).filter(|&end| {
            !row[..end].ends_with(' ') && (end == row.len() || row[end..].starts_with(' '))
        });
        let value = |end: usize| row[..end].rsplit(' ').next().unwrap().parse::<u64>().unwrap();
        Vec::from_iter(ends.map(|end| (end, value(end))))
    };
    let (columns, shown): (Vec<_>, Vec<_>) = cells(&rows[0]).into_iter().unzip();
    assert_eq!(shown, piles);
    let mut found = BTreeMap::new();
    for (m, row) in rows.iter().enumerate().skip(1) {
        assert!(row.starts_with(&format!("M = {m} ")), "{rows:#?}");
        for (end, value) in cells(row) {
            found.insert((m, columns.binary_search(&end).unwrap()), value);
        }
    }
    let mut referee = Minimax::new(piles);
    let due =
        reachable(piles.len()).into_iter().map(|(m, at)| ((m, at), referee.value(at, m, true)));
    assert_eq!(found, BTreeMap::from_iter(due), "{rows:#?}");
}

/// The turns of best play, without their spaces.
fn turns(piles: &[u64]) -> Vec<String> {
    let mut referee = Minimax::new(piles);
    let mut turns = Vec::new();
    let (mut at, mut m) = (0, 1);
    while at < piles.len() {
        let mut turn = format!("{},M={m}:", ["first", "second"][turns.len() % 2]);
        let rest: u64 = piles[at..].iter().sum();
        if at + 2 * m >= piles.len() {
            turns.push(format!("{turn}takesthelast{}:{rest}", piles.len() - at));
            break;
        }
        let best = referee.value(at, m, true);
        let mut taken = None;
        for x in 1..=2 * m {
            let score = referee.value_of_taking(x, at, m, true);
            turn += &format!("take{x}:{rest}-{}={score}", rest - score);
            if score == best {
                turn += if taken.is_none() { ",thebest" } else { ",asgood" };
                taken = taken.or(Some(x));
            }
        }
        turns.push(turn);
        at += taken.unwrap();
        m = m.max(taken.unwrap());
    }
    turns
}

#[test]
fn the_table_and_the_turns_are_those_of_the_reference() {
    let mut all = sample(400, (1..=16_usize).prop_flat_map(piles));
    all.extend(sample(100, vec(0..10_u64, 1..=12)));
    let input: String = all.iter().map(|piles| format!("[{}]\n", spaced(piles))).collect();
    let found = blocks(&["--game=stones"], input);
    assert_eq!(found.len(), all.len());
    let mut too_wide = 0;
    for (piles, block) in all.iter().zip(found) {
        assert!(block.iter().all(|line| line.len() <= 80), "{block:#?}");
        let (shown, score) = block[0].split_once("  ").unwrap();
        let best = Minimax::new(piles).value(0, 1, true);
        assert_eq!(score, format!("{best} of {}", piles.iter().sum::<u64>()));
        let is_cut = |start| spaced(piles).starts_with(start);
        assert!(shown == spaced(piles) || shown.strip_suffix("...").is_some_and(is_cut));

        let start = block.iter().position(|line| line.starts_with("first,")).unwrap();
        let mut due = turns(piles);
        if start > 1 {
            assert!(piles.len() <= 12);
            check_table(piles, &block[2..start]);
        } else {
            assert!(piles.len() > 12 || piles.iter().sum::<u64>() > 99_999, "{block:#?}");
            too_wide += usize::from(piles.len() <= 12);
            due.truncate(1);
        }
        assert_eq!(block[start..].concat().replace([' ', ';'], ""), due.concat(), "{block:#?}");
    }
    assert!(too_wide > 10);
}

#[test]
fn the_largest_game_keeps_within_80_columns() {
    let block = &blocks(&["--game=stones"], "1000000000000 ".repeat(10_000))[0];
    assert_eq!(block.len(), 4);
    assert!(block.iter().all(|line| line.len() <= 80), "{block:#?}");
}
