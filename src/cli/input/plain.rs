//! Plain rows of numbers, read a block of 64 bytes at a time. Vector instructions mark the bytes
//! that are not digits, and each mark ends a number. A number that a block cuts starts the next:
//!
//! ```text
//! text      2   7 1   9 4 4   4 \n
//! marks       ^     ^       ^   ^
//! block 1   [             ]            2 and 71
//! block 2             [             ]  944 and 4
//! ```
//!
//! A plain row has numbers of up to 8 digits, with no leading zero. One gap parts them all, and may
//! follow the last: a space, a tab, `;`, `,` or `, `. They may stand in brackets.
//!
//! Nothing here reports a fault. The scan stops before the first line that is not plain, and near
//! the end of the text, and leaves the rest to the careful reader.

use super::{Taken, digits};
use crate::cli::output::Done;
use crate::simd::Simd;

/// The most numbers in a block. The buffer needs room for this many past the end of a row.
pub const IN_A_BLOCK: usize = 32;

/// A block, and the bytes that a load from its last number can reach.
type Window = [u8; 80];

/// See [`read_plain`](super::NumberReader::read_plain).
pub fn rows(
    simd: Simd,
    first_line: u64,
    text: &[u8],
    buffer: &mut [u64],
    take: impl FnMut(u64, &[u64], bool) -> Done,
) -> Done<Taken> {
    let first_gap = text.iter().take(16).position(|byte| b" \t;,".contains(byte));
    match first_gap {
        Some(at) if text[at..].starts_with(b", ") => {
            rows_with(*b", ", simd, first_line, text, buffer, take)
        }
        _ => {
            let gap = first_gap.map_or(b' ', |at| text[at]);
            rows_with([gap], simd, first_line, text, buffer, take)
        }
    }
}

fn rows_with<const GAP: usize>(
    gap: [u8; GAP],
    simd: Simd,
    first_line: u64,
    text: &[u8],
    buffer: &mut [u64],
    mut take: impl FnMut(u64, &[u64], bool) -> Done,
) -> Done<Taken> {
    simd.run_narrow(
        #[inline(always)]
        move |simd| {
            let mut taken = Taken::default();
            while let Some((numbers, len)) = first_row(simd, &text[taken.bytes..], gap, buffer) {
                let is_bare = text[taken.bytes] != b'[';
                take(first_line + taken.lines as u64, numbers, is_bare)?;
                taken.lines += 1;
                taken.bytes += len;
            }
            Ok(taken)
        },
    )
}

/// The numbers and the length of the first line, if it is a plain row with `gap` between them.
#[inline(always)]
fn first_row<'a, const GAP: usize>(
    simd: Simd,
    text: &[u8],
    gap: [u8; GAP],
    buffer: &'a mut [u64],
) -> Option<(&'a [u64], usize)> {
    if let Some((number, len)) = short_line(text) {
        *buffer.first_mut()? = number;
        return Some((&buffer[..1], len));
    }
    let is_bracketed = text.starts_with(b"[");
    let mut len = usize::from(is_bracketed);
    let mut count = 0;
    loop {
        let window = text.get(len..)?.first_chunk()?;
        let slots = buffer.get_mut(count..)?.first_chunk_mut()?;
        let block = read_block(simd, window, gap, slots)?;
        count += block.count;
        len += block.len;
        if block.is_last {
            break;
        }
    }
    len += match (is_bracketed, count, &text[len..]) {
        (false, 1.., [b'\n', ..]) => 1,
        (false, 1.., [b'\r', b'\n', ..]) | (true, 1.., [b']', b'\n', ..]) => 2,
        (true, 1.., [b']', b'\r', b'\n', ..]) => 3,
        _ => return None,
    };
    for four in buffer.as_chunks_mut().0.iter_mut().take(count.div_ceil(4)) {
        *four = simd.join_four(*four);
    }
    Some((&buffer[..count], len))
}

/// The number and the length of a line of one or two digits. Such a size is not worth a block.
#[inline(always)]
fn short_line(text: &[u8]) -> Option<(u64, usize)> {
    let start: &[u8; 4] = text.first_chunk()?;
    // Most rows fail here, with no branch on the length of their first number.
    if start[1].min(start[2]) > b'\r' {
        return None;
    }
    let (number, len) = match *start {
        [ones @ b'0'..=b'9', b'\n' | b'\r', ..] => (ones - b'0', 1),
        [tens @ b'1'..=b'9', ones @ b'0'..=b'9', ..] => (10 * (tens - b'0') + (ones - b'0'), 2),
        _ => return None,
    };
    match start[len..] {
        [b'\n', ..] => Some((number.into(), len + 1)),
        [b'\r', b'\n', ..] => Some((number.into(), len + 2)),
        _ => None,
    }
}

/// The whole numbers of a block.
struct Block {
    count: usize,
    /// Their bytes, with the gaps after them.
    len: usize,
    /// What follows is no gap and no number.
    is_last: bool,
}

/// Stores the digits of each number, as [`digits::to_top`] has them. `None` if one is not plain.
#[inline(always)]
fn read_block<const GAP: usize>(
    simd: Simd,
    window: &Window,
    gap: [u8; GAP],
    slots: &mut [u64; IN_A_BLOCK],
) -> Option<Block> {
    let mut marks = simd.outside(window.first_chunk()?, 0, b'0'..=b'9');
    let mut start = 0;
    let mut count = 0;
    while marks != 0 {
        let end = marks.trailing_zeros() as usize;
        let len = end - start;
        if !(1..=8).contains(&len) {
            return (len == 0).then_some(Block { count, len: end, is_last: true });
        }
        let eight: [u8; 8] = *window[start..].first_chunk()?;
        if may_have_leading_zero(eight) && len > 1 {
            return None;
        }
        slots[count % IN_A_BLOCK] = digits::to_top(eight, len);
        count += 1;
        if !window[end..].starts_with(&gap) {
            return Some(Block { count, len: end, is_last: true });
        }
        for _ in 0..GAP {
            marks &= marks.wrapping_sub(1);
        }
        start = end + GAP;
    }
    (count > 0).then_some(Block { count, len: start, is_last: false })
}

/// Is the first byte a `0`, and the second from `0` to `?`, as digits are?
#[inline(always)]
fn may_have_leading_zero(eight: [u8; 8]) -> bool {
    u64::from_le_bytes(eight) & 0xF0FF == 0x3030
}
