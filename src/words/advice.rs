//! How the winner of a word plays, by the proof that decides it: see `single/`.

use super::chains::{Chains, is_on};
use super::single::{Ground, Single, clash};
use super::{Error, Verdict};
use crate::buffer::reserve;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Tactic {
    /// The word is increasing.
    #[default]
    Over,
    /// Delete the one letter outside the rise.
    Finish,
    /// The whole word is a fall, so all moves are alike.
    Wait,
    /// Keep the margin at 0 or less. If it is the winner's turn, any move does.
    StayLow,
    /// The same, by deleting a letter that is on every longest fall.
    ShortenFall,
    /// The same for the rises.
    ShortenRise,
    /// Delete the pivot.
    Pivot,
    /// Delete the spare letters, if there are any. The fall and the rise may share a letter.
    Plan { shared: Option<usize> },
    /// Delete the letters that clash with both of those outside the rise.
    Race { outside: [usize; 2] },
    /// No proof decides the word.
    Table,
}

#[derive(Default)]
pub struct Advice {
    pub tactic: Tactic,
    /// The positions, in order, of the letters that the tactic deletes. While the game lasts, the
    /// winner may delete any that is left at his next turn, and in a plan or a race at each turn.
    pub letters: Vec<usize>,
    /// The positions of the longest rise that the tactic rests on.
    pub rise: Vec<usize>,
    /// The same for the fall.
    pub fall: Vec<usize>,
}

impl Advice {
    /// Takes O(n log n) time.
    pub(super) fn find(
        &mut self,
        ranks: &[u32],
        verdict: Verdict,
        single: &mut Single,
    ) -> Result<(), Error> {
        self.letters.clear();
        reserve(&mut self.letters, ranks.len())?;
        let chains = Chains::find(ranks, verdict, single)?;
        for (own, found) in [(&mut self.rise, chains.rise), (&mut self.fall, chains.fall)] {
            own.clear();
            reserve(own, found.len())?;
            own.extend(found);
        }
        let extremes = chains.extremes;
        let outside_rise = (0..ranks.len()).filter(|&at| !is_on(chains.rise, at));
        self.tactic = match verdict.ground {
            Ground::Increasing => Tactic::Over,
            Ground::TableWon | Ground::TableLost => Tactic::Table,
            Ground::OneMove => {
                self.letters.extend(outside_rise);
                Tactic::Finish
            }
            _ if verdict.shape.rise == 1 => Tactic::Wait,
            // Odd's move takes 2 off the rounded length, and so adds 2 to the margin.
            Ground::LowMargin if !verdict.first_wins() || verdict.margin() <= -2 => Tactic::StayLow,
            Ground::LowMargin => match on_all(&extremes.falls) {
                Some(at) => {
                    self.letters.push(at);
                    Tactic::ShortenFall
                }
                None => {
                    self.letters.extend(on_all(&extremes.rises));
                    Tactic::ShortenRise
                }
            },
            Ground::Pivot => {
                self.letters.extend(extremes.pivot());
                Tactic::Pivot
            }
            Ground::HighMargin | Ground::Plan => {
                self.letters.extend(outside_rise.filter(|&at| !is_on(chains.fall, at)));
                let shared = chains.fall.iter().copied().find(|&at| is_on(chains.rise, at));
                Tactic::Plan { shared }
            }
            Ground::Race => {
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

/// The first letter on every longest chain, given the earliest and the latest.
fn on_all([earliest, latest]: &[Vec<usize>; 2]) -> Option<usize> {
    earliest.iter().copied().find(|&at| is_on(latest, at))
}
