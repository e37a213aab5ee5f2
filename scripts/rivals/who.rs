//! Calls `whowins::who` once for each word, so that the benchmark can time that function.

use std::error::Error;
use std::io::{self, BufWriter, Write};

fn main() -> Result<(), Box<dyn Error>> {
    let mut out = BufWriter::new(io::stdout().lock());
    for word in io::read_to_string(io::stdin())?.lines() {
        out.write_all(if whowins::who(word)? { b"1\n" } else { b"0\n" })?;
    }
    Ok(out.flush()?)
}
