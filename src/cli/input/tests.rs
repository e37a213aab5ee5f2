//! Rows that are made from their cells, so that what they hold is known.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use super::{NumberReader, Row};
use crate::seeded::config;
use crate::simd::Simd;

const SEPARATORS: [[&str; 3]; 3] =
    [[" ", "\t", "\u{3000} "], [",", " , ", "，"], [";", "; ", "；"]];

/// A number, its cell, and which spelling the separator after it has.
fn cell() -> impl Strategy<Value = (u64, String, usize)> {
    let value = select(&[0, 1, 23, 456, 7890, 123_456_789_012]);
    let quotes = select(&[("", ""), ("", ""), ("\"", "\""), ("\" ", "\t\"")]);
    (value, select(&["", ".0", ".00"]), quotes, 0..3_usize).prop_map(
        |(value, end, (open, close), gap)| (value, format!("{open}{value}{end}{close}"), gap),
    )
}

/// The numbers of a line, or the message.
fn read(line: &str) -> Result<Vec<u64>, String> {
    let mut reader = NumberReader::new(Simd::default());
    let found = reader.read(Row::new(1, line.as_bytes()).unwrap()).unwrap();
    found.map(|numbers| numbers.values.to_vec()).map_err(|cause| cause.to_string())
}

proptest! {
    #![proptest_config(config(3000))]

    #[test]
    fn a_row_gives_its_numbers_and_a_typo_its_cause(
        cells in vec(cell(), 2..7),
        kind in 0..3_usize,
        empty_ones in 0..3_usize,
        (open, close) in select(&[("", ""), ("[", "]"), ("piles = [", "] ,")]),
        at: prop::sample::Index,
    ) {
        let [gap, ..] = SEPARATORS[kind];
        let pieces = cells.iter().map(|(_, text, gap)| format!("{text}{}", SEPARATORS[kind][*gap]));
        let pieces = Vec::from_iter(pieces);
        let end = format!("\"\"{gap}").repeat(empty_ones);
        let at = 1 + at.index(pieces.len() - 1);
        let with = |typo: &str| {
            let before = pieces[..at].concat();
            let after = pieces[at..].concat();
            read(&format!("{open}{before}{typo}{after}{end}{close}"))
        };
        prop_assert_eq!(with(""), Ok(Vec::from_iter(cells.iter().map(|cell| cell.0))));

        let other = if kind == 1 { ";" } else { "," };
        let after_empty = format!("found a value after an empty cell, at \"{}", cells[at].0);
        for (typo, cause) in [
            (format!("7{other}"), "found mixed separators (use only one"),
            (format!("\"\"{gap}"), &after_empty),
            (format!("-7{gap}"), "found a negative number, at \"-7\""),
            (format!("\"7.5\"{gap}"), "found a fractional number, at \"7.5\""),
            (format!("7kg{gap}"), "found text that is not a number, at \"7kg\""),
        ] {
            let message = with(&typo).unwrap_err();
            prop_assert!(message.starts_with(cause), "{message}");
        }
    }
}

fn parse(cell: &[u8]) -> u64 {
    let digits = str::from_utf8(cell).unwrap().split('.').next().unwrap();
    digits.parse().unwrap_or(u64::MAX)
}

#[test]
fn numbers_of_every_length_end_at_every_other_byte() {
    for len in 0..=21 {
        let number = &"184467440737095516159"[..len];
        let value = if len == 0 { 0 } else { parse(number.as_bytes()) };
        for byte in (0..=255_u8).filter(|byte| !byte.is_ascii_digit()) {
            for tail in [&b""[..], b"99999999"] {
                let digits =
                    super::digits::Digits::leading(&[number.as_bytes(), &[byte], tail].concat());
                assert_eq!((digits.len, digits.value), (len, value), "{number} {byte}");
            }
        }
    }
}
