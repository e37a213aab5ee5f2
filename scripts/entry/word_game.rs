// Two players take turns deleting an item from a row. Whoever leaves an increasing row wins. The
// player who moves when the length is odd is called Odd, and the other is called Even.
//
// A row holds each of the numbers 0 to n - 1 once. Two items clash if the left one is greater. A
// rise is a subsequence in which no two items clash, and a fall is one in which every two clash.
// The theorems are proved in src/words/single of the project whowins.
use std::io::{Read, Write};

type Bits = u64;
type Fault = &'static str;

fn has_bit(bits: Bits, i: usize) -> bool {
    (bits >> i) & 1 == 1
}

// Patience sorting keeps a tail for each length: the least item that ends a rise of that length.
// Here each tail is a bit. A new item replaces the least tail above it, if there is one. The
// subtraction clears that tail, because it borrows from it.
fn with_tail(tails: Bits, item: usize) -> Bits {
    let bit = 1 << item;
    (tails & tails.wrapping_sub(bit)) | bit
}

// Returns the length of a longest rise.
fn longest_rise<'a>(items: impl ExactSizeIterator<Item = &'a usize>) -> i32 {
    if items.len() <= 64 {
        let tails = items.fold(0, |tails, &item| with_tail(tails, item));
        return tails.count_ones() as i32;
    }
    let mut tails = Vec::with_capacity(items.len());
    for &item in items {
        let below = tails.partition_point(|&tail| tail < item);
        if below == tails.len() {
            tails.push(item);
        }
        tails[below] = item;
    }
    tails.len() as i32
}

// Returns a bit for each position on a longest rise or fall. Reading the row from the right may
// give another such chain. An XOR with 63 makes large items small.
fn longest_chain(row: &[usize], is_fall: bool, from_right: bool) -> Bits {
    let flip = if is_fall == from_right { 0 } else { 63 };
    let mut chains = [0; 65]; // chains[k] is the newest chain of k items.
    let mut tails: Bits = 0;
    for step in 0..row.len() {
        let i = if from_right { row.len() - 1 - step } else { step };
        let item = row[i] ^ flip;
        let below = (tails & ((1 << item) - 1)).count_ones() as usize;
        chains[below + 1] = chains[below] | (1 << i);
        tails = with_tail(tails, item);
    }
    chains[tails.count_ones() as usize]
}

// Returns a bit for position i, and for each position whose item clashes with row[i]. Such an item
// is smaller or earlier, but not both.
fn clashing(row: &[usize], i: usize) -> Bits {
    let mut smaller = 0;
    for &item in row.iter().rev() {
        smaller = 2 * smaller + Bits::from(item <= row[i]);
    }
    let earlier = (1 << i) - 1;
    smaller ^ earlier
}

// Returns true if these longest chains prove that Even wins, as they do if they share no item.
// Otherwise each item of the fall gets the set of the rise's items that clash with it. By a
// theorem, Even wins if every two such sets, A and B, have min(|A|, |B|) - 2 |A & B| <= margin - 2.
fn has_plan(row: &[usize], rise: Bits, fall: Bits, margin: i32) -> bool {
    if rise & fall == 0 {
        return true;
    }
    let mut sets: [Bits; 64] = [0; 64];
    for (count, i) in (0..row.len()).filter(|&i| has_bit(fall, i)).enumerate() {
        let set = clashing(row, i) & rise;
        for other in &sets[..count] {
            let smaller = set.count_ones().min(other.count_ones()) as i32;
            if smaller - 2 * (set & other).count_ones() as i32 > margin - 2 {
                return false;
            }
        }
        sets[count] = set;
    }
    true
}

// A mask has a bit for each item that is left. It is lost for the player to move if its items are
// increasing, or if no deletion leaves a lost mask. The table keeps mask m in bit m % 64 of the
// block m / 64. So items 0 to 5 choose the bit, and later items choose the block.
// Bit b of HOLDS[i] is set if mask b has item i.
const HOLDS: [Bits; 6] = [
    0xAAAAAAAAAAAAAAAA,
    0xCCCCCCCCCCCCCCCC,
    0xF0F0F0F0F0F0F0F0,
    0xFF00FF00FF00FF00,
    0xFFFF0000FFFF0000,
    0xFFFFFFFF00000000,
];

// An increasing mask stays so if we append an item that clashes with none of its items.
fn increasing_masks(row: &[usize]) -> Vec<Bits> {
    let mut increasing = vec![0; 1 << row.len().saturating_sub(6)];
    increasing[0] = !0;
    for last in 0..row.len() {
        let clashes = clashing(row, last);
        let mut clashing_masks = 0;
        for i in (0..last.min(6)).filter(|&i| has_bit(clashes, i)) {
            clashing_masks |= HOLDS[i];
        }
        if let Some(holds_last) = HOLDS.get(last) {
            increasing[0] &= !(holds_last & clashing_masks);
            continue;
        }
        let offset = 1 << (last - 6); // Adding the last item moves a mask this many blocks on.
        for block in 0..offset {
            if block as Bits & (clashes >> 6) == 0 {
                increasing[block + offset] = increasing[block] & !clashing_masks;
            }
        }
    }
    increasing
}

// Returns the lost masks of a block. Deleting item i < 6 leads 2^i bits down in the same block, so
// the rule is repeated until nothing changes.
fn settle(increasing: Bits, won_by_later_item: Bits) -> Bits {
    let mut lost = increasing | !won_by_later_item;
    loop {
        let mut won = won_by_later_item;
        for (i, holds) in HOLDS.iter().enumerate() {
            won |= (lost << (1 << i)) & holds;
        }
        let next = increasing | !won;
        if next == lost {
            return lost;
        }
        lost = next;
    }
}

fn wins_by_table(row: &[usize]) -> bool {
    let mut lost = increasing_masks(row); // The loop adds the other lost masks.
    for block in 0..lost.len() {
        // Deleting an item i >= 6 leads to the same bit of an earlier block.
        let mut won = 0;
        let mut items = block;
        while items != 0 {
            let lowest_item = items & items.wrapping_neg();
            won |= lost[block - lowest_item];
            items -= lowest_item;
        }
        lost[block] = settle(lost[block], won);
    }
    let whole_row = u32::MAX as usize >> (32 - row.len());
    !has_bit(lost[whole_row / 64], whole_row % 64)
}

fn first_wins(row: &[usize]) -> Result<bool, Fault> {
    let n = row.len() as i32;
    let rise = longest_rise(row.iter());
    if rise >= n - 1 {
        return Ok(rise < n); // A row that starts out increasing counts as a loss.
    }

    // By two theorems, Odd wins if this margin is 0 or less, and Even wins if it is 3 or more.
    let fall = longest_rise(row.iter().rev());
    let even_length = n + n % 2;
    let margin = 2 * fall + rise - even_length - 2;
    let odd_is_first = n % 2 == 1;
    if margin <= 0 {
        return Ok(odd_is_first);
    }
    if margin >= 3 {
        return Ok(!odd_is_first);
    }

    if n <= 64 {
        let mut on_all_chains = !0;
        for from_right in [false, true] {
            let on_rise = longest_chain(row, false, from_right);
            let on_fall = longest_chain(row, true, !from_right);
            if has_plan(row, on_rise, on_fall, margin) {
                return Ok(!odd_is_first);
            }
            on_all_chains &= on_rise & on_fall;
        }
        // By a theorem, Odd wins at a margin of 1 if one item is on all four chains.
        if margin == 1 && on_all_chains != 0 {
            return Ok(odd_is_first);
        }
    }
    if n > 32 {
        return Err("a case needs the table, which stops at 32 items");
    }
    Ok(wins_by_table(row))
}

// After a fault, main still writes the answers so far, and then exits with status 1.
fn main() -> Result<(), Fault> {
    let mut input = String::new();
    std::io::stdin().read_to_string(&mut input).map_err(|_| "cannot read the input as UTF-8")?;
    // Byte order marks and unusual spaces become plain spaces.
    if !input.is_ascii() || input.contains('\x0B') {
        let is_space = |c: char| c == '\u{FEFF}' || (c.is_whitespace() && c != '\n');
        input = input.replace(is_space, " ");
    }
    let mut answers = String::new();
    let outcome = answer_all(&input, &mut answers);
    let written = match std::env::var_os("OUTPUT_PATH") {
        Some(path) if !path.is_empty() => std::fs::write(path, answers),
        _ => std::io::stdout().write_all(answers.as_bytes()),
    };
    written.map_err(|_| "cannot write the answers")?;
    outcome
}
