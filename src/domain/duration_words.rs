//! Reads a duration in digits or words, in English or Persian.

use super::Span;
use crate::rules::typed::normalise;

#[derive(Clone, Copy)]
enum Token {
    Number(f64),
    /// "A" or "an". It counts as one unless a number goes with it.
    Article,
    Fraction(f64),
    Unit(Span),
    And,
}

const NUMBERS: [(&str, u8); 28] = [
    ("one یک یه", 1),
    ("two دو", 2),
    ("three سه", 3),
    ("four چهار", 4),
    ("five پنج", 5),
    ("six شش شیش", 6),
    ("seven هفت", 7),
    ("eight هشت", 8),
    ("nine نه", 9),
    ("ten ده", 10),
    ("eleven یازده", 11),
    ("twelve دوازده", 12),
    ("thirteen سیزده", 13),
    ("fourteen چهارده", 14),
    ("fifteen پانزده پونزده", 15),
    ("sixteen شانزده", 16),
    ("seventeen هفده", 17),
    ("eighteen هجده هیجده", 18),
    ("nineteen نوزده", 19),
    ("twenty بیست", 20),
    ("thirty سی", 30),
    ("forty چهل", 40),
    ("fifty پنجاه", 50),
    ("sixty شصت", 60),
    ("seventy هفتاد", 70),
    ("eighty هشتاد", 80),
    ("ninety نود", 90),
    ("صد", 100),
];

/// The single Persian letters are what the keys `s`, `m`, `h`, `d` and `w` type.
const OTHER_WORDS: [(&str, Token); 11] = [
    ("s sec secs second seconds ثانیه س", Token::Unit(Span::seconds(1))),
    ("m min mins minute minutes دقیقه پ", Token::Unit(Span::minutes(1))),
    ("h hr hrs hour hours ساعت ا", Token::Unit(Span::hours(1))),
    ("d day days روز شبانهروز ی", Token::Unit(Span::days(1))),
    ("w week weeks هفته ص", Token::Unit(Span::days(7))),
    ("fortnight", Token::Unit(Span::days(14))),
    ("month ماه", Token::Unit(Span::days(30))),
    ("a an", Token::Article),
    ("half نیم", Token::Fraction(0.5)),
    ("ربع", Token::Unit(Span::minutes(15))),
    ("and و", Token::And),
];

const NO_LIMIT: [&str; 14] = [
    "none",
    "off",
    "no",
    "noclock",
    "nolimit",
    "notimelimit",
    "unlimited",
    "هیچ",
    "ندارد",
    "خاموش",
    "بدونساعت",
    "بدونمحدودیت",
    "بدونمحدودیتزمانی",
    "نامحدود",
];

/// Persian words are written with a space, a half space or none between them, so spaces are ignored.
fn squeezed(text: &str) -> String {
    normalise(text).replace(' ', "")
}

pub fn means_no_limit(text: &str) -> bool {
    NO_LIMIT.contains(&squeezed(text).as_str())
}

/// The longest token that the text starts with, and its length.
fn next_token(text: &str) -> Option<(Token, usize)> {
    let digits = text.find(|c: char| !c.is_ascii_digit() && c != '.').unwrap_or(text.len());
    if digits > 0 {
        return Some((Token::Number(text[..digits].parse().ok()?), digits));
    }
    let numbers = NUMBERS.into_iter().map(|(words, value)| (words, Token::Number(value.into())));
    let words = numbers.chain(OTHER_WORDS).flat_map(|(words, token)| words.split(' ').map(move |word| (token, word)));
    words
        .filter(|(_, word)| text.starts_with(word))
        .map(|(token, word)| (token, word.len()))
        .max_by_key(|&(_, length)| length)
}

/// Returns `None` unless all of the text is read.
pub(super) fn milliseconds(text: &str) -> Option<f64> {
    let text = squeezed(text);
    let mut rest = text.as_str();
    let mut total = 0.0;
    let mut count: Option<f64> = None;
    let mut has_article = false;
    let mut last_unit = None;
    let mut ends_in_fraction = false;
    while !rest.is_empty() {
        // A comma may join two parts, as in "1 day, 2 hours". Inside a number it would be ambiguous.
        if let Some(after) = rest.strip_prefix([',', '،']).filter(|_| count.is_none() && last_unit.is_some()) {
            rest = after;
        }
        let (token, length) = next_token(rest)?;
        rest = &rest[length..];
        ends_in_fraction = matches!(token, Token::Fraction(_));
        match token {
            Token::Number(value) | Token::Fraction(value) => *count.get_or_insert(0.0) += value,
            Token::Article => has_article = true,
            Token::And => {}
            Token::Unit(unit) => {
                total += count.take().or(std::mem::take(&mut has_article).then_some(1.0))? * unit.0 as f64;
                last_unit = Some(unit);
            }
        }
    }
    // In "an hour and a half", the half is of the unit before it.
    let last_unit = last_unit?;
    match count {
        Some(fraction) if ends_in_fraction => Some(total + fraction * last_unit.0 as f64),
        Some(_) => None,
        None => Some(total),
    }
}
