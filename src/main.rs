//! The `whowins` command: the real streams and the exit status. `cli` does the rest.

mod cli;

use std::process::ExitCode;
use std::{env, io};

fn main() -> ExitCode {
    ExitCode::from(cli::run(
        env::args_os().skip(1),
        &mut cli::Source::new(io::stdin().lock()),
        &mut io::stdout().lock(),
        &mut io::stderr().lock(),
    ))
}
