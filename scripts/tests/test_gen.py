"""The cases that `gen` writes to standard output."""

import hashlib
from itertools import product

from reference import descents, is_close, visits
from support import (
    ScriptTest,
    whowins,
)

from kit.games.cases import input_of
from kit.games.plain_files import unmistakable

KINDS = ("random", "small-alphabet", "nearly-sorted", "decreasing", "all-equal")


class Gen(ScriptTest):
    def rows(self, game, kind, size):
        text = self.script("gen", game, "--kind", kind, "--count=40", f"--size={size}").stdout
        lines = text.splitlines()
        if game == "permutation":
            self.assertEqual([lines[0], *lines[1::2]], ["40"] + [str(size)] * 40)
            lines = lines[2::2]
        rows = [
            list(line.encode() if game == "words" else map(int, line.split())) for line in lines
        ]
        self.assertEqual([len(row) for row in rows], [size] * 40)
        return text, rows

    def test_no_word_starts_out_increasing(self):
        for game, kind, size in product(("words", "permutation"), KINDS, (2, 15, 32)):
            text, rows = self.rows(game, kind, size)
            for row in rows:
                self.assertNotEqual(row, sorted(set(row)))
                if game == "permutation":
                    self.assertEqual(sorted(row), list(range(1, size + 1)))
            if size < 32:
                self.command(whowins(), "--game", game, stdin=text)

    def test_each_kind_is_what_it_says(self):
        checks = {
            "random": lambda row: len(set(row)) > 4 and descents(row) > 4,
            "small-alphabet": lambda row: len(set(row)) <= 4,
            "nearly-sorted": lambda row: len(set(row)) == 26 and descents(row) <= 4,
            "decreasing": lambda row: descents(row) == 25,
            "all-equal": lambda row: len(set(row)) == 1,
        }
        for game, values in ("words", range(97, 123)), ("stones", range(1, 10_001)):
            for kind, check in checks.items():
                for row in self.rows(game, kind, 26)[1]:
                    self.assertTrue(check(row) and all(v in values for v in row), (kind, row))

    def test_the_seed_decides(self):
        first, again, other = (self.script("gen", "words", f"--seed={s}").stdout for s in (5, 5, 6))
        self.assertEqual(first, again)
        self.assertNotEqual(first, other)
        self.assertNotEqual(first, self.script("gen", "words", "--seed=-5").stdout)

    def test_a_seed_gives_the_cases_that_it_always_gave(self):
        printed = ""
        for game, kind in product(("words", "permutation", "stones"), KINDS):
            printed += self.script("gen", game, "--kind", kind, "--size=9", "--seed=7").stdout
        self.assertEqual(hashlib.sha256(printed.encode()).hexdigest()[:16], "b91bcffd9a8948e1")

    def test_a_range_of_sizes(self):
        words = self.script("gen", "words", "--size=2-15", "--count=300").stdout.split()
        self.assertEqual(set(map(len, words)), set(range(2, 16)))

    def test_close_cases_are_close(self):
        for game, size in product(("words", "permutation"), (3, 4, 15, 32)):
            for row in self.rows(game, "close", size)[1]:
                self.assertTrue(is_close(row), row)

    def test_slow_cases_are_slow_from_either_end(self):
        for game in "words", "permutation":
            for row in self.rows(game, "slow", 15)[1][:3]:
                mirror = [-value for value in reversed(row)]
                self.assertGreater(min(visits(row), visits(mirror)), 1e10, row)
        self.assertEqual(round(visits(b"acdfgilnortvyzp"), -9), 145e9)

    def test_large_m_games_are_ones_with_a_few_large_piles(self):
        for row in self.rows("stones", "large-m", 100)[1]:
            self.assertEqual(row[60:94], [1] * 34)
            self.assertTrue(row.count(1) >= 90 and max(row[94:]) > 1, row)
        self.rows("stones", "large-m", 1)

    def test_extreme_games_have_only_the_least_and_the_greatest_pile(self):
        for row in self.rows("stones", "extremes", 100)[1]:
            self.assertEqual(set(row), {1, 10_000})

    def test_words_may_have_a_count(self):
        plain = self.script("gen", "words", "--count=3").stdout
        counted = self.script("gen", "words", "--count=3", "--layout=count").stdout
        self.assertEqual(counted, f"3\n{plain}")

    def test_no_file_of_stones_can_be_misread(self):
        for seed, (size, count) in product(range(12), (("1-3", 3), ("1-3", 12), ("1", 2))):
            words = "--kind=small-alphabet", f"--size={size}", f"--count={count}", f"--seed={seed}"
            text = self.script("gen", "stones", *words).stdout
            read = self.command(whowins(), "--game=stones", "--cases", stdin=text).stdout
            self.assertEqual((read, read.count("\n")), (text, count))

    def test_whowins_reads_any_small_file_as_it_was_meant(self):
        rows = [(1,), (2,), (3,), (1, 1), (2, 1), (2, 1, 1)]
        files = [list(it) for count in (1, 2, 3, 4) for it in product(rows, repeat=count)]
        texts = [input_of("stones", list(unmistakable(games, len(games)))) for games in files]
        names = [self.write(str(index), text).name for index, text in enumerate(texts)]
        read = self.command(whowins(), "--game=stones", "--cases", *names).stdout
        self.assertEqual(read, "".join(texts))
        clear = [(3, 1), (7,), (3, 1), (1, 1), (2,), (1, 1)]
        self.assertEqual(list(unmistakable(clear, 6)), clear)
        self.assertEqual(list(unmistakable([(7,), (8,), (3, 1)], 3)), [(3, 1), (7,), (8,)])

    def test_each_layout(self):
        plain = self.script("gen", "stones", "--size=2-4", "--count=3").stdout
        rows = plain.splitlines(keepends=True)
        sized = "".join(f"{len(row.split())}\n{row}" for row in rows)
        texts = {"count": f"3\n{plain}", "sizes": sized, "count,sizes": f"3\n{sized}"}
        for layout, text in texts.items():
            words = "stones", "--size=2-4", "--count=3", "--layout", layout
            self.assertEqual(self.script("gen", *words).stdout, text)
        for flags in [], ["--each"]:
            folder = f"set{len(flags)}"
            self.script("gen", "stones", "--layout=count", "--out", folder, *flags)
            for path in (self.folder / folder).glob("*.in"):
                count, *games = path.read_text().splitlines()
                self.assertEqual(int(count), len(games))
            self.script("judge", folder, "--game=stones", "--layout=count")
        self.script("gen", "words", "--layout=count", "--out=words")
        self.assertEqual((self.folder / "words/sample.in").read_text(), "2\nbad\naaa\n")

    def test_impossible_requests(self):
        for words in [
            "words --size=1",
            "words --size=33",
            "words --size=9-8",
            "words --size=2-33",
            "stones --count=-1",
            "stones --kind=close",
            "stones --kind=slow",
            "words --kind=large-m",
            "words --kind=close --size=2",
            "words --out=set --count=5",
            "words --each",
            "words --layout=sizes",
            "permutation --layout=count",
            "words --kind=extremes",
        ]:
            self.assertIn("must", self.script("gen", *words.split(), status=2).stderr)
