//! Reads a known layout. It repairs nothing, and looks ahead one line at most.
//!
//! - Without sizes, each line is a case.
//! - With sizes, a case is a number and then a row of that length, or a `1` and then a number. A
//!   row may open with its own size instead. In stones that could be chance, so it counts only if
//!   the user has stated the layout.
//! - A count is the first number. Once it is used up, a number is the count of a joined file,
//!   unless it is the size of the row after it.

use std::mem;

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

    #[inline(always)]
    pub fn read(&mut self, line: Line) -> (Option<Earlier>, Role) {
        let follows_unreadable =
            mem::replace(&mut self.follows_unreadable, line.kind == Kind::Unreadable);
        let mut earlier = None;
        if self.size.is_some_and(|size| !self.goes_with(size.value, line.kind)) {
            earlier = self.give_up_on_a_row();
        }
        let role = match (self.size.take(), line.kind) {
            // Before the count, it is none of the cases that were counted.
            (None, Kind::Unreadable) if self.count.is_fresh() => {
                return (earlier, Role::Unreadable);
            }
            (_, Kind::Unreadable) => Role::Unreadable,
            (Some(_), Kind::Number(_)) => Role::Case,
            (Some(size), Kind::Row { len, .. }) if len == size.value => Role::Case,
            (Some(size), _) => Role::NotOfSize(size.value),
            (None, Kind::Number(value)) if self.layout.has_sizes || self.count_may_come() => {
                let miscount = self.take_count_or_size(LoneNumber { line: line.at, value });
                return (earlier.or(miscount), Role::CountOrSize);
            }
            (None, _) if !self.layout.has_sizes => Role::Case,
            (None, Kind::Row { front: Front::Size, .. }) => Role::SizeAndCase,
            (None, Kind::Row { front: Front::MaybeSize, .. }) if self.is_stated => {
                Role::SizeAndCase
            }
            (None, _) if follows_unreadable => return (earlier, Role::PassedOver),
            (None, _) => Role::NoSize,
        };
        self.count.cases += 1;
        (earlier, role)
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

    /// Are a number and the next line one case, sound or not?
    #[inline(always)]
    fn goes_with(&self, number: u64, next: Kind) -> bool {
        match next {
            _ if next.has_size(number) => true,
            _ if self.count_may_come() => false,
            Kind::Number(_) => number == 1,
            Kind::Row { .. } | Kind::Unreadable => true,
        }
    }

    #[inline(always)]
    fn take_count_or_size(&mut self, number: LoneNumber) -> Option<Earlier> {
        let is_first_count = self.layout.has_count && self.count.is_fresh();
        if is_first_count || !self.layout.has_sizes {
            return self.count.announce(number).map(Earlier::Miscount);
        }
        self.size = Some(number);
        None
    }

    /// Settles the number that waits, if any does, as a count or as a slip.
    #[cold]
    fn give_up_on_a_row(&mut self) -> Option<Earlier> {
        let number = self.size.take()?;
        if self.count_may_come() {
            return self.count.announce(number).map(Earlier::Miscount);
        }
        self.count.cases += 1;
        Some(Earlier::NoRow(number))
    }
}
