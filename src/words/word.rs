//! A word that has been checked, so that the kernels need check nothing.

use std::fmt::{self, Display};
use std::str::FromStr;

use super::Error;

/// The bit that a lower-case ASCII letter has, and its capital lacks.
pub(super) const TO_LOWER_CASE: u8 = 0x20;

/// From 1 to 32 letters, each held as its rank in an alphabet of up to 32.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(align(8))] // Moves in whole registers.
pub struct Word {
    /// Zero past `len`.
    ranks: [u8; Self::MAX_LEN],
    len: u8,
}

impl Word {
    /// The most letters that a word may have.
    pub const MAX_LEN: usize = 32;

    /// A word of ASCII letters. `a` and `A` have rank 0.
    ///
    /// # Errors
    ///
    /// [`Error::NotALetter`], or else [`Error::Empty`] or [`Error::TooLong`].
    pub fn new(letters: impl AsRef<[u8]>) -> Result<Self, Error> {
        let letters = letters.as_ref();
        if let Some(word) = Self::from_letters(letters) {
            return Ok(word);
        }
        match letters.iter().position(|byte| !byte.is_ascii_alphabetic()) {
            Some(index) => Err(Error::NotALetter(index)),
            None => Err(Self::wrong_length(letters)),
        }
    }

    /// The same with no cause. It works on all 32 places at once, so the length is no branch.
    #[inline(always)]
    pub(crate) fn from_letters(letters: &[u8]) -> Option<Self> {
        let len = letters.len();
        if !(1..=Self::MAX_LEN).contains(&len) {
            return None;
        }
        let mut ranks = [b'a'; Self::MAX_LEN];
        ranks[..len].copy_from_slice(letters);
        let mut highest = 0;
        for byte in &mut ranks {
            *byte = (*byte | TO_LOWER_CASE).wrapping_sub(b'a');
            highest = highest.max(*byte);
        }
        (highest < 26).then_some(Self { ranks, len: len as u8 })
    }

    /// A word of ranks in `0..32`, such as a permutation. Only their order matters.
    ///
    /// # Errors
    ///
    /// [`Error::RankTooLarge`], or else [`Error::Empty`] or [`Error::TooLong`].
    #[inline]
    pub fn from_ranks(ranks: &[u8]) -> Result<Self, Error> {
        if let Some(index) = ranks.iter().position(|&rank| rank > 31) {
            return Err(Error::RankTooLarge(index));
        }
        if !(1..=Self::MAX_LEN).contains(&ranks.len()) {
            return Err(Self::wrong_length(ranks));
        }
        let mut word = Self { ranks: [0; Self::MAX_LEN], len: ranks.len() as u8 };
        word.ranks[..ranks.len()].copy_from_slice(ranks);
        Ok(word)
    }

    fn wrong_length(items: &[u8]) -> Error {
        if items.is_empty() { Error::Empty } else { Error::TooLong }
    }

    /// The word for these numbers, if they are a permutation of 1..n and a word can hold them.
    #[inline(always)]
    pub(crate) fn from_permutation(numbers: &[impl Copy + Into<u64>]) -> Option<Self> {
        let len = numbers.len();
        if !(1..=Self::MAX_LEN).contains(&len) {
            return None;
        }
        let mut ranks = [0; Self::MAX_LEN];
        let mut present = 0_u64;
        for (slot, &number) in ranks.iter_mut().zip(numbers) {
            let rank = number.into().wrapping_sub(1);
            if rank >= len as u64 {
                return None;
            }
            present |= 1 << rank;
            *slot = rank as u8;
        }
        (present == (1 << len) - 1).then_some(Self { ranks, len: len as u8 })
    }

    /// The rank of each letter, from left to right.
    #[inline]
    pub fn ranks(&self) -> &[u8] {
        &self.ranks[..self.len()]
    }

    /// This word with the letter at `position`, from 0, deleted. `None` if there is no such letter,
    /// or if it is the last one left.
    ///
    /// ```
    /// use whowins::words::Word;
    ///
    /// assert_eq!(Word::new("bad")?.without(0), Some(Word::new("ad")?));
    /// assert_eq!(Word::new("bad")?.without(3), None);
    /// assert_eq!(Word::new("a")?.without(0), None);
    /// # Ok::<(), whowins::words::Error>(())
    /// ```
    #[must_use]
    pub fn without(mut self, position: usize) -> Option<Self> {
        if position >= self.len() || self.len == 1 {
            return None;
        }
        self.ranks.copy_within(position + 1.., position);
        self.ranks[Self::MAX_LEN - 1] = 0;
        self.len -= 1;
        Some(self)
    }

    #[inline]
    pub(crate) fn len(&self) -> usize {
        usize::from(self.len)
    }

    /// The ranks with `first` in place of 0, and then padding.
    pub(crate) fn counted_from(&self, first: u8) -> [u8; Self::MAX_LEN] {
        self.ranks.map(|rank| first + rank)
    }

    /// The ranks as `single` takes them, and then padding.
    pub(crate) fn widened(&self) -> [u32; Self::MAX_LEN] {
        self.ranks.map(u32::from)
    }

    /// The first `N` ranks, with zeros past the end of the word.
    #[inline]
    pub(super) fn short<const N: usize>(&self) -> &[u8; N] {
        &self.ranks.as_chunks().0[0]
    }
}

/// The same as [`Word::new`].
impl FromStr for Word {
    type Err = Error;

    fn from_str(letters: &str) -> Result<Self, Error> {
        Self::new(letters)
    }
}

/// Lower-case letters. A word with a rank past `z` has no spelling, and shows as a list of ranks.
impl Display for Word {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.ranks().iter().any(|&rank| rank >= 26) {
            return write!(f, "{:?}", self.ranks());
        }
        let letters = self.counted_from(b'a');
        f.pad(str::from_utf8(&letters[..self.len()]).map_err(|_| fmt::Error)?)
    }
}

/// The rank of an ASCII letter: its low five bits order it in either case.
pub(super) fn rank(byte: u8) -> Option<u8> {
    byte.is_ascii_alphabetic().then(|| byte % 32 - 1)
}
