// LeetCode 1140, Stone Game II.
//
// Let rest[i] be the stones from pile i on, and best[i][m] the most of them that the player to move
// can secure. She takes them all if i + 2m >= n. Otherwise she minimises her opponent's score:
//     best[i][m] = rest[i] - min(best[i + x][max(m, x)] for x in 1..2m)
// The limit m grows to x only by a move of x piles from some m >= x / 2, so i >= 2m - 2 in every
// state that can be reached. The loops fill only those states, from the last pile back. That takes
// about n^3 / 48 steps.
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
        int width = n / 2 + 2;
        int rest = 0;
        static vector<int> best;  // best[i][m] is at i * width + m
        best.assign((n + 1) * width, 0);
        for (int i = n - 1; i >= 0; i--) {
            if (piles[i] < 0 || piles[i] > INT_MAX - rest)
                throw range_error("a pile is negative, or the sum does not fit in an int");
            rest += piles[i];
            for (int m = 1; 2 * m - 2 <= i; m++) {
                int left = i + 2 * m >= n ? 0 : rest;
                for (int x = 1; left > 0 && x <= 2 * m; x++)
                    left = min(left, best[(i + x) * width + max(m, x)]);
                best[i * width + m] = rest - left;
            }
        }
        return best[1];
    }
};
