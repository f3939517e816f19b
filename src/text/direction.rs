//! Makes Discord lay out a Persian message from right to left.
//!
//! Its clients take a message's direction from its first letter, and some count an emoji as a Latin one.
//! Invisible marks overrule that. An isolate around each line also keeps its words in order where a client lays
//! everything out from left to right. All of these go after any Markdown that must start its line.

const ARABIC_LETTER_MARK: char = '\u{61c}';
const RIGHT_TO_LEFT_MARK: char = '\u{200f}';
const RIGHT_TO_LEFT_ISOLATE: char = '\u{2067}';
const END_OF_ISOLATE: char = '\u{2069}';
const SMALL_PRINT: &str = "-# ";

pub(super) fn is_right_to_left(c: char) -> bool {
    matches!(c, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}')
}

/// Names and typed text are always isolated, so the letters outside isolates are the message's own.
fn is_persian(text: &str) -> bool {
    let mut depth = 0_usize;
    text.chars().any(|c| {
        match c {
            '\u{2066}'..='\u{2068}' => depth += 1,
            END_OF_ISOLATE => depth = depth.saturating_sub(1),
            _ => {}
        }
        depth == 0 && is_right_to_left(c)
    })
}

/// A whole message's text, with the marks that it needs. An English one needs none.
pub fn with_direction(text: &str) -> String {
    if !is_persian(text) {
        return text.to_owned();
    }
    let mark_line = |(index, line): (usize, &str)| {
        let opening = if index == 0 { ARABIC_LETTER_MARK.to_string() } else { String::new() };
        match line.strip_prefix(SMALL_PRINT) {
            Some(small) => format!("{SMALL_PRINT}{opening}{RIGHT_TO_LEFT_ISOLATE}{small}{END_OF_ISOLATE}"),
            None if line.is_empty() => opening,
            None => format!("{opening}{RIGHT_TO_LEFT_MARK}{RIGHT_TO_LEFT_ISOLATE}{line}{END_OF_ISOLATE}"),
        }
    };
    text.split('\n').enumerate().map(mark_line).collect::<Vec<_>>().join("\n")
}

/// The label of a button or a menu's option, with the marks that it needs. One of a single piece needs none.
pub fn label_with_direction(label: String) -> String {
    if is_persian(&label) && label.contains(END_OF_ISOLATE) {
        format!("{RIGHT_TO_LEFT_MARK}{RIGHT_TO_LEFT_ISOLATE}{label}{END_OF_ISOLATE}")
    } else {
        label
    }
}
