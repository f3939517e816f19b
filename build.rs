//! Makes a constant for the name of each message, and has the migrations embedded again when they change.

use std::error::Error;
use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

const ENGLISH: &str = "assets/locales/en.ftl";
/// The code puts these names together from a command's or a value's own name, so they get no constants.
const COMPOSED: [&str; 6] = ["choice-", "command-", "language-", "option-", "strategy-", "variant-"];

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=migrations");
    println!("cargo::rerun-if-changed={ENGLISH}");

    let mut constants = String::new();
    for line in fs::read_to_string(ENGLISH)?.lines().filter(|line| line.starts_with(char::is_alphabetic)) {
        let key = line.split([' ', '=']).next().unwrap_or(line);
        if !COMPOSED.iter().any(|start| key.starts_with(start)) {
            writeln!(constants, "pub const {}: &str = {key:?};", key.to_uppercase().replace('-', "_"))?;
        }
    }
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("keys.rs"), constants)?)
}
