//! Compares every pair of letters, in a whole group of words at once.
//!
//! Eight letters of 64 words make a square of bits. Transposed, it holds bit planes: one bit of
//! one letter, for every word. Five planes spell a rank, and five steps compare two ranks.
//!
//! ```text
//! row w = letters 0..8 of word w    ->    row 8 * i + b = bit b of letter i, for words 0..64
//! ```
//!
//! Each lane of a cell holds a square of its own.

use super::Word;
use super::cell::Cell;

/// The longest words that are solved in groups. Their table takes 32 MiB, and doubles with each
/// further letter.
pub const MAX_LEN: usize = 20;

/// The order of the letters in a group of words.
#[derive(Clone, Copy)]
#[repr(C, align(64))]
pub struct Order<const LANES: usize> {
    /// `less[j][i]`, for `i < j`: the words in which letter `i` is less than letter `j`. One past
    /// the last letter stands a letter greater than all.
    pub less: [[Cell<LANES>; MAX_LEN + 1]; MAX_LEN + 1],
    squares: [[Cell<LANES>; 64]; MAX_LEN.div_ceil(8)],
}

impl<const LANES: usize> Order<LANES> {
    pub const BLANK: Self = Self {
        less: [[Cell::NONE; MAX_LEN + 1]; MAX_LEN + 1],
        squares: [[Cell::NONE; 64]; MAX_LEN.div_ceil(8)],
    };

    /// Takes in up to `64 * LANES` words of `len` letters. Spare bits mean nothing.
    #[inline(always)]
    pub fn compare(&mut self, words: &[Word], len: usize) {
        for (index, square) in self.squares[..len.div_ceil(8)].iter_mut().enumerate() {
            for (lane, words) in words.chunks(64).enumerate() {
                for (row, word) in square.iter_mut().zip(words) {
                    row.0[lane] = word.eight(index);
                }
            }
            transpose(square);
        }
        let (letters, _) = self.squares.as_flattened().as_chunks::<8>();
        for j in 1..len {
            for i in 0..j {
                let mut less = Cell::NONE;
                for (&left, &right) in letters[i][..5].iter().zip(&letters[j]) {
                    less = (!left & right) | (less & !(left ^ right));
                }
                self.less[j][i] = less;
            }
        }
        self.less[len].fill(Cell::ALL);
    }
}

/// Swaps the two off-diagonal quarters of the square, then those of each quarter, and so on.
#[inline(always)]
fn transpose<const LANES: usize>(square: &mut [Cell<LANES>; 64]) {
    for size in [32, 16, 8, 4, 2, 1] {
        let low_columns = Cell([u64::MAX / ((1 << size) + 1); LANES]);
        let mut upper = 0;
        while upper + size < 64 {
            let lower = upper + size;
            let change = ((square[upper] >> size) ^ square[lower]) & low_columns;
            square[upper] = square[upper] ^ (change << size);
            square[lower] = square[lower] ^ change;
            upper = (lower + 1) & !size;
        }
    }
}
