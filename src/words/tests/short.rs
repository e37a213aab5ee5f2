//! Patience sorting on bits, against the general kind.

use proptest::collection::vec;
use proptest::prelude::*;

use super::{book, patterns, wide};
use crate::seeded::{near_the_margin, ranks, sample};
use crate::words::single::Single;
use crate::words::who;

/// All that the rule finds in a word, and whether its margin was found with no memory.
fn findings(ranks: &[u32]) -> (String, bool) {
    let mut single = Single::default();
    let mut found = None;
    let used = allocation_counter::measure(|| found = single.by_rule(ranks).ok());
    let (shape, decided_by) = found.unwrap();
    single.find_chains(ranks, shape).unwrap();
    let chains = (single.extremes.rises, single.extremes.falls);
    (format!("{shape:?} {decided_by:?} {chains:?}"), used.count_total == 0)
}

#[test]
fn both_kinds_find_the_same_on_either_side_of_each_limit() {
    let mut all = Vec::from_iter((1..=6).flat_map(patterns));
    all.extend(sample(3000, ranks(1..=32, 32)));
    for len in 30..=34 {
        all.extend(sample(300, prop_oneof![near_the_margin(len), vec(0..32_u8, len)]));
        all.extend([vec![0; len], vec![31; len]]);
    }
    for word in all {
        let shifted = |by: u32| Vec::from_iter(wide(&word).into_iter().map(|rank| rank + by));
        let is_close = word.len() - book::rise_and_fall(&word)[0] > 1
            && (1..=2).contains(&book::margin(&word));
        let highest = u32::from(*word.iter().max().unwrap());
        let (general, _) = findings(&shifted(1000));
        for top in [highest, 31, 32, 256].into_iter().filter(|&top| top >= highest) {
            let is_short = word.len() <= 32 && top < 32;
            let expected = (general.clone(), is_short && !is_close);
            assert_eq!(findings(&shifted(top - highest)), expected, "{word:?} up to {top}");
        }
    }
}

#[test]
fn who_allocates_nothing_for_a_word_that_the_margin_decides() {
    let mut decided = 0;
    for word in sample(2000, ranks(1..=32, 26)) {
        if !(1..=2).contains(&book::margin(&word)) {
            let expected = book::decided_by(&word).unwrap().first_wins(word.len());
            let word = String::from_iter(word.iter().map(|&rank| char::from(b'a' + rank)));
            let used = allocation_counter::measure(|| assert_eq!(who(&word), Ok(expected)));
            assert_eq!(used.count_total, 0, "{word}");
            decided += 1;
        }
    }
    assert!(decided > 1000);
}
