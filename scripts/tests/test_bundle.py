"""Each bundle, on both compilers and in each edition. OLD_RUSTC names rustc 1.63."""

import os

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


class Bundles(ScriptTest):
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
            self.assertLess(len(source), (16 if game == "stones" else 24) << 10)
            self.assertTrue(source.isascii())
            self.assertNotRegex(source, r"unsafe|struct Solution|allow\(")
            self.assertEqual("fn main" in source, game != "stones")
            self.build(game, "clippy-driver", "--edition=2021")

    def test_words_in_any_layout(self):
        self.build("words")
        for text in "\ufeff3\r\nbad\r\nAAA\r\nabc", "\ufeffbad \t aaa\n\n\u00a0a\n":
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
            ("2/3/1 1 2/2/2 1", "? Alice", 1),
            ("3/3/1 2/3/3 2 1/1/1", "? Bob Bob", 1),
            ("3/3/2/2 1/1 3 2", "? Alice ?", 1),
            ("2/4/1 4 3/2/2/2/1", "Alice Alice", 0),
            ("1/40/" + " ".join(map(str, range(40, 0, -1))), "Alice", 0),
            (f"2/41/{too_close}/2/2 1", "? Alice", 1),
        ]:
            done = self.command("./main", stdin=text.replace("/", "\n"), status=status)
            self.assertEqual(done.stdout.split(), answers.split(), text)

    def test_where_the_answers_go(self):
        for game, text, answers in ("words", "bad", "1\n"), ("permutation", "1 2 2 1", "Alice\n"):
            self.build(game)
            self.assertEqual(self.command("env", "OUTPUT_PATH=to", "./main", stdin=text).stdout, "")
            self.assertEqual((self.folder / "to").read_text(), answers)
            full = self.command("sh", "-c", "./main >/dev/full", stdin=text, status=2)
            self.assertEqual(len(full.stderr.splitlines()), 1)
            self.assertEqual(self.to_a_closed_pipe("./main", stdin=text), (0, ""))
