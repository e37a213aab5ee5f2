//! Read, solve, write: `input/` turns files into rows of cells, and a game's file in `format/`
//! turns those into cases and answers, which leave through `output.rs`.

mod args;
mod format;
mod input;
mod output;
#[cfg(unix)]
mod stream;
#[cfg(test)]
mod tests;
mod why;

#[cfg(not(unix))]
pub use std::convert::identity as Patient;
use std::ffi::OsString;
use std::io::Write;

use args::{Args, Game};
use format::{permutation::PermutationFormat, stones::StonesFormat, words::WordsFormat};
use input::{Source, read_files};
use output::{Done, Output, Stop};
#[cfg(unix)]
pub use stream::Patient;

/// Runs the whole program on the given streams, and returns its exit status.
pub fn run(
    args: impl Iterator<Item = OsString>,
    stdin: &mut dyn Source,
    stdout: &mut dyn Write,
    stderr: &mut dyn Write,
) -> u8 {
    let mut out = Output::new(stdout, stderr);
    let args = Args::parse(args).map_err(|fault| Stop::Fault(format!("{fault}; see --help")));
    let end = args.and_then(|args| obey(&args, stdin, &mut out)).and_then(|()| out.flush());
    out.finish(end)
}

fn obey(args: &Args, stdin: &mut dyn Source, out: &mut Output) -> Done {
    let (files, version) = (&args.files, env!("CARGO_PKG_VERSION"));
    match args.game {
        _ if args.help => out.write(args::HELP.as_bytes()),
        _ if args.version => writeln!(out, "whowins {version} ({})", args.simd.name()),
        Game::Words => read_files(&mut WordsFormat::new(args), files, stdin, out),
        Game::Stones => read_files(&mut StonesFormat::new(args), files, stdin, out),
        Game::Permutation => read_files(&mut PermutationFormat::new(args), files, stdin, out),
    }
}
