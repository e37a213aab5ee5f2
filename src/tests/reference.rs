//! Solvers written straight from the rules. They share nothing with the kernels.

pub fn is_increasing(word: &[u8]) -> bool {
    word.windows(2).all(|pair| pair[0] < pair[1])
}

/// The word after each possible move, leftmost deletion first.
pub fn deletions(word: &[u8]) -> impl Iterator<Item = Vec<u8>> {
    (0..word.len()).map(|at| [&word[..at], &word[at + 1..]].concat())
}

/// Does the player to move win? A memoised search, in which a position is the set of letters left.
pub fn wins(word: &[u8]) -> bool {
    fn search(word: &[u8], left: usize, memo: &mut [Option<bool>]) -> bool {
        if let Some(known) = memo[left] {
            return known;
        }
        let mut places = (0..word.len()).filter(|at| (left >> at) & 1 == 1);
        let over = places.clone().map(|at| word[at]).is_sorted_by(|a, b| a < b);
        let wins = !over && places.any(|at| !search(word, left ^ (1 << at), memo));
        memo[left] = Some(wins);
        wins
    }
    search(word, (1 << word.len()) - 1, &mut vec![None; 1 << word.len()])
}

/// Memoised minimax: the first player maximises her score and the second minimises it.
pub struct Minimax {
    prefix: Vec<u64>,
    /// By the next pile, by M, and by whose turn it is.
    memo: Vec<Vec<[Option<u64>; 2]>>,
}

impl Minimax {
    pub fn new(piles: &[u64]) -> Self {
        let prefix = (0..=piles.len()).map(|end| piles[..end].iter().sum());
        Self {
            prefix: prefix.collect(),
            memo: vec![vec![[None; 2]; piles.len() + 2]; piles.len() + 1],
        }
    }

    /// What the first player gains from here on.
    pub fn value(&mut self, at: usize, m: usize, her_turn: bool) -> u64 {
        if let Some(known) = self.memo[at][m][usize::from(her_turn)] {
            return known;
        }
        let most = (2 * m).min(self.prefix.len() - 1 - at);
        let outcomes = (1..=most).map(|x| self.value_of_taking(x, at, m, her_turn));
        let value = if her_turn { outcomes.max() } else { outcomes.min() }.unwrap_or(0);
        self.memo[at][m][usize::from(her_turn)] = Some(value);
        value
    }

    /// What she gains from here on if the next move takes `x` piles.
    pub fn value_of_taking(&mut self, x: usize, at: usize, m: usize, her_turn: bool) -> u64 {
        let gain = if her_turn { self.prefix[at + x] - self.prefix[at] } else { 0 };
        gain + self.value(at + x, m.max(x), !her_turn)
    }
}

pub fn score(piles: &[u64]) -> u64 {
    Minimax::new(piles).value(0, 1, true)
}
