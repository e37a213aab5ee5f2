//! A word that has been checked, so that the kernels need check nothing.

use std::array;
use std::fmt::{self, Display};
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
        Self::with(letters.as_ref(), |index, byte| rank(byte).ok_or(Error::NotALetter(index)))
    }

    /// The word that opens `text`: its ASCII letters up to the first other byte, or the first 32
    /// of them.
    ///
    /// ```
    /// use whowins::words::Word;
    ///
    /// assert_eq!(Word::leading(b"bad\naaa\n"), Word::new("bad").ok());
    /// assert_eq!(Word::leading(b" bad"), None);
    /// ```
    pub fn leading(text: &[u8]) -> Option<Self> {
        let letters = text.iter().take(Self::MAX_LEN).take_while(|byte| byte.is_ascii_alphabetic());
        Self::new(&text[..letters.count()]).ok()
    }

    /// A word of ranks in `0..32`, such as a permutation. Only their order matters.
    ///
    /// # Errors
    ///
    /// [`Error::RankTooLarge`], or else [`Error::Empty`] or [`Error::TooLong`].
    #[inline]
    pub fn from_ranks(ranks: &[u8]) -> Result<Self, Error> {
        Self::with(ranks, |index, rank| {
            (rank <= 31).then_some(rank).ok_or(Error::RankTooLarge(index))
        })
    }

    #[inline(always)]
    fn with(items: &[u8], rank: impl Fn(usize, u8) -> Result<u8, Error>) -> Result<Self, Error> {
        let mut ranks = [0; Self::MAX_LEN];
        for (index, &item) in items.iter().enumerate() {
            ranks[index % Self::MAX_LEN] = rank(index, item)?;
        }
        match items.len() {
            0 => Err(Error::Empty),
            len @ ..=Self::MAX_LEN => Ok(Self { ranks, len: len as u8 }),
            _ => Err(Error::TooLong),
        }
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

    /// The first `N` ranks, with zeros past the end of the word.
    #[inline]
    pub(super) fn short<const N: usize>(&self) -> &[u8; N] {
        &self.ranks.as_chunks().0[0]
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

/// The rank of an ASCII letter: its low five bits order it in either case.
pub(super) fn rank(byte: u8) -> Option<u8> {
    byte.is_ascii_alphabetic().then(|| byte % 32 - 1)
}

/// Up to 32 ranks or letters as `single` takes them, and then zeros.
pub(super) fn widen(letters: &[u8]) -> [u32; Word::MAX_LEN] {
    array::from_fn(|index| letters.get(index).map_or(0, |&letter| u32::from(letter % 32)))
}
