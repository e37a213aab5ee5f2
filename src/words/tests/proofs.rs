//! The invariants of the proofs, in games too long for any table: the winner always has some move
//! that keeps his, and no reply breaks it. Which move that is, `moves.rs` checks.

use std::fmt::Debug;

use proptest::collection::vec;

use super::book::{self, Role};
use super::{moved, wide};
use crate::reference::{deletions, is_increasing};
use crate::seeded::{near_the_margin, sample};
use crate::words::single::{DecidedBy, Single};

fn starts(facts: &[DecidedBy]) -> Vec<Vec<u8>> {
    let all = [33, 38, 45].into_iter().flat_map(|len| sample(600, near_the_margin(len)));
    let two_moved = |len| {
        sample(200, vec((0..len, 0..len), 2)).into_iter().map(move |moves| moved(len, &moves))
    };
    let all = all.chain([33, 38].into_iter().flat_map(two_moved));
    let all: Vec<_> = all.map(|word| (book::decided_by(&word), word)).collect();
    let of = |&decided_by| {
        let words = all.iter().filter(|(found, _)| *found == Some(decided_by)).take(24);
        let words: Vec<_> = words.map(|(_, word)| word.clone()).collect();
        assert!(words.len() >= 5, "{decided_by:?}");
        words
    };
    facts.iter().flat_map(of).collect()
}

/// Plays a game in which the winner moves at lengths of the given parity, and keeps `holds` true.
/// Every move is checked, and one that varies with the position is made.
fn play<Position: Debug>(
    mut position: Position,
    parity: usize,
    word: fn(&Position) -> &[u8],
    moves: impl Fn(&Position, bool) -> Vec<Position>,
    holds: impl Fn(&Position) -> bool,
) {
    let mut single = Single::default();
    while !is_increasing(word(&position)) {
        let len = word(&position).len();
        let winner_moves = len % 2 == parity;
        let decided_by = single.by_rule(&wide(word(&position))).unwrap().1;
        assert!(
            decided_by.is_none_or(|decided_by| decided_by.first_wins(len) == winner_moves),
            "{position:?}"
        );

        let mut choices = moves(&position, winner_moves);
        if winner_moves {
            choices.retain(|next| is_increasing(word(next)) || holds(next));
            assert!(!choices.is_empty(), "{position:?}");
        } else {
            let safe = |next| !is_increasing(word(next)) && holds(next);
            assert!(choices.iter().all(safe), "{position:?}");
        }
        let varied = word(&position).iter().fold(len, |sum, &rank| sum + usize::from(rank));
        position = choices.swap_remove(varied % choices.len());
    }
}

#[test]
fn odd_keeps_a_low_margin_or_a_pivot() {
    for word in starts(&[DecidedBy::LowMargin, DecidedBy::Pivot]) {
        // The pivot must last only until Odd's turn.
        let holds = |word: &Vec<u8>| match book::margin(word) {
            1 => word.len() % 2 == 1 && book::has_pivot(word),
            margin => margin <= 0,
        };
        play(word, 1, |word| word, |word, _| deletions(word).collect(), holds);
    }
}

#[test]
fn odd_wins_the_race() {
    for word in starts(&[DecidedBy::Race]) {
        // Each step either keeps the race, or ends it in a win that is proved elsewhere.
        let holds = |word: &Vec<u8>| match book::decided_by(word) {
            Some(DecidedBy::Race | DecidedBy::LowMargin | DecidedBy::Pivot) => true,
            decided_by => decided_by == Some(DecidedBy::OneMove) && word.len() % 2 == 1,
        };
        play(word, 1, |word| word, |word, _| deletions(word).collect(), holds);
    }
}

type Planned = (Vec<u8>, Vec<Role>);

/// Each deletion. With no spare left, Even may also rename one letter of the rise.
fn planned_moves((word, roles): &Planned, even_moves: bool) -> Vec<Planned> {
    let mut versions = vec![roles.clone()];
    if even_moves && roles.iter().filter(|&&role| role != Role::Rise).count() <= 3 {
        for at in (0..roles.len()).filter(|&at| roles[at] == Role::Rise) {
            versions.push([&roles[..at], &[Role::Fall], &roles[at + 1..]].concat());
        }
    }
    let without = |roles: &[Role], at: usize| [&roles[..at], &roles[at + 1..]].concat();
    let each = versions.iter().flat_map(|roles| {
        deletions(word).enumerate().map(move |(at, rest)| (rest, without(roles, at)))
    });
    each.collect()
}

#[test]
fn even_keeps_a_plan() {
    for word in starts(&[DecidedBy::HighMargin, DecidedBy::Plan]) {
        let roles = book::plan(&word).expect("a high margin gives a plan too");
        let holds = |(word, roles): &Planned| book::is_plan(word, roles);
        play((word, roles), 0, |(word, _)| word, planned_moves, holds);
    }
}
