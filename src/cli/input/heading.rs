//! Recognises a *heading*, which is a title or a spreadsheet's header above a file's numbers.

use super::Row;

/// A space separates nothing here, because a header's cell may be `Pile 1`.
const SEPARATORS: [char; 5] = [',', '，', ';', '；', '\t'];

impl Row<'_> {
    /// Returns true if the row has no digit, or if it has two cells or more that each open with a
    /// letter. So `p1,p2,p3` looks like a heading, and the mistyped case `x2,7,9` does not.
    pub fn looks_like_a_heading(self) -> bool {
        if !self.text.iter().any(u8::is_ascii_digit) {
            return true;
        }
        let text = String::from_utf8_lossy(self.text);
        let cells = cells_of(&text);
        cells.len() >= 2 && cells.iter().all(|cell| cell.starts_with(char::is_alphabetic))
    }
}

/// Splits a row at the separators outside quotes. Empty cells at the end of the row are dropped.
fn cells_of(text: &str) -> Vec<&str> {
    let mut is_in_quotes = false;
    let ends_a_cell = |character| {
        if character == '"' {
            is_in_quotes = !is_in_quotes;
        }
        !is_in_quotes && SEPARATORS.contains(&character)
    };
    let mut cells: Vec<&str> = text.split(ends_a_cell).map(unquoted).collect();
    while cells.last() == Some(&"") {
        cells.pop();
    }
    cells
}

fn unquoted(cell: &str) -> &str {
    cell.trim().trim_matches('"').trim()
}
