"""A program under test, and the game that it plays."""

from __future__ import annotations

from collections.abc import Callable, Collection
from dataclasses import dataclass

from kit.running.verdict import Program


@dataclass
class Solution:
    program: Program
    game: str | None  # where an option or an entry point names it
    # Where a source's own main is judged: for a game, its entry point's name and a driver for that.
    entry_point: Callable[[str], tuple[str, Program] | None] | None = None
    likely_game: str = "words"  # for where nothing names one

    def game_in(self, folder: str | None = None) -> str:
        return self.game or folder or self.likely_game


def all_name_a_game(folders: Collection[str | None]) -> bool:
    return bool(folders) and None not in folders


def guess(played: str | None) -> str:
    if played:
        return f"{played}, whose small cases it answers"
    return "words, as it answers the small cases of no game"
