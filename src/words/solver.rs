//! Sorts a batch of words by length, hands each group to the kernel that suits it, and puts the
//! answers back in order.

use super::shortcut::{SHORTCUT_FROM, Top, misfit};
use super::simd::Dispatch;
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
                group: Vec::new(),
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
        for len in 1..=Word::MAX_LEN {
            let mut waiting = &mut by_length[ends[len - 1]..ends[len]];
            if self.kernels.shortcut_pays(len, waiting.len()) {
                let rest = |index: usize| words[index].without(misfit(words[index].ranks()));
                waiting = self.kernels.answer(waiting, rest, Top::verdict, answers)?;
            }
            let verdict = |top: Top| Some(!top.lost);
            self.kernels
                .answer(waiting, |index| words[index], verdict, answers)?;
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
    group: Vec<Word>,
    tops: Vec<Top>,
}

/// Is a sliced pass, whose cost is fixed, cheaper than solving `count` words one by one?
pub(super) fn slicing_pays(len: usize, count: usize) -> bool {
    len <= compare::MAX_LEN && count >= 16
}

impl Kernels {
    /// The shortcut would only add a pass where one is enough.
    fn shortcut_pays(&self, len: usize, count: usize) -> bool {
        len >= SHORTCUT_FROM && !(slicing_pays(len, count) && count <= self.sliced.width())
    }

    /// Solves `word(index)` for each waiting index, and records the `verdict` on it. The words
    /// have one length. Returns the indices that got no verdict.
    fn answer<'a>(
        &mut self,
        waiting: &'a mut [usize],
        word: impl Fn(usize) -> Word,
        verdict: impl Fn(Top) -> Option<bool>,
        answers: &mut [bool],
    ) -> Result<&'a mut [usize], Error> {
        let width = self.sliced.width();
        let mut open = 0;
        for start in (0..waiting.len()).step_by(width) {
            let count = width.min(waiting.len() - start);
            let group = reuse(&mut self.group, count, Word::BLANK)?;
            let tops = reuse(&mut self.tops, count, Top::default())?;
            for (member, &index) in group.iter_mut().zip(&waiting[start..]) {
                *member = word(index);
            }

            let len = group[0].len();
            // Where memory is too short for a sliced table, a packed one may still fit.
            if !slicing_pays(len, count) || self.sliced.solve(group, tops).is_err() {
                let table = reuse(&mut self.packed, packed::ring(len), [0; 8])?;
                for (member, top) in group.iter().zip(tops.iter_mut()) {
                    *top = packed::fill(member.ranks(), table);
                }
            }

            // Verdicts are coin tosses to the branch predictor, so this loop has no branch.
            for (member, &top) in tops.iter().enumerate() {
                let index = waiting[start + member];
                answers[index] = verdict(top) == Some(true);
                waiting[open] = index;
                open += usize::from(verdict(top).is_none());
            }
        }
        Ok(&mut waiting[..open])
    }
}
