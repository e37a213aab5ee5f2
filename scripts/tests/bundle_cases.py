"""Long cases of the word game, and a reference that answers some of them from the rules alone."""

import functools
import random
from itertools import islice

from reference import is_close


def wins(row):
    """Returns true if the first player wins, by a memoised search.

    Positions with the same order of items share one entry. So the search is quick at any length if
    the row has few runs of equal or consecutive items.
    """
    ranks = {item: rank for rank, item in enumerate(sorted(set(row)))}
    return _wins(tuple(ranks[item] for item in row))


@functools.cache
def _wins(row):
    if all(left < right for left, right in zip(row, row[1:])):
        return False
    return any(not wins(row[:at] + row[at + 1 :]) for at in range(len(row)))


def extended(start, n):
    """Returns the permutation of 1..n that begins with the digits of `start` and then increases.

    Two more items at the end change neither the margin nor whether the row has a plan or a pivot.
    """
    return [*map(int, start), *range(len(start) + 1, n + 1)]


def close_words(count):
    """Returns seeded close words of 33 to 64 letters, each over a small alphabet."""
    rng = random.Random(1)

    def draw():
        return "".join(rng.choices("abcd"[: rng.randint(2, 4)], k=rng.randint(33, 64)))

    return list(islice(filter(is_close, iter(draw, None)), count))


def close_permutations(count):
    """Returns seeded close permutations of 33 to 64 items, each sorted but for a few moves."""
    rng = random.Random(1)

    def draw():
        row = list(range(1, rng.randint(33, 64) + 1))
        for _ in range(rng.randint(1, 4)):
            item = row.pop(rng.randrange(len(row)))
            row.insert(rng.randrange(len(row)), item)
        return row

    return list(islice(filter(is_close, iter(draw, None)), count))
