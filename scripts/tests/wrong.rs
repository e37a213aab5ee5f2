//! Solutions with the mistakes that people make, which the test files and `stress` must catch.
//!
//!     wrong GAME MISTAKE    Solves standard input. With the mistake `none`, it is right.
//!     wrong GAME            Lists the mistakes that it can make in that game.

use std::collections::HashMap;
use std::{env, io};

/// The mistakes that words and permutations share.
const IN_DELETING: &[&str] = &[
    // Rules that hold for most words.
    "parity",
    "margin",
    "counts-descents",
    "deletes-only-at-descents",
    // The memo is not cleared between cases, or its key does not tell two positions apart.
    "stale-memo",
    "key-is-one-byte",
    "key-is-the-length",
    "key-is-the-sum",
    "key-overflows",
    // Loops that are off by one, and caps.
    "never-deletes-the-first",
    "never-deletes-the-last",
    "last-pair-unchecked",
    "cut-at-14",
    "gives-up-after-10-moves",
];
const IN_WORDS: &[&str] = &["equal-letters", "key-is-the-alphabet", "deletes-the-first-copy"];
const IN_PERMUTATIONS: &[&str] = &["compares-as-text", "key-has-no-separators"];
const IN_STONES: &[&str] = &[
    // Misread rules.
    "m-is-x",
    "m-starts-at-2",
    "greedy",
    // Infinities that are too small, and narrow integers.
    "floor-is-0",
    "floor-too-high",
    "small-infinity",
    "score-in-16-bits",
    "pile-in-8-bits",
    // The memo is not cleared between cases, or its key does not tell two positions apart.
    "stale-memo",
    "key-lacks-m",
    "key-is-i-plus-m",
    "key-has-4-bits-for-m",
    // Loops that are off by one, and caps.
    "x-stops-short",
    "x-goes-past",
    "takes-the-rest-too-soon",
    "cut-at-99",
    "m-capped-at-23",
];

struct Deleting<'a> {
    mistake: &'a str,
    word: Vec<u64>,
    memo: HashMap<u64, bool>,
}

impl Deleting<'_> {
    fn solve(&mut self, word: Vec<u64>) -> bool {
        self.word = word;
        if self.mistake == "cut-at-14" {
            self.word.truncate(14);
        }
        if self.mistake != "stale-memo" {
            self.memo.clear();
        }
        let n = self.word.len();
        let rise = longest(&self.word, u64::lt);
        let fall = longest(&self.word, u64::ge);
        match self.mistake {
            "parity" => (n - rise) % 2 == 1,
            "margin" => (2 * fall + rise <= n + n % 2 + 2) == (n % 2 == 1),
            "counts-descents" => self.word.windows(2).filter(|w| w[0] >= w[1]).count() % 2 == 1,
            _ => self.wins((1 << n) - 1),
        }
    }

    fn places(&self, mask: u64) -> impl Iterator<Item = usize> {
        (0..self.word.len()).filter(move |at| (mask >> at) & 1 == 1)
    }

    fn key(&self, mask: u64) -> u64 {
        let letters = self.places(mask).map(|at| self.word[at]);
        match self.mistake {
            "key-is-one-byte" => mask % 256,
            "key-is-the-length" => mask.count_ones().into(),
            "key-is-the-sum" => letters.sum(),
            "key-overflows" => letters.fold(0, |key, letter| (key * 32 + letter) % (1 << 32)),
            "key-is-the-alphabet" => letters.fold(0, |key, letter| key | (1 << letter)),
            "key-has-no-separators" => letters.fold(0, with_digits_appended),
            _ => mask,
        }
    }

    fn wins(&mut self, mask: u64) -> bool {
        let key = self.key(mask);
        if let Some(&known) = self.memo.get(&key) {
            return known;
        }
        let places: Vec<usize> = self.places(mask).collect();
        let moves = if self.is_over(&places) { Vec::new() } else { self.moves(places) };
        let wins = moves.into_iter().any(|at| !self.wins(mask ^ (1 << at)));
        self.memo.insert(key, wins);
        wins
    }

    fn is_over(&self, places: &[usize]) -> bool {
        let letters = places.iter().map(|&at| self.word[at]);
        match self.mistake {
            "equal-letters" => letters.is_sorted(),
            "compares-as-text" => letters.map(|number| number.to_string()).is_sorted(),
            "last-pair-unchecked" => letters.take(places.len() - 1).is_sorted_by(u64::lt),
            "gives-up-after-10-moves" if self.word.len() - places.len() == 10 => true,
            _ => letters.is_sorted_by(u64::lt),
        }
    }

    fn moves(&self, places: Vec<usize>) -> Vec<usize> {
        let word = &self.word;
        match self.mistake {
            "never-deletes-the-first" => places[1..].to_vec(),
            "never-deletes-the-last" => places[..places.len() - 1].to_vec(),
            "deletes-only-at-descents" => {
                places.windows(2).filter(|p| word[p[0]] >= word[p[1]]).flatten().copied().collect()
            }
            "deletes-the-first-copy" => {
                let first_copy = |&at: &usize| places.iter().find(|&&it| word[it] == word[at]);
                places.iter().filter_map(first_copy).copied().collect()
            }
            _ => places,
        }
    }
}

/// Stands for the text that a program gets by joining numbers. It has at most 21 digits.
fn with_digits_appended(key: u64, number: u64) -> u64 {
    let shift = if number < 10 { 10 } else { 100 };
    key.wrapping_mul(shift).wrapping_add(number)
}

fn longest(word: &[u64], linked: fn(&u64, &u64) -> bool) -> usize {
    let mut ending = vec![1; word.len()];
    for j in 0..word.len() {
        let before = (0..j).filter(|&i| linked(&word[i], &word[j]));
        ending[j] += before.map(|i| ending[i]).max().unwrap_or(0);
    }
    ending.into_iter().max().unwrap_or(0)
}

struct Stones<'a> {
    mistake: &'a str,
    /// The mistake `m-capped-at-N` keeps M at N or less, for any N.
    cap: usize,
    /// The stones from each pile to the end, and then 0.
    left: Vec<i64>,
    memo: HashMap<usize, i64>,
}

impl Stones<'_> {
    fn solve(&mut self, mut piles: Vec<u64>) -> i64 {
        match self.mistake {
            "cut-at-99" => piles.truncate(99),
            "pile-in-8-bits" => piles.iter_mut().for_each(|pile| *pile %= 256),
            _ => {}
        }
        if self.mistake != "stale-memo" {
            self.memo.clear();
        }
        self.left = (0..=piles.len()).map(|i| piles[i..].iter().sum::<u64>() as i64).collect();
        self.best(0, if self.mistake == "m-starts-at-2" { 2 } else { 1 })
    }

    /// Returns the most stones that the player to move gets from pile `i` on.
    fn best(&mut self, i: usize, m: usize) -> i64 {
        let piles_left = self.left.len() - 1 - i;
        let left = self.left[i];
        if piles_left == 0 || (self.mistake == "takes-the-rest-too-soon" && piles_left <= 2 * m + 1)
        {
            return left;
        }
        let key = match self.mistake {
            "key-lacks-m" => i,
            "key-is-i-plus-m" => i + m,
            "key-has-4-bits-for-m" => i * 16 + m,
            _ => i * 1000 + m,
        };
        if let Some(&known) = self.memo.get(&key) {
            return known;
        }
        let most = piles_left.min(match self.mistake {
            "x-stops-short" => 2 * m - 1,
            "x-goes-past" => 2 * m + 1,
            _ => 2 * m,
        });
        let fewest = if self.mistake == "greedy" { most } else { 1 };
        let replies = (fewest..=most).map(|x| self.best(i + x, self.next_m(m, x)));
        let least_reply = replies.min().unwrap();
        let best = match self.mistake {
            // These programs maximise the lead, 2 * best - left, and start from a floor.
            "floor-is-0" => (left - least_reply).max(left / 2),
            "floor-too-high" => (left - least_reply).max((left - 10_000) / 2),
            "small-infinity" => left - least_reply.min(100_000),
            "score-in-16-bits" => (left - least_reply) % (1 << 16),
            _ => left - least_reply,
        };
        self.memo.insert(key, best);
        best
    }

    fn next_m(&self, m: usize, x: usize) -> usize {
        if self.mistake == "m-is-x" { x } else { m.max(x).min(self.cap) }
    }
}

fn main() {
    let args: Vec<String> = env::args().collect();
    let game = &*args[1];
    let mistakes = match game {
        "words" => [IN_DELETING, IN_WORDS].concat(),
        "permutation" => [IN_DELETING, IN_PERMUTATIONS].concat(),
        _ => IN_STONES.to_vec(),
    };
    let Some(mistake) = args.get(2).map(String::as_str) else {
        println!("{}", mistakes.join("\n"));
        return;
    };
    let cap = mistake.strip_prefix("m-capped-at-").map(|cap| cap.parse().unwrap());
    assert!(mistake == "none" || cap.is_some() || mistakes.contains(&mistake));

    let cap = cap.unwrap_or(usize::MAX);
    let mut stones = Stones { mistake, cap, left: Vec::new(), memo: HashMap::new() };
    let mut deleting = Deleting { mistake, word: Vec::new(), memo: HashMap::new() };
    let numbers = |line: &str| Vec::from_iter(line.split(' ').map(|n| n.parse().unwrap()));
    for (index, line) in io::read_to_string(io::stdin()).unwrap().lines().enumerate() {
        if game == "words" {
            let letters = line.bytes().map(|letter| u64::from(letter % 32));
            println!("{}", u8::from(deleting.solve(letters.collect())));
        } else if game == "stones" {
            println!("{}", stones.solve(numbers(line)));
        } else if index > 0 && index % 2 == 0 {
            println!("{}", if deleting.solve(numbers(line)) { "Alice" } else { "Bob" });
        }
    }
}
