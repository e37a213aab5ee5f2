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
    first_player_wins(
        solver,
        &word.bytes().map(|letter| u32::from(letter % 32)).collect::<Vec<_>>(),
    )
}

fn main() {
    let input = read_input();
    // What the latest count has still due, and whether any case came without being due.
    let (mut due, mut extra, mut first) = (None::<u64>, false, true);
    let cases = pieces(&input).filter(|piece| {
        let count = piece.parse::<u64>().ok().filter(|_| first || due == Some(0));
        extra |= count.is_none() && due == Some(0);
        due = count.or(due.map(|due| due.saturating_sub(1)));
        first = false;
        count.is_none()
    });
    let mut solver = Default::default();
    write_answers(cases.map(|word| try_who(&mut solver, word)), ["0", "1"]);
    check_count(!extra && due.unwrap_or(0) == 0);
}
