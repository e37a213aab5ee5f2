//! Sorts a batch of words by length, hands each group to the kernel that suits it, and puts the
//! answers back in order.

use super::shortcut::{SHORTCUT_FROM, Top, misfit};
use super::simd::Dispatch;
use super::sliced::Group;
use super::{Error, Simd, Word, compare, explain, packed};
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
    /// Indices of the words, shortest first.
    by_length: Vec<usize>,
    answers: Vec<bool>,
}

impl Solver {
    /// A solver at the fastest level that this CPU has.
    pub fn new() -> Self {
        Self::with_simd(Simd::default())
    }

    /// A solver at the given level. All levels give the same answers.
    pub fn with_simd(simd: Simd) -> Self {
        Self {
            kernels: Kernels {
                sliced: Dispatch::new(simd),
                packed: Vec::new(),
                tops: Vec::new(),
            },
            by_length: Vec::new(),
            answers: Vec::new(),
        }
    }

    /// For each word, in order: does the first player win?
    ///
    /// A word of n letters takes O(n 2^n) bit operations. Batches of thousands are the fastest.
    /// The table takes up to 1 MiB for 15 letters, 32 MiB for 20 to 29, and 256 MiB for 32.
    ///
    /// # Errors
    ///
    /// [`Error::OutOfMemory`], after which the solver is still good to use.
    pub fn solve(&mut self, words: &[Word]) -> Result<&[bool], Error> {
        let answers = reuse(&mut self.answers, words.len(), false)?;
        let by_length = reuse(&mut self.by_length, words.len(), 0)?;
        let ends = sort_by_length(words, by_length);
        // Longest first, so that the tables need not grow step by step.
        for len in (1..=Word::MAX_LEN).rev() {
            let mut waiting = &mut by_length[ends[len - 1]..ends[len]];
            if self.kernels.shortcut_pays(len, waiting.len()) {
                waiting = self.kernels.answer(words, waiting, true, answers)?;
            }
            self.kernels.answer(words, waiting, false, answers)?;
        }
        Ok(answers)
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
        let table = reuse(&mut self.kernels.packed, packed::blocks(word.len()), [0; 8])?;
        let top = packed::fill(word.ranks(), table);
        Ok((!top.lost, explain::best_play(word, table)))
    }
}

impl Default for Solver {
    fn default() -> Self {
        Self::new()
    }
}

/// A counting sort. Returns where the words of each length end in `by_length`.
fn sort_by_length(words: &[Word], by_length: &mut [usize]) -> [usize; Word::MAX_LEN + 2] {
    let mut next = [0; Word::MAX_LEN + 2];
    for word in words {
        next[word.len() + 1] += 1;
    }
    for len in 1..next.len() {
        next[len] += next[len - 1];
    }
    for (index, word) in words.iter().enumerate() {
        by_length[next[word.len()]] = index;
        next[word.len()] += 1;
    }
    next
}

struct Kernels {
    sliced: Dispatch,
    packed: Vec<packed::Block>,
    tops: Vec<Top>,
}

/// Is a sliced pass, whose cost is fixed, cheaper than solving `count` words one by one?
///
/// Across the three levels, a pass was measured to cost as much as 3 to 9 packed words up to 15
/// letters, 11 to 25 up to 18, and 20 to 94 beyond, where its table outgrows the caches.
pub(super) fn slicing_pays(len: usize, count: usize) -> bool {
    match len {
        ..=15 => count >= 8,
        16..=18 => count >= 16,
        _ => count >= 64 && len <= compare::MAX_LEN,
    }
}

impl Kernels {
    /// The shortcut would only add a pass where one is enough.
    fn shortcut_pays(&self, len: usize, count: usize) -> bool {
        len >= SHORTCUT_FROM && !(slicing_pays(len, count) && count <= self.sliced.width())
    }

    /// Answers the words at the `waiting` indices, which have one length. Returns the indices
    /// that the `shortcut`, if taken, left open.
    fn answer<'a>(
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
                let verdict = if shortcut {
                    top.verdict()
                } else {
                    Some(!top.lost)
                };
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
