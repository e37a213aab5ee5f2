# Two players take turns deleting an item, and whoever leaves a strictly increasing row wins.
#
# With n items, a longest rise (increasing) of R < n - 1 and a longest fall (never increasing) of F,
# the margin is 2F + R - (n rounded up to even) - 2. Odd, who moves at odd lengths, wins if it is 0
# or less, and Even if it is 3 or more. The proofs are in whowins' src/words/single.
import sys
from bisect import bisect
from functools import lru_cache


def longest(row: "list[int]", step: int) -> int:
    """Measures the longest subsequence that grows by `step` or more an item."""
    tails: list[int] = []  # for each length, the least item that ends one
    for item in row:
        at = bisect(tails, item - step)
        if at < len(tails):
            tails[at] = item
        else:
            tails.append(item)
    return len(tails)


def chain(row: "list[int]", step: int, sign: int) -> "set[int]":
    """Finds a longest rise (step 1) or fall (0). The sign picks the end to start from."""
    tails: list[int] = []
    chains: list[list[int]] = [[]] * 65
    for i in range(len(row))[:: sign if step else -sign]:
        at = bisect(tails, sign * row[i] - step)
        tails[at : at + 1] = [sign * row[i]]
        chains[at + 1] = chains[at] + [i]
    return set(chains[len(tails)])


def is_plan(row: "list[int]", rise: "set[int]", fall: "set[int]", margin: int) -> bool:
    """Returns true if Even wins by "A short test for a plan" in plan.rs.
    Each item of the fall has a set: the items of the rise that cannot rise with it."""
    sets = [{i for i in rise if (i - j) * (row[i] - row[j]) <= 0} for j in fall]
    return all(len(a) - 2 * len(a & b) < margin - 1 for a in sets for b in sets if len(a) <= len(b))


# A mask is a set of items left. An integer has a bit for each mask, so a shift by 2^i adds item i.
@lru_cache
def by_size(n: int) -> "list[int]":
    """Groups the masks of n items by size."""
    sizes = [1]
    for i in range(n):
        sizes = [a | b << (1 << i) for a, b in zip(sizes + [0], [0] + sizes)]
    return sizes


def wins_by_table(row: "list[int]") -> bool:
    ending: list[int] = []  # the increasing masks that end with each item
    for i, item in enumerate(row):
        before = sum(masks for masks, other in zip(ending, row) if other < item)
        ending.append((1 + before) << (1 << i))
    increasing = sum(ending)

    # A mask is lost if it is increasing, or if no deletion leaves a lost one.
    n = len(row)
    lost = increasing & by_size(n)[2]
    for masks in by_size(n)[3:]:
        won = 0
        for i in range(n):
            won |= lost << (1 << i)  # a mask that has item i does not grow
        lost = masks & (increasing | masks ^ won)
    return not lost


def first_wins(row: "list[int]") -> bool:
    n = len(row)
    rise = longest(row, 1)
    if rise >= n - 1:
        return rise < n
    margin = 2 * longest(row[::-1], 0) + rise - (n + n % 2) - 2
    if margin <= 0:
        return n % 2 == 1
    if margin >= 3:
        return n % 2 == 0
    if n <= 64:
        pivots = set(range(n))
        for sign in 1, -1:
            up = chain(row, 1, sign)
            down = chain(row, 0, sign)
            if is_plan(row, up, down, margin):
                return n % 2 == 0
            pivots &= up & down
        if margin == 1 and pivots:  # see close.rs
            return n % 2 == 1
    if n > 24:
        sys.exit("a case needs the table, which stops at 24 items")
    return wins_by_table(row)
