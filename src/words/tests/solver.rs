//! Batches: their answers, the stages that they really take, and their memory.

use std::io::{Write, stderr};
use std::ops::Range;

use proptest::collection::vec;
use proptest::prelude::*;

use super::{book, wide, words};
use crate::reference;
use crate::seeded::{config, near_the_margin, ranks, sample};
use crate::simd::ENTERED;
use crate::words::single::DecidedBy;
use crate::words::sliced::Stage::{self, Margin, Plan, Table};
use crate::words::sliced::{Buffers, Rows};
use crate::words::{Error, Method, Simd, Solver, Word, who};

/// Gives one solver of each method and level these ranges of `all`, one after another.
fn check_batches(all: &[Vec<u8>], batches: &[Range<usize>]) {
    let expected: Vec<_> = all.iter().map(|word| reference::wins(word)).collect();
    let all = words(all);
    for simd in Simd::available() {
        for method in [Method::Auto, Method::Table] {
            let mut solver = Solver::with_method(method, simd);
            for batch in batches {
                let answers = solver.solve(&all[batch.clone()]).unwrap();
                assert_eq!(answers, &expected[batch.clone()], "{simd:?} {method:?} {batch:?}");
            }
        }
    }
}

/// Some words of `len` letters that the given finding decides.
fn words_decided_by(decided_by: Option<DecidedBy>, len: usize) -> Vec<Vec<u8>> {
    let mut all = sample(1500, near_the_margin(len));
    all.retain(|word| book::decided_by(word) == decided_by);
    assert!(!all.is_empty(), "{decided_by:?} {len}");
    all
}

/// The sliced passes that a batch takes, each with its number of words.
fn passes(method: Method, simd: Simd, words: &[Word]) -> Vec<(Stage, usize)> {
    let mut solver = Solver::with_method(method, simd);
    solver.kernels.passes = Some(Vec::new());
    solver.solve(words).unwrap();
    solver.kernels.passes.unwrap()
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

proptest! {
    #![proptest_config(config(60))]

    #[test]
    fn mixed_lengths_come_back_in_order(all in vec(ranks(1..=15, 32), 0..300)) {
        check_batches(&all, &[0..all.len(), 0..all.len() / 2]);
    }
}

#[test]
fn group_sizes_around_every_boundary() {
    let sizes = [1, 8, 64, 128, 256, 512, 520, 1024].iter().flat_map(|edge| edge - 1..=edge + 1);
    let batches: Vec<_> = sizes.map(|size| 0..size).collect();
    for len in [3, 10, 11, 12, 15] {
        check_batches(&sample(1025, ranks(len..=len, 32)), &batches);
    }
    // Open words fill the groups of the later stages too.
    let open = words_decided_by(None, 13).into_iter().cycle().take(1025);
    check_batches(&open.collect::<Vec<_>>(), &batches);
}

#[test]
fn a_solver_is_reused_after_longer_and_shorter_words() {
    let lengths = [15, 3, 17, 1, 12, 16, 5, 15];
    let all = lengths.map(|len| sample(70, ranks(len..=len, 32))).concat();
    let sliced = (0..8).map(|k| 70 * k..70 * (k + 1));
    let single = (0..8).map(|k| 70 * k..70 * k + 2);
    check_batches(&all, &sliced.chain(single).collect::<Vec<_>>());
}

#[test]
fn solve_answers_the_words_pushed_before_it_first() {
    let mut solver = Solver::new();
    solver.push("aaa".parse().unwrap());
    assert!(solver.decide(&[1, 0]).unwrap().first_wins());
    assert_eq!(solver.solve(&["bad".parse().unwrap()]).unwrap(), [false, true]);
    assert_eq!(solver.finish().unwrap(), []);
}

#[test]
fn each_length_takes_its_stages_and_no_more() {
    for (len, decided_by, stages) in [
        (10, Some(DecidedBy::LowMargin), &[Table][..]),
        (11, Some(DecidedBy::LowMargin), &[Margin]),
        (11, Some(DecidedBy::Plan), &[Margin, Table]),
        (13, Some(DecidedBy::HighMargin), &[Margin]),
        (12, Some(DecidedBy::Plan), &[Margin, Plan]),
        (15, Some(DecidedBy::Pivot), &[Margin, Plan]),
        (20, None, &[Margin, Plan, Table]),
        (21, Some(DecidedBy::Plan), &[]),
    ] {
        let batch = words(&words_decided_by(decided_by, len)[..1]).repeat(100);
        let expected: Vec<_> = stages.iter().map(|&stage| (stage, 100)).collect();
        assert_eq!(passes(Method::Auto, Simd::default(), &batch), expected, "{len} {decided_by:?}");
        if len <= 15 {
            assert_eq!(passes(Method::Table, Simd::default(), &batch), [(Table, 100)]);
        }
    }
}

#[test]
fn open_words_wait_until_they_fill_a_group_of_the_levels_width() {
    let pair = [None, Some(DecidedBy::LowMargin)]
        .map(|decided_by| words_decided_by(decided_by, 15).remove(0));
    for simd in Simd::available() {
        let width = match simd.name() {
            "avx512" => 512,
            "avx2" => 256,
            _ => 128,
        };
        let passes = passes(Method::Auto, simd, &words(&pair).repeat(width));
        assert_eq!(passes, [Margin, Margin, Plan, Table].map(|stage| (stage, width)));
    }
}

#[test]
fn a_few_words_are_cheaper_one_by_one() {
    for (method, len, fewest) in [
        (Method::Auto, 15, 8),
        (Method::Table, 15, 8),
        (Method::Table, 16, 16),
        (Method::Table, 19, 64),
    ] {
        let batch = vec![Word::new("a".repeat(len)).unwrap(); fewest];
        assert_eq!(passes(method, Simd::default(), &batch).len(), 1, "{len}");
        assert_eq!(passes(method, Simd::default(), &batch[1..]), [], "{len}");
    }
}

#[test]
fn work_is_done_at_the_solvers_level_and_narrower_where_that_is_enough() {
    let word = Word::new("aaa").unwrap();
    for simd in Simd::available() {
        let mut solver = Solver::with_simd(simd);
        let half = 32 * simd.lanes();
        for (count, level) in [(half + 1, simd), (half, simd.narrow()), (1, simd.narrow())] {
            assert_eq!(solver.solve(&vec![word; count]).unwrap(), vec![false; count]);
            assert_eq!(ENTERED.take(), Some(level), "{count}");
        }
        assert_ne!(simd.narrow().name(), "avx512");
        assert_eq!(solver.push_lines(b""), (0, 0));
        assert_eq!(ENTERED.take(), Some(simd.narrow()));
    }
}

#[test]
fn only_a_long_word_that_needs_the_table_cannot_wait() {
    let [decided, open] =
        [Some(DecidedBy::Plan), None].map(|decided_by| words_decided_by(decided_by, 21).remove(0));
    let expected = [reference::wins(&decided), reference::wins(&open)];
    let [decided, open] = words(&[decided, open])[..] else { unreachable!() };
    let mut solver = Solver::new();
    assert!(solver.try_push(decided) && !solver.try_push(open));
    assert_eq!(solver.solve(&[open]).unwrap(), expected);
    assert!(!Solver::with_method(Method::Table, Simd::default()).try_push(decided));
}

#[test]
fn decide_obeys_the_method() {
    let mut table = Solver::with_method(Method::Table, Simd::default());
    assert!(table.decide(&[0; 33]).is_err_and(|error| error == Error::TooLong));
    assert!(table.decide(&[0; 4]).unwrap().to_string().ends_with("the table decides"));
    assert!(Solver::new().decide(&[0; 4]).unwrap().to_string().contains("margin 3"));
    for word in words_decided_by(None, 13) {
        let verdict = Solver::new().decide(&wide(&word)).unwrap();
        assert_eq!(verdict.first_wins(), reference::wins(&word));
    }
}

#[test]
fn a_verdict_on_a_word_is_that_on_its_ranks() {
    let mut solver = Solver::new();
    for ranks in sample(300, ranks(1..=12, 32)) {
        let verdict = solver.verdict(Word::from_ranks(&ranks).unwrap()).unwrap();
        assert_eq!(verdict.first_wins(), reference::wins(&ranks));
        assert_eq!(Ok(verdict), solver.decide(&wide(&ranks)));
    }
    assert_ne!(solver.decide(&[0; 3]), solver.decide(&[0; 5]));
    assert!(format!("{solver:?}").starts_with("Solver { method: Auto, simd: "));
}

#[test]
fn a_warm_solver_allocates_nothing() {
    let all = words(&sample(3000, ranks(1..=22, 32)));
    let long = sample(20, near_the_margin(50)).iter().map(|word| wide(word)).collect::<Vec<_>>();
    let mut solver = Solver::new();
    let mut solve = || {
        assert_eq!(solver.solve(&all).unwrap().len(), all.len());
        assert!(long.iter().flat_map(|ranks| solver.decide(ranks)).count() > 0);
    };
    assert!(allocation_counter::measure(&mut solve).count_total > 0);
    assert_eq!(allocation_counter::measure(&mut solve).count_total, 0);
}

#[test]
fn the_widest_kernel_fits_a_small_stack() {
    let mut rows = Box::new(Rows::BLANK);
    rows.set(0, 14, Word::new("bababababababa").unwrap().short());
    let pass = move |stage| Buffers::<8>::default().pass(stage, 14, &rows).unwrap().wins[0];
    let thread = std::thread::Builder::new().stack_size(128 << 10);
    assert_eq!(thread.spawn(move || [Plan, Table].map(pass)).unwrap().join().unwrap(), [true; 2]);
}

#[test]
fn a_word_that_the_rule_decides_gets_no_table() {
    for (word, wins) in [("abcdefghijklmna", true), ("dwtgmlqucavltalsfyxaaoyjfkaflmgg", false)] {
        let used = allocation_counter::measure(|| assert_eq!(who(word), Ok(wins)));
        assert!(used.bytes_max < 1 << 10, "{used:?}");
    }
}
