//! The `whowins` command: the real streams and the exit status. `cli` does the rest.

mod buffer;
mod cli;

use std::process::ExitCode;
use std::{env, io};

use cli::patient;

fn main() -> ExitCode {
    ExitCode::from(cli::run(
        env::args_os().skip(1),
        &mut patient(io::stdin()),
        &mut patient(io::stdout()),
        &mut patient(io::stderr()),
    ))
}
