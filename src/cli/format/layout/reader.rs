//! Reads a file whose layout is known. It repairs nothing, and looks ahead one line at most.
//!
//! - Without sizes, each line is a case.
//! - With sizes, a case is a number and then a row of that length, or a `1` and then a number. A
//!   row may open with its own size instead. A first pile could match the size by chance, so
//!   stones have this form only if the user has stated the layout.
//! - With a count, the first number is the count. After that many cases, another number is the
//!   count of a second file that was appended, unless it is the size of the row after it.

use super::{Front, Kind, Layout, Line};
use crate::cli::format::count::{Count, Miscount};
use crate::cli::input::LoneNumber;

/// The meaning of a line in the layout.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    CountOrSize,
    Case,
    /// A row whose first number is its size, and whose other numbers are the case.
    SizeAndCase,
    /// A row whose length differs from this size on the line above.
    WrongSize(u64),
    /// A row that lacks the size that the layout requires.
    NoSize,
    Unreadable,
    /// A row with no size after a line that could not be read. The two are one refused case.
    JoinsUnreadable,
}

/// An error in an earlier line, which only a later line or the end of the file reveals.
pub enum EarlierFault {
    NoRow(LoneNumber),
    Miscount(Miscount),
}

pub struct Reader {
    layout: Layout,
    is_stated: bool,
    pub(super) count: Count,
    /// A number whose row has not been read yet. It may still turn out to be a count.
    size: Option<LoneNumber>,
    follows_unreadable: bool,
}

impl Reader {
    pub fn new(layout: Layout) -> Self {
        let count = Count::default();
        Self { layout, is_stated: false, count, size: None, follows_unreadable: false }
    }

    /// Makes a reader for a layout that the user has stated.
    pub fn stated(layout: Layout) -> Self {
        Self { is_stated: true, ..Self::new(layout) }
    }

    /// Reads a line if it is a size or a valid case, as nearly all lines are. For any other line,
    /// this changes nothing and returns `None`.
    #[inline(always)]
    pub fn read_usual(&mut self, Line { at, kind }: Line) -> Option<Role> {
        let role = match (self.size, kind) {
            (_, Kind::Unreadable) => return None,
            (None, Kind::Number(_)) if self.must_be_count() => return None,
            (None, _) if !self.layout.has_sizes => Role::Case,
            (None, Kind::Number(value)) => {
                self.size = Some(LoneNumber { line: at, value });
                self.follows_unreadable = false;
                return Some(Role::CountOrSize);
            }
            (Some(size), row) if row.has_size(size.value) => Role::Case,
            (None, Kind::Row { front: Front::Size, .. }) => Role::SizeAndCase,
            (None, Kind::Row { front: Front::MaybeSize, .. }) if self.is_stated => {
                Role::SizeAndCase
            }
            _ => return None,
        };
        Some(self.case(role))
    }

    /// Reads any line. Returns the error that it reveals in an earlier line, if any, and its role.
    pub fn read(&mut self, line: Line) -> (Option<EarlierFault>, Role) {
        if let Some(role) = self.read_usual(line) {
            return (None, role);
        }
        if self.size.is_some_and(|size| !self.forms_one_case(size.value, line.kind)) {
            let earlier = self.resolve_pending();
            return (earlier, self.read(line).1);
        }
        let role = match (self.size, line.kind) {
            (None, Kind::Number(value)) => {
                self.follows_unreadable = false;
                let miscount = self.count.announce(LoneNumber { line: line.at, value });
                return (miscount.map(EarlierFault::Miscount), Role::CountOrSize);
            }
            // An unreadable line before the count is not one of the counted cases.
            (None, Kind::Unreadable) if self.count.is_at_start() => Role::Unreadable,
            (_, Kind::Unreadable) => self.case(Role::Unreadable),
            (Some(size), Kind::Row { len, .. }) if len != size.value => {
                self.case(Role::WrongSize(size.value))
            }
            (Some(_), _) => self.case(Role::Case),
            (None, _) if self.follows_unreadable => Role::JoinsUnreadable,
            (None, _) => self.case(Role::NoSize),
        };
        self.follows_unreadable = line.kind == Kind::Unreadable;
        (None, role)
    }

    /// Counts a case, whether it is valid or not.
    #[inline(always)]
    fn case(&mut self, role: Role) -> Role {
        self.count.cases += 1;
        self.size = None;
        self.follows_unreadable = false;
        role
    }

    /// Ends the file, and returns the errors that its end reveals.
    pub fn end(&mut self) -> impl Iterator<Item = EarlierFault> + use<> {
        let last_number = self.resolve_pending();
        let miscount = self.count.close().map(EarlierFault::Miscount);
        last_number.into_iter().chain(miscount)
    }

    #[inline(always)]
    fn count_may_come(&self) -> bool {
        self.layout.has_count && self.count.may_come()
    }

    /// Returns true if a number on the next line is a count, whatever follows that number.
    #[inline(always)]
    fn must_be_count(&self) -> bool {
        self.count_may_come() && (self.count.is_at_start() || !self.layout.has_sizes)
    }

    /// Returns true if a number and the next line are one case, although that line is not a row of
    /// that size.
    fn forms_one_case(&self, number: u64, next: Kind) -> bool {
        match next {
            _ if self.count_may_come() => false,
            Kind::Number(_) => number == 1,
            Kind::Row { .. } | Kind::Unreadable => true,
        }
    }

    /// Handles a waiting number that got no row. The number is a count if a count may come here.
    /// Otherwise it is a size with no row, which is an error.
    fn resolve_pending(&mut self) -> Option<EarlierFault> {
        let number = self.size.take()?;
        if self.count_may_come() {
            return self.count.announce(number).map(EarlierFault::Miscount);
        }
        self.count.cases += 1;
        Some(EarlierFault::NoRow(number))
    }
}
