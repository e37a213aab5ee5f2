//! HackerRank's Permutation game: a count, then for each case its size n and a permutation of 1..n,
//! on two lines or on one. The count may be left out, and so may n.

mod checklist;
mod layout;
mod line;
mod pieces;

use layout::Layout;
use line::Line;

use super::tally::Tally;
use crate::cli::input::{Format, LoneNumber, NumberReader, Row, Taken};
use crate::cli::output::{Done, Output};
use crate::cli::write::words::WordWriter;
use crate::simd::Simd;

pub struct PermutationFormat {
    reader: NumberReader,
    layout: Layout,
}

impl PermutationFormat {
    pub fn new(simd: Simd, writer: Box<dyn WordWriter>) -> Self {
        Self { reader: NumberReader::new(simd), layout: Layout::new(Tally::new(writer)) }
    }
}

impl Format for PermutationFormat {
    fn take_row(&mut self, row: Row, out: &mut Output) -> Done {
        let found = self.reader.read(row).map_err(|no| out.line_fault(row.line, no))?;
        if let Ok(numbers) = &found {
            let values = numbers.values;
            if numbers.is_lone {
                let number = LoneNumber { line: row.line, value: values[0] };
                return self.layout.take_number(number, out);
            }
            if values.len() > 1 {
                let was_clean = self.layout.take_clean(row.line, values, out)?;
                if was_clean {
                    return Ok(());
                }
            }
        }
        self.layout.take_row(Line { row, found: &found }, out)
    }

    fn take_plain(&mut self, line: u64, text: &[u8], out: &mut Output) -> Done<Taken> {
        self.reader.read_plain(
            line,
            text,
            #[inline(always)]
            |line, numbers| self.layout.take_clean(line, numbers, out),
        )
    }

    fn end_file(&mut self, out: &mut Output) -> Done {
        self.layout.end_file(out)
    }

    fn catch_up(&mut self, out: &mut Output) -> Done {
        self.layout.cases.catch_up(out)
    }
}
