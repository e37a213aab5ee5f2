"""What `stress` finds in real programs, and how it reports that."""

import os
import pty
import re
import signal
import subprocess
from itertools import product

from support import LONG_LIMIT, SCRIPTS, ScriptTest, heed_signals, whowins, wrong

# These mistakes of wrong.rs show on small cases.
MISTAKES = [
    ("words", "equal-letters"),
    *product(("words", "permutation"), ("parity", "margin", "stale-memo")),
    *product(("stones",), ("m-is-x", "stale-memo")),
]


class Stress(ScriptTest):
    def failure(self, *args):
        return self.script("stress", "--seconds=600", *args, status=1).stdout

    def cases(self, report):
        """The size of each case shown."""
        rows = re.findall(r"(?m)^    (?:earlier|case|later): (.*)", report)
        return [len(row) if row.isalpha() else len(row.split()) for row in rows]

    def test_a_right_program_passes(self):
        for game in "words", "permutation", "stones":
            words = "--game", game, "--seconds=0.1", "--", whowins(), "--game", game
            sizes = "1-100" if game == "stones" else "2-15"
            self.assertRegex(
                self.script("stress", *words).stdout,
                rf"(?s)\nsizes: {sizes}\n.*slowest: .*% of the 60 s.*\nAC: [1-9]\d{{2,}} cases",
            )

    def test_no_run_of_stones_can_be_misread(self):
        for sizes in "1", "1-3":
            words = "--game=stones", f"--size={sizes}", "--seconds=1"
            self.script("stress", *words, "--", whowins(), "--game=stones")

    def test_each_mistake_comes_down_to_a_small_case(self):
        for game, mistake in MISTAKES:
            report = self.failure("--game", game, "--", wrong(), game, mistake)
            sizes = self.cases(report)
            self.assertEqual(len(sizes), 2 if mistake == "stale-memo" else 1, report)
            self.assertEqual("when run alone" in report, mistake == "stale-memo")
            self.assertLessEqual(max(sizes), 8 if mistake == "m-is-x" else 5, report)

    def test_the_report(self):
        report = self.failure("--", wrong(), "words", "equal-letters")
        self.assertIn(
            "case: aa\n    expected: 1\n    got:      0\n    best play: aa -> a\n", report
        )

    def test_the_command_that_explains_a_wrong_answer_works_as_typed(self):
        for game, mistake in ("words", "parity"), ("permutation", "parity"), ("stones", "m-is-x"):
            report = self.failure("--game", game, "--", wrong(), game, mistake)
            case = re.search(r"case: (.*)\n    expected: (\w+)", report)
            command = re.search("to see why: (.*)", report)[1]
            self.assertRegex(
                self.command("sh", "-c", command).stdout, rf"^{case[1]}  .*\b{case[2]}\b"
            )

    def test_where_only_the_sum_is_too_slow_no_case_is_singled_out(self):
        slow = 'cat >rows; sleep $((6 * $(wc -l <rows)))e-3; "$0" --game=permutation rows'
        words = "--game=permutation", "--time-limit=1", "--", "sh", "-c", slow, whowins()
        report = self.failure(*words)
        self.assertRegex(report, r"\nTLE.*\n    only the sum is too slow: 100 cases")
        self.assertEqual(self.cases(report), [])

    def test_a_second_source_is_a_usage_error(self):
        for words in ["--source=a.py", "--source=b.py"], ["--source=."]:
            self.assertIn("takes one file", self.script("stress", *words, status=2).stderr)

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
            report, r"\nRE.*\n    case: cba\n    expected: 0\n    exit status 3\n    oops\n$"
        )
        report = self.failure(
            "--time-limit=1", "--", "sh", "-c", trap.format("sleep 900"), whowins()
        )
        self.assertRegex(report, r"\nTLE.*\n    case: cba\n")
        self.assertNotIn("best play", report)

    def test_a_minimax_without_a_memo_times_out_whichever_end_it_starts_from(self):
        """This one starts from the right. test_manual.py runs the one that starts from the left."""
        left = (SCRIPTS / "steps" / "1-minimax.cpp").read_text()
        cut = "word.substr(0, i) + word.substr(i + 1)"
        right = left.replace(cut, "string(word).erase(word.size() - 1 - i, 1)")
        self.assertNotEqual(left, right)
        words = "--source", self.write("mine.cpp", right), "--time-limit=1", "--seed=2", "--each"
        report = self.script("stress", "--seconds=0.01", *words, status=1).stdout
        self.assertRegex(
            report, r"\nTLE: too slow, after 10 cases had passed\n    case: [a-z]{15}\n"
        )
        self.assertRegex(report, r"stopped at 1 s, unfinished, with .* CPU")
        report = self.script("stress", "--source=mine.cpp", "--size=2-7", "--seconds=0.1").stdout
        self.assertIn("sizes: 2-7\n", report)

    def test_a_cap_on_m_is_caught_within_the_first_two_runs(self):
        for seed in 1, 2, 3:
            words = [SCRIPTS / "stress", "--game=stones", "--seconds=1e-9", f"--seed={seed}"]
            words += ["--time-limit=60", "--", wrong(), "stones", "m-capped-at-23"]
            pipes = {"stdout": subprocess.DEVNULL, "stderr": subprocess.PIPE, "text": True}
            with subprocess.Popen(words, **pipes) as stress:
                self.assertRegex(stress.stderr.readline(), "^WA on ")
                stress.terminate()

    def test_an_extra_line_is_no_wrong_answer(self):
        done = self.script("stress", "--", "sh", "-c", '"$0"; echo done', whowins(), status=1)
        self.assertIn("WA for an extra line of output", done.stderr)
        self.assertRegex(done.stdout, r"in the run: \w+\n    an extra line of output, at line 2\n")
        self.assertNotIn("best play", done.stdout)

    def test_a_memoised_search_passes(self):
        for game in "words", "permutation":
            self.script("stress", "--game", game, "--seconds=0.1", "--", wrong(), game, "none")

    def test_a_slow_program_gets_fewer_cases_and_is_told(self):
        slow = "sh", "-c", 'cat >rows; sleep $((12 * $(wc -l <rows)))e-3; "$0" rows', whowins()
        report = self.script("stress", "--seconds=4", "--time-limit=1", "--", *slow).stdout
        self.assertIn("100 cases add up to over 1 s, so each run got 10\n", report)

    def test_a_driver_stops_between_two_cases_when_the_time_is_up(self):
        text = self.script("bundle", "stones", "--lang=py").stdout
        text += "Right = Solution\nclass Solution:\n    def stoneGameII(self, piles):\n"
        text += "        __import__('time').sleep(0.1)\n        return Right().stoneGameII(piles)"
        words = (
            "--seconds=0.1",
            "--time-limit=3",
            "--size=2-90",
            "--source",
            self.write("mine.py", text),
        )
        report = self.script("stress", *words).stdout
        self.assertRegex(report, r"(?s)\nnot reached within --seconds: sizes.*\nAC: \d\d cases")

    def test_the_sizes_are_the_statements(self):
        said = self.script("stress", "--game=words", "--size=16", "--", "cat", status=2).stderr
        self.assertIn("2 to 15", said)

    def test_sizes_that_were_not_reached_are_named(self):
        report = self.script("stress", "--each", "--seconds=1e-9", "--", whowins()).stdout
        self.assertIn("2-6, 15\nnot reached within --seconds: sizes 7-14; a full", report)

    def test_candidates_are_tried_many_to_a_run(self):
        lies = 'echo >>runs; sed "s/^.\\{11,\\}$/a/" | "$0"'
        self.assertEqual(self.cases(self.failure("--", "sh", "-c", lies, whowins())), [11])
        self.assertLess(len((self.folder / "runs").read_text()), 100)

    def test_a_failure_is_named_at_once_and_survives_ctrl_c(self):
        # After its first run of ten it hangs, so nothing but Ctrl-C ends the shrinking.
        program = (
            "sh",
            "-c",
            "[ -e ran ] && sleep 900; sed s/.*/1/ | tee out; [ $(wc -l <out) -lt 10 ] || >ran",
        )
        words = [SCRIPTS / "stress", "--game=words", "--time-limit=900", "--", *program]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
        with subprocess.Popen(words, cwd=self.folder, preexec_fn=heed_signals, **pipes) as stress:
            case = re.match(r"WA on (\w+);", stress.stderr.readline())[1]
            stress.send_signal(signal.SIGINT)
            self.assertIn(f"case: {case}\n", stress.communicate()[0])
        self.assertEqual(stress.returncode, 130)

    def test_progress_shows_on_a_terminal_alone(self):
        words = SCRIPTS / "stress", LONG_LIMIT, "--", "sed", "s/.*/1/"
        self.assertNotIn("shrinking", self.command(*words, status=1).stderr)
        screen, terminal = pty.openpty()
        subprocess.run(words, stdout=subprocess.DEVNULL, stderr=terminal, timeout=600)
        self.assertIn(b"shrinking: one case of size", os.read(screen, 4096))
        os.close(screen)
        os.close(terminal)

    def test_a_program_that_prints_nothing_gets_a_hint(self):
        self.assertIn("use --source", self.failure("--game=words", "--", "true"))

    def test_it_needs_a_program(self):
        self.assertIn("COMMAND", self.script("stress", status=2).stderr)
        self.assertIn("no such program", self.script("stress", "--", "./absent", status=2).stderr)
