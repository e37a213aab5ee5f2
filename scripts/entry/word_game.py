# Two players take turns deleting an item from a row. Whoever leaves a strictly increasing row wins.
# The player who moves when the length is odd is called Odd, and the other player is called Even.
#
# Two items clash if the left one is greater than or equal to the right one. A rise is a subsequence
# in which no two items clash, and a fall is a subsequence in which every two items clash.
# Both are called chains.
#
# A few theorems decide most rows from their longest rises and falls, and a table decides the rest.
# The proofs are in the folder src/words/single of the project whowins.
import sys
from bisect import bisect_left, bisect_right
from functools import lru_cache
from itertools import combinations

# These limits on the length of a row bound the time of has_plan and the memory of wins_by_table.
MAX_PLAN_ITEMS = 64
MAX_TABLE_ITEMS = 24


def first_wins(row: "list[int]") -> bool:
    """Returns true if the first player wins with best play."""
    n = len(row)
    rise_length = longest_rise_length(row)
    if rise_length == n:
        return False  # The row is increasing already, which counts as a loss.
    if rise_length == n - 1:
        return True  # One deletion makes the row increasing.

    # By two theorems, Odd wins if this margin is 0 or less, and Even wins if it is 3 or more.
    even_length = n + n % 2
    margin = 2 * longest_fall_length(row) + rise_length - even_length - 2
    odd_is_first = n % 2 == 1
    if margin <= 0:
        return odd_is_first
    if margin >= 3:
        return not odd_is_first

    if n <= MAX_PLAN_ITEMS:
        rise = longest_chain(row, is_fall=False)
        fall = longest_chain(row, is_fall=True)
        if has_plan(row, rise, fall, margin):
            return not odd_is_first
        # Reversing and negating the row gives the same game, but maybe other longest chains.
        mirror = [-item for item in reversed(row)]
        mirror_rise = longest_chain(mirror, is_fall=False)
        mirror_fall = longest_chain(mirror, is_fall=True)
        if has_plan(mirror, mirror_rise, mirror_fall, margin):
            return not odd_is_first
        # By a theorem, Odd wins at a margin of 1 if one item is on all four of these chains.
        mirrored_back = {n - 1 - position for position in mirror_rise & mirror_fall}
        on_all_four = rise & fall & mirrored_back
        if margin == 1 and on_all_four:
            return odd_is_first

    if n > MAX_TABLE_ITEMS:
        sys.exit(f"a case needs the table, which stops at {MAX_TABLE_ITEMS} items")
    return wins_by_table(row)


def longest_rise_length(row: "list[int]") -> int:
    """Returns the length of a longest rise, by patience sorting."""
    # tails[k] is the least item so far that ends a rise of k + 1 items.
    tails: list[int] = []
    for item in row:
        length = bisect_left(tails, item)
        if length < len(tails):
            tails[length] = item
        else:
            tails.append(item)
    return len(tails)


def longest_fall_length(row: "list[int]") -> int:
    """Returns the length of a longest fall."""
    # Read from the right, a fall is like a rise, except that equal items may follow each other.
    tails: list[int] = []
    for item in reversed(row):
        length = bisect_right(tails, item)
        if length < len(tails):
            tails[length] = item
        else:
            tails.append(item)
    return len(tails)


def longest_chain(row: "list[int]", is_fall: bool) -> "set[int]":
    """Returns the positions of a longest fall if is_fall is true, and otherwise of a longest rise.

    The two functions above use the same method. They keep no positions, which makes them faster.
    """
    positions = list(range(len(row)))
    search = bisect_left
    if is_fall:
        positions.reverse()
        search = bisect_right
    tails: list[int] = []
    # chains[k] holds the positions of the chain of k items that ends with tails[k - 1].
    chains: list[list[int]] = [[]]
    for position in positions:
        item = row[position]
        length = search(tails, item)
        chain = chains[length] + [position]
        if length < len(tails):
            tails[length] = item
            chains[length + 1] = chain
        else:
            tails.append(item)
            chains.append(chain)
    return set(chains[-1])


def has_plan(row: "list[int]", rise: "set[int]", fall: "set[int]", margin: int) -> bool:
    """Returns true if a longest rise and a longest fall prove that Even wins.

    Each item of the fall gets the set of the rise's items that clash with it. By a theorem, Even
    wins if the sets A and B of any two fall items have min(|A|, |B|) - 2 |A & B| <= margin - 2.
    """
    sets = [clashing(row, rise, position) for position in fall]
    for a, b in combinations(sets, 2):
        if min(len(a), len(b)) - 2 * len(a & b) > margin - 2:
            return False
    return True


def clashing(row: "list[int]", rise: "set[int]", position: int) -> "set[int]":
    """Returns the positions of the rise whose items clash with the item at the given position.

    An item counts as clashing with itself.
    """
    found = set()
    for other in rise:
        if other < position:
            clashes = row[other] >= row[position]
        else:
            clashes = row[position] >= row[other]
        if clashes:
            found.add(other)
    return found


# A mask stands for the items that are left: bit i of the mask is set if item i is left. The table
# stores a whole set of masks in one big integer, in which bit m is set if mask m is in the set:
#
#     the masks of the items a, b, c    abc  bc  ac   c  ab   b   a  none
#     the set {ab, a}                     0   0   0   0   1   0   1   0
#     that set, shifted left by 2^2       1   0   1   0   0   0   0   0
#
# A shift by 2^i adds 2^i to every mask of the set. For a mask without item i, that adds item i.


def wins_by_table(row: "list[int]") -> bool:
    """Returns true if the first player wins a row of 3 or more items that is not increasing.

    A mask is lost for the player to move if it is increasing, or if no deletion leaves a lost mask.
    The lost masks of each size are found from those that have one item fewer.
    """
    n = len(row)
    increasing = increasing_masks(row)
    of_size = masks_by_size(n)
    lost = of_size[2] & increasing  # Any other pair is won by deleting either item.
    for size in range(3, n):
        won = 0
        for i in range(n):
            won |= lost << (1 << i)
        # If a mask had item i already, adding 2^i caused a carry. A carry clears at least as many
        # bits as it sets, so that sum has fewer than `size` items, and the next line drops it.
        won &= of_size[size]
        not_won = of_size[size] ^ won
        lost = not_won | (of_size[size] & increasing)
    # These lost masks have n - 1 items, so the first player can move to any of them.
    return lost != 0


def increasing_masks(row: "list[int]") -> int:
    """Returns the set of the masks whose items strictly increase, without the empty mask."""
    increasing = 0
    # ending_with[i] is the set of the increasing masks whose last item is item i.
    ending_with: list[int] = []
    for i, item in enumerate(row):
        # Item i may follow the empty mask, which is bit 0, or a mask that ends with a lesser item.
        may_precede = 1
        for earlier in range(i):
            if row[earlier] < item:
                may_precede |= ending_with[earlier]
        ending_with.append(may_precede << (1 << i))
        increasing |= ending_with[i]
    return increasing


@lru_cache
def masks_by_size(n: int) -> "list[int]":
    """Returns, for each size from 0 to n, the set of the masks that have that many of n items."""
    of_size = [0] * (n + 1)
    of_size[0] = 1  # Only the empty mask has no items.
    for i in range(n):
        # The larger sizes go first, so that no mask gets item i twice.
        for size in range(i + 1, 0, -1):
            of_size[size] |= of_size[size - 1] << (1 << i)
    return of_size
