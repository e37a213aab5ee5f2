// HackerRank's Permutation game: Alice and Bob take turns deleting a number, and whoever leaves an
// increasing sequence wins.

fn main() {
    let input = read_input();
    let numbers = |line| pieces(line).map(|piece| piece.parse().unwrap_or(u32::MAX)).collect();
    let mut lines: Vec<Vec<u32>> = input.split(['\n', '\r']).map(numbers).collect();
    lines.retain(|line| !line.is_empty());
    let all = lines.concat();
    let count = all.first().map_or(0, |&count| count as usize);

    // A sound input may be laid out in any way. In any other, the lines keep the cases apart.
    let mut rows = by_sizes(all.get(1..).unwrap_or(&[]));
    if (rows.len() != count || rows.contains(&None)) && lines.len() > 1 {
        rows = by_lines(&lines[usize::from(lines[0].len() == 1)..]);
    }
    let mut solver = Default::default();
    let answer = |row: &Option<&[u32]>| {
        first_player_wins(&mut solver, row.ok_or("not a permutation of 1..n")?)
    };
    write_answers(rows.iter().map(answer), ["Bob", "Alice"]);
    if rows.len() != count {
        exit(1, "the number of cases is not the one announced");
    }
}

fn by_sizes(mut numbers: &[u32]) -> Vec<Option<&[u32]>> {
    let mut rows = Vec::new();
    while let Some((&n, rest)) = numbers.split_first() {
        let (row, rest) = rest.split_at(rest.len().min(n as usize));
        rows.push(permutation(n, row));
        numbers = rest;
    }
    rows
}

fn by_lines(lines: &[Vec<u32>]) -> Vec<Option<&[u32]>> {
    let (mut lines, mut rows) = (lines.iter().peekable(), Vec::new());
    while let Some(size) = lines.next() {
        let row =
            lines.next_if(|row| size.len() == 1 && (row.len() > 1 || [size, row] == [&[1]; 2]));
        rows.push(row.and_then(|row| permutation(size[0], row)));
    }
    rows
}

fn permutation(n: u32, row: &[u32]) -> Option<&[u32]> {
    let mut sorted = row.to_vec();
    sorted.sort_unstable();
    (n > 0 && sorted.into_iter().eq(1..=n)).then_some(row)
}
