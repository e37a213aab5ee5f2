//! Both tables, with no rule before them.

use proptest::collection::vec;
use proptest::prelude::*;

use super::{check_sliced, patterns, wide, words};
use crate::reference;
use crate::seeded::{config, ranks, sample};
use crate::words::single::table;
use crate::words::sliced::{LONGEST, Stage};
use crate::words::{Method, Simd, Solver, Word};

/// Runs words of one length through each table, whether or not the solver would choose it.
fn check_tables(all: &[Vec<u8>]) {
    let expected: Vec<_> = all.iter().map(|word| Some(reference::wins(word))).collect();
    let mut dirty = vec![[!0; 8]; table::ring(all[0].len())];
    for (word, &expected) in all.iter().zip(&expected) {
        assert_eq!(Some(!table::fill(&wide(word), &mut dirty)), expected, "{word:?}");
    }
    if all[0].len() <= LONGEST {
        check_sliced(Stage::Table, all, &expected);
    }
}

fn by_table(all: &[Word]) -> Vec<bool> {
    Solver::with_method(Method::Table, Simd::default()).solve(all).unwrap().into()
}

#[test]
fn every_pattern_up_to_7_letters() {
    for len in 1..=7 {
        check_tables(&patterns(len));
    }
}

proptest! {
    #![proptest_config(config(60))]

    #[test]
    fn up_to_15_letters(all in (8..=15_usize).prop_flat_map(|n| vec(ranks(n..=n, 32), 1..80))) {
        check_tables(&all);
    }
}

#[test]
fn long_words_against_the_search() {
    for len in 16..=22 {
        check_tables(&sample(8, ranks(len..=len, 32)));
    }
}

#[test]
fn the_longest_words_by_symmetry() {
    for len in 23..=32 {
        let all = sample(if len < 29 { 6 } else { 1 }, ranks(len..=len, 32));
        let mirror = |word: &Vec<u8>| word.iter().rev().map(|rank| 31 - rank).collect();
        let answers = by_table(&words(&all));
        assert_eq!(answers, by_table(&words(&Vec::from_iter(all.iter().map(mirror)))));
        assert_eq!(answers, Solver::new().solve(&words(&all)).unwrap());
    }
}

#[test]
fn the_longest_words_whose_answers_are_known() {
    let increasing: Vec<_> = (0..32).collect();
    let one_move_away = [&increasing[1..], &[0]].concat();
    // Equal letters leave no choice: the game lasts until one is left.
    let mut all = words(&[increasing, one_move_away, vec![7; 31], vec![7; 32]]);
    // scripts/rivals/baseline.rs solved these two, in 4 GiB each.
    let solved = ["dwtgmlqucavltalsfyxaaoyjfkaflmgg", "yybcvtripppelkszyolgaamijxnogaid"];
    all.extend(solved.map(|word| Word::new(word).unwrap()));
    let expected = [false, true, false, true, false, true];
    assert_eq!(by_table(&all), expected);
    assert_eq!(Solver::new().solve(&all).unwrap(), expected);
}
