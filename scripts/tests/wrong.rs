//! Solutions with the mistakes that people make, which the test files and `stress` must catch.
//!
//!     wrong GAME MISTAKE        With the mistake `none`, it is right.

use std::collections::HashMap;
use std::{env, io};

fn search(word: &[u32], mask: usize, equal_rises: bool, memo: &mut [Option<bool>]) -> bool {
    if let Some(known) = memo[mask] {
        return known;
    }
    let kept = (0..word.len()).filter(|at| (mask >> at) & 1 == 1);
    let over =
        kept.clone().map(|at| word[at]).is_sorted_by(|a, b| a < b || (equal_rises && a == b));
    let wins = !over && kept.clone().any(|at| !search(word, mask ^ (1 << at), equal_rises, memo));
    memo[mask] = Some(wins);
    wins
}

fn longest(word: &[u32], linked: fn(&u32, &u32) -> bool) -> usize {
    let mut ending = vec![1; word.len()];
    for j in 0..word.len() {
        let before = (0..j).filter(|&i| linked(&word[i], &word[j]));
        ending[j] += before.map(|i| ending[i]).max().unwrap_or(0);
    }
    ending.into_iter().max().unwrap_or(0)
}

fn wins(word: &[u32], mistake: &str, memo: &mut [Option<bool>]) -> bool {
    let n = word.len();
    let rise = longest(word, u32::lt);
    let fall = longest(word, u32::ge);
    if mistake != "stale-memo" {
        memo[..1 << n].fill(None);
    }
    match mistake {
        "parity" => (n - rise) % 2 == 1,
        "margin" => (2 * fall + rise <= n + n % 2 + 2) == (n % 2 == 1),
        _ => search(word, (1 << n) - 1, mistake == "equal-letters", memo),
    }
}

/// M after a move of `x` piles. The mistake `m-capped-at-N` keeps it at N or less.
fn next_m(m: usize, x: usize, mistake: &str) -> usize {
    match mistake.strip_prefix("m-capped-at-") {
        Some(cap) => m.max(x).min(cap.parse().unwrap()),
        None if mistake == "m-is-x" => x,
        None => m.max(x),
    }
}

fn score(piles: &[u32], m: usize, mistake: &str, memo: &mut HashMap<(usize, usize), u32>) -> u32 {
    if let Some(&known) = memo.get(&(piles.len(), m)) {
        return known;
    }
    let left = |x: usize| score(&piles[x..], next_m(m, x, mistake), mistake, memo);
    let least_left = (1..=piles.len().min(2 * m)).map(left).min().unwrap_or(0);
    let best = piles.iter().sum::<u32>() - least_left;
    memo.insert((piles.len(), m), best);
    best
}

fn main() {
    let args: Vec<String> = env::args().collect();
    let game = &*args[1];
    let mistake = &*args[2];
    let input = io::read_to_string(io::stdin()).unwrap();
    let numbers = |line: &str| Vec::from_iter(line.split(' ').map(|n| n.parse().unwrap()));
    let mut memo = vec![None; 1 << 16];
    let mut scores = HashMap::new();
    for (index, line) in input.lines().enumerate() {
        if game == "words" {
            let word = Vec::from_iter(line.bytes().map(u32::from));
            println!("{}", u8::from(wins(&word, mistake, &mut memo)));
        } else if game == "stones" {
            if mistake != "stale-memo" {
                scores.clear();
            }
            println!("{}", score(&numbers(line), 1, mistake, &mut scores));
        } else if index > 0 && index % 2 == 0 {
            println!("{}", if wins(&numbers(line), mistake, &mut memo) { "Alice" } else { "Bob" });
        }
    }
}
