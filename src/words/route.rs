//! Which stages a word goes through, and whether `sliced` or `single` does each of them.

use super::single::{Ground, Single, margin::Shape};
use super::sliced::{Findings, Rows, Sliced, Stage};
use super::{Method, Word};
use crate::buffer::OutOfMemory;
use crate::simd::Simd;

/// The most stages on a route.
pub const STEPS: usize = 3;

/// The stages for the words of a group. Each was measured to pay from its length on.
fn route(method: Method, len: usize) -> &'static [Stage] {
    match (method, len) {
        (Method::Table, _) | (_, ..=10) => &[Stage::Table],
        (_, 11) => &[Stage::Margin, Stage::Table],
        _ => &[Stage::Margin, Stage::Plan, Stage::Table],
    }
}

/// Is a sliced pass, whose cost is fixed, cheaper than taking `count` words one by one?
///
/// Across CPUs and levels, a pass of the table was measured to cost as much as 2 to 14 single words
/// of 15 letters, 10 to 38 of 18, and 16 to 111 beyond, where it outgrows the caches.
fn slicing_pays(stage: Stage, len: usize, count: usize) -> bool {
    match (stage, len) {
        (Stage::Table, 19..) => count >= 64,
        (Stage::Table, 16..) => count >= 16,
        _ => count >= 8,
    }
}

#[derive(Default)]
pub struct Kernels {
    pub method: Method,
    pub simd: Simd,
    pub single: Single,
    sliced: Sliced,
    /// If it is set, a record of every sliced pass and its number of words.
    #[cfg(test)]
    pub passes: Option<Vec<(Stage, usize)>>,
}

impl Kernels {
    pub fn new(method: Method, simd: Simd) -> Self {
        Self { method, simd, ..Self::default() }
    }

    /// The most words in a pass.
    #[inline(always)]
    pub fn width(&self) -> usize {
        64 * self.simd.lanes()
    }

    /// One word of any length, by the whole method. It has no ground if it is too long for that.
    pub fn decide(&mut self, ranks: &[u32]) -> Result<(Shape, Option<Ground>), OutOfMemory> {
        let (shape, mut ground) = self.single.by_rule(ranks)?;
        if ground.is_none() || self.method == Method::Table {
            ground = self.by_table(ranks)?;
        }
        Ok((shape, ground))
    }

    /// One word of up to 32 letters: by the table, or by the whole rule for either of its stages.
    /// `None` if that leaves it open.
    pub fn alone(&mut self, stage: Stage, letters: &[u8]) -> Result<Option<bool>, OutOfMemory> {
        let mut ranks = [0; Word::MAX_LEN];
        for (rank, letter) in ranks.iter_mut().zip(letters) {
            *rank = u32::from(letter % 32);
        }
        let ranks = &ranks[..letters.len()];
        let ground = match stage {
            Stage::Table => self.by_table(ranks)?,
            Stage::Margin | Stage::Plan => self.single.by_rule(ranks)?.1,
        };
        Ok(ground.map(|ground| ground.first_wins(ranks.len())))
    }

    pub fn by_table(&mut self, ranks: &[u32]) -> Result<Option<Ground>, OutOfMemory> {
        self.simd.run_narrow(
            #[inline(always)]
            |_| self.single.by_table(ranks),
        )
    }

    /// Takes the first `count` words of `rows` through one step of their route.
    pub fn pass(
        &mut self,
        step: usize,
        len: usize,
        rows: &Rows,
        count: usize,
    ) -> Result<Findings, OutOfMemory> {
        let stage = route(self.method, len)[step];
        // Half a register costs less than a whole one, of cache at least.
        let simd = if 2 * count <= self.width() { self.simd.narrow() } else { self.simd };
        if slicing_pays(stage, len, count) {
            // Where memory is too short for a group's table, that of a single word may still fit.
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
