// Two players take turns deleting a letter, and whoever leaves a strictly increasing word wins.

/// Returns 1 if the first player wins with best play, and 0 if not. It answers every word of 1 to
/// 32 letters and most longer words, and panics on any other input.
pub fn who(word: &str) -> i32 {
    i32::from(try_who(&mut Default::default(), word).unwrap())
}

fn try_who(solver: &mut single::Single, word: &str) -> Result<bool, String> {
    if word.is_empty() || !word.bytes().all(|byte| byte.is_ascii_alphabetic()) {
        return Err("a word may have only the letters a-z".into());
    }
    let ranks = word.bytes().map(|letter| u32::from(letter % 32));
    let mut on_the_stack = [0; 32];
    if word.len() > on_the_stack.len() {
        return first_player_wins(solver, &ranks.collect::<Vec<_>>());
    }
    for (slot, rank) in on_the_stack.iter_mut().zip(ranks) {
        *slot = rank;
    }
    first_player_wins(solver, &on_the_stack[..word.len()])
}

fn main() {
    let input = read_input();
    // The number of announced words still to come, if there is a count.
    let mut due = None::<u64>;
    let mut has_extra = false;
    let mut solver = Default::default();
    let answers = input.split_ascii_whitespace().enumerate().filter_map(|(index, piece)| {
        if index == 0 || due == Some(0) {
            if let Ok(count) = piece.parse() {
                due = Some(count);
                return None;
            }
        }
        has_extra |= due == Some(0);
        due = due.map(|due| due.saturating_sub(1));
        Some(try_who(&mut solver, piece))
    });
    write_answers(answers, ["0", "1"]);
    check_count(!has_extra && due.unwrap_or(0) == 0);
}
