//! Reads a known layout. It repairs nothing, and looks ahead one line at most.
//!
//! - Without sizes, each line is a case.
//! - With sizes, a case is a number and then a row of that length, or a `1` and then a number. A
//!   row may open with its own size instead. In stones that could be chance, so it counts only if
//!   the user has stated the layout.
//! - A count is the first number. Once it is used up, a number is the count of a joined file,
//!   unless it is the size of the row after it.

use super::{Front, Kind, Layout, Line};
use crate::cli::format::count::{Count, Miscount};
use crate::cli::input::LoneNumber;

/// What a line is.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    CountOrSize,
    Case,
    /// A case from its second number on.
    SizeAndCase,
    /// A row of another length than the size above it.
    NotOfSize(u64),
    NoSize,
    Unreadable,
    /// A row with no size after a line that could not be read. The two are one refused case.
    PassedOver,
}

/// What proves to be wrong with an earlier line.
pub enum Earlier {
    NoRow(LoneNumber),
    Miscount(Miscount),
}

pub struct Reader {
    layout: Layout,
    is_stated: bool,
    pub(super) count: Count,
    /// A number that waits for its row.
    size: Option<LoneNumber>,
    follows_unreadable: bool,
}

impl Reader {
    pub fn new(layout: Layout) -> Self {
        let count = Count::default();
        Self { layout, is_stated: false, count, size: None, follows_unreadable: false }
    }

    /// For a layout that the user has stated.
    pub fn stated(layout: Layout) -> Self {
        Self { is_stated: true, ..Self::new(layout) }
    }

    /// Reads a line if it is a size or a sound case, as nearly all are.
    #[inline(always)]
    pub fn read_usual(&mut self, Line { at, kind }: Line) -> Option<Role> {
        let role = match (self.size, kind) {
            (_, Kind::Unreadable) => return None,
            (None, Kind::Number(_)) if self.is_a_count() => return None,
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

    pub fn read(&mut self, line: Line) -> (Option<Earlier>, Role) {
        if let Some(role) = self.read_usual(line) {
            return (None, role);
        }
        if self.size.is_some_and(|size| !self.goes_with(size.value, line.kind)) {
            let earlier = self.give_up_on_a_row();
            return (earlier, self.read(line).1);
        }
        let role = match (self.size, line.kind) {
            (None, Kind::Number(value)) => {
                self.follows_unreadable = false;
                let miscount = self.count.announce(LoneNumber { line: line.at, value });
                return (miscount.map(Earlier::Miscount), Role::CountOrSize);
            }
            // Before the count, it is none of the cases that were counted.
            (None, Kind::Unreadable) if self.count.is_fresh() => Role::Unreadable,
            (_, Kind::Unreadable) => self.case(Role::Unreadable),
            (Some(size), Kind::Row { len, .. }) if len != size.value => {
                self.case(Role::NotOfSize(size.value))
            }
            (Some(_), _) => self.case(Role::Case),
            (None, _) if self.follows_unreadable => Role::PassedOver,
            (None, _) => self.case(Role::NoSize),
        };
        self.follows_unreadable = line.kind == Kind::Unreadable;
        (None, role)
    }

    /// Counts a case, sound or not.
    #[inline(always)]
    fn case(&mut self, role: Role) -> Role {
        self.count.cases += 1;
        self.size = None;
        self.follows_unreadable = false;
        role
    }

    /// What the end of the file shows to be wrong.
    pub fn end(&mut self) -> impl Iterator<Item = Earlier> + use<> {
        let last_number = self.give_up_on_a_row();
        let miscount = self.count.close().map(Earlier::Miscount);
        last_number.into_iter().chain(miscount)
    }

    #[inline(always)]
    fn count_may_come(&self) -> bool {
        self.layout.has_count && self.count.may_come()
    }

    /// Is a number that comes now a count, whatever follows it?
    #[inline(always)]
    fn is_a_count(&self) -> bool {
        self.count_may_come() && (self.count.is_fresh() || !self.layout.has_sizes)
    }

    /// Are a number and the next line one case, although that is no row of its size?
    fn goes_with(&self, number: u64, next: Kind) -> bool {
        match next {
            _ if self.count_may_come() => false,
            Kind::Number(_) => number == 1,
            Kind::Row { .. } | Kind::Unreadable => true,
        }
    }

    /// Settles the number that waits, if any does, as a count or as a slip.
    fn give_up_on_a_row(&mut self) -> Option<Earlier> {
        let number = self.size.take()?;
        if self.count_may_come() {
            return self.count.announce(number).map(Earlier::Miscount);
        }
        self.count.cases += 1;
        Some(Earlier::NoRow(number))
    }
}
