//! The moves that the proofs prescribe, case by case, on every position of up to 8 letters. Where a
//! proof leaves a choice, each one is tried. Permutations stand for all words, as in the proofs.

use std::collections::BTreeMap;

use super::book::{self, Role, clash};
use crate::reference::{self, deletions, is_increasing};
use crate::words::single::DecidedBy;

/// Those that are not increasing.
fn permutations() -> impl Iterator<Item = Vec<u8>> {
    let longer = |all: &Vec<Vec<u8>>| {
        let len = all[0].len();
        let insert = |word: &Vec<u8>, at| [&word[..at], &[len as u8], &word[at..]].concat();
        Some(Vec::from_iter(all.iter().flat_map(|word| (0..=len).map(move |at| insert(word, at)))))
    };
    let all = std::iter::successors(Some(vec![vec![0]]), move |all| {
        longer(all).filter(|it| it[0].len() <= 8)
    });
    all.flatten().filter(|word| !is_increasing(word))
}

fn without<T: Copy>(items: &[T], at: usize) -> Vec<T> {
    [&items[..at], &items[at + 1..]].concat()
}

#[test]
fn odds_moves_keep_the_margin_low() {
    let mut seen = BTreeMap::new();
    for word in permutations().filter(|word| word.len() % 2 == 1) {
        let [rise, fall] = book::rise_and_fall(&word);
        let (case, is_prescribed): (_, &dyn Fn([usize; 2]) -> bool) = match book::margin(&word) {
            ..=-2 => ("any move", &|_| true),
            -1 => ("either chain", &|left| left != [rise, fall]),
            0 => ("the fall", &|left| left[1] < fall),
            1 if book::has_pivot(&word) => ("the pivot", &|left| left == [rise - 1, fall - 1]),
            _ => continue,
        };
        let moves = deletions(&word).filter(|rest| is_prescribed(book::rise_and_fall(rest)));
        let margins = Vec::from_iter(moves.map(|rest| book::margin(&rest)));
        assert!(margins.iter().max().is_some_and(|&most| most <= 0), "{word:?}");
        *seen.entry(case).or_insert(0) += 1;
    }
    assert_eq!(
        Vec::from_iter(seen.into_keys()),
        ["any move", "either chain", "the fall", "the pivot"]
    );
}

#[test]
fn odds_moves_win_the_race() {
    /// `left` are the positions still there, and `pair` those outside the rise.
    fn race(word: &[u8], left: &[usize], pair: [usize; 2]) {
        let spelled = Vec::from_iter(left.iter().map(|&at| word[at]));
        let odd_moves = left.len() % 2 == 1;
        if is_increasing(&spelled) {
            return assert!(!odd_moves, "{word:?} {left:?}");
        }
        let is_whole = pair.iter().all(|at| left.contains(at));
        let with_both = |at| !pair.contains(&at) && pair.iter().all(|&x| clash(word, x, at));
        if is_whole && !left.iter().any(|&at| with_both(at)) {
            return assert!(book::margin(&spelled) <= 0, "{word:?} {left:?}");
        }
        let is_prescribed = |at| if is_whole { with_both(at) } else { pair.contains(&at) };
        let moves = (0..left.len()).filter(|&index| !odd_moves || is_prescribed(left[index]));
        let moves = Vec::from_iter(moves);
        assert!(!moves.is_empty(), "{word:?} {left:?}");
        for index in moves {
            race(word, &without(left, index), pair);
        }
    }

    let races = permutations().filter(|word| book::decided_by(word) == Some(DecidedBy::Race));
    let races = Vec::from_iter(races);
    assert!(!races.is_empty());
    for word in races {
        let all = Vec::from_iter(0..word.len());
        let pairs = all.iter().flat_map(|&y| (0..y).map(move |x| [x, y]));
        let mut outside = pairs.filter(|&[x, y]| is_increasing(&without(&without(&word, y), x)));
        race(&word, &all, outside.next().unwrap());
    }
}

/// Every way to part the word into a fall, a rise and spares that is a plan.
fn plans(word: &[u8], roles: &mut Vec<Role>, found: &mut Vec<Vec<Role>>) {
    let at = roles.len();
    let count = |role| roles.iter().filter(|&&it| it == role).count();
    let best_lead = (count(Role::Fall) + word.len() - at).saturating_sub(count(Role::Spare));
    if best_lead < 2 + word.len() % 2 {
        return;
    }
    if at == word.len() {
        found.extend(book::is_plan(word, roles).then(|| roles.clone()));
        return;
    }
    for role in [Role::Fall, Role::Rise, Role::Spare] {
        let last = roles.iter().rposition(|&it| it == role);
        let fits = |last| role == Role::Spare || clash(word, last, at) == (role == Role::Fall);
        if last.is_none_or(fits) {
            roles.push(role);
            plans(word, roles, found);
            roles.pop();
        }
    }
}

/// A letter to delete, and the roles once any letter has been renamed.
type Move = (usize, Vec<Role>);

/// The case of theorem 2 that fits, and the moves that it allows Even.
fn evens_moves(word: &[u8], roles: &[Role]) -> (&'static str, Vec<Move>) {
    let all = |role| Vec::from_iter((0..word.len()).filter(|&at| roles[at] == role));
    let [fall, rise, spares] = [Role::Fall, Role::Rise, Role::Spare].map(all);
    let any_of = |letters: &[usize]| Vec::from_iter(letters.iter().map(|&at| (at, roles.into())));
    let rise_where =
        |is: &dyn Fn(usize) -> bool| Vec::from_iter(rise.iter().copied().filter(|&at| is(at)));
    let only = |x, y| rise_where(&|at| clash(word, x, at) && !clash(word, y, at));
    let both = |x, y| rise_where(&|at| clash(word, x, at) && clash(word, y, at));
    let renamed = |at: usize| [&roles[..at], &[Role::Fall], &roles[at + 1..]].concat();
    let side = |order| {
        let before = |x| rise_where(&|at| at < x).len();
        let less = |x: usize| rise_where(&|at| word[at] < word[x]).len();
        Vec::from_iter(fall.iter().copied().filter(|&x| before(x).cmp(&less(x)) == order))
    };
    let mut sides = [std::cmp::Ordering::Less, std::cmp::Ordering::Greater].map(side);
    sides.sort_by_key(Vec::len);

    match (fall.len(), &sides[0][..], &sides[1][..]) {
        _ if !spares.is_empty() => ("a spare", any_of(&spares)),
        (5.., ..) => ("five", any_of(if rise.is_empty() { &fall } else { &rise })),
        (4, [], _) => ("four, a short side", any_of(&fall)),
        (4, one @ [_], _) => ("four, a short side", any_of(one)),
        (4, ..) => {
            let leaves_none_idle = |gone| {
                fall.iter().all(|&x| rise.iter().any(|&at| at != gone && clash(word, x, at)))
            };
            ("four, two a side", any_of(&rise_where(&|at| rise.len() == 2 || leaves_none_idle(at))))
        }
        (3, &[one], &[x, y]) => (
            "three, two and one",
            Vec::from_iter(both(x, y).into_iter().map(|at| (one, renamed(at)))),
        ),
        (3, &[x], &[y]) if !only(x, y).is_empty() && !only(y, x).is_empty() => {
            let own = [only(x, y), only(y, x)];
            let fewest = own[0].len().min(own[1].len());
            let smaller = own.iter().filter(|letters| letters.len() == fewest);
            ("three otherwise", smaller.flat_map(|letters| any_of(letters)).collect())
        }
        (3, ..) => ("three otherwise", any_of(&rise)),
        _ if both(fall[0], fall[1]).is_empty() => {
            let in_every_clash = [(fall[0], fall[1]), (fall[1], fall[0])];
            let letters = in_every_clash.iter().filter(|&&(x, y)| only(y, x).is_empty());
            ("two, to finish", any_of(&Vec::from_iter(letters.map(|&(x, _)| x))))
        }
        _ => {
            let each = both(fall[0], fall[1]).into_iter();
            ("two, renaming", each.flat_map(|at| evens_moves(word, &renamed(at)).1).collect())
        }
    }
}

#[test]
fn evens_moves_keep_a_plan_and_odds_spoil_none() {
    let mut seen = BTreeMap::new();
    for word in permutations() {
        let mut all = Vec::new();
        plans(&word, &mut Vec::new(), &mut all);
        let even_moves = word.len() % 2 == 0;
        assert!(all.is_empty() || reference::wins(&word) == even_moves, "{word:?}");
        for roles in all {
            let (case, moves) = match even_moves {
                true => evens_moves(&word, &roles),
                false => ("Odd", Vec::from_iter((0..word.len()).map(|at| (at, roles.clone())))),
            };
            assert!(!moves.is_empty(), "{case}: {word:?} {roles:?}");
            for (at, roles) in moves {
                let rest = without(&word, at);
                let holds = match case {
                    "two, to finish" => is_increasing(&rest),
                    _ => !is_increasing(&rest) && book::is_plan(&rest, &without(&roles, at)),
                };
                assert!(holds, "{case}: {word:?} {roles:?} less {at}");
            }
            *seen.entry(case).or_insert(0) += 1;
        }
    }
    assert_eq!(seen.len(), 9, "{seen:?}");
}
