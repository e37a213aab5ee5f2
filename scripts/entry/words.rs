// Two players take turns deleting a letter, and whoever leaves a strictly increasing word wins.

/// 1 if the first player wins with best play, else 0. The word has 1 to 32 letters.
fn who(word: &str) -> i32 {
    assert!(is_word(word), "expected 1 to 32 letters");
    let ranks: Vec<u8> = word.bytes().map(|letter| letter % 32 - 1).collect();
    i32::from(first_player_wins(&ranks))
}

fn is_word(text: &str) -> bool {
    (1..=32).contains(&text.len()) && text.bytes().all(|byte| byte.is_ascii_alphabetic())
}

fn main() {
    answer_input(|pieces, output| {
        let mut result = Ok(());
        for piece in pieces {
            if is_word(piece) {
                *output += if who(piece) == 1 { "1\n" } else { "0\n" };
            } else if piece.parse::<u64>().is_err() {
                *output += "?\n";
                result = Err("each ? stands for something that is not 1 to 32 letters".into());
            }
        }
        result
    });
}
