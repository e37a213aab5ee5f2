//! Gathers words by length until they fill a group, and keeps the answers in input order.
//!
//! The words that one step leaves open wait for others like them, so that every pass is full but
//! those at the end of a batch. Of random words of 15 letters:
//!
//! ```text
//! all -> margin -> 17% -> plan -> 0.8% -> table
//! ```

use std::mem;

use super::route::{Kernels, STEPS};
use super::sliced::{LONGEST, Rows, Short, WIDEST};
use crate::buffer::{OutOfMemory, reuse};

/// Words, and the place of each one's answer.
#[derive(Clone, Copy)]
struct Slots {
    rows: Rows,
    places: [usize; WIDEST],
}

#[derive(Default)]
struct Group {
    /// One item, from the group's first word on.
    slots: Vec<Slots>,
    count: usize,
}

#[derive(Default)]
pub struct Batch {
    /// By step of the route, and by length.
    waiting: [[Group; LONGEST + 1]; STEPS],
    /// The number of words so far.
    count: usize,
    answers: Vec<bool>,
    /// What spoiled this batch, for `finish` to report.
    fault: Option<OutOfMemory>,
}

impl Batch {
    /// Takes words until there is no `next`, each with its length of 1 to [`LONGEST`], and returns
    /// their number.
    #[inline(always)]
    pub fn extend<'a>(
        &mut self,
        mut next: impl FnMut() -> Option<(usize, &'a Short)>,
        kernels: &mut Kernels,
    ) -> usize {
        let (mut place, width) = (self.count, kernels.width());
        while let Some((len, word)) = next() {
            if self.enqueue(0, len, word, place) == width {
                self.advance(0, len, kernels);
            }
            place += 1;
        }
        place - mem::replace(&mut self.count, place)
    }

    /// Takes the outcome for a word that was solved apart.
    pub fn push_answer(&mut self, wins: Result<bool, OutOfMemory>) {
        let place = self.count;
        self.count += 1;
        let stored = wins.and_then(|wins| self.answers(place).map(|answers| answers[place] = wins));
        self.fault = self.fault.or(stored.err());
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
        self.fault.take().map_or_else(|| Ok(&self.answers[..count]), Err)
    }

    /// The answers, up to `last` at least.
    fn answers(&mut self, last: usize) -> Result<&mut [bool], OutOfMemory> {
        reuse(&mut self.answers, (last + 1).next_power_of_two(), &false)?;
        Ok(&mut self.answers)
    }

    /// Returns the number of words that the group then has.
    #[inline(always)]
    fn enqueue(&mut self, step: usize, len: usize, word: &Short, place: usize) -> usize {
        if self.waiting[step][len].slots.is_empty() {
            self.make_slots(step, len);
        }
        let group = &mut self.waiting[step][len];
        let Some(slots) = group.slots.first_mut() else { return 0 };
        let index = group.count % WIDEST;
        slots.rows.set(index, len, word);
        (slots.places[index], group.count) = (place, index + 1);
        index + 1
    }

    #[cold]
    #[inline(never)]
    fn make_slots(&mut self, step: usize, len: usize) {
        const BLANK: &Slots = &Slots { rows: Rows::BLANK, places: [0; WIDEST] };
        self.fault = self.fault.or(reuse(&mut self.waiting[step][len].slots, 1, BLANK).err());
    }

    /// Empties a group: answers its words, or passes them on.
    #[cold]
    #[inline(never)]
    fn advance(&mut self, step: usize, len: usize, kernels: &mut Kernels) {
        let group = mem::take(&mut self.waiting[step][len]);
        if self.fault.is_none() {
            self.fault = self.try_advance(&group, step, len, kernels).err().or(self.fault);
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
            if self.enqueue(step + 1, len, &rows.get(index, len), places[index]) == kernels.width()
            {
                self.advance(step + 1, len, kernels);
            }
        });
        Ok(())
    }
}
