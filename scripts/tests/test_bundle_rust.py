"""The Rust submissions, in each edition, on this compiler and on the one that OLD_RUSTC names."""

import subprocess
from itertools import product

from bundle_support import MALFORMED, MISCOUNTED, BundleTest
from support import needs, whowins

GAMES = "words", "permutation", "stones"

STONES_HARNESS = """
struct Solution;

fn main() {
    for line in std::io::stdin().lines() {
        let piles = line.unwrap().split(' ').map(|pile| pile.parse().unwrap()).collect();
        println!("{}", Solution::stone_game_ii(piles));
    }
}
"""

# Prints the answer for each argument, and the number of allocations that `who` made for it.
COUNTING_HARNESS = """
use std::alloc::{GlobalAlloc, Layout, System};
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};

struct Counting(AtomicUsize);

unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        self.0.fetch_add(1, SeqCst);
        System.alloc(layout)
    }

    unsafe fn dealloc(&self, _: *mut u8, _: Layout) {}
}

#[global_allocator]
static COUNT: Counting = Counting(AtomicUsize::new(0));

fn main() {
    for word in std::env::args().skip(1) {
        COUNT.0.store(0, SeqCst);
        let answer = who(&word);
        let count = COUNT.0.load(SeqCst);
        println!("{} {}", answer, count);
    }
}
"""


class Rust(BundleTest):
    def compile(self, game, *compiler):
        source = self.script("bundle", game).stdout
        self.write("main.rs", source + (STONES_HARNESS if game == "stones" else ""))
        self.assertEqual(self.command(*compiler or ("rustc", "-O"), "main.rs").stderr, "")

    def passes_testdata_in_each_edition(self, compiler, *editions):
        """Optimises only the last edition. The others build faster, and check for overflow."""
        for game, edition in product(GAMES, editions):
            with self.subTest(game=game, edition=edition):
                level = 3 if edition == editions[-1] else 0
                self.compile(game, compiler, f"--edition={edition}", f"-Copt-level={level}")
                self.passes_testdata(game)

    def test_testdata_on_this_compiler(self):
        self.passes_testdata_in_each_edition("rustc", 2015, 2018, 2021, 2024)

    def test_testdata_on_the_old_compiler(self):
        old = self.old_tool("OLD_RUSTC", "rustc 1.63")
        self.assertIn("rustc 1.63.", self.command(old, "--version").stdout)
        self.passes_testdata_in_each_edition(old, 2015, 2018, 2021)

    def test_clippy_finds_nothing(self):
        needs("clippy-driver")
        if subprocess.run(["clippy-driver", "--version"], capture_output=True).returncode:
            self.skipTest("no clippy")
        for game in GAMES:
            self.compile(game, "clippy-driver", "--edition=2021", "--emit=metadata")

    def test_the_source_is_fit_to_paste(self):
        for game, entry in [
            ("words", "fn who(word: &str) -> i32"),
            ("permutation", "fn main()"),
            ("stones", "impl Solution {\n    pub fn stone_game_ii(piles: Vec<i32>) -> i32"),
        ]:
            source = self.script("bundle", game).stdout
            self.assertIn(entry, source)
            self.assertLess(len(source), 20 << 10)
            self.assertTrue(source.isascii())
            self.assertNotRegex(source, r"unsafe|struct Solution|allow\(")
            self.assertEqual("fn main" in source, game != "stones")

    def test_who_allocates_nothing_for_a_word_that_the_margin_decides(self):
        source = self.script("bundle", "words").stdout.replace("fn main(", "pub fn unused(")
        self.write("main.rs", source + COUNTING_HARNESS)
        self.command("rustc", "main.rs")
        words = "bad", "whowins", "a" * 32, "a" * 33
        self.assertRegex(self.command("./main", *words).stdout, r"^1 0\n1 0\n1 0\n0 [1-9]")

    def test_words_in_any_layout(self):
        self.build("words")
        for text in "\ufeff3\r\nbad\r\nAAA\r\nabc", "\ufeffbad \t aaa\n\n\u00a0a\n", "bad\vaaa\fa":
            self.assertEqual(self.command("./main", stdin=text).stdout, "1\n0\n0\n")
        self.assertEqual(self.command("./main", stdin="don't aa", status=1).stdout, "?\n1\n")
        for size in 2, 9, 10, 13, 14, 20:
            text = self.script("gen", "words", "--count=200", f"--size={size}").stdout
            bundle, binary = (
                self.command(program, stdin=text) for program in ("./main", whowins())
            )
            self.assertEqual(bundle.stdout, binary.stdout)

    def test_words_neither_lose_nor_invent_answers(self):
        self.build("words")
        self.assertEqual(
            self.command("./main", stdin="bad\n123\naaa", status=1).stdout, "1\n?\n0\n"
        )
        self.assertEqual(
            self.command("./main", stdin="2 bad 1 1 aaa", status=1).stdout, "1\n?\n0\n"
        )
        self.assertEqual(self.command("./main", stdin="1 bad 2 aaa aa").stdout, "1\n0\n1\n")
        for miscounted in "3 bad aaa", "1 bad aaa", "1 bad aaa 0":
            self.assertEqual(self.command("./main", stdin=miscounted, status=1).stdout, "1\n0\n")
        long = "pneumonoultramicroscopicsilicovolcanoconiosis " + "a" * 1_000_001
        self.assertEqual(self.command("./main", stdin=long).stdout, "1\n0\n")

    def test_permutations_neither_lose_nor_invent_answers(self):
        self.build("permutation")
        # No theorem decides this row, and it is too long for the table.
        too_close = " ".join(map(str, [2, 7, 4, 3, 1, 6, 5, *range(8, 42)]))
        for text, answers, status in [
            ("\ufeff2\r/2\r/2 1\r/", "Alice", 1),
            ("2 2 2 1 2 1 3", "Alice ?", 1),
            ("1 2 2 1 2 2 1", "Alice Alice", 1),
            *((text, f"{answers} ?", 1) for text, answers in MALFORMED),
            *((text, answers, 1) for text, answers in MISCOUNTED),
            ("2/4/1 4 3/2/2/2/1", "Alice Alice", 0),
            ("1/40/" + " ".join(map(str, range(40, 0, -1))), "Alice", 0),
            (f"2/41/{too_close}/2/2 1", "? Alice", 1),
        ]:
            done = self.command("./main", stdin=text.replace("/", "\n"), status=status)
            self.assertEqual(done.stdout.split(), answers.split(), text)

    def test_stones_stop_on_what_an_i32_cannot_hold(self):
        self.build("stones")
        self.assertEqual(self.command("./main", stdin="2147483646 1").stdout, "2147483647\n")
        for piles, cause in (
            ("2147483647 1", "does not fit in an i32"),
            ("5 -1", "negative"),
        ):
            self.assertIn(cause, self.command("./main", stdin=piles, status=101).stderr)

    def test_where_the_answers_go(self):
        for game, text, answers in ("words", "bad", "1\n"), ("permutation", "1 2 2 1", "Alice\n"):
            self.build(game)
            self.assertEqual(self.command("env", "OUTPUT_PATH=to", "./main", stdin=text).stdout, "")
            self.assertEqual((self.folder / "to").read_text(), answers)
            full = self.command("sh", "-c", "./main >/dev/full", stdin=text, status=2)
            self.assertEqual(len(full.stderr.splitlines()), 1)
            self.assertEqual(self.to_a_closed_pipe("./main", stdin=text), (0, ""))
