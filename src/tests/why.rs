//! Reads the pictures of `--why` as a person would, and compares them with the reference solver.

use crate::reference::{self, deletions, is_increasing};
use crate::seeded::{near_the_margin, ranks, sample};
use crate::{letters, spaced, whowins};

/// Runs `--why`, and returns the lines of each block.
pub fn blocks(args: &[&str], input: impl AsRef<[u8]>) -> Vec<Vec<String>> {
    let run = whowins(&[&["--why"], args].concat(), input);
    run.stdout.split("\n\n").map(|block| block.lines().map(Into::into).collect()).collect()
}

#[test]
fn the_format() {
    let banana = "\
banana  1: the first player wins
b n     longest rise (increasing), 2
ba a a  longest fall (never increasing), 4
  ^ ^   winning deletions
A rise is a subsequence that strictly increases, and a fall is a subsequence
that never increases. Most words are decided by a number called the margin:
twice the longest fall's length, plus the longest rise's length, minus the
word's length rounded up to even, minus 2.
The margin is 2*4 + 2 - 6 - 2 = 2.
A margin of 1 or 2 is not enough to decide a word. For this word, a theorem
shows that the first player can always either win at once, or leave a word that
still contains a fall of three letters, though that takes well-chosen moves. No
single deletion makes such a word increasing, so the second player loses.
The proof is in the source code of whowins, in src/words/single/plan.rs.
A winning move:
    banana -> banaa
";
    whowins(&["--why"], "Banana").gives(banana, 0, &[]);

    let aaa = "\
aaa  0: the second player wins
a    longest rise (increasing), 1
aaa  longest fall (never increasing), 3
     no deletion wins
No letter in this word is less than a later one, so the game goes on until one
letter is left. That takes 2 deletions, and the second player makes the last.
Every deletion has a winning reply:
    aaa -> aa -> a
";
    whowins(&["--why"], "aaa").gives(aaa, 0, &[]);

    let stones = "\
2 7 9 4 4  the first player gets 10 of 26
The piles are numbered from 0, and left[i] is the number of stones in pile i and
all later piles. best[i][M] is the most of those stones that the player to move
can get. Taking x piles leaves best[i+x][max(M, x)] for the other player, so
    best[i][M] = left[i] - (the smallest best[i+x][max(M, x)] for x = 1 to 2M)
If at most 2M piles remain, the player can take all, and best[i][M] = left[i].
The player who is not to move gets left[i] - best[i][M]. Play starts with i = 0
and M = 1, so the answer is best[0][1].
These are the turns when both players play their best. For each turn, the last
number is the total that its player gets from that turn to the end of the game.
The first player takes 1 pile: best[0][1] = 26 - best[1][1] = 10
The second player takes 2 piles: best[1][1] = 24 - best[3][2] = 16
The first player takes the last 2 piles: best[3][2] = 8
The table below has a column for each i, and a row of best[i][M] for each M. It
leaves out the pairs of i and M that no sequence of turns can reach.
i        0   1   2   3   4
pile     2   7   9   4   4
left    26  24  17   8   4
M = 1   10  16  13   8   4
M = 2           17   8   4

?

[]  the first player gets 0 of 0
";
    whowins(&["--why", "--game=stones"], "2 7 9 4 4\nx\n[]").gives(stones, 1, &[":2: "]);
    whowins(&["--why"], "!\n!").gives("?\n\n?\n", 1, &[":1: ", ":2: "]);
}

#[test]
fn with_explain_the_game_is_the_last_line() {
    let findings = |len: usize| {
        format!(
            "length {len}, longest rise 1, longest fall {len}: margin {} is 3 or more, \
             so whoever moves when the length is even wins",
            len - 2
        )
    };
    for (game, input, play) in [
        ("words", "aaa", "aaa -> aa -> a"),
        ("permutation", "1\n3\n1 3 2", "1 3 2 -> 1 2"),
        ("stones", "2 7 9 4 4", "[2] [7 9] [4 4]"),
        ("words", &"a".repeat(33), &findings(33)),
        ("words", &"a".repeat(81), &findings(81)),
    ] {
        let without = blocks(&["--game", game], input).remove(0);
        let with = blocks(&["--game", game, "--explain"], input).remove(0);
        assert_eq!(with, [without, vec![play.into()]].concat());
    }
}

/// Checks the rows of a picture, whose items are spelled as `items` with `gap` between them.
fn check_picture(word: &[u8], items: &[String], gap: &str, block: &[String]) {
    let width = items.join(gap).len();
    assert!(block[0].starts_with(&(items.join(gap) + "  ")), "{block:#?}");
    assert_eq!(block[0].ends_with("the first player wins"), reference::wins(word), "{block:#?}");
    // Finds the places in a row that are not blank. Each must hold its item, or else `sign`.
    let marked = |row: &str, sign: Option<&str>| {
        let mut column = 0;
        let mut places = Vec::new();
        for (at, item) in items.iter().enumerate() {
            let under = row[column..column + item.len()].trim_end();
            assert!(under.is_empty() || under == sign.unwrap_or(item), "{block:#?}");
            if !under.is_empty() {
                places.push(at);
            }
            column += item.len() + gap.len();
        }
        places
    };
    let chain = |row: &str| Vec::from_iter(marked(row, None).into_iter().map(|at| word[at]));
    let rise = chain(&block[1]);
    let fall = chain(&block[2]);
    assert!(is_increasing(&rise) && fall.iter().rev().is_sorted(), "{block:#?}");
    assert_eq!(block[1][width..], format!("  longest rise (increasing), {}", rise.len()));
    assert_eq!(block[2][width..], format!("  longest fall (never increasing), {}", fall.len()));

    let has_pivot = block[3].ends_with("  the pivot, on every longest rise and fall");
    let moves = &block[3 + usize::from(has_pivot)];
    let reason = block[4 + usize::from(has_pivot)..].join(" ");
    assert_eq!(has_pivot, reason.contains("pivot"), "{block:#?}");
    assert!(!has_pivot || marked(&block[3], None).len() == 1, "{block:#?}");
    let label = if reference::wins(word) { "  winning deletions" } else { "  no deletion wins" };
    assert_eq!(&moves[width..], label);
    let wins = |(_, rest): &(usize, Vec<u8>)| !is_increasing(word) && !reference::wins(rest);
    let winning = Vec::from_iter(deletions(word).enumerate().filter(wins).map(|(at, _)| at));
    assert_eq!(marked(moves, Some("^")), winning, "{block:#?}");
    let odd_wins = reference::wins(word) == (word.len() % 2 == 1);
    assert!(
        !reason.contains(if odd_wins { "length is even" } else { "length is odd" }),
        "{block:#?}"
    );
}

#[test]
fn the_marks_stand_under_their_letters() {
    let all = sample(300, ranks(1..=13, 26));
    let input = Vec::from_iter(all.iter().map(|word| letters(word))).join("\n");
    let found = blocks(&[], input);
    assert_eq!(found.len(), all.len());
    for (word, block) in all.iter().zip(found) {
        check_picture(word, &Vec::from_iter(word.chunks(1).map(letters)), "", &block);
    }
}

#[test]
fn the_marks_stand_under_their_numbers() {
    let all = sample(600, near_the_margin(13));
    let items = |word: &[u8]| Vec::from_iter(word.iter().map(|rank| (rank + 1).to_string()));
    let input: String = all.iter().map(|word| format!("\n13\n{}", spaced(&items(word)))).collect();
    let found = blocks(&["--game=permutation"], format!("600{input}"));
    assert_eq!(found.len(), all.len());
    for (word, block) in all.iter().zip(&found) {
        check_picture(word, &items(word), " ", block);
    }
}

#[test]
fn long_words() {
    // Equal letters leave no choice, so every move wins or none does.
    let found = blocks(&[], [80, 81].map(|len| "a".repeat(len)).join("\n"));
    assert_eq!(found[0][3], "^".repeat(80) + "  winning deletions");
    assert_eq!(found[1][0], "0: the second player wins");
    assert!(found[1].join(" ").contains("That takes 80 deletions"));
    let open = "yymwyhyyacndlpystnfbzhlwlhyhlqhcll";
    whowins(&["--why"], format!("!\n{open}")).gives("?\n\n?\n", 1, &[":1: ", "too close"]);
    // The rule decides this word, but not what is left without its last letter.
    let moves = &blocks(&[], "watbwfchvstnjlrphtruvoqpqwxoizjfda")[0][3];
    assert_eq!(&moves[33..], "?  winning deletions; ? is too close to call");
}
