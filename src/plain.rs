//! Plain lines, read a block of 64 bytes at a time. Vector instructions mark the bytes that are not
//! letters, or not digits, and each mark ends a word or a number:
//!
//! ```text
//! text    b a d \n a a a \r \n        2   7   9 \n
//! marks         ^         ^  ^          ^   ^   ^
//! ```
//!
//! Nothing here reports a fault. A scan stops before the first line that is in any way unusual, and
//! leaves it to a careful reader. It also stops near the end of the text, as it loads whole blocks.

use std::ops::RangeInclusive;

use crate::simd::Simd;

/// The bytes that are loaded from the start of a word or a number, whatever its length.
const REACH: usize = 24;

/// The most numbers in a plain row.
const MOST_NUMBERS: usize = 256;

/// Cuts a text into pieces, each of which ends at a mark.
pub(crate) struct Scan<'a> {
    simd: Simd,
    text: &'a [u8],
    /// Where the next piece starts.
    pub start: usize,
    /// The end of the latest block, and its marks that have not been passed.
    scanned: usize,
    marks: u64,
}

impl<'a> Scan<'a> {
    #[inline(always)]
    pub fn new(simd: Simd, text: &'a [u8]) -> Self {
        Self { simd, text, start: 0, scanned: 0, marks: 0 }
    }

    /// Passes the next byte outside `range`, as [`Simd::outside`] has it, and returns where.
    #[inline(always)]
    fn mark(&mut self, set: u8, range: RangeInclusive<u8>) -> Option<usize> {
        while self.marks == 0 {
            let block = self.text.get(self.scanned..)?.first_chunk()?;
            self.marks = self.simd.outside(block, set, range.clone());
            self.scanned += 64;
        }
        let at = self.scanned - 64 + self.marks.trailing_zeros() as usize;
        self.marks &= self.marks - 1;
        Some(at)
    }

    #[inline(always)]
    fn ahead(&self) -> Option<&'a [u8; REACH]> {
        let last = self.text.len().checked_sub(REACH)?;
        (self.start <= last).then(|| self.text[self.start..].first_chunk())?
    }

    /// The next line, if it is 1 to `longest` ASCII letters: their number, and the bytes from the
    /// first of them on. The scan is over after `None`.
    #[inline(always)]
    pub fn word(&mut self, longest: usize) -> Option<(usize, &'a [u8; REACH])> {
        let end = self.mark(0x20, b'a'..=b'z')?;
        let (len, bytes) = (end - self.start, self.ahead()?);
        if len.wrapping_sub(1) >= longest {
            return None;
        }
        self.start = if bytes[len] == b'\n' {
            end + 1
        } else if bytes[len..].starts_with(b"\r\n") {
            self.mark(0x20, b'a'..=b'z')? + 1
        } else {
            return None;
        };
        Some((len, bytes))
    }

    /// Passes a byte that is no digit, if it comes next.
    #[inline(always)]
    fn skip(&mut self, byte: u8) -> bool {
        let comes = self.text.get(self.start) == Some(&byte) && self.mark(0, b'0'..=b'9').is_some();
        self.start += usize::from(comes);
        comes
    }

    /// The numbers of the next line, if it is a plain row with `gap` between them.
    #[inline(always)]
    fn row<'n, const GAP: usize>(
        &mut self,
        gap: &[u8; GAP],
        numbers: &'n mut [u64; MOST_NUMBERS],
    ) -> Option<&'n [u64]> {
        let bracketed = self.skip(b'[');
        let mut count = 0;
        let last_mark = loop {
            let end = self.mark(0, b'0'..=b'9')?;
            let (len, bytes) = (end - self.start, self.ahead()?);
            self.start = end + 1;
            *numbers.get_mut(count)? = u64::from(match len {
                _ if matches!(bytes, [b'0', b'0'..=b'9', ..]) => return None,
                1..=4 => value(bytes, len),
                5..=8 => value(bytes, len - 4) * 10_000 + value(&bytes[len - 4..], 4),
                0 => break bytes[0],
                _ => return None,
            });
            count += 1;
            if bytes[len] != gap[0] || (GAP == 2 && !self.skip(b' ')) {
                break bytes[len];
            }
        };
        let is_whole = match (bracketed, last_mark) {
            (false, b'\n') => count > 0,
            (false, b'\r') => count > 0 && self.skip(b'\n'),
            (true, b']') => {
                count > 1 && (self.skip(b'\n') || (self.skip(b'\r') && self.skip(b'\n')))
            }
            _ => false,
        };
        is_whole.then_some(&numbers[..count])
    }
}

/// Gives `take` the index and the numbers of each plain row that opens `text`, until it declines
/// one or fails. Returns the number of rows that it took, and their length in all. This serves the
/// `whowins` command, and is no part of the library's interface.
///
/// A plain row is up to 256 numbers of up to 8 digits, with no leading zero. One gap parts them
/// all, and may follow the last: a space, a tab, `;`, `,` or `, `. Two or more may stand in
/// brackets.
pub fn number_rows<E>(
    simd: Simd,
    text: &[u8],
    take: impl FnMut(u64, &[u64]) -> Result<bool, E>,
) -> Result<(usize, usize), E> {
    let gap = text.iter().take(REACH).position(|byte| b" \t;,".contains(byte));
    match gap.map_or(&[][..], |at| &text[at..]) {
        [b',', b' ', ..] => rows_with(*b", ", simd, text, take),
        gap => rows_with([gap.first().map_or(b' ', |&gap| gap)], simd, text, take),
    }
}

fn rows_with<const GAP: usize, E>(
    gap: [u8; GAP],
    simd: Simd,
    text: &[u8],
    mut take: impl FnMut(u64, &[u64]) -> Result<bool, E>,
) -> Result<(usize, usize), E> {
    simd.run_narrow(
        #[inline(always)]
        move |simd| {
            let (mut scan, mut numbers, mut taken) = (Scan::new(simd, text), [0; _], (0, 0));
            while let Some(row) = scan.row(&gap, &mut numbers)
                && take(taken.0 as u64, row)?
            {
                taken = (taken.0 + 1, scan.start);
            }
            Ok(taken)
        },
    )
}

/// The number spelled by the first 1 to 4 bytes. They are moved to the top of one `u32`, and each
/// product then joins neighbours: digits to pairs, and pairs to the whole.
#[inline(always)]
fn value(bytes: &[u8], len: usize) -> u32 {
    let digits = u32::from_le_bytes(bytes.as_chunks().0[0]) << (32 - 8 * len);
    let pairs = (digits & 0x0F0F_0F0F).wrapping_mul(1 + (10 << 8)) >> 8;
    (pairs & 0x00FF_00FF).wrapping_mul(1 + (100 << 16)) >> 16
}
