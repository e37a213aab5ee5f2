"""Writes a set of tests. Each kind gets a file, with as many cases for either winner."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator
from pathlib import Path
from random import Random

from kit.games import caps
from kit.games.cases import (
    KINDS,
    MOST_CASES,
    SIZES,
    Case,
    Kind,
    can_draw,
    case_of,
    close,
    draw,
    extremes,
    input_of,
    solve,
)
from kit.games.plain_files import is_unmistakable, unmistakable
from kit.project import ROOT, build_release, fail, output_of, tell

# For each size, how many cases are drawn and how many are kept for each winner, which keeps a file
# of permutations within MOST_CASES.
QUOTAS = {"words": (400, 3), "permutation": (400, 3), "stones": (30, 1)}


def first_wins(game: str, case: Case, answer: str) -> bool | None:
    """Returns whether the first player wins, or None for a draw. Most stones win in stones."""
    if game != "stones":
        return answer in ("1", "Alice")
    return None if 2 * int(answer) == sum(case) else 2 * int(answer) > sum(case)


def choose(game: str, kind: Kind, for_odd: bool, rng: Random, used: set[Case]) -> list[Case]:
    """Picks cases not yet used. With `for_odd`, whoever moves at odd lengths wins them all."""
    drawn, kept = (2000, 4) if for_odd else QUOTAS[game]
    sizes = [size for size in SIZES[game] if can_draw(game, kind, size)]
    pool = list(dict.fromkeys(draw(game, kind, size, rng) for size in sizes for _ in range(drawn)))
    chosen: dict[tuple[int, bool], list[Case]] = {}
    solved = list(zip(pool, solve(game, pool).decode().split()))
    if kind is extremes:
        # The heaviest losses are what this kind is for.
        solved.sort(key=lambda pair: 2 * int(pair[1]) - sum(pair[0]))
    for case, answer in solved:
        wins = first_wins(game, case, answer)
        if case in used or wins is None:
            continue
        if not for_odd or wins == len(case) % 2:
            chosen.setdefault((len(case), wins), []).append(case)
    sides: list[list[Case]] = [[], []]
    for (_, wins), cases in chosen.items():
        sides[wins] += cases[:kept]
    # Some kinds hardly have one of the winners: the first player takes most of decreasing piles.
    most = max(10, min(map(len, sides)) * 5 // 4)
    picked = []
    for side in sides:
        picked += rng.sample(side, min(most, len(side)))
    return picked


def largest(game: str, rng: Random, used: set[Case]) -> list[Case]:
    """Picks a full file of unused cases of the greatest size, half for each winner."""
    size = SIZES[game][-1]
    kinds = [KINDS[name] for name in ("random", "nearly-sorted", "close", "slow")]
    drawn = (draw(game, k, size, rng) for _ in range(400) for k in kinds if can_draw(game, k, size))
    pool = [case for case in dict.fromkeys(drawn) if case not in used]
    answers = solve(game, pool).decode().split()
    sides = (
        [case for case, answer in zip(pool, answers) if first_wins(game, case, answer) == wins]
        for wins in (False, True)
    )
    return [case for side in sides for case in side[: MOST_CASES // 2]]


def kinds(game: str, rng: Random) -> Iterator[tuple[str, list[Case]]]:
    used: set[Case] = set()
    # Whoever moves at even lengths wins over 90% of close words, so the other close words get a
    # file of their own. The kinds that have few cases choose first. The order decides what a seed
    # gives, so a new file goes last.
    names = "close-odd-wins decreasing all-equal random small-alphabet nearly-sorted close slow"
    for name in [*names.split(), "largest", "large-m", "extremes"]:
        cases = cases_for(name, game, rng, used)
        if cases:
            used.update(cases)
            rng.shuffle(cases)
            if game == "stones" and not is_unmistakable(cases):
                # Another stone would make a small game the same as some other.
                cases.sort(key=len, reverse=True)
                cases = list(unmistakable(cases, len(cases)))
            yield name, cases


def files(game: str, rng: Random, layout: str) -> Iterator[tuple[str, bytes]]:
    for name, cases in kinds(game, rng):
        yield f"{name}.in", input_of(game, cases, layout).encode()
        yield f"{name}.out", solve(game, cases)


def cases_for(name: str, game: str, rng: Random, used: set[Case]) -> list[Case]:
    if name == "largest":
        return largest(game, rng, used)
    if name == "large-m":
        return caps.catchers(rng) if game == "stones" else []
    if name == "close-odd-wins":
        return choose(game, close, True, rng, used)
    return choose(game, KINDS[name], False, rng, used)


def fixed_inputs(game: str) -> list[Path]:
    """Returns the paths of the statement's sample and of the traps."""
    stored = ROOT / "testdata" / game
    return [*stored.glob("sample.in"), *sorted(stored.glob("trap-*.in"))]


def cases_in(game: str, path: Path) -> list[Case]:
    rows = output_of(build_release(), "--cases", "--game", game, stdin=path.read_bytes())
    return [case_of(game, row) for row in rows.decode().splitlines()]


def fixed_files(game: str, folder: Path, layout: str) -> Iterator[tuple[str, bytes]]:
    """Yields the sample, the traps and their answers, except those that the folder has."""
    for given in fixed_inputs(game):
        pair = [given, given.with_suffix(".out")]
        if any(os.path.lexists(folder / path.name) for path in pair):
            tell(f"{folder} has a test named {given.stem}, which is left as it is")
            continue
        yield given.name, input_of(game, cases_in(game, given), layout).encode()
        yield pair[1].name, pair[1].read_bytes()


def write(folder: Path, named: Iterable[tuple[str, bytes]]) -> int:
    """Writes all of a set or none of it, and overwrites nothing. Returns the number of tests."""
    contents = {folder / name: content for name, content in named}
    for path in filter(os.path.lexists, contents):
        fail(f"{path} exists, so nothing was written")
    folder.mkdir(parents=True, exist_ok=True)
    begun = []
    try:
        for path, content in contents.items():
            with path.open("xb") as file:
                begun.append(path)
                file.write(content)
    except BaseException:
        for path in begun:
            path.unlink()
        raise
    return len(contents) // 2
