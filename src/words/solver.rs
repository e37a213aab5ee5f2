//! The library's solver of words. One word goes straight to `route.rs`. Many words go through
//! `batch.rs` first.

use std::fmt::{self, Debug, Formatter};

use super::batch::Batch;
use super::lines::Scan;
use super::route::Kernels;
use super::single::table;
use super::sliced::{LONGEST, Stage};
use super::why::Marker;
use super::{Advice, Error, Marks, Simd, Verdict, Word, play};
use crate::buffer::reuse;

/// How a [`Solver`] finds its answers. Up to [`Word::MAX_LEN`] letters they are the same.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Method {
    /// The rule, then the table for the words that it leaves open.
    #[default]
    Auto,
    /// The table for every word. This is slower, and serves to check the rule.
    Table,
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
    pub(super) kernels: Kernels,
    batch: Batch,
    marker: Marker,
}

/// Methods that find who wins.
impl Solver {
    /// Makes a solver that uses the fastest SIMD level of this CPU.
    pub fn new() -> Self {
        Self::with_simd(Simd::default())
    }

    /// Returns whether the first player wins each word, in order. This is fastest with thousands of
    /// words in one call.
    ///
    /// The answers to any words that were [`push`](Self::push)ed before come first.
    ///
    /// # Errors
    ///
    /// [`Error::OutOfMemory`], after which the solver is still usable.
    pub fn solve(&mut self, words: &[Word]) -> Result<&[bool], Error> {
        for &word in words {
            self.push(word);
        }
        self.finish()
    }

    /// Solves one word at once, and says why it is won or lost. This does not affect a batch.
    ///
    /// ```
    /// use whowins::words::{Solver, Word};
    ///
    /// let mut solver = Solver::new();
    /// let word = Word::new("banana")?;
    /// let position = solver.winning_moves(word)?.next().unwrap();
    /// assert!(solver.verdict(word)?.first_wins());
    /// assert!(!solver.verdict(word.without(position).unwrap())?.first_wins());
    /// # Ok::<(), whowins::words::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::OutOfMemory`].
    pub fn verdict(&mut self, word: Word) -> Result<Verdict, Error> {
        self.decide(&word.widened()[..word.len()])
    }

    /// Returns the [`verdict`](Self::verdict) on a word of any length. Only the order of the ranks
    /// matters. The rule takes O(n log n) time and at most 36 bytes a letter.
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
        Verdict::find(ranks, &mut self.kernels)
    }
}

/// Methods that explain a result.
impl Solver {
    /// Returns whether the first player wins, and the word after each move of a game in which the
    /// winner never errs. Among equally good moves, each player deletes the leftmost letter.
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
        let masks = reuse(&mut self.kernels.single.table, table::blocks(word.len()), &[0; 8])?;
        let lost = table::fill(&word.widened()[..word.len()], masks);
        Ok((!lost, play::best_play(word, masks)))
    }

    /// Returns the positions, from 0 and in order, of the letters whose deletion wins. There are
    /// none if the first player loses. The rule finds most of them, and one table finds the rest.
    ///
    /// ```
    /// let mut solver = whowins::words::Solver::new();
    /// assert!(solver.winning_moves("banana".parse()?)?.eq([2, 4]));
    /// # Ok::<(), whowins::words::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::OutOfMemory`].
    pub fn winning_moves(&mut self, word: Word) -> Result<impl Iterator<Item = usize>, Error> {
        let (_, marks) = self.mark(&word.widened()[..word.len()])?;
        Ok((0..marks.len()).filter(|&at| marks[at].deletion_wins == Some(true)))
    }

    /// Returns the result of [`decide`](Self::decide), and the role of each letter. The rule is
    /// applied to every deletion, so this takes O(n^2 log n) time.
    ///
    /// # Errors
    ///
    /// Those of [`decide`](Self::decide).
    pub fn mark(&mut self, ranks: &[u32]) -> Result<(Verdict, &[Marks]), Error> {
        self.marker.mark(ranks, &mut self.kernels)
    }

    /// Finds how the winner of a word plays, given the verdict on it.
    pub(crate) fn advise(
        &mut self,
        ranks: &[u32],
        verdict: Verdict,
        advice: &mut Advice,
    ) -> Result<(), Error> {
        advice.find(ranks, verdict, &mut self.kernels.single)
    }
}

/// Settings, and batches that are filled step by step. The `whowins` command uses these methods.
impl Solver {
    /// Makes a solver that uses the given SIMD level. All levels give the same answers.
    pub fn with_simd(simd: Simd) -> Self {
        Self::with_method(Method::default(), simd)
    }

    /// Makes a solver that uses the given method and SIMD level.
    pub fn with_method(method: Method, simd: Simd) -> Self {
        Self {
            kernels: Kernels::new(method, simd),
            batch: Batch::default(),
            marker: Marker::default(),
        }
    }

    pub(crate) fn method(&self) -> Method {
        self.kernels.method
    }

    /// Adds a word to the batch.
    ///
    /// A word of n letters that needs the table takes O(n 2^n) bit operations, now or in
    /// [`finish`](Self::finish). Tables take up to 1.5 MiB for 15 letters, 48 MiB for 20, and
    /// 256 MiB more for 32.
    #[inline(always)]
    pub fn push(&mut self, word: Word) {
        let was_pushed = self.try_push(word);
        if !was_pushed {
            self.push_alone(Stage::Table, word);
        }
    }

    /// Adds a word to the batch and returns `true`, unless the word needs a large table to itself.
    /// Such a word gains nothing from a batch, may take a second, and may exhaust memory, so a
    /// caller with answers to give may want to [`finish`](Self::finish) first.
    #[inline(always)]
    #[must_use]
    pub fn try_push(&mut self, word: Word) -> bool {
        if word.len() <= LONGEST {
            self.batch.push(word.len(), word.short(), &mut self.kernels);
            return true;
        }
        match self.kernels.method {
            Method::Auto => self.push_alone(Stage::Margin, word),
            Method::Table => false,
        }
    }

    /// Adds the words at the start of `text`, one from each line. Returns the number of words, and
    /// the number of bytes in their lines. This is the fastest way to add words.
    ///
    /// It stops at a line that is not 1 to 20 ASCII letters and an LF or a CRLF, and within the
    /// last 128 bytes. The caller must read the next line itself.
    ///
    /// ```
    /// let mut solver = whowins::words::Solver::new();
    /// let text = format!("bad\r\nAAA\n{}", "don't\n".repeat(30));
    /// assert_eq!(solver.push_lines(text.as_bytes()), (2, 9));
    /// assert_eq!(solver.finish()?, [true, false]);
    /// # Ok::<(), whowins::words::Error>(())
    /// ```
    pub fn push_lines(&mut self, text: &[u8]) -> (usize, usize) {
        let Self { batch, kernels, .. } = self;
        kernels.simd.run_narrow(
            #[inline(always)]
            move |simd| {
                let mut scan = Scan::new(simd, text);
                let words = batch.extend(
                    #[inline(always)]
                    || scan.next_word(),
                    kernels,
                );
                (words, scan.start)
            },
        )
    }

    /// Adds the answer to a word at once and returns `true`, unless the stage leaves it open.
    #[inline(never)]
    fn push_alone(&mut self, stage: Stage, word: Word) -> bool {
        let outcome = self.kernels.alone(stage, word.ranks()).transpose();
        let Some(wins) = outcome else { return false };
        self.batch.push_answer(wins);
        true
    }

    /// Ends the batch, and returns whether the first player wins each of its words, in order.
    ///
    /// # Errors
    ///
    /// [`Error::OutOfMemory`], after which the solver is ready for another batch.
    pub fn finish(&mut self) -> Result<&[bool], Error> {
        Ok(self.batch.finish(&mut self.kernels)?)
    }
}

impl Debug for Solver {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver")
            .field("method", &self.kernels.method)
            .field("simd", &self.kernels.simd)
            .finish_non_exhaustive()
    }
}

impl Default for Solver {
    fn default() -> Self {
        Self::new()
    }
}
