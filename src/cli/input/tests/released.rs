//! The reader that the one pass replaces, and the proof that the two accept the same rows.
use proptest::prelude::*;
mod cells {

    use std::fmt::{self, Display, Formatter};

    use crate::cli::output::Excerpt;

    pub const NO_BREAK_SPACES: [char; 3] = ['\u{A0}', '\u{2007}', '\u{202F}'];

    /// A line without its BOMs, its outer spaces, and quotes around the whole.
    #[derive(Clone, Copy)]
    pub struct Row<'a> {
        pub line: u64,
        pub text: &'a str,
    }

    /// What is wrong, and where.
    pub struct Refusal<'a>(pub &'static str, pub &'a str);

    impl Display for Refusal<'_> {
        fn fmt(&self, f: &mut Formatter) -> fmt::Result {
            write!(f, "{}, at {}", self.0, Excerpt(self.1))
        }
    }

    impl<'a> Row<'a> {
        /// `None` if the line is blank, or holds separators alone.
        pub fn new(line: u64, text: &'a str) -> Option<Self> {
            let outer = text.trim_start_matches(|c| c == '\u{FEFF}' || is_space(c));
            let outer = outer.trim_end_matches(is_space);
            let text = in_quotes(outer).unwrap_or(outer);
            let is_filled = text.starts_with(char::is_alphanumeric) || cells(text).next().is_some();
            (is_filled || in_quotes(outer) == Some("")).then_some(Self { line, text })
        }

        /// The row's cell, if it has just one.
        pub fn only_cell(self) -> Option<&'a str> {
            if !self.text.contains(|c| c == '"' || separator(c).is_some()) {
                return Some(self.text);
            }
            let mut cells = cells(self.text);
            cells.next()?.ok().filter(|_| cells.next().is_none())
        }
    }

    /// The cells of a row that are not empty, without their quotes.
    pub fn cells(text: &str) -> impl Iterator<Item = Result<&str, Refusal<'_>>> {
        let kind = text.chars().filter_map(separator).find(|&kind| kind != ' ').unwrap_or(' ');
        let (mut quoted, mut after_empty) = (false, false);
        let pieces = text.split(move |character| {
            quoted ^= character == '"';
            !quoted && separator(character) == Some(kind)
        });
        pieces.map(|piece| piece.trim_matches(is_space)).filter_map(move |piece| {
            let separates = |character| separator(character).is_some();
            if in_quotes(piece) == Some("") || piece.chars().all(separates) {
                after_empty |= kind != ' ' || !piece.is_empty();
                return None;
            }
            let is_mixed = piece.contains(separates) && !piece.starts_with(char::is_alphabetic);
            Some(match in_quotes(piece) {
                _ if after_empty => Err(Refusal("a cell after an empty cell", piece)),
                Some(cell) => Ok(cell),
                None if is_mixed => Err(Refusal("mixed separators", text)),
                None => Ok(piece),
            })
        })
    }

    /// What stands between the quotes, if `text` is one quoted piece.
    fn in_quotes(text: &str) -> Option<&str> {
        let inside = text.strip_prefix('"')?.strip_suffix('"')?;
        (!inside.contains('"')).then(|| inside.trim_matches(is_space))
    }

    /// The plain form of a separator.
    fn separator(character: char) -> Option<char> {
        match character {
            ',' | '，' => Some(','),
            ';' | '；' => Some(';'),
            _ => is_space(character).then_some(' '),
        }
    }

    pub fn is_space(character: char) -> bool {
        matches!(character, ' ' | '\t' | '\u{3000}') || NO_BREAK_SPACES.contains(&character)
    }
}
mod numbers {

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
                cell.contains(' ')
                    && matches!(groups.next(), Some(1..=3))
                    && groups.all(|len| len == 3)
            };
            let between_tabs = list.contains('\t').then(|| list.split('\t')).into_iter().flatten();
            if let Some(cell) =
                between_tabs.map(|cell| cell.trim_matches(is_space)).find(is_grouped)
            {
                return Some(Refusal("digits grouped by spaces", cell));
            }
            let has_wide =
                list.contains('，') || list.split(',').any(|it| it.starts_with(is_space));
            let separators = if has_wide { &[','][..] } else { &NO_BREAK_SPACES };
            let cause =
                if has_wide { "digits grouped by commas" } else { "digits grouped by spaces" };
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
                Some((inside, after)) if cells(after).next().is_none() => {
                    inside.trim_matches(is_space)
                }
                _ => list,
            }
        }
    }

    fn number(cell: &str) -> Result<u64, Refusal<'_>> {
        let (mut value, mut rest) = (0_u64, cell.as_bytes());
        while let [digit @ b'0'..=b'9', after @ ..] = rest {
            (value, rest) =
                (value.saturating_mul(10).saturating_add(u64::from(digit - b'0')), after);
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
}
proptest! {
    #![proptest_config(crate::seeded::config(300_000))]

    #[test]
    fn both_accept_the_same_rows(line in super::line()) {
        let old = cells::Row::new(1, &line);
        let new = super::Row::new(1, line.as_bytes());
        prop_assert_eq!(old.map(|row| row.text.as_bytes()), new.map(|row| row.text));
        let Some((old, new)) = old.zip(new) else { return Ok(()) };

        let is_word = |cell: &&[u8]| !cell.is_empty() && cell.iter().all(u8::is_ascii_alphabetic);
        let word = old.only_cell().map(str::as_bytes).filter(is_word);
        prop_assert_eq!(word, new.cell_to_last_letter().filter(is_word));
        let lone = old.lone_number().map(|lone| (lone.line, lone.value));
        prop_assert_eq!(lone, new.lone_number().map(|lone| (lone.line, lone.value)));

        let values: Option<Vec<_>> = old.numbers().map(|number| Some(number.ok()?.1)).collect();
        let mut reader = super::NumberReader::new(super::Simd::default());
        let numbers = reader.read(new).unwrap();
        prop_assert_eq!(values.as_deref(), numbers.as_ref().map(|numbers| numbers.values));
        let Some(numbers) = numbers else { return Ok(()) };
        let mut cells = old.numbers().flatten().map(|(cell, _)| cell.as_bytes());
        let has_zero = cells.any(|cell| matches!(cell, [b'0', b'0'..=b'9', ..]));
        prop_assert_eq!(has_zero, numbers.has_leading_zero);
        let grouped = old.grouped_digits().map(|refusal| refusal.to_string());
        prop_assert_eq!(grouped, numbers.grouped_digits().map(|refusal| refusal.to_string()));
    }
}
