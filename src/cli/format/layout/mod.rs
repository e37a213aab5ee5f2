//! Decides whether a line of numbers is a count, a size or a case. A *count* is the number of cases
//! that follow, and a *size* is the length of one case's row. A file has one of four layouts:
//!
//! ```text
//! plain          count          sizes          count,sizes
//! 2 7 9 4 4      2              5              2
//! 1 2 3          2 7 9 4 4      2 7 9 4 4      5
//!                1 2 3          3              2 7 9 4 4
//!                               1 2 3          3
//!                                              1 2 3
//! ```
//!
//! `reader.rs` reads a file whose layout is known. `opening.rs` chooses the layout, by trying that
//! reader on the first lines. `doubt.rs` checks whether stones that were read as `plain` may have
//! another layout. All three see only the [`Kind`] of each line, and do no I/O.

pub mod doubt;
pub mod opening;
pub mod reader;

#[derive(Clone, Copy, PartialEq)]
pub struct Layout {
    has_count: bool,
    has_sizes: bool,
}

impl Layout {
    pub const PLAIN: Self = Self { has_count: false, has_sizes: false };
    pub const COUNT: Self = Self { has_count: true, has_sizes: false };
    pub const SIZES: Self = Self { has_count: false, has_sizes: true };
    pub const COUNT_AND_SIZES: Self = Self { has_count: true, has_sizes: true };
}

/// The games whose cases are rows of numbers.
#[derive(Clone, Copy, PartialEq)]
pub enum NumberGame {
    Stones,
    Permutation,
}

#[derive(Clone, Copy)]
pub struct Line {
    /// The line number.
    pub at: u64,
    pub kind: Kind,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// One number with no brackets. `[7]` is a row.
    Number(u64),
    /// Any other list of numbers. A row is *bare* if it has no brackets and no `piles =`.
    Row {
        len: u64,
        front: Front,
        is_bare: bool,
    },
    Unreadable,
}

/// The meaning of the first number in a row.
#[derive(Clone, Copy, PartialEq)]
pub enum Front {
    /// The number is part of the case.
    Data,
    /// The number equals the number of piles after it. It may be a size, or a pile by chance.
    MaybeSize,
    /// The number equals the length of the rest of the row, and occurs there again. A permutation
    /// repeats no number, so this one is a size.
    Size,
}

impl Kind {
    /// Classifies a line that could be read as numbers.
    #[inline(always)]
    pub fn of(game: NumberGame, numbers: &[u64], is_bare: bool) -> Self {
        let front = match numbers {
            &[number] if is_bare => return Self::Number(number),
            [first, rest @ ..] if *first == rest.len() as u64 => match game {
                NumberGame::Stones => Front::MaybeSize,
                NumberGame::Permutation if rest.contains(first) => Front::Size,
                NumberGame::Permutation => Front::Data,
            },
            _ => Front::Data,
        };
        Self::Row { len: numbers.len() as u64, front, is_bare }
    }

    /// Returns true if this line is a row that matches a size on the line above.
    #[inline(always)]
    fn has_size(self, size: u64) -> bool {
        matches!(self, Self::Row { len, front, .. } if len == size && front != Front::Size)
    }
}
