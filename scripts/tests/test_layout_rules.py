"""What the scripts learn from the small cases, on scripted runs. No process is started."""

import unittest

import support  # noqa: F401 - it puts `kit` on the path

from kit.project import GAMES
from kit.running.process import Result
from kit.running.verdict import InputFormat, Outcome
from kit.source.game import decide_game
from kit.source.options import Options
from kit.source.small import SmallCases, Trial

PLAIN = InputFormat()
COUNT = InputFormat("count")
ONE_A_RUN = InputFormat(one_a_run=True)


def learn(script, game=None, tests_are_named=False, **options):
    """`script` gives the verdict and the output of a run from its game, its format and its rows."""

    class Scripted(SmallCases):
        def run(self, game, format, rows):
            verdict, printed = script(game, format, rows)
            return Trial(game, format, rows, Outcome(verdict, Result(stdout=printed.encode())))

    return Scripted(Options(**options), None).learn(game, tests_are_named)


def answers(game, rows):
    if game == "permutation":
        return "Alice\n" * len(rows)
    return "".join(f"{len(row) % 2 if game == 'words' else len(row)}\n" for row in rows)


def plays(its_game, its_layout=None, otherwise=("RE", "")):
    def script(game, format, rows):
        fits = game == its_game and its_layout in (None, format.layout)
        return ("AC", answers(game, rows)) if fits else otherwise

    return script


def first_only(game, format, rows):
    return "AC", "" if format.layout == "count" else answers(game, rows[:1])


def always(verdict, printed=""):
    return lambda *_: (verdict, printed)


class Layout(unittest.TestCase):
    def format(self, script, game="words", **options):
        return learn(script, game, **options).format

    def test_the_first_format_with_every_answer_is_taken(self):
        self.assertEqual(self.format(plays("words")), PLAIN)
        self.assertEqual(self.format(plays("words", "count")), COUNT)
        self.assertEqual(self.format(first_only), ONE_A_RUN)

    def test_failing_that_the_one_with_most(self):
        def script(game, format, rows):
            return "AC", answers(game, rows[1:]) if format == COUNT else ""

        self.assertEqual(self.format(script), COUNT)
        self.assertEqual(self.format(always("RE")), PLAIN)

    def test_a_crash_on_the_second_word_does_not_earn_one_word_a_run(self):
        def script(game, format, rows):
            return "RE" if rows[1:] else "AC", answers(game, rows[:1])

        found = learn(script, "words")
        self.assertEqual(found.format, PLAIN)
        self.assertTrue(found.fails_only_on_several)

    def test_a_stated_layout_is_kept_and_stones_get_no_other(self):
        self.assertEqual(self.format(plays("words", "count"), layout="plain"), PLAIN)
        self.assertEqual(self.format(plays("words", "plain"), layout="count"), COUNT)
        self.assertEqual(self.format(plays("stones", "count"), "stones"), PLAIN)

    def test_no_more_runs_follow_a_timeout_in_one_format(self):
        formats = []

        def script(game, format, rows):
            formats.append(format)
            return "TLE", ""

        learn(script, "words")
        self.assertEqual((formats.count(PLAIN), formats.count(COUNT)), (1, 1))


class Game(unittest.TestCase):
    def test_the_first_source_that_names_one_game_decides(self):
        self.assertEqual(decide_game("words", ["stones"], ["stones"], "stones"), "words")
        self.assertEqual(decide_game(None, ["words"], ["stones"], "stones"), "words")
        self.assertEqual(decide_game(None, [], ["words", None], "stones"), "words")
        self.assertEqual(decide_game(None, [], ["words", "stones"], "permutation"), "permutation")
        self.assertIsNone(decide_game(None, [], [None]))

    def test_the_game_is_the_first_that_it_plays(self):
        for game in GAMES:
            self.assertEqual(learn(plays(game)).game, game)

    def test_for_words_one_printed_1_is_enough(self):
        self.assertEqual(learn(always("RE", "1\n")).game, "words")

    def test_a_program_that_plays_no_game_has_none(self):
        for script in always("RE"), always("AC"), lambda *run: ("AC", "0\n" * len(run[2])):
            found = learn(script)
            self.assertIsNone(found.game)
            self.assertEqual([reading.game for reading in found.tried], list(GAMES))

    def test_a_layout_chooses_no_game(self):
        for game in "words", "stones":
            self.assertEqual(learn(plays(game), layout="count").game, game)
        self.assertIsNone(learn(always("RE"), layout="sizes").game)


class Failures(unittest.TestCase):
    def failures(self, script, tests_are_named=False):
        """Returns the verdict of the failure that counts, and of those that do not."""
        found = learn(script, "words", tests_are_named)
        others = {trial.outcome.verdict for trial in found.not_counted}
        return found.failure and found.failure.outcome.verdict, others

    def test_a_failure_counts_only_in_the_format_that_main_reads(self):
        for verdict in "RE", "TLE", "MLE":
            self.assertEqual(self.failures(always(verdict)), (verdict, set()))
            counted = plays("words", "count", (verdict, ""))
            self.assertEqual(self.failures(counted), (None, {verdict}))

    def test_with_named_tests_main_must_also_have_answered_some_input(self):
        def script(game, format, rows):
            return ("RE", "") if rows[3:] else ("AC", answers(game, rows))

        self.assertEqual(self.failures(script, tests_are_named=True), ("RE", set()))
        self.assertEqual(self.failures(always("RE"), tests_are_named=True), (None, {"RE"}))
