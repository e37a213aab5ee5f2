//! Reads files of stones or of permutations. `layout/` decides whether each line is a count, a size
//! or a case. This module then passes each case to the game, and reports each error.
//!
//! A file may open with two *headings*: a title, and a spreadsheet's header. They get no answer if
//! the file has a case. Otherwise they are refused, so that a wrong file never passes in silence.
//!
//! A line that may be a heading, a count or a size is held until later lines show which it is.
//! Every other line is passed on at once, so a case that the user types is answered at once.

use std::fmt::Display;
use std::mem;

use super::layout::doubt::Doubt;
use super::layout::reader::{EarlierFault, Reader, Role};
use super::layout::{Kind, Layout, Line, NumberGame, opening};
use crate::cli::input::{Format, NumberReader, Numbers, Refusal, Row, Taken};
use crate::cli::output::{Done, Output};
use crate::simd::Simd;

/// Receives the cases of one game.
pub trait CaseSink {
    const GAME: NumberGame;

    /// Returns the cause, if this game refuses a row that is a valid list of numbers. The fast path
    /// for plain rows skips this check, so the check must accept every plain row.
    fn check_row<'a>(_numbers: &Numbers<'a>, _row: Row<'a>) -> Option<Refusal<'a>> {
        None
    }

    /// Answers a case, or refuses it.
    fn take(&mut self, line: u64, numbers: &[u64], out: &mut Output) -> Done;

    /// Reports why a case is refused, and writes its `?`.
    fn refuse(&mut self, line: u64, cause: &dyn Display, out: &mut Output) -> Done;

    /// Writes the answers that are still queued.
    fn catch_up(&mut self, out: &mut Output) -> Done;
}

/// Ends a message about sizes, if the file may have no sizes at all.
const TRY_COUNT: &str =
    "; if the first number is the count of cases and the file has no sizes, use --layout count";

const MOST_HEADINGS: usize = 2;

/// The numbers of a line, or the reason that the line cannot be read.
type Content<'a> = Result<&'a [u64], &'a dyn Display>;

pub struct NumbersFormat<C> {
    rows: NumberReader,
    file: File<C>,
}

struct File<C> {
    cases: C,
    /// The layout that the user gave with `--layout`.
    stated: Option<Layout>,
    /// The line number of each heading, and the cause to give if the heading must be refused.
    headings: Vec<(u64, String)>,
    /// True once the file has had a case. A refused line counts, unless it looks like a heading.
    has_a_case: bool,
    state: FileState,
    /// This field and those below it are set when the layout is chosen.
    reader: Reader,
    doubt: Option<Doubt>,
    /// True if the file is read with sizes, although its first lines also fit the layout `count`.
    may_be_count: bool,
}

/// The progress in choosing the layout of a file.
enum FileState {
    /// The file has had no line but its headings.
    Start,
    /// The file has had only these bare numbers, which do not yet show the layout.
    Opening(Vec<Line>),
    /// The layout was chosen from these lines, but the next line may still change the choice.
    JustChosen(Vec<Line>),
    LayoutKnown,
}

impl<C: CaseSink> NumbersFormat<C> {
    pub fn new(simd: Simd, stated: Option<Layout>, cases: C) -> Self {
        let file = File {
            cases,
            stated,
            headings: Vec::new(),
            has_a_case: false,
            state: FileState::Start,
            reader: Reader::new(Layout::PLAIN),
            doubt: None,
            may_be_count: false,
        };
        Self { rows: NumberReader::new(simd), file }
    }
}

impl<C: CaseSink> Format for NumbersFormat<C> {
    fn take_row(&mut self, row: Row, out: &mut Output) -> Done {
        let numbers = match self.rows.read(row).map_err(|no| out.line_fault(row.line, no))? {
            Ok(numbers) => numbers,
            Err(cause) => return self.file.take_unreadable(row, &cause, out),
        };
        if let Some(cause) = C::check_row(&numbers, row) {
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
        match mem::replace(&mut self.file.state, FileState::Start) {
            FileState::Opening(lines) => self.file.choose_layout(&lines, false, out),
            _ => Ok(()),
        }
    }

    fn catch_up(&mut self, out: &mut Output) -> Done {
        self.file.cases.catch_up(out)
    }
}

impl<C: CaseSink> File<C> {
    #[inline(always)]
    fn take_numbers(&mut self, at: u64, numbers: &[u64], is_bare: bool, out: &mut Output) -> Done {
        let kind = Kind::of(C::GAME, numbers, is_bare);
        if matches!(self.state, FileState::LayoutKnown)
            && self.doubt.is_none()
            && let Some(role) = self.reader.read_usual(Line { at, kind })
        {
            return self.pass_to_game(at, role, numbers, out);
        }
        self.take_unusual(at, numbers, is_bare, out)
    }

    /// Handles a row that the fast path in `take_numbers` does not handle. This function is not
    /// inlined, so that the loop over plain rows stays small.
    #[inline(never)]
    fn take_unusual(&mut self, at: u64, numbers: &[u64], is_bare: bool, out: &mut Output) -> Done {
        let kind = Kind::of(C::GAME, numbers, is_bare);
        self.take_any(Line { at, kind }, Ok(numbers), out)
    }

    #[cold]
    fn take_unreadable(&mut self, row: Row, cause: &dyn Display, out: &mut Output) -> Done {
        if self.has_a_case || !row.looks_like_a_heading() {
            self.has_a_case = true;
        } else if matches!(self.state, FileState::Start) && self.headings.len() < MOST_HEADINGS {
            self.headings.push((row.line, cause.to_string()));
            return Ok(());
        }
        self.take_any(Line { at: row.line, kind: Kind::Unreadable }, Err(cause), out)
    }

    /// Handles any line, whether or not the layout has been chosen yet.
    fn take_any(&mut self, line: Line, content: Content, out: &mut Output) -> Done {
        match (mem::replace(&mut self.state, FileState::LayoutKnown), self.stated) {
            (FileState::Start, Some(layout)) => self.reader = Reader::stated(layout),
            (FileState::Start, None) => {
                return self.add_to_opening(Vec::new(), line, content, out);
            }
            (FileState::Opening(lines), _) => {
                return self.add_to_opening(lines, line, content, out);
            }
            (FileState::JustChosen(lines), _) => {
                if let Some(reader) = opening::reconsider(C::GAME, &lines, line) {
                    self.reader = reader;
                    self.may_be_count = false;
                }
            }
            (FileState::LayoutKnown, _) => {}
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
            self.state = FileState::Opening(lines);
            return self.cases.refuse(line.at, cause, out);
        }
        lines.push(line);
        if opening::continues(C::GAME, &lines) {
            self.state = FileState::Opening(lines);
            return Ok(());
        }
        self.choose_layout(&lines, false, out)?;
        self.state = FileState::JustChosen(lines);
        match line.kind {
            Kind::Number(_) => Ok(()),
            _ => self.read(line, content, out),
        }
    }

    /// Chooses the layout, and then reads the bare numbers that waited for that choice.
    fn choose_layout(&mut self, lines: &[Line], ends_the_file: bool, out: &mut Output) -> Done {
        let layout = opening::choose(C::GAME, lines, ends_the_file);
        self.reader = Reader::new(layout);
        self.may_be_count = opening::may_be_count(C::GAME, lines, layout);
        if C::GAME == NumberGame::Stones && layout == Layout::PLAIN {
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
            Ok(numbers) => self.pass_to_game(line.at, role, numbers, out),
            Err(cause) => self.cases.refuse(line.at, cause, out),
        }
    }

    #[inline(always)]
    fn pass_to_game(&mut self, at: u64, role: Role, numbers: &[u64], out: &mut Output) -> Done {
        let case = match role {
            Role::CountOrSize => return Ok(()),
            Role::Case => numbers,
            Role::SizeAndCase => &numbers[1..],
            _ => return self.refuse(at, role, numbers.len(), out),
        };
        self.has_a_case = true;
        self.cases.take(at, case, out)
    }

    /// Returns the advice to add to a message about sizes, if there is any.
    fn advice(&self) -> Option<&'static str> {
        self.may_be_count.then_some(TRY_COUNT)
    }

    #[cold]
    fn refuse(&mut self, at: u64, role: Role, len: usize, out: &mut Output) -> Done {
        self.has_a_case = true;
        match role {
            Role::WrongSize(size) => {
                let advice = self.advice().unwrap_or_default();
                let cause = format_args!(
                    "the size above is {size}, but this row's length is {len}{advice}"
                );
                self.cases.refuse(at, &cause, out)
            }
            Role::JoinsUnreadable => {
                let cause = "this row has no size, so it shares one ? with the bad line above";
                let advice = self.advice().unwrap_or_default();
                out.complain(at, format_args!("{cause}{advice}"));
                Ok(())
            }
            _ => {
                let cause = "this row has no size, but the file's layout has sizes";
                let advice = self.advice().unwrap_or(" (see --layout)");
                self.cases.refuse(at, &format_args!("{cause}{advice}"), out)
            }
        }
    }

    #[cold]
    fn report(&mut self, earlier: EarlierFault, out: &mut Output) -> Done {
        match earlier {
            EarlierFault::NoRow(size) => {
                self.has_a_case = true;
                let cause = "this number was read as a size, but no row follows it";
                let advice = self.advice().unwrap_or_default();
                self.cases.refuse(size.line, &format_args!("{cause}{advice}"), out)
            }
            EarlierFault::Miscount(miscount) => {
                let advice = self.advice().filter(|_| miscount.is_double()).unwrap_or_default();
                out.complain(miscount.line, format_args!("{miscount}{advice}"));
                Ok(())
            }
        }
    }

    /// Handles the lines that still wait at the end of the file, and resets the state for the next
    /// file.
    fn end(&mut self, out: &mut Output) -> Done {
        if let FileState::Opening(lines) = mem::replace(&mut self.state, FileState::Start) {
            self.choose_layout(&lines, true, out)?;
        }
        for earlier in self.reader.end() {
            self.report(earlier, out)?;
        }
        if let Some(doubt) = self.doubt.take()
            && let Some(warning) = doubt.warning()
        {
            out.complain(doubt.first.at, warning);
        }
        if !self.has_a_case {
            for (line, cause) in &self.headings {
                self.cases.refuse(*line, cause, out)?;
            }
        }
        self.headings.clear();
        self.has_a_case = false;
        Ok(())
    }
}
