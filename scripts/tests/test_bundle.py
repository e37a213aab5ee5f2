"""Each bundle: Rust on both compilers and in each edition, C++ under the sanitizers, Java and
Python.

OLD_RUSTC names rustc 1.63.
"""

import os
import sys

from support import TESTDATA, ScriptTest, whowins

STONES_HARNESS = """
struct Solution;

fn main() {
    for line in std::io::stdin().lines() {
        let piles = line.unwrap().split(' ').map(|pile| pile.parse().unwrap()).collect();
        println!("{}", Solution::stone_game_ii(piles));
    }
}
"""

# Prints the answer for each argument, and the allocations that it took.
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

# Permutation files, with a slash for a line end, and the answers that come before the fault.
MALFORMED = [
    ("2/3/1 1 2/2/2 1", ""),
    ("3/3/1 2/3/3 2 1/1/1", ""),
    ("3/3/2/2 1/1 3 2", ""),
    ("3/2/1/2/1 2/2/2 1", ""),
    ("3/2/2 1/2/1 2 3/2/2 1", "Alice"),
    ("3/2/2 1/2/x y/2/2 1", "Alice"),
    ("2/2/1 2/99999999999/1", "Bob"),
    ("2/2/1 2/3", "Bob"),
]
MISCOUNTED = [("3/2/2 1/3 3 2 1", "Alice Bob"), ("1/2/2 1/2/1 2", "Alice Bob")]


class Rust(ScriptTest):
    def build(self, game, compiler="rustc", *flags):
        source = self.script("bundle", game).stdout
        self.write("main.rs", source + (STONES_HARNESS if game == "stones" else ""))
        self.assertEqual(self.command(compiler, "-O", *flags, "main.rs").stderr, "")

    def test_every_compiler_and_edition_passes_testdata(self):
        old = os.environ["OLD_RUSTC"]
        self.assertIn("rustc 1.63.", self.command(old, "--version").stdout)
        editions = [[], ["--edition=2018"], ["--edition=2021"]]
        for game in "words", "permutation", "stones":
            for compiler, known in (old, editions), ("rustc", [*editions, ["--edition=2024"]]):
                for flags in known:
                    with self.subTest(game=game, compiler=compiler, flags=flags):
                        self.build(game, compiler, *flags)
                        self.script("judge", TESTDATA / game, "--", "./main")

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
            self.build(game, "clippy-driver", "--edition=2021")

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
        # The rule leaves this one open.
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
            ("2147483647 1", "more stones than an i32"),
            ("5 -1", "a negative pile"),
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


STONES_MAIN = """
#include <iostream>
#include <sstream>

int main() {
    for (string line; getline(cin, line);) {
        istringstream numbers(line);
        vector<int> piles;
        for (int pile; numbers >> pile;) piles.push_back(pile);
        cout << Solution().stoneGameII(piles) << endl;
    }
}
"""
WARNINGS = "-Wall", "-Wextra", "-Wshadow", "-pedantic", "-Werror"
SANITIZERS = "-fsanitize=address,undefined", "-fno-sanitize-recover=all"


class Short:
    """What the bundles in C++, Java and Python all do. `build` makes ./main."""

    def agrees_with_whowins(self, game, *requests):
        self.script("judge", TESTDATA / game, "--time-limit=60", "--", "./main")
        for request in requests:
            text = self.script("gen", game, *request.split()).stdout
            expected = self.command(whowins(), "--game", game, stdin=text).stdout
            self.assertEqual(self.command("./main", stdin=text).stdout, expected, request)

    def refuses(self, text, answers, cause, status=1):
        done = self.command("./main", stdin=text.replace("/", "\n"), status=status)
        self.assertEqual(done.stdout.split(), answers.split(), text)
        self.assertIn(cause, done.stderr)

    def test_words(self):
        self.build("words")
        self.agrees_with_whowins(
            "words",
            "--size=2-16 --count=3000",
            "--size=3-16 --count=3000 --kind=close",
            f"--size=17-{self.most} --count={self.long_ones} --kind=close",
            f"--size={self.most} --count=2 --kind=close",
        )
        for text in [
            "\ufeff3\r\nbad\r\nAAA\r\nabc",
            "\ufeff\r\n\ufeff\ufeff3\r\nbad\r\nAAA\r\nabc",
            "bad \t aaa\n\na\n",
            "1 bad 2 aaa " + "a" * 99,
        ]:
            self.assertEqual(self.command("./main", stdin=text).stdout, "1\n0\n0\n")
        self.refuses("bad/don't/aaa", "1", "not a word")
        self.refuses("bad/1/aaa", "1", "not a word")
        self.refuses("3/bad/aaa", "1 0", "fewer words")
        self.refuses("1/bad/aaa", "1", "more words")
        self.refuses("bad/" + "ba" * 14, "1", f"stops at {self.most}")
        self.cannot_write("bad")

    def cannot_write(self, text):
        full = self.command("sh", "-c", "./main >/dev/full", stdin=text, status=1)
        self.assertRegex(full.stderr, "^cannot write the answers.*\n$")
        _, said = self.to_a_closed_pipe("./main", stdin=text)
        self.assertIn(said, ("", "cannot write the answers: Broken pipe\n"))

    def test_permutation(self):
        self.build("permutation")
        self.agrees_with_whowins(
            "permutation",
            "--size=3-15 --count=2000 --kind=close",
            "--size=24 --count=2 --kind=close",
        )
        rest = " ".join(map(str, range(5, 43)))
        # These are past the table, at margins 3 and 0, so only the rule can answer them.
        decided = f"2\n42 4 3 2 1 {rest}\n42 2 1 4 3 {rest}"
        self.assertEqual(self.command("./main", stdin=decided).stdout, "Alice\nBob\n")
        for text, answers in *MALFORMED, ("2/2/2 1/0", "Alice"):
            self.refuses(text, answers, "not n and a permutation")
        for text, answers in MISCOUNTED:
            self.refuses(text, answers, "not the one announced")
        text = "\ufeff\n\ufeff2\r\n2\r\n2 1\r\n1\r\n1"
        self.assertEqual(self.command("env", "OUTPUT_PATH=to", "./main", stdin=text).stdout, "")
        self.assertEqual((self.folder / "to").read_text(), "Alice\nBob\n")
        self.cannot_write(text)

    def test_stones(self):
        self.build("stones")
        self.agrees_with_whowins(
            "stones", "--size=2-100 --count=500", f"--size={self.most_piles} --count=1"
        )
        self.refuses("1 2/" + "1 " * 2001, "3", "over 2000 piles", status=self.thrown)
        self.refuses("5 -1", "", "a negative pile", status=self.thrown)


class Cpp(Short, ScriptTest):
    most = 26
    long_ones = 40
    most_piles = 2000
    thrown = -6

    def build(self, game):
        source = self.script("bundle", game, "--lang=cpp").stdout
        self.assertTrue(len(source) <= 6000 and source.isascii() and "__" not in source)
        self.assertEqual("int main" in source, game != "stones")
        self.write("main.cpp", source + (STONES_MAIN if game == "stones" else ""))
        self.command("g++", "-std=c++20", *WARNINGS, "-fsyntax-only", "main.cpp")
        self.command("g++", "-std=c++98", *WARNINGS, *SANITIZERS, "-O1", "main.cpp", "-o", "main")

    def test_stones_stop_on_a_sum_that_overflows(self):
        self.build("stones")
        self.refuses("2000000000 2000000000", "", "more stones than an int", status=-6)


STONES_JAVA = """
class Main {
    public static void main(String[] args) {
        for (java.util.Scanner in = new java.util.Scanner(System.in); in.hasNextLine();) {
            String[] piles = in.nextLine().trim().split(" ");
            int[] row = java.util.Arrays.stream(piles).mapToInt(Integer::parseInt).toArray();
            System.out.println(new Solution().stoneGameII(row));
        }
    }
}
"""


class Java(Short, ScriptTest):
    most = 26
    long_ones = 40
    most_piles = 2000
    thrown = 1

    def build(self, game):
        source = self.script("bundle", game, "--lang=java").stdout
        self.assertTrue(len(source) < 6000 and source.isascii())
        name = "Solution" if game == "permutation" else "Main"
        self.write(f"{name}.java", source + (STONES_JAVA if game == "stones" else ""))
        self.command("javac", "--release", "8", "-Xlint:all,-options", "-Werror", f"{name}.java")
        self.write("main", f"#!/bin/sh\nexec java -cp . {name}").chmod(0o755)

    def test_stones_stop_on_a_sum_that_overflows(self):
        self.build("stones")
        self.refuses("2000000000 2000000000", "", "more stones than an int")


class Python(Short, ScriptTest):
    most = 24
    long_ones = 10
    most_piles = 500
    thrown = 1

    def build(self, game):
        source = self.script("bundle", game, "--lang=py").stdout
        self.assertTrue(len(source) < 3500 and source.isascii())
        if game == "stones":
            source += "for line in open(0):\n"
            source += "    print(Solution().stoneGameII(list(map(int, line.split()))))\n"
        self.write("main", f"#!{sys.executable}\n{source}").chmod(0o755)
