//! The reason for a verdict, in sentences about this very word. Every move that they advise wins.

use std::cmp::Ordering;
use std::fmt::{self, Display, Formatter};

use super::name::Name;
use super::winner;
use super::words::MOST_DRAWN;
use crate::cli::spelling::Spelling;
use crate::words::{Advice, Method, Tactic, Verdict};

/// The most letters that are named in a list.
const MOST_NAMED: usize = 8;

/// It displays as paragraphs of one line each, with no last full stop. Its [`list`](Self::list), if
/// it has one, goes before the last paragraph.
pub struct Reason<'a> {
    /// From 1, which among letters is `a`.
    pub numbers: &'a [u32],
    pub spelling: Spelling,
    pub method: Method,
    pub verdict: Verdict,
    pub advice: &'a Advice,
    /// A deletion that is known to win, for where the advice has none.
    pub winning: Option<usize>,
}

impl Display for Reason<'_> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let winner = winner(self.verdict);
        let (whole, item) = self.nouns();
        match self.advice.tactic {
            Tactic::Over => {
                write!(f, "The {whole} is increasing already, so the first player has lost")
            }
            Tactic::Finish => write!(
                f,
                "The first player deletes {}, and so leaves an increasing {whole}",
                self.advised()
            ),
            Tactic::Wait => write!(
                f,
                "No {item} is less than a later one, so the game goes on until one is left. \
                 That takes {} deletions, and the {winner} player makes the last",
                self.numbers.len() - 1
            ),
            Tactic::Table if self.method == Method::Table => {
                write!(f, "The table of all positions shows that the {winner} player wins")
            }
            Tactic::Table => {
                write!(f, "Only the table of all positions shows that the {winner} player wins")
            }
            Tactic::StayLow | Tactic::ShortenFall | Tactic::ShortenRise => self.low_margin(f),
            Tactic::Pivot => self.pivot(f),
            Tactic::Plan { shared } => self.plan(shared, f),
            Tactic::Race { outside } => self.race(outside, f),
        }
    }
}

impl Reason<'_> {
    fn low_margin(&self, f: &mut Formatter) -> fmt::Result {
        self.margin(f)?;
        f.write_str("At 0 or less, whoever moves at odd lengths wins by keeping it there. ")?;
        self.that_is_the_winner(f)?;
        let chain = match self.advice.tactic {
            Tactic::ShortenFall => "fall",
            Tactic::ShortenRise => "rise",
            _ if self.verdict.first_wins() => {
                return write!(f, ", who can now delete any {}", self.nouns().1);
            }
            _ => return Ok(()),
        };
        write!(f, ", who can now shorten the longest {chain} by deleting {}", self.advised())
    }

    fn pivot(&self, f: &mut Formatter) -> fmt::Result {
        let (_, item) = self.nouns();
        self.margin(f)?;
        write!(
            f,
            "At 1, whoever moves at odd lengths wins if some {item} is on every longest rise and \
             fall, since without that pivot the margin can be kept at 0 or less. "
        )?;
        self.that_is_the_winner(f)?;
        if self.verdict.first_wins() {
            write!(f, ", who now deletes {}", self.advised())
        } else {
            write!(f, ", who replies by deleting {}, or any {item} if it is gone", self.advised())
        }
    }

    fn plan(&self, shared: Option<usize>, f: &mut Formatter) -> fmt::Result {
        let (whole, item) = self.nouns();
        writeln!(
            f,
            "Whoever moves at even lengths wins by keeping three {item}s that all clash (the left \
             is never the lesser), as no one deletion ends such a {whole}."
        )?;
        self.margin(f)?;
        match shared {
            _ if self.verdict.margin() >= 3 => {
                f.write_str("At 3 or more, the fall is long enough to outlast all the rest.\n")?;
            }
            None => writeln!(
                f,
                "At 1 or 2 nothing can stop it, as the rise and the fall share no {item}."
            )?,
            Some(shared) => self.no_pair_stops_it(shared, f)?,
        }
        write!(f, "So the winner is the {} player", winner(self.verdict))?;
        if !self.advice.letters.is_empty() {
            let spares = self.advised();
            write!(f, ", who first deletes what is on neither the rise nor the fall ({spares})")
        } else if let Some(winning) = self.winning {
            write!(f, ", who now deletes {}", self.name(winning))
        } else {
            Ok(())
        }
    }

    /// That no strain reaches the margin: see `words/single/plan.rs`.
    fn no_pair_stops_it(&self, shared: usize, f: &mut Formatter) -> fmt::Result {
        let (_, item) = self.nouns();
        let margin = self.verdict.margin();
        let s = if margin == 1 { "" } else { "s" };
        write!(
            f,
            "Two {item}s of the fall could stop it only if each clashed with {margin} more \
             {item}{s} of the rise on its own than the two do together. "
        )?;
        let aside = format!("without {}, which is on the fall too", self.name(shared));
        match (self.verdict.longest_rise() as isize).cmp(&(2 * margin)) {
            Ordering::Less => writeln!(f, "The rise is too short for that."),
            Ordering::Equal => writeln!(f, "The rise is too short for that {aside}."),
            _ if self.list().is_some() => writeln!(f, "No two do, {aside}. Here are the clashes:"),
            _ => writeln!(f, "No two do, {aside}."),
        }
    }

    /// The shared letter, if the reason needs a list of the clashes between the fall and the rise.
    pub fn list(&self) -> Option<usize> {
        let Tactic::Plan { shared } = self.advice.tactic else { return None };
        let margin = self.verdict.margin();
        let is_needed = margin < 3 && self.verdict.longest_rise() as isize > 2 * margin;
        shared.filter(|_| is_needed && self.numbers.len() <= MOST_DRAWN)
    }

    fn race(&self, [x, y]: [usize; 2], f: &mut Formatter) -> fmt::Result {
        self.margin(f)?;
        write!(
            f,
            "Only {} and {} are outside the rise, and here whoever moves at odd lengths wins the \
             race to finish. ",
            self.name(x),
            self.name(y)
        )?;
        self.that_is_the_winner(f)?;
        write!(
            f,
            ", who first deletes what is out of order with both ({}), \
             but deletes either of the two as soon as the other is gone",
            self.advised()
        )
    }

    fn margin(&self, f: &mut Formatter) -> fmt::Result {
        let fall = self.verdict.longest_fall();
        let rise = self.verdict.longest_rise();
        let even = self.numbers.len().next_multiple_of(2);
        let margin = self.verdict.margin();
        writeln!(
            f,
            "The margin is 2*{fall} + {rise} - {even} - 2 = {margin}, where {even} is the length, \
             rounded up to even."
        )
    }

    fn that_is_the_winner(&self, f: &mut Formatter) -> fmt::Result {
        write!(f, "That is the {} player", winner(self.verdict))
    }

    /// What the whole is called, and what one item is.
    fn nouns(&self) -> (&'static str, &'static str) {
        match self.spelling {
            Spelling::Letters => ("word", "letter"),
            Spelling::Numbers => ("row", "number"),
        }
    }

    fn name(&self, at: usize) -> Name<'_> {
        Name { numbers: self.numbers, spelling: self.spelling, at }
    }

    fn advised(&self) -> Advised<'_> {
        Advised(self)
    }
}

/// The names of the advised letters: `the g, the k and the 2nd v`.
struct Advised<'a>(&'a Reason<'a>);

impl Display for Advised<'_> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let letters = &self.0.advice.letters;
        for (index, &at) in letters.iter().enumerate() {
            if index == MOST_NAMED {
                return write!(f, " and {} more", letters.len() - MOST_NAMED);
            }
            let before = match index {
                0 => "",
                _ if index + 1 == letters.len() => " and ",
                _ => ", ",
            };
            write!(f, "{before}{}", self.0.name(at))?;
        }
        Ok(())
    }
}
