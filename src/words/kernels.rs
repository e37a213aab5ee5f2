//! Hands a group of words to the kernel that suits their length and number.

use super::single::shortcut::{Top, misfit};
use super::single::table as packed;
use super::sliced::{compare, simd::Dispatch};
use super::{Entry, Error, Simd, Word};
use crate::buffer::reuse;

/// Is a sliced pass, whose cost is fixed, cheaper than solving `count` words one by one?
///
/// Across the three levels, a pass was measured to cost as much as 2 to 10 packed words up to 15
/// letters, 10 to 21 up to 18, and 16 to 111 beyond, where its table outgrows the caches.
pub fn slicing_pays(len: usize, count: usize) -> bool {
    match len {
        ..=15 => count >= 8,
        16..=18 => count >= 16,
        _ => count >= 64 && len <= compare::MAX_LEN,
    }
}

pub struct Kernels {
    sliced: Dispatch,
    packed: Vec<packed::Block>,
    tops: Vec<Top>,
}

impl Kernels {
    pub fn new(simd: Simd) -> Self {
        Self { sliced: Dispatch::new(simd), packed: Vec::new(), tops: Vec::new() }
    }

    /// The top of a word's packed table, and that table with every mask kept.
    pub fn whole_table(&mut self, word: Word) -> Result<(Top, &[packed::Block]), Error> {
        let table = reuse(&mut self.packed, packed::blocks(word.len()), [0; 8])?;
        Ok((packed::fill(word.ranks(), table), table))
    }

    /// The most words in a group.
    #[inline]
    pub fn width(&self) -> usize {
        self.sliced.width()
    }

    /// The top of each word in a group of one length, or of each word `without_misfit`.
    pub fn solve(&mut self, group: &[Entry], without_misfit: bool) -> Result<&[Top], Error> {
        let tops = reuse(&mut self.tops, group.len(), Top::default())?;
        let sliced = group.first().is_some_and(|first| slicing_pays(first.word.len(), group.len()));
        // Where memory is too short for a sliced table, a packed one may still fit.
        if sliced && self.sliced.solve(group, without_misfit, tops).is_ok() {
            return Ok(tops);
        }
        for (&Entry { mut word, .. }, top) in group.iter().zip(tops.iter_mut()) {
            if without_misfit {
                word = word.without(misfit(word.ranks()));
            }
            let table = reuse(&mut self.packed, packed::ring(word.len()), [0; 8])?;
            *top = packed::fill(word.ranks(), table);
        }
        Ok(tops)
    }
}
