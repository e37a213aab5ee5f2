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

/// Lines are given with `/` between them, and the answers with spaces.
#[track_caller]
fn lines_give(lines: &str, answers: &str, messages: &[&str]) {
    let answers: String = answers.split_whitespace().flat_map(|answer| [answer, "\n"]).collect();
    // Blank lines at the end bring the others within reach of the plain reader.
    for end in [String::new(), "\n".repeat(100)] {
        let run = stones(lines.replace('/', "\n") + &end);
        run.gives(&answers, i32::from(!messages.is_empty()), messages);
    }
}

#[test]
fn a_judges_layout_gives_the_answers_of_its_rows() {
    for count in ["", "2/"] {
        lines_give(&format!("{count}5/2 7 9 4 4/6/1 2 3 4 5 100"), "10 104", &[]);
        lines_give(&format!("{count}5,,/[2,7,9,4,4]//1,,/7,,"), "10 7", &[]);
    }
    lines_give("5/2/3 4/1/1/1/2/0/[]/1/[9]", "7 1 2 0 9", &[]);
    lines_give("3/2/3 4/2/5 6", "7 11", &[":1: 3 cases were announced, but 2 came"]);
    lines_give("1/2/3 4/2/5 6/1/9", "7 11 9", &[":1: 1 case was announced, but 3 came"]);
}

#[test]
fn joined_files_with_counts() {
    let files = [("0", ""), ("1/2/3 4", "7"), ("1/1/5", "5"), ("2/1/2/2/5 6", "2 11")];
    for (first, second) in files.iter().flat_map(|a| files.iter().map(move |b| (a, b))) {
        let answers = ["3", first.1, second.1].join(" ");
        lines_give(&["1/2/1 2", first.0, second.0].join("/"), &answers, &[]);
    }
}

#[test]
fn one_slip_in_a_judges_layout_costs_one_answer() {
    for (slip, messages) in [
        ("3/1 2", &["the size is 3, but the row has 2"][..]),
        ("1/1 2", &["the size is 1, but the row has 2"]),
        ("1 2 3", &["lacks its size"]),
        ("3", &["no such row follows"]),
        ("3/123", &["no such row follows"]),
        ("3/1 x 3", &["not a number"]),
        ("three/1 2 3", &["not a number", "passed over"]),
        ("one/7", &["not a number"]),
    ] {
        for count in ["", "3/"] {
            lines_give(&format!("{count}2/3 4/{slip}/2/5 6"), "7 ? 11", messages);
            lines_give(&format!("{count}2/3 4/2/5 6/{slip}"), "7 11 ?", messages);
        }
        lines_give(&format!("2/3 4/{slip}/1/9/2/5 6"), "7 ? 9 11", messages);
    }
}

#[test]
fn a_short_row_of_one_stone_is_no_size() {
    lines_give("2/3 4/3/1/2/5 6", "7 ? 11", &[":3: the size is 3"]);
}

#[test]
fn in_any_other_file_a_bare_number_is_a_game() {
    lines_give("7/2 7 9 4 4", "7 10", &[]);
    lines_give("7/8/9", "7 8 9", &[]);
    lines_give("1 1/2/3 4/2/5 6", "2 2 7 2 11", &[]);
    lines_give("[2]/3 4/2/5 6", "2 7 2 11", &[]);
    lines_give("9/1/[5]", "9 1 5", &[]);
    stones("7\n8\n\0").gives("7\n8\n", 2, &[":3: a NUL"]);
}

#[test]
fn an_ambiguous_file_is_answered_with_one_message() {
    lines_give("3/3 4/5 6/1 1", "3 7 11 2", &[":1: ambiguous: 3 was read as a game of one pile"]);
    lines_give("1/7", "1 7", &["the number of games after it"]);
    lines_give("6/1/7/2/3 4/2/5 6", "6 1 7 2 7 2 11", &[":4: ambiguous"]);
}

#[test]
fn each_file_has_its_own_layout() {
    let sized = crate::file("sized.in", "2\n3 4\n");
    whowins(&["--game=stones", &sized, "-", &sized], "7\n3 4").gives("7\n7\n7\n7\n", 0, &[]);
}

#[test]
fn a_leading_zero_is_refused_among_plain_rows() {
    let pad = "1 1\n".repeat(50);
    let answers = "2\n".repeat(50);
    for pile in ["00", "09", "010"] {
        let run = stones(format!("{pad}1 {pile}\n{pad}"));
        run.gives(&format!("{answers}?\n{answers}"), 1, &[":51: a leading zero"]);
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
