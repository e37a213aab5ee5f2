// Returns the numbers on a line. Other text becomes usize::MAX, which no valid input has.
fn numbers_on(line: &str) -> Vec<usize> {
    line.split_ascii_whitespace().map(|token| token.parse().unwrap_or(usize::MAX)).collect()
}

fn is_permutation(row: &[usize], n: usize) -> bool {
    let mut sorted = row.to_vec();
    sorted.sort_unstable();
    n >= 1 && sorted.into_iter().eq(1..=n)
}

// Plays HackerRank's Permutation game, in which Alice moves first. The input is the number of
// cases, and then for each case n and a permutation of 1..n.
fn answer_all(input: &str, answers: &mut String) -> Result<(), Fault> {
    let mut lines = input.lines().map(numbers_on).filter(|numbers| !numbers.is_empty());
    let first_line = lines.next().unwrap_or_default();
    if first_line.len() != 1 {
        return Err("the first line is not the number of cases");
    }
    let mut cases = 0;
    while let Some(mut row) = lines.next() {
        let n = row.remove(0);
        // The permutation may follow n on the same line or on the next.
        if row.is_empty() {
            row = lines.next().unwrap_or_default();
        }
        if !is_permutation(&row, n) {
            return Err("a case is not n and a permutation of 1..n");
        }
        for item in &mut row {
            *item -= 1; // The items of a row start at 0.
        }
        *answers += if first_wins(&row)? { "Alice\n" } else { "Bob\n" };
        cases += 1;
    }
    if cases != first_line[0] {
        return Err("the number of cases is not the one announced");
    }
    Ok(())
}
