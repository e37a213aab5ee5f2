//! Whether numbers are a permutation of 1..n.

use whowins::words::Word;

use crate::buffer::{reserve, reuse};
use crate::cli::input::{Number, Refusal, Row};
use crate::cli::output::{Done, Output};

/// More numbers than a line holds.
const MAX_SIZE: u64 = 1 << 18;

/// Ticks off numbers that may come in pieces.
#[derive(Default)]
pub struct Checklist {
    /// The numbers so far.
    pub ticked: Vec<u32>,
    /// For each of 0..=n: is it still to come?
    lacking: Vec<bool>,
}

impl Checklist {
    pub fn begin(&mut self, n: u64, line: u64, out: &Output) -> Done {
        let n = n.min(MAX_SIZE) as usize;
        self.ticked.clear();
        self.lacking.clear();
        reuse(&mut self.lacking, n + 1, &true).map_err(|no| out.line_fault(line, no))?[0] = false;
        reserve(&mut self.ticked, n).map_err(|no| out.line_fault(line, no))
    }

    /// Takes a number if it is lacking, and says whether it was.
    pub fn tick(&mut self, number: u64) -> bool {
        let entry = self.lacking.get_mut(number.min(MAX_SIZE + 1) as usize);
        let was_lacking = entry.is_some_and(std::mem::take);
        self.ticked.extend(was_lacking.then_some(number as u32));
        was_lacking
    }

    /// Takes the numbers of a row, after the first `skip`.
    pub fn tick_row<'a>(&mut self, row: Row<'a>, skip: usize) -> Result<(), Refusal<'a>> {
        let range = 1..self.lacking.len() as u64;
        row.numbers().skip(skip).try_for_each(|number| match number? {
            (_, value) if self.tick(value) => Ok(()),
            (cell, value) if range.contains(&value) => Err(Refusal("a number comes twice", cell)),
            (cell, _) => Err(Refusal("a number is not from 1 to n", cell)),
        })
    }
}

/// Are these n numbers, with none over n?
pub fn could_be_row<'a>(n: u64, mut numbers: impl Iterator<Item = Number<'a>>) -> bool {
    numbers.try_fold(0, |len, number| (number.ok()?.1 <= n).then_some(len + 1)) == Some(n)
}

/// The size that opens a case on one line. No permutation, and no piece of one, looks like that.
pub fn own_size(row: Row) -> Option<u64> {
    let mut numbers = row.numbers();
    Some(numbers.next()?.ok()?.1).filter(|&n| n > 0 && could_be_row(n, numbers))
}

/// The word for these numbers, if they are a permutation of 1..n and a word can hold them.
#[inline]
pub fn to_word(n: u64, numbers: &[impl Copy + Into<u64>]) -> Option<Word> {
    let (mut ranks, mut present) = ([0; Word::MAX_LEN], 0_u64);
    let ranks = ranks.get_mut(..numbers.len()).filter(|ranks| ranks.len() as u64 == n)?;
    for (rank, number) in ranks.iter_mut().zip(numbers.iter().map(|&number| number.into())) {
        present |= 1_u64.checked_shl(number as u32)?;
        *rank = (number as u8).wrapping_sub(1);
    }
    Word::from_ranks(ranks).ok().filter(|_| present == (2 << n) - 2)
}
