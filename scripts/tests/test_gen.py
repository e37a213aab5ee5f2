import functools
import hashlib
from itertools import product

from support import MISTAKES, ONE_WORD, SCRIPTS, TESTDATA, ScriptTest, whowins, wrong

from kit.games.cases import input_of, unmistakable

KINDS = ("random", "small-alphabet", "nearly-sorted", "decreasing", "all-equal")
# Of the sets that commit da76931 wrote from seed 1.
DIGESTS = {
    "words": "cb64ba09c281b12a",
    "permutation": "fd18a28e915e8284",
    "stones": "57bdf8f42e32483c",
}


def descents(row):
    return sum(a > b for a, b in zip(row, row[1:]))


def is_close(row):
    rises = []
    falls = []
    for value in row:
        rises.append(1 + max((n for n, v in zip(rises, row) if v < value), default=0))
        falls.append(1 + max((n for n, v in zip(falls, row) if v >= value), default=0))
    margin = 2 * max(falls) + max(rises) - 2 * ((len(row) + 1) // 2) - 2
    return max(rises) < len(row) - 1 and margin in (1, 2)


def visits(row):
    """The positions that a minimax with cut-offs and no memo visits, going from left to right."""

    @functools.cache
    def search(left):
        count = 1
        for at in range(len(left)) if list(left) != sorted(set(left)) else []:
            wins, more = search(left[:at] + left[at + 1 :])
            count += more
            if not wins:
                return True, count
        return False, count

    return search(tuple(row))[1]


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
        clear = [(7,), (3, 1), (3, 1), (1, 1), (2,), (1, 1)]
        self.assertEqual(list(unmistakable(clear, 6)), clear)

    def test_stones_in_each_layout(self):
        plain = self.script("gen", "stones", "--size=1-4", "--count=3").stdout
        rows = plain.splitlines(keepends=True)
        sized = "".join(f"{len(row.split())}\n{row}" for row in rows)
        texts = {"count": f"3\n{plain}", "sizes": sized, "count,sizes": f"3\n{sized}"}
        for layout, text in texts.items():
            words = "stones", "--size=1-4", "--count=3", "--layout", layout
            self.assertEqual(self.script("gen", *words).stdout, text)
        for flags in [], ["--each"]:
            folder = f"set{len(flags)}"
            self.script("gen", "stones", "--layout=count", "--out", folder, *flags)
            for path in (self.folder / folder).glob("*.in"):
                count, *games = path.read_text().splitlines()
                self.assertEqual(int(count), len(games))
            self.script("judge", folder, "--layout=count")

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
            "words --layout=count",
        ]:
            self.assertIn("must", self.script("gen", *words.split(), status=2).stderr)


class Sets(ScriptTest):
    """What a generated set promises, testdata promises too."""

    def check(self, game, folder):
        won = {}
        for path in folder.glob("*.in"):
            lines = path.read_text().splitlines()
            lines = lines[2::2] if game == "permutation" else lines
            if path.stem == "sample" or path.stem.startswith("trap-"):
                self.assertEqual(path.read_bytes(), (TESTDATA / game / path.name).read_bytes())
                continue
            for line, answer in zip(lines, path.with_suffix(".out").read_text().split()):
                row = tuple(line.encode() if game == "words" else map(int, line.split()))
                self.assertNotIn(row, won)
                won[row] = 2 * int(answer) > sum(row) if game == "stones" else answer in "1 Alice"
                if path.stem == "close-odd-wins":
                    self.assertTrue(is_close(row) and won[row] == len(row) % 2, row)
        self.assertLessEqual(
            set(range(1, 101) if game == "stones" else range(2, 16)), set(map(len, won))
        )
        self.assertTrue(0.4 <= sum(won.values()) / len(won) <= 0.6)
        self.assertEqual((folder / "close-odd-wins.in").exists(), game != "stones")
        largest = (folder / "largest.in").read_text().splitlines()
        largest = largest[2::2] if game == "permutation" else largest
        sizes = [len(line if game == "words" else line.split()) for line in largest]
        self.assertEqual(sizes, [100 if game == "stones" else 15] * 100)
        if game == "words":
            self.assertGreater(visits(max((folder / "slow.in").read_text().split(), key=len)), 1e10)

        self.assertEqual(
            *({path.name for path in place.iterdir()} for place in (folder, TESTDATA / game))
        )

        self.script("judge", folder, "--", wrong(), game, "none")
        for mistake in (mistake for of, mistake in MISTAKES if of == game):
            report = self.script("judge", folder, "--", wrong(), game, mistake, status=1).stdout
            self.assertRegex(report, r"AC, \d+ WA\n", mistake)

    def test_testdata(self):
        for game in "words", "permutation", "stones":
            self.check(game, TESTDATA / game)

    def test_generated_sets(self):
        for game in "words", "permutation", "stones":
            self.script("gen", game, "--out", f"new/{game}", "--seed=2")
            self.check(game, self.folder / "new" / game)

    def test_every_cap_on_m_up_to_23_fails(self):
        folders = [TESTDATA / "stones"]
        for seed in 3, 4, 5:
            folders.append(self.folder / str(seed))
            self.script("gen", "stones", f"--out={seed}", f"--seed={seed}")
        for folder, cap in product(folders, (*range(1, 24), 100)):
            given = (folder / "large-m.in").read_text()
            scores = self.command(wrong(), "stones", f"m-capped-at-{cap}", stdin=given).stdout
            self.assertEqual(scores == (folder / "large-m.out").read_text(), cap == 100, cap)

    def test_a_seed_gives_the_set_that_it_always_gave(self):
        for game, digest in DIGESTS.items():
            self.script("gen", game, "--out", game)
            files = sorted((self.folder / game).iterdir())
            later = ("sample", "trap-", "large-m")
            old = b"".join(path.read_bytes() for path in files if not path.name.startswith(later))
            self.assertEqual(hashlib.sha256(old).hexdigest()[:16], digest)

    def test_a_set_with_one_case_a_file_still_fails_each_mistake(self):
        caps = [("stones", f"m-capped-at-{cap}") for cap in (1, 12, 22, 23)]
        for game in "words", "permutation", "stones":
            self.script("gen", game, "--out", game, "--each")
            tests = sorted((self.folder / game).glob("*.in"))
            self.assertTrue(50 < len(tests) <= 100, len(tests))
            given = [path.read_text() for path in tests]
            expected = [path.with_suffix(".out").read_text() for path in tests]
            self.assertEqual({text.count("\n") for text in expected}, {1})
            for of, mistake in (game, "none"), *MISTAKES, *caps:
                if of == game and mistake != "stale-memo":
                    runs = (self.command(wrong(), game, mistake, stdin=text) for text in given)
                    passes = all(run.stdout == right for run, right in zip(runs, expected))
                    self.assertEqual(passes, mistake == "none", (game, mistake))
        slow = [path.read_text().strip() for path in (self.folder / "words").glob("slow-*.in")]
        self.assertGreater(visits(max(slow, key=len)), 1e10)
        self.script("judge", "words", "--", *ONE_WORD, whowins())

    def test_a_sample_of_ones_own_is_kept(self):
        mine = self.write("set/sample.in", "mine")
        self.assertIn("left as it is", self.script("gen", "stones", "--out=set").stderr)
        self.assertEqual((mine.read_text(), mine.with_suffix(".out").exists()), ("mine", False))

    def test_nothing_is_overwritten(self):
        mine = self.write("set/random.out", "mine")
        self.assertIn("exists", self.script("gen", "stones", "--out=set", status=2).stderr)
        self.assertEqual((list(mine.parent.iterdir()), mine.read_text()), ([mine], "mine"))

    def test_a_set_that_does_not_fit_leaves_nothing(self):
        whowins()
        words = "sh", "-c", 'ulimit -f 60; "$0" stones --out=set', SCRIPTS / "gen"
        self.assertRegex(self.command(*words, status=2).stderr, r"^gen: .*too large\n$")
        self.assertEqual(list((self.folder / "set").iterdir()), [])
