// This file solves LeetCode 1140, Stone Game II. A turn takes the first x piles, where
// 1 <= x <= 2m, and then m becomes max(m, x). The game starts with m = 1.
//
// Let rest be the number of stones from pile i on, and let best[i][m] be the most of them that the
// player to move can secure. If i + 2m >= n, she takes all the piles that are left. Otherwise she
// chooses the x that leaves her opponent the least:
//     best[i][m] = rest - min(best[i + x][max(m, x)] for x from 1 to 2m)
//
// The loops fill the table from the last pile back, and skip the states that no game can reach.
// Raising m to x takes x piles, and m must be at least x / 2 before that move. By induction, at
// least 2m - 2 piles are gone in every state of a game, so m <= i / 2 + 1. With that bound, the
// table takes about n^3 / 48 steps.
#include <algorithm>
#include <climits>
#include <stdexcept>
#include <vector>
using namespace std;

class Solution {
public:
    int stoneGameII(vector<int>& piles) {
        if (piles.size() > 2000) throw length_error("there are over 2000 piles");
        int n = (int)piles.size();
        // best[i][m] is stored at i * width + m. The table is static, so calls share its memory.
        int width = n / 2 + 2;
        static vector<int> best;
        best.assign((n + 1) * width, 0);
        int rest = 0;
        for (int i = n - 1; i >= 0; i--) {
            if (piles[i] < 0 || piles[i] > INT_MAX - rest) {
                throw range_error("a pile is negative, or the sum does not fit in an int");
            }
            rest += piles[i];
            int largestM = i / 2 + 1;
            for (int m = 1; m <= largestM; m++) {
                if (i + 2 * m >= n) {
                    best[i * width + m] = rest;
                    continue;
                }
                int leastForOpponent = rest;
                for (int x = 1; x <= 2 * m; x++) {
                    int nextM = max(m, x);
                    leastForOpponent = min(leastForOpponent, best[(i + x) * width + nextM]);
                }
                best[i * width + m] = rest - leastForOpponent;
            }
        }
        return best[1];  // This is best[0][1].
    }
};
