//! Prints the first stage that can decide each word. The benchmark uses this to report each
//! stage's share, and to pick the words that need the table. It reads only well-formed input.

#[path = "../../src/buffer.rs"]
mod buffer;
#[allow(dead_code)] // This program never fills the table.
#[clippy::msrv = "1.63"]
#[path = "../../src/words/single/mod.rs"]
mod single;

use std::io::{self, BufWriter, Write};

use single::{DecidedBy, Single};

fn main() -> io::Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    let mut single = Single::default();
    for word in io::read_to_string(io::stdin())?.lines() {
        let ranks: Vec<u32> = word.bytes().map(u32::from).collect();
        let stage = match single.by_rule(&ranks).expect("enough memory").1 {
            None => "table",
            Some(DecidedBy::Pivot) => "pivot",
            Some(DecidedBy::Race) => "race",
            Some(DecidedBy::Plan) => "plan",
            Some(_) => "margin",
        };
        writeln!(out, "{stage}")?;
    }
    out.flush()
}
