from itertools import product

from support import ScriptTest, whowins

KINDS = ("random", "small-alphabet", "nearly-sorted", "decreasing", "all-equal")


def descents(row):
    return sum(a > b for a, b in zip(row, row[1:]))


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

    def test_impossible_requests(self):
        for game, option in ("words", "--size=1"), ("words", "--size=33"), ("stones", "--count=-1"):
            self.assertIn("must", self.script("gen", game, option, status=2).stderr)
