//! Whether numbers are a permutation of 1..n.

use crate::buffer::{reserve, reuse};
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
        reuse(&mut self.lacking, n + 1, &true).map_err(|no| out.line_fault(line, no))?;
        self.lacking[0] = false;
        reserve(&mut self.ticked, n).map_err(|no| out.line_fault(line, no))
    }

    /// Takes a number if it is lacking, and says whether it was.
    pub fn tick(&mut self, number: u64) -> bool {
        let is_lacking = number < self.lacking.len() as u64 && self.lacking[number as usize];
        if is_lacking {
            self.lacking[number as usize] = false;
            self.ticked.push(number as u32);
        }
        is_lacking
    }

    /// Takes numbers for as long as they are lacking, and returns how many were.
    pub fn tick_all(&mut self, numbers: &[u64]) -> usize {
        for (index, &number) in numbers.iter().enumerate() {
            let was_lacking = self.tick(number);
            if !was_lacking {
                return index;
            }
        }
        numbers.len()
    }

    /// Why a number was not taken.
    pub fn fault_of(&self, number: u64) -> &'static str {
        let is_in_range = (1..self.lacking.len() as u64).contains(&number);
        if is_in_range { "a number comes twice" } else { "a number is not from 1 to n" }
    }
}

/// Are these n numbers, with none over n?
pub fn could_be_row(n: u64, numbers: &[u64]) -> bool {
    numbers.len() as u64 == n && numbers.iter().all(|&number| number <= n)
}

/// The size that opens a case on one line. No permutation, and no piece of one, looks like that.
pub fn own_size(numbers: &[u64]) -> Option<u64> {
    let (&n, row) = numbers.split_first()?;
    (n > 0 && could_be_row(n, row)).then_some(n)
}
