"""A solution that is ready to be judged. It is built once, and judge and stress only read it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from kit.running.verdict import Program
from kit.source.built import CannotJudge
from kit.source.choose.reading import Reading
from kit.source.choose.way import WayIn
from kit.source.options import Options
from kit.source.trials import Trial

if TYPE_CHECKING:
    from kit.source.languages.base import Language


@dataclass(frozen=True)
class Solution:
    options: Options
    source: Language | None  # None for a COMMAND
    way: WayIn
    tests_are_named: bool
    # The rest is how a main did on the small cases, if it was tried on them.
    reading: Reading | None = None
    game_was_tried: bool = False  # nothing named the game, so the small cases of each were tried
    failure: Trial | None = None
    not_counted: Sequence[Trial] = ()
    fails_only_on_several: bool = False

    def known_game(self, folder: str | None = None) -> str | None:
        """Returns the game of a test in this folder, or None if nothing tells which it is."""
        played = self.reading.game if self.reading and self.reading.plays else None
        return self.options.game or self.way.game or folder or played

    def game(self, folder: str | None = None) -> str:
        return self.known_game(folder) or self.options.default_game

    def program(self, game: str) -> Program:
        if self.reading and not self.tests_are_named:
            return self.way.built.program(self.options, game, self.reading.format)
        return self.way.built.program(self.options, game, self.options.format)

    def error_as_saved(self) -> CannotJudge | None:
        """Returns the error of a file that was run, although its judge would not build it."""
        error = self.way.built.error_as_saved
        if error is None or self.source is None:
            return None
        cause = f"{self.source.path} does not build as saved with {error.compiler}"
        return CannotJudge(f"{cause}; it was run with {self.way.built.supply.said} added", error)

    def exit_status(self, has_failed: bool) -> int:
        """Returns the script's exit status, or ends it if the file does not build as saved."""
        error = self.error_as_saved()
        if error:
            error.end(1 if has_failed else 2)
        return int(has_failed)
