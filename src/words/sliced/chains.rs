//! The longest rises or falls of a group, in about n^3 / 3 gates.
//!
//! A chain of k + 1 letters ends at j if one of k letters ends at some i < j that is linked to j.

use super::LONGEST;
use super::cell::{Cell, keep_loop};

const _: () = assert!(LONGEST.is_multiple_of(4));

/// A number for each word, in unary: item k holds the words in which it is k or more.
pub type AtLeast<const LANES: usize> = [Cell<LANES>; LONGEST + 2];

/// A set of letters for each word: item i holds the words in which letter i belongs to it.
pub type Letters<const LANES: usize> = [Cell<LANES>; LONGEST];

#[derive(Clone, Copy)]
pub struct Chains<const LANES: usize> {
    /// `ends[j][k]`, for `j >= k - 1`: the words in which a chain of over `k` letters ends at `j`.
    ends: [[Cell<LANES>; LONGEST + 1]; LONGEST],
    /// The length of the longest chain.
    pub longest: AtLeast<LANES>,
}

impl<const LANES: usize> Chains<LANES> {
    pub const BLANK: Self =
        Self { ends: [[Cell::ALL; LONGEST + 1]; LONGEST], longest: [Cell::ALL; LONGEST + 2] };

    /// Finds the chains among `len` letters, where `linked(i, j)` lets `j` follow `i < j`.
    #[inline(always)]
    pub fn find(&mut self, len: usize, linked: impl Fn(usize, usize) -> Cell<LANES>) {
        let len = len.min(LONGEST); // Spares the loops their bounds checks.
        self.longest[2..].fill(Cell::NONE);
        // Four lengths for two letters at a time, which stay in registers, until no word has a
        // longer chain. None of these lengths can end at letter k, so it is free to be the odd one.
        for k in (0..len).step_by(4) {
            let mut somewhere = [Cell::NONE; 4];
            let first = k + (len - k) % 2;
            self.store(k, k, &mut somewhere, [Cell::NONE; 4]);
            for j in (first..len - 1).step_by(2) {
                let mut ends = [Cell::NONE; 4];
                let mut next = [Cell::NONE; 4];
                for i in k..j {
                    extend(&mut ends, &self.ends[i][k..k + 4], linked(i, j));
                    extend(&mut next, &self.ends[i][k..k + 4], linked(i, j + 1));
                    keep_loop();
                }
                self.store(j, k, &mut somewhere, ends);
                extend(&mut next, &self.ends[j][k..k + 4], linked(j, j + 1));
                self.store(j + 1, k, &mut somewhere, next);
            }
            self.longest[k + 2..k + 6].copy_from_slice(&somewhere);
            if self.longest[k + 5].is_empty() {
                break;
            }
        }
    }

    /// Stores the four lengths past `k` for letter `j`, and adds them to those of `any` letter.
    #[inline(always)]
    fn store(&mut self, j: usize, k: usize, any: &mut [Cell<LANES>; 4], ends: [Cell<LANES>; 4]) {
        for t in 0..4 {
            self.ends[j][k + 1 + t] = ends[t];
            any[t] |= ends[t];
        }
    }

    /// The greatest length in the group.
    #[inline(always)]
    pub fn most(&self) -> usize {
        self.longest[1..].iter().take_while(|words| !words.is_empty()).count()
    }

    /// After `find`: the longest chain whose every letter comes as late as it can. From the top
    /// level down, it takes the last letter of each level that lies before the one just taken.
    #[inline(always)]
    pub fn latest(&self, len: usize, chain: &mut Letters<LANES>) {
        *chain = [Cell::NONE; LONGEST];
        let mut before = [Cell::ALL; LONGEST];
        for k in (0..self.most()).rev() {
            let mut found = !self.longest[k + 1];
            for j in (k..len).rev() {
                let candidate = self.ends[j][k] & !self.ends[j][k + 1] & before[j];
                chain[j] |= candidate & !found;
                before[j] = found;
                found |= candidate;
            }
        }
    }
}

#[inline(always)]
fn extend<const LANES: usize>(
    ends: &mut [Cell<LANES>; 4],
    shorter: &[Cell<LANES>],
    link: Cell<LANES>,
) {
    for (ends, &shorter) in ends.iter_mut().zip(shorter) {
        *ends |= shorter & link;
    }
}
