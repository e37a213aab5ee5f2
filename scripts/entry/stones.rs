// LeetCode 1140, Stone Game II, in O(n^2).
//
// With rest[i] stones from pile i on, the player to move secures
//     best[i][m] = rest[i] - min(best[i + x][max(m, x)] for x in 1..=2m).
// The table has a column for each m. It splits the range of each minimum in two, and keeps a
// running minimum for each part.

impl Solution {
    pub fn stone_game_ii(piles: Vec<i32>) -> i32 {
        assert!(piles.iter().all(|&stones| stones >= 0), "a pile is negative");
        let mut buffer: Vec<u64> = piles.iter().map(|&stones| stones as u64).collect();
        assert!(buffer.iter().sum::<u64>() <= i32::MAX as u64, "the sum does not fit in an i32");
        buffer.resize(table::buffer_len(piles.len()), 0);
        table::Table::fill(table::Plain, piles.len(), &mut buffer).best(0, 1) as i32
    }
}
