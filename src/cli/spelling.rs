//! The two ways in which the word game is written.

use super::output::{Done, Output};
use crate::words::Word;

#[derive(Clone, Copy, PartialEq)]
pub enum Spelling {
    Letters,
    Numbers,
}

impl Spelling {
    pub fn answer(self, first_wins: bool) -> &'static str {
        match (self, first_wins) {
            (Self::Letters, true) => "1",
            (Self::Letters, false) => "0",
            (Self::Numbers, true) => "Alice",
            (Self::Numbers, false) => "Bob",
        }
    }

    /// A line for each answer. They are spelled by the hundred, with no branch on who wins.
    pub fn write_answers(self, answers: &[bool], out: &mut Output) -> Done {
        match self {
            Self::Letters => write_digits(answers, out),
            Self::Numbers => write_names(answers, out),
        }
    }

    pub fn write_word(self, word: &Word, out: &mut Output) -> Done {
        match self {
            Self::Letters => out.write(&word.counted_from(b'a')[..word.len()]),
            Self::Numbers => write_small_numbers(&word.counted_from(1)[..word.len()], out),
        }
    }

    /// Writes a word of any length, whose numbers count from 1.
    pub fn write_long_word(self, numbers: &[u32], out: &mut Output) -> Done {
        if self == Self::Numbers {
            return out.write_numbers(numbers);
        }
        for &number in numbers {
            out.write(&[letter(number)])?;
        }
        Ok(())
    }
}

/// `a` is 1.
pub fn letter(number: u32) -> u8 {
    b'a' - 1 + number as u8
}

/// Up to 32 numbers under 100, with spaces between them and no branch on their digits.
fn write_small_numbers(numbers: &[u8], out: &mut Output) -> Done {
    let mut text = [b' '; 3 * Word::MAX_LEN];
    let mut end = 0;
    for &number in numbers {
        // A tens digit of 0 is written over.
        text[end] = b'0' + number / 10;
        end += usize::from(number >= 10);
        text[end] = b'0' + number % 10;
        end += 2;
    }
    out.write(&text[..end - 1])
}

const AT_ONCE: usize = 256;

fn write_digits(answers: &[bool], out: &mut Output) -> Done {
    let mut lines = [[0; 2]; AT_ONCE];
    for answers in answers.chunks(AT_ONCE) {
        for (line, &wins) in lines.iter_mut().zip(answers) {
            *line = [b'0' + u8::from(wins), b'\n'];
        }
        out.write(lines[..answers.len()].as_flattened())?;
    }
    Ok(())
}

fn write_names(answers: &[bool], out: &mut Output) -> Done {
    const PADDED: [&[u8; 8]; 2] = [b"Bob\n    ", b"Alice\n  "];
    const LENGTHS: [usize; 2] = ["Bob\n".len(), "Alice\n".len()];
    let mut lines = [0; 8 * AT_ONCE];
    for answers in answers.chunks(AT_ONCE) {
        let mut end = 0;
        for &wins in answers {
            lines[end..end + 8].copy_from_slice(PADDED[usize::from(wins)]);
            end += LENGTHS[usize::from(wins)];
        }
        out.write(&lines[..end])?;
    }
    Ok(())
}
