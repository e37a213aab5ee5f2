//! The longest rises or falls of a group, in about n^3 / 3 gates.
//!
//! A chain of k + 1 letters ends at j if one of k letters ends at some i < j that is linked to j.

use super::LONGEST;
use super::cell::Cell;

/// A number for each word, in unary: item k holds the words in which it is k or more.
pub type AtLeast<const LANES: usize> = [Cell<LANES>; LONGEST + 2];

/// A set of letters for each word: item i holds the words in which letter i belongs to it.
pub type Letters<const LANES: usize> = [Cell<LANES>; LONGEST];

#[derive(Clone)]
pub struct Chains<const LANES: usize> {
    /// `ends[k][j]`, for `j >= k`: the words in which a chain of over `k` letters ends at `j`.
    ends: [Letters<LANES>; LONGEST + 1],
    /// The length of the longest chain.
    pub longest: AtLeast<LANES>,
    /// The greatest such length in the group.
    pub most: usize,
}

impl<const LANES: usize> Chains<LANES> {
    pub const BLANK: Self = Self {
        ends: [[Cell::ALL; LONGEST]; LONGEST + 1],
        longest: [Cell::ALL; LONGEST + 2],
        most: 0,
    };

    /// Finds the chains among `len` letters, where `linked(i, j)` lets `j` follow `i < j`.
    #[inline(always)]
    pub fn find(&mut self, len: usize, linked: impl Fn(usize, usize) -> Cell<LANES>) {
        let len = len.min(LONGEST);
        self.longest[2..].fill(Cell::NONE);
        for k in 1..=len {
            let mut somewhere = Cell::NONE;
            for j in k..len {
                let mut ends = Cell::NONE;
                for i in k - 1..j {
                    ends |= self.ends[k - 1][i] & linked(i, j);
                }
                self.ends[k][j] = ends;
                somewhere |= ends;
            }
            (self.longest[k + 1], self.most) = (somewhere, k);
            if somewhere.is_empty() {
                return;
            }
        }
    }

    /// After `find`: the longest chain whose every letter comes as late as it can. From the top
    /// level down, it takes the last letter of each level that lies before the one just taken.
    #[inline(always)]
    pub fn latest(&self, len: usize, chain: &mut Letters<LANES>) {
        *chain = [Cell::NONE; LONGEST];
        let mut before = [Cell::ALL; LONGEST];
        for k in (0..self.most).rev() {
            let mut found = !self.longest[k + 1];
            for j in (k..len).rev() {
                let higher = if j > k { self.ends[k + 1][j] } else { Cell::NONE };
                let candidate = self.ends[k][j] & !higher & before[j];
                chain[j] |= candidate & !found;
                before[j] = found;
                found |= candidate;
            }
        }
    }
}
