"""The rules that choose how a solution is run, on scripted trials. No process is started."""

import unittest
from dataclasses import dataclass, field
from itertools import count
from typing import Callable

import support  # noqa: F401 - it puts `kit` on the path

from kit.running.process import Result
from kit.running.verdict import InputFormat, Outcome
from kit.source.built import BuildError, Built, CannotJudge
from kit.source.choose import reading as choose
from kit.source.choose.way import by_driver, way_in
from kit.source.judges import JUDGES
from kit.source.languages.base import Place
from kit.source.options import Options
from kit.source.trials import Trial

PLAIN = InputFormat()
COUNT = InputFormat("count")
ONE_A_RUN = InputFormat(one_a_run=True)


@dataclass
class Scripted:
    """Stands for Trials. `script` gives the verdict and the output of a run from its game, its
    format and its rows. `reads` names the inputs on which the program is seen to read."""

    script: Callable
    options: Options = Options()
    reads: tuple = ("pipe", "file")
    on_a_pipe: tuple = ()  # the verdict and the output there, if they differ
    runs: list = field(default_factory=list)

    def run(self, built, game, format, rows):
        self.runs.append((game, format))
        return self.trial(game, format, rows, *self.script(game, format, rows))

    def trial(self, game, format, rows, verdict, printed):
        return Trial(game, format, rows, Outcome(verdict, Result(stdout=printed.encode())))

    def watch_on_a_pipe(self, built, game, rows):
        format = self.options.format
        trial = self.trial(game, format, rows, *self.on_a_pipe or self.script(game, format, rows))
        return trial._replace(is_on_a_pipe=True, has_read="pipe" in self.reads)

    def watch_on_a_file(self, built, game, rows):
        trial = self.run(built, game, self.options.format, rows)
        return trial._replace(has_read="file" in self.reads)


@dataclass
class Source:
    """Stands for a Language. `owners` are the classes that have the entry point of `game`."""

    game: str = "words"
    owners: tuple = ("Test",)
    uncallable: tuple = ()
    has_main: bool = True
    runs_any_file: bool = False
    name: str = "C++"
    path: str = "mine"

    def entries(self, game):
        name = JUDGES[game].entry_points[0]
        return [Place(name, (owner,), True) for owner in self.owners if game == self.game]

    def main(self, supply):
        return Built(["main"], self.name, supply=supply) if self.has_main else None

    def driver(self, game, entry, supply):
        if entry.owner in self.uncallable:
            raise BuildError("", "", is_in_the_call=True)
        return Built(["driver"], self.name, calls=entry.owner)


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


class Way(unittest.TestCase):
    def way(self, script, source=None, reads=(), on_a_pipe=(), **options):
        trials = Scripted(script, Options(**options), reads, on_a_pipe)
        return way_in(trials, source or Source(), ["words", "permutation", "stones"])

    def judged(self, *args, **more):
        return self.way(*args, **more).built.calls or "main"

    def test_a_main_that_reads_is_judged_whatever_it_does(self):
        for verdict in "AC", "RE", "TLE", "MLE":
            self.assertEqual(self.judged(always(verdict), reads=["pipe"]), "main")
        self.assertEqual(self.judged(always("AC"), reads=["file"]), "main")

    def test_a_demo_gives_way_whatever_it_prints(self):
        for printed in "", "ok", "1", "1 0 1", "1 0 1 0 1":
            self.assertEqual(self.judged(always("AC", printed)), "Test")

    def test_so_does_a_demo_that_prints_one_answer_at_random(self):
        runs = count()
        self.assertEqual(self.judged(lambda *_: ("AC", str(int(next(runs) % 3 == 0)))), "Test")

    def test_a_main_that_answers_the_small_cases_is_no_demo(self):
        for script in plays("words"), plays("words", "count", ("AC", "")), first_only:
            self.assertEqual(self.judged(script, on_a_pipe=("AC", "")), "main")

    def test_a_main_that_crashes_is_no_demo(self):
        self.assertEqual(self.judged(always("RE")), "main")
        self.assertEqual(self.judged(always("AC"), on_a_pipe=("RE", "")), "main")
        self.assertEqual(self.judged(lambda *run: ("RE" if run[2][3:] else "AC", "")), "main")

    def test_only_in_words_may_a_demo_time_out(self):
        self.assertEqual(self.judged(always("TLE")), "Test")
        self.assertEqual(self.judged(always("TLE"), Source("permutation")), "main")

    def test_leetcode_runs_main_only_if_there_is_no_entry_point(self):
        stones = plays("stones")
        self.assertEqual(self.judged(stones, Source("stones"), reads=["pipe"]), "Test")
        self.assertEqual(self.judged(stones, Source("stones", owners=())), "main")

    def test_an_option_overrides_the_rules(self):
        self.assertEqual(self.judged(always("AC"), way="program"), "main")
        self.assertEqual(self.judged(plays("words"), reads=["pipe"], way="function"), "Test")
        with self.assertRaises(CannotJudge):
            self.way(always("AC"), Source(has_main=False), way="program")

    def test_a_python_file_loads_unless_it_crashes_before_it_reads(self):
        source = Source("stones", runs_any_file=True)
        self.assertEqual(self.way(always("RE"), source).built.command, ["main"])
        self.assertEqual(self.way(always("RE"), source, ["pipe"]).built.command, ["driver"])
        self.assertEqual(self.way(always("TLE"), source).built.command, ["driver"])

    def test_in_other_languages_a_main_that_crashes_does_not_stop_a_driver(self):
        main = self.way(always("RE"))
        self.assertEqual(by_driver(Source(), "words", main).built.command, ["driver"])

    def test_of_several_entry_points_the_judges_own_or_the_chosen_one_is_judged(self):
        source = Source(owners=("Slow", "Test", "Helper"), uncallable=["Helper"], has_main=False)
        way = self.way(None, source)
        self.assertEqual((way.built.calls, way.not_judged), ("Test", ["Slow"]))
        self.assertEqual(self.judged(None, source, entry="Slow"), "Slow")
        with self.assertRaisesRegex(CannotJudge, "--entry A or --entry B"):
            self.way(None, Source(owners=("A", "B"), has_main=False))

    def test_a_function_that_cannot_be_called_names_no_game(self):
        way = self.way(plays("stones"), Source(uncallable=["Test"]), reads=["pipe"])
        self.assertEqual((way.game, way.built.calls), (None, ""))
        self.assertEqual(self.way(always("RE"), reads=["pipe"]).game, "words")


class GameAndLayout(unittest.TestCase):
    def format(self, script, game="words", **options):
        return choose.layout(Scripted(script, Options(**options)), None, game).format

    def game(self, script, **options):
        reading = choose.game(Scripted(script, Options(**options)), None)
        return reading.game, reading.plays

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

        trials = Scripted(script)
        reading = choose.layout(trials, None, "words")
        self.assertEqual(reading.format, PLAIN)
        self.assertTrue(choose.fails_only_on_several(trials, None, reading))

    def test_a_stated_layout_is_kept_and_stones_get_no_other(self):
        self.assertEqual(self.format(plays("words", "count"), layout="plain"), PLAIN)
        self.assertEqual(self.format(plays("words", "plain"), layout="count"), COUNT)
        self.assertEqual(self.format(plays("stones", "count"), "stones"), PLAIN)

    def test_no_more_runs_follow_a_timeout_in_one_format(self):
        trials = Scripted(always("TLE"))
        choose.layout(trials, None, "words")
        self.assertEqual(trials.runs, [("words", PLAIN), ("words", COUNT)])

    def test_the_game_is_the_first_that_it_plays(self):
        for game in JUDGES:
            self.assertEqual(self.game(plays(game)), (game, True))
        self.assertEqual(self.game(lambda *run: ("AC", "0\n" * len(run[2]))), ("words", False))

    def test_a_layout_chooses_no_game(self):
        for game in "words", "stones":
            self.assertEqual(self.game(plays(game), layout="count"), (game, True))
        self.assertEqual(self.game(always("RE"), layout="count"), ("words", False))


class FirstFailure(unittest.TestCase):
    def failures(self, script, tests_are_named=False, watched=()):
        """Returns the verdict of the failure that counts, and of those that do not."""
        reading = choose.layout(Scripted(script), None, "words")
        counted, others = choose.first_failure(reading, watched, tests_are_named)
        return counted and counted.outcome.verdict, {trial.outcome.verdict for trial in others}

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

    def test_a_failure_on_a_pipe_counts_only_if_main_had_read_from_it(self):
        for reads, expected in (["pipe"], ("RE", set())), ([], (None, {"RE"})):
            trial = Scripted(always("RE"), reads=reads).watch_on_a_pipe(None, "words", ("bad",))
            self.assertEqual(self.failures(plays("words"), watched=[trial]), expected)
