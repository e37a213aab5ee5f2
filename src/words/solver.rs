//! Gathers words by length until they fill a group, and keeps the answers in input order.
//!
//! The words that a stage leaves open wait for others like them, so that every pass is full but
//! those at the end of a batch. Of random words of 15 letters:
//!
//! ```text
//! all -> margin -> 17% -> plan -> 0.8% -> table
//! ```

use std::{array, mem};

use super::explain::{self, Verdict};
use super::single::{Single, Unsolved, table};
use super::sliced::{Dispatch, Findings, LONGEST, Stage};
use super::{Error, Simd, Word};
use crate::buffer::reuse;

/// How a [`Solver`] finds its answers. Up to [`Word::MAX_LEN`] letters they are the same.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Method {
    /// The rule, then the table for the words that it leaves open.
    #[default]
    Auto,
    /// The table for every word: slower, and an audit of the rule.
    Table,
}

/// The stages that a word goes through. Each was measured to pay from its length on.
fn route(method: Method, len: usize) -> &'static [Stage] {
    match (method, len) {
        (Method::Table, _) | (_, ..=9) => &[Stage::Table],
        (_, 10..=13) => &[Stage::Margin, Stage::Table],
        _ => &[Stage::Margin, Stage::Plan, Stage::Table],
    }
}

/// Is a sliced pass, whose cost is fixed, cheaper than taking `count` words one by one?
///
/// Across the three levels, a pass of the table was measured to cost as much as 2 to 10 single
/// words up to 15 letters, 10 to 21 up to 18, and 16 to 111 beyond, where it outgrows the caches.
fn slicing_pays(stage: Stage, len: usize, count: usize) -> bool {
    match (stage, len) {
        (Stage::Table, 19..) => count >= 64,
        (Stage::Table, 16..) => count >= 16,
        _ => count >= 8,
    }
}

/// A solver of many words. It keeps its buffers, and allocates only to outgrow them.
///
/// ```
/// use whowins::words::{Solver, Word};
///
/// let words = ["bad".parse()?, Word::new("aaa")?, Word::from_ranks(&[0, 31, 1])?];
/// let mut solver = Solver::new();
/// assert_eq!(solver.solve(&words)?, [true, false, true]);
/// # Ok::<(), whowins::words::Error>(())
/// ```
pub struct Solver {
    method: Method,
    sliced: Dispatch,
    single: Single,
    /// By length, and by step of the route.
    waiting: [[Group; 3]; LONGEST + 1],
    /// The number of words in this batch so far.
    count: usize,
    answers: Vec<bool>,
    /// What spoiled this batch, for `finish` to report.
    fault: Option<Error>,
    /// Every pass that was sliced, and its number of words.
    #[cfg(test)]
    pub(super) passes: Option<Vec<(Stage, usize)>>,
}

/// The first `len` words wait for a pass, each with the place of its answer in the batch.
#[derive(Default)]
struct Group {
    words: Vec<Word>,
    places: Vec<usize>,
    len: usize,
}

impl Solver {
    /// A solver at the fastest level that this CPU has.
    pub fn new() -> Self {
        Self::with_simd(Simd::default())
    }

    /// A solver at the given level. All levels give the same answers.
    pub fn with_simd(simd: Simd) -> Self {
        Self::with_method(Method::default(), simd)
    }

    /// A solver with the given method and level.
    pub fn with_method(method: Method, simd: Simd) -> Self {
        Self {
            method,
            sliced: Dispatch::new(simd),
            single: Single::default(),
            waiting: array::from_fn(|_| Default::default()),
            count: 0,
            answers: Vec::new(),
            fault: None,
            #[cfg(test)]
            passes: None,
        }
    }

    /// [`push`](Self::push) for each word, then [`finish`](Self::finish). So the answers to any
    /// words that were pushed before come first.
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
    /// A word of n letters that needs the table takes O(n 2^n) bit operations, now or in
    /// [`finish`](Self::finish). Tables take up to 1 MiB for 15 letters, 32 MiB for 20, and 256 MiB
    /// more for 32.
    #[inline(always)]
    pub fn push(&mut self, word: Word) {
        if !self.try_push(word) {
            let wins = self.alone(Stage::Table, word);
            self.push_answer(wins);
        }
    }

    /// Adds a word to the batch and returns `true`, unless the word needs a large table to itself.
    /// Such a word gains nothing from a batch, may take a second, and may exhaust memory, so a
    /// caller with answers to give may want to [`finish`](Self::finish) first.
    #[inline(always)]
    #[must_use]
    pub fn try_push(&mut self, word: Word) -> bool {
        if word.len() > LONGEST {
            return self.try_push_long(word);
        }
        self.count += 1;
        self.enqueue(0, word, self.count - 1);
        true
    }

    /// Ends the batch. For each of its words, in order: does the first player win?
    ///
    /// # Errors
    ///
    /// [`Error::OutOfMemory`], after which the solver is ready for another batch.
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

    /// Solves a word of any length at once, and leaves the batch as it is. Only the order of the
    /// ranks matters. The rule takes O(n log n) time and at most 36 bytes a letter.
    ///
    /// ```
    /// let decreasing: Vec<u32> = (0..1000).rev().collect();
    /// assert!(whowins::words::Solver::new().decide(&decreasing)?.first_wins());
    /// # Ok::<(), whowins::words::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::TooLong`] if the word needs the table and has over [`Word::MAX_LEN`] letters,
    /// [`Error::Empty`], or [`Error::OutOfMemory`].
    pub fn decide(&mut self, ranks: &[u32]) -> Result<Verdict, Error> {
        if ranks.is_empty() {
            return Err(Error::Empty);
        }
        let (shape, ground) = match self.method {
            Method::Auto => self.single.solve(ranks)?,
            Method::Table => (self.single.by_rule(ranks)?.0, self.single.by_table(ranks)?),
        };
        Ok(Verdict { shape, ground })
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
    /// assert_eq!(moves.map(|word| word.to_string()).collect::<Vec<_>>(), ["ad"]);
    /// # Ok::<(), whowins::words::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Those of [`solve`](Self::solve).
    pub fn explain(&mut self, word: Word) -> Result<(bool, impl Iterator<Item = Word>), Error> {
        let masks = reuse(&mut self.single.table, table::blocks(word.len()), &[0; 8])?;
        let lost = table::fill(&word.wide_ranks()[..word.len()], masks);
        Ok((!lost, explain::best_play(word, masks)))
    }

    #[inline(never)]
    fn try_push_long(&mut self, word: Word) -> bool {
        let wins =
            if self.method == Method::Auto { self.alone(Stage::Margin, word) } else { Ok(None) };
        wins != Ok(None) && {
            self.push_answer(wins);
            true
        }
    }

    fn push_answer(&mut self, wins: Result<Option<bool>, Error>) {
        self.count += 1;
        let recorded = wins.and_then(|wins| {
            let place = self.count - 1;
            self.answers()?[place] = wins == Some(true);
            Ok(())
        });
        self.fault = self.fault.or(recorded.err());
    }

    fn answers(&mut self) -> Result<&mut [bool], Error> {
        Ok(reuse(&mut self.answers, self.count.next_power_of_two(), &false)?)
    }

    /// One word by the table, or by the whole rule in place of either of its stages.
    fn alone(&mut self, stage: Stage, word: Word) -> Result<Option<bool>, Error> {
        let ranks = &word.wide_ranks()[..word.len()];
        let ground = match stage {
            Stage::Table => Some(self.single.by_table(ranks)?),
            Stage::Margin | Stage::Plan => self.single.by_rule(ranks)?.1,
        };
        Ok(ground.map(|ground| ground.first_wins(word.len())))
    }

    #[inline(always)]
    fn enqueue(&mut self, step: usize, word: Word, place: usize) {
        let group = &self.waiting[word.len()][step];
        if group.len == group.places.len() {
            self.advance(word.len(), step);
        }
        let group = &mut self.waiting[word.len()][step];
        // There is room, unless memory ran out.
        if let Some(slot) = group.places.get_mut(group.len) {
            (*slot, group.words[group.len]) = (place, word);
            group.len += 1;
        }
    }

    /// Makes room in a group: answers its words or passes them on, or gives it its first buffers.
    #[inline(never)]
    fn advance(&mut self, len: usize, step: usize) {
        let mut group = mem::take(&mut self.waiting[len][step]);
        if self.fault.is_none() {
            self.fault = self.try_advance(&mut group, len, step).err().or(self.fault);
        }
        group.len = 0;
        self.waiting[len][step] = group;
    }

    fn try_advance(&mut self, group: &mut Group, len: usize, step: usize) -> Result<(), Error> {
        if group.len == 0 {
            reuse(&mut group.words, self.sliced.width(), &Word::BLANK)?;
            reuse(&mut group.places, self.sliced.width(), &0)?;
            return Ok(());
        }
        let (words, places) = (&group.words[..group.len], &group.places[..group.len]);
        let findings = self.pass(route(self.method, len)[step], words)?;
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
                self.enqueue(step + 1, words[index], places[index]);
                open &= open - 1;
            }
        }
        Ok(())
    }

    fn pass(&mut self, stage: Stage, words: &[Word]) -> Result<Findings, Error> {
        // Where memory is too short for a group's table, that of a single word may still fit.
        if slicing_pays(stage, words[0].len(), words.len())
            && let Ok(findings) = self.sliced.pass(stage, words)
        {
            #[cfg(test)]
            self.passes.iter_mut().for_each(|passes| passes.push((stage, words.len())));
            return Ok(findings);
        }
        let mut findings = Findings::default();
        for (index, &word) in words.iter().enumerate() {
            let wins = self.alone(stage, word)?;
            findings.wins[index / 64] |= u64::from(wins == Some(true)) << (index % 64);
            findings.open[index / 64] |= u64::from(wins.is_none()) << (index % 64);
        }
        Ok(findings)
    }
}

impl Default for Solver {
    fn default() -> Self {
        Self::new()
    }
}

impl From<Unsolved> for Error {
    fn from(unsolved: Unsolved) -> Self {
        match unsolved {
            Unsolved::TooLong => Self::TooLong,
            Unsolved::OutOfMemory(bytes) => Self::OutOfMemory(bytes),
        }
    }
}
