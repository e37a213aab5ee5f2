"""The options that judge and stress share."""

from __future__ import annotations

import argparse
import sys
from dataclasses import dataclass, fields
from pathlib import Path

from kit import script
from kit.games.cases import LAYOUTS
from kit.project import GAMES
from kit.running.verdict import InputFormat


@dataclass(frozen=True)
class Options:
    command: tuple[str, ...] = ()
    game: str | None = None
    way: str | None = None  # "program" or "function"
    entry: str | None = None
    each: bool = False
    layout: str | None = None
    time_limit: float | None = None
    memory_limit: float | None = None

    @property
    def format(self) -> InputFormat:
        return InputFormat(self.layout or "plain", self.each)


def add_to(parser: argparse.ArgumentParser, source: str) -> None:
    parser.set_defaults(memory_limit=None)  # Only judge has that option.
    add = parser.add_argument
    add("--source", action="append", default=[], type=Path, metavar="FILE", help=source)
    add("--game", choices=GAMES, metavar="GAME", help="words, permutation or stones")
    ways = "program", "function"
    add("--as", dest="way", choices=ways, metavar="WAY", help="program (judge main) or function")
    add("--entry", metavar="CLASS", help="judge the function in this class")
    add("--each", action="store_true", help="run the program once for each case")
    layouts = "words: plain or count; stones: also sizes or count,sizes"
    add("--layout", choices=LAYOUTS["stones"], metavar="LAYOUT", help=layouts)
    add("--time-limit", type=script.positive, metavar="SECONDS", help="default: the contest's")


def parse(parser: argparse.ArgumentParser) -> tuple[Options, argparse.Namespace]:
    """Parses the command line. Returns the shared options, and also all the parsed arguments."""
    words = sys.argv[1:]
    split = words.index("--") if "--" in words else len(words)
    args = parser.parse_intermixed_args(words[:split])
    args.command = tuple(words[split + 1 :])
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
    return Options(**{it.name: getattr(args, it.name) for it in fields(Options)}), args
