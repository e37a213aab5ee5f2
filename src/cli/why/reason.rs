//! The reason for a verdict, in sentences about this very word. Every move that they advise wins.

use std::fmt::{self, Display, Formatter};

use super::winner;
use crate::cli::spelling::{Spelling, letter};
use crate::words::{Advice, Crossing, Method, Tactic, Verdict};

/// The most letters that are named in a list.
const MOST_NAMED: usize = 8;

/// It displays with no full stop.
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
            Tactic::Plan(crossing) => self.plan(crossing, f),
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

    fn plan(&self, crossing: Option<Crossing>, f: &mut Formatter) -> fmt::Result {
        self.margin(f)?;
        match crossing {
            None => f.write_str(
                "At 3 or more the fall outlasts the rest, and whoever moves at even lengths wins. ",
            )?,
            Some(crossing) => self.crossing(crossing, f)?,
        }
        self.that_is_the_winner(f)?;
        if !self.advice.letters.is_empty() {
            let spares = self.advised();
            write!(f, ", who first deletes what is on neither the rise nor the fall ({spares})")
        } else if let Some(winning) = self.winning {
            write!(f, ", who now deletes {}", self.name(winning))
        } else {
            Ok(())
        }
    }

    /// The counts that make the rise and the fall of a close word a plan.
    fn crossing(&self, crossing: Crossing, f: &mut Formatter) -> fmt::Result {
        let (_, item) = self.nouns();
        let Crossing::At { shared, worst } = crossing else {
            let rise = self.verdict.longest_rise();
            let fall = self.verdict.longest_fall();
            return write!(
                f,
                "At 1 or 2, whoever moves at even lengths wins if a longest rise and fall share no \
                 {item}, and these take {rise} + {fall} = {} different places. ",
                rise + fall
            );
        };
        write!(
            f,
            "At 1 or 2, leave {} out of the rise, as it is on the fall too, and for any two of \
             the fall count the {item}s of the rise that clash (left >= right) with one only, with \
             the other only, and with both. Whoever moves at even lengths wins if the lesser of \
             the first two counts, less the third, is always under the margin",
            self.name(shared)
        )?;
        let Some(worst) = worst else { return f.write_str(", as it is here. ") };
        let [x, y] = worst.pair.map(|at| self.name(at));
        let [p, q] = worst.with_one_only;
        let sum = format_args!("min({p}, {q}) - {} = {}", worst.with_both, worst.value());
        write!(f, ", and here the most is {sum}, for {x} and {y}. ")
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
        write!(
            f,
            "The margin is 2*{fall} + {rise} - {even} - 2 = {margin}, where {even} is the length, \
             rounded up to even, {fall} the longest fall and {rise} the longest rise. "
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
        Name { reason: self, at }
    }

    fn advised(&self) -> Advised<'_> {
        Advised(self)
    }
}

/// `the w`, `the 7` or, where a letter comes several times, `the 2nd a`.
struct Name<'a> {
    reason: &'a Reason<'a>,
    at: usize,
}

impl Display for Name<'_> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let numbers = self.reason.numbers;
        let number = numbers[self.at];
        if self.reason.spelling == Spelling::Numbers {
            return write!(f, "the {number}");
        }
        let copies = |among: &[u32]| among.iter().filter(|&&other| other == number).count();
        let letter = char::from(letter(number));
        if copies(numbers) == 1 {
            return write!(f, "the {letter}");
        }
        let nth = copies(&numbers[..=self.at]);
        let ending = match (nth % 100, nth % 10) {
            (11..=13, _) => "th",
            (_, 1) => "st",
            (_, 2) => "nd",
            (_, 3) => "rd",
            _ => "th",
        };
        write!(f, "the {nth}{ending} {letter}")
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
