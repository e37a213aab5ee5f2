//! Digits to a number, eight bytes at a step.

use crate::simd::join_digits;

const POWERS: [u64; 9] = [1, 10, 100, 1000, 10_000, 100_000, 1_000_000, 10_000_000, 100_000_000];

/// The digits that open a text.
pub struct Digits {
    pub len: usize,
    /// It stops at `u64::MAX`.
    pub value: u64,
}

impl Digits {
    #[inline(always)]
    pub fn leading(text: &[u8]) -> Self {
        let Some(&eight) = text.first_chunk() else { return Self::of_few(text) };
        match count(eight) {
            8 => Self::of_any_length(text),
            len => Self { len, value: value(eight, len) },
        }
    }

    /// For under eight bytes.
    #[inline(always)]
    fn of_few(text: &[u8]) -> Self {
        let mut digits = Self { len: 0, value: 0 };
        while let Some(digit @ b'0'..=b'9') = text.get(digits.len) {
            digits.len += 1;
            digits.value = digits.value * 10 + u64::from(digit - b'0');
        }
        digits
    }

    fn of_any_length(text: &[u8]) -> Self {
        let mut digits = Self { len: 0, value: 0 };
        while let Some(&eight) = text[digits.len..].first_chunk() {
            let len = count(eight);
            digits.append(len, value(eight, len));
            if len < 8 {
                return digits;
            }
        }
        let last = Self::of_few(&text[digits.len..]);
        digits.append(last.len, last.value);
        digits
    }

    fn append(&mut self, len: usize, value: u64) {
        self.len += len;
        self.value = self.value.saturating_mul(POWERS[len]).saturating_add(value);
    }
}

/// How many digits open these bytes. The XOR leaves a digit under 10, and any other byte with its
/// top bit set, at once or after the sum. A carry spoils only the bytes after such a one.
#[inline(always)]
fn count(eight: [u8; 8]) -> usize {
    let each = |byte: u8| u64::from_le_bytes([byte; 8]);
    let values = u64::from_le_bytes(eight) ^ each(b'0');
    let others = (values | values.wrapping_add(each(0x80 - 10))) & each(0x80);
    others.trailing_zeros() as usize / 8
}

/// The number spelled by the first `len` of these bytes.
#[inline(always)]
fn value(eight: [u8; 8], len: usize) -> u64 {
    join_digits(to_top(eight, len))
}

/// The first `len` bytes at the top of a number, with zeros before them.
#[inline(always)]
pub fn to_top(eight: [u8; 8], len: usize) -> u64 {
    u64::from_le_bytes(eight).unbounded_shl(64 - 8 * len as u32)
}
