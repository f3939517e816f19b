//! Turns the words that people type, and the letters of a Persian keyboard, into notation.

use super::Family;

/// What the keys of the notation type in the standard Persian layout.
const KEYS: [(char, char); 14] = [
    ('ش', 'a'),
    ('ذ', 'b'),
    ('ز', 'c'),
    ('ی', 'd'),
    ('ث', 'e'),
    ('ب', 'f'),
    ('ل', 'g'),
    // This is the same key with Shift, which those who copy a capital `G` will press.
    ('أ', 'g'),
    ('ا', 'h'),
    ('ه', 'i'),
    ('ر', 'v'),
    ('ط', 'x'),
    ('ک', ';'),
    ('و', ','),
];

/// The words that suit any game, and what they stand for. Those that only make a sentence stand for nothing.
const WORDS: [(&str, &str); 15] = [
    ("افقی", "horizontal"),
    ("عمودی", "vertical"),
    ("بالا", "up"),
    ("پایین", "down"),
    ("پائین", "down"),
    ("چپ", "left"),
    ("راست", "right"),
    ("جلو", "forward"),
    ("عقب", "back"),
    ("backward", "back"),
    ("از", ""),
    ("به", ""),
    ("در", ""),
    ("from", ""),
    ("to", ""),
];

/// Takes [normalised](super::typed::normalise) text. What it does not know stays as it is.
pub fn to_notation(text: &str) -> String {
    let chars: Vec<char> = text.chars().collect();
    let script = |c: &char| c.is_alphabetic().then_some(c.is_ascii());
    let mut notation = String::new();
    let mut start = 0;
    for run in chars.chunk_by(|one, other| script(one) == script(other)) {
        let end = start + run.len();
        let touches_digit = chars[..start].last().into_iter().chain(chars.get(end)).any(char::is_ascii_digit);
        let word: String = run.iter().collect();
        let mut known = WORDS.iter().chain(Family::ALL.into_iter().flat_map(|family| family.definition().typed_words));
        let meaning = known.find(|(known, _)| *known == word).map(|(_, meaning)| (*meaning).to_owned());
        // `از` is "from", but `از3` is the wall `hc3`.
        let keys = as_keys(run).filter(|_| touches_digit || run.len() == 1);
        notation.push_str(&keys.or(meaning).unwrap_or(word));
        start = end;
    }
    notation.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// The keys that typed these letters. No action has more than three letters in a row.
fn as_keys(letters: &[char]) -> Option<String> {
    let key = |letter: &char| KEYS.iter().find(|(typed, _)| typed == letter).map(|&(_, key)| key);
    letters.iter().map(key).collect::<Option<String>>().filter(|keys| keys.len() <= 3)
}
