//! The rule, slowly and word for word from its definitions. It shares no code with the solver.

use crate::reference::deletions;
use crate::words::single::DecidedBy;

pub fn clash(word: &[u8], i: usize, j: usize) -> bool {
    word[i.min(j)] >= word[i.max(j)]
}

/// For each letter, the longest chain that it ends, taking the letters in the given order.
fn levels(word: &[u8], order: impl Iterator<Item = usize>, clashing: bool) -> Vec<usize> {
    let mut levels = vec![0; word.len()];
    for j in order {
        let linked = (0..word.len()).filter(|&i| clash(word, i, j) == clashing);
        levels[j] = 1 + linked.map(|i| levels[i]).max().unwrap_or(0);
    }
    levels
}

/// The lengths of the longest rise and the longest fall.
pub fn rise_and_fall(word: &[u8]) -> [usize; 2] {
    [false, true].map(|clashing| levels(word, 0..word.len(), clashing).into_iter().max().unwrap())
}

pub fn margin(word: &[u8]) -> isize {
    let [rise, fall] = rise_and_fall(word);
    (2 * fall + rise) as isize - word.len().next_multiple_of(2) as isize - 2
}

/// Of the letters on longest chains, the first of each level and the last of each level.
fn extremes(word: &[u8], clashing: bool) -> [Vec<usize>; 2] {
    let to = levels(word, 0..word.len(), clashing);
    let from = levels(word, (0..word.len()).rev(), clashing);
    let longest = *to.iter().max().unwrap();
    let to = &to;
    let from = &from;
    let level = |k| (0..word.len()).filter(move |&i| to[i] == k && k + from[i] == longest + 1);
    [Iterator::min, Iterator::max].map(|end| (1..=longest).flat_map(|k| end(level(k))).collect())
}

pub fn has_pivot(word: &[u8]) -> bool {
    let shorter = rise_and_fall(word).map(|len| len - 1);
    deletions(word).any(|rest| rise_and_fall(&rest) == shorter)
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    Fall,
    Rise,
    Spare,
}

pub fn is_plan(word: &[u8], roles: &[Role]) -> bool {
    let all = |role| Vec::from_iter((0..word.len()).filter(|&i| roles[i] == role));
    let fall = all(Role::Fall);
    let rise = all(Role::Rise);
    let are_chains = fall.windows(2).all(|pair| clash(word, pair[0], pair[1]))
        && rise.windows(2).all(|pair| !clash(word, pair[0], pair[1]));
    let lead = fall.len() as isize - all(Role::Spare).len() as isize - word.len() as isize % 2;
    let idle = |&x: &usize| !rise.iter().any(|&i| clash(word, x, i));
    let strain = |x, y| {
        let clashes = rise.iter().map(|&i| (clash(word, x, i), clash(word, y, i)));
        let count = |kind| clashes.clone().filter(|&found| found == kind).count();
        let [p, q, k] = [(true, false), (false, true), (true, true)].map(count);
        p.min(q) as isize - k as isize
    };
    let relaxed = || fall.iter().all(|&x| fall.iter().all(|&y| strain(x, y) <= lead - 2));
    are_chains && (lead >= 4 || (lead == 3 && !fall.iter().any(idle)) || (lead >= 2 && relaxed()))
}

/// The first plan among the extreme falls and rises.
pub fn plan(word: &[u8]) -> Option<Vec<Role>> {
    let rises = extremes(word, false);
    let falls = extremes(word, true);
    let pairs = falls.iter().flat_map(|fall| rises.iter().map(move |rise| (fall, rise)));
    let mut candidates = pairs.map(|(fall, rise)| {
        let mut roles = vec![Role::Spare; word.len()];
        for &i in rise {
            roles[i] = Role::Rise;
        }
        for &i in fall {
            roles[i] = Role::Fall;
        }
        roles
    });
    candidates.find(|roles| is_plan(word, roles))
}

pub fn decided_by(word: &[u8]) -> Option<DecidedBy> {
    match (word.len() - rise_and_fall(word)[0], margin(word)) {
        (0, _) => Some(DecidedBy::Increasing),
        (1, _) => Some(DecidedBy::OneMove),
        (_, ..=0) => Some(DecidedBy::LowMargin),
        (_, 3..) => Some(DecidedBy::HighMargin),
        (_, 1) if has_pivot(word) => Some(DecidedBy::Pivot),
        _ if plan(word).is_some() => Some(DecidedBy::Plan),
        (2, _) => Some(DecidedBy::Race),
        _ => None,
    }
}
