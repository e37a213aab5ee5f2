"""Plain definitions against which the generated cases are checked."""

import functools


def descents(row):
    return sum(a > b for a, b in zip(row, row[1:]))


def is_close(row):
    rises = []
    falls = []
    for value in row:
        rises.append(1 + max((n for n, v in zip(rises, row) if v < value), default=0))
        falls.append(1 + max((n for n, v in zip(falls, row) if v >= value), default=0))
    margin = 2 * max(falls) + max(rises) - 2 * ((len(row) + 1) // 2) - 2
    return max(rises) < len(row) - 1 and margin in (1, 2)


def visits(row):
    """The positions that a minimax with cut-offs and no memo visits, going from left to right."""

    @functools.cache
    def search(left):
        count = 1
        for at in range(len(left)) if list(left) != sorted(set(left)) else []:
            wins, more = search(left[:at] + left[at + 1 :])
            count += more
            if not wins:
                return True, count
        return False, count

    return search(tuple(row))[1]
