//! The rule finds just what its definitions say, and that is never wrong.

use std::collections::HashSet;

use proptest::collection::vec;
use proptest::prelude::*;

use super::book::{self, Role};
use super::{check_sliced, moved, patterns, wide, words};
use crate::reference;
use crate::seeded::{near_the_margin, ranks, sample};
use crate::words::single::{DecidedBy, Single};
use crate::words::sliced::{LONGEST, Stage};
use crate::words::{Error, Method, Simd, Solver, who};

/// Holds the single and the sliced rule to the book, on words of one length.
fn facts(all: &[Vec<u8>]) -> Vec<Option<DecidedBy>> {
    let len = all[0].len();
    let mut single = Single::default();
    let facts: Vec<_> = all.iter().map(|word| book::decided_by(word)).collect();
    for (word, &decided_by) in all.iter().zip(&facts) {
        let (shape, found) = single.by_rule(&wide(word)).unwrap();
        assert_eq!([shape.rise, shape.fall], book::rise_and_fall(word), "{word:?}");
        assert_eq!(found, decided_by, "{word:?}");
    }
    if len <= LONGEST {
        // The sliced rule leaves races to the table.
        let wins = |decided_by: &Option<DecidedBy>| {
            decided_by
                .filter(|&decided_by| decided_by != DecidedBy::Race)
                .map(|decided_by| decided_by.first_wins(len))
        };
        let close = |decided_by| {
            matches!(decided_by, None | Some(DecidedBy::Pivot | DecidedBy::Plan | DecidedBy::Race))
        };
        let by_margin =
            facts.iter().map(|decided_by| wins(decided_by).filter(|_| !close(*decided_by)));
        check_sliced(Stage::Margin, all, &by_margin.collect::<Vec<_>>());
        let close = all.iter().zip(&facts).filter(|(_, decided_by)| close(**decided_by));
        let (close, by_plan): (Vec<_>, Vec<_>) = close.map(|(w, g)| (w.clone(), wins(g))).unzip();
        check_sliced(Stage::Plan, &close, &by_plan);
    }
    facts
}

fn check_against_the_reference(all: &[Vec<u8>]) {
    for (word, decided_by) in all.iter().zip(facts(all)) {
        if let Some(decided_by) = decided_by {
            assert_eq!(
                decided_by.first_wins(word.len()),
                reference::wins(word),
                "{word:?} {decided_by:?}"
            );
        }
    }
}

fn permutations(len: u8) -> Vec<Vec<u8>> {
    (0..len).fold(vec![vec![]], |shorter, top| {
        let insertions = |rest: Vec<u8>| {
            (0..=rest.len()).map(move |at| [&rest[..at], &[top], &rest[at..]].concat())
        };
        shorter.into_iter().flat_map(insertions).collect()
    })
}

#[test]
fn every_pattern_up_to_7_letters() {
    for len in 1..=7 {
        check_against_the_reference(&patterns(len));
    }
}

#[test]
fn every_permutation_up_to_9() {
    assert_eq!(permutations(9).len(), 362_880);
    for len in 1..=9 {
        check_against_the_reference(&permutations(len));
    }
}

/// Applies "A short test for a plan", from the header of `single/plan.rs`.
fn passes_the_short_test(word: &[u8], fall: &[usize], rise: &[usize]) -> bool {
    let set = |&x: &usize| HashSet::from_iter(rise.iter().filter(|&&at| book::clash(word, x, at)));
    let sets: Vec<HashSet<_>> = fall.iter().map(set).collect();
    let margin = book::margin(word);
    let passes = |a: &HashSet<_>, b: &HashSet<_>| {
        a.len().min(b.len()) as isize - 2 * a.intersection(b).count() as isize <= margin - 2
    };
    sets.iter().all(|a| sets.iter().all(|b| passes(a, b)))
}

#[test]
fn the_short_test_passes_exactly_the_plans_whose_chains_share_a_letter() {
    let mut single = Single::default();
    let mut outcomes = HashSet::new();
    for word in (3..=16).flat_map(|len| sample(300, near_the_margin(len))) {
        let (shape, _) = single.by_rule(&wide(&word)).unwrap();
        let is_close = shape.decided_by().is_none();
        if !is_close {
            continue;
        }
        let fall = &single.extremes.falls[0];
        let rise = &single.extremes.rises[1];
        let role = |at| match (fall.contains(&at), rise.contains(&at)) {
            (true, _) => Role::Fall,
            (_, true) => Role::Rise,
            _ => Role::Spare,
        };
        let is_plan = book::is_plan(&word, &Vec::from_iter((0..word.len()).map(role)));
        let share_a_letter = fall.iter().any(|at| rise.contains(at));
        let passes = passes_the_short_test(&word, fall, rise);
        assert_eq!(passes, is_plan && share_a_letter, "{word:?}");
        assert!(is_plan || share_a_letter, "{word:?}");
        assert!(!passes || reference::wins(&word) == word.len().is_multiple_of(2), "{word:?}");
        outcomes.insert((share_a_letter, passes));
    }
    assert_eq!(outcomes, HashSet::from([(true, true), (true, false), (false, false)]));
}

#[test]
fn each_margin_up_to_24_letters_against_the_table() {
    let mut table = Solver::with_method(Method::Table, Simd::default());
    let mut seen = HashSet::new();
    for len in 10..=24 {
        let each = if len <= LONGEST { 85 } else { 6 };
        let pool = sample(1500, prop_oneof![near_the_margin(len), ranks(len..=len, 32)]);
        let mut all = Vec::new();
        for margin in -1..=4 {
            let drawn = pool.iter().filter(|word| book::margin(word) == margin).take(each);
            let before = all.len();
            all.extend(drawn.cloned());
            assert!(all.len() >= before + 6, "{len} letters, margin {margin}");
        }
        let answers = table.solve(&words(&all)).unwrap();
        for ((word, decided_by), &wins) in all.iter().zip(facts(&all)).zip(answers) {
            assert!(
                decided_by.is_none_or(|decided_by| decided_by.first_wins(len) == wins),
                "{word:?}"
            );
            seen.insert(format!("{decided_by:?}"));
        }
        // Whatever the margin, the sliced and the single rule agree.
        facts(&pool);
    }
    assert!(seen.contains("None"));
    for decided_by in ["LowMargin", "HighMargin", "Pivot", "Plan", "Race"] {
        assert!(seen.contains(&format!("Some({decided_by})")), "{decided_by}");
    }
}

#[test]
fn long_words_follow_the_book_and_their_mirror_images() {
    let mut solver = Solver::new();
    let mut open = 0;
    for len in [33, 34, 47, 64] {
        let all = sample(200, near_the_margin(len));
        for (word, decided_by) in all.iter().zip(facts(&all)) {
            let expected =
                decided_by.map(|decided_by| decided_by.first_wins(len)).ok_or(Error::TooLong);
            let mirror: Vec<_> = word.iter().rev().map(|&rank| !u32::from(rank)).collect();
            for ranks in [wide(word), mirror] {
                assert_eq!(solver.decide(&ranks).map(|v| v.first_wins()), expected, "{word:?}");
            }
            open += usize::from(decided_by.is_none());
        }
    }
    assert!(open > 0);
}

/// Letters that clash with nothing, two by two, change no winner: one is answered by the other.
#[test]
fn padding_keeps_the_winner_of_a_short_permutation() {
    let mut solver = Solver::new();
    let mut answered = 0;
    let mut all = 0;
    for word in (2..=7).flat_map(permutations) {
        for (before, after) in [(0, 40), (17, 21), (60, 0)] {
            let core = word.iter().map(|&rank| 100 + u32::from(rank));
            let padded: Vec<_> = (0..before).chain(core).chain(200..200 + after).collect();
            all += 1;
            if let Ok(verdict) = solver.decide(&padded) {
                assert_eq!(verdict.first_wins(), reference::wins(&word), "{padded:?}");
                answered += 1;
            }
        }
    }
    assert!(answered * 10 > all * 9, "{answered} of {all}");
}

#[test]
fn the_rule_decides_every_permutation_with_two_numbers_moved() {
    let places = |len| (0..len).flat_map(move |from| (0..len).map(move |to| (from, to)));
    let mut races = 0;
    for len in [11, 12] {
        let pairs = places(len).flat_map(|a| places(len).map(move |b| moved(len, &[a, b])));
        let all = Vec::from_iter(pairs.collect::<HashSet<_>>());
        for (word, decided_by) in all.iter().zip(facts(&all)) {
            assert_eq!(decided_by.unwrap().first_wins(len), reference::wins(word), "{word:?}");
            races += usize::from(decided_by == Some(DecidedBy::Race));
        }
    }
    assert!(races > 100);
    let mut solver = Solver::new();
    for len in [33, 64, 255] {
        for moves in sample(2000, vec((0..len, 0..len), 2)) {
            assert!(solver.decide(&wide(&moved(len, &moves))).is_ok(), "{len} {moves:?}");
        }
    }
}

#[test]
fn few_nearly_sorted_permutations_of_64_are_refused() {
    let mut solver = Solver::new();
    let all = sample(20_000, vec((0..64_usize, 0..64_usize), 1..=4));
    let refused = all.iter().filter(|moves| solver.decide(&wide(&moved(64, moves))).is_err());
    assert!(refused.count() < all.len() * 2 / 100);
}

#[test]
fn who_names_the_cause_when_a_long_word_is_open() {
    let error = who("watbwfchvstnjlrphtruvoqpqwxoizjfd").unwrap_err();
    assert_eq!(error, Error::TooLong);
    assert!(error.to_string().contains("only words that the rule decides"));
}

#[test]
fn who_takes_long_words_that_the_rule_decides() {
    assert_eq!(who("pneumonoultramicroscopicsilicovolcanoconiosis"), Ok(true));
    // Equal letters leave no choice: the game lasts until one is left.
    assert_eq!(who(&"a".repeat(33)), Ok(false));
    assert_eq!(who(&"aA".repeat(500_000)), Ok(true));
}
