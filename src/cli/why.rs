//! The pictures that `--why` draws. Each row has a label to its right:
//!
//! ```text
//! whowins  1: the first player wins        2 7 9 4 4  10 of 26
//!  h  ins  longest rise, 4                 take 1     10, the best
//! w o i    longest fall, 3                 take 2     9
//! ^        winning deletions
//! ```

use std::array;
use std::fmt::{self, Formatter};

use whowins::stones;
use whowins::words::{self, Marks, Verdict, Word};

use super::args::Args;
use super::format::spelling::Spelling;
use super::output::{Done, Output};

/// The most letters or numbers in a picture of the word game.
const MOST_DRAWN: usize = 80;

/// The most piles that are shown.
const MOST_PILES: usize = 12;

/// Writes a block for each case, or nothing at all without `--why`.
pub struct Why {
    is_asked: bool,
    with_explain: bool,
    has_begun: bool,
}

impl Why {
    pub fn new(args: &Args) -> Self {
        Self { is_asked: args.why, with_explain: args.explain, has_begun: false }
    }

    /// Parts a block from the one before it.
    pub fn begin_block(&mut self, out: &mut Output) -> Done {
        let follows = std::mem::replace(&mut self.has_begun, self.is_asked);
        if follows { out.write(b"\n") } else { Ok(()) }
    }

    pub fn word(
        &mut self,
        solver: &mut words::Solver,
        line: u64,
        word: Word,
        spelling: Spelling,
        out: &mut Output,
    ) -> Done {
        if !self.is_asked {
            return Ok(());
        }
        let number = |at| word.ranks().get(at).map_or(0, |&rank| u32::from(rank) + 1);
        let numbers: [u32; Word::MAX_LEN] = array::from_fn(number);
        self.numbers(solver, line, &numbers[..word.ranks().len()], spelling, out)
    }

    /// Takes a word of any length, whose numbers count from 1.
    pub fn numbers(
        &mut self,
        solver: &mut words::Solver,
        line: u64,
        numbers: &[u32],
        spelling: Spelling,
        out: &mut Output,
    ) -> Done {
        let found = match numbers.len() {
            ..=MOST_DRAWN => solver.mark(numbers),
            _ => solver.decide(numbers).map(|verdict| (verdict, &[][..])),
        };
        let (verdict, marks) = found.map_err(|error| out.line_fault(line, error))?;
        self.begin_block(out)?;
        draw_word(numbers, spelling, verdict, marks, out)?;
        // No game is played out past the table, so the rule's findings take its place.
        if self.with_explain && numbers.len() > Word::MAX_LEN {
            writeln!(out, "{verdict}")?;
        }
        Ok(())
    }

    pub fn stones(
        &mut self,
        solver: &mut stones::Solver,
        line: u64,
        piles: &[u64],
        out: &mut Output,
    ) -> Done {
        if !self.is_asked {
            return Ok(());
        }
        let first_moves = solver.first_moves(piles).map_err(|error| out.line_fault(line, error))?;
        self.begin_block(out)?;
        draw_stones(piles, first_moves, out)
    }
}

/// The word, a row for each kind of mark, and the reason. With no `marks` there is no picture.
fn draw_word(
    numbers: &[u32],
    spelling: Spelling,
    verdict: Verdict,
    marks: &[Marks],
    out: &mut Output,
) -> Done {
    let answer = spelling.answer(verdict.first_wins());
    let winner = if verdict.first_wins() { "first" } else { "second" };
    if marks.is_empty() {
        return writeln!(out, "{answer}: the {winner} player wins\n{verdict:#}");
    }
    let row = |sign| Row { numbers, spelling, marks, sign };
    writeln!(out, "{}  {answer}: the {winner} player wins", row(|_| Sign::Itself))?;
    let rise = row(|marks| Sign::itself_if(marks.on_rise));
    writeln!(out, "{rise}  longest rise, {}", verdict.longest_rise())?;
    let fall = row(|marks| Sign::itself_if(marks.on_fall));
    writeln!(out, "{fall}  longest fall, {}", verdict.longest_fall())?;
    if marks.iter().any(|marks| marks.is_pivot) {
        let pivot = row(|marks| Sign::itself_if(marks.is_pivot));
        writeln!(out, "{pivot}  the pivot, on every longest rise and fall")?;
    }
    let deletions = row(|marks| match marks.deletion_wins {
        Some(true) => Sign::Other('^'),
        Some(false) => Sign::Other(' '),
        None => Sign::Other('?'),
    });
    let label = match (verdict.first_wins(), marks.iter().all(|it| it.deletion_wins.is_some())) {
        (false, _) => "no deletion wins",
        (true, true) => "winning deletions",
        (true, false) => "winning deletions; ? is too close to call",
    };
    writeln!(out, "{deletions}  {label}\n{verdict:#}")
}

/// What stands under a letter or a number.
enum Sign {
    Itself,
    Other(char),
}

impl Sign {
    fn itself_if(marked: bool) -> Self {
        if marked { Self::Itself } else { Self::Other(' ') }
    }
}

struct Row<'a> {
    /// From 1, which among letters is `a`.
    numbers: &'a [u32],
    spelling: Spelling,
    marks: &'a [Marks],
    sign: fn(&Marks) -> Sign,
}

impl fmt::Display for Row<'_> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        for (at, (&number, marks)) in self.numbers.iter().zip(self.marks).enumerate() {
            let gap = if at == 0 { "" } else { " " };
            match (self.spelling, (self.sign)(marks)) {
                (Spelling::Letters, Sign::Itself) => {
                    write!(f, "{}", char::from(b'a' - 1 + number as u8))
                }
                (Spelling::Letters, Sign::Other(sign)) => write!(f, "{sign}"),
                (Spelling::Numbers, Sign::Itself) => write!(f, "{gap}{number}"),
                (Spelling::Numbers, Sign::Other(sign)) => {
                    write!(f, "{gap}{sign:0$}", digits(number.into()))
                }
            }?;
        }
        Ok(())
    }
}

/// The piles, and the first player's score after each of her first moves.
fn draw_stones(piles: &[u64], first_moves: impl Iterator<Item = u64>, out: &mut Output) -> Done {
    let mut scores = [None; 2];
    scores.iter_mut().zip(first_moves).for_each(|(slot, score)| *slot = Some(score));
    let best = scores[0].max(scores[1]).unwrap_or(0);

    let shown = &piles[..piles.len().min(MOST_PILES)];
    let rest = match piles.len() {
        0 => "[]",
        1..=MOST_PILES => "",
        _ => " ...",
    };
    let width = shown.iter().map(|&stones| digits(stones) + 1).sum::<usize>().saturating_sub(1);
    let column = (width + rest.len()).max("take 1".len());
    out.write_numbers(shown.iter().copied())?;
    writeln!(out, "{rest:0$}  {best} of {1}", column - width, piles.iter().sum::<u64>())?;
    for (take, score) in ["take 1", "take 2"].into_iter().zip(scores.into_iter().flatten()) {
        let remark = if score == best { ", the best" } else { "" };
        writeln!(out, "{take:column$}  {score}{remark}")?;
    }
    Ok(())
}

fn digits(number: u64) -> usize {
    itoa::Buffer::new().format(number).len()
}
