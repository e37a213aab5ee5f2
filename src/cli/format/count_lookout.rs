//! Notes, once a file, a game of one pile that may have been meant as a judge's count: it equals
//! the number of piles in the next game or, on the first line, the number of games after it.

use crate::cli::input::LoneNumber;
use crate::cli::output::Output;

#[derive(Default)]
pub struct CountLookout {
    games: u64,
    first: Option<LoneNumber>,
    previous: Option<LoneNumber>,
    noted: bool,
}

impl CountLookout {
    /// Takes a game's number of `piles`, unless it was refused, and its line if that is `lone`.
    pub fn add_game(&mut self, piles: Option<u64>, lone: Option<LoneNumber>, out: &mut Output) {
        self.note_if(self.previous, piles, out);
        if self.games == 0 {
            self.first = lone;
        }
        self.previous = lone;
        self.games += 1;
    }

    /// Ends a file, and starts afresh.
    pub fn close(&mut self, out: &mut Output) {
        self.note_if(self.first, self.games.checked_sub(1), out);
        *self = Self::default();
    }

    fn note_if(&mut self, lone: Option<LoneNumber>, count: Option<u64>, out: &mut Output) {
        let suspect = lone.filter(|lone| !self.noted && Some(lone.value) == count);
        if let Some(LoneNumber { line, value }) = suspect {
            self.noted = true;
            let how = "was read as a game of one pile, not as a count";
            out.note(line, format_args!("note: the lone number {value} {how}"));
        }
    }
}
