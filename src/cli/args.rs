//! The command line.

use std::ffi::OsString;

use whowins::words::Simd;

use super::text::Excerpt;

pub const HELP: &str = "\
Tells who wins a contest game with best play: one output line for each case.

Usage: whowins [OPTION]... [FILE]...     No FILE, or -, is standard input.

  --game words        (default) a word a line; 1 if the first player wins, or 0
  --game stones       a row of piles a line; the first player's score
  --game permutation  HackerRank's Permutation game; Alice or Bob
  --explain           follow each answer with a tab and a game of best play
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

#[derive(Default)]
pub struct Args {
    pub game: Game,
    pub explain: bool,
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
                ("--game", _) => args.game = game(&value()?)?,
                ("--simd", _) => args.simd = simd(&value()?)?,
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

fn game(name: &str) -> Result<Game, String> {
    match name {
        "words" => Ok(Game::Words),
        "stones" => Ok(Game::Stones),
        "permutation" => Ok(Game::Permutation),
        _ => Err(format!(
            "--game takes words, stones or permutation, not {}",
            Excerpt(name.as_bytes())
        )),
    }
}

fn simd(name: &str) -> Result<Simd, String> {
    Simd::available().find(|simd| simd.name() == name).ok_or_else(|| {
        let levels = Simd::available().map(Simd::name).collect::<Vec<_>>().join(" or ");
        format!("on this CPU --simd takes {levels}, not {}", Excerpt(name.as_bytes()))
    })
}
