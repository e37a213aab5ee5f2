//! Finds how the winner of a word plays, from the proof in `single/` that decides the word.

use super::chains::{Chains, is_on};
use crate::buffer::reserve;
use crate::words::single::{DecidedBy, Single, clash};
use crate::words::{Error, Verdict};

/// What the winner does.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Tactic {
    /// The word is increasing, so the game is over.
    #[default]
    Over,
    /// Delete the one letter outside the rise.
    Finish,
    /// The whole word is a fall, so all moves are equally good.
    Wait,
    /// Keep the margin at 0 or less. If it is the winner's turn, any move does so.
    StayLow,
    /// Keep the margin at 0 or less, by deleting a letter that is on every longest fall.
    ShortenFall,
    /// Keep the margin at 0 or less, by deleting a letter that is on every longest rise.
    ShortenRise,
    /// Delete the pivot.
    Pivot,
    /// Follow a plan, and first delete any letters that are on neither its rise nor its fall.
    Plan,
    /// Delete the letters that clash with both of the two letters outside the rise.
    Race { outside: [usize; 2] },
    /// The table decided the word, so there is no proof to follow.
    Table,
}

#[derive(Default)]
pub struct Advice {
    pub tactic: Tactic,
    /// The positions, in order, of the letters that the tactic deletes. On the winner's next turn,
    /// deleting any of them that is left keeps the win. In a plan or a race, this holds on every
    /// turn.
    pub letters: Vec<usize>,
}

impl Advice {
    /// Replaces this advice with the advice for `ranks`. Takes O(n log n) time.
    pub(in crate::words) fn find(
        &mut self,
        ranks: &[u32],
        verdict: Verdict,
        single: &mut Single,
    ) -> Result<(), Error> {
        self.letters.clear();
        reserve(&mut self.letters, ranks.len())?;
        let chains = Chains::find(ranks, verdict, single)?;
        let extremes = chains.extremes;
        let outside_rise = (0..ranks.len()).filter(|&at| !is_on(chains.rise, at));
        self.tactic = match verdict.decided_by {
            DecidedBy::Increasing => Tactic::Over,
            DecidedBy::TableWon | DecidedBy::TableLost => Tactic::Table,
            DecidedBy::OneMove => {
                self.letters.extend(outside_rise);
                Tactic::Finish
            }
            _ if verdict.shape.rise == 1 => Tactic::Wait,
            // Odd's move takes 2 off the rounded length, and so adds 2 to the margin.
            DecidedBy::LowMargin if !verdict.first_wins() || verdict.margin() <= -2 => {
                Tactic::StayLow
            }
            DecidedBy::LowMargin => match on_all(&extremes.falls) {
                Some(at) => {
                    self.letters.push(at);
                    Tactic::ShortenFall
                }
                None => {
                    self.letters.extend(on_all(&extremes.rises));
                    Tactic::ShortenRise
                }
            },
            DecidedBy::Pivot => {
                self.letters.extend(extremes.pivot());
                Tactic::Pivot
            }
            DecidedBy::HighMargin | DecidedBy::Plan => {
                self.letters.extend(outside_rise.filter(|&at| !is_on(chains.fall, at)));
                Tactic::Plan
            }
            DecidedBy::Race => {
                self.letters.extend(outside_rise);
                let outside = [self.letters[0], self.letters[1]];
                let with_both = |&at: &usize| outside.iter().all(|&other| clash(ranks, at, other));
                self.letters.clear();
                self.letters.extend(chains.rise.iter().copied().filter(with_both));
                Tactic::Race { outside }
            }
        };
        Ok(())
    }
}

/// Returns the first letter that is on every longest chain, given the earliest and the latest.
fn on_all([earliest, latest]: &[Vec<usize>; 2]) -> Option<usize> {
    earliest.iter().copied().find(|&at| is_on(latest, at))
}
