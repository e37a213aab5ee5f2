use crate::seeded::{ranks, sample};
use crate::{Run, letters, reference, whowins};

fn words(input: impl AsRef<[u8]>) -> Run {
    whowins(&[], input)
}

fn utf16(units: impl Iterator<Item = u16>) -> Vec<u8> {
    [0xFEFF].into_iter().chain(units).flat_map(u16::to_le_bytes).collect()
}

#[test]
fn files_as_people_save_them() {
    words("bad\naaa\n").gives("1\n0\n", 0, &[]);
    words(b"\xEF\xBB\xBFaaa\r\nbad\r\n").gives("0\n1\n", 0, &[]);
    words(utf16("bad\r\naaa\r\n".encode_utf16())).gives("1\n0\n", 0, &[]);
    words("2\nbad \n\n\tAAA").gives("1\n0\n", 0, &[]);
    words("\"1\"\r\" bad \"\r").gives("1\n", 0, &[]);
    words("2.0,,\nbad,\n,,\n\"aaa\";\"\"\n").gives("1\n0\n", 0, &[]);
    for empty in ["", ";;", "\u{FEFF}", "\n \r\n", "0\n"] {
        words(empty).gives("", 0, &[]);
    }
}

#[test]
fn a_sixteenth_letter_counts() {
    words("abcdefghijklmno\nabcdefghijklmnoa\n").gives("0\n1\n", 0, &[]);
}

#[test]
fn counts_are_checked() {
    words("3\nbad\naaa\n").gives("1\n0\n", 1, &[":1: the count of cases is 3, but 2 cases follow"]);
    words("\n1\nbad\naaa\n").gives(
        "1\n0\n",
        1,
        &[":2: the count of cases is 1, but 2 cases follow"],
    );
    words("2\nb-d\naaa\n").gives("?\n0\n", 1, &[":2: "]);
    words("1\nbad\n\u{FEFF}2\naaa\naa\n").gives("1\n0\n1\n", 0, &[]);
    words("1\nbad\naa\n1\naaa\n").gives("1\n1\n0\n", 1, &[":1: the count of cases is 1,"]);
    words("9".repeat(30) + "\nbad").gives("1\n", 1, &["or more, but 1 case follows"]);
}

#[test]
fn a_number_out_of_place_is_no_count() {
    words("bad\n1\naaa\n").gives("1\n?\n0\n", 1, &[":2: "]);
    words("3\nbad\n1\naaa\n").gives("1\n?\n0\n", 1, &[":3: "]);
}

#[test]
fn each_refusal_has_its_cause() {
    let refusals: [(&[u8], &str); 15] = [
        (b"don't", "\"'\" (U+0027) is not a letter a-z, in \"don't\""),
        ("café".as_bytes(), "\"é\" (U+00E9)"),
        (b"caf\xE9", "\"caf\u{FFFD}\", which has bytes that are not UTF-8"),
        (b"Word list:", "\":\" (U+003A)"),
        (b"bad aaa", "several words"),
        ("bad\u{3000}aaa".as_bytes(), "several words"),
        (b"\"\"", "empty"),
        (b"\"bad", "U+0022"),
        (b"\"\"bad\"\"", "U+0022"),
        (b"bad,aaa", "several words"),
        (b",bad", "an empty cell"),
        (b"[bad]", "U+005B"),
        (b"2 7 9 4 4", "--game stones"),
        (b"piles = [2,7]", "--game stones"),
        (b"a\x1B[2J", "\"a\\u{1b}[2J\""),
    ];
    for (line, cause) in refusals {
        let run = words([b"bad\r\n", line, b"\r\naaa\r\n"].concat());
        run.gives("1\n?\n0\n", 1, &[cause]);
        assert!(run.stderr.starts_with("whowins: <stdin>:2: "));
    }
}

#[test]
fn messages_are_short_and_few() {
    assert!(words("é".repeat(100_000)).stderr.len() < 200);
    let messages = [&["U+0021"; 20][..], &["39980 more messages"]].concat();
    let input = format!("bad\n{}aaa\n", "!\n".repeat(40_000));
    words(input).gives(&format!("1\n{}0\n", "?\n".repeat(40_000)), 1, &messages);
    words("!\n".repeat(20)).gives(&"?\n".repeat(20), 1, &messages[..20]);
}

#[test]
fn what_is_not_text_stops_the_run_at_its_line() {
    words("bad\naa\0a\naaa\n").gives("1\n", 2, &[":2: a NUL"]);
    words("b\0a\0d\0\n\0").gives("", 2, &["UTF-16 without a BOM"]);
}

#[test]
fn bytes_that_are_not_text_refuse_their_line_alone() {
    let cause = "bytes that are not UTF-8 or UTF-16";
    let around = |unit| utf16("bad\na".encode_utf16().chain([unit]).chain("\naa\n".encode_utf16()));
    for unit in [0xD800, 0xDC00] {
        words(around(unit)).gives("1\n?\n1\n", 1, &[cause]);
    }
    for cut_short in [&around(0xD800)[..14], &around(97)[..13], b"bad\na\xE2\x80"] {
        words(cut_short).gives("1\n?\n", 1, &[cause]);
    }
    whowins(&["--game=stones"], b"2\xA07\n1 2").gives("?\n3\n", 1, &[cause]);
    whowins(&["--game=permutation"], b"2\n2\n2\xA01\n2\n2 1").gives("?\nAlice\n", 1, &[cause]);
    words(utf16("😀\nbad".encode_utf16())).gives("?\n1\n", 1, &["U+1F600"]);
}

#[test]
fn long_words_are_answered_or_too_close_to_call() {
    let long = "Pneumonoultramicroscopicsilicovolcanoconiosis";
    words(format!("aaa\n{long}\n{}\nbad", "a".repeat((1 << 20) - 1))).gives("0\n1\n0\n1\n", 0, &[]);
    // The rule leaves this open.
    let open = "yymwyhyyacndlpystnfbzhlwlhyhlqhcll";
    let cause = ":2: this case of length 34 is too close to call without the table of all \
                 positions, which stops at length 32";
    words(format!("bad\n{open}\naaa")).gives("1\n?\n0\n", 1, &[cause]);
    let cause = "this case of length 33 is too long for --method table, which stops at length 32";
    whowins(&["--method=table"], format!("bad\n{}", "a".repeat(33))).gives("1\n?\n", 1, &[cause]);
}

#[test]
fn a_large_mixed_file_stays_aligned_at_every_level() {
    let mut all = sample(500, ranks(1..=15, 26));
    all.insert(250, vec![0; 22]);
    let mut input = String::new();
    let mut expected = String::new();
    for (index, word) in all.iter().enumerate() {
        input += &(letters(word) + "\n");
        expected += if reference::wins(word) { "1\n" } else { "0\n" };
        if index % 97 == 0 {
            // Equal letters leave no choice, so an odd number of them is lost.
            input += &format!("?\n{}\n", "a".repeat(41));
            expected += "?\n0\n";
        }
    }
    let input = input.repeat(50) + &"aa\nb\n".repeat(40_000);
    let expected = expected.repeat(50) + &"1\n0\n".repeat(40_000);
    for simd in whowins::words::Simd::available() {
        let run = whowins(&["--simd", simd.name()], &input);
        assert!(run.stdout == expected, "{simd:?}");
    }
}
