//! Files of stones or of permutations. Each line goes to `layout/`, and what it proves to be goes
//! to the game, or into a message.

use std::fmt::Display;
use std::mem;

use super::layout::doubt::Doubt;
use super::layout::reader::{Earlier, Reader, Role};
use super::layout::{Game, Kind, Layout, Line, opening};
use crate::cli::input::{Format, NumberReader, Numbers, Refusal, Row, Taken};
use crate::cli::output::{Done, Output};
use crate::simd::Simd;

/// Where the cases of a game go.
pub trait Cases {
    const GAME: Game;

    /// Why this game cannot trust a sound row of numbers. No plain row gives cause.
    fn distrust<'a>(_numbers: &Numbers<'a>, _row: Row<'a>) -> Option<Refusal<'a>> {
        None
    }

    /// Answers a case, or refuses it.
    fn take(&mut self, line: u64, numbers: &[u64], out: &mut Output) -> Done;

    fn refuse(&mut self, line: u64, cause: &dyn Display, out: &mut Output) -> Done;

    fn catch_up(&mut self, out: &mut Output) -> Done;
}

/// The numbers of a line, or why it cannot be read.
type Content<'a> = Result<&'a [u64], &'a dyn Display>;

pub struct NumbersFormat<C> {
    rows: NumberReader,
    file: File<C>,
}

struct File<C> {
    cases: C,
    /// What `--layout` says.
    stated: Option<Layout>,
    stage: Stage,
    /// This and `doubt` are set when the layout is settled.
    reader: Reader,
    doubt: Option<Doubt>,
}

enum Stage {
    Start,
    /// The first line has no digit. It is a title if another follows, and else has this fault.
    Title(u64, String),
    /// The numbers that wait for the layout to be chosen.
    Opening(Vec<Line>),
    JustOpened(Vec<Line>),
    Settled,
}

impl<C: Cases> NumbersFormat<C> {
    pub fn new(simd: Simd, stated: Option<Layout>, cases: C) -> Self {
        let reader = Reader::new(Layout::PLAIN);
        let file = File { cases, stated, stage: Stage::Start, reader, doubt: None };
        Self { rows: NumberReader::new(simd), file }
    }
}

impl<C: Cases> Format for NumbersFormat<C> {
    fn take_row(&mut self, row: Row, out: &mut Output) -> Done {
        let numbers = match self.rows.read(row).map_err(|no| out.line_fault(row.line, no))? {
            Ok(numbers) => numbers,
            Err(cause) => return self.file.take_unreadable(row, &cause, out),
        };
        if let Some(cause) = C::distrust(&numbers, row) {
            return self.file.take_unreadable(row, &cause, out);
        }
        self.file.take_numbers(row.line, numbers.values, numbers.is_bare, out)
    }

    fn take_plain(&mut self, line: u64, text: &[u8], out: &mut Output) -> Done<Taken> {
        self.rows.read_plain(
            line,
            text,
            #[inline(always)]
            |line, numbers, is_bare| self.file.take_numbers(line, numbers, is_bare, out),
        )
    }

    fn end_file(&mut self, out: &mut Output) -> Done {
        self.file.end(out)
    }

    fn cut_short(&mut self, out: &mut Output) -> Done {
        match mem::replace(&mut self.file.stage, Stage::Start) {
            Stage::Opening(lines) => self.file.open(&lines, false, out),
            _ => Ok(()),
        }
    }

    fn catch_up(&mut self, out: &mut Output) -> Done {
        self.file.cases.catch_up(out)
    }
}

impl<C: Cases> File<C> {
    #[inline(always)]
    fn take_numbers(&mut self, at: u64, numbers: &[u64], is_bare: bool, out: &mut Output) -> Done {
        let kind = Kind::of(C::GAME, numbers, is_bare);
        if matches!(self.stage, Stage::Settled)
            && self.doubt.is_none()
            && let Some(role) = self.reader.read_usual(Line { at, kind })
        {
            return self.hand_on(at, role, numbers, out);
        }
        self.take_unusual(at, numbers, is_bare, out)
    }

    /// A function of its own, so that the loop over plain rows prepares nothing for it.
    #[inline(never)]
    fn take_unusual(&mut self, at: u64, numbers: &[u64], is_bare: bool, out: &mut Output) -> Done {
        let kind = Kind::of(C::GAME, numbers, is_bare);
        self.take_any(Line { at, kind }, Ok(numbers), out)
    }

    #[cold]
    fn take_unreadable(&mut self, row: Row, cause: &dyn Display, out: &mut Output) -> Done {
        if matches!(self.stage, Stage::Start) && !row.text.iter().any(u8::is_ascii_digit) {
            self.stage = Stage::Title(row.line, cause.to_string());
            return Ok(());
        }
        self.take_any(Line { at: row.line, kind: Kind::Unreadable }, Err(cause), out)
    }

    /// Takes a line at any stage of the file.
    fn take_any(&mut self, line: Line, content: Content, out: &mut Output) -> Done {
        match (mem::replace(&mut self.stage, Stage::Settled), self.stated) {
            (Stage::Start | Stage::Title(..), Some(layout)) => self.reader = Reader::stated(layout),
            (Stage::Start | Stage::Title(..), None) => {
                return self.add_to_opening(Vec::new(), line, content, out);
            }
            (Stage::Opening(lines), _) => return self.add_to_opening(lines, line, content, out),
            (Stage::JustOpened(lines), _) => {
                if let Some(reader) = opening::reconsider(C::GAME, &lines, line) {
                    self.reader = reader;
                }
            }
            (Stage::Settled, _) => {}
        }
        self.read(line, content, out)
    }

    fn add_to_opening(
        &mut self,
        mut lines: Vec<Line>,
        line: Line,
        content: Content,
        out: &mut Output,
    ) -> Done {
        if let (Err(cause), []) = (content, &lines[..]) {
            self.stage = Stage::Opening(lines);
            return self.cases.refuse(line.at, cause, out);
        }
        lines.push(line);
        if opening::goes_on(C::GAME, &lines) {
            self.stage = Stage::Opening(lines);
            return Ok(());
        }
        self.open(&lines, false, out)?;
        self.stage = Stage::JustOpened(lines);
        match line.kind {
            Kind::Number(_) => Ok(()),
            _ => self.read(line, content, out),
        }
    }

    /// Chooses the layout, and reads the numbers of the opening by it.
    fn open(&mut self, lines: &[Line], ends_the_file: bool, out: &mut Output) -> Done {
        let layout = opening::choose(C::GAME, lines, ends_the_file);
        self.reader = Reader::new(layout);
        if C::GAME == Game::Stones && layout == Layout::PLAIN {
            self.doubt = lines.first().copied().map(Doubt::new);
        }
        for &line in lines {
            if let Kind::Number(number) = line.kind {
                self.read(line, Ok(&[number]), out)?;
            }
        }
        Ok(())
    }

    fn read(&mut self, line: Line, content: Content, out: &mut Output) -> Done {
        if let Some(doubt) = &mut self.doubt {
            doubt.record(line.kind);
            self.doubt.take_if(|doubt| doubt.is_ruled_out());
        }
        let (earlier, role) = self.reader.read(line);
        if let Some(earlier) = earlier {
            self.report(earlier, out)?;
        }
        match content {
            Ok(numbers) => self.hand_on(line.at, role, numbers, out),
            Err(cause) => self.cases.refuse(line.at, cause, out),
        }
    }

    #[inline(always)]
    fn hand_on(&mut self, at: u64, role: Role, numbers: &[u64], out: &mut Output) -> Done {
        let case = match role {
            Role::CountOrSize => return Ok(()),
            Role::Case => numbers,
            Role::SizeAndCase => &numbers[1..],
            _ => return self.refuse(at, role, numbers.len(), out),
        };
        self.cases.take(at, case, out)
    }

    #[cold]
    fn refuse(&mut self, at: u64, role: Role, len: usize, out: &mut Output) -> Done {
        match role {
            Role::NotOfSize(size) => self.cases.refuse(
                at,
                &format_args!("the size is {size}, but the row has {len}"),
                out,
            ),
            Role::PassedOver => {
                out.complain(at, "this row has no size, and shares the ? of the line before it");
                Ok(())
            }
            _ => self.cases.refuse(at, &"this row has no size, in a file with sizes", out),
        }
    }

    #[cold]
    fn report(&mut self, earlier: Earlier, out: &mut Output) -> Done {
        match earlier {
            Earlier::NoRow(size) => self.cases.refuse(size.line, &"no row follows this size", out),
            Earlier::Miscount(miscount) => {
                out.complain(miscount.line, miscount);
                Ok(())
            }
        }
    }

    /// Settles what still waits, and leaves nothing of this file for the next.
    fn end(&mut self, out: &mut Output) -> Done {
        match mem::replace(&mut self.stage, Stage::Start) {
            Stage::Title(line, cause) => self.cases.refuse(line, &cause, out)?,
            Stage::Opening(lines) => self.open(&lines, true, out)?,
            _ => {}
        }
        for earlier in self.reader.end() {
            self.report(earlier, out)?;
        }
        if let Some(doubt) = self.doubt.take()
            && let Some(warning) = doubt.warning()
        {
            out.complain(doubt.first.at, warning);
        }
        Ok(())
    }
}
