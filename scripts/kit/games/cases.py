"""Cases of each game: how they are drawn, spelled and solved."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import permutations, product, tee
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
# Whether a file opens with the number of its cases, and whether each has its size above it.
LAYOUTS = ("plain", "count", "sizes", "count,sizes")


def seeded(seed: int) -> Random:
    """`Random` alone would take -5 for 5."""
    return Random(seed if seed >= 0 else str(seed))


def sizes(text: str) -> range:
    least, dash, most = text.partition("-")
    return range(int(least), int(most if dash else least) + 1)


def random(rng: Random, values: range, size: int) -> list[int]:
    return rng.choices(values, k=size)


def small_alphabet(rng: Random, values: range, size: int) -> list[int]:
    return rng.choices(values[: rng.randint(2, 4)], k=size)


def ascending(rng: Random, values: range, size: int) -> list[int]:
    """Strictly so, if there are enough values."""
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
    """Three letters or more that the margin does not decide: see src/words/single/margin.rs."""
    while True:
        row = rng.choice((random, random, small_alphabet, nearly_sorted))(rng, values, size)
        rise = _longest(row, bisect_left)
        fall = _longest(row[::-1], bisect_right)
        margin = 2 * fall + rise - size - size % 2 - 2
        if rise < size - 1 and margin in (1, 2):
            return row


def slow(rng: Random, values: range, size: int) -> list[int]:
    """Increasing, but for a high value moved to the front and a low one to the end.

    Only those two matter, so a search with cut-offs tries the orders of all the others, whichever
    end it starts from. At 15 letters a minimax without a memo visits over 10^10 positions.
    """
    row = ascending(rng, values, size)
    high = row.pop(rng.randrange((size + 1) // 2, size))
    low = row.pop(rng.randrange(size // 2))
    return [high, *row, low]


def large_m(rng: Random, values: range, size: int) -> list[int]:
    """Piles of one stone, but for large ones among the last six and a few in the first 60%.

    Best play then drives M up to reach the end first, which random piles hardly ever ask for.
    """
    row = [values[0]] * size
    for _ in range(rng.randint(1, 6)):
        row[rng.randrange(max(0, size - 6), size)] = rng.choice(values)
    for _ in range(rng.randint(0, 4)):
        row[rng.randrange(max(1, size * 3 // 5))] = rng.choice(values)
    return row


def _longest(row: list[int], place: Callable[[list[int], int], int]) -> int:
    tails: list[int] = []
    for value in row:
        at = place(tails, value)
        tails[at : at + 1] = [value]
    return len(tails)


KINDS: dict[str, Kind] = {
    kind.__name__.replace("_", "-"): kind
    for kind in (random, small_alphabet, nearly_sorted, decreasing, all_equal, close, slow, large_m)
}


def can_draw(game: str, kind: Kind, size: int) -> bool:
    if game == "stones":
        return kind not in (close, slow)
    return kind is not large_m and size >= (3 if kind is close else 2)


def is_allowed(game: str, row: Sequence[int]) -> bool:
    """No game is empty, and no word or permutation starts out increasing."""
    if game == "stones":
        return bool(row)
    return any(left >= right for left, right in zip(row, row[1:]))


def broken_promise(game: str, row: str) -> str | None:
    """What the statement promises, and this case is not."""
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
    """In a permutation, equal values descend, which plays the same."""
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
    """Shortest first: each order of up to 6 letters or numbers, or up to 8 piles of three sizes."""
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
    """As `whowins --cases` has it."""
    return bytes(case).decode() if game == "words" else " ".join(map(str, case))


def case_of(game: str, row: str) -> Case:
    return tuple(row.encode() if game == "words" else map(int, row.split()))


def shown(game: str, row: str) -> str:
    """On one line, as the scripts show it."""
    return f"{row.count(' ') + 1} / {row}" if game == "permutation" else row


def spell(game: str, case: Case) -> str:
    return shown(game, row_of(game, case))


def input_lines(game: str, count: int, rows: Iterable[str], layout: str) -> Iterator[str]:
    """The input that a whole program reads. Permutations always have HackerRank's layout."""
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


def unmistakable(games: Iterable[Case], count: int) -> Iterator[Case]:
    """`count` games of stones, for a file with a game a line that must not seem to have a count or
    sizes. Until two games of several piles have come, a first pile gets another stone if it could
    be counting what follows it: the rest of its row or, if it is alone, the next row or the games.
    """
    rows = 0
    now, ahead = tee(games)
    next(ahead, None)
    for number, piles in enumerate(now, start=1):
        following = next(ahead, ())
        stones = piles[0]
        counts = (len(piles) - 1,) if len(piles) > 1 else (len(following), count - number)
        while rows < 2 and count > 1 and stones in counts:
            stones = stones % VALUES["stones"][-1] + 1
        rows += len(piles) > 1
        yield (stones, *piles[1:])


def is_unmistakable(games: list[Case]) -> bool:
    return list(unmistakable(games, len(games))) == games


def solve(game: str, cases: Sequence[Case], *flags: str) -> bytes:
    """What whowins prints. The brackets keep it from taking a lone pile for a size or a count."""
    text = input_of(game, cases)
    if game == "stones":
        text = "".join(f"[{line}]\n" for line in text.splitlines())
    return output_of(build_release(), "--game", game, *flags, stdin=text.encode())
