"""Chooses between a file's main and its entry point. This step never runs the file.

The first rule that fits applies:

1. `--as program` judges main, and `--as function` judges the entry point.
2. A file with no entry point is judged by its main, if it names a way to read input.
3. A file with LeetCode's entry point is judged by that entry point.
4. A file that has a main and names a way to read input is judged by its main.
5. Any other file is judged by its entry point, and its main is not run.

Rules 4 and 5 can choose wrongly, so every report shows the choice.
"""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from kit.source.built import CannotJudge
from kit.source.game import decide_game
from kit.source.judges import GAME_OF, JUDGES, NOTHING, Supply, known_entry_points
from kit.source.options import Options
from kit.source.outline import Function, Outline


@dataclass(frozen=True)
class Call:
    """What a driver is to call, and what the site adds to the file for that."""

    game: str
    entry: Function
    supply: Supply


@dataclass(frozen=True)
class Plan:
    game: str | None = None  # None unless the file has the entry point of the game
    runs_main: bool = True  # if false, `call` is judged
    supply: Supply = NOTHING  # what the site adds to the main
    call: Call | None = None  # None if the file has no entry point, or several to choose from
    not_judged: Sequence[str] = ()  # the other classes that have the entry point
    leaves_out_main: bool = False  # the file has a main or a demo, which the driver does not run


def make_plan(options: Options, outline: Outline, folders: Collection[str | None] = ()) -> Plan:
    """Applies the rules. `folders` are the games that the folders of the user's tests name."""
    usable = [function for function in outline.functions if not function.obstacle]
    games = sorted({GAME_OF[function.name] for function in usable})
    game = decide_game(options.game, games, folders)
    if games[1:] and not options.game and game not in games:
        choices = " or ".join(f"--game {it}" for it in games)
        raise CannotJudge(
            f"{outline.path} has entry points of several games; choose with {choices}"
        )
    entries = [function for function in usable if GAME_OF[function.name] == game]
    if game is None or not entries:
        if options.way == "function" or not (options.way or _has_a_main_that_reads(outline)):
            raise CannotJudge(_nothing_to_judge(options, outline))
        _check_main(outline)
        return Plan()

    judge = JUDGES[game]
    runs_main = judge.runs_main and _has_a_main_that_reads(outline)
    if options.way:
        runs_main = options.way == "program"
    chosen = _choose(entries, game, outline.language, options.entry)
    # A driver loads a Python file as a module, which has no main.
    has_main = bool(outline.mains) and outline.language != "Python"
    call = None
    if len(chosen) == 1:
        call = Call(game, chosen[0], judge.supply(outline.language, has_main))
    if runs_main:
        _check_main(outline)
        return Plan(game, supply=judge.supply(outline.language, has_main=True), call=call)
    if call is None:
        has = "several entry points" if chosen else f"no entry point in {options.entry}"
        owners = dict.fromkeys(entry.owner for entry in chosen or entries)
        choices = " or ".join(f"--entry {owner}" for owner in owners)
        raise CannotJudge(f"{outline.path} has {has}; choose with {choices}")
    others = dict.fromkeys(it.owner for it in entries if it.scopes != call.entry.scopes)
    leaves_out_main = has_main or bool(outline.main_block or call.entry.stop)
    return Plan(
        game, runs_main=False, call=call, not_judged=list(others), leaves_out_main=leaves_out_main
    )


def _has_a_main_that_reads(outline: Outline) -> bool:
    return bool(outline.mains) and outline.reads_input


def _check_main(outline: Outline) -> None:
    if not outline.mains:
        raise CannotJudge(f"{outline.path} has no main, which --as program asks for")
    if len(outline.mains) > 1:
        has = f"has a main in several classes ({', '.join(outline.mains)})"
        raise CannotJudge(f"{outline.path} {has}; make the one that you want judged a public class")


def _choose(entries: list[Function], game: str, language: str, asked: str | None) -> list[Function]:
    """Keeps the entry points in the class that --entry names. Without that option, it keeps those
    in a class with a site's usual name, if there are any."""
    if asked:
        entries = [entry for entry in entries if entry.is_in(asked)]
    else:
        for judge in JUDGES[game], *JUDGES.values():
            entries = [entry for entry in entries if entry.is_in(judge.owner)] or entries
    # Where one class has both spellings, the site calls only the spelling for this language.
    spelling = JUDGES[game].spelling(language)
    have_it = {entry.scopes for entry in entries if entry.name == spelling}
    return [entry for entry in entries if entry.name == spelling or entry.scopes not in have_it]


def _nothing_to_judge(options: Options, outline: Outline) -> str:
    """Says why the file has no entry point, and why its main is not judged either."""
    for function in outline.functions:
        if function.obstacle and options.game in (None, GAME_OF[function.name]):
            cause = function.cannot_be_called(outline.path, function.obstacle)
            break
    else:
        wanted = known_entry_points(options.game)
        cause = f"{outline.path} has no function that the scripts can call ({wanted})"
    if options.way == "function":
        return cause
    if not outline.mains or outline.main_is_idle:
        return f"{cause}. The file has no main either"
    return f"{cause}. The file names no way to read input; to run it even so, use --as program"
