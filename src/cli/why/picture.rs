//! The picture of a word. Each row has a label to its right:
//!
//! ```text
//! whowins  1: the first player wins
//!  h  ins  longest rise (increasing), 4
//! w o i    longest fall (never increasing), 3
//! ^        winning deletions
//! ```

use std::fmt::{self, Display, Formatter};

use super::{digits, winner};
use crate::cli::output::{Done, Output};
use crate::cli::spelling::{Spelling, letter};
use crate::words::{Marks, Verdict};

pub fn write_answer(spelling: Spelling, verdict: Verdict, out: &mut Output) -> Done {
    writeln!(out, "{}: the {} player wins", spelling.answer(verdict.first_wins()), winner(verdict))
}

/// The word with its answer, and a row for each kind of mark.
pub fn draw(
    numbers: &[u32],
    spelling: Spelling,
    verdict: Verdict,
    marks: &[Marks],
    out: &mut Output,
) -> Done {
    let row = |sign| Row { numbers, spelling, marks, sign };
    write!(out, "{}  ", row(|_| Sign::Itself))?;
    write_answer(spelling, verdict, out)?;
    let rise = row(|marks| Sign::itself_if(marks.on_rise));
    writeln!(out, "{rise}  longest rise (increasing), {}", verdict.longest_rise())?;
    let fall = row(|marks| Sign::itself_if(marks.on_fall));
    writeln!(out, "{fall}  longest fall (never increasing), {}", verdict.longest_fall())?;
    if marks.iter().any(|marks| marks.is_pivot) {
        let pivot = row(|marks| Sign::itself_if(marks.is_pivot));
        writeln!(out, "{pivot}  the pivot, on every longest rise and fall")?;
    }
    let deletions = row(|marks| match marks.deletion_wins {
        Some(true) => Sign::Other('^'),
        Some(false) => Sign::Other(' '),
        None => Sign::Other('?'),
    });
    let label = if !verdict.first_wins() {
        "no deletion wins"
    } else if marks.iter().all(|marks| marks.deletion_wins.is_some()) {
        "winning deletions"
    } else {
        "winning deletions; ? is too close to call"
    };
    writeln!(out, "{deletions}  {label}")
}

/// What stands under a letter or a number.
enum Sign {
    Itself,
    Other(char),
}

impl Sign {
    fn itself_if(marked: bool) -> Self {
        if marked { Self::Itself } else { Self::Other(' ') }
    }
}

struct Row<'a> {
    /// From 1, which among letters is `a`.
    numbers: &'a [u32],
    spelling: Spelling,
    marks: &'a [Marks],
    sign: fn(&Marks) -> Sign,
}

impl Display for Row<'_> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        for (at, (&number, marks)) in self.numbers.iter().zip(self.marks).enumerate() {
            let gap = if at == 0 { "" } else { " " };
            let width = digits(number.into());
            match (self.spelling, (self.sign)(marks)) {
                (Spelling::Letters, Sign::Itself) => write!(f, "{}", char::from(letter(number)))?,
                (Spelling::Letters, Sign::Other(sign)) => write!(f, "{sign}")?,
                (Spelling::Numbers, Sign::Itself) => write!(f, "{gap}{number}")?,
                (Spelling::Numbers, Sign::Other(sign)) => write!(f, "{gap}{sign:width$}")?,
            }
        }
        Ok(())
    }
}
