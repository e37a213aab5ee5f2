//! The answers alone, for which cases can wait and be solved together.

use super::Writer;
use super::game_queue::GameQueue;
use super::word_queue::WordQueue;
use crate::cli::args::Args;
use crate::cli::input::Taken;
use crate::cli::output::{Done, Output};
use crate::cli::spelling::Spelling;
use crate::words::Word;

/// A run has one game, so it uses one of the queues.
pub struct Answers {
    words: WordQueue,
    games: GameQueue,
}

impl Answers {
    pub fn new(args: &Args, spelling: Spelling) -> Self {
        Self { words: WordQueue::new(args, spelling), games: GameQueue::new(args.simd) }
    }
}

impl Writer for Answers {
    fn word(&mut self, line: u64, word: &Word, out: &mut Output) -> Done {
        self.words.push(line, word, out)
    }

    fn long_word(&mut self, line: u64, numbers: &[u32], out: &mut Output) -> Done {
        self.words.push_long(line, numbers, out)
    }

    fn plain_words(&mut self, line: u64, text: &[u8]) -> Taken {
        self.words.push_lines(line, text)
    }

    fn piles(&mut self, line: u64, piles: &[u64], out: &mut Output) -> Done {
        self.games.push(line, piles, out)
    }

    fn refusal(&mut self, line: u64, out: &mut Output) -> Done {
        self.games.catch_up(out)?;
        self.words.push_known(line, "?", out)
    }

    fn catch_up(&mut self, out: &mut Output) -> Done {
        self.games.catch_up(out)?;
        self.words.catch_up(out)
    }
}
