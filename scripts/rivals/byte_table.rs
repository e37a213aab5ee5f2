//! The second solution that people write: a bottom-up table with one byte a mask. Reads clean
//! input only.

use std::io::{self, BufWriter, Write};

#[derive(Clone, Copy, PartialEq)]
enum State {
    Increasing,
    Lost,
    Won,
}

fn wins(word: &[u8], table: &mut Vec<State>) -> bool {
    table.resize(1 << word.len(), State::Increasing);
    for mask in 1..table.len() {
        let first = |mask: usize| word[mask.trailing_zeros() as usize];
        let rest = mask & (mask - 1);
        if rest == 0 || (table[rest] == State::Increasing && first(mask) < first(rest)) {
            table[mask] = State::Increasing;
            continue;
        }
        let mut moves = mask;
        while moves != 0 && table[mask ^ (1 << moves.trailing_zeros())] == State::Won {
            moves &= moves - 1;
        }
        table[mask] = if moves == 0 { State::Lost } else { State::Won };
    }
    table[table.len() - 1] == State::Won
}

fn main() -> io::Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    let mut table = Vec::new();
    for word in io::read_to_string(io::stdin())?.lines() {
        writeln!(out, "{}", u8::from(wins(word.as_bytes(), &mut table)))?;
    }
    out.flush()
}
