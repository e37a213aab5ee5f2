//! Builds the input format and the output writer that the arguments ask for.

use super::args::{Args, ChosenGame};
use super::format::{NumbersFormat, Permutations, Stones, WordsFormat};
use super::input::Format;
use super::spelling::Spelling;
use super::why;
use super::write::stones::{self, StonesWriter};
use super::write::words::{self, WordWriter};

pub fn format(args: &Args) -> Box<dyn Format> {
    match args.game {
        ChosenGame::Words => Box::new(WordsFormat::new(word_writer(args, Spelling::Letters))),
        ChosenGame::Stones => {
            let games = Stones(stones_writer(args));
            Box::new(NumbersFormat::new(args.simd, args.layout, games))
        }
        ChosenGame::Permutation => {
            let permutations = Permutations::new(word_writer(args, Spelling::Numbers));
            Box::new(NumbersFormat::new(args.simd, args.layout, permutations))
        }
    }
}

fn word_writer(args: &Args, spelling: Spelling) -> Box<dyn WordWriter> {
    let solver = crate::words::Solver::with_method(args.method, args.simd);
    if args.cases {
        Box::new(words::WordEcho(spelling))
    } else if args.why {
        Box::new(why::Words::new(solver, spelling, args.explain))
    } else if args.explain {
        Box::new(words::Play { solver, spelling })
    } else {
        Box::new(words::Queue::new(solver, spelling))
    }
}

fn stones_writer(args: &Args) -> Box<dyn StonesWriter> {
    let solver = crate::stones::Solver::with_simd(args.simd);
    if args.cases {
        Box::new(stones::StonesEcho)
    } else if args.why {
        Box::new(why::Stones::new(solver, args.explain))
    } else if args.explain {
        Box::new(stones::Play(solver))
    } else {
        Box::new(stones::Queue::new(solver))
    }
}
