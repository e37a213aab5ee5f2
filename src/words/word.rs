//! A word that has been checked, so that the kernels need check nothing.

use super::Error;

/// One in each of eight bytes.
const BYTES: u64 = u64::MAX / 0xFF;

/// From 1 to 32 letters, each held as its rank in an alphabet of up to 32.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Word {
    /// Zero past `len`.
    ranks: [u8; Self::MAX_LEN],
    len: u8,
}

impl Word {
    /// The most letters that a word may have.
    pub const MAX_LEN: usize = 32;

    /// The word "a", to fill buffers with.
    pub(super) const BLANK: Self = Self {
        ranks: [0; Self::MAX_LEN],
        len: 1,
    };

    /// A word of ASCII letters. `a` and `A` have rank 0.
    ///
    /// # Errors
    ///
    /// [`Error::NotALetter`], or else [`Error::Empty`] or [`Error::TooLong`].
    #[inline]
    pub fn new(letters: impl AsRef<[u8]>) -> Result<Self, Error> {
        let letters = letters.as_ref();
        let fault = |otherwise| {
            let stranger = letters.iter().position(|byte| !byte.is_ascii_alphabetic());
            stranger.map_or(otherwise, Error::NotALetter)
        };
        let mut word = Self::of_len(letters.len()).map_err(fault)?;
        let mut strangers = 0;
        for (ranks, letters) in word.ranks.chunks_exact_mut(8).zip(letters.chunks(8)) {
            let mut eight = [b'a'; 8];
            eight[..letters.len()].copy_from_slice(letters);
            let eight = (u64::from_le_bytes(eight) | (BYTES * 0x20)).wrapping_sub(BYTES * 0x61);
            strangers |= eight | eight.wrapping_add(BYTES * (0x80 - 26));
            ranks.copy_from_slice(&eight.to_le_bytes());
        }
        if strangers & (BYTES * 0x80) != 0 {
            return Err(fault(Error::Empty));
        }
        Ok(word)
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
        let mut word = Self::of_len(ranks.len())?;
        word.ranks[..ranks.len()].copy_from_slice(ranks);
        Ok(word)
    }

    /// The rank of each letter, from left to right.
    #[inline]
    pub fn ranks(&self) -> &[u8] {
        &self.ranks[..self.len()]
    }

    #[inline]
    fn of_len(len: usize) -> Result<Self, Error> {
        match len {
            0 => Err(Error::Empty),
            1..=Self::MAX_LEN => Ok(Self {
                len: len as u8,
                ..Self::BLANK
            }),
            _ => Err(Error::TooLong),
        }
    }

    #[inline]
    pub(super) fn len(&self) -> usize {
        usize::from(self.len)
    }

    /// Ranks `8 * index..8 * index + 8`, the first in the lowest byte.
    #[inline]
    pub(super) fn eight(&self, index: usize) -> u64 {
        u64::from_le_bytes(self.ranks.as_chunks().0[index])
    }

    /// This word, of two letters or more, with one of them deleted.
    #[inline]
    pub(super) fn without(&self, position: usize) -> Self {
        let mut shifted = [0; Self::MAX_LEN];
        shifted[..Self::MAX_LEN - 1].copy_from_slice(&self.ranks[1..]);
        let pick = |i: usize| {
            if (i as u8) < position as u8 {
                self.ranks[i]
            } else {
                shifted[i]
            }
        };
        Self {
            ranks: std::array::from_fn(pick),
            len: self.len - 1,
        }
    }
}
