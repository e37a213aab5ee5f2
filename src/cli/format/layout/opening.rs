//! Chooses a file's layout from its first lines.
//!
//! The *opening* of a file is the bare numbers before its first row, together with that row or the
//! end of the file. The opening ends sooner if no layout can fit it, or after [`MOST_LINES`].
//!
//! Each game has a list of candidate layouts. The first candidate that reads a case from the
//! opening, with no error and no wrong count, is chosen. If no candidate fits, stones are `plain`.
//! For permutations, the bare numbers that open the file then decide: none means `plain`, one means
//! `count`, and more mean `count,sizes`.

use super::reader::{Reader, Role};
use super::{Front, Kind, Layout, Line, NumberGame};

pub const MOST_LINES: usize = 64;

/// Returns the layouts to try, in order. Stones do not try `count`: any line of numbers is a valid
/// game, so the opening cannot tell `count` from `plain`.
fn candidates(game: NumberGame) -> &'static [Layout] {
    match game {
        NumberGame::Stones => &[Layout::COUNT_AND_SIZES, Layout::SIZES],
        NumberGame::Permutation => {
            &[Layout::COUNT_AND_SIZES, Layout::SIZES, Layout::COUNT, Layout::PLAIN]
        }
    }
}

/// Returns true if the next line also belongs to the opening.
pub fn continues(game: NumberGame, opening: &[Line]) -> bool {
    let may_fit = |&layout| try_layout(game, layout, opening).is_some();
    leading_numbers(opening) == opening.len()
        && opening.len() < MOST_LINES
        && candidates(game).iter().any(may_fit)
}

/// Chooses the layout for a complete opening.
pub fn choose(game: NumberGame, opening: &[Line], ends_the_file: bool) -> Layout {
    let fits = |&layout: &Layout| match try_layout(game, layout, opening) {
        Some((mut reader, 1..)) => !ends_the_file || reader.end().next().is_none(),
        _ => false,
    };
    let otherwise = match (game, leading_numbers(opening)) {
        (NumberGame::Stones, _) | (_, 0) => Layout::PLAIN,
        (_, 1) => Layout::COUNT,
        _ => Layout::COUNT_AND_SIZES,
    };
    candidates(game).iter().copied().find(fits).unwrap_or(otherwise)
}

/// Returns true if the chosen layout has sizes, but the opening also fits the layout `count`.
///
/// What looks like a size may then be a count, or a case of one number, that equals the length of
/// the next row by chance. For example, `3` and then `2 7 9` may be the start of three games.
pub fn may_be_count(game: NumberGame, opening: &[Line], chosen: Layout) -> bool {
    let opens_with_size = |line: &Line| matches!(line.kind, Kind::Row { front: Front::Size, .. });
    chosen.has_sizes
        && !opening.iter().any(opens_with_size)
        && try_layout(game, Layout::COUNT, opening).is_some()
}

/// Returns a reader for the rest of the file, if the line after the opening changes the layout.
///
/// That happens if a size and its permutation are followed by a row with no size. The supposed size
/// was then the count. The first case is the same in both layouts, so its answer stands.
pub fn reconsider(game: NumberGame, opening: &[Line], next: Line) -> Option<Reader> {
    let &[Line { kind: Kind::Number(size), .. }, row] = opening else { return None };
    let lacks_a_size = matches!(next.kind, Kind::Row { front: Front::Data, .. });
    if game != NumberGame::Permutation || !row.kind.has_size(size) || !lacks_a_size {
        return None;
    }
    try_layout(game, Layout::COUNT, opening).map(|(reader, _)| reader)
}

fn leading_numbers(opening: &[Line]) -> usize {
    opening.iter().take_while(|line| matches!(line.kind, Kind::Number(_))).count()
}

/// Reads the lines in a layout, and returns the reader and the number of cases that it found.
/// Returns `None` if the lines do not fit the layout.
fn try_layout(game: NumberGame, layout: Layout, lines: &[Line]) -> Option<(Reader, usize)> {
    let mut reader = Reader::new(layout);
    let mut cases = 0;
    for &line in lines {
        let (None, role) = reader.read(line) else { return None };
        match (role, line.kind) {
            (Role::CountOrSize, _) => {}
            (Role::Case, Kind::Number(0 | 2..)) if game == NumberGame::Permutation => return None,
            (Role::Case | Role::SizeAndCase, _) => cases += 1,
            _ => return None,
        }
    }
    (!reader.count.is_exceeded()).then_some((reader, cases))
}
