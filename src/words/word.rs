//! A word that has been checked, so that the kernels need check nothing.

use std::array;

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

    /// A word of ASCII letters. `a` and `A` have rank 0.
    ///
    /// # Errors
    ///
    /// [`Error::NotALetter`], or else [`Error::Empty`] or [`Error::TooLong`].
    #[inline(always)]
    pub fn new(letters: impl AsRef<[u8]>) -> Result<Self, Error> {
        let letters = letters.as_ref();
        let len = letters.len();
        if !(1..=Self::MAX_LEN).contains(&len) {
            return Err(fault(letters));
        }
        // Eight letters at a time. A letter becomes its rank, and any other byte sets a top bit
        // in `strangers`: in the difference if it is below a, or in the sum if it is above z.
        let mut strangers = 0;
        let mut to_ranks = |letters: u64| {
            let ranks = (letters | (BYTES * 0x20)).wrapping_sub(BYTES * u64::from(b'a'));
            strangers |= ranks | ranks.wrapping_add(BYTES * (0x80 - 26));
            ranks
        };
        let mut eights = [0; 4];
        if len < 8 {
            eights[0] = to_ranks(padded(letters));
        } else {
            for (index, eight) in eights.iter_mut().enumerate() {
                // The last load overlaps the one before it, and the overlap is shifted out.
                let start = (8 * index).min(len - 8);
                let ranks = to_ranks(u64::from_le_bytes(array::from_fn(|i| {
                    letters[start..start + 8][i]
                })));
                *eight = ranks.unbounded_shr(8 * (8 * index - start) as u32);
                if index == 1 && len <= 16 {
                    break;
                }
            }
        }
        if strangers & (BYTES * 0x80) != 0 {
            return Err(fault(letters));
        }
        let mut ranks = [0; Self::MAX_LEN];
        ranks.copy_from_slice(eights.map(u64::to_le_bytes).as_flattened());
        Ok(Self {
            ranks,
            len: len as u8,
        })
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
        all.get_mut(..ranks.len())
            .ok_or(Error::TooLong)?
            .copy_from_slice(ranks);
        Ok(Self {
            ranks: all,
            len: ranks.len() as u8,
        })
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

    /// Ranks `8 * index..8 * index + 8`, the first in the lowest byte.
    #[inline]
    pub(super) fn eight(&self, index: usize) -> u64 {
        u64::from_le_bytes(self.ranks.as_chunks().0[index])
    }

    /// This word, of two letters or more, with one of them deleted.
    pub(super) fn without(mut self, position: usize) -> Self {
        self.ranks.copy_within(position + 1.., position);
        self.ranks[Self::MAX_LEN - 1] = 0;
        self.len -= 1;
        self
    }
}

/// From one to seven letters, and `a` for the rest, in loads that may overlap.
#[inline]
fn padded(letters: &[u8]) -> u64 {
    let len = letters.len();
    let bytes = match (letters.first_chunk(), letters.last_chunk()) {
        (Some(&first), Some(&last)) => {
            u64::from(u32::from_le_bytes(first))
                | u64::from(u32::from_le_bytes(last)) << (8 * (len - 4))
        }
        _ => [0, len / 2, len - 1]
            .iter()
            .fold(0, |bytes, &at| bytes | u64::from(letters[at]) << (8 * at)),
    };
    bytes | (BYTES * u64::from(b'a')) << (8 * len)
}

/// Why `letters`, which are no word, are none.
#[cold]
fn fault(letters: &[u8]) -> Error {
    match letters.iter().position(|byte| !byte.is_ascii_alphabetic()) {
        Some(index) => Error::NotALetter(index),
        None if letters.is_empty() => Error::Empty,
        None => Error::TooLong,
    }
}
