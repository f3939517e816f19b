//! The `turnstone` command.

fn main() -> std::process::ExitCode {
    turnstone::run()
}
