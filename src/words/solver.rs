//! Gathers words by length until they fill a group, and keeps the answers in input order.
//!
//! A full group first takes the shortcut. The words that it leaves open wait for others like them,
//! so that the passes over the whole table are full too.
//!
//! ```text
//! waiting words of one length = [ tried, and left open | fresh ]
//! ```

use std::{array, mem};

use super::kernels::{Kernels, slicing_pays};
use super::single::shortcut::SHORTCUT_FROM;
use super::{Entry, Error, Simd, Word, explain};
use crate::buffer::reuse;

/// A solver of many words. It keeps its buffers, and allocates only to outgrow them.
///
/// ```
/// use whowins::words::{Solver, Word};
///
/// let words = [Word::new("bad")?, Word::new("aaa")?, Word::from_ranks(&[0, 31, 1])?];
/// let mut solver = Solver::new();
/// assert_eq!(solver.solve(&words)?, [true, false, true]);
/// # Ok::<(), whowins::words::Error>(())
/// ```
pub struct Solver {
    kernels: Kernels,
    by_length: [Waiting; Word::MAX_LEN + 1],
    /// The number of words in this batch so far.
    count: usize,
    answers: Vec<bool>,
    /// What spoiled this batch, for `finish` to report.
    fault: Option<Error>,
}

#[derive(Default)]
struct Waiting {
    entries: Vec<Entry>,
    tried: usize,
}

impl Solver {
    /// A solver at the fastest level that this CPU has.
    pub fn new() -> Self {
        Self::with_simd(Simd::default())
    }

    /// A solver at the given level. All levels give the same answers.
    pub fn with_simd(simd: Simd) -> Self {
        Self {
            kernels: Kernels::new(simd),
            by_length: array::from_fn(|_| Waiting::default()),
            count: 0,
            answers: Vec::new(),
            fault: None,
        }
    }

    /// [`push`](Self::push) for each word, then [`finish`](Self::finish).
    ///
    /// # Errors
    ///
    /// Those of [`finish`](Self::finish).
    pub fn solve(&mut self, words: &[Word]) -> Result<&[bool], Error> {
        words.iter().for_each(|&word| self.push(word));
        self.finish()
    }

    /// Adds a word to the batch. Batches of thousands are the fastest.
    ///
    /// A word of n letters takes O(n 2^n) bit operations, now or in [`finish`](Self::finish).
    /// Tables take up to 1 MiB for 15 letters, 32 MiB for 20, and 256 MiB more for 32.
    #[inline(always)]
    pub fn push(&mut self, word: Word) {
        let waiting = &mut self.by_length[word.len()];
        if waiting.entries.try_reserve(1).is_err() {
            let bytes = (waiting.entries.len() + 1) * size_of::<Entry>();
            self.fault = Some(Error::OutOfMemory(bytes));
            return;
        }
        waiting.entries.push(Entry { word, place: self.count });
        self.count += 1;
        if waiting.entries.len() - waiting.tried == self.kernels.width() {
            self.advance(word.len(), false);
        }
    }

    /// Ends the batch. For each of its words, in order: does the first player win?
    ///
    /// # Errors
    ///
    /// [`Error::OutOfMemory`], after which the solver is ready for another batch.
    pub fn finish(&mut self) -> Result<&[bool], Error> {
        // Longest first, so that the tables need not grow step by step.
        for len in (1..=Word::MAX_LEN).rev() {
            if !self.by_length[len].entries.is_empty() {
                self.advance(len, true);
            }
        }
        let count = mem::take(&mut self.count);
        self.fault.take().map_or_else(|| Ok(&self.answers[..count]), Err)
    }

    /// Whether the first player wins, and the word after each move of a game in which the winner
    /// never errs. Among equally good moves, each player deletes the leftmost letter.
    ///
    /// This keeps every mask of the table: 2^n / 8 bytes, which is 512 MiB for 32 letters.
    ///
    /// ```
    /// use whowins::words::{Solver, Word};
    ///
    /// let mut solver = Solver::new();
    /// let (wins, moves) = solver.explain(Word::new("bad")?)?;
    /// assert!(wins);
    /// assert_eq!(moves.collect::<Vec<_>>(), [Word::new("ad")?]);
    /// # Ok::<(), whowins::words::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Those of [`solve`](Self::solve).
    pub fn explain(&mut self, word: Word) -> Result<(bool, impl Iterator<Item = Word>), Error> {
        let (top, table) = self.kernels.whole_table(word)?;
        Ok((!top.lost, explain::best_play(word, table)))
    }

    /// Works on the words of one length. Unless these are the `last`, a part group stays behind.
    #[inline(never)]
    fn advance(&mut self, len: usize, last: bool) {
        self.fault = self.fault.or_else(|| self.try_advance(len, last).err());
        let waiting = &mut self.by_length[len];
        if self.fault.is_some() {
            waiting.entries.clear();
        }
        waiting.tried = waiting.entries.len();
    }

    fn try_advance(&mut self, len: usize, last: bool) -> Result<(), Error> {
        let answers = reuse(&mut self.answers, self.count.next_power_of_two(), false)?;
        let Waiting { entries, tried } = &mut self.by_length[len];
        let width = self.kernels.width();

        let one_pass_left = last && entries.len() <= width && slicing_pays(len, entries.len());
        if len >= SHORTCUT_FROM && !one_pass_left {
            let fresh = &mut entries[*tried..];
            let mut open = 0;
            // Verdicts are coin tosses to the branch predictor, so no branch depends on them.
            for (index, top) in self.kernels.solve(fresh, true)?.iter().enumerate() {
                answers[fresh[index].place] = top.verdict() == Some(true);
                fresh[open] = fresh[index];
                open += usize::from(top.verdict().is_none());
            }
            entries.truncate(*tried + open);
        }

        let behind = if last { 0 } else { entries.len() % width };
        for group in entries[behind..].chunks(width) {
            for (entry, top) in group.iter().zip(self.kernels.solve(group, false)?) {
                answers[entry.place] = !top.lost;
            }
        }
        entries.truncate(behind);
        Ok(())
    }
}

impl Default for Solver {
    fn default() -> Self {
        Self::new()
    }
}
