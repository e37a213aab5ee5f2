//! The word game for hundreds of words of one length, one bit a word.
//!
//! A mask is the set of letters still present, and it is lost for the player to move if it is
//! increasing or if no child (the mask less one letter) is lost. That rule has no branch on the
//! letters, so a cell of the table can be a register: one mask, for every word of the group.
//!
//! ```text
//!          letters 3..   letters 0..3
//! mask = [    block    |     cell     ]        cell = [ word 511 | ... | word 1 | word 0 ]
//! ```
//!
//! The sweep is bound by loads, most of them from L2, so it works on a block of eight cells held in
//! registers. It ORs in the blocks that are children through the high letters, then settles the
//! three low letters in straight-line code. The child through letter 3 is the previous block, which
//! is still in the registers.
//!
//! `increasing` needs no table. A mask is increasing if its high part is, its low part is, and the
//! last low letter is less than the first high one. A high part is increasing if its first letter
//! is less than its second and it is increasing from the second on, which is the latest block to
//! have begun with that letter.
//!
//! A block without the last letter is last read by the same block with that letter, which then
//! takes its slot. So the table holds half the blocks: 1 MiB for 512 words of 15 letters.

use super::LONGEST;
use super::cell::Cell;
use super::compare::Order;
use crate::buffer::{OutOfMemory, reuse};

/// The number of low letters. With four, a block would not fit the 16 registers of AVX2.
const LOW: usize = 3;
const CELLS: usize = 1 << LOW;

/// The cells of eight masks that differ only in the low letters.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Block<const LANES: usize>([Cell<LANES>; CELLS]);

/// Writes out `$body` for each cell of a block. A loop would keep the block in memory.
macro_rules! each_cell {
    ($cell:ident => $body:expr) => {
        each_cell!($cell => $body; 0 1 2 3 4 5 6 7)
    };
    ($cell:ident => $body:expr; $($index:literal)*) => {
        $({
            let $cell: usize = $index;
            $body;
        })*
    };
}

/// The words that the first player wins.
#[inline(always)]
pub fn first_wins<const LANES: usize>(
    order: &Order<LANES>,
    buffer: &mut Vec<Block<LANES>>,
) -> Result<Cell<LANES>, OutOfMemory> {
    let blocks = 1 << order.len.saturating_sub(LOW);
    let table = reuse(buffer, usize::div_ceil(blocks, 2), &Block([Cell::NONE; CELLS]))?;
    sweep(order, blocks, table);
    let whole = (1 << order.len) - 1;
    Ok(!table[(whole >> LOW) % table.len()].0[whole % CELLS])
}

#[inline(always)]
fn sweep<const LANES: usize>(order: &Order<LANES>, blocks: usize, table: &mut [Block<LANES>]) {
    let less = &order.less;
    let len = order.len;
    // The rule for high parts serves the low parts too.
    let mut low_increasing = [Cell::ALL; CELLS];
    for low in 1..CELLS {
        let rest = low & (low - 1);
        if rest != 0 {
            let first = low.trailing_zeros() as usize;
            let second = rest.trailing_zeros() as usize;
            low_increasing[low] = low_increasing[rest] & less[second][first];
        }
    }
    // By its first letter: where the latest high part was increasing. `len` stands for no letter.
    let mut high_increasing = [Cell::ALL; LONGEST + 1];
    let mut block = [Cell::NONE; CELLS];
    let slots = table.len().checked_sub(1).expect("a block or more");
    for high in 0..blocks {
        // First `block` gathers the lost children, then it becomes `lost` itself.
        if high % 2 == 0 {
            block = [Cell::NONE; CELLS];
        }
        let mut letters = high & !1;
        while letters != 0 {
            let back = letters & letters.wrapping_neg();
            let child = &table[(high ^ back) & slots].0;
            each_cell!(low => block[low] |= child[low]);
            letters ^= back;
        }

        let first_of = |high: usize| len.min(LOW + high.trailing_zeros() as usize);
        let first = first_of(high);
        let second = first_of(high & high.wrapping_sub(1));
        let high_part = high_increasing[second] & less[second][first];
        high_increasing[first] = high_part;

        each_cell!(low => {
            let mut won = block[low];
            for bit in [1, 2, 4] {
                if low & bit != 0 {
                    won |= block[low ^ bit];
                }
            }
            let joint = low.checked_ilog2().map_or(Cell::ALL, |last| less[first][last as usize]);
            block[low] = (high_part & joint & low_increasing[low]) | !won;
        });
        let stored = &mut table[high & slots].0;
        each_cell!(low => stored[low] = block[low]);
    }
}
