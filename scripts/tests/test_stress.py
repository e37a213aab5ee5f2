import re

from support import MISTAKES, ONE_WORD, ScriptTest, whowins, wrong


class Stress(ScriptTest):
    def failure(self, *args):
        return self.script("stress", "--seconds=600", *args, status=1).stdout

    def cases(self, report):
        """The size of each case shown."""
        rows = re.findall(r"(?m)^    (?:earlier|case|later): (?:\d+ / )?(.*)", report)
        return [len(row) if row.isalpha() else len(row.split()) for row in rows]

    def test_a_right_program_passes(self):
        for game in "words", "permutation", "stones":
            words = "--game", game, "--seconds=1", "--", whowins(), "--game", game
            self.assertRegex(self.script("stress", *words).stdout, r"^[1-9]\d{2,} cases passed\n$")

    def test_each_mistake_comes_down_to_a_small_case(self):
        for game, mistake in MISTAKES:
            report = self.failure("--game", game, "--", wrong(), game, mistake)
            sizes = self.cases(report)
            self.assertEqual(len(sizes), 2 if mistake == "stale-memo" else 1, report)
            self.assertLessEqual(max(sizes), 8 if mistake == "m-is-x" else 5, report)

    def test_the_report(self):
        report = self.failure("--", wrong(), "words", "equal-letters")
        self.assertIn(
            "case: aa\n    expected: 1\n    got:      0\n    best play: aa -> a\n", report
        )

    def test_a_fault_that_only_generated_cases_reach_is_shrunk(self):
        lies = 'sed "s/^.\\{9,\\}$/a/" | "$0"'
        report = self.failure("--", "sh", "-c", lies, whowins())
        self.assertIn(self.cases(report), ([9], [10]), report)
        lies = 'sed "s/[0-9]\\{3,\\}/1/" | "$0" --game stones'
        report = self.failure("--game=stones", "--", "sh", "-c", lies, whowins())
        self.assertIn("case: 100\n    expected: 100\n    got:      1\n", report)

    def test_crashes_and_timeouts(self):
        trap = 'words=$(cat); echo "$words" | grep -q "^cba$" && {{ {}; }}; echo "$words" | "$0"'
        report = self.failure("--", "sh", "-c", trap.format("echo oops >&2; exit 3"), whowins())
        self.assertRegex(
            report, r"^RE.*\n    case: cba\n    expected: 0\n    exit status 3\n    oops"
        )
        report = self.failure(
            "--time-limit=1", "--", "sh", "-c", trap.format("sleep 900"), whowins()
        )
        self.assertRegex(report, r"^TLE.*\n    case: cba\n")

    def test_a_slow_program_is_not_a_stuck_one(self):
        slow = 'while read -r word; do sleep 0.012; echo "$word"; done | "$0"'
        self.script("stress", "--seconds=0.1", "--time-limit=1", "--", "sh", "-c", slow, whowins())

    def test_a_program_for_one_word_needs_each(self):
        self.assertIn("got:      (nothing)", self.failure("--", *ONE_WORD, whowins()))
        self.script("stress", "--each", "--seconds=1", "--", *ONE_WORD, whowins())

    def test_it_needs_a_program(self):
        self.assertIn("COMMAND", self.script("stress", status=2).stderr)
        self.assertIn("no such program", self.script("stress", "--", "./absent", status=2).stderr)
