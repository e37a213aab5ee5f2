//! How Even wins: she keeps three letters that all clash.
//!
//! Call three such letters a *triple*. A deletion removes only two of the three clashes in a
//! triple, so Odd cannot finish the game while the word has a triple on his turn. A long fall holds
//! many triples, and Even protects the fall by deleting other letters. When few other letters are
//! left, she forms new triples from the rest of the fall and the letters of a rise. A *plan* is a
//! fall and a rise with which she is sure to keep a triple until she can finish.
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
//! For a letter of K, let `before` letters of I come before it, and let `less` letters of I be less
//! than it. Both groups are prefixes of I, and the run is the letters that are in only one of the
//! two. Along K, `before` grows and `less` shrinks.
//!
//! - So K has two *sides*: first the letters with before < less (`h`), and last those with before >
//!   less (`d`). Between them are any *idle* letters, whose runs are empty (`g`).
//! - The runs of one side are nested. The shortest is the *inner run* of that side.
//! - Letters in neither K nor I are *spare*. There are none here.
//! - The *lead* is |K| less the number of spare letters, and less 1 more if Odd is to move. Here
//!   the lead is 3.
//! - For two letters of K, let p letters be in the first run only, q in the second only, and s in
//!   both. A letter in both runs forms a triple with the pair. So Odd wants the s letters deleted
//!   while each of the two still has a clash of its own, and Even wants the p or the q letters
//!   deleted first. The pair's *strain* is min(p, q) - s. It is over 0 only for letters from
//!   opposite sides, and it is 1 for `h` and `d`.
//!
//! K and I are a plan if any of these holds. The example meets the last condition.
//!
//! - The lead is 4 or more.
//! - The lead is 3, and no letter is idle.
//! - The lead is 2 or more, and no strain is over lead - 2.
//!
//! # Theorem 2: with a plan, Even wins
//!
//! *Odd cannot spoil a plan.* On his turn |K| >= 3, so he cannot finish. If he deletes from K, the
//! lead stays the same. If he deletes from I, the lead grows by 1 and a strain by at most 1. If he
//! deletes a spare letter, the lead grows by 2.
//!
//! *Even can keep a plan, or finish.* She deletes a spare if there is one, which keeps the lead.
//! Otherwise the lead is |K|, |K| + |I| is even, and she follows the list below.
//!
//! In two of its cases she *renames* a letter of I that clashes with all of K: from then on she
//! counts that letter in K, where it is idle. Renaming is not a move, and does not change the word.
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
//! two triples, `h g d` and `h e d`. If he deletes `g`, the sixth case follows: she renames `e` and
//! deletes `c`, and `heikd` still has a triple. If he deletes `h`, she deletes `d` and has won.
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
//! of 3 or more gives a lead of 4 or more, which is a plan.
//!
//! # A short test for a plan
//!
//! The submissions in `scripts/entry` use this test on close words, whose margin is 1 or 2.
//!
//! Take a longest rise and a longest fall. For each letter of the fall, form the set of the letters
//! of the rise that it clashes with, where a letter counts as clashing with itself. **Even wins if
//! every two of these sets, A and B, satisfy**
//!
//! ```text
//! min(|A|, |B|) - 2 |A and B| <= margin - 2
//! ```
//!
//! The word above has a margin of 2. The sets of `h` and `d` have 4 letters each and 2 in common,
//! and 4 - 2 * 2 <= 0:
//!
//! ```text
//! word       h a c e g i k d
//! the rise     a c e g i k
//! the fall   h       g     d
//! set of h     a c e g
//! set of g           g
//! set of d         e g i k
//! ```
//!
//! *Proof.* Suppose first that the rise and the fall share no letter. The lead is then margin + 2,
//! which is 3 or more. No letter of the fall is idle, because an idle letter would lengthen the
//! rise. So the rise and the fall are a plan, and Even wins whatever the test says.
//!
//! Now suppose that they share a letter v. Let K be the fall, and I the rise without v. The lead is
//! margin + 1, so K and I are a plan if no strain is over margin - 1. Every letter of the fall
//! clashes with v, so the set of each letter is its run together with v.
//!
//! Take two letters of the fall, with p, q and s as in the definition of their strain. Their sets
//! have p + s + 1 and q + s + 1 letters, of which s + 1 are in both. The left side of the test is
//! therefore min(p, q) - s - 1, which is their strain less 1. So the pair passes exactly if its
//! strain is at most margin - 1. If every pair passes, there is a plan, and theorem 2 applies.
//!
//! The left side is -1 or less if one of the two letters is v, or if a set is compared with itself.
//! Such a pair always passes, so a program need not skip it. If A lies within B, the left side is
//! -|A|. No set is empty, so that pair always passes too, and a program may skip it.
//!
//! A rise and a fall that share no letter are a plan, but they always fail the test. No letter of
//! the rise clashes with the whole fall, or it would lengthen the fall. So the fall has two sides
//! whose inner runs are disjoint, and for that pair the left side is 1 or more. The C++ and Rust
//! submissions accept such chains without the test, and so decide more words.
//!
//! # Finding a plan without trying every pair
//!
//! [`is_plan`] is faster than that test on long words. As shown above, a longest fall and a longest
//! rise that share no letter are a plan. If they share a letter, they are a plan exactly if no
//! strain reaches the margin.
//!
//! The shared letter is idle, and the runs of both sides reach to its place in I. So every run
//! holds some l letters of I just before that place and r just after it: above, with `g` as the
//! shared letter, l(d) = 1 and r(d) = 2. Unless the runs of x and y are nested, one way round they
//! have p = l(x) - l(y), q = r(y) - r(x) and s = l(y) + r(x). Their strain reaches the margin
//! exactly if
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
//! For a given y, the second inequality selects the letters x whose r(x) is at most some r. The
//! first then needs only the greatest l(x) - r(x) among those letters. That value is `excess[r]`, a
//! running maximum.

use super::clash;

/// Returns true if a longest fall and a longest rise of a close word are a plan. Both are given as
/// positions, from left to right. `excess` is a scratch buffer.
pub fn is_plan(
    ranks: &[u32],
    fall: &[usize],
    rise: &[usize],
    margin: usize,
    excess: &mut Vec<usize>,
) -> bool {
    let Some(shared) = fall.iter().find_map(|at| rise.binary_search(at).ok()) else {
        return true;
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
