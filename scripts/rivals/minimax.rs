//! The first solution that people write: minimax with no memo. It prints each answer at once, so
//! that the benchmark can count those that came before it was cut off. Reads clean input only.

use std::io;

fn wins(word: &[u8]) -> bool {
    let increasing = word.windows(2).all(|pair| pair[0] < pair[1]);
    !increasing && (0..word.len()).any(|at| !wins(&[&word[..at], &word[at + 1..]].concat()))
}

fn main() -> io::Result<()> {
    for word in io::stdin().lines() {
        println!("{}", u8::from(wins(word?.as_bytes())));
    }
    Ok(())
}
