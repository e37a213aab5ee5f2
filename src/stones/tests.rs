//! The table against the reference solver.

use proptest::strategy::Strategy;

use super::{Error, MAX_PILES, MAX_STONES, Simd, Solver};
use crate::reference;
use crate::seeded::{piles, sample};
use crate::simd::ENTERED;

#[test]
fn every_tiny_game() {
    let mut solver = Solver::new();
    for (values, longest) in [(&[0, 1, 2, 7][..], 8), (&[1, 4], 14)] {
        for len in 0..=longest {
            for code in 0..values.len().pow(len) {
                let pile = |i| values[code / values.len().pow(i) % values.len()];
                let piles: Vec<_> = (0..len).map(pile).collect();
                assert_eq!(solver.score(&piles), Ok(reference::score(&piles)), "{piles:?}");
            }
        }
    }
}

#[test]
fn every_length_up_to_150_on_one_solver() {
    let mut solver = Solver::new();
    // A stride coprime to 150 makes the lengths rise and fall.
    for len in (0..150).map(|k| k * 67 % 150 + 1) {
        for piles in sample(18, piles(len)) {
            assert_eq!(solver.score(&piles), Ok(reference::score(&piles)), "{piles:?}");
        }
    }
}

#[test]
fn games_of_mixed_lengths_in_lanes_at_every_level() {
    let mut solvers = Vec::from_iter(Simd::available().map(Solver::with_simd));
    for longest in (1..=150).chain([256]) {
        let mut games = sample(longest % 11, (1..=longest).prop_flat_map(piles));
        games.extend(sample(3, piles(longest)));
        games.iter_mut().flatten().for_each(|stones| *stones %= 1 << 16);
        let expected = Vec::from_iter(games.iter().map(|piles| Ok(reference::score(piles))));
        for solver in &mut solvers {
            assert_eq!(Vec::from_iter(solver.scores(&games)), expected, "{games:?}");
        }
    }
}

/// The scores, and whether they came from the lanes and from the plain table.
fn scores_and_tables(games: &[Vec<u64>]) -> (Vec<u64>, bool, bool) {
    let mut solver = Solver::new();
    let scores = solver.scores(games).map(Result::unwrap).collect();
    (scores, !solver.lanes.is_empty(), solver.buffer.len() > super::table::buffer_len(0))
}

#[test]
fn the_lanes_take_just_the_games_whose_sums_are_exact() {
    // She takes both piles, and 2^31 is the first whole number that `i32` lacks.
    let (exact, inexact) = (vec![(1 << 31) - 2, 1], vec![(1 << 31) - 1, 1]);
    let twice = |piles: &Vec<u64>| scores_and_tables(&[piles.clone(), piles.clone()]);
    assert_eq!(twice(&exact), (vec![(1 << 31) - 1; 2], true, false));
    assert_eq!(twice(&inexact), (vec![1 << 31; 2], false, true));
    let mixed = scores_and_tables(&[exact.clone(), inexact.clone(), exact.clone()]);
    assert_eq!(mixed, (vec![(1 << 31) - 1, 1 << 31, (1 << 31) - 1], true, true));

    for (len, most, fits) in [(257, 8_355_000, true), (257, 8_356_000, false), (1000, 10_000, true)]
    {
        let mut piles: Vec<_> = (0..257).map(|i| most - i * i % 3).collect();
        let expected = vec![reference::score(&piles); 2];
        piles.resize(len, 0);
        assert_eq!(twice(&piles), (expected, fits, !fits), "{len} {most}");
    }
    assert_eq!(twice(&vec![0; 5001]), (vec![0; 2], false, true));
    assert_eq!(scores_and_tables(&[vec![0; 99], vec![1]]), (vec![0, 1], false, true));

    let solver = Solver::new();
    assert!(solver.can_wait(&[&exact; 7]) && !solver.can_wait(&[&exact; 8]));
    assert!(!solver.can_wait(&[exact, inexact]));
}

#[test]
fn a_game_past_the_limits_spoils_no_other() {
    let mut solver = Solver::new();
    let expected = [Ok(1), Err(Error::PileTooLarge(0)), Ok(2)];
    assert!(solver.scores(&[[1], [u64::MAX], [2]]).eq(expected));
}

#[test]
fn the_largest_game_does_not_overflow() {
    // Multiplying every pile by a constant multiplies the score by it.
    let mut solver = Solver::new();
    let small = solver.score(&[1; MAX_PILES]).unwrap();
    assert_eq!(solver.score(&[MAX_STONES; MAX_PILES]), Ok(small * MAX_STONES));

    // Empty piles at the end change nothing.
    for mut piles in sample(3, piles(300)) {
        let expected = reference::score(&piles);
        piles.resize(MAX_PILES, 0);
        assert_eq!(solver.score(&piles), Ok(expected));
    }
}

#[test]
fn limits_are_errors() {
    let mut solver = Solver::new();
    assert_eq!(solver.score(&[1; MAX_PILES + 1]), Err(Error::TooManyPiles));
    assert_eq!(solver.score(&[1, MAX_STONES + 1]), Err(Error::PileTooLarge(1)));
    assert_eq!(solver.score(&[MAX_STONES]), Ok(MAX_STONES));
}

#[test]
fn both_tables_are_filled_at_the_solvers_level() {
    for simd in Simd::available() {
        let mut solver = Solver::with_simd(simd);
        assert!(solver.scores(&[[1, 2]; 8]).eq([Ok(3); 8]));
        assert_eq!(ENTERED.take(), Some(simd.narrow()));
        assert_eq!(solver.score(&[1, 2]), Ok(3));
        assert_eq!(ENTERED.take(), Some(simd.narrow()));
    }
}
