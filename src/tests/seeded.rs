//! Random cases that are the same on every run.

use std::fmt::Debug;
use std::ops::RangeInclusive;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::{Config, RngSeed, TestRunner};

pub fn config(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1140), failure_persistence: None, ..Config::default() }
}

pub fn sample<T: Debug>(count: usize, strategy: impl Strategy<Value = T>) -> Vec<T> {
    let mut runner = TestRunner::new(config(1));
    let mut one = || strategy.new_tree(&mut runner).unwrap().current();
    (0..count).map(|_| one()).collect()
}

/// Ranks below `alphabet`: random, from a small alphabet, or nearly sorted either way.
pub fn ranks(len: RangeInclusive<usize>, alphabet: u8) -> impl Strategy<Value = Vec<u8>> {
    let distinct = proptest::sample::subsequence(Vec::from_iter(0..32), len.clone());
    let typos = vec((0..32_usize, 0..alphabet), 0..4);
    let nearly_sorted = (distinct, typos, 0..4).prop_map(move |(mut word, typos, direction)| {
        let len = word.len();
        for rank in &mut word {
            *rank = (u16::from(*rank) * u16::from(alphabet) / 32) as u8;
        }
        for (at, rank) in typos {
            word[at % len] = rank;
        }
        if direction == 0 {
            word.reverse();
        }
        word
    });
    let random = vec(0..alphabet, len.clone());
    let small = (2..6_u8).prop_flat_map(move |few| vec(0..few, len.clone()));
    prop_oneof![random, small, nearly_sorted]
}

/// Permutations whose margins are around those of close words: a fall and a rise that cross, with a
/// few letters astray.
pub fn near_the_margin(len: usize) -> impl Strategy<Value = Vec<u8>> {
    let shuffled = || Just(Vec::from_iter(0..len)).prop_shuffle();
    (shuffled(), shuffled(), 0..=len / 4, 1..7_usize).prop_map(
        move |(places, ranks, astray, more)| {
            let fall = (astray + more).min(len - astray);
            let mut word = vec![0; len];
            for (part, direction) in
                [(0..astray, 0), (astray..astray + fall, -1), (astray + fall..len, 1)]
            {
                let mut places = places[part.clone()].to_vec();
                let mut ranks = ranks[part].to_vec();
                places.sort();
                ranks.sort_by_key(|&rank| direction * rank as isize);
                for (at, rank) in places.into_iter().zip(ranks) {
                    word[at] = rank as u8;
                }
            }
            word
        },
    )
}

/// Random piles, zeros, equal piles, one huge pile, and the largest values.
pub fn piles(len: usize) -> impl Strategy<Value = Vec<u64>> {
    const MOST: u64 = 1_000_000_000_000;
    let one_huge = (vec(0..10_u64, len), 0..len, 0..=MOST).prop_map(|(mut piles, at, huge)| {
        piles[at] = huge;
        piles
    });
    prop_oneof![
        vec(1..=10_000_u64, len),
        vec(prop_oneof![3 => Just(0), 1 => 0..4_u64], len),
        (0..=MOST).prop_map(move |stones| vec![stones; len]),
        one_huge,
        vec(MOST - 2..=MOST, len),
        vec(0..=MOST, len),
    ]
}
