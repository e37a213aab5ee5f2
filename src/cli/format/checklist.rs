//! Ticks off the numbers of a permutation of 1..n, which may come in pieces.

use crate::buffer::{reserve, reuse};
use crate::cli::input::{Number, Refusal};
use crate::cli::output::{Done, Output};

/// More numbers than a line holds.
const MAX_SIZE: u64 = 1 << 18;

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

    pub fn tick_all<'a>(
        &mut self,
        mut numbers: impl Iterator<Item = Number<'a>>,
    ) -> Result<(), Refusal<'a>> {
        let range = 1..self.lacking.len() as u64;
        numbers.try_for_each(|number| match number? {
            (_, value) if self.tick(value) => Ok(()),
            (cell, value) if range.contains(&value) => Err(Refusal("a number comes twice", cell)),
            (cell, _) => Err(Refusal("a number is not from 1 to n", cell)),
        })
    }
}
