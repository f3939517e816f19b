//! Tags such as `[Result "1-0"]`, in whatever quotes an editor has given them.

use crate::rules::typed::normalise;

/// Reads a tag from the start of a line. Returns its normalised name, its value, and the rest of the line.
pub fn read(line: &str) -> Option<(String, String, &str)> {
    let inner = line.strip_prefix('[')?.trim_start();
    let (name, rest) = inner.split_at(inner.find(|c: char| !c.is_alphanumeric())?);
    let name = normalise(name);
    // This is a list of moves in brackets.
    if !name.starts_with(char::is_alphabetic) || super::words::is_move(&name) {
        return None;
    }
    let mut chars = rest.trim_start().chars();
    let closers: &[char] = match chars.next()? {
        '"' => &['"'],
        '“' | '”' | '„' | '«' => &['”', '“', '»', '"'],
        '\'' | '‘' => &['\'', '’'],
        _ => {
            return rest
                .split_once(']')
                .map(|(value, tail)| (name, value.trim_start_matches([' ', ':', '=']).trim().to_owned(), tail));
        }
    };
    let mut value = String::new();
    loop {
        let c = chars.next()?;
        if closers.contains(&c)
            && let Some(tail) = chars.as_str().trim_start().strip_prefix(']')
        {
            return Some((name, value, tail));
        }
        value.push(if c == '\\' { chars.next()? } else { c });
    }
}
