//! Gathers words by length until they fill a group, and keeps the answers in input order.
//!
//! The words that a stage leaves open wait for others like them, so that every pass is full but
//! those at the end of a batch. Of random words of 15 letters:
//!
//! ```text
//! all -> margin -> 17% -> plan -> 0.8% -> table
//! ```

use std::mem;

use super::single::{Ground, Single, margin::Shape};
use super::sliced::{Dispatch, Findings, LONGEST, Short, Stage};
use super::word::widen;
use super::{Error, Method, Simd, Word};
use crate::buffer::{OutOfMemory, reuse};

/// The stages that a word goes through. Each was measured to pay from its length on.
fn route(method: Method, len: usize) -> &'static [Stage] {
    match (method, len) {
        (Method::Table, _) | (_, ..=10) => &[Stage::Table],
        (_, 11..=12) => &[Stage::Margin, Stage::Table],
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

/// The first `len` words wait for a pass, each with the place of its answer.
#[derive(Default)]
struct Group {
    words: Vec<Short>,
    places: Vec<usize>,
    len: usize,
}

impl Group {
    /// Returns whether there was room.
    #[inline(always)]
    fn push(&mut self, word: Short, place: usize) -> bool {
        let (Some(a), Some(b)) = (self.words.get_mut(self.len), self.places.get_mut(self.len))
        else {
            return false;
        };
        (*a, *b, self.len) = (word, place, self.len + 1);
        true
    }
}

pub struct Batch {
    method: Method,
    pub single: Single,
    sliced: Dispatch,
    /// By length, and by step of the route.
    waiting: [[Group; 3]; LONGEST + 1],
    /// The number of words so far.
    count: usize,
    answers: Vec<bool>,
    /// What spoiled this batch, for `finish` to report.
    fault: Option<Error>,
    /// If it is set, a record of every sliced pass and its number of words.
    #[cfg(test)]
    pub passes: Option<Vec<(Stage, usize)>>,
}

impl Batch {
    pub fn new(method: Method, simd: Simd) -> Self {
        Self {
            method,
            single: Single::default(),
            sliced: Dispatch::new(simd),
            waiting: Default::default(),
            count: 0,
            answers: Vec::new(),
            fault: None,
            #[cfg(test)]
            passes: None,
        }
    }

    /// Takes a word, unless it needs a table to itself.
    #[inline(always)]
    pub fn try_push(&mut self, word: Word) -> bool {
        if word.len() > LONGEST {
            return self.method == Method::Auto && self.push_alone(Stage::Margin, word);
        }
        self.count += 1;
        self.enqueue(word.len(), 0, word.eights(), self.count - 1);
        true
    }

    /// Takes a word and answers it at once, unless the stage leaves it open.
    #[inline(never)]
    pub fn push_alone(&mut self, stage: Stage, word: Word) -> bool {
        let Some(wins) = self.solve_alone(stage, word.ranks()).transpose() else { return false };
        let place = self.count;
        self.count += 1;
        match (wins, self.answers()) {
            (Ok(wins), Ok(answers)) => answers[place] = wins,
            (Err(fault), _) | (_, Err(fault)) => self.fault = self.fault.or(Some(fault)),
        }
        true
    }

    pub fn finish(&mut self) -> Result<&[bool], Error> {
        // Longest first, so that the tables need not grow step by step.
        for len in (1..=LONGEST).rev() {
            for step in 0..route(self.method, len).len() {
                if self.waiting[len][step].len > 0 {
                    self.advance(len, step);
                }
            }
        }
        let count = mem::take(&mut self.count);
        self.fault.take().map_or_else(|| Ok(&self.answers[..count]), Err)
    }

    /// Solves a word of any length at once, apart from the batch.
    pub fn decide(&mut self, ranks: &[u32]) -> Result<(Shape, Option<Ground>), OutOfMemory> {
        self.sliced.run(
            #[inline(always)]
            || match self.method {
                Method::Auto => self.single.solve(ranks),
                Method::Table => Ok((self.single.by_rule(ranks)?.0, self.single.by_table(ranks)?)),
            },
        )
    }

    fn answers(&mut self) -> Result<&mut [bool], Error> {
        Ok(reuse(&mut self.answers, self.count.next_power_of_two(), &false)?)
    }

    #[inline(always)]
    fn enqueue(&mut self, len: usize, step: usize, word: Short, place: usize) {
        if !self.waiting[len][step].push(word, place) {
            self.advance(len, step);
            // There is room now, unless memory ran out.
            self.waiting[len][step].push(word, place);
        }
    }

    /// Makes room in a group: answers its words or passes them on, or gives it its first buffers.
    #[cold]
    fn advance(&mut self, len: usize, step: usize) {
        let mut group = mem::take(&mut self.waiting[len][step]);
        if self.fault.is_none() {
            self.fault = self.try_advance(&mut group, len, step).err().or(self.fault);
        }
        self.waiting[len][step] = Group { len: 0, ..group };
    }

    fn try_advance(&mut self, group: &mut Group, len: usize, step: usize) -> Result<(), Error> {
        if group.len == 0 {
            reuse(&mut group.words, self.sliced.width(), &Short::default())?;
            reuse(&mut group.places, self.sliced.width(), &0)?;
            return Ok(());
        }
        let (words, places) = (&group.words[..group.len], &group.places[..group.len]);
        let findings = self.pass(route(self.method, len)[step], len, words)?;
        let answers = self.answers()?;
        for (places, mut wins) in places.chunks(64).zip(findings.wins) {
            for &place in places {
                answers[place] = wins & 1 == 1;
                wins >>= 1;
            }
        }
        for (first, mut open) in (0..words.len()).step_by(64).zip(findings.open) {
            open &= u64::MAX >> (first + 64).saturating_sub(words.len());
            while open != 0 {
                let index = first + open.trailing_zeros() as usize;
                self.enqueue(len, step + 1, words[index], places[index]);
                open &= open - 1;
            }
        }
        Ok(())
    }

    fn pass(&mut self, stage: Stage, len: usize, words: &[Short]) -> Result<Findings, Error> {
        // Where memory is too short for a group's table, that of a single word may still fit.
        if slicing_pays(stage, len, words.len())
            && let Ok(findings) = self.sliced.pass(stage, len, words)
        {
            #[cfg(test)]
            self.passes.iter_mut().for_each(|passes| passes.push((stage, words.len())));
            return Ok(findings);
        }
        let mut findings = Findings::default();
        for (index, word) in words.iter().enumerate() {
            let wins =
                self.solve_alone(stage, &word.map(u64::to_le_bytes).as_flattened()[..len])?;
            findings.wins[index / 64] |= u64::from(wins == Some(true)) << (index % 64);
            findings.open[index / 64] |= u64::from(wins.is_none()) << (index % 64);
        }
        Ok(findings)
    }

    /// One word by the table, or by the whole rule in place of either of its stages.
    fn solve_alone(&mut self, stage: Stage, ranks: &[u8]) -> Result<Option<bool>, Error> {
        let ranks = &widen(ranks)[..ranks.len()];
        let ground = match stage {
            Stage::Table => self.sliced.run(
                #[inline(always)]
                || self.single.by_table(ranks),
            )?,
            Stage::Margin | Stage::Plan => self.single.by_rule(ranks)?.1,
        };
        Ok(ground.map(|ground| ground.first_wins(ranks.len())))
    }
}
