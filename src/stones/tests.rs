//! The table against the reference solver.

use proptest::strategy::Strategy;

use super::lanes::FILLED;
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
        for stones in games.iter_mut().flatten() {
            *stones %= 1 << 16;
        }
        let expected = Vec::from_iter(games.iter().map(|piles| Ok(reference::score(piles))));
        for solver in &mut solvers {
            assert_eq!(Vec::from_iter(solver.scores(&games)), expected, "{games:?}");
        }
    }
}

#[test]
fn games_of_huge_piles_in_lanes_at_every_level() {
    let mut solvers = Vec::from_iter(Simd::available().map(Solver::with_simd));
    for longest in (1..=100_usize).step_by(3) {
        let games = sample(19, (longest / 2 + 1..=longest).prop_flat_map(piles));
        let expected = Vec::from_iter(games.iter().map(|piles| Ok(reference::score(piles))));
        for solver in &mut solvers {
            assert_eq!(Vec::from_iter(solver.scores(&games)), expected, "{games:?}");
        }
    }
    assert!(FILLED.take().contains(&4));
}

/// The scores, and the lanes of each shared table that they came from.
fn scores_and_tables(games: &[&[u64]]) -> (Vec<u64>, Vec<usize>) {
    FILLED.take();
    let scores = Solver::new().scores(games).map(Result::unwrap).collect();
    (scores, FILLED.take())
}

#[test]
fn the_narrow_lanes_take_just_the_games_whose_sums_are_exact() {
    // She takes both piles, and 2^31 is the first whole number that `i32` lacks.
    let exact: &[u64] = &[(1 << 31) - 2, 1];
    let inexact: &[u64] = &[(1 << 31) - 1, 1];
    assert_eq!(scores_and_tables(&[exact; 2]), (vec![(1 << 31) - 1; 2], vec![8]));
    assert_eq!(scores_and_tables(&[inexact; 8]), (vec![1 << 31; 8], vec![4, 4]));
    let mixed = scores_and_tables(&[exact, inexact, exact]);
    assert_eq!(mixed, (vec![(1 << 31) - 1, 1 << 31, (1 << 31) - 1], vec![8]));

    for (len, most, lanes) in [(257, 8_355_000, 8), (257, 8_356_000, 4), (1000, 10_000, 8)] {
        let mut piles: Vec<_> = (0..257).map(|i| most - i * i % 3).collect();
        let expected = vec![reference::score(&piles); 2];
        piles.resize(len, 0);
        assert_eq!(scores_and_tables(&[&piles, &piles]), (expected, vec![lanes]), "{len} {most}");
    }
}

#[test]
fn a_game_is_solved_alone_if_it_is_too_long_or_has_no_like() {
    let too_long: &[u64] = &[0; 5001];
    assert_eq!(scores_and_tables(&[too_long; 2]), (vec![0; 2], vec![]));
    assert_eq!(scores_and_tables(&[&[0; 99], &[1]]), (vec![0, 1], vec![]));

    let solver = Solver::new();
    assert!(solver.can_wait(&[[1]; 7]) && !solver.can_wait(&[[1]; 8]));
    assert!(solver.can_wait(&[&too_long[1..]]) && !solver.can_wait(&[too_long]));
}

#[test]
fn a_solver_shows_its_level_and_no_table() {
    let simd = Simd::default();
    assert_eq!(format!("{:?}", Solver::new()), format!("Solver {{ simd: {simd:?}, .. }}"));
}

#[test]
fn a_game_past_the_limits_spoils_no_other() {
    let mut solver = Solver::new();
    let expected = [Ok(1), Err(Error::PileTooLarge(0)), Ok(2)];
    for too_large in [MAX_STONES + 1, u64::MAX] {
        assert!(solver.scores(&[[1], [too_large], [2]]).eq(expected));
    }
    assert!(solver.scores(&[[MAX_STONES + 1]; 4]).all(|score| score.is_err()));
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
