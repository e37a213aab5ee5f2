//! Follows the advice of `--why` literally, and checks each move with the reference solver.

use std::collections::{BTreeSet, HashSet};
use std::fs;
use std::path::Path;

use proptest::prelude::*;

use crate::reference::{self, deletions, is_increasing};
use crate::seeded::{near_the_margin, ranks, sample};
use crate::why::blocks;
use crate::{letters, spaced, whowins};

/// A piece of each sentence that a reason can have. A test requires each piece to occur, so a check
/// that looks for one of them cannot stop working when a sentence is reworded.
const SENTENCES: [&str; 18] = [
    "is increasing already",
    "and so leaves an increasing",
    "the game goes on until one",
    "No other theorem",
    "at 0 or less. That is the second player.",
    "who can now delete any",
    "shorten the longest fall",
    "shorten the longest rise",
    "margin there. That is the first player, who now deletes",
    "who replies by deleting",
    "At a margin of 0 or less",
    "A margin of 1 or 2",
    "At a margin of 3 or more",
    "when the length is odd wins",
    "when the length is even wins",
    "a fall of three",
    "For this word, a theorem shows that the second player can always",
    "that is out of order with both",
];

/// A piece of the sentence that applies each theorem, and the heading of that theorem's proof.
const THEOREMS: [(&str, &str); 4] = [
    ("At a margin of 0 or less", "# Theorem 1: at a margin of 0 or less, Odd wins"),
    ("a fall of three", "# Theorem 2: with a plan, Even wins"),
    ("that is out of order with both", "# Theorem 3: at R = n - 2, Odd wins"),
    ("has a pivot", "# At margin 1, a pivot wins for Odd"),
];

/// The part of a block that follows its picture.
struct Explanation {
    prose: String,
    /// Each of the winner's moves, as the word before it and the word after it.
    moves: Vec<(String, String)>,
    /// The margin that each move is said to leave.
    margins: Vec<Option<isize>>,
}

fn explanation(block: &[String]) -> Explanation {
    let ends_picture = |line: &String| line.contains("  winning del") || line.ends_with("ion wins");
    let start = block.iter().position(ends_picture).unwrap_or(0) + 1;
    let (lines, prose): (Vec<_>, Vec<_>) =
        block[start..].iter().cloned().partition(|line| line.starts_with("    "));
    assert!(prose.iter().all(|line| line.len() <= 80), "{block:#?}");
    let start = block[0].split("  ").next().unwrap();
    let mut found = Explanation { prose: prose.join(" "), moves: vec![], margins: vec![] };
    for line in lines {
        let mut parts = line.trim_start().split(", with a margin of ");
        let words = Vec::from_iter(parts.next().unwrap().split(" -> "));
        let turns = if block[0].contains("first player") { 1 } else { 2 };
        assert_eq!((words[0], words.len()), (start, 1 + turns), "{block:#?}");
        found.moves.push((words[turns - 1].into(), words[turns].into()));
        found.margins.push(parts.next().map(|margin| margin.parse().unwrap()));
    }
    found
}

/// Returns the length of the longest subsequence in which each letter is `linked` to the next.
fn longest(word: &[u8], linked: fn(&u8, &u8) -> bool) -> usize {
    let mut ending: Vec<usize> = Vec::new();
    for letter in word {
        let before = word.iter().zip(&ending).filter(|(other, _)| linked(other, letter));
        ending.push(1 + before.map(|(_, &len)| len).max().unwrap_or(0));
    }
    ending.into_iter().max().unwrap()
}

fn margin(word: &[u8]) -> isize {
    let fall = longest(word, u8::ge);
    let rise = longest(word, u8::lt);
    (2 * fall + rise) as isize - word.len().next_multiple_of(2) as isize - 2
}

/// Returns the positions of the letters that a text names, such as `the w`, `the 2nd a` or `the 7`.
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
    /// If true, the advice holds for as long as one of `letters` is left, and not only for one
    /// turn.
    lasts: bool,
    /// If true, any move wins once none of `letters` is left.
    or_any: bool,
    /// The two letters outside the rise, in a race. When one is gone, the winner deletes the other.
    pair: Vec<usize>,
}

impl<'a> Advised<'a> {
    fn read(word: &'a [u8], items: &[String], prose: &str) -> Self {
        let (before, advice) = prose.split_once(" player").unwrap();
        let says_first = before.ends_with("first");
        let race = before.split_once("Only");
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

    /// Tries every advised move, against every move by the loser.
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

/// Checks that the reason shows the right margin. It must not mention the margin if the game ends
/// within one move, or if the whole word is a fall.
fn check_margin(word: &[u8], prose: &str) {
    let fall = longest(word, u8::ge);
    let rise = longest(word, u8::lt);
    let even = word.len().next_multiple_of(2);
    let sum = format!("The margin is 2*{fall} + {rise} - {even} - 2 = {}", margin(word));
    let needs_margin = rise + 1 < word.len() && fall < word.len();
    assert_eq!(prose.contains(&sum), needs_margin, "{prose}");
    assert_eq!(prose.contains("margin"), needs_margin, "{prose}");
    for (claim, margins) in [
        ("At a margin of 0 or less", isize::MIN..=0),
        ("A margin of 1 or 2", 1..=2),
        ("At a margin of 3 or more", 3..=isize::MAX),
    ] {
        assert!(!prose.contains(claim) || margins.contains(&margin(word)), "{prose}");
    }
}

/// Checks that a reason names a file exactly if it applies a theorem, and that the file has the
/// proof of that theorem.
fn check_proof(prose: &str) {
    let theorem = THEOREMS.into_iter().find(|(sentence, _)| prose.contains(sentence));
    let file = prose.split(' ').find(|token| token.starts_with("src/"));
    assert_eq!(file.is_some(), theorem.is_some(), "{prose}");
    if let (Some(file), Some((_, heading))) = (file, theorem) {
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(file.trim_end_matches('.'));
        let source = fs::read_to_string(path).expect(file);
        assert!(source.contains(heading), "{prose}");
    }
}

/// Checks a reason and its moves, and returns the sentences that it has.
fn check(word: &[u8], spell: fn(&[u8]) -> String, block: &[String]) -> Vec<&'static str> {
    let Explanation { prose, moves, margins, .. } = explanation(block);
    let first_wins = reference::wins(word);
    let sentences = Vec::from_iter(SENTENCES.into_iter().filter(|it| prose.contains(it)));
    check_margin(word, &prose);
    check_proof(&prose);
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
    let keeps_a_fall_of_three = prose.contains("a fall of three");
    assert!(!keeps_a_fall_of_three || longest(word, u8::ge) >= 3, "{block:#?}");

    let mut due = if first_wins { vec![word.into()] } else { Vec::from_iter(deletions(word)) };
    due.dedup();
    assert_eq!(moves.len(), due.len(), "{block:#?}");
    assert_eq!(prose.ends_with(". Every deletion has a winning reply:"), !first_wins);
    assert_eq!(prose.ends_with(". A winning move:"), first_wins);
    for (((from, to), due), said) in moves.iter().zip(due).zip(margins) {
        assert_eq!(*from, spell(&due), "{block:#?}");
        let left = deletions(&due).find(|left| spell(left) == *to).unwrap();
        assert!(!reference::wins(&left), "{block:#?}");
        if keeps_a_fall_of_three {
            assert!(is_increasing(&left) || longest(&left, u8::ge) >= 3, "{block:#?}");
        }
        let stays_low = prose.contains("At a margin of 0 or less") && !is_increasing(&left);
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
        assert!(!explanation(block).prose.contains("letter"), "{block:#?}");
    }
}

fn prose(flags: &[&str], word: &str) -> String {
    explanation(&blocks(flags, word)[0]).prose
}

#[test]
fn the_advice_is_about_this_word() {
    assert!(prose(&[], "whowins").contains("shorten the longest fall by deleting the 1st w."));
    assert!(prose(&[], "whowins").contains("= 0, as the length 7 rounds up to 8."));
    assert!(prose(&[], "hogkzvcjdvi").contains("who can now delete any letter."));
    assert!(prose(&[], "aaa").contains("That takes 2 deletions, and the second player makes"));
    assert!(prose(&[], "vcdfginopqrwxzl").contains("increasing, so the first player loses."));
    let replies = explanation(&blocks(&[], "eabdfghc")[0]).moves;
    assert_eq!(replies[1], ("ebdfghc".into(), "ebfghc".into()));
}

#[test]
fn the_table_alone_explains_a_word_without_the_margin() {
    let expected = "With --method table, no theorem is used. A table of who wins from each set of \
                    remaining letters shows that the first player wins. A winning move:";
    assert_eq!(prose(&["--method=table"], "banana"), expected);
}

#[test]
fn a_long_word_follows_the_same_rules_for_the_margin_and_the_proof() {
    for len in [22, 40, 90] {
        let fall = vec![0; len];
        let alternating = [1, 0].repeat(len / 2);
        for word in [fall, alternating] {
            let reason = prose(&[], &letters(&word));
            check_margin(&word, &reason);
            check_proof(&reason);
        }
    }
}

#[test]
fn moves_are_shown_up_to_20_letters() {
    let moves = |len| explanation(&blocks(&[], "a".repeat(len))[0]).moves.len();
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
        for at in Advised::read(word, &items, &explanation(block).prose).letters {
            let rest = deletions(word).nth(at).unwrap();
            followed += &case(&Vec::from_iter(rest.iter().map(|&it| it - u8::from(it > word[at]))));
        }
    }
    let answers = whowins(&["--game=permutation"], followed).stdout;
    assert!(answers.matches("Bob").count() > 60 && !answers.contains("Alice"), "{answers}");
}

#[test]
fn ordinals_are_spelled() {
    // Of the 50 b's that have an a after them, the third is the first on neither chain.
    for (before, name) in [(0, "3rd"), (2, "5th"), (8, "11th"), (10, "13th"), (18, "21st")] {
        let reason = prose(&[], &("b".repeat(before) + &"ba".repeat(50)));
        assert!(reason.ends_with(&format!("move is to delete the {name} b.")), "{reason}");
    }
}

#[test]
fn a_long_list_is_cut() {
    // The numbers from 22 to 31 are out of order with both the first number and the last.
    let rise = (1..=52).filter(|number| ![21, 32].contains(number));
    let row = Vec::from_iter([32].into_iter().chain(rise).chain([21]));
    let reason = prose(&["--game=permutation"], &spaced(&row));
    assert!(reason.contains("(the 22, the 23, ") && reason.contains("29 and 2 more)"), "{reason}");
}
