// With a longest rise (increasing subsequence) of R and a longest fall (non-increasing) of F, the
// margin is 2F + R - (n rounded up to even) - 2. Unless R >= n - 1, whoever moves at odd lengths
// wins if it is 0 or less, and loses if it is 3 or more. At 1 or 2, a pivot, a plan or a race
// decides most rows, and a table with a bit for each set of items decides the rest. The proofs are
// in whowins' source, in src/words/single.

/// Returns true if the first player wins. The row must not be empty.
fn first_player_wins(solver: &mut single::Single, ranks: &[u32]) -> Result<bool, String> {
    let decided_by = match solver.by_rule(ranks) {
        Ok((_, None)) => solver.by_table(ranks),
        decided => decided.map(|(_, decided_by)| decided_by),
    };
    let decided_by = decided_by.map_err(|shortage| shortage.to_string())?;
    let decided_by = decided_by.ok_or("this case needs the table, which stops at 32 items")?;
    Ok(decided_by.first_wins(ranks.len()))
}

/// Reads the whole input. Each BOM and each unusual kind of space becomes a plain space.
fn read_input() -> String {
    let mut input = Vec::new();
    if let Err(error) = std::io::Read::read_to_end(&mut std::io::stdin(), &mut input) {
        exit(2, &format!("cannot read the input: {}", error));
    }
    if input.is_ascii() && !input.contains(&0x0B) {
        return String::from_utf8(input).unwrap_or_default();
    }
    let is_unusual = |c: char| (c.is_whitespace() && !c.is_ascii_whitespace()) || c == '\u{FEFF}';
    String::from_utf8_lossy(&input).replace(is_unusual, " ")
}

/// Writes a line for each case, to the file that HackerRank's OUTPUT_PATH names or else to standard
/// output. A case with no answer gets `?`. If there is one, the program then reports the first
/// such case and exits.
fn write_answers(cases: impl Iterator<Item = Result<bool, String>>, [loss, win]: [&str; 2]) {
    let mut lines = String::new();
    let mut fault = None;
    for (index, case) in cases.enumerate() {
        lines += case.as_ref().map_or("?", |&wins| if wins { win } else { loss });
        lines += "\n";
        if let (Err(cause), None) = (case, &fault) {
            fault = Some(format!("case {}: {}", index + 1, cause));
        }
    }
    let written = match std::env::var_os("OUTPUT_PATH").filter(|path| !path.is_empty()) {
        Some(path) => std::fs::write(path, lines),
        None => std::io::Write::write_all(&mut std::io::stdout(), lines.as_bytes()),
    };
    if let Some(error) = written.err().filter(|e| e.kind() != std::io::ErrorKind::BrokenPipe) {
        exit(2, &format!("cannot write the answers: {}", error));
    }
    if let Some(fault) = fault {
        exit(1, &fault);
    }
}

fn check_count(is_right: bool) {
    if !is_right {
        exit(1, "the number of cases is not the one announced");
    }
}

fn exit(status: i32, message: &str) {
    let _ = std::io::Write::write_all(&mut std::io::stderr(), format!("{}\n", message).as_bytes());
    std::process::exit(status);
}
