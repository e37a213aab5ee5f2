//! A place in a row's bytes, and the separators that can be passed there.

/// What parts the cells of a row.
#[derive(Clone, Copy, PartialEq)]
pub enum Separator {
    Space,
    Comma,
    Semicolon,
}

/// The separators that have been passed, as far as they could be grouping digits.
#[derive(Clone, Copy, Default)]
pub struct Gaps {
    pub space: bool,
    pub tab: bool,
    pub no_break_space: bool,
    /// A plain comma with no space after it.
    pub bare_comma: bool,
    /// Any other comma.
    pub wide_comma: bool,
}

pub const NO_BREAK_SPACES: [&str; 3] = ["\u{A0}", "\u{2007}", "\u{202F}"];
const IDEOGRAPHIC_SPACE: &str = "\u{3000}";

#[derive(Clone, Copy)]
pub struct Cursor<'a> {
    pub rest: &'a [u8],
    pub gaps: Gaps,
}

impl<'a> Cursor<'a> {
    #[inline(always)]
    pub fn new(text: &'a [u8]) -> Self {
        Self { rest: text, gaps: Gaps::default() }
    }

    /// Passes `text` if it comes next, and says whether it did.
    #[inline(always)]
    pub fn skip(&mut self, text: &str) -> bool {
        let Some(rest) = self.rest.strip_prefix(text.as_bytes()) else { return false };
        self.rest = rest;
        true
    }

    /// The same for a word in any letter case, with the spaces after it.
    #[inline(always)]
    pub fn skip_word(&mut self, word: &str) -> bool {
        let Some((start, rest)) = self.rest.split_at_checked(word.len()) else { return false };
        if !start.eq_ignore_ascii_case(word.as_bytes()) {
            return false;
        }
        self.rest = rest;
        self.skip_spaces();
        true
    }

    /// Passes white space, and says whether there was any.
    #[inline(always)]
    pub fn skip_spaces(&mut self) -> bool {
        let before = self.rest.len();
        while self.skip_space() {}
        self.rest.len() < before
    }

    #[inline(always)]
    fn skip_space(&mut self) -> bool {
        if let [b'!'..=b'~', ..] = self.rest {
            return false;
        }
        let [usual, figure, narrow] = NO_BREAK_SPACES;
        if self.skip(" ") {
            self.gaps.space = true;
        } else if self.skip("\t") {
            self.gaps.tab = true;
        } else if self.skip(usual) || self.skip(figure) || self.skip(narrow) {
            self.gaps.no_break_space = true;
        } else {
            return self.skip(IDEOGRAPHIC_SPACE);
        }
        true
    }

    /// Passes a comma or a semicolon, plain or full-width, with the spaces after it.
    #[inline(always)]
    pub fn punctuation(&mut self) -> Option<Separator> {
        if self.skip(",") {
            if self.skip_spaces() {
                self.gaps.wide_comma = true;
            } else {
                self.gaps.bare_comma = true;
            }
            Some(Separator::Comma)
        } else if self.skip("，") {
            self.skip_spaces();
            self.gaps.wide_comma = true;
            Some(Separator::Comma)
        } else if self.skip(";") || self.skip("；") {
            self.skip_spaces();
            Some(Separator::Semicolon)
        } else {
            None
        }
    }
}

/// The text without white space at either end.
#[inline(always)]
pub fn trim(text: &[u8]) -> &[u8] {
    let mut cursor = Cursor::new(text);
    cursor.skip_spaces();
    let mut text = cursor.rest;
    while let Some(shorter) = without_last_space(text) {
        text = shorter;
    }
    text
}

#[inline(always)]
fn without_last_space(text: &[u8]) -> Option<&[u8]> {
    match text {
        [.., b'!'..=b'~'] => None,
        [rest @ .., b' ' | b'\t'] => Some(rest),
        _ => {
            let mut wider = NO_BREAK_SPACES.into_iter().chain([IDEOGRAPHIC_SPACE]);
            wider.find_map(|space| text.strip_suffix(space.as_bytes()))
        }
    }
}
