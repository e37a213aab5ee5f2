//! How Even wins: she keeps three letters that all clash.
//!
//! A deletion breaks only two of the three clashes among them, so while three such letters are
//! there on Odd's turn, he cannot finish. He must break every such three. A long fall holds many,
//! and Even guards it by spending her own moves on the other letters. When those run short she
//! looks to a rise, whose letters can join what is left of the fall. A *plan* is a fall and a rise
//! with which that is sure to last until she can finish.
//!
//! # Terms
//!
//! Take a fall K and a rise I with no letter in common. The letters of I that clash with a letter
//! of K are neighbours in I, and are its *run*:
//!
//! ```text
//! word       h a c e g i k d     before  less
//! I            a c e   i k
//! K          h       g     d
//! run of h     a c e                0      3
//! run of g                          3      3
//! run of d         e   i k          5      2
//! ```
//!
//! If `before` letters of I come before it and `less` are less than it, the run is those that just
//! one of the two counts takes in. Along K, `before` grows and `less` shrinks.
//!
//! - So K has two *sides*: first the letters with before < less (`h`), and last those with before >
//!   less (`d`). Between them are any *idle* letters, whose runs are empty (`g`).
//! - The runs of one side are nested. The shortest, which all the others hold, is its *inner run*.
//! - Letters in neither K nor I are *spare*. There are none here.
//! - The *lead* says how far K outlasts them: |K| - spare, less 1 if Odd is to move. Here it is 3.
//! - For two letters of K, let p letters be in the first run only, q in the second only, and s in
//!   both. A shared letter makes a three with the pair. So Odd wants the s gone while each of the
//!   two still has a clash of its own, and Even wants the p or the q gone first. The pair's
//!   *strain* is min(p, q) - s, which is over 0 only for opposite sides. For `h` and `d` it is 1.
//!
//! K and I are a plan if any of these holds. The example is one of the last sort.
//!
//! - The lead is 4 or more.
//! - The lead is 3, and no letter is idle.
//! - The lead is 2 or more, and no strain is over lead - 2.
//!
//! # Theorem 2: with a plan, Even wins
//!
//! *Odd cannot spoil a plan.* On his turn |K| >= 3, so he cannot finish. If he deletes from K, the
//! lead stays. From I, the lead grows by 1 and a strain by at most 1. A spare adds 2 to the lead.
//!
//! *Even can keep a plan, or finish.* She deletes a spare if there is one, which keeps the lead.
//! Otherwise the lead is |K|, |K| + |I| is even, and she goes by the list below.
//!
//! Twice in it she *renames* a letter of I that clashes with all of K: from then on she counts it
//! in K, where it is idle. That is a change of names, not a move. The word stays as it is.
//!
//! - **|K| >= 5.** She deletes from I, or from K if I is empty and so |K| >= 6. The lead is 4 or
//!   more.
//! - **|K| = 4, and a side has at most one letter.** She deletes that one, or any of K if the side
//!   has none. The lead is 2, and no strain is over 0.
//! - **|K| = 4, two on each side.** If |I| >= 4, she deletes a letter of I that leaves none idle:
//!   each side's inner run forbids at most one. If |I| = 2 she deletes either, and no strain is
//!   over 0. The lead is 3.
//! - **|K| = 3, two on one side and one on the other.** She deletes the one. The runs of the two
//!   share a letter, which she renames. The lead is 2, and no strain is over 0.
//! - **|K| = 3 otherwise.** At most one pair is from opposite sides. If there is one, the third
//!   letter is idle, so this is a plan only because that pair's strain is at most 1. If its p and q
//!   are positive, she deletes a letter that counts toward the smaller. Else she deletes any of I,
//!   which is not empty, as |I| is odd. The lead is 2, and no strain is over 0.
//! - **|K| = 2**, so min(p, q) <= s. If s = 0, one letter is in every clash: she deletes it and
//!   wins. Otherwise she renames a shared letter, and plays as for |K| = 3.
//!
//! The example is of the fifth case: `h` and `d` are from opposite sides, `g` is idle, and p and q
//! are 2. She deletes `a`, which counts toward p, and their strain falls to 0. Odd then faces
//! two threes, `h g d` and `h e d`. If he deletes `g`, the sixth case follows: she renames `e` and
//! deletes `c`, and `heikd` still has its three. If he deletes `h`, she deletes `d` and has won.
//!
//! # A margin of 3 or more wins for Even
//!
//! Take any longest fall as K and any longest rise as I. If they share a letter, it stays in K and
//! leaves I, and the spares number n - F - R + 1. The lead is then
//!
//! ```text
//! F - (n - F - R + 1) - (1 if n is odd) = margin + 1
//! ```
//!
//! If they are disjoint there is one spare fewer, and the lead is margin + 2. Either way a margin
//! of 3 or more gives a lead of 4 or more, which is a plan. The submissions in C++, Java and Python
//! rest on this, on theorem 1, and on nothing else.
//!
//! # Finding a plan in a close word
//!
//! If the two chains are disjoint, the lead is 3 or more and no letter is idle (it would lengthen
//! the rise), so they are a plan. If they share a letter, they are one just if no strain reaches
//! the margin.
//!
//! The shared letter is idle, and the runs of both sides reach to its place in I. So every run
//! holds some l letters of I just before that place and r just after it: above, with `g` as the
//! shared letter, l(d) = 1 and r(d) = 2. Unless the runs of x and y are nested, one way round they
//! have p = l(x) - l(y), q = r(y) - r(x) and s = l(y) + r(x). Their strain reaches the margin
//! just if
//!
//! ```text
//! l(x) >= 2 l(y) + r(x) + margin    and    r(y) >= 2 r(x) + l(y) + margin
//! ```
//!
//! To try all pairs in O(n), put what belongs to x on the left:
//!
//! ```text
//! l(x) - r(x) >= 2 l(y) + margin        and    r(x) <= (r(y) - l(y) - margin) / 2
//! ```
//!
//! For one y, the second picks the letters x up to some r, and the first asks only for the greatest
//! l(x) - r(x) among them. That is `excess[r]`, a running maximum.

use super::clash;

/// Are a longest fall and a longest rise of a close word a plan? `excess` is room to work in.
pub fn is_plan(
    ranks: &[u32],
    fall: &[usize],
    rise: &[usize],
    margin: usize,
    excess: &mut Vec<usize>,
) -> bool {
    let shared = match fall.iter().find_map(|at| rise.binary_search(at).ok()) {
        Some(shared) => shared,
        None => return true,
    };
    let before = &rise[..shared];
    let after = &rise[shared + 1..];
    let mut runs = fall.iter().map(|&x| {
        let left = before.len() - before.partition_point(|&at| !clash(ranks, at, x));
        let right = after.partition_point(|&at| clash(ranks, at, x));
        (left, right)
    });
    excess.clear();
    excess.resize(rise.len(), 0);
    for (left, right) in runs.clone() {
        excess[right] = excess[right].max(left.saturating_sub(right));
    }
    for right in 1..excess.len() {
        excess[right] = excess[right].max(excess[right - 1]);
    }
    !runs.any(|(left, right)| {
        right >= left + margin && excess[(right - left - margin) / 2] >= 2 * left + margin
    })
}
