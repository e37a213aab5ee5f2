//! The word game for one word, one bit a mask: O(n 2^n / 64) time and 2^n / 16 bytes.
//!
//! A mask is the set of letters still present, and it is lost for the player to move if it is
//! increasing or if no child (the mask less one letter) is lost. Its nine low bits pick a bit in
//! a block of eight `u64`:
//!
//! ```text
//!          letters 9..    letters 6..9   letters 0..6
//! mask = [    block    |      u64      |     bit      ]
//! ```
//!
//! Children through the high letters stand at the same bit of earlier blocks, which are ORed
//! together. Children through the low letters lie in the block itself, a shift away. The block
//! starts from the guess that none of those matters, and the rule is applied until nothing
//! changes. Each round makes the masks of one more size right, so ten rounds are the most; as a
//! won mask tends to have a winning move among the high letters, a few are usually enough.
//!
//! A mask is increasing if its high part is, and its low part stays so before the first high
//! letter. A high part is increasing if its first letter is less than its second and it is
//! increasing from the second on, which is the latest block to have begun with that letter.
//!
//! No child lies more than half of the blocks behind its parent, so the table can be a ring of
//! half the blocks and one more.

use std::array;

/// The longest word: a mask is a `u32`.
pub const MOST_LETTERS: usize = 32;

/// One bit for each of 512 masks that differ only in the low letters.
pub type Block = [u64; 8];

/// The number of low letters.
const LOW: usize = 9;

/// For each letter within a `u64`, the masks that hold it.
const HOLDS: [u64; 6] = [
    0xAAAA_AAAA_AAAA_AAAA,
    0xCCCC_CCCC_CCCC_CCCC,
    0xF0F0_F0F0_F0F0_F0F0,
    0xFF00_FF00_FF00_FF00,
    0xFFFF_0000_FFFF_0000,
    0xFFFF_FFFF_0000_0000,
];

/// The number of blocks that holds every mask of a word of `len` letters.
pub fn blocks(len: usize) -> usize {
    1 << len.saturating_sub(LOW)
}

/// The fewest blocks in which a word of `len` letters can be solved.
pub fn ring(len: usize) -> usize {
    blocks(len) / 2 + 1
}

/// The slot that lies `back` slots behind another, in a ring of `len`.
#[inline]
fn behind(slot: usize, back: usize, len: usize) -> usize {
    slot + if back > slot { len } else { 0 } - back
}

/// Does the player to move lose a word of 1 to 32 ranks? The table has at least `ring` blocks.
#[inline(always)]
pub fn fill(ranks: &[u32], table: &mut [Block]) -> bool {
    let len = ranks.len();
    let count = blocks(len);
    let low_increasing = low_increasing(ranks);
    // By its first letter: was the latest high part increasing? `len` stands for no letter.
    let mut high_increasing = [true; 33];
    let mut slot = 0;
    for high in 0..count {
        let mut won = [0; 8];
        let mut letters = high;
        while letters != 0 {
            let back = letters & letters.wrapping_neg();
            let child = table[behind(slot, back, table.len())];
            won = combine(won, child, |won, child| won | child);
            letters ^= back;
        }

        let first_of = |high: usize| len.min(LOW + high.trailing_zeros() as usize);
        let first = first_of(high);
        let second = first_of(high & high.wrapping_sub(1));
        high_increasing[first] =
            second == len || high_increasing[second] & (ranks[first] < ranks[second]);
        let increasing = if high_increasing[first] { low_increasing[first] } else { [0; 8] };

        table[slot] = settle(won, increasing);
        slot = if slot + 1 == table.len() { 0 } else { slot + 1 };
    }
    is_lost(table, u32::MAX >> (32 - len))
}

/// Reads a mask from a filled table, which must not have been overwritten since.
pub fn is_lost(table: &[Block], mask: u32) -> bool {
    let mask = mask as usize;
    (table[(mask >> LOW) % table.len()][mask / 64 % 8] >> (mask % 64)) & 1 == 1
}

/// The lost masks of a block, given those `won` through a high letter.
#[inline(always)]
fn settle(won: Block, increasing: Block) -> Block {
    let rule = |won: Block| combine(increasing, won, |increasing, won| increasing | !won);
    let mut lost = rule(won);
    loop {
        let mut won = won;
        for (letter, holds) in HOLDS.iter().enumerate() {
            won = combine(won, lost, |won, lost| won | ((lost << (1 << letter)) & holds));
        }
        for bit in [1, 2, 4] {
            let children = array::from_fn(|i| if i & bit != 0 { lost[i ^ bit] } else { 0 });
            won = combine(won, children, |won, child| won | child);
        }
        let next = rule(won);
        if (0..8).fold(0, |changes, i| changes | (next[i] ^ lost[i])) == 0 {
            return lost;
        }
        lost = next;
    }
}

/// For each high letter, the low parts that stay increasing when it follows them; then, at
/// `ranks.len()`, all the increasing low parts.
fn low_increasing(ranks: &[u32]) -> [Block; 33] {
    let mut before = [[0; 8]; 33];
    let mut increasing = [!0; 8];
    for (letter, rank) in ranks.iter().enumerate() {
        let mut clashing = [0; 8];
        for (low, low_rank) in ranks[..letter.min(LOW)].iter().enumerate() {
            let clash = if low_rank >= rank { !0 } else { 0 };
            clashing = combine(clashing, holding(low), |so_far, low| so_far | (low & clash));
        }
        if letter < LOW {
            clashing = combine(clashing, holding(letter), |clashing, this| clashing & this);
            increasing = combine(increasing, clashing, |so_far, clashing| so_far & !clashing);
        } else {
            before[letter] = combine(increasing, clashing, |all, clashing| all & !clashing);
        }
    }
    before[ranks.len()] = increasing;
    before
}

/// The masks of a block that hold a low letter.
fn holding(letter: usize) -> Block {
    match HOLDS.get(letter) {
        Some(&holds) => [holds; 8],
        None => array::from_fn(|i| if (i >> (letter - 6)) & 1 == 1 { !0 } else { 0 }),
    }
}

fn combine(a: Block, b: Block, op: impl Fn(u64, u64) -> u64) -> Block {
    array::from_fn(|i| op(a[i], b[i]))
}
