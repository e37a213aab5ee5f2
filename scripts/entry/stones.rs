// LeetCode 1140, Stone Game II.

impl Solution {
    pub fn stone_game_ii(piles: Vec<i32>) -> i32 {
        let piles: Vec<u64> = piles.into_iter().map(|stones| stones as u64).collect();
        let mut buffer = vec![0; table::buffer_len(piles.len())];
        table::Table::fill(&piles, &mut buffer).best(0, 1) as i32
    }
}
