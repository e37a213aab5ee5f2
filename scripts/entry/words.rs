// Two players take turns deleting a letter, and whoever leaves a strictly increasing word wins.

/// 1 if the first player wins with best play, else 0. Every word of 1 to 32 letters has an answer,
/// as have most longer ones. Where there is none, it panics.
pub fn who(word: &str) -> i32 {
    i32::from(try_who(&mut Default::default(), word).unwrap())
}

fn try_who(solver: &mut single::Single, word: &str) -> Result<bool, String> {
    if word.is_empty() || !word.bytes().all(|byte| byte.is_ascii_alphabetic()) {
        return Err("not a word of letters a-z".into());
    }
    let ranks: Vec<u32> = word.bytes().map(|letter| u32::from(letter % 32)).collect();
    first_player_wins(solver, &ranks)
}

fn main() {
    let input = read_input();
    let mut words = Vec::new();
    // The words that the latest count still has due.
    let mut due = None::<u64>;
    let mut has_extra = false;
    for (index, piece) in pieces(&input).enumerate() {
        match piece.parse() {
            Ok(count) if index == 0 || due == Some(0) => due = Some(count),
            _ => {
                has_extra |= due == Some(0);
                due = due.map(|due| due.saturating_sub(1));
                words.push(piece);
            }
        }
    }
    let mut solver = Default::default();
    write_answers(words.into_iter().map(|word| try_who(&mut solver, word)), ["0", "1"]);
    check_count(!has_extra && due.unwrap_or(0) == 0);
}
