//! The command line.

use std::ffi::OsString;

use lexopt::Arg::{Long, Short, Value};

use super::format::Layout;
use super::output::Excerpt;
use crate::words::{Method, Simd};

pub const HELP: &str = "\
Tells who wins a contest game with best play: one output line for each case.
Usage: whowins [OPTION]... [FILE]...     No FILE, or -, is standard input.

  --game words        (default) a word a line; 1 if the first player wins, or 0
  --game stones       a row of piles a line; the first player's score
  --game permutation  HackerRank's Permutation game; Alice or Bob
  --layout LAYOUT     of stones or permutations: plain, count, sizes or
                      count,sizes (default: as the first lines of a file show)
  --explain           follow each answer with a tab and a game of best play
  --why               draw each case, with its winning moves and the reason
  --cases             print each case as it was read, and solve nothing
  --method table      use only the table, which stops at 32 letters (default:
                      auto, where a proved rule goes first, at any length)
  --simd LEVEL        avx512, avx2 or portable (default: the best on this CPU)
  -h, --help          print this help
  -V, --version       print the version and the SIMD level in use

  $ printf 'bad\\naaa\\n' | whowins --explain
  1\tbad -> ad
  0\taaa -> aa -> a

The scripts that judge, stress and bundle solutions are in the source tree.
Exit status: 0 if every case was answered; 1 if a case was refused (its line is
?), a count was wrong or the layout is in doubt; 2 if an error stopped the run.
";

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Game {
    #[default]
    Words,
    Stones,
    Permutation,
}

const GAMES: [(&str, Game); 3] =
    [("words", Game::Words), ("stones", Game::Stones), ("permutation", Game::Permutation)];
const LAYOUTS: [(&str, Layout); 4] = [
    ("plain", Layout::PLAIN),
    ("count", Layout::COUNT),
    ("sizes", Layout::SIZES),
    ("count,sizes", Layout::COUNT_AND_SIZES),
];
const METHODS: [(&str, Method); 2] = [("auto", Method::Auto), ("table", Method::Table)];

#[derive(Default)]
pub struct Args {
    pub game: Game,
    pub layout: Option<Layout>,
    pub explain: bool,
    pub why: bool,
    pub cases: bool,
    pub method: Method,
    pub simd: Simd,
    pub help: bool,
    pub version: bool,
    /// Never empty. `-` is standard input.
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
                    args.simd = choose("on this CPU --simd", parser.value()?, &levels)?;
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
        if args.layout.is_some() && args.game == Game::Words {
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
