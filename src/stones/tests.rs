//! The table against the reference solver.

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
                assert_eq!(
                    solver.score(&piles),
                    Ok(reference::score(&piles)),
                    "{piles:?}"
                );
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
            assert_eq!(
                solver.score(&piles),
                Ok(reference::score(&piles)),
                "{piles:?}"
            );
        }
    }
}

#[test]
fn the_largest_game_does_not_overflow() {
    // Multiplying every pile by a constant multiplies the score by it.
    let mut solver = Solver::new();
    let small = solver.score(&[1; MAX_PILES]).unwrap();
    assert_eq!(
        solver.score(&[MAX_STONES; MAX_PILES]),
        Ok(small * MAX_STONES)
    );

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
    assert_eq!(
        solver.score(&[1, MAX_STONES + 1]),
        Err(Error::PileTooLarge(1))
    );
    assert_eq!(solver.score(&[MAX_STONES]), Ok(MAX_STONES));
}
