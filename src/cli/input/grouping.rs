//! Finds where a row of numbers shows that a separator groups digits: a plain space in a row of
//! tabs, a bare comma in a row that has wider ones, or else a no-break space. Few rows have such
//! gaps, and only those are searched. So do quotes, around a spreadsheet's one number.

use super::cursor::{Gaps, NO_BREAK_SPACES, trim};
use super::{Refusal, Row};

const BY_SPACES: &str = "digits grouped by spaces";
const BY_COMMAS: &str = "digits grouped by commas";

pub fn find(list: &[u8], gaps: Gaps) -> Option<Refusal<'_>> {
    if gaps.tab && gaps.space {
        let mut cells = list.split(|&byte| byte == b'\t').map(trim);
        if let Some(cell) = cells.find(|cell| is_spaced_in_threes(cell)) {
            return Some(Refusal(BY_SPACES, cell));
        }
    }
    if gaps.wide_comma && gaps.bare_comma {
        joined(list, &[","]).map(|text| Refusal(BY_COMMAS, text))
    } else if gaps.no_break_space && !gaps.wide_comma {
        joined(list, &NO_BREAK_SPACES).map(|text| Refusal(BY_SPACES, text))
    } else {
        None
    }
}

/// Finds a row like `"1,234"` or `"12,345,678.00"`.
pub fn in_quotes(row: Row<'_>) -> Option<Refusal<'_>> {
    const CAUSE: &str = "digits grouped by commas, as a spreadsheet saves one number in quotes \
                         (leave out the commas, or put several piles in brackets)";
    if !row.is_quoted || row.text.starts_with(b"0") {
        return None;
    }
    let first = digits(row.text);
    let groups =
        row.text[first..].chunks(4).take_while(|it| it[0] == b',' && digits(&it[1..]) == 3);
    let len = first + 4 * groups.count();
    let is_all = matches!(&row.text[len..], b"" | b".0" | b".00");
    ((1..=3).contains(&first) && len > first && is_all).then_some(Refusal(CAUSE, row.text))
}

/// Is this like `1 234` or `12 345 678`?
fn is_spaced_in_threes(cell: &[u8]) -> bool {
    let Some(space) = cell.iter().position(|&byte| byte == b' ') else { return false };
    let mut later = cell[space + 1..].split(|&byte| byte == b' ');
    (1..=3).contains(&digits(cell)) && later.all(|group| digits(group) == 3)
}

/// The text from the first digit that one of `separators` joins to exactly three more.
fn joined<'a>(list: &'a [u8], separators: &[&str]) -> Option<&'a [u8]> {
    for at in (1..list.len()).filter(|&at| digits_end_at(list, at)) {
        let after = separators.iter().find_map(|it| list[at..].strip_prefix(it.as_bytes()));
        if after.is_some_and(|after| digits(after) == 3) {
            return Some(&list[at - 1..]);
        }
    }
    None
}

fn digits_end_at(list: &[u8], at: usize) -> bool {
    list[at - 1].is_ascii_digit() && !list[at].is_ascii_digit()
}

fn digits(text: &[u8]) -> usize {
    text.iter().take_while(|byte| byte.is_ascii_digit()).count()
}
