//! Any numbers are games of stones, so a file that was taken to be plain may have been meant
//! otherwise. It is in doubt in either of two cases:
//!
//! - It opens with the number of lines after it.
//! - All its rows of two piles or more, but for one at most, have their size above them or, if they
//!   are bare, in front. At least two must have it, or one if the file opens with a number.

use std::fmt::{self, Display, Formatter};

use super::{Front, Kind, Line};

pub struct Doubt {
    pub first: Line,
    lines: u64,
    /// The line before, if it is a number.
    above: Option<u64>,
    rows_with_size: u64,
    rows_without: u64,
}

impl Doubt {
    pub fn new(first: Line) -> Self {
        Self { first, lines: 0, above: None, rows_with_size: 0, rows_without: 0 }
    }

    /// Takes note of each line, from the first on.
    pub fn see(&mut self, kind: Kind) {
        self.lines += 1;
        let above = self.above.take();
        match kind {
            Kind::Number(number) => self.above = Some(number),
            Kind::Row { len: len @ 2.., front, is_bare } => {
                let has_size = above == Some(len) || (is_bare && front == Front::MaybeSize);
                self.rows_with_size += u64::from(has_size);
                self.rows_without += u64::from(!has_size);
            }
            _ => {}
        }
    }

    /// Is it certain by now that the file is not in doubt?
    pub fn is_over(&self) -> bool {
        self.rows_without > 1 && !matches!(self.first.kind, Kind::Number(_))
    }

    /// What else the whole file may be, if it is in doubt.
    pub fn end(&self) -> Option<Readings> {
        let opens_with_number = matches!(self.first.kind, Kind::Number(_));
        let is_counted = self.first.kind == Kind::Number(self.lines - 1);
        let fewest = if opens_with_number { 1 } else { 2 };
        let is_sized = self.rows_with_size >= fewest && self.rows_without <= 1;
        (is_counted || is_sized).then_some(Readings {
            count: is_counted,
            sizes: is_sized && !is_counted,
            count_and_sizes: is_sized && opens_with_number,
        })
    }
}

pub struct Readings {
    count: bool,
    sizes: bool,
    count_and_sizes: bool,
}

impl Display for Readings {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str("the layout is in doubt: each line was read as a game (--layout plain)")?;
        let others = [
            (self.count, "a count (--layout count)"),
            (self.sizes, "sizes (--layout sizes)"),
            (self.count_and_sizes, "a count and sizes (--layout count,sizes)"),
        ];
        let mut before = ", but the file may have";
        for (_, reading) in others.iter().filter(|(is_possible, _)| *is_possible) {
            write!(f, "{before} {reading}")?;
            before = ", or";
        }
        Ok(())
    }
}
