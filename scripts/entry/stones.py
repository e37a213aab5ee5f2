# LeetCode 1140, Stone Game II.
#
# Let rest be the stones from pile i on, and best[m][i] the most of them that the player to move can
# secure. She takes them all if i + 2m >= n. Otherwise she minimises her opponent's score:
#     best[m][i] = rest - min(best[max(m, x)][i + x] for x in 1..2m)
# The limit m grows to x only by a move of x piles from some m >= x / 2, so i >= 2m - 2 in every
# state that can be reached. The loops fill only those states, from the last pile back. That takes
# about n^3 / 48 steps.


class Solution:
    def stoneGameII(self, piles: "list[int]") -> int:
        if len(piles) > 2000:
            raise ValueError("there are over 2000 piles")
        if any(stones < 0 for stones in piles):
            raise ValueError("a pile is negative")
        n = len(piles)
        best = [[0] * (n + 1) for _ in range(n // 2 + 2)]
        rest = 0
        for i in reversed(range(n)):
            rest += piles[i]
            for m in range(1, i // 2 + 2):
                best[m][i] = rest
                if i + 2 * m < n:
                    best[m][i] -= min(best[max(m, x)][i + x] for x in range(1, 2 * m + 1))
        return best[1][0]
