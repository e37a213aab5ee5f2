//! The `whowins` command. The library's `cli` does all the work.

fn main() -> std::process::ExitCode {
    whowins::cli::main()
}
