//! A word that has been checked, so that the kernels need check nothing.

use std::array;
use std::fmt::{self, Display};
use std::num::NonZero;
use std::str::FromStr;

use super::Error;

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
        match letters.iter().position(|byte| !byte.is_ascii_alphabetic()) {
            Some(index) => Err(Error::NotALetter(index)),
            None if letters.len() > Self::MAX_LEN => Err(Error::TooLong),
            None => Self::leading(letters).ok_or(Error::Empty),
        }
    }

    /// The word that opens `text`: its ASCII letters up to the first other byte, or the first 32
    /// of them. This is the fastest way to read words out of a large buffer.
    ///
    /// ```
    /// use whowins::words::Word;
    ///
    /// assert_eq!(Word::leading(b"bad\naaa\n"), Word::new("bad").ok());
    /// assert_eq!(Word::leading(b" bad"), None);
    /// ```
    #[inline(always)]
    pub fn leading(text: &[u8]) -> Option<Self> {
        let (ranks, len) =
            text.first_chunk().and_then(short_word).unwrap_or_else(|| any_word(text));
        (len > 0).then_some(Self { ranks, len: len as u8 })
    }

    /// A word of ranks in `0..32`, such as a permutation. Only their order matters.
    ///
    /// # Errors
    ///
    /// [`Error::RankTooLarge`], or else [`Error::Empty`] or [`Error::TooLong`].
    pub fn from_ranks(ranks: &[u8]) -> Result<Self, Error> {
        if let Some(index) = ranks.iter().position(|&rank| rank > 31) {
            return Err(Error::RankTooLarge(index));
        }
        if ranks.is_empty() {
            return Err(Error::Empty);
        }
        let mut all = [0; Self::MAX_LEN];
        all.get_mut(..ranks.len()).ok_or(Error::TooLong)?.copy_from_slice(ranks);
        Ok(Self { ranks: all, len: ranks.len() as u8 })
    }

    /// The rank of each letter, from left to right.
    #[inline]
    pub fn ranks(&self) -> &[u8] {
        &self.ranks[..self.len()]
    }

    #[inline]
    pub(super) fn len(&self) -> usize {
        usize::from(self.len)
    }

    /// The first ranks, eight to a number, the first in the lowest byte.
    #[inline]
    pub(super) fn eights<const COUNT: usize>(&self) -> [u64; COUNT] {
        array::from_fn(|index| u64::from_le_bytes(self.ranks.as_chunks().0[index]))
    }

    /// This word, of two letters or more, with one of them deleted.
    pub(super) fn without(mut self, position: usize) -> Self {
        self.ranks.copy_within(position + 1.., position);
        self.ranks[Self::MAX_LEN - 1] = 0;
        self.len -= 1;
        self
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
        let letters = self.ranks.map(|rank| b'a' + rank);
        f.pad(str::from_utf8(&letters[..self.len()]).map_err(|_| fmt::Error)?)
    }
}

/// Ranks as `single` takes them, and then zeros.
pub(super) fn widen(ranks: &[u8]) -> [u32; Word::MAX_LEN] {
    array::from_fn(|index| ranks.get(index).map_or(0, |&rank| rank.into()))
}

/// The ranks of the letters that open `text`, then zeros; and the number of those letters.
#[cold]
fn any_word(text: &[u8]) -> ([u8; Word::MAX_LEN], usize) {
    let letters = text.iter().take_while(|byte| byte.is_ascii_alphabetic());
    let (mut ranks, mut len) = ([0; Word::MAX_LEN], 0);
    for (rank, letter) in ranks.iter_mut().zip(letters) {
        (*rank, len) = (letter % 32 - 1, len + 1);
    }
    (ranks, len)
}

/// The same for a word that ends within 16 bytes at one without bit 6, as a line end is.
///
/// The bytes are worked on as one number. One that is no letter sets its top bit, in the difference
/// if it lies below `a` or in the sum if it lies above `z`, and can spoil only the bytes after it.
#[inline(always)]
fn short_word(text: &[u8; 16]) -> Option<([u8; Word::MAX_LEN], usize)> {
    let each = |byte: u8| u128::from_le_bytes([byte; 16]);
    let text = u128::from_le_bytes(*text);
    let len = NonZero::new(!text & each(0x40))?.trailing_zeros() as usize / 8;
    let first_bytes = [[0xFF; 16], [0; 16]].as_flattened()[16 - len..].first_chunk()?;
    let short = (text | each(0x20)).wrapping_sub(each(b'a')) & u128::from_le_bytes(*first_bytes);
    let mut ranks = [0; Word::MAX_LEN];
    ranks[..16].copy_from_slice(&short.to_le_bytes());
    ((short | short.wrapping_add(each(0x80 - 26))) & each(0x80) == 0).then_some((ranks, len))
}
