"""A set of tests with one case in each file, as the statement of words has it."""

from __future__ import annotations

from collections.abc import Iterator
from random import Random

from kit.games import testset
from kit.games.cases import Case, input_of, solve

# A set has at most this many tests, so that its folder stays small. Each test is two files.
MOST_TESTS = 100


def files(game: str, rng: Random, layout: str) -> Iterator[tuple[str, bytes]]:
    """Yields all of the sample and the traps, and an equal share of each kind of case."""
    fixed = {path.stem: testset.cases_in(game, path) for path in testset.fixed_inputs(game)}
    kinds = dict(testset.kinds(game, rng))
    # Each of these catches its own caps on M.
    if "large-m" in kinds:
        fixed["large-m"] = kinds.pop("large-m")
    share = (MOST_TESTS - sum(map(len, fixed.values()))) // len(kinds)
    chosen = {name: _spread(game, cases, share) for name, cases in kinds.items()}
    for name, cases in {**fixed, **chosen}.items():
        answers = solve(game, cases).splitlines(keepends=True)
        for number, (case, answer) in enumerate(zip(cases, answers), start=1):
            yield f"{name}-{number:02}.in", input_of(game, [case], layout).encode()
            yield f"{name}-{number:02}.out", answer


def _spread(game: str, cases: list[Case], share: int) -> list[Case]:
    """Picks half of the share for each winner, from the greatest size down to the least."""
    answers = solve(game, cases).decode().split()
    chosen = []
    for wins in False, True:
        pairs = zip(cases, answers)
        side = [case for case, it in pairs if bool(testset.first_wins(game, case, it)) == wins]
        side.sort(key=len, reverse=True)
        count = min(share // 2, len(side))
        chosen += [side[index * len(side) // count] for index in range(count)]
    return chosen
