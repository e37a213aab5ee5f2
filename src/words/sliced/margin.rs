//! The margin of every word in a group. `single/margin.rs` has the rule and its proof.

use super::cell::Cell;
use super::chains::{AtLeast, Chains};
use super::compare::Order;

/// The words that the first player wins unless they are close, and the close ones.
#[inline(always)]
pub fn decide<const LANES: usize>(
    order: &Order<LANES>,
    chains: &mut Chains<LANES>,
) -> (Cell<LANES>, Cell<LANES>) {
    let len = order.len;
    chains.find(len, |i, j| order.less[j][i]);
    let rise = chains.longest;
    chains.find(len, |i, j| !order.less[j][i]);
    let fall = &chains.longest;
    let increasing = rise[len];
    let nearly = rise[len - 1];
    let positive = at_least(1, len, &rise, fall);
    let high = at_least(3, len, &rise, fall);
    let by_margin = mover_wins(len, positive);
    let wins = !increasing & (nearly | by_margin);
    let close = !nearly & positive & !high;
    (wins, close)
}

/// The words whose margin is `margin` or more.
#[inline(always)]
pub fn at_least<const LANES: usize>(
    margin: usize,
    len: usize,
    rise: &AtLeast<LANES>,
    fall: &AtLeast<LANES>,
) -> Cell<LANES> {
    let sum = len.next_multiple_of(2) + 2 + margin;
    let mut words = Cell::NONE;
    for (f, &fall) in fall[..=len].iter().enumerate() {
        if let Some(&rise) = rise.get(sum.saturating_sub(2 * f)) {
            words |= fall & rise;
        }
    }
    words
}

/// The words that the player to move wins, given those that Even wins.
#[inline(always)]
pub fn mover_wins<const LANES: usize>(len: usize, even_wins: Cell<LANES>) -> Cell<LANES> {
    if len.is_multiple_of(2) { even_wins } else { !even_wins }
}
