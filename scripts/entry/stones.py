# This file solves LeetCode 1140, Stone Game II. A turn takes the first x piles, where
# 1 <= x <= 2m, and then m becomes max(m, x). The game starts with m = 1.
#
# Let rest be the number of stones from pile i on, and let best[i][m] be the most of them that the
# player to move can secure. If i + 2m >= n, she takes all the piles that are left. Otherwise she
# chooses the x that leaves her opponent the least:
#     best[i][m] = rest - min(best[i + x][max(m, x)] for x in 1..2m)
#
# The loops fill the table from the last pile back, and skip the states that no game can reach.
# Raising m to x takes x piles, and m must be at least x / 2 before that move. By induction, at
# least 2m - 2 piles are gone in every state of a game, so m <= i / 2 + 1. With that bound, the
# table takes about n^3 / 48 steps.


class Solution:
    def stoneGameII(self, piles: "list[int]") -> int:
        n = len(piles)
        if n > 2000:
            raise ValueError("there are over 2000 piles")
        if any(stones < 0 for stones in piles):
            raise ValueError("a pile is negative")
        best = [[0] * (n // 2 + 2) for _ in range(n + 1)]
        rest = 0
        for i in reversed(range(n)):
            rest += piles[i]
            largest_m = i // 2 + 1
            for m in range(1, largest_m + 1):
                if i + 2 * m >= n:
                    best[i][m] = rest
                    continue
                least_for_opponent = rest
                for x in range(1, 2 * m + 1):
                    next_m = x if x > m else m  # Calling max and min here would be much slower.
                    for_opponent = best[i + x][next_m]
                    if for_opponent < least_for_opponent:
                        least_for_opponent = for_opponent
                best[i][m] = rest - least_for_opponent
        return best[0][1]
