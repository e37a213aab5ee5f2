//! Read, solve, write.
//!
//! Bytes become UTF-8 in `decode.rs` and numbered lines in `lines.rs`. A game's file in `format/`
//! turns lines into cases and answers, which leave through `output.rs`.

mod args;
mod decode;
mod format;
mod lines;
mod output;
#[cfg(test)]
mod tests;
mod text;

use std::ffi::OsString;
use std::fs::File;
use std::io::{Read, Write};

use args::{Args, Game};
use format::Format;
use lines::Lines;
use output::{Output, Stop};

/// Runs the whole program on the given streams, and returns its exit status.
pub fn run(
    args: impl Iterator<Item = OsString>,
    stdin: &mut dyn Read,
    stdout: &mut dyn Write,
    stderr: &mut dyn Write,
) -> u8 {
    let mut out = Output::new(stdout, stderr);
    let args = Args::parse(args).map_err(|fault| Stop::Fault(format!("{fault}; see --help")));
    let end = args.and_then(|args| obey(&args, stdin, &mut out));
    out.finish(end)
}

fn obey(args: &Args, stdin: &mut dyn Read, out: &mut Output) -> Result<(), Stop> {
    if args.help {
        out.write(args::HELP.as_bytes())?;
        return out.flush();
    }
    if args.version {
        let (version, simd) = (env!("CARGO_PKG_VERSION"), args.simd.name());
        out.write(format!("whowins {version} ({simd})\n").as_bytes())?;
        return out.flush();
    }
    match args.game {
        Game::Words => answer_files(format::Words::new(args)?, args, stdin, out),
        Game::Stones => answer_files(format::Stones::new(args)?, args, stdin, out),
        Game::Permutation => answer_files(format::Permutation::new(args)?, args, stdin, out),
    }
}

fn answer_files(
    mut format: impl Format,
    args: &Args,
    stdin: &mut dyn Read,
    out: &mut Output,
) -> Result<(), Stop> {
    let mut buffer = output::reserve(lines::BUFFER)?;
    for path in &args.files {
        if path == "-" {
            out.begin_file(b"<stdin>");
            answer_file(&mut format, Lines::new(stdin, &mut buffer), out)?;
        } else {
            out.begin_file(path.as_encoded_bytes());
            let mut file = File::open(path).map_err(|error| out.file_fault(error))?;
            answer_file(&mut format, Lines::new(&mut file, &mut buffer), out)?;
        }
    }
    Ok(())
}

/// Answers and flushes after every read, even one that ends in a fault.
fn answer_file(format: &mut impl Format, mut lines: Lines, out: &mut Output) -> Result<(), Stop> {
    loop {
        let more = lines.read(format, out);
        if let Ok(false) = more {
            format.end_file(out)?;
        }
        format.catch_up(out)?;
        out.flush()?;
        if !more? {
            return Ok(());
        }
    }
}
