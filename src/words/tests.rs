//! Both kernels, at every level that this CPU has, against the reference solver.

use std::io::{Write, stderr};

use proptest::collection::vec;
use proptest::prelude::*;

use super::kernels::slicing_pays;
use super::single::shortcut::{Top, misfit};
use super::single::table as packed;
use super::sliced::{compare, simd::Dispatch};
use super::{Entry, Error, Simd, Solver, Word, who};
use crate::reference::{self, deletions};
use crate::seeded::{config, ranks, sample};

fn words(all: &[Vec<u8>]) -> Vec<Word> {
    all.iter().map(|ranks| Word::from_ranks(ranks).unwrap()).collect()
}

/// Every word of `len` ranks that uses each rank below its highest.
fn patterns(len: usize) -> Vec<Vec<u8>> {
    let digits = |code: usize| (0..len).map(move |i| (code / len.pow(i as u32) % len) as u8);
    let all = (0..len.pow(len as u32)).map(|code| digits(code).collect::<Vec<_>>());
    all.filter(|word| word.iter().all(|&rank| rank == 0 || word.contains(&(rank - 1)))).collect()
}

fn true_top(word: &[u8]) -> Top {
    let mut search = reference::Words::default();
    Top {
        lost: !search.wins(word),
        children_lost: deletions(word).all(|child| !search.wins(&child)),
    }
}

/// Runs words of one length through each kernel, whether or not the solver would choose it.
fn check_kernels(all: &[Vec<u8>]) {
    let len = all[0].len();
    let expected: Vec<_> = all.iter().map(|word| true_top(word)).collect();
    let mut table = vec![[!0; 8]; packed::ring(len)];
    for (word, &expected) in all.iter().zip(&expected) {
        assert_eq!(packed::fill(word, &mut table), expected, "packed {word:?}");
    }
    if len <= compare::MAX_LEN {
        check_sliced(all, false, &expected);
    }
    if (2..=compare::MAX_LEN).contains(&len) {
        let rest = |word: &Vec<u8>| deletions(word).nth(misfit(word)).unwrap();
        let expected: Vec<_> = all.iter().map(|word| true_top(&rest(word))).collect();
        check_sliced(all, true, &expected);
    }
}

fn check_sliced(all: &[Vec<u8>], without_misfit: bool, expected: &[Top]) {
    let entry = |(place, word)| Entry { word, place };
    let entries: Vec<_> = words(all).into_iter().enumerate().map(entry).collect();
    for simd in Simd::available() {
        let mut sliced = Dispatch::new(simd);
        for group in entries.chunks(sliced.width()) {
            let mut tops = vec![Top::default(); group.len()];
            sliced.solve(group, without_misfit, &mut tops).unwrap();
            for (entry, &top) in group.iter().zip(&tops) {
                assert_eq!(top, expected[entry.place], "{simd:?} {:?}", entry.word.ranks());
            }
        }
    }
}

/// Gives one solver at each level these ranges of `all`, one after another.
fn check_batches(all: &[Vec<u8>], batches: &[std::ops::Range<usize>]) {
    let expected: Vec<_> = all.iter().map(|word| reference::wins(word)).collect();
    let all = words(all);
    for simd in Simd::available() {
        let mut solver = Solver::with_simd(simd);
        for batch in batches {
            let answers = solver.solve(&all[batch.clone()]).unwrap();
            assert_eq!(answers, &expected[batch.clone()], "{simd:?} {batch:?}");
        }
    }
}

#[test]
fn levels_that_go_untested_are_named() {
    let levels: Vec<_> = Simd::available().map(Simd::name).collect();
    assert_eq!(levels.last(), Some(&"portable"));
    assert_eq!(Simd::default().name(), levels[0]);
    for level in ["avx512", "avx2"].iter().filter(|level| !levels.contains(level)) {
        // Unlike `eprintln!`, this is not swallowed by the test runner.
        let notice = format!("SKIPPED: this CPU lacks {level}\n");
        stderr().write_all(notice.as_bytes()).unwrap();
    }
}

#[test]
fn every_pattern_up_to_7_letters() {
    // The ordered Bell numbers.
    for (len, count) in (1..).zip([1, 3, 13, 75, 541, 4683, 47293]) {
        let all = patterns(len);
        assert_eq!(all.len(), count);
        check_kernels(&all);
    }
}

#[test]
fn the_shortcut_is_exact_whichever_letter_is_set_aside() {
    let mut decided = [0, 0];
    for word in (4..=7).flat_map(patterns) {
        let wins = reference::wins(&word);
        for verdict in deletions(&word).filter_map(|rest| true_top(&rest).verdict()) {
            assert_eq!(verdict, wins, "{word:?}");
            decided[usize::from(verdict)] += 1;
        }
    }
    assert!(decided[0] > 0 && decided[1] > 0);
}

proptest! {
    #![proptest_config(config(60))]

    #[test]
    fn kernels_up_to_15_letters(all in (8..=15_usize).prop_flat_map(|n| vec(ranks(n..=n, 32), 1..80))) {
        check_kernels(&all);
    }

    #[test]
    fn mixed_lengths_come_back_in_order(all in vec(ranks(1..=15, 32), 0..300)) {
        check_batches(&all, &[0..all.len(), 0..all.len() / 2]);
    }
}

#[test]
fn group_sizes_around_every_boundary() {
    for len in [3, 9, 13, 14, 15] {
        let crossover = (1..).find(|&count| slicing_pays(len, count)).unwrap();
        let edges = [1, crossover, 128, 256, 512, 512 + crossover, 1024];
        let sizes = edges.iter().flat_map(|edge| edge - 1..=edge + 1);
        let batches: Vec<_> = sizes.map(|size| 0..size).collect();
        check_batches(&sample(1025, ranks(len..=len, 32)), &batches);
    }
}

#[test]
fn words_that_the_shortcut_leaves_open_fill_groups_of_their_own() {
    let is_open =
        |word: &&Vec<u8>| true_top(&deletions(word).nth(misfit(word)).unwrap()).verdict().is_none();
    let all = sample(2500, ranks(14..=14, 32));
    let open = all.iter().filter(is_open).cloned().collect::<Vec<_>>();
    assert!(open.len() > 513);
    let sizes = [511, 512, 513, open.len() + 1, open.len() + all.len()];
    check_batches(&[open, all].concat(), &sizes.map(|size| 0..size));
}

#[test]
fn a_solver_is_reused_after_longer_and_shorter_words() {
    let lengths = [15, 3, 17, 1, 12, 16, 5, 15];
    let all = lengths.map(|len| sample(70, ranks(len..=len, 32))).concat();
    let sliced = (0..8).map(|k| 70 * k..70 * (k + 1));
    let packed = (0..8).map(|k| 70 * k..70 * k + 2);
    check_batches(&all, &sliced.chain(packed).collect::<Vec<_>>());
}

#[test]
fn long_words_against_the_search() {
    for len in 16..=22 {
        let all = sample(8, ranks(len..=len, 32));
        check_kernels(&all);
        let expected: Vec<_> = all.iter().map(|word| reference::wins(word)).collect();
        // Enough copies for a sliced pass to follow the shortcut, where the length allows one.
        let copies = if len <= compare::MAX_LEN { 65 } else { 1 };
        let batch = words(&all).repeat(copies);
        assert_eq!(Solver::new().solve(&batch).unwrap(), expected.repeat(copies));
    }
}

#[test]
fn the_longest_words_by_symmetry() {
    let mut solver = Solver::new();
    for len in 23..=32 {
        for word in sample(if len < 29 { 6 } else { 1 }, ranks(len..=len, 32)) {
            let mirror: Vec<_> = word.iter().rev().map(|rank| 31 - rank).collect();
            // One goes by the shortcut and the other by the whole table.
            let wins = solver.solve(&words(&[mirror])).unwrap()[0];
            let top = packed::fill(&word, &mut vec![[0; 8]; packed::ring(len)]);
            assert_eq!(wins, !top.lost, "{word:?}");
        }
    }
}

#[test]
fn the_longest_words_whose_answers_follow_from_the_rules() {
    let increasing: Vec<_> = (0..32).collect();
    let one_move_away = [&increasing[1..], &[0]].concat();
    // Equal letters leave no choice: the game lasts until one is left.
    let all = words(&[increasing, one_move_away, vec![7; 31], vec![7; 32]]);
    assert_eq!(Solver::new().solve(&all).unwrap(), [false, true, false, true]);
}

#[test]
fn the_longest_words_that_the_baseline_has_solved() {
    // scripts/rivals/baseline.rs needs 4 GiB for each. The shortcut settles only the first.
    assert_eq!(who("dwtgmlqucavltalsfyxaaoyjfkaflmgg"), Ok(false));
    assert_eq!(who("yybcvtripppelkszyolgaamijxnogaid"), Ok(true));
}

#[test]
fn a_warm_solver_allocates_nothing() {
    let all = words(&sample(3000, ranks(1..=16, 32)));
    let mut solver = Solver::new();
    let mut solve = || assert_eq!(solver.solve(&all).unwrap().len(), all.len());
    assert!(allocation_counter::measure(&mut solve).count_total > 0);
    assert_eq!(allocation_counter::measure(&mut solve).count_total, 0);
}

#[test]
fn one_short_word_takes_little_memory() {
    let used = allocation_counter::measure(|| assert_eq!(who("abcdefghijklmna"), Ok(true)));
    assert!(used.bytes_max < 8 << 10, "{used:?}");
}

#[test]
fn every_byte_at_every_position_is_a_letter_or_an_error() {
    for len in 1..=32 {
        for (at, byte) in (0..len).flat_map(|at| (0..=255_u8).map(move |byte| (at, byte))) {
            let mut letters = b"azAZqwertyuiopasdfghjklzxcvbnmaz"[..len].to_vec();
            letters[at] = byte;
            let expected = if byte.is_ascii_alphabetic() {
                let ranks = letters.iter().map(|letter| letter.to_ascii_lowercase() - b'a');
                Word::from_ranks(&ranks.collect::<Vec<_>>())
            } else {
                Err(Error::NotALetter(at))
            };
            assert_eq!(Word::new(&letters), expected, "{letters:?}");
            let leading = expected.or(Word::new(&letters[..at])).ok();
            for tail in [&b""[..], b"\nzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzz"] {
                assert_eq!(Word::leading(&[&letters, tail].concat()), leading, "{letters:?}");
            }
        }
    }
}

#[test]
fn limits_are_errors() {
    assert_eq!(who(""), Err(Error::Empty));
    assert_eq!(who(&"a".repeat(33)), Err(Error::TooLong));
    assert_eq!(who(&("a".repeat(40) + "!")), Err(Error::NotALetter(40)));
    assert_eq!(Word::leading(&[b'a'; 33]), Word::from_ranks(&[0; 32]).ok());
    assert_eq!(Word::from_ranks(&[]), Err(Error::Empty));
    assert_eq!(Word::from_ranks(&[0; 33]), Err(Error::TooLong));
    assert_eq!(Word::from_ranks(&[31, 32]), Err(Error::RankTooLarge(1)));
}
