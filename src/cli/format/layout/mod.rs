//! Whether a line of numbers is a count, a size or a case. A file has one of four layouts:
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
//! `reader.rs` reads a known layout. `opening.rs` picks one, by trying that reader on the first
//! lines. `doubt.rs` watches stones that are taken to be plain. All three see only what [`Kind`] of
//! line came, and write nothing.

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

#[derive(Clone, Copy, PartialEq)]
pub enum Game {
    Stones,
    Permutation,
}

#[derive(Clone, Copy)]
pub struct Line {
    /// Its place in the file.
    pub at: u64,
    pub kind: Kind,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// One bare number. `[7]` is a row.
    Number(u64),
    /// It is bare if it has no brackets and no name.
    Row {
        len: u64,
        front: Front,
        is_bare: bool,
    },
    Unreadable,
}

/// What the first number of a row is.
#[derive(Clone, Copy, PartialEq)]
pub enum Front {
    Data,
    /// The number of piles after it, as a pile may be by chance.
    MaybeSize,
    /// The number of those after it, which comes twice and so is no part of a permutation.
    Size,
}

impl Kind {
    /// For a line that could be read.
    #[inline(always)]
    pub fn of(game: Game, numbers: &[u64], is_bare: bool) -> Self {
        let front = match numbers {
            &[number] if is_bare => return Self::Number(number),
            [first, rest @ ..] if *first == rest.len() as u64 => match game {
                Game::Stones => Front::MaybeSize,
                Game::Permutation if rest.contains(first) => Front::Size,
                Game::Permutation => Front::Data,
            },
            _ => Front::Data,
        };
        Self::Row { len: numbers.len() as u64, front, is_bare }
    }

    /// Is this a row for a size on the line above?
    #[inline(always)]
    fn has_size(self, size: u64) -> bool {
        matches!(self, Self::Row { len, front, .. } if len == size && front != Front::Size)
    }
}
