//! Every stage, single and sliced, against the reference solver and the rule as it is written.

mod book;
mod lines;
mod marks;
mod moves;
mod proofs;
mod rule;
mod short;
mod solver;
mod table;
mod word;

use super::sliced::{Buffers, Findings, Rows, Sliced, Stage};
use super::{Simd, Word};

fn words(all: &[Vec<u8>]) -> Vec<Word> {
    all.iter().map(|ranks| Word::from_ranks(ranks).unwrap()).collect()
}

fn wide(ranks: &[u8]) -> Vec<u32> {
    ranks.iter().map(|&rank| rank.into()).collect()
}

/// Every word of `len` ranks that uses each rank below its highest.
fn patterns(len: usize) -> Vec<Vec<u8>> {
    let digits = |code: usize| (0..len).map(move |i| (code / len.pow(i as u32) % len) as u8);
    let all = (0..len.pow(len as u32)).map(|code| digits(code).collect::<Vec<_>>());
    let all = all.filter(|word| word.iter().all(|&rank| rank == 0 || word.contains(&(rank - 1))));
    let all: Vec<_> = all.collect();
    // The ordered Bell numbers.
    assert_eq!(all.len(), [1, 1, 3, 13, 75, 541, 4683, 47293][len]);
    all
}

/// The increasing permutation after each move of a number, from one place to another.
fn moved(len: usize, moves: &[(usize, usize)]) -> Vec<u8> {
    let mut word = Vec::from_iter(0..len as u8);
    for &(from, to) in moves {
        let number = word.remove(from);
        word.insert(to, number);
    }
    word
}

/// Runs words of one length through a sliced stage at each level that this CPU has, and at the
/// width of AVX-512 in plain code. `None` stands for an open word.
fn check_sliced(stage: Stage, all: &[Vec<u8>], expected: &[Option<bool>]) {
    let all = words(all);
    let check = |width: usize, pass: &mut dyn FnMut(usize, &Rows) -> Findings| {
        let mut rows = Rows::BLANK;
        for (group, expected) in all.chunks(width).zip(expected.chunks(width)) {
            for (index, word) in group.iter().enumerate() {
                rows.set(index, word.len(), word.short());
            }
            let findings = pass(group[0].len(), &rows);
            let mut found = findings.wins.map(Some);
            findings.each_open(group.len(), |index| found[index] = None);
            for ((word, expected), found) in group.iter().zip(expected).zip(&found) {
                assert_eq!(found, expected, "{stage:?}, {width} wide: {word}");
            }
        }
    };
    for simd in Simd::available() {
        let mut sliced = Sliced::default();
        check(64 * simd.lanes(), &mut |len, rows| sliced.pass(simd, stage, len, rows).unwrap());
    }
    let mut widest = Buffers::<8>::default();
    check(512, &mut |len, rows| widest.pass(stage, len, rows).unwrap());
}
