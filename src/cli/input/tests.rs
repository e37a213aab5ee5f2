//! The one pass against the second look, which splits a row into cells in a way of its own.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use super::{NumberReader, Row};
use crate::seeded::config;
use crate::simd::Simd;

const PIECES: &str = "1|23|456|456|7890|0|07|123456789012|99999999999999999999999|.0|.00|.5|\
                      | | |\t|,|,|;|，|；|\"|\"|\"\"|[|]|piles|=|Input: piles = |bad|Z|é|-|\
                      \u{A0}|\u{2007}|\u{202F}|\u{3000}|\u{FEFF}";

fn piece() -> impl Strategy<Value = &'static str> {
    select(Vec::from_iter(PIECES.split('|')))
}

/// A line that is well made or nearly so, or else any pieces.
fn line() -> impl Strategy<Value = String> {
    let space = || select(&["", "", "", "", " ", "\t", "\u{A0}", "\u{3000} "]);
    let value = select(&["1", "23", "456", "456.0", "7890.00", "0", "123456789012", "", "bad"]);
    let cell = (value, select(&["", "", "\""]), space());
    let gaps = select(&[[" ", "\t"], [" ", "\u{A0}"], [",", ","], [",", "，"], [";", "；"]]);
    let cells = vec((cell, space(), 0..2_usize, space()), 0..6);
    let around =
        select(&[("", ""), ("", ""), ("[", "]"), ("piles=[", "] ,"), ("\"", "\""), ("", ",\"\"")]);
    let slips = vec((any::<usize>(), piece()), 0..2);
    let made = (cells, gaps, around, slips).prop_map(|(cells, gaps, (open, close), slips)| {
        let mut pieces = vec![open];
        for (index, ((value, quote, inner), before, gap, after)) in cells.into_iter().enumerate() {
            if index > 0 {
                pieces.extend([before, gaps[gap], after]);
            }
            pieces.extend([quote, inner, value, quote]);
        }
        pieces.push(close);
        for (at, slip) in slips {
            pieces.insert(at % (pieces.len() + 1), slip);
        }
        pieces.concat()
    });
    prop_oneof![3 => made, 1 => vec(piece(), 0..8).prop_map(|pieces| pieces.concat())]
}

proptest! {
    #![proptest_config(config(60_000))]

    #[test]
    fn a_row_is_refused_just_if_a_fault_can_be_named(line in line()) {
        let Some(row) = Row::new(1, line.as_bytes()) else { return Ok(()) };
        let cells = Vec::from_iter(row.examine_cells().map(Result::ok));
        prop_assert!(!cells.is_empty() || row.text.is_empty());

        let mut reader = NumberReader::new(Simd::default());
        let numbers = reader.read(row).unwrap();
        let examined = row.examine_numbers().map(|number| Some(number.ok()?.0));
        let examined: Option<Vec<_>> = examined.collect();
        let values = examined.map(|cells| Vec::from_iter(cells.into_iter().map(parse)));
        prop_assert_eq!(numbers.as_ref().map(|numbers| numbers.values), values.as_deref());
        let lone = numbers.filter(|numbers| numbers.is_lone).map(|numbers| numbers.values[0]);
        prop_assert_eq!(lone, row.lone_number().map(|lone| lone.value));

        let is_word = |cell: &&[u8]| cell.iter().all(u8::is_ascii_alphabetic);
        let only = if cells.len() == 1 { cells[0].map(str::as_bytes) } else { None };
        prop_assert_eq!(row.cell_to_last_letter().filter(is_word), only.filter(is_word));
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
