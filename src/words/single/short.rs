//! Patience sorting on the bits of one number, for words of up to 32 ranks that are under 32. It
//! finds what `margin::Patience` finds, with no allocation, and with no search whose branches a
//! CPU could not predict.
//!
//! The letters are first numbered in their order, and of two equal ones the later gets the lesser
//! number. A rise is then some numbers that increase, and a fall is the same, read from the right.
//!
//! For each length of a rise so far, its *tail* is the least number that such a rise can end in.
//! Longer rises have greater tails, so the set of the tails is all that must be kept. A new number
//! takes the place of the least tail above it, or is one more if there is none:
//!
//! ```text
//! word       b a n a n a      tails   0 1 2 3 4 5
//! numbers    3 2 5 1 4 0      after 3 . . . # . .
//!                                   2 . . # . . .
//!                                   5 . . # . . #
//!                                   1 . # . . . #
//!                                   4 . # . . # .
//!                                   0 # . . . # .      two tails, so R = 2
//! ```
//!
//! Subtracting the number's bit borrows from just that tail, so `tails & (tails - bit)` clears it.
//!
//! When a number comes, the greatest tail below it ends the rise that it extends. Following those
//! links back from the greatest tail of all gives the longest rise whose letters come latest.

use super::margin::Shape;

const MOST_LETTERS: usize = 32;

pub struct BitPatience {
    numbers: [u8; MOST_LETTERS],
    len: usize,
}

impl BitPatience {
    /// Numbers the letters by a counting sort. Returns `None` if the word or a rank is too large.
    #[inline]
    pub fn new(ranks: &[u32]) -> Option<BitPatience> {
        if ranks.len() > MOST_LETTERS {
            return None;
        }
        let mut counts = [0_u8; 32];
        for &rank in ranks {
            *counts.get_mut(rank as usize)? += 1;
        }
        let mut so_far = 0;
        for count in &mut counts {
            so_far += *count;
            *count = so_far;
        }
        let mut numbers = [0; MOST_LETTERS];
        for (number, &rank) in numbers.iter_mut().zip(ranks) {
            let count = &mut counts[rank as usize % 32];
            *count -= 1;
            *number = *count;
        }
        Some(BitPatience { numbers, len: ranks.len() })
    }

    #[inline]
    pub fn shape(&self) -> Shape {
        let numbers = &self.numbers[..self.len];
        let mut rising = 0;
        let mut falling = 0;
        for (&from_the_left, &from_the_right) in numbers.iter().zip(numbers.iter().rev()) {
            rising = with_tail(rising, from_the_left);
            falling = with_tail(falling, from_the_right);
        }
        Shape {
            len: self.len,
            rise: rising.count_ones() as usize,
            fall: falling.count_ones() as usize,
        }
    }

    /// Fills in the positions of the earliest and the latest longest rise, or fall.
    pub fn extremes(&self, is_rise: bool, [earliest, latest]: &mut [Vec<usize>; 2]) {
        // An XOR with 31 reverses the order of the numbers. A fall needs one reversal, and reading
        // from the right needs another.
        let flip = if is_rise { 0 } else { 31 };
        self.last_first((0..self.len).rev(), flip ^ 31, earliest);
        self.last_first(0..self.len, flip, latest);
        latest.reverse();
    }

    /// Takes the letters in the order of `places`, and adds those of the latest longest chain whose
    /// flipped numbers increase.
    fn last_first(&self, places: impl Iterator<Item = usize>, flip: u8, chain: &mut Vec<usize>) {
        // For each number, its place and the tails that were below it.
        let mut links = [(0, 0); MOST_LETTERS];
        let mut tails = 0_u32;
        for at in places {
            let number = self.numbers[at] ^ flip;
            links[usize::from(number)] = (at as u32, tails & ((1 << number) - 1));
            tails = with_tail(tails, number);
        }
        while tails != 0 {
            let (at, below) = links[31 - tails.leading_zeros() as usize];
            chain.push(at as usize);
            tails = below;
        }
    }
}

fn with_tail(tails: u32, number: u8) -> u32 {
    let bit = 1 << number;
    (tails & tails.wrapping_sub(bit)) | bit
}
