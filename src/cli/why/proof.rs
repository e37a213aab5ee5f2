//! The moves that a reader can check by hand: one that wins, or the reply to each that does not.
//! Where the reason names letters, these moves delete them.

use crate::cli::output::{Done, Output};
use crate::cli::spelling::Spelling;
use crate::cli::write::words::write_deletions;
use crate::words::{Advice, Error, Solver, Tactic, Verdict, Word};

/// The most letters for which moves are shown.
pub const MOST_PROVED: usize = 20;

/// Each is a word, and what the winner leaves of it.
pub type Steps = [Option<(Word, Word)>; MOST_PROVED];

/// `advice` must be that for `word`, and is used up.
pub fn find(
    solver: &mut Solver,
    word: Word,
    verdict: Verdict,
    advice: &mut Advice,
) -> Result<Steps, Error> {
    let mut steps = [None; MOST_PROVED];
    if verdict.first_wins() {
        steps[0] = winning_step(solver, word, None, advice)?;
    } else if advice.tactic != Tactic::Over {
        // Whatever is deleted, one of the first two advised letters is left.
        let advised = [advice.letters.first().copied(), advice.letters.get(1).copied()];
        for (at, step) in steps.iter_mut().enumerate() {
            let Some(rest) = word.without(at) else { break };
            // Only equal neighbours leave the same word.
            if at > 0 && word.ranks()[at - 1] == word.ranks()[at] {
                continue;
            }
            let reply = advised.into_iter().flatten().find(|&letter| letter != at);
            let reply = reply.map(|letter| if letter > at { letter - 1 } else { letter });
            *step = winning_step(solver, rest, reply, advice)?;
        }
    }
    Ok(steps)
}

/// A move that wins a won word: one that ends the game, or `preferred`, or the word's own advice.
fn winning_step(
    solver: &mut Solver,
    word: Word,
    preferred: Option<usize>,
    advice: &mut Advice,
) -> Result<Option<(Word, Word)>, Error> {
    let verdict = solver.verdict(word)?;
    solver.advise(&word.widened()[..word.len()], verdict, advice)?;
    let own = advice.letters.first().copied();
    let mut position = if advice.tactic == Tactic::Finish { own } else { preferred.or(own) };
    if position.is_none() {
        position = solver.winning_moves(word)?.next();
    }
    Ok(position.and_then(|at| word.without(at)).map(|left| (word, left)))
}

pub fn write(
    start: &Word,
    steps: &Steps,
    verdict: Verdict,
    spelling: Spelling,
    out: &mut Output,
) -> Done {
    if !verdict.first_wins() && steps[0].is_some() {
        writeln!(out, "Every deletion has a winning reply:")?;
    }
    for &(word, left) in steps.iter().flatten() {
        out.write(b"    ")?;
        if verdict.first_wins() {
            write_deletions(start, [left], spelling, out)?;
        } else {
            write_deletions(start, [word, left], spelling, out)?;
        }
    }
    Ok(())
}
