"""Which game a program is judged on, and in which layout it gets its cases."""

from itertools import product

from samples import STONES, WHO, WORDS
from support import ONE_WORD, TESTDATA, SourceTest, whowins, wrong


class GameAndLayout(SourceTest):
    def test_a_main_for_words_may_take_any_layout_unless_the_tests_are_named(self):
        for program, layout in [
            (ONE_WORD, " (one word a run)"),
            (("sh", "-c", 'read n; head -"$n" | "$0"'), " (with a count line)"),
            (("sh", "-c", '"$0"'), ""),
        ]:
            scripts = [["stress", "--seconds=0.1"]]
            # One word a run is slow on all of testdata, and a recipe in test_manual.py does that.
            if program != ONE_WORD:
                scripts.append(["judge"])
            for script in scripts:
                report = self.script(*script, "--", *program, whowins()).stdout
                self.assertIn(f"judging the command on words{layout}, ", report)
            status = int(layout != "")
            report = self.script("judge", WORDS, "--", *program, whowins(), status=status).stdout
            self.assertIn("judging the command on words, ", report)

    def test_a_program_that_takes_many_words_is_not_excused_by_one_a_run(self):
        report = self.script("judge", "--", wrong(), "words", "stale-memo", status=1).stdout
        self.assertIn("judging the command on words, ", report)

    def test_a_broken_program_is_shown_in_the_layout_that_it_reads(self):
        too_few = "sh", "-c", 'read n; [ "$n" -gt 0 ] && head -$((n - 1)) | "$0"', whowins()
        report = self.script("judge", "--", *too_few, status=1).stdout
        self.assertRegex(report, r"(?s)\(with a count line\).*\nWA.*\(nothing\)")

    def test_the_game_is_the_first_whose_small_cases_it_answers(self):
        for game in "permutation", "stones":
            program = "--", wrong(), game, "none"
            done = self.script("judge", *program)
            self.assertIn(f"note: {game} was chosen, because", done.stdout)
            self.assertIn(f"{game}/largest.in", done.stdout)
            report = self.script("stress", "--seconds=0.01", *program).stdout
            self.assertIn(f"judging the command on {game}", report)
        # This finds no piles in a word, and prints 0 for each.
        lenient = "sh", "-c", 'sed "s/[a-z][a-z]*/[]/" | "$0" --game stones', whowins()
        self.assertIn("stones/largest.in", self.script("judge", "--", *lenient).stdout)
        one_game = "sh", "-c", 'head -1 | "$0" --game stones', whowins()
        self.write("a.in", "1 2\n3 4\n")
        self.write("a.out", "3\n7\n")
        self.script("judge", "a.in", "--each", "--", *one_game)

    def test_of_the_folders_of_several_games_only_the_solutions_own_is_run(self):
        for game in "words", "permutation", "stones":
            for suffix in "in", "out":
                name = f"{game}/sample.{suffix}"
                self.write(f"all/{name}", (TESTDATA / name).read_bytes())
        self.write("mine.py", STONES)
        for solution in [
            ["--source=mine.py"],
            ["--game=stones"],
            ["--", wrong(), "stones", "none"],
        ]:
            report = self.script("judge", "all", *solution).stdout
            self.assertRegex(report, r"(?s)all/stones/sample.in.*left out 2 tests.*\n1 of 1 AC\n$")
        self.write("words.py", WHO)
        report = self.script("judge", "all", "--source", "mine.py", "words.py").stdout
        self.assertEqual(report.count("left out 2 tests"), 2)
        self.assertIn("3 of 3 AC", self.script("judge", "all").stdout)
        self.assertIn("--game", self.script("judge", "all", "--", "true", status=2).stderr)

    def test_tests_that_all_lie_in_another_games_folder_get_no_verdict(self):
        self.write("words/a.in", "1 2\n")
        self.write("words/a.out", "3\n")
        done = self.judge(STONES, "words", status=2)
        self.assertEqual(done.stdout, "")
        self.assertRegex(done.stderr, "plays stones, but .* called words.*--game stones")
        self.judge(STONES, "words", "--game=stones")

    def test_a_program_of_no_known_game_gets_no_verdict(self):
        for script, program, ended in [
            ("judge", "echo 10; echo 3; echo 0", "printed 0 for all the small cases of words"),
            ("judge", "echo 10; echo 3", "answered 4 of the 8 small cases of stones"),
            (
                "judge",
                "echo oops >&2; false",
                "crashed on the small cases of stones (exit status 1",
            ),
            # This prints 0 or 1 for each row of numbers, and no such output is a score of stones.
            ("judge", "awk 'NF > 1 { print NF % 2 }'", "0 or 1 for all the small cases of stones"),
            ("stress", "true", "answered none of the 8 small cases of permutation"),
        ]:
            done = self.script(script, "--", "sh", "-c", program, status=2)
            self.assertEqual(done.stdout, "")
            self.assertIn(ended, done.stderr)
            self.assertIn("Name the game with --game", done.stderr)

    def test_named_tests_need_no_game_if_they_have_answer_files(self):
        self.write("a.in", "bad\n")
        self.assertIn("--game", self.script("judge", "a.in", "--", "echo", "x", status=2).stderr)
        self.write("a.out", "x\n")
        self.script("judge", "a.in", "--", "echo", "x")
        self.script("judge", "a.in", "--", "echo", "y", status=1)

    def test_no_option_is_advised_that_was_given(self):
        first_only = "print(int(input() == 'bad'))"
        self.assertIn("use --each", self.judge(first_only, WORDS, status=1).stdout)
        silent_on_some = "import sys\nif len(sys.stdin.read()) > 8:\n    print(1)"
        self.assertNotIn("use --", self.judge(silent_on_some, WORDS, status=1).stdout)
        slow = "--each", "--time-limit=0.2", "--", "sleep", "900"
        self.assertNotIn("use --", self.script("judge", WORDS, *slow, status=1).stdout)
        self.script("judge", WORDS, "--each", "--", *ONE_WORD, whowins())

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
            self.assertRegex(report, r"\n-- +a.in: line 2: found a (?s:.*)\n0 of 1 AC, 1 malformed")

    def test_stones_with_a_count_and_sizes_get_a_hint_at_the_layout(self):
        text = self.script("bundle", "stones", "--lang=py").stdout.replace("stoneGameII", "score")
        row = "print(Solution().score(list(map(int, input().split()))))"
        for main, options in [
            (f"for _ in range(int(input())):\n    input()\n    {row}", "--layout count,sizes"),
            (f"for _ in range(int(input())):\n    {row}", "--layout count"),
            (f"int(input())\n{row}", "--layout sizes --each"),
        ]:
            source = "--source", self.write("a.py", f"{text}\n{main}")
            self.assertIn("--layout", self.script("stress", *source, status=2).stderr)
            done = self.script("stress", *source, "--game=stones", "--seconds=0.1", status=1)
            self.assertIn("a count line or size lines, say so with --layout", done.stdout)
            self.script("stress", *source, *options.split(), "--seconds=0.1", "--size=1-30")
            if "--each" not in options:
                self.script("judge", *source, *options.split())

    def test_the_layout_does_not_choose_the_game(self):
        counted = "--", "sh", "-c", 'read n; head -"$n" | "$0"', whowins()
        self.write("set/a.in", "2\nbad\naaa\n")
        self.write("set/a.out", "1\n0\n")
        self.write("wrong.py", "def who(word): return 1")
        for script in ["judge"], ["judge", "set"], ["stress", "--seconds=0.1"]:
            report = self.script(*script, "--layout=count", *counted).stdout
            self.assertIn("judging the command on words", report)
            report = self.script(*script, "--layout=count", "--source=wrong.py", status=1).stdout
            self.assertRegex(report, "(?s)on words.*\nWA")
        self.script("judge", "set", "--layout=count")
        self.script("judge", "set", "--layout=count", "--each", *counted)
        said = self.script("judge", "--layout=plain", *counted, status=2).stderr
        self.assertIn("cannot tell which game", said)

    def test_a_layout_that_the_game_lacks_is_a_usage_error(self):
        source = self.write("mine.py", WHO)
        for script, *args in [
            ["judge", "--game=words"],
            ["judge", WORDS],
            ["judge", "--source", source],
            ["stress", "--source", source],
            ["gen", "words"],
        ]:
            said = self.script(script, *args, "--layout=sizes", status=2).stderr
            self.assertIn("--layout must be plain or count for words", said)
