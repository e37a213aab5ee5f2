//! Picks the layout from the *opening*: the numbers before the first row, and that row or the end
//! of the file. It ends sooner once no layout can fit, or after [`MOST_LINES`].
//!
//! The layout is the first of the game's candidates that reads a case from the opening, with no
//! slip and no wrong count. Failing that, stones are plain, and permutations go by the numbers that
//! open the file: none is plain, one is a count, and more are a count and sizes.

use super::reader::{Reader, Role};
use super::{Front, Game, Kind, Layout, Line};

pub const MOST_LINES: usize = 64;

/// A row of stones is a game whatever it holds, so nothing in it could tell `count` from `plain`.
fn candidates(game: Game) -> &'static [Layout] {
    match game {
        Game::Stones => &[Layout::COUNT_AND_SIZES, Layout::SIZES],
        Game::Permutation => {
            &[Layout::COUNT_AND_SIZES, Layout::SIZES, Layout::COUNT, Layout::PLAIN]
        }
    }
}

/// Is the next line part of the opening too?
pub fn goes_on(game: Game, opening: &[Line]) -> bool {
    let may_fit = |&layout| try_out(game, layout, opening).is_some();
    numbers(opening) == opening.len()
        && opening.len() < MOST_LINES
        && candidates(game).iter().any(may_fit)
}

pub fn choose(game: Game, opening: &[Line], ends_the_file: bool) -> Layout {
    let fits = |&layout: &Layout| match try_out(game, layout, opening) {
        Some((mut reader, 1..)) => !ends_the_file || reader.end().next().is_none(),
        _ => false,
    };
    let otherwise = match (game, numbers(opening)) {
        (Game::Stones, _) | (_, 0) => Layout::PLAIN,
        (_, 1) => Layout::COUNT,
        _ => Layout::COUNT_AND_SIZES,
    };
    candidates(game).iter().copied().find(fits).unwrap_or(otherwise)
}

/// If a size and its permutation are followed by a row with no size, that size was the count. The
/// first case is the same either way. This returns the reader for the rest.
pub fn reconsider(game: Game, opening: &[Line], next: Line) -> Option<Reader> {
    let &[Line { kind: Kind::Number(size), .. }, row] = opening else { return None };
    let lacks_a_size = matches!(next.kind, Kind::Row { front: Front::Data, .. });
    if game != Game::Permutation || !row.kind.has_size(size) || !lacks_a_size {
        return None;
    }
    try_out(game, Layout::COUNT, opening).map(|(reader, _)| reader)
}

fn numbers(opening: &[Line]) -> usize {
    opening.iter().take_while(|line| matches!(line.kind, Kind::Number(_))).count()
}

/// The reader after these lines, and the number of cases that it found, unless it found a fault.
fn try_out(game: Game, layout: Layout, lines: &[Line]) -> Option<(Reader, usize)> {
    let mut reader = Reader::new(layout);
    let mut cases = 0;
    for &line in lines {
        let (None, role) = reader.read(line) else { return None };
        match (role, line.kind) {
            (Role::CountOrSize, _) => {}
            (Role::Case, Kind::Number(0 | 2..)) if game == Game::Permutation => return None,
            (Role::Case | Role::SizeAndCase, _) => cases += 1,
            _ => return None,
        }
    }
    (!reader.count.is_exceeded()).then_some((reader, cases))
}
