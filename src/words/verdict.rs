//! The result for one word: who wins, and which theorem or table shows it.

use std::fmt::{self, Display, Formatter};

use super::Error;
use super::route::Kernels;
use super::single::DecidedBy;
use super::single::margin::Shape;

/// Who wins a word, and why.
///
/// It displays as one line of reasons, whose wording is for people and may change.
///
/// ```
/// let verdict = whowins::words::Solver::new().verdict("whowins".parse()?)?;
/// assert_eq!((verdict.longest_rise(), verdict.longest_fall(), verdict.margin()), (4, 3, 0));
/// # Ok::<(), whowins::words::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Verdict {
    pub(super) shape: Shape,
    pub(super) decided_by: DecidedBy,
}

impl Verdict {
    pub(super) fn find(ranks: &[u32], kernels: &mut Kernels) -> Result<Self, Error> {
        if ranks.is_empty() {
            return Err(Error::Empty);
        }
        let (shape, decided_by) = kernels.decide(ranks)?;
        Ok(Self { shape, decided_by: decided_by.ok_or(Error::TooLong)? })
    }

    /// Returns true if the first player wins with best play.
    pub fn first_wins(&self) -> bool {
        self.decided_by.first_wins(self.shape.len)
    }

    /// Returns R, the length of the longest strictly increasing subsequence.
    pub fn longest_rise(&self) -> usize {
        self.shape.rise
    }

    /// Returns F, the length of the longest non-increasing subsequence.
    pub fn longest_fall(&self) -> usize {
        self.shape.fall
    }

    /// Returns the margin, which is 2F + R - (the length rounded up to even) - 2.
    ///
    /// The player who moves when the length is odd wins at a margin of 0 or less, and the other
    /// player wins at 3 or more. This does not apply if the word is increasing, or if one deletion
    /// makes it so.
    pub fn margin(&self) -> isize {
        self.shape.margin()
    }
}

impl Display for Verdict {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Shape { len, rise, fall } = self.shape;
        write!(f, "length {len}, longest rise {rise}, longest fall {fall}: ")?;
        let finding = match self.decided_by {
            DecidedBy::Increasing => return f.write_str("already increasing"),
            DecidedBy::OneMove => return f.write_str("one deletion from increasing"),
            DecidedBy::TableWon | DecidedBy::TableLost => return f.write_str("the table decides"),
            DecidedBy::LowMargin => "is 0 or less",
            DecidedBy::HighMargin => "is 3 or more",
            DecidedBy::Pivot => "and the pivot theorem applies",
            DecidedBy::Plan => "and the plan theorem applies",
            DecidedBy::Race => "and the race theorem applies",
        };
        let parity = if self.first_wins() == (len % 2 == 1) { "odd" } else { "even" };
        let margin = self.margin();
        write!(f, "margin {margin} {finding}, so whoever moves when the length is {parity} wins")
    }
}
