// HackerRank's Permutation game: Alice and Bob take turns deleting a number, and whoever leaves an
// increasing sequence wins.

fn main() {
    answer_input(|pieces, output| {
        let mut number = |least: usize, most: usize| {
            let number = pieces.next().and_then(|piece| piece.parse().ok());
            let number = number.filter(|number| (least..=most).contains(number));
            number.ok_or_else(|| format!("expected a number from {} to {}", least, most))
        };
        for _ in 0..number(0, usize::MAX)? {
            let n = number(1, 32)?;
            let mut ranks = Vec::new();
            for _ in 0..n {
                ranks.push(number(1, n)? as u8 - 1);
            }
            let alice_wins = first_player_wins(&ranks);
            *output += if alice_wins { "Alice\n" } else { "Bob\n" };
        }
        match pieces.next() {
            Some(_) => Err("the input goes on past its number of cases".into()),
            None => Ok(()),
        }
    });
}
