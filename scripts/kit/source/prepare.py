"""The options that judge and stress share, and the solution that they name."""

from __future__ import annotations

import argparse
import contextlib
import sys
import tempfile
from collections.abc import Callable, Collection, Iterator
from pathlib import Path

from kit import script
from kit.games.cases import LAYOUTS
from kit.project import GAMES, tell
from kit.running.runnable import check_runnable
from kit.source.probe import Probe
from kit.source.solution import BuildError, Built, Solution, Unfit


def add_options(parser: argparse.ArgumentParser, source: str) -> None:
    add = parser.add_argument
    add("--source", action="append", default=[], dest="sources", metavar="FILE", help=source)
    add("--game", choices=GAMES, metavar="GAME", help="words, permutation or stones")
    ways = "program", "function"
    add("--as", dest="way", choices=ways, metavar="WAY", help="program (run main) or function")
    add("--entry", metavar="CLASS", help="judge the function in this class")
    add("--each", action="store_true", help="run the program once for each case")
    layouts = "of stones: plain, count, sizes or count,sizes"
    add("--layout", choices=LAYOUTS, metavar="LAYOUT", help=layouts)
    add("--time-limit", type=script.positive, metavar="SECONDS", help="default: the judge's")


def parse(parser: argparse.ArgumentParser) -> argparse.Namespace:
    """The options, with whatever follows `--` as `command`, and the first of `sources` as
    `source`."""
    words = sys.argv[1:]
    split = words.index("--") if "--" in words else len(words)
    args = parser.parse_intermixed_args(words[:split])
    args.command = words[split + 1 :]
    args.sources = list(map(Path, args.sources))
    args.source = next(iter(args.sources), None)
    if "--" in words and not args.command:
        parser.error("no COMMAND after --")
    if args.command and args.source:
        parser.error("give --source or a COMMAND, not both")
    if (args.way or args.entry) and not args.source:
        parser.error("--as and --entry need --source")
    if args.entry:
        if args.way == "program":
            parser.error("--entry chooses a function, so it cannot go with --as program")
        args.way = "function"
    if args.layout:
        if args.game not in (None, "stones"):
            parser.error("--layout is for stones")
        args.game = "stones"
    return args


@contextlib.contextmanager
def prepared(
    args: argparse.Namespace,
    folders: Collection[str | None] = (),
    say: Callable[[str], None] = tell,
) -> Iterator[Solution]:
    """`folders` are the games of the tests that the user names, with None for a test whose folder
    names none. Raises Unfit."""
    with tempfile.TemporaryDirectory() as folder:
        if args.source:
            probe = _build(args, Path(folder).absolute(), folders)
        else:
            check_runnable(args.command[0])
            probe = Probe(Solution(args, Built(args.command), args.game))
        solution = probe.solution
        if solution.game is None and (not folders or None in folders):
            played = probe.game()
            if played is None:
                say("words, as it answers the small cases of no game")
            elif played != "words":
                say(f"{played}, whose small cases it answers")
            solution.likely_game = played or "words"
        if not solution.built.calls:
            for game in sorted(set(map(solution.game_in, folders or [None]))):
                probe.settle(game, tests_are_named=bool(folders))
        yield solution


def _build(args: argparse.Namespace, folder: Path, folders: Collection[str | None]) -> Probe:
    # Loading these takes as long as judging a small test, which a COMMAND is spared.
    from kit.source import languages
    from kit.source.ways import Ways

    language = languages.load(args.source, folder, args.memory_limit)
    try:
        return Ways(args, language).choose(folders)
    except BuildError as error:
        raise Unfit(f"{args.source} does not build with {error.compiler}", error) from None
