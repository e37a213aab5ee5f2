"""The sets of tests that `gen --out` writes, and those in testdata."""

import hashlib
from itertools import product

import mistakes
from reference import is_close, visits
from support import SCRIPTS, TESTDATA, ScriptTest, whowins, wrong

# The sets of seed 1 must not change, except by new files.
DIGESTS = {
    "words": "cb64ba09c281b12a",
    "permutation": "fd18a28e915e8284",
    "stones": "57bdf8f42e32483c",
}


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

    def test_testdata(self):
        for game in "words", "permutation", "stones":
            self.check(game, TESTDATA / game)

    def test_generated_sets(self):
        """Each set catches every mistake, even without the stored sample and traps. One set is
        also checked for the other promises, and that of the default seed for its digest."""
        for game, seed in product(DIGESTS, (1, 2, 3)):
            folder = self.folder / f"seed-{seed}" / game
            self.script("gen", game, "--out", folder, *([f"--seed={seed}"] if seed > 1 else []))
            files = sorted(folder.iterdir())
            drawn = [path for path in files if not path.name.startswith(("sample", "trap-"))]
            tests = [path for path in drawn if path.suffix == ".in"]
            self.assertEqual(mistakes.survivors(game, tests), ["none"], folder)
            if seed == 2:
                self.check(game, folder)
            if seed == 1:
                old = [path for path in drawn if not path.name.startswith(("large-m", "extremes"))]
                digest = hashlib.sha256(b"".join(path.read_bytes() for path in old)).hexdigest()
                self.assertEqual(digest[:16], DIGESTS[game])

    def test_a_set_with_one_case_a_file(self):
        for game in "words", "permutation", "stones":
            self.script("gen", game, "--out", game, "--each")
            expected = [path.read_text() for path in (self.folder / game).glob("*.out")]
            self.assertTrue(50 < len(expected) <= 100, len(expected))
            self.assertEqual({text.count("\n") for text in expected}, {1})
            # A memo that is not cleared does no harm to one case.
            tests = sorted((self.folder / game).glob("*.in"))
            self.assertEqual({*mistakes.survivors(game, tests)} - {"stale-memo"}, {"none"})
        slow = [path.read_text().strip() for path in (self.folder / "words").glob("slow-*.in")]
        self.assertGreater(visits(max(slow, key=len)), 1e10)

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
