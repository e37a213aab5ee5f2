"""The Rust submissions, in each edition, on this compiler and on the one that OLD_RUSTC names."""

import subprocess
from itertools import product

from bundle_checks import DISJOINT_CHAINS, Checks
from bundle_support import BundleTest
from support import TESTDATA, needs

GAMES = "words", "permutation", "stones"

STONES_HARNESS = """
struct Solution;

fn main() {
    for line in std::io::stdin().lines() {
        let piles = line.unwrap().split_whitespace().map(|pile| pile.parse().unwrap()).collect();
        println!("{}", Solution::stone_game_ii(piles));
    }
}
"""


class Rust(Checks, BundleTest):
    most_in_table = 32
    status_of_a_throw = 101
    more_plans = [DISJOINT_CHAINS]
    message = 'Error: "{}"'

    def compile(self, game, *compiler):
        source = self.source(game, "rust")
        self.write("main.rs", source + (STONES_HARNESS if game == "stones" else ""))
        compiler = compiler or ("rustc", "-O", "-Coverflow-checks")
        self.assertEqual(self.command(*compiler, "main.rs").stderr, "")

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
            self.assertNotRegex(source, r"unsafe|struct Solution|allow\(")
            self.assertEqual("fn main" in source, game != "stones")

    def test_who_gives_the_answers_of_testdata(self):
        source = self.write("mine.rs", self.source("words", "rust"))
        report = self.script("judge", TESTDATA / "words", "--source", source, "--as=function")
        self.assertRegex(report.stdout, r"^judging who\(\)")

    def test_any_white_space_separates_words(self):
        self.build("words")
        for text in "bad \t aaa\n\n\u00a0a\n", "bad\vaaa\fa":
            self.gives(text, "1\n0\n0\n")

    def test_a_word_of_a_million_letters(self):
        self.build("words")
        # Every move is forced, and the second player leaves the last letter.
        self.gives("a" * 1_000_001, "0\n")

    def test_stones_stop_on_what_an_i32_cannot_hold(self):
        self.build("stones")
        self.assertEqual(self.command("./main", stdin="2147483646 1").stdout, "2147483647\n")
        for piles, cause in (
            ("2147483647 1", "does not fit in an i32"),
            ("5 -1", "negative"),
        ):
            self.assertIn(cause, self.command("./main", stdin=piles, status=101).stderr)

    def test_words_write_to_the_output_path(self):
        self.build("words")
        self.assertEqual(self.command("env", "OUTPUT_PATH=to", "./main", stdin="bad").stdout, "")
        self.assertEqual((self.folder / "to").read_text(), "1\n")
