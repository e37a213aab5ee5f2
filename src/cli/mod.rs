//! The `whowins` command, and the only part of the crate that does I/O.
//!
//! `input/` turns files into rows of cells, and a game's file in `format/` turns those into cases.
//! `write/` solves the cases and says what was asked for, which leaves through `output.rs`. For
//! `--why` there are the writers of `why/`, which build on those. `choose.rs` picks among them.

mod args;
mod choose;
mod format;
mod input;
mod output;
mod spelling;
#[cfg(unix)]
mod stream;
#[cfg(test)]
mod tests;
mod why;
mod write;

#[cfg(not(unix))]
use std::convert::identity as Patient;
use std::ffi::OsString;
use std::io::Write;
use std::process::ExitCode;
use std::{env, io};

use args::Args;
use input::Source;
use output::{Done, Output, Stop};
#[cfg(unix)]
use stream::Patient;

/// Runs the command on the real arguments and streams.
pub fn main() -> ExitCode {
    ExitCode::from(run(
        env::args_os().skip(1),
        &mut Patient(io::stdin()),
        &mut Patient(io::stdout()),
        &mut Patient(io::stderr()),
    ))
}

/// Returns the exit status.
fn run(
    args: impl Iterator<Item = OsString>,
    stdin: &mut dyn Source,
    stdout: &mut dyn Write,
    stderr: &mut dyn Write,
) -> u8 {
    let mut out = Output::new(stdout, stderr);
    let end = match Args::parse(args) {
        Ok(args) => obey(&args, stdin, &mut out),
        Err(fault) => Err(Stop::Fault(format!("{fault}; see --help"))),
    };
    out.finish(end)
}

fn obey(args: &Args, stdin: &mut dyn Source, out: &mut Output) -> Done {
    if args.help {
        out.write(args::HELP.as_bytes())?;
    } else if args.version {
        writeln!(out, "whowins {} ({})", env!("CARGO_PKG_VERSION"), args.simd.name())?;
    } else {
        let mut format = choose::format(args);
        input::read_files(format.as_mut(), &args.files, stdin, out)?;
    }
    out.flush()
}
