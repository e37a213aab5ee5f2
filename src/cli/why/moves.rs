//! Shows the winner's moves: one winning move for a won word, or a winning reply to each deletion
//! for a lost word. If the reason names letters to delete, these moves delete those letters.

use crate::cli::output::{Done, Output};
use crate::cli::spelling::Spelling;
use crate::words::{Advice, Error, Solver, Tactic, Verdict, Word};

/// The most letters for which moves are shown.
pub const MOST_LETTERS: usize = 20;

/// One move by the winner.
#[derive(Clone, Copy)]
pub struct Step {
    from: Word,
    left: Word,
    /// The margin of `left`. It is set only if the winner keeps the margin at 0 or less, and the
    /// move does not end the game.
    margin: Option<isize>,
}

pub type Steps = [Option<Step>; MOST_LETTERS];

/// Finds the moves to show. `advice` must be the advice for `word`, and is overwritten.
pub fn find(
    solver: &mut Solver,
    word: Word,
    verdict: Verdict,
    advice: &mut Advice,
) -> Result<Steps, Error> {
    let mut steps = [None; MOST_LETTERS];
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

/// Finds a winning move in a won word. It takes the first of these that exists: a move that ends
/// the game, `preferred`, the move that the word's own advice names, and the leftmost winning move.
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
    if verdict.first_wins() {
        writeln!(out, "A winning move:")?;
    } else if steps[0].is_some() {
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
