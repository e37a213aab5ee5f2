"""Which way into a solution is taken, for which game, and what is said about it."""

import os
import signal
import subprocess
import sys
import time
from itertools import product

from support import ONE_WORD, SCRIPTS, TESTDATA, ScriptTest, heed_signals, whowins, wrong

WHO = """
def who(word):
    over = list(word) == sorted(set(word))
    return not over and not all(who(word[:i] + word[i + 1 :]) for i in range(len(word)))
"""
STONES = """
class Solution:
    def stoneGameII(self, piles: List[int]) -> int:
        rest = list(accumulate(reversed(piles), initial=0))[::-1]
        print("thinking about", piles, pow(2, 3, 5))

        @cache
        def best(i, m):
            if i + 2 * m >= len(piles):
                return rest[i]
            return rest[i] - min(best(i + x, max(m, x)) for x in range(1, 2 * m + 1))

        return best(0, 1)
"""
EACH_WORD = "import sys\nfor word in sys.stdin.read().split():\n    print({})\n"
WORDS = TESTDATA / "words/sample.in"


class Ways(ScriptTest):
    def judge(self, text, *args, status=0):
        return self.script("judge", "--source", self.write("mine.py", text), *args, status=status)

    def test_each_bundle_is_judged_and_stressed_with_no_option(self):
        languages = ("cpp", "mine.cpp"), ("rust", "mine.rs"), ("py", "mine.py"), ("java", "a.java")
        for game, (lang, name) in product(("words", "permutation", "stones"), languages):
            self.write(name, self.script("bundle", game, "--lang", lang).stdout)
            done = self.script("judge", "--source", name)
            self.assertIn(f"{game}/largest.in", done.stdout)
            way = "Solution.*, through a driver" if game == "stones" else "main"
            self.assertRegex(done.stdout, rf"\njudged: {game}, by {way}; .* s a ")
            self.assertRegex(done.stderr, r"(?m)^judge: .*\d\.\d")
            if lang == "rust":
                self.script("stress", "--seconds=0.2", "--source", name)
            self.assertEqual([path.name for path in self.folder.iterdir()], [name])
            (self.folder / name).unlink()

    def test_a_pasted_leetcode_answer(self):
        self.write("mine.py", STONES.replace("\n", "\r\n").encode("utf-8-sig"))
        self.script("stress", "--seconds=0.2", "--size=1-30", "--source=mine.py")
        self.write("mine.py", STONES.replace("max(m, x)", "x"))
        report = self.script("stress", "--size=1-30", "--source=mine.py", status=1).stdout
        self.assertRegex(report, "^WA")

    def test_a_demo_gives_way_to_the_entry_point(self):
        slow = "def slow():\n    print(who('sacdeghmopqruvi'))\nslow()"
        for main in "print(1)\nprint(0)\nprint(1)", "print(who('bad'))\nexit()", slow:
            report = self.judge(WHO + main, WORDS, "--time-limit=2").stdout
            self.assertRegex(report, "by who, through a driver;.*\nnote: main was set aside as a")
            self.assertEqual("did not end in time" in report, main == slow)

    def test_any_other_main_is_judged_as_written(self):
        right = EACH_WORD.format("int(who(word))")
        for main, verdict in [
            (EACH_WORD.format("int(not who(word))"), "WA"),
            (EACH_WORD.format("who(word)"), "WA"),
            (EACH_WORD.format("1"), "WA"),
            ("print('Ready')\n" + right, "WA"),
            (right + "print(int(who(word)))", "WA"),
            (right.replace("split()", "split()[1:]"), "WA"),
            ("input()", "WA"),
            ("word = input()", "WA"),
            ("import sys\nwords = list(sys.stdin)", "WA"),
            ("import os\nos.read(0, os.fstat(0).st_size)", "WA"),
            ("open('/dev/stdin').read()", "WA"),
            ("class App:\n    def __init__(self): input()\napp = App()", "WA"),
            ("if __name__ == '__main__':\n    exit(3)", "RE"),
            ("if __name__ == '__main__':\n    open('input.txt')", "RE"),
            ("if __name__ == '__main__':\n    input()\n    while True: pass", "TLE"),
        ]:
            report = self.judge(WHO + main, WORDS, "--time-limit=2", status=1).stdout
            note = "note: who itself passes .* use --as function"
            self.assertRegex(report, f"(?s)^{verdict}.*by main;.*{note}", main)
        self.write("mine.py", WHO + EACH_WORD.format("int(not who(word))"))
        report = self.script("stress", "--source=mine.py", "--size=2-5", status=1).stdout
        self.assertIn("note: who itself is right here", report)

    def test_only_in_words_may_a_demo_be_slow(self):
        text = "def permutationGame(row): pass\nif __name__ == '__main__':\n    while True: pass"
        sample = TESTDATA / "permutation/sample.in"
        report = self.judge(text, sample, "--time-limit=0.5", status=1).stdout
        self.assertRegex(report, "(?s)^TLE.*by main;")

    def test_leetcode_runs_only_the_entry_point(self):
        text = STONES + "if __name__ == '__main__':\n    print(input())"
        sample = TESTDATA / "stones/sample.in"
        self.assertIn("by Solution.stoneGameII", self.judge(text, sample).stdout)
        self.assertIn("by main", self.judge(text, sample, "--as=program", status=1).stdout)

    def test_the_option_overrides_the_choice(self):
        self.judge(WHO + EACH_WORD.format("7"), WORDS, "--as=function")
        self.judge(WHO + "print(7)", WORDS, "--as=program", status=1)
        self.assertIn("no main", self.judge(WHO, "--as=program", status=2).stderr)
        self.assertIn("no entry point", self.judge("input()", "--as=function", status=2).stderr)
        self.assertIn("--source", self.script("judge", "--as=program", status=2).stderr)

    def test_a_main_for_words_may_take_any_layout_unless_the_tests_are_named(self):
        for program, layout in [
            (ONE_WORD, "one word a run"),
            (("sh", "-c", 'read n; head -"$n" | "$0"'), "a count, then many words a run"),
            (("sh", "-c", '"$0"'), "many words a run"),
        ]:
            for script in ["judge"], ["stress", "--seconds=0.1"]:
                report = self.script(*script, "--", *program, whowins()).stdout
                self.assertIn(f"by the command; {layout}; 3 s a run", report)
            status = int(layout != "many words a run")
            report = self.script("judge", WORDS, "--", *program, whowins(), status=status).stdout
            self.assertIn("by the command; each test as it is", report)

    def test_a_program_that_takes_many_words_is_not_excused_by_one_a_run(self):
        report = self.script("judge", "--", wrong(), "words", "stale-memo", status=1).stdout
        self.assertIn("; many words a run", report)

    def test_a_broken_program_is_shown_in_the_layout_that_it_reads(self):
        too_few = "sh", "-c", 'read n; [ "$n" -gt 0 ] && head -$((n - 1)) | "$0"', whowins()
        report = self.script("judge", "--", *too_few, status=1).stdout
        self.assertRegex(report, r"(?s)^WA.*\(nothing\).*a count, then many words")

    def test_each_judge_has_its_limits(self):
        sample = TESTDATA / "permutation/sample.in"
        for name, text, flags, limit in [
            ("a.py", "print(1)", [], 10),
            ("a.py", "print(1)", ["--time-limit=7"], 7),
            ("a.cpp", "int main() {}", [], 2),
            ("a.rs", "fn main() {}", [], 3),
        ]:
            words = sample, "--source", self.write(name, text), *flags
            self.assertIn(f"; {limit} s a run", self.script("judge", *words, status=1).stdout)

    def test_a_file_with_a_main_is_supplied_nothing(self):
        text = "def permutationGame(row):\n    return math and 'Alice'\n"
        sample = TESTDATA / "permutation/sample.in"
        set_up = "'Notes.'\nsys.setrecursionlimit(999)\nmemo = dict()\ninput = sys.stdin.readline\n"
        self.assertRegex(self.judge(set_up + text, sample, status=1).stdout, "^WA")
        self.assertRegex(self.judge(text + "print(1)", sample, status=1).stdout, "^RE")
        self.assertIn("NameError", self.judge("@cache" + WHO, WORDS, status=1).stdout)

    def test_endless_recursion_is_named_in_every_language(self):
        deep = "sys.setrecursionlimit(1 << 30)\ndef who(word):\n    return who(word) + 1\n"
        cpp = "#include <string>\nint who(std::string w) { return !who(w + w[0] == w ? 0 : w); }\n"
        for name, text in [
            ("a.py", f"import sys\n{deep}"),
            ("a.py", f"import sys\n{deep}who(input())"),
            ("a.cpp", cpp),
            ("a.cpp", cpp + 'int main() { return who("a"); }'),
            ("a.java", "class T { int who(String w) { return who(w) + 1; } }"),
            ("a.rs", "fn who(w: &str) -> usize { std::hint::black_box(who(w)) + 1 }"),
        ]:
            for flags in [], ["--memory-limit=512"]:
                words = WORDS, "--time-limit=60", *flags, "--source", self.write(name, text)
                report = self.script("judge", *words, status=1).stdout
                self.assertRegex(report, "(?s)^RE.*the recursion went too deep", text)
        self.write("a.cpp", "int who(char*) { return *(volatile int*)8; }")
        report = self.script("judge", WORDS, "--source=a.cpp", status=1).stdout
        self.assertRegex(report, "^RE.*\n.*\n    Segmentation fault\n0 of")

    def test_main_is_not_blamed_for_its_entry_point(self):
        text = "def who(word):\n    return 1\n" + EACH_WORD.format("who(word)")
        self.assertNotIn("itself", self.judge(text, WORDS, status=1).stdout)
        self.assertNotIn("itself", self.script("stress", "--source=mine.py", status=1).stdout)

    def test_a_main_may_set_up_what_its_entry_point_needs(self):
        main = "def main():\n    global one\n    one = 1\n    for word in open(0):\n"
        main += "        print(who(word.strip()) * one)\nif __name__ == '__main__':\n    main()"
        self.judge(WHO + main, WORDS)

    def test_without_an_entry_point_it_is_a_program(self):
        for name, text in [
            ("mine.cpp", '// class Test { who()\n#include <cstdio>\nint main() { puts("1\\n0"); }'),
            ("mine.py", "def who(word, memo): pass\nprint(1)\nprint(0)"),
            ("mine.rs", 'fn main() { println!("1\\n0") }'),
        ]:
            done = self.script("judge", WORDS, "--source", self.write(name, text))
            self.assertIn("words, by main", done.stdout)

    def test_a_helper_with_the_name_of_an_entry_point_names_no_game(self):
        text = self.script("bundle", "permutation", "--lang=cpp").stdout
        self.write("mine.cpp", text + "int who(int mask, int turn) { return mask ^ turn; }\n")
        self.assertIn("judged: permutation", self.script("judge", "--source=mine.cpp").stdout)

    def test_the_game_is_the_first_whose_small_cases_it_answers(self):
        for game in "permutation", "stones":
            program = "--", wrong(), game, "none"
            done = self.script("judge", *program)
            self.assertEqual(done.stderr, f"judge: {game}, whose small cases it answers\n")
            self.assertIn(f"{game}/largest.in", done.stdout)
            self.assertIn(game, self.script("stress", "--seconds=0.01", *program).stderr)
        # This finds no piles in a word, and prints 0 for each.
        lenient = "sh", "-c", 'sed "s/[a-z][a-z]*/[]/" | "$0" --game stones', whowins()
        self.assertIn("stones/largest.in", self.script("judge", "--", *lenient).stdout)
        one_game = "sh", "-c", 'head -1 | "$0" --game stones', whowins()
        self.write("a.in", "1 2\n3 4\n")
        self.write("a.out", "3\n7\n")
        self.script("judge", "a.in", "--each", "--", *one_game)
        one_answer = "sh", "-c", "echo 10; echo 3; echo 0"
        self.assertIn("of no game", self.script("judge", "--", *one_answer, status=1).stderr)
        done = self.script("judge", "--", "true", status=1)
        self.assertIn("words, as it answers the small cases of no game", done.stderr)
        self.assertIn("words/largest.in", done.stdout)

    def test_an_option_or_a_folder_spares_the_trial(self):
        counted = "--", "sh", "-c", 'echo >>runs; "$0"', whowins()
        self.write("a.in", "bad\n")
        self.write("a.out", "1\n")
        self.script("judge", WORDS, *counted)
        self.script("judge", "a.in", "--game=words", *counted)
        self.assertEqual((self.folder / "runs").read_text(), "\n\n")

    def test_of_two_entry_points_the_option_or_the_folder_picks_one(self):
        both = WHO + STONES.replace(": List[int]", "")
        self.assertIn("by who", self.judge(both, WORDS).stdout)
        for args in [TESTDATA / "stones/sample.in"], ["--game=stones"]:
            self.assertIn("by Solution.stoneGameII", self.judge(both, *args).stdout)

    def test_with_no_way_in_the_entry_points_are_named(self):
        for name, text, flags in [
            ("mine.py", "def solve(word):\n    return 1", []),
            ("mine.py", "import sys\nsys.setrecursionlimit(99)\ndef solve(word): pass", []),
            ("mine.py", WHO, ["--game=stones"]),
            ("mine.cpp", "class Solution { int stoneGame2(vector<int>& piles); };", []),
            ("mine.cpp", "#ifdef LOCAL\nint main() {}\n#endif", []),
            (
                "mine.cpp",
                'int who(int, int) { return 0; }\nint main() { __builtin_puts("1"); }',
                [],
            ),
            ("mine.rs", "fn solve() {}", []),
            ("mine.rs", "fn who(_: u8, _: u8) {}", []),
            ("mine.java", "class Test { int who(int mask) { return 0; } }", []),
        ]:
            done = self.script("judge", "--source", self.write(name, text), *flags, status=2)
            last = done.stderr.splitlines()[-1]
            self.assertRegex(last, "who for words; permutationGame .* stoneGameII or stone_game_ii")
            self.assertNotIn("--", last)

    def test_no_option_is_advised_that_was_given(self):
        first_only = "print(int(input() == 'bad'))"
        self.assertIn("use --each", self.judge(first_only, WORDS, status=1).stdout)
        silent_on_some = "import sys\nif len(sys.stdin.read()) > 8:\n    print(1)"
        self.assertNotIn("use --", self.judge(silent_on_some, WORDS, status=1).stdout)
        slow = "--each", "--time-limit=0.2", "--", "sleep", "900"
        self.assertNotIn("use --", self.script("judge", WORDS, *slow, status=1).stdout)
        self.script("judge", WORDS, "--each", "--", *ONE_WORD, whowins())

    def test_the_editors_markers_bound_the_solution(self):
        for start, end in [
            ("@lc code=start", "@lc code=end"),
            ("@lc code=begin", "@lc code=end"),
            ("leetcode submit region begin(a remark)", "leetcode submit region end(a remark)"),
            ("@leet start", "@leet end"),
        ]:
            self.judge(f"import not_here\n# {start}{WHO}# {end}\nthis is no Python", WORDS)
        broken = self.judge("import x\n# @lc code=start\ndef who(\n# @lc code=end", status=2)
        self.assertIn("line 3", broken.stderr)

    def test_the_entry_point_gets_bare_cases(self):
        self.write("words.py", WHO)
        self.write("stones.py", STONES)
        for name, given, stored in [
            ("words.py", '2\r\n"Bad",\r\n\r\naAa\r\n', "1\n0\n"),
            ("stones.py", "piles = [2,7,9,4,4]\n[]\n1.0;2.0\n", "10\n0\n3\n"),
        ]:
            self.write("a.in", given.encode("utf-16"))
            self.write("a.out", stored)
            for flags in [], ["--each"]:
                self.script("judge", "a.in", "--source", name, *flags)

    def test_a_line_that_whowins_refuses_gets_no_verdict(self):
        self.write("a.out", "3\n10000\n")
        for line, flags in product(("10,000", "2.5"), ([], ["--each"])):
            self.write("a.in", f"1 2\n{line}\n")
            report = self.judge(STONES, "a.in", *flags, status=1).stdout
            self.assertRegex(report, r"^-- +a.in: line 2: a .*\n0 of 1 AC, 1 malformed")

    def test_a_build_error_is_shown_at_its_own_line_with_the_compiler(self):
        for name, text, shown, compiler in [
            ("mine.cpp", "class Test {\n int who(string w) { oops; } };", "mine.cpp:2", r"g\+\+"),
            ("mine.rs", "fn main() {\n oops }", "mine.rs:2", "rustc"),
            ("mine.rs", "fn who(_: &str) -> i32 {\n oops }", "mine.rs:2", "rustc"),
            ("mine.py", "pass\nprint 'Python 2'", 'mine.py", line 2', "Python"),
            ("mine.java", "class T {\n int who(String w) { oops; } }", "mine.java:2", "javac"),
        ]:
            said = self.script("judge", "--source", self.write(name, text), status=2).stderr
            self.assertIn(shown, said)
            self.assertRegex(said, rf"does not build with {compiler}.* \d+\.\d+")
            self.assertNotIn("has not been declared", said)
        for args, cause in [
            (["--source=absent.py"], "absent.py"),
            (["--source", self.write("mine.go", "")], "takes a .cpp, .java, .py or .rs file"),
            (["--source=a.py", "--", "cat"], "not both"),
        ]:
            self.assertIn(cause, self.script("stress", *args, status=2).stderr)

    def test_a_build_that_cannot_succeed_is_tried_twice_at_most(self):
        counting = '#!/bin/sh\ncase "$*" in *solution.cpp*) echo >>builds; esac\nexec g++ "$@"'
        self.write("cxx", counting).chmod(0o755)
        for text, most in [
            ("extern int absent; int who(char*) { return absent; } int main() { who(0); }", 1),
            ("extern int absent; int who(char*) { return absent; }", 1),
            ("int who(char*) { return 0 }", 1),
            ("int who(char*) { return 0;", 1),
            ("int who(char*) { return absent; }", 2),
            ("class Test { int who(char*) { return 0; } };", 2),
        ]:
            builds = self.write("builds", "")
            source = self.write("a.cpp", text)
            self.command("env", "CXX=./cxx", SCRIPTS / "judge", "--source", source, status=2)
            self.assertEqual(len(builds.read_text()), most, text)

    def test_a_solution_leaves_no_file(self):
        self.judge(WHO + "open('user.out', 'w').close()\nimport beside", WORDS, status=1)
        self.write("beside.py", "")
        self.script("judge", "--source=mine.py", WORDS)
        self.assertEqual(sorted(os.listdir(self.folder)), ["beside.py", "mine.py"])

    def test_an_interrupted_build_leaves_no_file(self):
        # A compiler whose helper keeps writing temporary files.
        busy = '(while touch "$TMPDIR/part"; do :; done; touch "$MARK.late") & touch "$MARK"; wait'
        compiler = self.write("cxx", f'#!/bin/sh\n[ "$1" = --version ] && exit\n{busy}\n')
        compiler.chmod(0o755)
        temporary = self.folder / "tmp"
        temporary.mkdir()
        mark = self.folder / "mark"
        env = {**os.environ, "CXX": "./cxx", "TMPDIR": str(temporary), "MARK": str(mark)}
        words = [sys.executable, SCRIPTS / "judge", "--source", self.write("a.cpp", "int main(){}")]
        with subprocess.Popen(words, cwd=self.folder, env=env, preexec_fn=heed_signals) as judge:
            while not mark.exists() and judge.poll() is None:
                time.sleep(0.01)
            judge.send_signal(signal.SIGINT)
        self.assertEqual((judge.returncode, os.listdir(temporary)), (130, []))
        time.sleep(0.5)
        self.assertFalse(mark.with_suffix(".late").exists())


class Limits(ScriptTest):
    def judge(self, game, text, given, stored, status):
        self.write("mine.py", "import time\n" + text)
        self.write(f"{game}/a.in", given)
        self.write(f"{game}/a.out", stored)
        return self.script(
            "judge", game, "--source=mine.py", "--time-limit=2", status=status
        ).stdout

    def test_the_limit_is_for_one_word_or_one_game_but_for_all_permutations(self):
        text = "def {}(case):\n    time.sleep(0.25)\n    return {}"
        self.judge("words", text.format("who", 1), "aa\n" * 10, "1\n" * 10, 0)
        self.judge("stones", text.format("stoneGameII", 3), "2 1\n" * 10, "3\n" * 10, 0)
        solution = text.format("permutationGame", "'Alice'")
        report = self.judge("permutation", solution, "10\n" + "2\n2 1\n" * 10, "Alice\n" * 10, 1)
        self.assertRegex(report, r"(?s)^TLE.*the cases add up: it had answered \d,")

    def test_the_case_that_hangs_or_crashes_is_named(self):
        for fault, verdict in ("time.sleep(900)", "TLE"), ("1 / 0", "RE"):
            text = f"def who(word):\n    return {fault} if word == 'ba' else 1"
            report = self.judge("words", text, "aa\nba\naa\n", "1\n1\n1\n", 1)
            self.assertRegex(report, rf"^{verdict}.*\n    case 2: ba\n")
            self.assertNotIn("--each", report)

    def test_a_cpu_time_is_shown_only_for_the_same_span(self):
        text = "def who(word):\n    return time.sleep(900 if word == 'ba' else 0.1) or 1"
        self.assertIn("s of CPU", self.judge("words", text, "ba\n", "1\n", 1))
        report = self.judge("words", text, "aa\nba\n", "1\n1\n", 1)
        self.assertRegex(report, r"unfinished\n(?s:.*)slowest word: stopped at 2 s, unfinished")
        self.assertNotRegex(report, "of CPU|%|total")

    def test_each_case_gets_a_new_object(self):
        text = "class Test:\n    calls = 0\n    def who(self, word):\n        self.calls += 1\n"
        self.judge("words", text + "        return self.calls", "aa\naa\n", "1\n1\n", 0)

    def test_cases_share_a_process(self):
        stale = "def who(word, seen=[]):\n    seen.append(word)\n    return len(seen)"
        report = self.judge("words", stale, "aa\naa\n", "1\n1\n", 1)
        self.assertRegex(report, "(?s)case 2: aa.*right on this case when run alone")
