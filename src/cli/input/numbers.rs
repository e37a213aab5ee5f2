//! Cells to whole numbers. A row of them may stand in brackets, and after `Input: piles =`.

use memchr::{memchr3, memmem, memrchr};

use super::cells::{Refusal, Row, SPACES, cells, trim, trim_start};

impl<'a> Row<'a> {
    /// Each cell with its value, which stops at `u64::MAX`.
    pub fn numbers(self) -> impl Iterator<Item = Result<(&'a [u8], u64), Refusal<'a>>> {
        cells(self.list()).map(|cell| cell.and_then(|cell| Ok((cell, number(cell)?))))
    }

    /// The value of a row that is one bare number.
    pub fn lone_number(self) -> Option<u64> {
        number(self.only_cell()?).ok()
    }

    /// Where the row shows that a space groups digits: a no-break one, or a plain one among tabs.
    pub fn grouped_digits(self) -> Option<&'a [u8]> {
        let list = self.list();
        memchr3(b'\t', 0xC2, 0xE2, list)?;
        let digits = |text: &[u8]| text.iter().take_while(|byte| byte.is_ascii_digit()).count();
        let unbroken = SPACES[3..].iter().find_map(|space| {
            let joins = |&at: &usize| {
                digits(&list[at - 1..]) == 1 && digits(&list[at + space.len()..]) == 3
            };
            memmem::find_iter(list, space).find(joins).map(|at| &list[at - 1..])
        });
        let is_grouped = |cell: &&[u8]| {
            let mut groups = cell.split(|&byte| byte == b' ').map(digits);
            cell.contains(&b' ')
                && matches!(groups.next(), Some(1..=3))
                && groups.all(|len| len == 3)
        };
        let mut between_tabs = list.split(|&byte| byte == b'\t').map(trim);
        unbroken.or(between_tabs.find(is_grouped).filter(|_| list.contains(&b'\t')))
    }

    /// The text without its name and its brackets.
    fn list(self) -> &'a [u8] {
        let skip = |text: &'a [u8], word: &str| {
            let (start, rest) = text.split_at_checked(word.len())?;
            start.eq_ignore_ascii_case(word.as_bytes()).then(|| trim_start(rest))
        };
        let named = skip(self.text, "input:").unwrap_or(self.text);
        let list = ["piles", "="].into_iter().try_fold(named, skip).unwrap_or(self.text);
        match (list.first(), memrchr(b']', list)) {
            (Some(b'['), Some(end)) if cells(trim(&list[end + 1..])).next().is_none() => {
                trim(&list[1..end])
            }
            _ => list,
        }
    }
}

#[inline(always)]
fn number(cell: &[u8]) -> Result<u64, Refusal<'_>> {
    let (mut value, mut rest) = (0_u64, cell);
    while let [digit @ b'0'..=b'9', after @ ..] = rest {
        (value, rest) = (value.saturating_mul(10).saturating_add(u64::from(digit - b'0')), after);
    }
    let cause = match rest {
        b"" | b".0" | b".00" if rest.len() < cell.len() => return Ok(value),
        [b'-', b'0'..=b'9', ..] if rest == cell => "a negative number",
        [b'.', b'0'..=b'9', ..] => "a fractional number",
        [b'[' | b']', ..] => "unbalanced or misplaced brackets",
        [b'"', ..] => "an unbalanced or misplaced quote",
        _ => "text that is not a number",
    };
    Err(Refusal(cause, cell))
}
