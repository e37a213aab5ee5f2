"""The tests that the submissions in all four languages must pass."""

import functools
import subprocess
from itertools import permutations
from pathlib import Path

from bundle_cases import close_permutations, close_words, extended, wins
from bundle_support import MALFORMED, MISCOUNTED
from reference import is_close
from support import SCRIPTS, whowins

# Starts of permutations, for `extended`, by what decides them at an even and at an odd length.
FIRST_PLAN_ONLY = "316425", "3175426"
SECOND_PLAN_ONLY = "251463", "2476315"
DISJOINT_CHAINS = "253976148", "34862157"
PIVOT = "2147536", "25314"
TABLE_FOR_ODD = "2374156", "21486537"
TABLE_FOR_EVEN = "32854176", "2743165"


def spell(game, rows):
    """Returns the input that holds the rows."""
    if game == "words":
        return "".join(f"{word}\n" for word in rows)
    cases = (f"{len(row)}\n{' '.join(map(str, row))}\n" for row in rows)
    return f"{len(rows)}\n{''.join(cases)}"


def winners(rows):
    """Returns the reference's answers for permutations."""
    return "".join("Alice\n" if wins(row) else "Bob\n" for row in rows)


@functools.cache
def baseline(folder):
    """Builds the benchmark's baseline, whose solvers come straight from the rules."""
    binary = Path(folder) / "baseline"
    source = SCRIPTS / "rivals" / "baseline.rs"
    subprocess.run(["rustc", "-O", "--edition=2021", source, "-o", binary], check=True)
    return binary


class Checks:
    """Mixed into a `BundleTest` that sets these limits."""

    most_in_table = 26
    most_piles = 2000
    long_count = 150  # how many close words of over 16 letters to try
    status_of_a_throw = 1
    more_plans = ()  # starts of permutations that this language decides, and some others do not
    message = "{}"  # how a main prints the cause of a fault

    def generate(self, game, options):
        return self.script("gen", game, *options.split()).stdout

    def agrees(self, text, *reference):
        self.gives(text, self.command(*reference, stdin=text).stdout)

    def refuses(self, text, answers, cause, status=1):
        done = self.command("./main", stdin=text.replace("/", "\n"), status=status)
        self.assertEqual(done.stdout.split(), answers.split(), text)
        self.assertIn(cause, done.stderr)

    def answers_most(self, game, rows, *reference):
        """Checks that each row gets the reference's answer or is refused, and most are answered."""
        text = spell(game, rows)
        done = subprocess.run(reference, input=text, capture_output=True, text=True)
        expected = done.stdout.split()
        self.assertEqual(len(expected), len(rows))
        refused = 0
        start = 0
        while start < len(rows):
            text = spell(game, rows[start:])
            done = subprocess.run(
                "./main", input=text, cwd=self.folder, capture_output=True, text=True
            )
            given = done.stdout.split()
            self.assertEqual(given, expected[start : start + len(given)])
            start += len(given)
            if start < len(rows):
                self.assertEqual(done.returncode, 1)
                self.assertIn("needs the table", done.stderr)
                refused += 1
                start += 1
        self.assertLess(refused, len(rows) / 5)

    def test_testdata(self):
        for game in "words", "permutation", "stones":
            self.build(game)
            self.passes_testdata(game)

    def test_short_words_agree_with_the_search(self):
        self.build("words")
        for options in "--size=2-16 --count=3000", "--size=3-16 --count=10000 --kind=close":
            self.agrees(self.generate("words", options), baseline(self.builds))

    def test_close_cases_agree_with_the_table_of_whowins(self):
        most = min(self.most_in_table, 26)  # A longer row takes whowins' table too long.
        for game, options in [
            ("words", f"--size=17-{most} --count={self.long_count}"),
            ("permutation", "--size=3-16 --count=3000"),
        ]:
            self.build(game)
            text = self.generate(game, f"--kind=close {options}")
            self.agrees(text, whowins(), "--method=table", "--game", game)

    def test_every_permutation_of_up_to_7(self):
        self.build("permutation")
        rows = [row for n in range(1, 8) for row in permutations(range(1, n + 1))]
        self.gives(spell("permutation", rows), winners(rows))

    def test_each_plan_and_the_pivot_answer_rows_that_are_too_long_for_the_table(self):
        self.build("permutation")
        rows = []
        for even, odd in FIRST_PLAN_ONLY, SECOND_PLAN_ONLY, PIVOT, *self.more_plans:
            rows += (extended(even, n) for n in (28, 32, 34, 64))
            rows += (extended(odd, n) for n in (27, 33, 63))
            self.refuses(spell("permutation", [extended(odd, 65)]), "", "needs the table")
        self.assertTrue(all(map(is_close, rows)))
        self.gives(spell("permutation", rows), winners(rows))

    def test_a_plan_answers_words_of_up_to_64_letters(self):
        self.build("words")
        words = "a" * 15 + "b" * 13, "a" * 30 + "b" * 33, "a" * 33 + "b" * 31
        self.assertTrue(all(map(is_close, words)))
        self.gives(spell("words", words), "".join(f"{wins(word):d}\n" for word in words))
        too_long = "a" * 34 + "b" * 31
        self.assertTrue(is_close(too_long))
        self.refuses(f"bad/{too_long}/aaa", "1", f"stops at {self.most_in_table}")

    def test_words_on_both_sides_of_32_and_of_64_letters(self):
        self.build("words")
        words = ["a" * k + "z" * (n - k) for n in (32, 33, 64, 65) for k in range(n + 1)]
        words = [word for word in words if len(word) <= 64 or not is_close(word)]
        self.gives(spell("words", words), "".join(f"{wins(word):d}\n" for word in words))

    def test_the_table_answers_open_rows_up_to_its_limit_and_no_further(self):
        self.build("permutation")
        most = self.most_in_table
        for even, odd in TABLE_FOR_ODD, TABLE_FOR_EVEN:
            rows = extended(odd, most - 1), extended(even, most)
            self.gives(spell("permutation", rows), winners(rows))
            for row in extended(odd, most + 1), extended(even, most + 2), extended(even, 64):
                self.refuses(spell("permutation", [row]), "", f"stops at {most}")

    def test_most_long_close_cases_are_answered_and_none_wrongly(self):
        self.build("words")
        words = self.generate("words", "--kind=close --size=27-28 --count=100").split()
        self.answers_most("words", words, whowins(), "--method=table")
        # No table reaches these lengths, so the reference is whowins' own search for a plan.
        self.answers_most("words", close_words(100), whowins())
        self.build("permutation")
        self.answers_most("permutation", close_permutations(100), whowins(), "--game=permutation")

    def test_the_margin_answers_rows_of_any_length(self):
        self.build("permutation")
        # These starts give margins of 3 and 0, the nearest to those of a close row.
        lengths = 32, 33, 42, 64, 65, 70
        rows = [extended(start, n) for start in ("4321", "2143") for n in lengths]
        rows = [row for row in rows if not is_close(row)]
        self.assertEqual(set(map(len, rows)), set(lengths))
        self.gives(spell("permutation", rows), winners(rows))
        self.build("words")
        for options in "--size=17-32 --kind=nearly-sorted", "--size=17-32 --kind=small-alphabet":
            words = self.generate("words", f"--count=300 {options}").split()
            longer = [word * 3 for word in words]
            self.agrees(
                spell("words", [it for it in words + longer if not is_close(it)]), whowins()
            )

    def test_words_in_any_layout(self):
        self.build("words")
        for text in [
            "\ufeff3\r\nbad\r\nAAA\r\nabc",
            "\ufeff\r\n\ufeff\ufeff3\r\nbad\r\nAAA\r\nabc",
            "bad \t aaa\n\na\n",
            "1 bad 2 aaa " + "a" * 99,
        ]:
            self.gives(text, "1\n0\n0\n")

    def test_words_stop_at_a_fault(self):
        self.build("words")
        self.refuses("bad/don't/aaa", "1", "a-z")
        self.refuses("bad/1/aaa", "1", "a-z")
        self.refuses("3/bad/aaa", "1 0", "fewer words")
        self.refuses("1/bad/aaa", "1", "more words")

    def test_permutations_stop_at_a_fault(self):
        self.build("permutation")
        for text, answers in *MALFORMED, ("2/2/2 1/0", "Alice"):
            self.refuses(text, answers, "not n and a permutation")
        for text, answers in MISCOUNTED:
            self.refuses(text, answers, "not the one announced")

    def test_permutations_write_to_the_output_path(self):
        self.build("permutation")
        text = "\ufeff\n\ufeff2\r\n2\r\n2\t1\r\n1\r\n1"
        self.assertEqual(self.command("env", "OUTPUT_PATH=to", "./main", stdin=text).stdout, "")
        self.assertEqual((self.folder / "to").read_text(), "Alice\nBob\n")
        for path in "/dev/full", "absent/to":
            done = self.command("env", f"OUTPUT_PATH={path}", "./main", stdin=text, status=1)
            self.assertEqual(len(done.stderr.splitlines()), 1)

    def test_a_failed_write_is_reported(self):
        cause = "cannot write the answers"
        for game, text in ("words", "bad"), ("permutation", "1\n2\n2 1"):
            self.build(game)
            full = self.command("sh", "-c", "./main >/dev/full", stdin=text, status=1)
            self.assertRegex(full.stderr, f"^{self.message.format(cause)}.*\n$")
            _, message = self.to_a_closed_pipe("./main", stdin=text)
            self.assertIn(message, ("", f"{self.message.format(cause)}\n"))

    def test_stones(self):
        self.build("stones")
        for options in "--size=2-100 --count=500", f"--size={self.most_piles} --count=1":
            self.agrees(self.generate("stones", options), whowins(), "--game=stones")
        self.refuses("1 2/" + "1 " * 2001, "3", "2000 piles", status=self.status_of_a_throw)
        self.refuses("5 -1", "", "negative", status=self.status_of_a_throw)
