"""Draws, spells and solves the cases of each game."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import permutations, product
from random import Random

from kit.project import build_release, output_of

# The codes of a word's letters, a permutation of 1..n, or piles.
Case = tuple[int, ...]
Kind = Callable[[Random, range, int], list[int]]

VALUES = {"words": range(97, 123), "permutation": range(1 << 30), "stones": range(1, 10_001)}
# What the statements allow. One letter is always increasing.
SIZES = {"words": range(2, 16), "permutation": range(2, 16), "stones": range(1, 101)}
# HackerRank's limit on the cases in a file.
MOST_CASES = 100
# A layout says whether a file opens with the number of its cases, and whether each case has its
# size on the line above it. These are the layouts that the scripts can write for each game.
LAYOUTS = {
    "words": ("plain", "count"),
    "permutation": ("count,sizes",),
    "stones": ("plain", "count", "sizes", "count,sizes"),
}


def layout_fault(game: str, layout: str | None) -> str | None:
    """Returns a message if the game does not have this layout."""
    if layout in (None, *LAYOUTS[game]):
        return None
    return f"--layout must be {' or '.join(LAYOUTS[game])} for {game}"


def seeded(seed: int) -> Random:
    """Returns the generator for a seed. `Random` alone would treat -5 and 5 alike."""
    return Random(seed if seed >= 0 else str(seed))


def sizes(text: str) -> range:
    least, dash, most = text.partition("-")
    return range(int(least), int(most if dash else least) + 1)


def random(rng: Random, values: range, size: int) -> list[int]:
    return rng.choices(values, k=size)


def small_alphabet(rng: Random, values: range, size: int) -> list[int]:
    return rng.choices(values[: rng.randint(2, 4)], k=size)


def ascending(rng: Random, values: range, size: int) -> list[int]:
    """Draws a sorted row, which increases strictly if there are enough values."""
    return sorted(rng.sample(values, size) if size <= len(values) else random(rng, values, size))


def nearly_sorted(rng: Random, values: range, size: int) -> list[int]:
    row = ascending(rng, values, size)
    for _ in range(rng.randint(1, 4)):
        place = rng.randrange(size)
        value = row.pop(rng.randrange(size))
        row.insert(place, value)
    return row


def decreasing(rng: Random, values: range, size: int) -> list[int]:
    return ascending(rng, values, size)[::-1]


def all_equal(rng: Random, values: range, size: int) -> list[int]:
    return [rng.choice(values)] * size


def close(rng: Random, values: range, size: int) -> list[int]:
    """Draws a word that the margin does not decide: see src/words/single/margin.rs."""
    while True:
        row = rng.choice((random, random, small_alphabet, nearly_sorted))(rng, values, size)
        rise = _longest(row, bisect_left)
        fall = _longest(row[::-1], bisect_right)
        margin = 2 * fall + rise - size - size % 2 - 2
        if rise < size - 1 and margin in (1, 2):
            return row


def slow(rng: Random, values: range, size: int) -> list[int]:
    """Draws an increasing row, and moves a high value to the front and a low one to the end.

    Only those two matter, so a search with cut-offs tries the orders of all the others, whichever
    end it starts from. At 15 letters a minimax without a memo visits over 10^10 positions.
    """
    row = ascending(rng, values, size)
    high = row.pop(rng.randrange((size + 1) // 2, size))
    low = row.pop(rng.randrange(size // 2))
    return [high, *row, low]


def large_m(rng: Random, values: range, size: int) -> list[int]:
    """Draws piles of one stone, with large piles among the last six and a few in the first 60%.

    Best play then drives M up to reach the end first, which random piles hardly ever ask for.
    """
    row = [values[0]] * size
    for _ in range(rng.randint(1, 6)):
        row[rng.randrange(max(0, size - 6), size)] = rng.choice(values)
    for _ in range(rng.randint(0, 4)):
        row[rng.randrange(max(1, size * 3 // 5))] = rng.choice(values)
    return row


def extremes(rng: Random, values: range, size: int) -> list[int]:
    """Draws piles of only the least and the greatest size.

    A player can then fall behind by more than the greatest pile, which random piles hardly allow.
    """
    return rng.choices((values[0], values[-1]), k=size)


def _longest(row: list[int], place: Callable[[list[int], int], int]) -> int:
    tails: list[int] = []
    for value in row:
        at = place(tails, value)
        tails[at : at + 1] = [value]
    return len(tails)


KINDS: dict[str, Kind] = {
    "random": random,
    "small-alphabet": small_alphabet,
    "nearly-sorted": nearly_sorted,
    "decreasing": decreasing,
    "all-equal": all_equal,
    "close": close,
    "slow": slow,
    "large-m": large_m,
    "extremes": extremes,
}


def can_draw(game: str, kind: Kind, size: int) -> bool:
    if game == "stones":
        return kind not in (close, slow)
    return kind not in (large_m, extremes) and size >= (3 if kind is close else 2)


def is_allowed(game: str, row: Sequence[int]) -> bool:
    """Returns false for an empty game, and for a word or permutation that starts out increasing."""
    if game == "stones":
        return bool(row)
    return any(left >= right for left, right in zip(row, row[1:]))


def broken_promise(game: str, row: str) -> str | None:
    """Returns a promise of the statement that this case breaks, if there is one."""
    values = case_of(game, row)
    most = SIZES[game][-1]
    if game == "stones":
        if len(values) not in SIZES[game]:
            return f"1 to {most} piles"
        if any(stones not in VALUES[game] for stones in values):
            return f"piles of 1 to {VALUES[game][-1]} stones"
    elif len(values) > most:
        return f"a length of at most {most}"
    elif not is_allowed(game, values):
        return "that no case starts out increasing"
    return None


def to_case(game: str, row: Sequence[int]) -> Case:
    """Turns a row into a case. In a permutation, equal values descend, which plays the same."""
    if game != "permutation":
        return tuple(row)
    order = sorted(reversed(range(len(row))), key=row.__getitem__)
    return tuple(order.index(position) + 1 for position in range(len(row)))


def draw(game: str, kind: Kind, size: int, rng: Random) -> Case:
    while True:
        row = kind(rng, VALUES[game], size)
        if is_allowed(game, row):
            return to_case(game, row)


def small_cases(game: str) -> Iterator[Case]:
    """Yields each order of up to 6 letters or numbers, or of up to 8 piles of three sizes. The
    shortest come first."""
    for size in range(1, 9 if game == "stones" else 7):
        rows: Iterator[Case]
        if game == "stones":
            rows = product((1, 2, 5), repeat=size)
        elif game == "permutation":
            rows = permutations(range(1, size + 1))
        else:
            letters = VALUES[game][:size]
            rows = (w for w in product(letters, repeat=size) if max(w) == letters[len(set(w)) - 1])
        yield from (row for row in rows if is_allowed(game, row))


def row_of(game: str, case: Case) -> str:
    """Spells a case as `whowins --cases` prints it."""
    return bytes(case).decode() if game == "words" else " ".join(map(str, case))


def case_of(game: str, row: str) -> Case:
    return tuple(row.encode() if game == "words" else map(int, row.split()))


def input_lines(game: str, count: int, rows: Iterable[str], layout: str) -> Iterator[str]:
    """Yields the input that a main reads. Permutations always have HackerRank's layout."""
    if game == "permutation":
        layout = "count,sizes"
    if "count" in layout:
        yield f"{count}\n"
    for row in rows:
        if "sizes" in layout:
            yield f"{len(row.split())}\n"
        yield f"{row or '[]'}\n"


def input_for(game: str, rows: Sequence[str], layout: str = "plain") -> str:
    return "".join(input_lines(game, len(rows), rows, layout))


def input_of(game: str, cases: Sequence[Case], layout: str = "plain") -> str:
    return input_for(game, [row_of(game, case) for case in cases], layout)


def solve(game: str, cases: Sequence[Case], *flags: str) -> bytes:
    """Returns what whowins prints. Brackets keep it from taking one pile for a size or a count."""
    text = input_of(game, cases)
    if game == "stones":
        text = "".join(f"[{line}]\n" for line in text.splitlines())
    return output_of(build_release(), "--game", game, *flags, stdin=text.encode())
