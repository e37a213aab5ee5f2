//! The command line.

use std::ffi::OsString;

use whowins::words::{Method, Simd};

use super::excerpt::Excerpt;

pub const HELP: &str = "\
Tells who wins a contest game with best play: one output line for each case.

Usage: whowins [OPTION]... [FILE]...     No FILE, or -, is standard input.

  --game words        (default) a word a line; 1 if the first player wins, or 0
  --game stones       a row of piles a line; the first player's score
  --game permutation  HackerRank's Permutation game; Alice or Bob
  --explain           follow each answer with a tab and a game of best play
  --method table      put every word through the table (default: auto, which
                      first tries a proved rule and takes any length)
  --simd LEVEL        avx512, avx2 or portable (default: the best on this CPU)
  -h, --help          print this help
  -V, --version       print the version and the SIMD level in use

Example:
  $ printf 'bad\\naaa\\n' | whowins --explain
  1\tbad -> ad
  0\taaa -> aa -> a

Exit status: 0 if every case was answered; 1 if a case was refused (its line
is ?) or a count was wrong; 2 if an error stopped the run.
";

#[derive(Clone, Copy, Default)]
pub enum Game {
    #[default]
    Words,
    Stones,
    Permutation,
}

const GAMES: [(&str, Game); 3] =
    [("words", Game::Words), ("stones", Game::Stones), ("permutation", Game::Permutation)];
const METHODS: [(&str, Method); 2] = [("auto", Method::Auto), ("table", Method::Table)];

#[derive(Default)]
pub struct Args {
    pub game: Game,
    pub explain: bool,
    pub method: Method,
    pub simd: Simd,
    pub help: bool,
    pub version: bool,
    /// Never empty. `-` is standard input.
    pub files: Vec<OsString>,
}

impl Args {
    pub fn parse(mut words: impl Iterator<Item = OsString>) -> Result<Self, String> {
        let mut args = Self::default();
        while let Some(word) = words.next() {
            let text = word.to_string_lossy();
            let (flag, attached) = match text.split_once('=') {
                Some((flag, value)) => (flag, Some(value)),
                None => (&*text, None),
            };
            let mut value = || {
                let next = || Some(words.next()?.to_string_lossy().into_owned());
                let value = attached.map(String::from).or_else(next);
                value.ok_or(format!("{flag} needs a value"))
            };
            match (flag, attached) {
                ("--game", _) => args.game = choose(flag, &value()?, &GAMES)?,
                ("--method", _) => args.method = choose(flag, &value()?, &METHODS)?,
                ("--simd", _) => {
                    let levels = Vec::from_iter(Simd::available().map(|simd| (simd.name(), simd)));
                    args.simd = choose("on this CPU --simd", &value()?, &levels)?;
                }
                ("--explain", None) => args.explain = true,
                ("-h" | "--help", None) => args.help = true,
                ("-V" | "--version", None) => args.version = true,
                ("--", None) => args.files.extend(words.by_ref()),
                _ if text == "-" || !text.starts_with('-') => args.files.push(word),
                _ => return Err(format!("unknown option {}", Excerpt(text.as_bytes()))),
            }
        }
        if args.files.is_empty() {
            args.files.push("-".into());
        }
        Ok(args)
    }
}

fn choose<T: Copy>(flag: &str, name: &str, choices: &[(&str, T)]) -> Result<T, String> {
    choices.iter().find(|choice| choice.0 == name).map(|choice| choice.1).ok_or_else(|| {
        let names = Vec::from_iter(choices.iter().map(|choice| choice.0)).join(" or ");
        format!("{flag} takes {names}, not {}", Excerpt(name.as_bytes()))
    })
}
