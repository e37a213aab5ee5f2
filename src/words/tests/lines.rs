//! Words that go into the solver straight from their lines.

use crate::reference;
use crate::seeded::{ranks, sample};
use crate::words::{Simd, Solver};

/// More than a scan can leave at the end of a text.
const END: &[u8] = &[b'!'; 128];

#[test]
fn mixed_lengths_cases_and_line_ends_against_the_reference() {
    let all = [sample(3000, ranks(1..=13, 26)), sample(40, ranks(14..=20, 26))].concat();
    let expected = Vec::from_iter(all.iter().map(|word| reference::wins(word)));
    let mut text = Vec::new();
    for (index, word) in all.iter().enumerate() {
        text.extend(word.iter().zip(index..).map(|(rank, at)| b"aAa"[at % 3] + rank));
        text.extend(if index % 5 == 0 { &b"\r\n"[..] } else { b"\n" });
    }
    // Ten copies fill groups of every length.
    let text = text.repeat(10);
    for mut solver in Simd::available().map(Solver::with_simd) {
        assert_eq!(solver.push_lines(&[&text, END].concat()), (10 * all.len(), text.len()));
        assert_eq!(solver.finish().unwrap(), expected.repeat(10));
    }
}

#[test]
fn every_byte_at_every_place_in_a_block_is_a_letter_or_stops_the_scan() {
    for mut solver in Simd::available().map(Solver::with_simd) {
        for (at, byte) in (0..128).flat_map(|at| (0..=255_u8).map(move |byte| (at, byte))) {
            let mut text = [&b"aaaaaaa\n".repeat(16), END].concat();
            text[at] = byte;
            let lines = text.split_inclusive(|&byte| byte == b'\n').take_while(|line| {
                let word = line.strip_suffix(b"\r\n").or(line.strip_suffix(b"\n")).unwrap_or(b"");
                !word.is_empty() && word.iter().all(u8::is_ascii_alphabetic)
            });
            let expected = lines.fold((0, 0), |(count, len), line| (count + 1, len + line.len()));
            assert_eq!(solver.push_lines(&text), expected, "{byte} at {at}");
        }
    }
}

#[test]
fn a_scan_stops_at_a_long_word_and_leaves_little_of_a_plain_text() {
    let mut solver = Solver::new();
    let text = format!("{}\n{}\n", "a".repeat(20), "a".repeat(21));
    assert_eq!(solver.push_lines(&[text.as_bytes(), END].concat()), (1, 21));
    for lines in 0..100 {
        let text = "abcdef\r\n".repeat(lines);
        assert!(text.len() - solver.push_lines(text.as_bytes()).1 <= END.len());
    }
}
