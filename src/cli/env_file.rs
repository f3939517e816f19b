//! Reads `.env`.
//!
//! It is read as an INI file. The crates for `.env` follow a shell's rules: they expand a `$` in a password, and refuse
//! `DISCORD_TOKEN=Bot abc`.

use std::collections::HashMap;

use encoding_rs::UTF_8;
use ini::{Ini, ParseOption};

use crate::rules::typed::is_invisible;

/// Fails with the number of a line that is no setting. The line itself may hold the token, so it is never quoted.
pub fn parse(bytes: &[u8]) -> Result<HashMap<String, String>, usize> {
    let text = UTF_8.decode(bytes).0.replace(is_invisible, "");
    let lines = (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !line.is_empty() && !line.starts_with('#'));
    lines.map(|(number, line)| setting(line).ok_or(number)).collect()
}

fn setting(line: &str) -> Option<(String, String)> {
    // A backslash is part of a path on Windows, and escapes nothing.
    let options = ParseOption { enabled_escape: false, ..ParseOption::default() };
    let file = Ini::load_from_str_opt(line.strip_prefix("export ").unwrap_or(line).trim(), options).ok()?;
    let (name, value) = file.general_section().iter().next()?;
    Some((name.to_ascii_uppercase(), value.to_owned()))
}

/// A value without the spaces and quotes that copying leaves around it.
pub fn unwrapped(value: &str) -> &str {
    value.trim_matches(|c: char| c.is_whitespace() || is_invisible(c) || c == '"' || c == '\'')
}

#[cfg(test)]
mod tests {
    use super::*;

    const CLEAN: &str = "# The token\nDISCORD_TOKEN=a.b-c\n\nDATABASE_URL=postgres://u:p$w#d@h/d\n";

    #[test]
    fn untidy_files_give_the_same_settings() {
        let utf16: Vec<_> =
            format!("\u{feff}{}", CLEAN.replace('\n', "\r\n")).encode_utf16().flat_map(u16::to_le_bytes).collect();
        let texts = [
            format!("\u{feff}{CLEAN}"),
            CLEAN.replace('\n', "\r\n"),
            CLEAN.replace('=', " = "),
            CLEAN.replace("=a.b-c", "=\"a.b-c\" # mine"),
            CLEAN.replace("=a.b-c", "=a.b-c\u{200f}\t# mine"),
            CLEAN.replace("DISCORD_TOKEN", "  export discord_token"),
        ];
        let clean = parse(CLEAN.as_bytes()).unwrap();
        assert_eq!((&*clean["DISCORD_TOKEN"], &*clean["DATABASE_URL"]), ("a.b-c", "postgres://u:p$w#d@h/d"));
        for file in texts.map(String::into_bytes).into_iter().chain([utf16]) {
            assert_eq!(parse(&file).as_ref(), Ok(&clean), "{}", UTF_8.decode(&file).0);
        }
    }

    #[test]
    fn a_value_is_kept_as_it_is_written() {
        for (line, value) in
            [(r#"A="ali's # db" # mine"#, "ali's # db"), (r"A=C:\new\a.db", r"C:\new\a.db"), ("A=Bot a", "Bot a")]
        {
            assert_eq!(parse(line.as_bytes()).unwrap()["A"], value);
        }
    }

    #[test]
    fn a_stray_line_is_named_by_its_number_alone() {
        assert_eq!(parse(b"DISCORD_TOKEN=\n\nsecret.token"), Err(3));
    }
}
