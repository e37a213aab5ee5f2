//! The two ways in which the word game is written.

use whowins::words::Word;

use crate::cli::output::{Done, Output};

#[derive(Clone, Copy, PartialEq)]
pub enum Spelling {
    Letters,
    Numbers,
}

impl Spelling {
    pub fn answer(self, first_wins: bool) -> &'static str {
        (if self == Self::Letters { ["0", "1"] } else { ["Bob", "Alice"] })[usize::from(first_wins)]
    }

    /// A line for each answer, spelled by the hundred.
    pub fn write_answers(self, answers: &[bool], out: &mut Output) -> Done {
        if self == Self::Numbers {
            let line = |wins| if wins { &b"Alice\n"[..] } else { b"Bob\n" };
            return answers.iter().try_for_each(|&wins| out.write(line(wins)));
        }
        let mut lines = [[0; 2]; 256];
        answers.chunks(lines.len()).try_for_each(|answers| {
            for (line, &wins) in lines.iter_mut().zip(answers) {
                *line = [b'0' + u8::from(wins), b'\n'];
            }
            out.write(lines[..answers.len()].as_flattened())
        })
    }

    pub fn write_word(self, before: &str, word: Word, out: &mut Output) -> Done {
        out.write(before.as_bytes())?;
        let numbers = word.ranks().iter().map(|&rank| u64::from(rank) + 1);
        if self == Self::Letters { write!(out, "{word}") } else { out.write_numbers(numbers) }
    }
}
