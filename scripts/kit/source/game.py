"""Decides which game a solution is judged on."""

from __future__ import annotations

from collections.abc import Collection


def decide_game(
    option: str | None,
    entry_points: Collection[str] = (),
    folders: Collection[str | None] = (),
    small_cases: str | None = None,
) -> str | None:
    """Returns the game from the first source that names exactly one, or None if no source does.

    The sources are --game, the names of the file's entry points, the folders above the tests, and
    the small cases that the program answered.
    """
    for games in [option], entry_points, folders, [small_cases]:
        named = set(games) - {None}
        if len(named) == 1:
            return named.pop()
    return None
