//! Reads back the table and the turns that `--why` prints for stones, and compares them with the
//! reference solver.

use std::collections::{BTreeMap, BTreeSet};

use proptest::collection::vec;
use proptest::prelude::*;

use crate::reference::Minimax;
use crate::seeded::{piles, sample};
use crate::spaced;
use crate::why::blocks;

/// The cells of a table, by the label of their row and the index of their pile.
type Cells = BTreeMap<(String, usize), u64>;

/// Returns each state that a game of `n` piles can reach, as its M and its next pile.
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

fn expected_table(piles: &[u64]) -> Cells {
    let mut cells = Cells::new();
    for at in 0..piles.len() {
        cells.insert(("pile".into(), at), piles[at]);
        cells.insert(("left".into(), at), piles[at..].iter().sum());
    }
    let mut reference = Minimax::new(piles);
    for (m, at) in reachable(piles.len()) {
        cells.insert((format!("M = {m}"), at), reference.value(at, m, true));
    }
    cells
}

/// Splits a row into its label and its numbers, each with the column in which it ends.
fn read_row(row: &str) -> (&str, Vec<(usize, u64)>) {
    let (label, cells) = row.split_at("M = 50".len());
    let mut numbers = Vec::new();
    let mut end = 0;
    for piece in cells.split(' ') {
        end += piece.len() + 1;
        if !piece.is_empty() {
            numbers.push((end, piece.parse().unwrap()));
        }
    }
    assert!(cells.starts_with(' ') && !numbers.is_empty(), "{row}");
    (label.trim_end(), numbers)
}

/// Reads a table as a person would: a number belongs to the index that stands above it.
fn read_table(rows: &[String]) -> Cells {
    let mut cells = Cells::new();
    for part in rows.split(|row| row == "The table continues:") {
        let (label, indices) = read_row(&part[0]);
        assert_eq!(label, "i");
        let indices = BTreeMap::from_iter(indices);
        for (label, numbers) in part[1..].iter().map(|row| read_row(row)) {
            for (end, number) in numbers {
                let earlier = cells.insert((label.into(), indices[&end] as usize), number);
                assert_eq!(earlier, None, "{part:#?}");
            }
        }
    }
    cells
}

/// Returns a sentence for each turn of best play. Among equally good turns, it takes the fewest
/// piles.
fn expected_turns(piles: &[u64]) -> Vec<String> {
    let mut reference = Minimax::new(piles);
    let mut turns = Vec::new();
    let mut at = 0;
    let mut m = 1;
    while at < piles.len() {
        let best = reference.value(at, m, true);
        let x = (1..=2 * m).find(|&x| reference.value_of_taking(x, at, m, true) == best).unwrap();
        let left: u64 = piles[at..].iter().sum();
        let cell = format!("best[{at}][{m}]");
        at += x;
        m = m.max(x);
        let rest = match (x, at == piles.len()) {
            (1, true) => format!("the last pile: {cell} = {best}"),
            (_, true) => format!("the last {x} piles: {cell} = {best}"),
            (1, false) => format!("1 pile: {cell} = {left} - best[{at}][{m}] = {best}"),
            (_, false) => format!("{x} piles: {cell} = {left} - best[{at}][{m}] = {best}"),
        };
        turns.push(format!("The {} player takes {rest}", ["first", "second"][turns.len() % 2]));
    }
    turns
}

fn unwrapped(lines: &[String]) -> Vec<String> {
    lines.join("\n").replace(":\n    ", ": ").lines().map(Into::into).collect()
}

/// Runs `--why` on the games, checks each heading and the width of each line, and returns the
/// blocks.
fn explained(games: &[Vec<u64>]) -> Vec<Vec<String>> {
    let input: String = games.iter().map(|piles| format!("[{}]\n", spaced(piles))).collect();
    let found = blocks(&["--game=stones"], input);
    assert_eq!(found.len(), games.len());
    for (piles, block) in games.iter().zip(&found) {
        assert!(block.iter().all(|line| line.len() <= 80), "{block:#?}");
        let best = Minimax::new(piles).value(0, 1, true);
        let score = format!("  the first player gets {best} of {}", piles.iter().sum::<u64>());
        let shown = block[0].strip_suffix(&score).unwrap();
        if spaced(piles).len() + score.len() <= 80 {
            assert_eq!(shown, spaced(piles));
        } else {
            assert!(spaced(piles).starts_with(shown.strip_suffix("...").unwrap()), "{shown}");
        }
    }
    found
}

#[test]
fn up_to_100_piles_every_cell_and_turn_is_that_of_the_reference() {
    let mut games = Vec::from_iter((1..=100).flat_map(|len| sample(2, piles(len))));
    games.extend(sample(200, (1..=30_usize).prop_flat_map(piles)));
    games.extend(sample(100, vec(0..3_u64, 1..=12)));
    games.extend([0, 1, 10_000, 1_000_000_000_000].map(|stones| vec![stones; 100]));
    for (piles, block) in games.iter().zip(explained(&games)) {
        let find = |start| block.iter().position(|line| line.starts_with(start)).unwrap();
        let turns = &block[find("The first player takes")..find("The table below")];
        let table = &block[find("i  ")..];
        assert_eq!(unwrapped(turns), expected_turns(piles), "{block:#?}");
        assert_eq!(read_table(table), expected_table(piles), "{block:#?}");
    }
}

#[test]
fn a_longer_game_shows_its_first_turn_and_says_what_is_left_out() {
    let games = sample(12, piles(101));
    for (piles, block) in games.iter().zip(explained(&games)) {
        let turn = block.iter().position(|line| line.starts_with("The first player")).unwrap();
        let note = "The table and the later turns are left out, as there are over 100 piles.";
        assert_eq!(unwrapped(&block[turn..]), [&expected_turns(piles)[0], note]);
    }
}

#[test]
fn the_largest_game_keeps_within_80_columns() {
    let block = &blocks(&["--game=stones"], "1000000000000 ".repeat(10_000))[0];
    assert!(block[0].starts_with("1000000000000 ...  the first player gets "), "{block:#?}");
    assert!(block.iter().all(|line| line.len() <= 80), "{block:#?}");
}
