//! Who wins a word, and on what grounds.

use std::fmt::{self, Display, Formatter};

use super::single::Ground;
use super::single::margin::Shape;

/// Who wins a word, and why.
///
/// It displays as one line of reasons. With `{:#}` the line works out the margin, and says how the
/// winner plays. The wording of both is for people, and may change.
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

    fn write_findings(&self, f: &mut Formatter<'_>) -> fmt::Result {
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
        write!(f, "margin {} {finding}, ", self.margin())?;
        self.write_winner(f)
    }

    fn write_strategy(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let strategy = match self.ground {
            Ground::Increasing => {
                return f.write_str("already increasing: the player to move has lost");
            }
            Ground::OneMove => {
                return f
                    .write_str("the player to move deletes the one outside the rise, and wins");
            }
            Ground::TableWon | Ground::TableLost => None,
            Ground::LowMargin => Some("keeps it at 0 or less"),
            Ground::HighMargin | Ground::Plan => {
                Some("has a plan, and first deletes what is on neither its rise nor its fall")
            }
            Ground::Pivot => Some("deletes the pivot, which cuts both the rise and the fall"),
            Ground::Race => Some(
                "races to delete whatever is out of order with both of the two outside the rise",
            ),
        };
        let Shape { len, rise, fall } = self.shape;
        let even = len.next_multiple_of(2);
        let margin = self.margin();
        write!(f, "margin 2*{fall} + {rise} - {even} - 2 = {margin}: ")?;
        self.write_winner(f)?;
        match strategy {
            Some(strategy) => write!(f, ", who {strategy}"),
            None => f.write_str(", as found by the table of all positions and not by the rule"),
        }
    }

    fn write_winner(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let parity = if self.first_wins() == (self.shape.len % 2 == 1) { "odd" } else { "even" };
        write!(f, "a win for whoever moves at {parity} lengths")
    }
}

impl Display for Verdict {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        if f.alternate() { self.write_strategy(f) } else { self.write_findings(f) }
    }
}
