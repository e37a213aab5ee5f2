//! Cells to whole numbers. A row of them may stand in brackets, and after `Input: piles =`.

use super::cells::{NO_BREAK_SPACES, Refusal, Row, cells, is_space};

/// A cell with its value, which stops at `u64::MAX`.
pub type Number<'a> = Result<(&'a str, u64), Refusal<'a>>;

/// A line that holds one bare number.
#[derive(Clone, Copy)]
pub struct LoneNumber {
    pub line: u64,
    pub value: u64,
}

impl<'a> Row<'a> {
    pub fn numbers(self) -> impl Iterator<Item = Number<'a>> {
        cells(self.list()).map(|cell| cell.and_then(|cell| Ok((cell, number(cell)?))))
    }

    pub fn lone_number(self) -> Option<LoneNumber> {
        Some(LoneNumber { line: self.line, value: number(self.only_cell()?).ok()? })
    }

    /// Where a row of numbers shows that a separator groups digits: it is a no-break space, or a
    /// plain one in a row of tabs, or a bare comma in a row that has wider ones.
    pub fn grouped_digits(self) -> Option<Refusal<'a>> {
        let list = self.list();
        let digits = |text: &str| text.bytes().take_while(u8::is_ascii_digit).count();
        let is_grouped = |cell: &&str| {
            let mut groups = cell.split(' ').map(digits);
            cell.contains(' ') && matches!(groups.next(), Some(1..=3)) && groups.all(|len| len == 3)
        };
        let between_tabs = list.contains('\t').then(|| list.split('\t')).into_iter().flatten();
        if let Some(cell) = between_tabs.map(|cell| cell.trim_matches(is_space)).find(is_grouped) {
            return Some(Refusal("digits grouped by spaces", cell));
        }
        let has_wide = list.contains('，') || list.split(',').any(|it| it.starts_with(is_space));
        let separators = if has_wide { &[','][..] } else { &NO_BREAK_SPACES };
        let cause = if has_wide { "digits grouped by commas" } else { "digits grouped by spaces" };
        list.match_indices(separators).find_map(|(at, separator)| {
            let joined = list.get(at.checked_sub(1)?..)?;
            let joins = digits(joined) == 1 && digits(&list[at + separator.len()..]) == 3;
            joins.then_some(Refusal(cause, joined))
        })
    }

    /// The text without its name and its brackets.
    fn list(self) -> &'a str {
        let skip = |text: &'a str, word: &str| {
            let (start, rest) = text.split_at_checked(word.len())?;
            start.eq_ignore_ascii_case(word).then(|| rest.trim_start_matches(is_space))
        };
        let named = skip(self.text, "input:").unwrap_or(self.text);
        let list = ["piles", "="].into_iter().try_fold(named, skip).unwrap_or(self.text);
        match list.strip_prefix('[').and_then(|rest| rest.rsplit_once(']')) {
            Some((inside, after)) if cells(after).next().is_none() => inside.trim_matches(is_space),
            _ => list,
        }
    }
}

fn number(cell: &str) -> Result<u64, Refusal<'_>> {
    let (mut value, mut rest) = (0_u64, cell.as_bytes());
    while let [digit @ b'0'..=b'9', after @ ..] = rest {
        (value, rest) = (value.saturating_mul(10).saturating_add(u64::from(digit - b'0')), after);
    }
    let cause = match rest {
        b"" | b".0" | b".00" if rest.len() < cell.len() => return Ok(value),
        [b'[' | b']', ..] => "unbalanced or misplaced brackets",
        [b'"', ..] => "an unbalanced or misplaced quote",
        _ if cell.parse::<f64>().is_err() => "text that is not a number",
        [b'-', ..] => "a negative number",
        _ if cell.contains(['e', 'E']) => "scientific notation, which may have lost digits",
        [b'.', _, ..] => "a fractional number",
        _ => "text that is not a number",
    };
    Err(Refusal(cause, cell))
}
