"""The limits of each judge, and what they apply to."""

from samples import WORDS
from support import SCRIPTS, TESTDATA, ScriptTest


class Defaults(ScriptTest):
    def test_each_judge_has_its_limits(self):
        sample = TESTDATA / "permutation/sample.in"
        for name, text, flags, limit in [
            ("a.py", "print(1)", [], 10),
            ("a.py", "print(1)", ["--time-limit=7"], 7),
            ("a.cpp", "int main() {}", [], 2),
            ("a.rs", "fn main() {}", [], 3),
        ]:
            words = sample, "--source", self.write(name, text), "--as=program", *flags
            report = self.command(SCRIPTS / "judge", *words, status=1).stdout
            self.assertIn(f"with a limit of {limit} s a run", report)

    def test_endless_recursion_is_named_in_every_language(self):
        deep = "sys.setrecursionlimit(1 << 30)\ndef who(word):\n    return who(word) + 1\n"
        cpp = "#include <string>\nint who(std::string w) { return !who(w + w[0] == w ? 0 : w); }\n"
        for name, text in [
            ("a.py", f"import sys\n{deep}"),
            ("a.py", f"import sys\n{deep}who(input())"),
            ("a.cpp", cpp),
            ("a.cpp", cpp + 'int main() { return who("a") + getchar(); }'),
            ("a.java", "class T { int who(String w) { return who(w) + 1; } }"),
            ("a.rs", "fn who(w: &str) -> usize { std::hint::black_box(who(w)) + 1 }"),
        ]:
            for flags in [], ["--memory-limit=512"]:
                words = WORDS, "--time-limit=60", *flags, "--source", self.write(name, text)
                report = self.script("judge", *words, status=1).stdout
                self.assertRegex(report, "(?s)\nRE.*the recursion went too deep", text)
        self.write("a.cpp", "int who(char*) { return *(volatile int*)8; }")
        report = self.script("judge", WORDS, "--source=a.cpp", status=1).stdout
        self.assertRegex(report, "\nRE.*\n.*\n    Segmentation fault\nslowest")


class ThroughADriver(ScriptTest):
    def judge(self, game, text, given, stored, status, limit=2):
        self.write("mine.py", "import time\n" + text)
        self.write(f"{game}/a.in", given)
        self.write(f"{game}/a.out", stored)
        return self.script(
            "judge", game, "--source=mine.py", f"--time-limit={limit}", status=status
        ).stdout

    def test_the_limit_is_for_one_word_or_one_game_but_for_all_permutations(self):
        text = "def {}(case):\n    time.sleep(0.25)\n    return {}"
        self.judge("words", text.format("who", 1), "aa\n" * 10, "1\n" * 10, 0)
        self.judge("stones", text.format("stoneGameII", 3), "2 1\n" * 10, "3\n" * 10, 0)
        solution = text.format("permutationGame", "'Alice'")
        report = self.judge("permutation", solution, "10\n" + "2\n2 1\n" * 10, "Alice\n" * 10, 1)
        self.assertRegex(report, r"(?s)\nTLE.*the cases add up: it had answered \d,")

    def test_the_case_that_hangs_or_crashes_is_named(self):
        for fault, verdict in ("time.sleep(900)", "TLE"), ("1 / 0", "RE"):
            text = f"def who(word):\n    return {fault} if word == 'ba' else 1"
            report = self.judge("words", text, "aa\nba\naa\n", "1\n1\n1\n", 1)
            self.assertRegex(report, rf"\n{verdict}.*\n    case 2: ba\n")
            self.assertNotIn("--each", report)

    def test_a_cpu_time_is_shown_only_for_the_same_span(self):
        text = "def who(word):\n    return time.sleep(900 if word == 'ba' else 0.1) or 1"
        self.assertIn("s of CPU", self.judge("words", text, "ba\n", "1\n", 1))
        report = self.judge("words", text, "aa\nba\n", "1\n1\n", 1)
        self.assertRegex(report, r"unfinished\n(?s:.*)slowest word: stopped at 2 s, unfinished")
        self.assertNotRegex(report, "of CPU|%|total")

    def test_each_case_gets_a_new_object(self):
        text = "class Test:\n    calls = 0\n    def who(self, word):\n        self.calls += 1\n"
        self.judge("words", text + "        return self.calls", "aa\naa\n", "1\n1\n", 0, 60)

    def test_cases_share_a_process(self):
        stale = "def who(word, seen=[]):\n    seen.append(word)\n    return len(seen)"
        report = self.judge("words", stale, "aa\naa\n", "1\n1\n", 1, 60)
        self.assertRegex(report, "(?s)case 2: aa.*right when run alone")
