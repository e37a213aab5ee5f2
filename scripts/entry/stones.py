# LeetCode 1140, Stone Game II.
#
# Let rest be the stones from pile i on, and best[m][i] the most of them that the player to move can
# secure. She takes them all if i + 2m >= n. Otherwise she leaves the least:
#     best[m][i] = rest - min(best[max(m, x)][i + x] for x in 1..2m)
# m grows to x only by a move of x piles from some m >= x / 2, so i >= 2m - 2 in every state that
# can be reached. Filling just those, from the last pile back, takes about n^3 / 48 steps.


class Solution:
    def stoneGameII(self, piles: list[int]) -> int:
        if len(piles) > 2000:
            raise ValueError("over 2000 piles")
        if any(stones < 0 for stones in piles):
            raise ValueError("a negative pile")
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
