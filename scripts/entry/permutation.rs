// HackerRank's Permutation game: Alice and Bob take turns deleting a number, and whoever leaves an
// increasing sequence wins.

fn main() {
    let input = read_input();
    // `ends` holds, for each line, the count of numbers up to the end of that line.
    let mut numbers = Vec::new();
    let mut ends = Vec::new();
    for line in input.split(['\n', '\r']) {
        let pieces = line.split_ascii_whitespace();
        numbers.extend(pieces.map(|piece| piece.parse().unwrap_or(u32::MAX)));
        ends.push(numbers.len());
    }
    let mut rows = Vec::new();
    let mut end = 1;
    while let Some(&n) = numbers.get(end) {
        let start = end + 1;
        end = numbers.len().min(start.saturating_add(n as usize));
        rows.push(Some(start..end).filter(|_| is_permutation(n, &numbers[start..end])));
    }
    let counted = numbers.first().map_or(0, |&count| count as usize) == rows.len();

    // A valid input may have any line breaks. In an invalid input, a row that does not end with its
    // line may hold numbers of another case. The answers stop there, as later ones may be shifted.
    let by_lines = (!counted || rows.contains(&None))
        && ends.iter().any(|end| (1..numbers.len()).contains(end));
    let line_end = |start| ends[ends.partition_point(|&end| end <= start)];
    let malformed = rows.iter().position(|row| match row {
        Some(row) => by_lines && line_end(row.start) != row.end,
        None => true,
    });
    if let Some(index) = malformed {
        rows.truncate(index);
        rows.push(None);
    }
    let mut solver = Default::default();
    let answers = rows.into_iter().map(|row| {
        let row = row.ok_or("this case is not n and a permutation of 1..n")?;
        first_player_wins(&mut solver, &numbers[row])
    });
    write_answers(answers, ["Bob", "Alice"]);
    check_count(counted);
}

fn is_permutation(n: u32, row: &[u32]) -> bool {
    let mut sorted = row.to_vec();
    sorted.sort_unstable();
    n > 0 && sorted.into_iter().eq(1..=n)
}
