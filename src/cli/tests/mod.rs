//! What only shows from inside: where the reads cut the input, and what is allocated.

mod layouts;

use std::io::{self, Read, Write};

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use super::args::{Args, ChosenGame};
use super::input::{Format, Row, Source, Taken, read_files};
use super::output::{Done, Output};
use crate::seeded::config;
use crate::words::Simd;

/// Gives out its bytes in reads of the given sizes, over and over, and might wait before each.
struct Cut<'a>(&'a [u8], std::iter::Cycle<std::slice::Iter<'a, usize>>);

impl Read for Cut<'_> {
    fn read(&mut self, room: &mut [u8]) -> io::Result<usize> {
        let size = room.len().min(*self.1.next().unwrap());
        self.0.read(&mut room[..size])
    }
}

impl Source for Cut<'_> {}

/// Like a file, this never waits.
impl Source for &[u8] {
    fn is_ready(&self) -> bool {
        true
    }
}

const UNCUT: &[usize] = &[usize::MAX];

fn run(game: &str, input: &[u8], sizes: &[usize]) -> (u8, String, String) {
    run_with(&["--game", game], input, sizes)
}

fn run_with(flags: &[&str], input: &[u8], sizes: &[usize]) -> (u8, String, String) {
    let mut stdout = Vec::new();
    let mut stderr = Vec::new();
    let args = flags.iter().map(Into::into);
    let mut stdin = Cut(input, sizes.iter().cycle());
    let status = super::run(args, &mut stdin, &mut stdout, &mut stderr);
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (status, text(stdout), text(stderr))
}

fn sizes() -> impl Strategy<Value = Vec<usize>> {
    vec(1..7_usize, 1..9)
}

fn encode(text: &str, encoding: u8) -> Vec<u8> {
    let units = std::iter::once(0xFEFF).chain(text.encode_utf16());
    match encoding {
        0 => text.into(),
        1 => format!("\u{FEFF}{text}").into(),
        2 => units.flat_map(u16::to_le_bytes).collect(),
        _ => units.flat_map(u16::to_be_bytes).collect(),
    }
}

/// A game, the lines of a file, and the answers that the rules give.
const FILES: [(&str, &[&str], &str); 4] = [
    ("words", &["bad", "AAA", "a", "aaAb"], "1\n0\n0\n1\n"),
    ("words", &["2", "bad", "aaa", "1", "aa"], "1\n0\n1\n"),
    (
        "stones",
        &["2 7 9 4 4", "piles = [1, 2, 3, 4, 5, 100]", "2，7，9，4，4", "7"],
        "10\n104\n10\n7\n",
    ),
    ("permutation", &["2", "3", "1 3 2", "3", "3 2 1", "1", "1", "1"], "Alice\nBob\nBob\n"),
];

/// What may stand before and after a case.
fn wrapping() -> impl Strategy<Value = (String, String)> {
    let space = || select(&["", " ", "\t", "\u{A0}", "\u{3000}", " \u{202F}"]);
    let end = select(&["\n", "\r\n", "\r", "\n\n", "\r\n \t\r\n", "\r\r\n"]);
    (select(&["", "\u{FEFF}"]), space(), select(&["", "\""]), space(), end).prop_map(
        |(bom, left, quote, right, end)| {
            (format!("{bom}{left}{quote}"), format!("{quote}{right}{end}"))
        },
    )
}

/// Bytes that mean something to the reader, among a few that are arbitrary.
fn noise() -> impl Strategy<Value = Vec<u8>> {
    let pieces = "\n|\n|\n|\r|\r\n|1|1|2|3|0|1 2|bad| |\"|,|;|[|]|piles=|-|.|.0|200|\t|\u{FEFF}|\u{A0}|，|é|😀";
    let piece = select(pieces.split('|').collect::<Vec<_>>());
    let text = (vec(piece, 0..40), 0..4_u8).prop_map(|(text, how)| encode(&text.concat(), how));
    let stray = prop_oneof![any::<u8>(), select(&[0, 0xD8, 0xDC, 0xFE, 0xFF])];
    let spoiled = (text, vec((0..200_usize, stray), 0..3)).prop_map(|(mut bytes, strays)| {
        for (at, stray) in strays {
            bytes.insert(at % (bytes.len() + 1), stray);
        }
        bytes
    });
    prop_oneof![4 => spoiled, 1 => vec(any::<u8>(), 0..80)]
}

/// A game, and a file of plain lines in which a few bytes have been put in or taken out.
fn nearly_plain() -> impl Strategy<Value = (&'static str, Vec<u8>)> {
    let letter = select(b"abcxyzABCXYZ");
    let word = vec(letter, 1..=21).prop_map(|letters| vec![String::from_utf8(letters).unwrap()]);
    let pile =
        (0..10_u32, any::<u32>()).prop_map(|(digits, n)| (n % 10_u32.pow(digits)).to_string());
    let shuffled = (1..=34_u8).prop_flat_map(|n| Just(Vec::from_iter(1..=n)).prop_shuffle());
    let permutation = (shuffled, 0..4).prop_map(|(row, layout)| {
        let size = [row.len().to_string()];
        let row = Vec::from_iter(row.iter().map(u8::to_string));
        match layout {
            0 => vec![[&size, &row[..]].concat()],
            1 => vec![row],
            _ => vec![size.into(), row],
        }
    });
    let games = prop_oneof![
        vec(word, 0..60).prop_map(|rows| ("words", rows)),
        vec(vec(pile, 1..30), 0..16).prop_map(|rows| ("stones", rows)),
        vec(vec(0..12_u8, 1..6), 0..30).prop_map(|games| {
            let row = |piles: &Vec<u8>| Vec::from_iter(piles.iter().map(u8::to_string));
            let sized = games.iter().flat_map(|piles| [vec![piles.len().to_string()], row(piles)]);
            ("stones", sized.collect())
        }),
        vec(permutation, 0..12).prop_map(|cases| {
            ("permutation", [vec![vec![cases.len().to_string()]], cases.concat()].concat())
        }),
    ];
    let gap = select(&[" ", " ", ",", ", ", "\t", ";"]);
    let around = select(&[
        ("", "\n"),
        ("", "\n"),
        ("", "\r\n"),
        ("", "\r"),
        ("", " \n"),
        ("[", "]\n"),
        ("[", "]\r\n"),
    ]);
    let typos =
        vec((any::<usize>(), proptest::option::of(select(b"\n\r\0 \t,;[]019/:@`{a.\"\xC1"))), 0..4);
    (games, gap, around, typos).prop_map(|((game, rows), gap, (open, close), typos)| {
        let line = |row: &Vec<String>| match row.len() {
            1 => row[0].clone() + close.trim_start_matches(']'),
            _ => format!("{open}{}{close}", row.join(gap)),
        };
        let mut bytes = String::from_iter(rows.iter().map(line)).into_bytes();
        for (at, byte) in typos {
            let at = at % (bytes.len() + 1);
            bytes.splice(at..bytes.len().min(at + usize::from(byte.is_none())), byte);
        }
        (game, bytes)
    })
}

proptest! {
    #![proptest_config(config(4000))]

    #[test]
    fn every_accepted_form_survives_any_cuts(
        (game, lines, answers) in select(&FILES),
        wrappings in vec(wrapping(), 8),
        last_line_end: bool,
        encoding in 0..4_u8,
        sizes in sizes(),
    ) {
        let wrapped = lines.iter().zip(&wrappings).map(|(line, (a, z))| format!("{a}{line}{z}"));
        let text: String = wrapped.collect();
        let text = if last_line_end { &text } else { text.trim_end_matches(['\r', '\n']) };
        for sizes in [UNCUT, &sizes] {
            let result = run(game, &encode(text, encoding), sizes);
            prop_assert_eq!(result, (0, answers.into(), String::new()));
        }
    }

    /// A byte at a time, no line is ever whole when the plain reader looks.
    #[test]
    fn the_plain_reader_agrees_with_the_careful_one(
        (game, input) in nearly_plain(),
        simd in select(Vec::from_iter(Simd::available())),
        size in 100..2000_usize,
    ) {
        let flags = ["--game", game, "--simd", simd.name()];
        prop_assert_eq!(run_with(&flags, &input, &[size]), run_with(&flags, &input, &[1]));
    }

    #[test]
    fn any_bytes_give_the_same_result_however_cut(
        game in select(&["words", "stones", "permutation"]),
        input in noise(),
        sizes in sizes(),
    ) {
        prop_assert_eq!(run(game, &input, &sizes), run(game, &input, UNCUT));
    }
}

#[test]
fn the_line_limit_is_exact_however_cut() {
    let long = |len: usize, tail| format!("aaa\r\n{}bad{tail}", " ".repeat(len - 3));
    let too_long = "whowins: <stdin>:2: the line is over 1 MiB long\n";
    for sizes in [UNCUT, &[4099], &[4, 1 << 16]] {
        for encoding in [0, 2] {
            let run = |text: String| run("words", &encode(&text, encoding), sizes);
            for tail in ["", "\r\n"] {
                assert_eq!(run(long(1 << 20, tail)), (0, "0\n1\n".into(), String::new()));
            }
            for tail in ["", "\naaa\n", "\0"] {
                assert_eq!(run(long((1 << 20) + 1, tail)), (2, "0\n".into(), too_long.into()));
            }
        }
    }
}

/// Counts the rows that come by the careful reader.
struct Watched<'a>(&'a mut dyn Format, usize);

impl Format for Watched<'_> {
    fn take_row(&mut self, row: Row, out: &mut Output) -> Done {
        self.1 += 1;
        self.0.take_row(row, out)
    }

    fn take_plain(&mut self, line: u64, text: &[u8], out: &mut Output) -> Done<Taken> {
        self.0.take_plain(line, text, out)
    }

    fn end_file(&mut self, out: &mut Output) -> Done {
        self.0.end_file(out)
    }

    fn catch_up(&mut self, out: &mut Output) -> Done {
        self.0.catch_up(out)
    }
}

#[test]
fn plain_lines_go_past_the_careful_reader() {
    let careful_rows = |game: ChosenGame, lines: &str| {
        let args = Args { game, ..Args::default() };
        let mut format = super::choose::format(&args);
        let mut watched = Watched(format.as_mut(), 0);
        let input = format!("5000\n{}", lines.repeat(5000));
        let [mut stdout, mut stderr] = [io::sink(); 2];
        let mut out = Output::new(&mut stdout, &mut stderr);
        assert!(read_files(&mut watched, &["-".into()], &mut input.as_bytes(), &mut out).is_ok());
        watched.1
    };
    for lines in ["bad\n", "Bad\r\n", "bad\r", "bad\n\n", "a\nabcdefghijklmnopqrst\n"] {
        assert!(careful_rows(ChosenGame::Words, lines) < 50, "{lines}");
    }
    for lines in
        ["2 1 3\n", "3\n1 3 2\n", "3\r\n1,3,2\r\n", "3\r1 3 2\r", "3 1 3 2\n", "3\n1 3 2 \n"]
    {
        assert!(careful_rows(ChosenGame::Permutation, lines) < 50, "{lines}");
    }
    let long = "1 ".repeat(300) + "\n";
    for lines in [
        "2\n3 4\n",
        "2\n3,4\n",
        "2 0 12345678\n",
        "2\t7\n",
        "2;0;7\n",
        "[2,7]\r\n",
        "[2, 7]\n",
        &long,
    ] {
        assert!(careful_rows(ChosenGame::Stones, lines) < 100, "{lines}");
    }
    assert_eq!(careful_rows(ChosenGame::Words, " bad\n"), 5001);
}

/// Counts the looks for plain lines, and finds none.
struct NeverPlain(usize);

impl Format for NeverPlain {
    fn take_row(&mut self, _: Row, _: &mut Output) -> Done {
        Ok(())
    }

    fn take_plain(&mut self, _: u64, _: &[u8], _: &mut Output) -> Done<Taken> {
        self.0 += 1;
        Ok(Taken::default())
    }

    fn end_file(&mut self, _: &mut Output) -> Done {
        Ok(())
    }

    fn catch_up(&mut self, _: &mut Output) -> Done {
        Ok(())
    }
}

#[test]
fn where_no_line_is_plain_few_are_tried() {
    let mut format = NeverPlain(0);
    let input = "bad,\n".repeat(5000);
    let [mut stdout, mut stderr] = [io::sink(); 2];
    let mut out = Output::new(&mut stdout, &mut stderr);
    assert!(read_files(&mut format, &["-".into()], &mut input.as_bytes(), &mut out).is_ok());
    assert!((90..110).contains(&format.0), "{}", format.0);
}

#[test]
fn stones_are_solved_at_the_level_asked_for() {
    for simd in Simd::available() {
        for flag in ["--", "--explain", "--why"] {
            // Reading comes first, so the last work done is the table's.
            let flags = ["--game=stones", "--simd", simd.name(), flag];
            assert_eq!(run_with(&flags, b"1 2", UNCUT).0, 0);
            assert_eq!(crate::simd::ENTERED.take(), Some(simd.narrow()), "{flag}");
        }
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_stream_that_poll_cannot_watch_is_not_spun_on() {
    use rustix::fs::{Mode, OFlags, open};
    use rustix::{event::PollFlags, io::Errno};

    // `poll` gives up on this at once, as it does on a terminal of macOS.
    let unwatchable = open("/", OFlags::PATH, Mode::empty()).unwrap();
    let mut results = [Err(Errno::AGAIN), Err(Errno::AGAIN), Ok(7)].into_iter();
    let start = std::time::Instant::now();
    let result = super::stream::retry(unwatchable, PollFlags::IN, || results.next().unwrap());
    assert_eq!(result, Ok(7));
    assert!(start.elapsed() >= 2 * super::stream::PAUSE);
}

/// The most bytes held at once, which shows whose table was filled.
fn peak(flags: &[&str], input: &str) -> u64 {
    let args = flags.iter().map(Into::into);
    let mut input = input.as_bytes();
    let run = || assert_eq!(super::run(args, &mut input, &mut io::sink(), &mut io::sink()), 0);
    allocation_counter::measure(run).bytes_max
}

#[test]
fn the_flags_reach_the_solver_and_cases_are_solved_together() {
    let words = ("a".repeat(18) + "\n").repeat(600);
    let idle = peak(&[], &"\n".repeat(words.len()));
    assert!(peak(&[], &words) - idle < 1 << 18);
    for simd in Simd::available() {
        let width = [("avx512", 512), ("avx2", 256), ("portable", 128)];
        let table = width.iter().find(|level| level.0 == simd.name()).unwrap().1 << 17 >> 3;
        let used = peak(&["--method=table", "--simd", simd.name()], &words) - idle;
        assert!((table..2 * table).contains(&used), "{simd:?} {used}");
    }
    // Open words share a table, although long words that the rule decides come between them.
    let open = format!("oqplafepwuuvgvrcaa\n{}\n{}\n", "a".repeat(21), "a".repeat(40));
    assert!(peak(&[], &open.repeat(20)) - idle > 128 << 17 >> 3);
    // The lanes' cells take 32 bytes.
    let games = ("1 ".repeat(1000) + "\n").repeat(8);
    assert!(peak(&["--game=stones"], &games) - peak(&["--game=stones"], "") > 32 * 1000 * 1000 / 8);
}

#[test]
fn stones_take_the_memory_of_their_largest_table() {
    let games = ("1 ".repeat(5000) + "\n").repeat(8) + &"1 ".repeat(10_000);
    assert!((95 << 20..100 << 20).contains(&peak(&["--game=stones"], &games)));
    let two_huge = ("999999999999 ".repeat(5000) + "\n").repeat(2);
    assert!(peak(&["--game=stones"], &two_huge) < 26 << 20);
}

#[test]
#[cfg(unix)]
fn a_stream_is_ready_just_when_input_is_at_hand() {
    let (reader, mut writer) = io::pipe().unwrap();
    let manifest = std::fs::File::open(concat!(env!("CARGO_MANIFEST_DIR"), "/Cargo.toml")).unwrap();
    let mut pipe = super::Patient(reader);
    let file = super::Patient(manifest);
    assert!(file.is_ready() && !pipe.is_ready());
    writer.write_all(b"bad").unwrap();
    for _ in 0..3 {
        assert!(pipe.is_ready());
        assert_eq!(pipe.read(&mut [0]).unwrap(), 1);
    }
    assert!(!pipe.is_ready());
}

/// The number of bytes that have left at each flush that sent any.
fn flushes(flags: &[&str], input: &mut dyn Source) -> Vec<usize> {
    struct Log(usize, Vec<usize>);
    impl Write for Log {
        fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
            self.0 += bytes.len();
            Ok(bytes.len())
        }

        fn flush(&mut self) -> io::Result<()> {
            self.1.push(self.0);
            Ok(())
        }
    }
    let mut log = Log(0, Vec::new());
    assert_eq!(super::run(flags.iter().map(Into::into), input, &mut log, &mut io::sink()), 0);
    log.1.dedup();
    log.1
}

#[test]
fn input_that_is_at_hand_is_read_ahead_for_a_mib() {
    let input = "bad\n".repeat(5 << 17);
    assert_eq!(flushes(&[], &mut input.as_bytes()), [2 << 18, 4 << 18, 5 << 18]);
    assert_eq!(flushes(&[], &mut Cut(input.as_bytes(), UNCUT.iter().cycle())).len(), 40);
}

#[test]
fn answers_leave_before_a_large_table_is_begun() {
    let input = format!("bad\n{}\n", "a".repeat(21));
    assert_eq!(flushes(&["--method=table"], &mut input.as_bytes()), [2, 4]);
    assert_eq!(flushes(&["--explain"], &mut input.as_bytes())[0], "1\tbad -> ad\n".len());
    // The rule needs no table for it.
    assert_eq!(flushes(&[], &mut input.as_bytes()), [4]);
}

#[test]
fn refusals_that_wait_behind_a_word_take_bounded_memory() {
    let input = format!("bad\n{}", "!\n".repeat(400_000));
    let run = || {
        let status =
            super::run([].into_iter(), &mut input.as_bytes(), &mut io::sink(), &mut io::sink());
        assert_eq!(status, 1);
    };
    assert!(allocation_counter::measure(run).bytes_max < 2 << 20);
}

#[test]
fn more_input_allocates_nothing_more() {
    let inputs = [
        (
            "words",
            "bad\r\nqwertyuiopasdfg\ndon't\n \"aaa\"\n1 2\nsupercalifragilisticexpialidocious\n",
        ),
        ("stones", "2 7 9 4 4\n[1,2,3,4,5,100]\n-1\n"),
        ("permutation", "3\n1 3 2\n2\n1 1\n"),
    ];
    for (game, lines) in inputs {
        for (encoding, flag) in [(0, "--"), (2, "--"), (0, "--explain"), (0, "--cases")] {
            let allocations = |batches: usize| {
                let input = encode(&lines.repeat((batches << 20) / lines.len()), encoding);
                let args = ["--game", game, flag].into_iter().map(Into::into);
                allocation_counter::measure(|| {
                    let status =
                        super::run(args, &mut &input[..], &mut io::sink(), &mut io::sink());
                    assert_eq!(status, 1);
                })
            };
            // The slack is for the digits of the counts in the last messages.
            let [short, long] = [1, 3].map(allocations);
            assert!(long.count_total <= short.count_total + 2, "{game} {short:?} {long:?}");
            assert!(long.bytes_max <= short.bytes_max + 4096, "{game} {short:?} {long:?}");
        }
    }
}
