//! Hands words of one length, a group at a time, to the kernel that suits their number.

use super::shortcut::{SHORTCUT_FROM, Top, misfit};
use super::simd::Dispatch;
use super::sliced::Group;
use super::{Error, Simd, Word, compare, packed};
use crate::buffer::reuse;

/// Is a sliced pass, whose cost is fixed, cheaper than solving `count` words one by one?
///
/// Across the three levels, a pass was measured to cost as much as 3 to 9 packed words up to 15
/// letters, 11 to 25 up to 18, and 20 to 94 beyond, where its table outgrows the caches.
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

    /// The shortcut would only add a pass where one is enough.
    pub fn shortcut_pays(&self, len: usize, count: usize) -> bool {
        len >= SHORTCUT_FROM && !(slicing_pays(len, count) && count <= self.sliced.width())
    }

    /// Answers the words at the `waiting` indices, which have one length. Returns the indices
    /// that the `shortcut`, if taken, left open.
    pub fn answer<'a>(
        &mut self,
        words: &[Word],
        waiting: &'a mut [usize],
        shortcut: bool,
        answers: &mut [bool],
    ) -> Result<&'a mut [usize], Error> {
        let width = self.sliced.width();
        let mut open = 0;
        for start in (0..waiting.len()).step_by(width) {
            let tops = self.solve(Group {
                words,
                indices: &waiting[start..waiting.len().min(start + width)],
                without_misfit: shortcut,
            })?;
            // Verdicts are coin tosses to the branch predictor, so no branch depends on them.
            for (member, top) in tops.iter().enumerate() {
                let verdict = if shortcut { top.verdict() } else { Some(!top.lost) };
                let index = waiting[start + member];
                answers[index] = verdict == Some(true);
                waiting[open] = index;
                open += usize::from(verdict.is_none());
            }
        }
        Ok(&mut waiting[..open])
    }

    fn solve(&mut self, group: Group) -> Result<&[Top], Error> {
        let (len, count) = (group.words[group.indices[0]].len(), group.indices.len());
        let tops = reuse(&mut self.tops, count, Top::default())?;
        // Where memory is too short for a sliced table, a packed one may still fit.
        if slicing_pays(len, count) && self.sliced.solve(group, tops).is_ok() {
            return Ok(tops);
        }
        for (&index, top) in group.indices.iter().zip(tops.iter_mut()) {
            let mut word = group.words[index];
            if group.without_misfit {
                word = word.without(misfit(word.ranks()));
            }
            let table = reuse(&mut self.packed, packed::ring(word.len()), [0; 8])?;
            *top = packed::fill(word.ranks(), table);
        }
        Ok(tops)
    }
}
