//! Gathers words by length until they fill a group, and keeps the answers in input order.
//!
//! The words that one step leaves undecided wait in a group for the next step. So every pass has a
//! full group, except at the end of a batch:
//!
//! ```text
//! all -> margin -> the close ones -> plan -> the open ones -> table
//! ```

use std::mem;

use super::route::{Kernels, STEPS};
use super::sliced::{LONGEST, PaddedWord, Rows, WIDEST};
use crate::buffer::{OutOfMemory, reuse};

/// The words of a group, and the index of each word's answer.
#[derive(Clone, Copy)]
struct Slots {
    rows: Rows,
    places: [usize; WIDEST],
}

#[derive(Default)]
struct Group {
    /// This is empty until the group gets its first word, and then has one item.
    slots: Vec<Slots>,
    count: usize,
}

#[derive(Default)]
pub struct Batch {
    /// The groups, indexed by the step of the route and then by the length of their words.
    waiting: [[Group; LONGEST + 1]; STEPS],
    /// The number of words so far.
    count: usize,
    answers: Vec<bool>,
    /// The first error in this batch, which `finish` reports.
    fault: Option<OutOfMemory>,
}

impl Batch {
    /// Adds words until `next` returns `None`, and returns their number. Each word comes with its
    /// length, which is from 1 to [`LONGEST`].
    #[inline(always)]
    pub fn extend<'a>(
        &mut self,
        mut next: impl FnMut() -> Option<(usize, &'a PaddedWord)>,
        kernels: &mut Kernels,
    ) -> usize {
        let first = self.count;
        let width = kernels.width();
        let mut place = first;
        while let Some((len, word)) = next() {
            let in_group = self.enqueue(0, len, word, place);
            if in_group == width {
                self.advance(0, len, kernels);
            }
            place += 1;
        }
        self.count = place;
        place - first
    }

    /// Adds one word of 1 to [`LONGEST`] letters.
    #[inline(always)]
    pub fn push(&mut self, len: usize, word: &PaddedWord, kernels: &mut Kernels) {
        self.queue_up(0, len, word, self.count, kernels);
        self.count += 1;
    }

    /// Adds the result for a word that was solved outside the batch.
    pub fn push_answer(&mut self, wins: Result<bool, OutOfMemory>) {
        if let Err(fault) = self.store(self.count, wins) {
            self.record_fault(fault);
        }
        self.count += 1;
    }

    fn store(&mut self, place: usize, wins: Result<bool, OutOfMemory>) -> Result<(), OutOfMemory> {
        let wins = wins?;
        self.answers(place)?[place] = wins;
        Ok(())
    }

    /// Records an error, unless an earlier error is already recorded.
    fn record_fault(&mut self, fault: OutOfMemory) {
        self.fault = self.fault.or(Some(fault));
    }

    pub fn finish(&mut self, kernels: &mut Kernels) -> Result<&[bool], OutOfMemory> {
        // Longest first, so that the tables need not grow step by step.
        for len in (1..=LONGEST).rev() {
            for step in 0..STEPS {
                if self.waiting[step][len].count > 0 {
                    self.advance(step, len, kernels);
                }
            }
        }
        let count = mem::take(&mut self.count);
        match self.fault.take() {
            Some(fault) => Err(fault),
            None => Ok(&self.answers[..count]),
        }
    }

    /// Returns the answers, after making room for the index `last`.
    fn answers(&mut self, last: usize) -> Result<&mut [bool], OutOfMemory> {
        reuse(&mut self.answers, (last + 1).next_power_of_two(), &false)?;
        Ok(&mut self.answers)
    }

    /// Adds a word to its group at a step, and takes the group through that step once it is full.
    #[inline(always)]
    fn queue_up(
        &mut self,
        step: usize,
        len: usize,
        word: &PaddedWord,
        place: usize,
        kernels: &mut Kernels,
    ) {
        let in_group = self.enqueue(step, len, word, place);
        if in_group == kernels.width() {
            self.advance(step, len, kernels);
        }
    }

    /// Adds a word to its group, and returns the new number of words in that group.
    #[inline(always)]
    fn enqueue(&mut self, step: usize, len: usize, word: &PaddedWord, place: usize) -> usize {
        if self.waiting[step][len].slots.is_empty() {
            self.make_slots(step, len);
        }
        let group = &mut self.waiting[step][len];
        let Some(slots) = group.slots.first_mut() else { return 0 };
        let index = group.count % WIDEST;
        slots.rows.set(index, len, word);
        slots.places[index] = place;
        group.count = index + 1;
        index + 1
    }

    #[cold]
    #[inline(never)]
    fn make_slots(&mut self, step: usize, len: usize) {
        const BLANK: &Slots = &Slots { rows: Rows::BLANK, places: [0; WIDEST] };
        if let Err(fault) = reuse(&mut self.waiting[step][len].slots, 1, BLANK) {
            self.record_fault(fault);
        }
    }

    /// Empties a group. Each word either gets its answer or moves on to the next step.
    #[cold]
    #[inline(never)]
    fn advance(&mut self, step: usize, len: usize, kernels: &mut Kernels) {
        let group = mem::take(&mut self.waiting[step][len]);
        if self.fault.is_none() {
            let outcome = self.try_advance(&group, step, len, kernels);
            if let Err(fault) = outcome {
                self.record_fault(fault);
            }
        }
        self.waiting[step][len].slots = group.slots;
    }

    fn try_advance(
        &mut self,
        group: &Group,
        step: usize,
        len: usize,
        kernels: &mut Kernels,
    ) -> Result<(), OutOfMemory> {
        let Slots { rows, places } = &group.slots[0];
        let findings = kernels.pass(step, len, rows, group.count)?;
        // At the first step the last word has the last place, and later steps bring no new places.
        let answers = self.answers(places[group.count - 1])?;
        for (&place, &wins) in places[..group.count].iter().zip(&findings.wins) {
            answers[place] = wins;
        }
        findings.each_open(group.count, |index| {
            self.queue_up(step + 1, len, &rows.get(index, len), places[index], kernels);
        });
        Ok(())
    }
}
