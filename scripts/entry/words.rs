// Returns 1 if the first player wins with best play, and 0 if not. It panics on a refused word.
pub fn who(word: &str) -> i32 {
    i32::from(first_wins_word(word).unwrap())
}

// A counting sort numbers the letters in order. Of two equal letters, the later gets the lesser
// number, so that they clash.
fn first_wins_word(word: &str) -> Result<bool, Fault> {
    let index_of = |byte: u8| usize::from(byte.to_ascii_lowercase().wrapping_sub(b'a'));
    let mut row: Vec<usize> = word.bytes().map(index_of).collect();
    let mut counts = [0; 26];
    for &letter in &row {
        *counts.get_mut(letter).ok_or("a word may have only the letters a-z")? += 1;
    }
    for letter in 1..26 {
        counts[letter] += counts[letter - 1];
    }
    for item in &mut row {
        counts[*item] -= 1;
        *item = counts[*item];
    }
    first_wins(&row)
}

// Answers each word of the input. A count of the words may come first. After that many words,
// another count may follow.
fn answer_all(input: &str, answers: &mut String) -> Result<(), Fault> {
    let mut words_left = -1; // This is negative if there is no count.
    for (index, token) in input.split_ascii_whitespace().enumerate() {
        match token.parse::<u32>() {
            Ok(count) if index == 0 || words_left == 0 => words_left = i64::from(count),
            _ if words_left == 0 => return Err("more words came than were announced"),
            _ => {
                *answers += if first_wins_word(token)? { "1\n" } else { "0\n" };
                words_left -= 1;
            }
        }
    }
    if words_left > 0 {
        return Err("fewer words came than were announced");
    }
    Ok(())
}
