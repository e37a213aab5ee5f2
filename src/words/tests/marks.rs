//! The marks of a word, against the reference solver and the rule as it is written.

use std::collections::HashSet;

use proptest::prelude::*;

use super::book::{self, Role};
use super::{patterns, wide};
use crate::reference::{self, deletions, is_increasing};
use crate::seeded::{near_the_margin, ranks, sample};
use crate::words::single::DecidedBy;
use crate::words::{Marks, Method, Simd, Solver, Word};

fn short_words() -> Vec<Vec<u8>> {
    let drawn = |len| sample(250, prop_oneof![near_the_margin(len), ranks(len..=len, 26)]);
    (1..=5).flat_map(patterns).chain((7..=14).rev().flat_map(drawn)).collect()
}

#[test]
fn the_winning_moves_are_those_of_the_reference() {
    let methods = [Method::Auto, Method::Table];
    let mut solvers = methods.map(|method| Solver::with_method(method, Simd::default()));
    for word in short_words() {
        let wins = |(_, rest): &(usize, Vec<u8>)| !is_increasing(&word) && !reference::wins(rest);
        let expected = Vec::from_iter(deletions(&word).enumerate().filter(wins).map(|(at, _)| at));
        for solver in &mut solvers {
            let found = solver.winning_moves(Word::from_ranks(&word).unwrap()).unwrap();
            assert_eq!(Vec::from_iter(found), expected, "{word:?}");
        }
    }
}

#[test]
fn the_chains_are_longest_and_are_those_that_decide() {
    let mut solver = Solver::new();
    let mut seen = HashSet::new();
    for word in short_words() {
        let (verdict, marks) = solver.mark(&wide(&word)).unwrap();
        let marked = |is: fn(&Marks) -> bool| {
            Vec::from_iter((0..word.len()).filter(|&at| is(&marks[at])).map(|at| word[at]))
        };
        let rise = marked(|it| it.on_rise);
        let fall = marked(|it| it.on_fall);
        assert!(is_increasing(&rise) && fall.iter().rev().is_sorted(), "{word:?}");
        let longest = book::rise_and_fall(&word);
        assert_eq!([rise.len(), fall.len()], longest, "{word:?}");
        assert_eq!([verdict.longest_rise(), verdict.longest_fall()], longest);
        assert_eq!(verdict.margin(), book::margin(&word));

        let decided_by = book::decided_by(&word);
        let role = |marks: &Marks| match (marks.on_fall, marks.on_rise) {
            (true, _) => Role::Fall,
            (_, true) => Role::Rise,
            _ => Role::Spare,
        };
        if let Some(DecidedBy::Plan | DecidedBy::HighMargin) = decided_by {
            assert!(book::is_plan(&word, &Vec::from_iter(marks.iter().map(role))), "{word:?}");
        }
        let pivots = deletions(&word).zip(marks).filter(|(_, marks)| marks.is_pivot);
        let left = Vec::from_iter(pivots.map(|(rest, _)| book::rise_and_fall(&rest)));
        let expected = (decided_by == Some(DecidedBy::Pivot)).then(|| longest.map(|len| len - 1));
        assert_eq!(left, Vec::from_iter(expected), "{word:?}");
        seen.insert(format!("{decided_by:?}"));
    }
    assert_eq!(seen.len(), 8, "{seen:?}");
}

#[test]
fn past_32_letters_the_rule_alone_judges_the_deletions() {
    let mut solver = Solver::new();
    let mut open = 0;
    for word in sample(60, near_the_margin(33)) {
        let Ok((verdict, marks)) = solver.mark(&wide(&word)) else { continue };
        for (rest, marks) in deletions(&word).zip(marks) {
            let by_rule = book::decided_by(&rest).map(|decided_by| !decided_by.first_wins(32));
            let expected = if verdict.first_wins() { by_rule } else { Some(false) };
            assert_eq!(marks.deletion_wins, expected, "{word:?}");
            open += usize::from(expected.is_none());
        }
    }
    assert!(open > 0);
}

#[test]
fn at_32_letters_the_table_judges_what_the_rule_leaves_open() {
    let is_open = |rest: Vec<u8>| book::decided_by(&rest).is_none();
    let is_won =
        |word: &[u8]| book::decided_by(word).is_some_and(|decided_by| decided_by.first_wins(32));
    let mut all = sample(200, near_the_margin(32)).into_iter();
    let word = all.find(|word| is_won(word) && deletions(word).any(is_open)).unwrap();
    let mut solver = Solver::new();
    let marks = solver.mark(&wide(&word)).unwrap().1;
    for (rest, marks) in deletions(&word).zip(marks) {
        let wins = marks.deletion_wins.unwrap();
        assert!(book::decided_by(&rest).is_none_or(|decided_by| decided_by.first_wins(31) != wins));
    }
}

#[test]
fn moves_that_the_rule_judges_need_no_table() {
    let word = Word::new("a".repeat(32)).unwrap();
    let all_win = || assert!(Solver::new().winning_moves(word).unwrap().eq(0..32));
    assert!(allocation_counter::measure(all_win).bytes_max < 1 << 12);
}
