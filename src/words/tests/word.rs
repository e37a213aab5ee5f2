//! Words to and from text.

use crate::words::{Error, Word, who};

#[test]
fn every_byte_at_every_position_is_a_letter_or_an_error() {
    for len in 1..=32 {
        for (at, byte) in (0..len).flat_map(|at| (0..=255_u8).map(move |byte| (at, byte))) {
            let mut letters = b"azAZqwertyuiopasdfghjklzxcvbnmaz"[..len].to_vec();
            letters[at] = byte;
            let expected = if byte.is_ascii_alphabetic() {
                let ranks = letters.iter().map(|letter| letter.to_ascii_lowercase() - b'a');
                Word::from_ranks(&ranks.collect::<Vec<_>>())
            } else {
                Err(Error::NotALetter(at))
            };
            assert_eq!(Word::new(&letters), expected, "{letters:?}");
        }
    }
}

#[test]
fn a_word_parses_and_prints() {
    let word: Word = "BaDz".parse().unwrap();
    assert_eq!(
        (word.ranks(), format!("{word}|{word:>5}")),
        (&[1, 0, 3, 25][..], "badz| badz".into())
    );
    assert_eq!("b d".parse::<Word>(), Err(Error::NotALetter(1)));
    assert_eq!(Word::from_ranks(&[0, 26]).unwrap().to_string(), "[0, 26]");
}

#[test]
fn a_deletion_leaves_the_word_that_its_letters_spell() {
    let letters = "azAZqwertyuiopasdfghjklzxcvbnmaz";
    for len in 1..=32 {
        let word = Word::new(&letters[..len]).unwrap();
        for at in 0..len {
            let left = Word::new([&letters[..at], &letters[at + 1..len]].concat());
            assert_eq!(word.without(at), left.ok());
        }
        assert_eq!([len, usize::MAX].map(|at| word.without(at)), [None; 2]);
    }
}

#[test]
fn limits_are_errors() {
    assert_eq!(who(""), Err(Error::Empty));
    assert_eq!(Word::new("a".repeat(33)), Err(Error::TooLong));
    assert_eq!(who(&("a".repeat(40) + "!")), Err(Error::NotALetter(40)));
    assert_eq!(Word::from_ranks(&[]), Err(Error::Empty));
    assert_eq!(Word::from_ranks(&[0; 33]), Err(Error::TooLong));
    assert_eq!(Word::from_ranks(&[31, 32]), Err(Error::RankTooLarge(1)));
}
