//! Parses the command line.

use std::ffi::OsString;

use lexopt::Arg::{Long, Short, Value};

use super::format::Layout;
use super::output::Excerpt;
use crate::words::{Method, Simd};

pub const HELP: &str = "\
Solves contest games with best play, and prints one line for each case.
Usage: whowins [OPTION]... [FILE]...  (no FILE, or -, means standard input)
Example: echo bad | whowins --explain  prints  1\tbad -> ad

  --game words        (default) print 1 if the first player wins a word, else 0
  --game stones       Stone Game II: print the first player's score for each row
  --game permutation  HackerRank's Permutation game: print Alice or Bob
  --layout LAYOUT     whether a file of numbers has a case count and row sizes:
                      plain, count, sizes or count,sizes (default: detect it);
                      give it if stones have only a count, or sizes inside rows
  --explain           add a tab and a game of best play to each answer
  --why               draw each case, and explain its answer in sentences
  --cases             print each case as it was read, and solve nothing
  --method table      solve words only by a table of all positions, up to 32
                      letters (default: auto, which tries theorems first)
  --simd LEVEL        use avx512, avx2 or portable (default: this CPU's fastest)
  -h, --help          print this help
  -V, --version       print the version and the SIMD level in use

To check and time a test, run: time whowins NAME.in | diff - NAME.out
See \"Check and time a test\" in README.md. That file also describes the scripts
in the source tree, which judge, stress and bundle solutions.
Exit status: 0 if every case was answered; 1 if a case was refused (its line is
?), a count was wrong or the layout is in doubt; 2 if an error stopped the run.
";

#[derive(Clone, Copy, Default, PartialEq)]
pub enum ChosenGame {
    #[default]
    Words,
    Stones,
    Permutation,
}

const GAMES: [(&str, ChosenGame); 3] = [
    ("words", ChosenGame::Words),
    ("stones", ChosenGame::Stones),
    ("permutation", ChosenGame::Permutation),
];
const LAYOUTS: [(&str, Layout); 4] = [
    ("plain", Layout::PLAIN),
    ("count", Layout::COUNT),
    ("sizes", Layout::SIZES),
    ("count,sizes", Layout::COUNT_AND_SIZES),
];
const METHODS: [(&str, Method); 2] = [("auto", Method::Auto), ("table", Method::Table)];

#[derive(Default)]
pub struct Args {
    pub game: ChosenGame,
    pub layout: Option<Layout>,
    pub explain: bool,
    pub why: bool,
    pub cases: bool,
    pub method: Method,
    pub simd: Simd,
    pub help: bool,
    pub version: bool,
    /// The inputs, of which there is at least one. `-` is standard input.
    pub files: Vec<OsString>,
}

impl Args {
    pub fn parse(words: impl Iterator<Item = OsString>) -> Result<Self, lexopt::Error> {
        let mut args = Self::default();
        let mut parser = lexopt::Parser::from_args(words);
        while let Some(arg) = parser.next()? {
            match arg {
                Long("game") => args.game = choose("--game", parser.value()?, &GAMES)?,
                Long("layout") => {
                    args.layout = Some(choose("--layout", parser.value()?, &LAYOUTS)?)
                }
                Long("method") => args.method = choose("--method", parser.value()?, &METHODS)?,
                Long("simd") => {
                    let levels = Vec::from_iter(Simd::available().map(|simd| (simd.name(), simd)));
                    args.simd = choose("on this CPU, --simd", parser.value()?, &levels)?;
                }
                Long("explain") => args.explain = true,
                Long("why") => args.why = true,
                Long("cases") => args.cases = true,
                Short('h') | Long("help") => args.help = true,
                Short('V') | Long("version") => args.version = true,
                Value(file) => args.files.push(file),
                _ => return Err(arg.unexpected()),
            }
        }
        if args.cases && (args.explain || args.why) {
            return Err("--cases cannot be combined with --explain or --why".into());
        }
        if args.layout.is_some() && args.game == ChosenGame::Words {
            return Err("--layout needs --game stones or --game permutation".into());
        }
        if args.files.is_empty() {
            args.files.push("-".into());
        }
        Ok(args)
    }
}

fn choose<T: Copy>(flag: &str, name: OsString, choices: &[(&str, T)]) -> Result<T, String> {
    if let Some(&(_, chosen)) = choices.iter().find(|choice| name == choice.0) {
        return Ok(chosen);
    }
    let names = Vec::from_iter(choices.iter().map(|choice| choice.0)).join(" or ");
    Err(format!("{flag} takes {names}, not {}", Excerpt(&name.to_string_lossy())))
}
