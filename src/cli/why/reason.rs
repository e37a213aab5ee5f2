//! Gives the reason for a verdict, in sentences about the word at hand. Every move that the
//! sentences advise is a winning move.

use std::fmt::{self, Display, Formatter};

use super::name::Name;
use super::winner;
use crate::cli::spelling::Spelling;
use crate::words::{Advice, Method, Tactic, Verdict};

/// The most letters that a sentence names. Any further letters are only counted.
const MOST_NAMED: usize = 8;

/// The reason for a verdict. It displays as one line for each paragraph, which the caller wraps.
pub struct Reason<'a> {
    /// The word, as numbers from 1. The letter `a` is 1.
    pub numbers: &'a [u32],
    pub spelling: Spelling,
    pub method: Method,
    pub verdict: Verdict,
    pub advice: &'a Advice,
    /// The position of a winning deletion. It is named only if the plan theorem decides the word,
    /// because the sentences about that theorem name no move of their own.
    pub move_to_name: Option<usize>,
}

impl Display for Reason<'_> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        if self.uses_margin() {
            self.margin(f)?;
        }
        self.argument(f)?;
        if let Some(file) = self.proof_file() {
            write!(f, "\nThe proof is in the source code of whowins, in {file}.")?;
        }
        if self.advice.tactic == Tactic::Plan
            && let Some(at) = self.move_to_name
        {
            write!(f, "\nA winning move is to delete {}.", self.name(at))?;
        }
        Ok(())
    }
}

impl Reason<'_> {
    /// Returns true if the argument refers to the margin, so that the margin must be defined first.
    fn uses_margin(&self) -> bool {
        match self.advice.tactic {
            Tactic::Over | Tactic::Finish | Tactic::Wait => false,
            Tactic::Table => self.method == Method::Auto,
            _ => true,
        }
    }

    /// Returns the source file that proves the theorem in the argument, if the argument uses one.
    fn proof_file(&self) -> Option<&'static str> {
        match self.advice.tactic {
            Tactic::Over | Tactic::Finish | Tactic::Wait | Tactic::Table => None,
            Tactic::StayLow | Tactic::ShortenFall | Tactic::ShortenRise => {
                Some("src/words/single/margin.rs")
            }
            Tactic::Pivot | Tactic::Race { .. } => Some("src/words/single/close.rs"),
            Tactic::Plan => Some("src/words/single/plan.rs"),
        }
    }

    /// Writes the paragraph that says who wins, and how.
    fn argument(&self, f: &mut Formatter) -> fmt::Result {
        let (whole, _) = self.nouns();
        match self.advice.tactic {
            Tactic::Over => {
                write!(f, "The {whole} is increasing already, so the first player has lost.")
            }
            Tactic::Finish => write!(
                f,
                "The first player deletes {}, and so leaves an increasing {whole}.",
                self.advised()
            ),
            Tactic::Wait => self.wait(f),
            Tactic::StayLow | Tactic::ShortenFall | Tactic::ShortenRise => self.low_margin(f),
            Tactic::Pivot => self.pivot(f),
            Tactic::Plan => self.plan(f),
            Tactic::Race { outside } => self.race(outside, f),
            Tactic::Table => self.table(f),
        }
    }

    fn margin(&self, f: &mut Formatter) -> fmt::Result {
        let (whole, _) = self.nouns();
        let fall = self.verdict.longest_fall();
        let rise = self.verdict.longest_rise();
        let len = self.numbers.len();
        let even = len.next_multiple_of(2);
        let margin = self.verdict.margin();
        writeln!(
            f,
            "A rise is a subsequence that strictly increases, and a fall is a subsequence that \
             never increases. Most {whole}s are decided by a number called the margin: twice the \
             longest fall's length, plus the longest rise's length, minus the {whole}'s length \
             rounded up to even, minus 2."
        )?;
        write!(f, "The margin is 2*{fall} + {rise} - {even} - 2 = {margin}")?;
        if len < even {
            write!(f, ", as the length {len} rounds up to {even}")?;
        }
        writeln!(f, ".")
    }

    fn wait(&self, f: &mut Formatter) -> fmt::Result {
        let (whole, item) = self.nouns();
        write!(
            f,
            "No {item} in this {whole} is less than a later one, so the game goes on until one \
             {item} is left. That takes {} deletions, and the {} player makes the last.",
            self.numbers.len() - 1,
            winner(self.verdict)
        )
    }

    fn low_margin(&self, f: &mut Formatter) -> fmt::Result {
        write!(
            f,
            "At a margin of 0 or less, whoever moves when the length is odd wins, by keeping the \
             margin at 0 or less. That is the {} player",
            winner(self.verdict)
        )?;
        let chain = match self.advice.tactic {
            Tactic::ShortenFall => "fall",
            Tactic::ShortenRise => "rise",
            _ if self.verdict.first_wins() => {
                return write!(f, ", who can now delete any {}.", self.nouns().1);
            }
            _ => return write!(f, "."),
        };
        write!(f, ", who can now shorten the longest {chain} by deleting {}.", self.advised())
    }

    fn pivot(&self, f: &mut Formatter) -> fmt::Result {
        let (whole, item) = self.nouns();
        self.margin_does_not_decide(f)?;
        write!(
            f,
            "But this {whole} has a pivot: a {item} on every longest rise and every longest fall. \
             Deleting the pivot brings the margin to 0 or less, and whoever moves when the length \
             is odd wins by keeping the margin there. That is the {} player",
            winner(self.verdict)
        )?;
        let pivot = self.advised();
        if self.verdict.first_wins() {
            write!(f, ", who now deletes {pivot}.")
        } else {
            write!(f, ", who replies by deleting {pivot}, or any {item} if {pivot} is gone.")
        }
    }

    /// Writes only the idea of the plan theorem, because its proof is too long to print.
    fn plan(&self, f: &mut Formatter) -> fmt::Result {
        let (whole, item) = self.nouns();
        let winner = winner(self.verdict);
        let loser = if self.verdict.first_wins() { "second" } else { "first" };
        if self.verdict.margin() >= 3 {
            f.write_str("At a margin of 3 or more, whoever moves when the length is even wins. ")?;
        } else {
            self.margin_does_not_decide(f)?;
        }
        write!(
            f,
            "For this {whole}, a theorem shows that the {winner} player can always either win at \
             once, or leave a {whole} that still contains a fall of three {item}s, though that \
             takes well-chosen moves. No single deletion makes such a {whole} increasing, so the \
             {loser} player loses."
        )
    }

    fn race(&self, [x, y]: [usize; 2], f: &mut Formatter) -> fmt::Result {
        let (whole, item) = self.nouns();
        self.margin_does_not_decide(f)?;
        write!(
            f,
            "Only {} and {} are outside the longest rise. For this {whole}, a theorem shows that \
             whoever moves when the length is odd wins. That is the {} player, who first deletes \
             each {item} that is out of order with both of them ({}). As soon as one of the two \
             is gone, that player deletes the other instead.",
            self.name(x),
            self.name(y),
            winner(self.verdict),
            self.advised()
        )
    }

    fn table(&self, f: &mut Formatter) -> fmt::Result {
        let (whole, item) = self.nouns();
        match self.method {
            Method::Table => f.write_str("With --method table, no theorem is used. ")?,
            Method::Auto => {
                self.margin_does_not_decide(f)?;
                write!(f, "No other theorem in whowins decides this {whole}. ")?;
            }
        }
        write!(
            f,
            "A table of who wins from each set of remaining {item}s shows that the {} player wins.",
            winner(self.verdict)
        )
    }

    fn margin_does_not_decide(&self, f: &mut Formatter) -> fmt::Result {
        write!(f, "A margin of 1 or 2 is not enough to decide a {}. ", self.nouns().0)
    }

    /// Returns the nouns for the whole case and for one of its items.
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

/// Displays the names of the advised letters, as in `the g, the k and the 2nd v`.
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
