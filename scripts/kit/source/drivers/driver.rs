//! Reads a case a line, and sends each answer at once to the file that DRIVER_ANSWERS names.

use std::fmt::Debug;
use std::io::{BufRead, Write};
use std::str::FromStr;

pub fn each_word<Answer: Debug>(mut ask: impl FnMut(String) -> Answer) {
    std::fs::File::create(std::env::var_os("DRIVER_LOADED").unwrap()).unwrap();
    let path = std::env::var_os("DRIVER_ANSWERS").unwrap();
    let mut answers = std::fs::File::create(path).unwrap();
    for line in std::io::BufReader::new(std::io::stdin()).lines() {
        // Text keeps its quotes, so that "10" cannot pass for the number.
        let answer = format!("{:?}", ask(line.unwrap()));
        let answer = match answer.as_str() {
            "true" => "1",
            "false" => "0",
            "\"Alice\"" => "Alice",
            "\"Bob\"" => "Bob",
            other => other,
        };
        answers.write_all(format!("{answer}\n").as_bytes()).unwrap();
    }
}

pub fn each_row<Number: FromStr, Answer: Debug>(mut ask: impl FnMut(Vec<Number>) -> Answer)
where
    Number::Err: Debug,
{
    each_word(|line| ask(line.split_whitespace().map(|number| number.parse().unwrap()).collect()));
}
