// Asks `who` about each word. The answers go to OUTPUT_PATH, so the solution may print at will.
fn main() {
    let mut answers = String::new();
    for line in std::io::stdin().lines() {
        let word = &*line.unwrap();
        answers += &format!("{}\n", i32::from(who(word.into())));
    }
    std::fs::write(std::env::var_os("OUTPUT_PATH").unwrap(), answers).unwrap();
}
