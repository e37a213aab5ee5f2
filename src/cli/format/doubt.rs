//! Notes, once a file, a game of one pile that may have been meant as a judge's count: it equals
//! the number of piles in the next game or, on the first line, the number of games after it.

use crate::cli::input::Row;
use crate::cli::output::Output;

/// A line that holds one bare number.
#[derive(Clone, Copy)]
struct Lone {
    line: u64,
    number: u64,
}

#[derive(Default)]
pub struct Doubt {
    games: u64,
    first: Option<Lone>,
    previous: Option<Lone>,
    noted: bool,
}

impl Doubt {
    /// Takes a game's number of `piles`, unless it was refused.
    pub fn add_game(&mut self, row: Row, piles: Option<u64>, out: &mut Output) {
        let lone = if piles == Some(1) { row.lone_number() } else { None };
        let lone = lone.map(|number| Lone { line: row.line, number });
        self.note_if(self.previous, piles, out);
        if self.games == 0 {
            self.first = lone;
        }
        self.previous = lone;
        self.games += 1;
    }

    /// Ends a file.
    pub fn close(mut self, out: &mut Output) {
        self.note_if(self.first, self.games.checked_sub(1), out);
    }

    fn note_if(&mut self, lone: Option<Lone>, count: Option<u64>, out: &mut Output) {
        let suspect = lone.filter(|lone| !self.noted && Some(lone.number) == count);
        if let Some(Lone { line, number }) = suspect {
            self.noted = true;
            let how = "was read as a game of one pile, not as a count";
            out.note(line, format_args!("note: the lone number {number} {how}"));
        }
    }
}
