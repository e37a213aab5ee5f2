/// Does the first player win a word of 1 to 32 ranks?
fn first_player_wins(ranks: &[u8]) -> bool {
    let solve = |ranks: &[u8]| table::fill(ranks, &mut vec![[0; 8]; table::ring(ranks.len())]);
    if ranks.len() >= shortcut::SHORTCUT_FROM {
        let mut rest = ranks.to_vec();
        rest.remove(shortcut::misfit(ranks));
        if let Some(wins) = solve(&rest).verdict() {
            return wins;
        }
    }
    !solve(ranks).lost
}

/// Gives `answer` the pieces of standard input between white space and BOMs, and prints the lines
/// that it returns. If it fails, the lines so far are printed, then its message.
fn answer_input(answer: fn(&mut dyn Iterator<Item = &str>, &mut String) -> Result<(), String>) {
    let mut input = Vec::new();
    std::io::Read::read_to_end(&mut std::io::stdin(), &mut input).expect("readable input");
    let input = String::from_utf8_lossy(&input);
    let pieces = input.split(|c: char| c.is_whitespace() || c == '\u{FEFF}');
    let mut output = String::new();
    let result = answer(&mut pieces.filter(|piece| !piece.is_empty()), &mut output);
    print!("{}", output);
    if let Err(message) = result {
        eprintln!("{}", message);
        std::process::exit(1);
    }
}
