//! The `whowins` command: the real streams and the exit status. `cli` does the rest.

mod buffer;
mod cli;

use std::process::ExitCode;
use std::{env, io};

use cli::Patient;

fn main() -> ExitCode {
    ExitCode::from(cli::run(
        env::args_os().skip(1),
        &mut Patient(io::stdin()),
        &mut Patient(io::stdout()),
        &mut Patient(io::stderr()),
    ))
}
