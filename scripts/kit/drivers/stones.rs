// Asks `Solution` about each line. The answers go to OUTPUT_PATH, so it may print at will.
fn main() {
    let mut answers = String::new();
    for line in std::io::stdin().lines() {
        let piles = line.unwrap().split(' ').map(|pile| pile.parse().unwrap()).collect();
        answers += &format!("{}\n", Solution::stone_game_ii(piles));
    }
    std::fs::write(std::env::var_os("OUTPUT_PATH").unwrap(), answers).unwrap();
}
