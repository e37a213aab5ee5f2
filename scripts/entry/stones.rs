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
impl Solution {
    pub fn stone_game_ii(piles: Vec<i32>) -> i32 {
        let n = piles.len();
        assert!(n <= 2000, "there are over 2000 piles");
        // best[i][m] is stored at i * width + m.
        let width = n / 2 + 2;
        let mut best = vec![0; (n + 1) * width];
        let mut rest: i32 = 0;
        for i in (0..n).rev() {
            assert!(piles[i] >= 0, "a pile is negative");
            rest = rest.checked_add(piles[i]).expect("the sum does not fit in an i32");
            let largest_m = i / 2 + 1;
            for m in 1..=largest_m {
                if i + 2 * m >= n {
                    best[i * width + m] = rest;
                    continue;
                }
                let mut least_for_opponent = rest;
                for x in 1..=2 * m {
                    let next_m = m.max(x);
                    least_for_opponent = least_for_opponent.min(best[(i + x) * width + next_m]);
                }
                best[i * width + m] = rest - least_for_opponent;
            }
        }
        best[1] // This is best[0][1].
    }
}
