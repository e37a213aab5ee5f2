//! Chooses the stages that a word goes through, and whether `sliced` or `single` runs each stage.
//!
//! The stages are the margin, the plan and the table. A word's *route* is the list of the stages
//! for its length, and a *step* is an index into that list. A word that a stage does not decide is
//! *open*, and goes on to the next stage. A *pass* runs one stage on a group of words of one
//! length.

use super::single::{DecidedBy, Single, margin::Shape};
use super::sliced::{Findings, Rows, Sliced, Stage};
use super::{Method, Word};
use crate::buffer::OutOfMemory;
use crate::simd::Simd;

/// The most stages on a route.
pub const STEPS: usize = 3;

/// Returns the stages for words of `len` letters. Each stage is used from the length at which it
/// was measured to save time.
fn route(method: Method, len: usize) -> &'static [Stage] {
    match (method, len) {
        (Method::Table, _) | (_, ..=10) => &[Stage::Table],
        (_, 11) => &[Stage::Margin, Stage::Table],
        _ => &[Stage::Margin, Stage::Plan, Stage::Table],
    }
}

/// Returns true if one sliced pass is cheaper than solving `count` words one by one. A sliced pass
/// costs the same however many words it holds.
///
/// Across CPUs and SIMD levels, a pass of the table was measured to cost as much as 2 to 14 single
/// words at 15 letters, and 10 to 38 words at 18 letters. For longer words the table outgrows the
/// caches, and a pass costs as much as 16 to 111 words.
fn is_slicing_cheaper(stage: Stage, len: usize, count: usize) -> bool {
    match (stage, len) {
        (Stage::Table, 19..) => count >= 64,
        (Stage::Table, 16..) => count >= 16,
        _ => count >= 8,
    }
}

/// The single and the sliced solver, with the settings that choose between them.
#[derive(Default)]
pub struct Kernels {
    pub method: Method,
    pub simd: Simd,
    pub single: Single,
    sliced: Sliced,
    /// If a test sets this, every sliced pass is recorded here with its number of words.
    #[cfg(test)]
    pub passes: Option<Vec<(Stage, usize)>>,
}

impl Kernels {
    pub fn new(method: Method, simd: Simd) -> Self {
        Self { method, simd, ..Self::default() }
    }

    /// Returns the most words that one pass can hold.
    #[inline(always)]
    pub fn width(&self) -> usize {
        64 * self.simd.lanes()
    }

    /// Solves one word of any length, by the rule and then by the table if that is needed. The
    /// [`DecidedBy`] is `None` if the word needs the table and is too long for it.
    pub fn decide(&mut self, ranks: &[u32]) -> Result<(Shape, Option<DecidedBy>), OutOfMemory> {
        let (shape, mut decided_by) = self.single.by_rule(ranks)?;
        if decided_by.is_none() || self.method == Method::Table {
            decided_by = self.by_table(ranks)?;
        }
        Ok((shape, decided_by))
    }

    /// Runs a stage on one word of up to 32 letters, and returns whether the first player wins, or
    /// `None` if the word stays open. The margin and the plan stage both apply the whole rule.
    pub fn alone(&mut self, stage: Stage, letters: &[u8]) -> Result<Option<bool>, OutOfMemory> {
        let mut ranks = [0; Word::MAX_LEN];
        for (rank, letter) in ranks.iter_mut().zip(letters) {
            *rank = u32::from(letter % 32);
        }
        let ranks = &ranks[..letters.len()];
        let decided_by = match stage {
            Stage::Table => self.by_table(ranks)?,
            Stage::Margin | Stage::Plan => self.single.by_rule(ranks)?.1,
        };
        Ok(decided_by.map(|decided_by| decided_by.first_wins(ranks.len())))
    }

    pub fn by_table(&mut self, ranks: &[u32]) -> Result<Option<DecidedBy>, OutOfMemory> {
        self.simd.run_narrow(
            #[inline(always)]
            |_| self.single.by_table(ranks),
        )
    }

    /// Runs one step of their route on the first `count` words of `rows`.
    pub fn pass(
        &mut self,
        step: usize,
        len: usize,
        rows: &Rows,
        count: usize,
    ) -> Result<Findings, OutOfMemory> {
        let stage = route(self.method, len)[step];
        // If the words fit in half a register, narrower registers are used, as they need less
        // cache.
        let simd = if 2 * count <= self.width() { self.simd.narrow() } else { self.simd };
        if is_slicing_cheaper(stage, len, count) {
            // If there is no memory for a group's table, the table of a single word may still fit.
            if let Ok(findings) = self.sliced.pass(simd, stage, len, rows) {
                #[cfg(test)]
                if let Some(passes) = &mut self.passes {
                    passes.push((stage, count));
                }
                return Ok(findings);
            }
        }
        let mut findings = Findings::NONE;
        for index in 0..count {
            let word = rows.get(index, len);
            let wins = self.alone(stage, &word[..len])?;
            findings.set(index, wins);
        }
        Ok(findings)
    }
}
