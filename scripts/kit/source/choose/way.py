"""Chooses between a source file's main and its entry point, by the rules in judges.py."""

from __future__ import annotations

import contextlib
import enum
from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from kit.source.built import BuildError, Built, CannotJudge
from kit.source.choose.reading import SMALL, Reading, layout, run_small_cases
from kit.source.judges import JUDGES, NOTHING, Supply, known_entry_points
from kit.source.trials import Trial, Trials

if TYPE_CHECKING:
    from kit.source.languages.base import Language


class Conduct(enum.Enum):
    """What a main does when it is run. In all but the first case it has read nothing."""

    READS = enum.auto()
    CRASHES = enum.auto()
    HANGS = enum.auto()
    PRINTS = enum.auto()
    DOES_NOTHING = enum.auto()


class WayIn(NamedTuple):
    """What is judged, and what was learnt while it was chosen."""

    built: Built
    game: str | None = None  # None if no entry point names one
    conduct: Conduct | None = None  # of the file's main, if it has one and that was watched
    watched: Sequence[Trial] = ()
    reading: Reading | None = None
    not_judged: Sequence[str] = ()  # the other classes that have the entry point


def way_in(trials: Trials, source: Language, games: Sequence[str]) -> WayIn:
    """Picks main or a driver. `games` are the possible games, the likeliest first. Raises
    CannotJudge, or the BuildError of a file that does not build."""
    failed_call = None
    for game in filter(source.entries, games):
        try:
            return _way_for(trials, source, game)
        except BuildError as error:
            if not error.is_in_the_call:
                raise
            failed_call = failed_call or error
    if trials.options.way == "function":
        raise _no_way_in(source, "no", failed_call)
    main = _find_main(trials, source, games[0], NOTHING)
    if main is None:
        raise _no_way_in(source, "no main, and no", failed_call)
    return main


def _way_for(trials: Trials, source: Language, game: str) -> WayIn:
    """Picks main or the driver for this game. Raises a BuildError in the call if the function that
    has the entry point's name proves to be something else."""
    judge = JUDGES[game]
    options = trials.options
    supply = judge.supply(source.name, has_main=True)
    if not judge.runs_main and options.way != "program":
        # A Python file is run even so, to see whether it loads.
        main = _find_main(trials, source, game, supply) if source.runs_any_file else None
        return by_driver(source, game, main, options.entry)
    main = _find_main(trials, source, game, supply)
    if main is None and options.way == "program":
        raise CannotJudge(f"{source.path} has no main, which --as program asks for")
    if main is None or options.way == "function":
        return by_driver(source, game, main, options.entry)
    if options.way is None and not main.watched:
        main = _watch(trials, main.built, game)
    if options.way is None and main.conduct is Conduct.HANGS and judge.allows_a_slow_demo:
        return _in_place_of_a_demo(source, game, main)
    reading = layout(trials, main.built, game)
    if options.way is None and _is_demo(trials, main, reading):
        return _in_place_of_a_demo(source, game, main)
    if not (options.game or reading.plays):
        # Only the entry point can name the game, so a driver must be able to call one.
        with contextlib.suppress(CannotJudge):  # It can call several.
            by_driver(source, game, main)
    return main._replace(game=game, reading=reading)


def _find_main(trials: Trials, source: Language, game: str, supply: Supply) -> WayIn | None:
    """Builds main. A Python file has none if it does nothing when it is run, at least with the
    imports that the judge supplies to a function."""
    built = source.main(supply)
    if built is None or not source.runs_any_file:
        return WayIn(built) if built else None
    main = _watch(trials, built, game)
    conduct = main.conduct
    imports = JUDGES[game].supply(source.name, has_main=False)
    if conduct is Conduct.CRASHES and imports != supply:
        conduct = _watch(trials, source.main(imports) or built, game).conduct
    return None if conduct is Conduct.DOES_NOTHING else main


def _watch(trials: Trials, built: Built, game: str) -> WayIn:
    """Runs main to see whether it reads its input."""
    rows = SMALL[game][0][:1] if trials.options.each else SMALL[game][0]
    watched = [trials.watch_on_a_pipe(built, game, rows)]
    if not watched[0].has_read and watched[0].outcome.verdict != "TLE":
        watched.append(trials.watch_on_a_file(built, game, rows))
    last = watched[-1]
    # A main that fails on a pipe and not on a file depends on its input too.
    if last.has_read or (watched[0].needs_a_file and not last.failed):
        conduct = Conduct.READS
    elif last.failed:
        conduct = Conduct.HANGS if last.outcome.verdict == "TLE" else Conduct.CRASHES
    elif last.outcome.result.stdout or last.outcome.result.stderr:
        conduct = Conduct.PRINTS
    else:
        conduct = Conduct.DOES_NOTHING
    return WayIn(built, None, conduct, watched)


def _is_demo(trials: Trials, main: WayIn, reading: Reading) -> bool:
    """Returns true if main ends well, takes no input and does not answer the small cases. The last
    condition is for a main that maps its input into memory, which cannot be seen as reading."""
    ends_well = {"AC", "TLE"} if JUDGES[reading.game].allows_a_slow_demo else {"AC"}
    verdicts = {trial.outcome.verdict for trial in (*reading.trials, *reading.others)}
    if main.conduct not in (Conduct.PRINTS, Conduct.DOES_NOTHING) or verdicts - ends_well:
        return False
    if not reading.answers_all:
        return True
    if not reading.format.one_a_run:
        return False
    # A demo may print one answer in each run too, but always the same one, or one at random.
    if len(set(reading.answers)) == 1:
        return True
    again = run_small_cases(trials, main.built, reading.game, reading.format)
    return again.answers != reading.answers


def _in_place_of_a_demo(source: Language, game: str, main: WayIn) -> WayIn:
    try:
        return by_driver(source, game, main)
    except BuildError as error:
        raise _no_way_in(source, "a main that reads no input, and no", error) from None


def by_driver(source: Language, game: str, main: WayIn | None, chosen: str | None = None) -> WayIn:
    """Builds a driver for the entry point in the chosen class, or in a judge's own class, or for
    the only one. The other entry points are built too, to learn whether they could be judged."""
    entries = source.entries(game)
    owners = [chosen] if chosen else [JUDGES[game].owner, *(it.owner for it in JUDGES.values())]
    in_each = ([entry for entry in entries if entry.is_in(owner)] for owner in owners)
    wanted = next(filter(None, in_each), [] if chosen else entries)
    supply = JUDGES[game].supply(source.name, has_main=main is not None)
    drivers = {}
    errors = {}
    for entry in dict.fromkeys([*wanted, *entries]):
        try:
            drivers[entry] = source.driver(game, entry, supply)
        except BuildError as error:
            # Once main has been built, the fault can only be in what the driver adds.
            error.is_in_the_call |= main is not None
            if entry in wanted and not error.is_in_the_call:
                raise
            errors[entry] = error
    callable_ones = [entry for entry in wanted if entry in drivers]
    if wanted and not callable_ones:
        raise errors[wanted[0]]
    if len(callable_ones) != 1:
        has = "several entry points" if wanted else f"no entry point in {chosen}"
        choices = " or ".join(f"--entry {entry.owner}" for entry in callable_ones or entries)
        raise CannotJudge(f"{source.path} has {has}; choose with {choices}")
    driver = drivers.pop(callable_ones[0])
    if source.runs_any_file and main and main.conduct is Conduct.CRASHES:
        # The file does not load. Run as a program, it shows that crash on every test.
        driver = replace(driver, command=main.built.command)
    conduct = main.conduct if main else None
    return WayIn(driver, game, conduct, not_judged=[entry.owner for entry in drivers])


def _no_way_in(source: Language, lacks: str, error: BuildError | None) -> CannotJudge:
    if error:
        error.output += f"\nThat error is from {error.compiler}, on our call of your function."
    wanted = f"{lacks} function that the scripts can call; they look for {known_entry_points()}"
    return CannotJudge(f"{source.path} has {wanted}", error)
