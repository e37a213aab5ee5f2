//! The table against the reference solver.

use proptest::strategy::Strategy;

use super::batch::can_wait;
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

/// The scores, and for each shared table that they came from, the bits of a lane and the lanes.
fn scores_and_tables(simd: Simd, games: &[impl AsRef<[u64]>]) -> (Vec<u64>, Vec<(usize, usize)>) {
    FILLED.set(Some(Vec::new()));
    let scores = Solver::with_simd(simd).scores(games).map(Result::unwrap).collect();
    (scores, FILLED.take().unwrap())
}

#[test]
fn every_width_at_every_level_with_sums_at_the_edge_of_i32() {
    const EDGE: u64 = i32::MAX as u64;
    let widths = [(32, 32, EDGE), (32, 8, EDGE), (64, 16, EDGE + 1), (64, 4, EDGE + 1)];
    for ((bits, lanes, sum), n) in widths.into_iter().flat_map(|it| (1..=70).map(move |n| (it, n)))
    {
        let mut games = sample(lanes, piles(n));
        for (lane, game) in games.iter_mut().enumerate() {
            game.truncate(n - lane % (n / 8 + 1));
            let len = game.len();
            for stones in game.iter_mut() {
                *stones %= EDGE / len as u64;
            }
            game[lane * 7 % len] += sum - game.iter().sum::<u64>();
        }
        let expected = Vec::from_iter(games.iter().map(|piles| reference::score(piles)));
        for simd in Simd::available() {
            assert_eq!(scores_and_tables(simd, &games), (expected.clone(), vec![(bits, lanes)]));
        }
    }
}

#[test]
fn several_batches_of_every_kind_of_game_keep_their_order() {
    let games = sample(600, (1..=100_usize).prop_flat_map(piles));
    let expected = Vec::from_iter(games.iter().map(|piles| reference::score(piles)));
    for simd in Simd::available() {
        let (scores, tables) = scores_and_tables(simd, &games);
        assert_eq!(scores, expected);
        assert!(tables.contains(&(32, 32)) && tables.contains(&(64, 16)), "{tables:?}");
    }
}

#[test]
fn long_games_share_narrow_cells() {
    for (len, most, bits) in [(257, 8_355_000, 32), (257, 8_356_000, 64), (1000, 10_000, 32)] {
        let mut piles: Vec<_> = (0..257).map(|i| most - i * i % 3).collect();
        let expected = vec![reference::score(&piles); 16];
        piles.resize(len, 0);
        let lanes = 256 / bits;
        let found = scores_and_tables(Simd::default(), &[&piles; 16]);
        assert_eq!(found, (expected, vec![(bits, lanes); 16 / lanes]), "{len} {most}");
    }
}

#[test]
fn games_of_like_lengths_share_a_table() {
    let tables = |games: &[&[u64]]| scores_and_tables(Simd::default(), games).1;
    let short: &[u64] = &[1; 20];
    let long: &[u64] = &[1; 300];
    assert_eq!(tables(&[short, long].repeat(16)), [(32, 8), (32, 8), (32, 32)]);
    assert_eq!(tables(&[long, short, &[1]]), []);
    assert_eq!(tables(&[long; 3]), []);
    assert_eq!(tables(&[&[0; 5001][..]; 8]), []);
}

#[test]
fn games_wait_until_they_fill_their_tables() {
    assert!(can_wait(31, 1, || 31) && !can_wait(32, 1, || 32));
    // Games of mixed lengths wait for a whole batch, which can be sorted.
    assert!(can_wait(32, 2, || 48) && !can_wait(256, 2, || 384));
    assert!(can_wait(1, 5000, || 5000) && !can_wait(1, 5001, || 5001));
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
fn a_sum_that_wraps_does_not_pass_for_a_small_one() {
    let mut solver = Solver::new();
    assert!(solver.scores(&[[u64::MAX, 2]; 8]).eq([Err(Error::PileTooLarge(0)); 8]));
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
fn all_tables_are_filled_at_the_solvers_level() {
    for simd in Simd::available() {
        let mut solver = Solver::with_simd(simd);
        assert!(solver.scores(&[[1, 2]; 32]).eq([Ok(3); 32]));
        assert_eq!(ENTERED.take(), Some(simd));
        assert!(solver.scores(&[[1, 2]; 8]).eq([Ok(3); 8]));
        assert_eq!(ENTERED.take(), Some(simd.narrow()));
        assert_eq!(solver.score(&[1, 2]), Ok(3));
        assert_eq!(ENTERED.take(), Some(simd.narrow()));
    }
}
