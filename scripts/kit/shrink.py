"""Make a failing list of cases smaller, a step at a time, for as long as it still fails."""

from __future__ import annotations

import time
from collections.abc import Callable, Iterator, Sequence
from itertools import combinations
from typing import TypeVar

from kit.cases import VALUES, Case, is_allowed, to_case

Item = TypeVar("Item")


def shrink(
    game: str,
    cases: list[Case],
    still_failing: Callable[[list[Case]], list[Case] | None],
    deadline: float,
) -> None:
    """`still_failing` returns those of the cases that fail, and keeps the last that did."""
    tried = set()
    candidates = _smaller_lists(game, cases)
    while (smaller := next(candidates, None)) and time.monotonic() < deadline:
        if tuple(smaller) not in tried:
            tried.add(tuple(smaller))
            if failing := still_failing(smaller):
                candidates = _smaller_lists(game, failing)


def _smaller_lists(game: str, cases: list[Case]) -> Iterator[list[Case]]:
    yield from filter(None, _shorter(cases))
    for at, case in enumerate(cases):
        for row in _smaller_rows(game, case):
            if is_allowed(game, row):
                yield [*cases[:at], to_case(game, row), *cases[at + 1 :]]


def _shorter(items: Sequence[Item]) -> Iterator[list[Item]]:
    """Without a half, then without a quarter, and so on down to one item."""
    size = len(items)
    while size > 1:
        size = (size + 1) // 2
        for at in range(0, len(items), size):
            yield [*items[:at], *items[at + size :]]


def _smaller_rows(game: str, case: Case) -> Iterator[list[int]]:
    yield from _shorter(case)
    if game != "stones":
        # Who wins often hangs on the parity of the length.
        yield from map(list, combinations(case, len(case) - 2))
    if game != "permutation":
        least, used = VALUES[game][0], sorted(set(case))
        if used[-1] >= least + len(used):
            yield [least + used.index(value) for value in case]
        for at, value in enumerate(case):
            for lower in sorted(
                {least, (least + value) // 2, value - 1 - (value - least) // 8, value - 1}
            ):
                if least <= lower < value:
                    yield [*case[:at], lower, *case[at + 1 :]]
