//! The table against the reference solver.

use proptest::strategy::Strategy;

use super::{Error, MAX_PILES, MAX_STONES, Solver};
use crate::reference;
use crate::seeded::{piles, sample};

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
fn small_games_of_mixed_lengths_in_lanes() {
    let mut solver = Solver::new();
    for longest in (1..=150).chain([256]) {
        let mut games = sample(longest % 11, (1..=longest).prop_flat_map(piles));
        games.extend(sample(3, piles(longest)));
        games.iter_mut().flatten().for_each(|stones| *stones %= 1 << 16);
        let expected = games.iter().map(|piles| Ok(reference::score(piles)));
        assert!(solver.scores(&games).eq(expected), "{games:?}");
    }
}

#[test]
fn games_on_both_sides_of_the_lanes_limits() {
    let mut solver = Solver::new();
    for (len, most) in [(256, 65_535), (257, 65_535), (600, 65_535), (9, 65_536), (9, 1 << 25)] {
        let edge: Vec<_> = (0..len).map(|i| most - i * i % 3).collect();
        let expected = [Ok(0), Ok(reference::score(&edge)), Ok(3)];
        assert!(solver.scores(&[vec![], edge, vec![1, 2]]).eq(expected), "{len} {most}");
    }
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
