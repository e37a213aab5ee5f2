//! The input and the output of one pass over a group of words.
//!
//! With registers of four lanes, the words of a group stand like this, both as rows going in and as
//! bits coming out:
//!
//! ```text
//!                 lane 0   lane 1   lane 2   lane 3
//! row or bit 0    word 0   word 1   word 2   word 3
//! row or bit 1    word 4   word 5   ...
//! ```

use super::LONGEST;
use super::cell::Cell;

/// The most words in a group, at any level.
pub const WIDEST: usize = 512;

/// A word of up to [`LONGEST`] letters, followed by any padding. Only the low five bits of each
/// letter are read. So the bytes may be ranks, or a line of text in either case and what follows
/// it.
pub type PaddedWord = [u8; LONGEST.next_multiple_of(8)];

/// The words of a group. The first array holds the first eight letters of every word, from the low
/// byte up. The second array holds the next eight, and so on.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Rows(pub(super) [[u64; WIDEST]; LONGEST.div_ceil(8)]);

impl Rows {
    pub const BLANK: Self = Self([[0; WIDEST]; _]);

    #[inline(always)]
    pub fn set(&mut self, index: usize, len: usize, word: &PaddedWord) {
        let eight = |at: usize| u64::from_le_bytes(word.as_chunks().0[at]);
        self.0[0][index] = eight(0);
        self.0[1][index] = eight(1);
        if len > 16 {
            self.0[2][index] = eight(2);
        }
    }

    #[inline(always)]
    pub fn get(&self, index: usize, len: usize) -> PaddedWord {
        let mut word = [0; _];
        for (eight, rows) in
            word.as_chunks_mut().0.iter_mut().zip(&self.0).take(len.div_ceil(8).max(2))
        {
            *eight = rows[index].to_le_bytes();
        }
        word
    }
}

/// The result of a pass for each word of a group. Items past the last word mean nothing.
pub struct Findings {
    /// Whether the first player wins. This means nothing for a word that is still open.
    pub wins: [bool; WIDEST],
    /// A bit for each word, in the order of the picture above. It is set if the word is open.
    open: [u64; WIDEST / 64],
    lanes: usize,
}

impl Findings {
    pub const NONE: Self = Self { wins: [false; _], open: [0; _], lanes: WIDEST / 64 };

    #[inline(always)]
    pub(super) fn new<const LANES: usize>(wins: Cell<LANES>, open: Cell<LANES>) -> Self {
        let mut findings = Self { lanes: LANES, ..Self::NONE };
        findings.open[..LANES].copy_from_slice(&open.0);
        for (row, words) in findings.wins.as_chunks_mut::<LANES>().0[..64].iter_mut().enumerate() {
            *words = wins.0.map(|lane| (lane >> row) & 1 == 1);
        }
        findings
    }

    /// Records the result for one word. `None` means that the word is open.
    pub fn set(&mut self, index: usize, wins: Option<bool>) {
        self.wins[index] = wins == Some(true);
        self.open[index % self.lanes] |= u64::from(wins.is_none()) << (index / self.lanes);
    }

    /// Visits the index of each open word among the first `count`, in no set order.
    #[inline(always)]
    pub fn each_open(&self, count: usize, mut visit: impl FnMut(usize)) {
        for (lane, mut open) in self.open.into_iter().enumerate() {
            while open != 0 {
                let index = open.trailing_zeros() as usize * self.lanes + lane;
                if index >= count {
                    break;
                }
                visit(index);
                open &= open - 1;
            }
        }
    }
}
