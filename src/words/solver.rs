//! Sorts a batch of words by length for the kernels, and keeps the answers in input order.

use super::kernels::Kernels;
use super::{Error, Simd, Word, explain};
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
        Self { kernels: Kernels::new(simd), by_length: Vec::new(), answers: Vec::new() }
    }

    /// For each word, in order: does the first player win?
    ///
    /// A word of n letters takes O(n 2^n) bit operations. Batches of thousands are the fastest.
    /// Tables take up to 1 MiB for 15 letters, 32 MiB for 20, and 256 MiB more for 32.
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
        let (top, table) = self.kernels.whole_table(word)?;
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
