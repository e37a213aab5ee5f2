//! A file for each game: how rows become cases.

mod count;
mod count_lookout;
mod permutation;
mod stones;
mod tally;
mod words;

use super::args::{Args, Game};
use super::input::Format;
use super::write::Writer;

/// The format of the game that was asked for, which gives its cases to `writer`.
pub fn choose(args: &Args, writer: Box<dyn Writer>) -> Box<dyn Format> {
    match args.game {
        Game::Words => Box::new(words::WordsFormat::new(writer)),
        Game::Stones => Box::new(stones::StonesFormat::new(args.simd, writer)),
        Game::Permutation => Box::new(permutation::PermutationFormat::new(args.simd, writer)),
    }
}
