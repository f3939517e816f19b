//! Reads `.env` as people really write and save it.
//!
//! The usual crates refuse `DISCORD_TOKEN=Bot abc` and UTF-16, expand a `$` in a password, and
//! quote the offending line, token and all, in their errors.

use std::collections::HashMap;

use crate::import::decode;
use crate::rules::typed::is_invisible;

const QUOTES: [char; 7] = ['"', '\'', '`', '“', '”', '‘', '’'];

/// Fails with the number of a line that is no setting.
pub fn parse(bytes: &[u8]) -> Result<HashMap<String, String>, usize> {
    let text = decode(bytes).replace(is_invisible, "");
    let lines = (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !line.is_empty() && !line.starts_with('#'));
    lines.map(|(number, line)| setting(line).ok_or(number)).collect()
}

fn setting(line: &str) -> Option<(String, String)> {
    let (name, value) = line.split_once('=')?;
    let name = name.strip_prefix("export ").unwrap_or(name).trim();
    // Only a quote that ends the value closes it, so that one inside a password stays.
    let ends_value =
        |after: &str| after.is_empty() || after.starts_with(char::is_whitespace) && after.trim_start().starts_with('#');
    let quoted = value.trim_start().strip_prefix(QUOTES).and_then(|rest| {
        rest.match_indices(QUOTES).find(|&(at, quote)| ends_value(&rest[at + quote.len()..])).map(|(at, _)| &rest[..at])
    });
    let comment = value.match_indices('#').find(|&(at, _)| value[..at].ends_with(char::is_whitespace));
    let value = quoted.unwrap_or(&value[..comment.map_or(value.len(), |(at, _)| at)]);
    let is_name = !name.is_empty() && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
    is_name.then(|| (name.to_ascii_uppercase(), value.trim().to_owned()))
}

/// A value without the spaces and quotes that copying leaves around it.
pub fn unwrapped(value: &str) -> &str {
    value.trim_matches(|c: char| c.is_whitespace() || is_invisible(c) || QUOTES.contains(&c))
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
            CLEAN.replace("=a.b-c", "=“a.b-c”"),
            CLEAN.replace("=a.b-c", "=a.b-c\u{200f}\t# mine"),
            CLEAN.replace("DISCORD_TOKEN", "  export discord_token"),
        ];
        let clean = parse(CLEAN.as_bytes()).unwrap();
        assert_eq!((&*clean["DISCORD_TOKEN"], &*clean["DATABASE_URL"]), ("a.b-c", "postgres://u:p$w#d@h/d"));
        for file in texts.map(String::into_bytes).into_iter().chain([utf16]) {
            assert_eq!(parse(&file).as_ref(), Ok(&clean), "{}", decode(&file));
        }
    }

    #[test]
    fn a_quote_inside_a_quoted_value_stays() {
        assert_eq!(parse(b"A=\"ali's # \"db\" # mine").unwrap()["A"], "ali's # \"db");
    }

    #[test]
    fn a_stray_line_is_named_by_its_number_alone() {
        assert_eq!(parse(b"DISCORD_TOKEN=\n\nsecret.token"), Err(3));
    }
}
