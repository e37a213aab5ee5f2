//! Follows the sentences of `--why` to the letter, with the reference solver as the referee.

use std::collections::{BTreeSet, HashSet};

use proptest::prelude::*;

use crate::reference::{self, deletions, is_increasing};
use crate::seeded::{near_the_margin, ranks, sample};
use crate::why::blocks;
use crate::{letters, spaced, whowins};

/// A piece of each sentence that a reason can have.
const SENTENCES: [&str; 18] = [
    "is increasing already",
    "and so leaves an increasing",
    "the game goes on until one is left",
    "Only the table of all positions",
    "by keeping it there. That is the second player.",
    "who can now delete any",
    "shorten the longest fall",
    "shorten the longest rise",
    "0 or less. That is the first player, who now deletes",
    "who replies by deleting",
    "At 3 or more",
    "share no",
    "too short for that.",
    "too short for that without",
    "Here are the clashes",
    "on neither the rise nor the fall",
    "the winner is the first player, who now deletes",
    "what is out of order with both",
];

/// A block without its picture.
struct Told {
    prose: String,
    /// Each is a word, and what is left of it.
    moves: Vec<(String, String)>,
    /// What each move is said to leave.
    margins: Vec<Option<isize>>,
    /// The rows of a list of clashes.
    list: Vec<String>,
}

fn told(block: &[String]) -> Told {
    let ends_picture = |line: &String| line.contains("  winning del") || line.ends_with("ion wins");
    let start = block.iter().position(ends_picture).unwrap_or(0) + 1;
    let (indented, prose): (Vec<_>, Vec<_>) =
        block[start..].iter().cloned().partition(|line| line.starts_with("    "));
    assert!(prose.iter().all(|line| line.len() <= 80), "{block:#?}");
    let (lines, list): (Vec<_>, _) = indented.into_iter().partition(|line| line.contains("->"));
    let start = block[0].split("  ").next().unwrap();
    let mut told = Told { prose: prose.join(" "), moves: vec![], margins: vec![], list };
    for line in lines {
        let mut parts = line.trim_start().split(", with a margin of ");
        let words = Vec::from_iter(parts.next().unwrap().split(" -> "));
        let turns = if block[0].contains("first player") { 1 } else { 2 };
        assert_eq!((words[0], words.len()), (start, 1 + turns), "{block:#?}");
        told.moves.push((words[turns - 1].into(), words[turns].into()));
        told.margins.push(parts.next().map(|margin| margin.parse().unwrap()));
    }
    told
}

fn margin(word: &[u8]) -> isize {
    let longest = |linked: fn(&u8, &u8) -> bool| {
        let mut ending: Vec<usize> = Vec::new();
        for letter in word {
            let before = word.iter().zip(&ending).filter(|(other, _)| linked(other, letter));
            ending.push(1 + before.map(|(_, &len)| len).max().unwrap_or(0));
        }
        ending.into_iter().max().unwrap()
    };
    (2 * longest(u8::ge) + longest(u8::lt)) as isize - word.len().next_multiple_of(2) as isize - 2
}

/// The positions of what a text names, as `the w`, `the 2nd a` or `the 7`.
fn named(text: &str, items: &[String]) -> Vec<usize> {
    let tokens = Vec::from_iter(text.split([' ', ',', '(', ')', ':', '.']));
    let copies = |item: &str| Vec::from_iter((0..items.len()).filter(|&at| items[at] == item));
    let mut found = Vec::new();
    for at in (1..tokens.len()).filter(|&at| tokens[at - 1] == "the") {
        let nth = tokens[at].trim_end_matches(char::is_alphabetic).parse::<usize>();
        if items.iter().any(|item| item == tokens[at]) {
            assert_eq!(copies(tokens[at]).len(), 1, "{text}");
            found.push(copies(tokens[at])[0]);
        } else if let Ok(nth) = nth {
            found.push(copies(tokens[at + 1])[nth - 1]);
        }
    }
    found
}

/// What a reason tells the winner to do.
struct Advised<'a> {
    word: &'a [u8],
    winner_parity: usize,
    letters: Vec<usize>,
    /// The advice holds for as long as one of those is left, and not for one turn alone.
    lasts: bool,
    /// If none is left, any will do.
    or_any: bool,
    /// In a race: when one is gone, the other is deleted.
    pair: Vec<usize>,
}

impl<'a> Advised<'a> {
    fn read(word: &'a [u8], items: &[String], prose: &str) -> Self {
        let (before, advice) = prose.split_once(" player").unwrap();
        let says_first = before.ends_with("first");
        let race = before.split_once("Only").filter(|_| before.contains("race"));
        Self {
            word,
            winner_parity: (word.len() + usize::from(!says_first)) % 2,
            letters: named(advice, items),
            lasts: advice.contains("who first deletes"),
            or_any: advice.contains(" any ") || before.contains("goes on until"),
            pair: race.map_or(Vec::new(), |(_, race)| named(race, items)),
        }
    }

    fn moves(&self, left: &[usize]) -> Vec<usize> {
        let among = |letters: &[usize]| {
            Vec::from_iter(letters.iter().copied().filter(|at| left.contains(at)))
        };
        if among(&self.pair).len() == 1 {
            among(&self.pair)
        } else if self.or_any && among(&self.letters).is_empty() {
            left.into()
        } else {
            among(&self.letters)
        }
    }

    /// Tries every advised move, against every move of the loser's.
    fn follow(&self, left: Vec<usize>, seen: &mut HashSet<Vec<usize>>) {
        let spelled = |left: &[usize]| Vec::from_iter(left.iter().map(|&at| self.word[at]));
        if is_increasing(&spelled(&left)) || !seen.insert(left.clone()) {
            return;
        }
        let winner_moves = left.len() % 2 == self.winner_parity;
        for letter in if winner_moves { self.moves(&left) } else { left.clone() } {
            let rest = Vec::from_iter(left.iter().copied().filter(|&at| at != letter));
            if winner_moves {
                assert!(!reference::wins(&spelled(&rest)), "{:?} {rest:?}", self.word);
            }
            if self.lasts || !winner_moves {
                self.follow(rest, seen);
            }
        }
    }
}

/// Reads back what the reason claims of a close word's plan, and checks it on the rise and the fall
/// of the picture.
fn check_claim(word: &[u8], items: &[String], block: &[String]) {
    let Told { prose, list, .. } = told(block);
    let gap = usize::from(block[0].starts_with(char::is_numeric));
    let column = |at: usize| items[..at].iter().map(|item| item.len() + gap).sum::<usize>();
    let marked = |row: &str| {
        Vec::from_iter((0..word.len()).filter(|&at| !row[column(at)..].starts_with(' ')))
    };
    let rise = marked(&block[1]);
    let fall = marked(&block[2]);
    let shared = Vec::from_iter(rise.iter().copied().filter(|at| fall.contains(at)));
    let Some((_, claim)) = prose.split_once("each clashed with ") else {
        assert!(shared.is_empty() && prose.contains("share no"), "{block:#?}");
        return;
    };
    let more: usize = claim.split(' ').next().unwrap().parse().unwrap();
    assert_eq!(more as isize, margin(word), "{block:#?}");
    let aside = claim.split_once("without").map(|(_, it)| it.split_once("too").unwrap().0);
    assert!(aside.is_none_or(|it| named(it, items) == shared), "{block:#?}");
    let counts = |at: &&usize| aside.is_none() || !shared.contains(at);
    let rise = Vec::from_iter(rise.iter().filter(counts).copied());
    if claim.contains("too short") {
        assert!(rise.len() < 2 * more && list.is_empty(), "{block:#?}");
        return;
    }

    let clash = |i: usize, j: usize| word[i.min(j)] >= word[i.max(j)];
    let cells = |row: &str| {
        let mut cells = Vec::from_iter(row.split_whitespace().map(String::from));
        cells.split_off(cells.len() - rise.len())
    };
    assert_eq!(cells(&list[0]), Vec::from_iter(rise.iter().map(|&at| items[at].clone())));
    assert_eq!(list.len(), fall.len(), "{block:#?}");
    let mut rows = Vec::new();
    for (row, &x) in list[1..].iter().zip(fall.iter().filter(counts)) {
        assert_eq!(named(row, items), [x], "{block:#?}");
        let due = rise.iter().map(|&at| if clash(x, at) { &items[at] } else { "." });
        assert_eq!(cells(row), Vec::from_iter(due), "{block:#?}");
        rows.push(Vec::from_iter(cells(row).iter().map(|cell| cell != ".")));
    }
    for (x, y) in rows.iter().flat_map(|x| rows.iter().map(move |y| (x, y))) {
        let count = |kind| x.iter().zip(y).filter(|&(&x, &y)| (x, y) == kind).count();
        let [p, q, both] = [(true, false), (false, true), (true, true)].map(count);
        assert!(p < both + more || q < both + more, "{block:#?}");
    }
}

/// Checks a reason and its moves, and returns the sentences that it has.
fn check(word: &[u8], spell: fn(&[u8]) -> String, block: &[String]) -> Vec<&'static str> {
    let Told { prose, moves, margins, .. } = told(block);
    let first_wins = reference::wins(word);
    let sentences = Vec::from_iter(SENTENCES.into_iter().filter(|it| prose.contains(it)));
    assert!(!sentences.is_empty(), "{block:#?}");
    if is_increasing(word) {
        assert!(prose.ends_with("the first player has lost.") && moves.is_empty(), "{block:#?}");
        return sentences;
    }

    let items = Vec::from_iter(word.chunks(1).map(spell));
    let advised = Advised::read(word, &items, &prose);
    assert_eq!(advised.winner_parity == word.len() % 2, first_wins, "{block:#?}");
    let gives_a_move = advised.or_any || !advised.letters.is_empty();
    assert!(gives_a_move || !prose.contains(", who "), "{block:#?}");
    advised.follow((0..word.len()).collect(), &mut HashSet::new());
    if prose.starts_with("Whoever moves at even lengths wins by keeping three") && margin(word) < 3
    {
        check_claim(word, &items, block);
    }

    let mut due = if first_wins { vec![word.into()] } else { Vec::from_iter(deletions(word)) };
    due.dedup();
    assert_eq!(moves.len(), due.len(), "{block:#?}");
    assert_eq!(prose.ends_with(". Every deletion has a winning reply:"), !first_wins);
    for (((from, to), due), said) in moves.iter().zip(due).zip(margins) {
        assert_eq!(*from, spell(&due), "{block:#?}");
        let left = deletions(&due).find(|left| spell(left) == *to).unwrap();
        assert!(!reference::wins(&left), "{block:#?}");
        let stays_low = prose.contains("At 0 or less") && !is_increasing(&left);
        assert_eq!(said, stays_low.then(|| margin(&left)), "{block:#?}");
        assert!(said <= Some(0), "{block:#?}");
        assert_eq!(
            is_increasing(&left),
            deletions(&due).any(|it| is_increasing(&it)),
            "{block:#?}"
        );
    }
    if first_wins && let Some(&first) = advised.letters.first() {
        assert_eq!(moves[0].1, spell(&deletions(word).nth(first).unwrap()), "{block:#?}");
    }
    sentences
}

fn numbered(word: &[u8]) -> String {
    spaced(&Vec::from_iter(word.iter().map(|rank| rank + 1)))
}

#[test]
fn every_advised_move_wins_and_each_sentence_is_reached() {
    let drawn = |len| sample(400, prop_oneof![near_the_margin(len), ranks(len..=len, 26)]);
    let all = Vec::from_iter((1..=13).flat_map(drawn));
    let input = Vec::from_iter(all.iter().map(|word| letters(word))).join("\n");
    let found = blocks(&[], input);
    assert_eq!(found.len(), all.len());
    let mut seen = BTreeSet::new();
    for (word, block) in all.iter().zip(&found) {
        seen.extend(check(word, letters, block));
    }
    assert_eq!(seen, BTreeSet::from(SENTENCES));
}

#[test]
fn the_advice_for_a_permutation_names_numbers() {
    let all = sample(400, near_the_margin(12));
    let input: String = all.iter().map(|word| format!("12 {}\n", numbered(word))).collect();
    let found = blocks(&["--game=permutation"], input);
    assert_eq!(found.len(), all.len());
    for (word, block) in all.iter().zip(&found) {
        check(word, numbered, block);
        assert!(!told(block).prose.contains("letter"), "{block:#?}");
    }
}

fn prose(flags: &[&str], word: &str) -> String {
    told(&blocks(flags, word)[0]).prose
}

#[test]
fn the_advice_is_about_this_word() {
    assert!(prose(&[], "whowins").ends_with("shorten the longest fall by deleting the 1st w:"));
    assert!(prose(&[], "hogkzvcjdvi").ends_with("who can now delete any letter:"));
    assert!(prose(&[], "aaa").contains("That takes 2 deletions, and the second player makes"));
    // The rule could decide this one, so the table is not the only way.
    assert!(prose(&["--method=table"], "aaa").starts_with("The table of all positions shows"));
    let replies = told(&blocks(&[], "eabdfghc")[0]).moves;
    assert_eq!(replies[1], ("ebdfghc".into(), "ebfghc".into()));
}

#[test]
fn everyday_close_words_need_only_that_the_rise_is_too_short() {
    for word in ["banana", "apple", "zebra", "python", "mississippi"] {
        assert!(prose(&[], word).contains("The rise is too short for that. "), "{word}");
    }
}

#[test]
fn moves_are_shown_up_to_20_letters() {
    let moves = |len| told(&blocks(&[], "a".repeat(len))[0]).moves.len();
    assert_eq!([19, 20, 21, 22].map(moves), [1, 1, 0, 0]);
    assert!(prose(&[], &"a".repeat(22)).ends_with("makes the last."));
}

#[test]
fn a_long_word_gets_advice_that_the_solver_bears_out() {
    let all = [sample(150, near_the_margin(60)), sample(150, near_the_margin(91))].concat();
    let case = |word: &[u8]| format!("{} {}\n", word.len(), numbered(word));
    let found = blocks(&["--game=permutation"], String::from_iter(all.iter().map(|it| case(it))));
    let mut followed = String::new();
    for (word, block) in all.iter().zip(&found).filter(|(_, it)| it[0].contains("first player")) {
        let items = Vec::from_iter(word.chunks(1).map(numbered));
        for at in Advised::read(word, &items, &told(block).prose).letters {
            let rest = deletions(word).nth(at).unwrap();
            followed += &case(&Vec::from_iter(rest.iter().map(|&it| it - u8::from(it > word[at]))));
        }
    }
    let answers = whowins(&["--game=permutation"], followed).stdout;
    assert!(answers.matches("Bob").count() > 300 && !answers.contains("Alice"));
}

#[test]
fn a_long_list_is_cut_and_ordinals_are_spelled() {
    // Of the 50 b's that have an a after them, the chains have the first two.
    for (before, names) in [
        (0, "(the 3rd b, the 4th b, "),
        (8, "(the 11th b, the 12th b, the 13th b, "),
        (18, "(the 21st b, the 22nd b, the 23rd b, "),
    ] {
        let reason = prose(&[], &("b".repeat(before) + &"ba".repeat(50)));
        assert!(reason.contains(names) && reason.ends_with("th b and 40 more)."), "{reason}");
    }
}
