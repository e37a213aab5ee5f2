use crate::{Run, reference, spaced, whowins};

fn stones(input: impl AsRef<[u8]>) -> Run {
    whowins(&["--game", "stones"], input)
}

#[test]
fn every_spelling_is_the_same_game() {
    for line in [
        "2 7 9 4 4",
        "2\t7  9\u{A0}4\u{3000}4",
        "2,7,9,4,4",
        "2;7;9;4;4",
        "2 ; 7 ;9; 4;4;;",
        "2,7,9,4,4,,,",
        "[2,7,9,4,4]",
        "[ 2, 7, 9, 4, 4 ]",
        "[2 7 9 4 4]",
        "piles = [2,7,9,4,4]",
        "piles=[2,7,9,4,4]",
        "2，7，9，4，4",
        "\"2,7,9,4,4\"",
        r#""2","7","9","4","4""#,
        r#""2"; 7;" 9 ";"4";"4";"";"""#,
        "\"2\"\t\"7\"\t9\t4\t4",
        "2.0,7.0,9.0,4.0,4.0",
        "2.00 7 9.0 4 4",
        "Input: piles = [2,7,9,4,4]",
        "INPUT:Piles=[2,7,9,4,4]",
        "输入：piles = [2,7,9,4,4]",
        "Example input: [2,7,9,4,4]",
        "[2,7,9,4,4],",
        r#"["2", "7", "9", "4", "4"] ,,"#,
    ] {
        stones(line).gives("10\n", 0, &[]);
    }
}

#[test]
fn edges_that_are_accepted() {
    stones("1,234\n,,,\n ; ;\n[]\n0 0\n").gives("235\n0\n0\n", 0, &[]);
    // Nothing in these shows that a space groups digits.
    for line in [
        "1 200",
        "1\t200",
        "1,\u{A0}200",
        "1 \u{A0}200",
        "\t1 200\t",
        "200 1\t0",
        "\"\",\"\"\n1 200",
    ] {
        stones(line).gives("201\n", 0, &[]);
    }
    stones("1\u{A0}2000\n2000 100\t0\n").gives("2001\n2100\n", 0, &[]);
    // Nor in these that a comma does.
    stones("\"1,2000\"\n\"1000,200\"\n\"1,200,0\"\n\"[1,200]\"\n\"0,200\"\n\"200\"").gives(
        "2001\n1200\n201\n201\n200\n200\n",
        0,
        &[],
    );
    stones("1,200,0\n1, 200, 0\n1,20, 0\n1,2000, 0\n").gives("201\n201\n21\n2001\n", 0, &[]);
    stones("1000000000000 1000000000000").gives("2000000000000\n", 0, &[]);
    stones(format!("3{}", " 0".repeat(9_999))).gives("3\n", 0, &[]);
}

#[test]
fn each_refusal_has_its_cause() {
    for (line, cause) in [
        ("2 -7", "negative"),
        ("2 7.5", "fractional"),
        (".5", "fractional"),
        ("1000000000001", "over 10^12"),
        ("18446744073709551617", "over 10^12"),
        ("10,000", "leading zero"),
        ("2 07", "leading zero"),
        ("2 seven", "text"),
        ("My piles,,", "text"),
        ("2 7x", "text"),
        ("Output: 10", "text"),
        ("Test 1: [2,7]", "text"),
        ("1e3", "scientific notation"),
        ("1.000E+03", "scientific notation"),
        ("2 1.5e-3", "scientific notation"),
        ("1.234.567", "text"),
        ("2.5kg", "text"),
        ("1,250, 2,500, 3,750", "digits grouped by commas"),
        ("[7,\t1,250.0]", "digits grouped by commas"),
        ("1,250, ,", "digits grouped by commas"),
        ("1,250，7", "digits grouped by commas"),
        ("\"2\",7\"", "quote"),
        ("\"2\"7,1", "quote"),
        ("\"1,234\",\"5\"", "text"),
        ("\"1 234\";\"5\"", "text"),
        ("1.000", "fractional"),
        ("2.05", "fractional"),
        ("2.", "text"),
        (".0", "fractional"),
        ("1\u{202F}200\t7", "digits grouped by spaces"),
        ("7 1\u{A0}200", "digits grouped by spaces"),
        ("[1\u{2007}200]", "digits grouped by spaces"),
        ("1 234\t5 678", "digits grouped by spaces"),
        ("123 456\t7", "digits grouped by spaces"),
        ("2 \"\"\"\"", "quote"),
        ("7\t12 345 678.0\t7", "digits grouped by spaces"),
        ("1 234,,", "mixed"),
        ("1,234;;", "mixed"),
        ("2,7;", "mixed"),
        ("2,7,;;", "mixed"),
        ("\"1,234\"", "as a spreadsheet saves one number"),
        (" \"12,345,678.00\"", "as a spreadsheet saves one number"),
        ("7 1000000000001.0 8", "over 10^12 stones, at \"1000000000001.0\""),
        ("2,\"\",9", "empty cell"),
        ("[2,7],9", "brackets"),
        ("2,,9", "empty cell"),
        (",2", "empty cell"),
        ("1,234 5,678", "mixed"),
        ("2,5;3,5", "mixed"),
        ("2,;3", "mixed"),
        ("1 234;5", "mixed"),
        ("[2,7", "brackets"),
        ("2,7]", "brackets"),
        ("[[2,7]]", "brackets"),
        ("[2][7]", "brackets"),
        ("\"\"", "no piles"),
        ("piles =", "no piles"),
        (&"1 ".repeat(10_001), "over 10000 piles"),
    ] {
        let run = stones(format!("1 2\n{line}\n3 4\n"));
        run.gives("3\n?\n7\n", 1, &[cause]);
        assert!(run.stderr.starts_with("whowins: <stdin>:2: "));
    }
}

#[test]
fn a_leading_zero_is_refused_among_plain_rows() {
    let pad = "2 0\n".repeat(50);
    let answers = "2\n".repeat(50);
    for pile in ["00", "09", "010"] {
        let run = stones(format!("{pad}1 {pile}\n{pad}"));
        run.gives(&format!("{answers}?\n{answers}"), 1, &[":51: found a leading zero"]);
    }
}

#[test]
fn a_plain_row_of_any_length_is_read_to_its_end() {
    let lengths = [300, 31, 32, 33, 255, 256, 257, 258, 299, 2];
    let games = lengths.map(|len| Vec::from_iter((0..len).map(|at| at * at * 7919 % 1013)));
    let scores: String =
        games.iter().map(|piles| format!("{}\n", reference::score(piles))).collect();
    for gap in [" ", ", "] {
        let row = |piles: &Vec<u64>| spaced(piles).replace(' ', gap) + "\n";
        stones(String::from_iter(games.iter().map(row)).repeat(2)).gives(&scores.repeat(2), 0, &[]);
    }
    let too_long = "0 ".repeat(10_001) + "\n";
    stones(too_long.repeat(3)).gives("?\n?\n?\n", 1, &["over 10000 piles"; 3]);
}
