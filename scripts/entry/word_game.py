# Two players take turns deleting an item, and whoever leaves a strictly increasing row wins.
#
# Let n items have a longest rise (increasing subsequence) of R, and a longest fall (one that never
# increases) of F. Unless R >= n - 1, the margin 2F + R - (n rounded up to even) - 2 gives the game
# to whoever moves at odd lengths if it is 0 or less, and to the other if it is 3 or more. The proof
# is in whowins' source, in src/words/single. Margins 1 and 2 take a table.
import sys
from bisect import bisect_right
from functools import cache


def longest(row: list[int], step: int) -> int:
    """The longest subsequence that rises by `step` or more each time."""
    tails: list[int] = []  # for each length, the least item that ends one
    for item in row:
        at = bisect_right(tails, item - step)
        tails[at : at + 1] = [item]
    return len(tails)


@cache
def lacking(n: int) -> list[int]:
    """For each of n items, the masks without it."""
    if n == 0:
        return []
    half = 1 << (n - 1)
    return [masks | masks << half for masks in lacking(n - 1)] + [(1 << half) - 1]


def wins_by_table(row: list[int]) -> bool:
    """A mask is a set of items left, and an integer has a bit for each mask.
    A shift by 2^i adds item i to all of its masks."""
    ending: list[int] = []  # for each item, the increasing masks that end with it
    for i, item in enumerate(row):
        before = sum(masks for masks, other in zip(ending, row) if other < item)
        ending.append((1 + before) << (1 << i))
    increasing = 1 + sum(ending)

    # A mask is lost if it is increasing, or if no deletion leaves a lost one.
    # It starts out right for masks of up to two items, and each round adds one.
    n = len(row)
    everything = (1 << (1 << n)) - 1
    lost = increasing
    for _ in range(n - 2):
        won = 0
        for i, masks in enumerate(lacking(n)):
            won |= (lost & masks) << (1 << i)
        lost = increasing | (everything ^ won)
    return lost.bit_length() < 1 << n  # the whole row's bit


def first_wins(row: list[int]) -> bool:
    n = len(row)
    rise = longest(row, 1)
    if rise >= n - 1:
        return rise < n
    margin = 2 * longest(row[::-1], 0) + rise - (n + n % 2) - 2
    if margin <= 0:
        return n % 2 == 1
    if margin >= 3:
        return n % 2 == 0
    if n > 24:
        sys.exit("too close to call without the table, which stops at 24")
    return wins_by_table(row)
