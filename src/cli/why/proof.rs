//! The moves that a reader can check by hand: one that wins, or the reply to each that does not.
//! Where the reason names letters, these moves delete them.

use crate::cli::output::{Done, Output};
use crate::cli::spelling::Spelling;
use crate::words::{Advice, Error, Solver, Tactic, Verdict, Word};

/// The most letters for which moves are shown.
pub const MOST_PROVED: usize = 20;

/// A move of the winner's.
#[derive(Clone, Copy)]
pub struct Step {
    from: Word,
    left: Word,
    /// That of what is left, where the reason is to keep it low and the game goes on.
    margin: Option<isize>,
}

pub type Steps = [Option<Step>; MOST_PROVED];

/// `advice` must be that for `word`, and is used up.
pub fn find(
    solver: &mut Solver,
    word: Word,
    verdict: Verdict,
    advice: &mut Advice,
) -> Result<Steps, Error> {
    let mut steps = [None; MOST_PROVED];
    let stays_low =
        matches!(advice.tactic, Tactic::StayLow | Tactic::ShortenFall | Tactic::ShortenRise);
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
    if stays_low {
        for step in steps.iter_mut().flatten() {
            let after = solver.verdict(step.left)?;
            step.margin = (after.longest_rise() < step.left.len()).then(|| after.margin());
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
) -> Result<Option<Step>, Error> {
    let verdict = solver.verdict(word)?;
    solver.advise(&word.widened()[..word.len()], verdict, advice)?;
    let own = advice.letters.first().copied();
    let mut position = if advice.tactic == Tactic::Finish { own } else { preferred.or(own) };
    if position.is_none() {
        position = solver.winning_moves(word)?.next();
    }
    Ok(position.and_then(|at| word.without(at)).map(|left| Step { from: word, left, margin: None }))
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
    for step in steps.iter().flatten() {
        out.write(b"    ")?;
        if !verdict.first_wins() {
            spelling.write_word(start, out)?;
            out.write(b" -> ")?;
        }
        spelling.write_word(&step.from, out)?;
        out.write(b" -> ")?;
        spelling.write_word(&step.left, out)?;
        if let Some(margin) = step.margin {
            write!(out, ", with a margin of {margin}")?;
        }
        writeln!(out)?;
    }
    Ok(())
}
