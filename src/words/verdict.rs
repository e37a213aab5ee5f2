//! Who wins a word, and on what grounds.

use std::fmt::{self, Display, Formatter};

use super::Error;
use super::route::Kernels;
use super::single::Ground;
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
    pub(super) ground: Ground,
}

impl Verdict {
    pub(super) fn find(ranks: &[u32], kernels: &mut Kernels) -> Result<Self, Error> {
        if ranks.is_empty() {
            return Err(Error::Empty);
        }
        let (shape, ground) = kernels.decide(ranks)?;
        Ok(Self { shape, ground: ground.ok_or(Error::TooLong)? })
    }

    /// Does the first player win with best play?
    pub fn first_wins(&self) -> bool {
        self.ground.first_wins(self.shape.len)
    }

    /// R, the length of the longest strictly increasing subsequence.
    pub fn longest_rise(&self) -> usize {
        self.shape.rise
    }

    /// F, the length of the longest non-increasing subsequence.
    pub fn longest_fall(&self) -> usize {
        self.shape.fall
    }

    /// 2F + R - (the length rounded up to even) - 2. Unless the word is increasing or one deletion
    /// from it, whoever moves at odd lengths wins at 0 or less, and the other at 3 or more.
    pub fn margin(&self) -> isize {
        self.shape.margin()
    }
}

impl Display for Verdict {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Shape { len, rise, fall } = self.shape;
        write!(f, "length {len}, longest rise {rise}, longest fall {fall}: ")?;
        let finding = match self.ground {
            Ground::Increasing => return f.write_str("already increasing"),
            Ground::OneMove => return f.write_str("one deletion from increasing"),
            Ground::TableWon | Ground::TableLost => return f.write_str("the table decides"),
            Ground::LowMargin => "is 0 or less",
            Ground::HighMargin => "is 3 or more",
            Ground::Pivot => "with a pivot",
            Ground::Plan => "with a plan",
            Ground::Race => "with a race",
        };
        let parity = if self.first_wins() == (len % 2 == 1) { "odd" } else { "even" };
        write!(f, "margin {} {finding}, a win for whoever moves at {parity} lengths", self.margin())
    }
}
