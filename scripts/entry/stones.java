// This file solves LeetCode 1140, Stone Game II. A turn takes the first x piles, where
// 1 <= x <= 2m, and then m becomes max(m, x). The game starts with m = 1.
//
// Let rest be the number of stones from pile i on, and let best[i][m] be the most of them that the
// player to move can secure. If i + 2m >= n, she takes all the piles that are left. Otherwise she
// chooses the x that leaves her opponent the least:
//     best[i][m] = rest - min(best[i + x][max(m, x)] for x in 1..2m)
//
// The loops fill the table from the last pile back, and skip the states that no game can reach.
// Raising m to x takes x piles, and m must be at least x / 2 before that move. By induction, at
// least 2m - 2 piles are gone in every state of a game, so m <= i / 2 + 1. With that bound, the
// table takes about n^3 / 48 steps.
class Solution {
  public int stoneGameII(int[] piles) {
    int n = piles.length;
    if (n > 2000) {
      throw new IllegalArgumentException("there are over 2000 piles");
    }
    int[][] best = new int[n + 1][n / 2 + 2];
    int rest = 0;
    for (int i = n - 1; i >= 0; i--) {
      if (piles[i] < 0 || piles[i] > Integer.MAX_VALUE - rest) {
        throw new IllegalArgumentException("a pile is negative, or the sum does not fit in an int");
      }
      rest += piles[i];
      int largestM = i / 2 + 1;
      for (int m = 1; m <= largestM; m++) {
        if (i + 2 * m >= n) {
          best[i][m] = rest;
          continue;
        }
        int leastForOpponent = rest;
        for (int x = 1; x <= 2 * m; x++) {
          int nextM = Math.max(m, x);
          leastForOpponent = Math.min(leastForOpponent, best[i + x][nextM]);
        }
        best[i][m] = rest - leastForOpponent;
      }
    }
    return best[0][1];
  }
}
