//! Read, solve, write.
//!
//! `input/` turns files into rows of cells, and a game's file in `format/` turns those into cases
//! and answers, which leave through `output.rs`.

mod args;
mod excerpt;
mod format;
mod input;
mod output;
#[cfg(test)]
mod tests;

use std::ffi::OsString;
use std::io::Write;

use args::{Args, Game};
use format::{permutation::PermutationFormat, stones::StonesFormat, words::WordsFormat};
pub use input::Source;
use input::read_files;
use output::{Output, Stop};

/// Runs the whole program on the given streams, and returns its exit status.
pub fn run(
    args: impl Iterator<Item = OsString>,
    stdin: &mut Source,
    stdout: &mut dyn Write,
    stderr: &mut dyn Write,
) -> u8 {
    let mut out = Output::new(stdout, stderr);
    let args = Args::parse(args).map_err(|fault| Stop::Fault(format!("{fault}; see --help")));
    let end = args.and_then(|args| obey(&args, stdin, &mut out));
    out.finish(end)
}

fn obey(args: &Args, stdin: &mut Source, out: &mut Output) -> Result<(), Stop> {
    if args.help {
        out.write(args::HELP.as_bytes())?;
        return out.flush();
    }
    if args.version {
        writeln!(out, "whowins {} ({})", env!("CARGO_PKG_VERSION"), args.simd.name())?;
        return out.flush();
    }
    match args.game {
        Game::Words => read_files(WordsFormat::new(args)?, &args.files, stdin, out),
        Game::Stones => read_files(StonesFormat::new(args), &args.files, stdin, out),
        Game::Permutation => read_files(PermutationFormat::new(args)?, &args.files, stdin, out),
    }
}
