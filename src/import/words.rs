//! Cuts a list of moves into words, and knows a move when it sees one.

use super::ImportError;
use crate::rules::typed::canonical;
use crate::rules::{Family, MAX_TURNS};

/// No game has more words, and no word is longer. Together they bound the work on any file.
const MAX_WORDS: usize = 4 * MAX_TURNS;
const MAX_WORD: usize = 200;

const BRACKETS: [char; 3] = ['[', ']', '|'];

/// Splits off a leading move number, such as `12.`, `01)`, `3:` or the `4-` of `4-e2`.
pub fn split_number(text: &str) -> (Option<usize>, &str) {
    let digits = text.find(|c: char| !c.is_ascii_digit()).unwrap_or(text.len());
    let rest = text[digits..].trim_start_matches(' ');
    match text[..digits].parse() {
        Ok(number) if rest.starts_with(['.', ')', ':']) => {
            (Some(number), rest.trim_start_matches(['.', ')', ':', ' ']))
        }
        Ok(number) if matches!(rest.as_bytes(), [b'-', b'a'..=b'z', ..]) => (Some(number), &rest[1..]),
        _ => (None, text),
    }
}

/// Whether a normalised word starts as an action of any game does, such as `e2`, `he3`, `+a1` or `gwe1-e2`.
pub fn is_move(word: &str) -> bool {
    let word = split_number(word).1;
    if !word.is_ascii() {
        let is_typed_in_persian = word.len() < 40 && word.bytes().any(|byte| byte.is_ascii_digit());
        return is_typed_in_persian && Some(canonical(word)).is_some_and(|word| word.is_ascii() && is_move(&word));
    }
    // One stray letter is a typing error, but more make a name, such as `c3po`.
    let is_stray = |c: &char| *c == '0' || c.is_ascii_alphabetic() && !"abcdefghivxwkn".contains(*c);
    let is_spelled_out = ["hor", "ver", "out", "pass", "keep"].iter().any(|part| word.contains(part));
    if !is_spelled_out && word.chars().filter(is_stray).nth(1).is_some() {
        return false;
    }
    let marks = word.bytes().take(2).take_while(|mark| b"+gnhvxwk(".contains(mark)).count();
    let is_point = |at: usize| {
        matches!(word.as_bytes()[at..], [b'a'..=b'i', b'1'..=b'9', ..])
            && !word.as_bytes().get(at + 2).is_some_and(u8::is_ascii_digit)
    };
    (0..=marks).any(is_point) || matches!(word.as_bytes(), [b'o', b'u', b't', b'1'..=b'4'])
}

/// Whether a normalised text has two moves in a row, or starts with a numbered one.
pub fn has_moves(text: &str) -> bool {
    let are_moves: Vec<_> = parts_without_numbers(text).map(is_move).collect();
    let is_numbered = text.starts_with(|c: char| c.is_ascii_digit()) && are_moves.first() == Some(&true);
    is_numbered || are_moves.array_windows().any(|pair| *pair == [true; 2])
}

/// The parts of a normalised line that could each be a move.
pub fn parts(line: &str) -> impl Iterator<Item = &str> {
    line.split([' ', ',', '/', ';', ':', '=', '[', ']', '|'])
        .map(|part| part.trim_matches(['(', ')', '*', '_']))
        .filter(|part| !part.is_empty())
}

pub fn parts_without_numbers(line: &str) -> impl Iterator<Item = &str> {
    parts(line).filter(|part| !part.trim_end_matches('.').bytes().all(|byte| byte.is_ascii_digit()))
}

/// Splits normalised moves into words, each a turn or a part of one, without their numbers.
pub fn split(family: Family, moves: &str) -> Result<Vec<String>, ImportError> {
    let is_separator = |c: char| {
        matches!(c, ' ' | '/') || BRACKETS.contains(&c) || family.definition().dialect.separators.contains(&c)
    };
    let mut words: Vec<String> = Vec::new();
    for word in moves.split(is_separator) {
        let word = split_number(word).1.trim_start_matches(['.', ')']);
        let is_count = word.strip_prefix('(').is_some_and(|count| count.trim_end_matches(')').parse::<u8>().is_ok());
        if word.bytes().all(|byte| byte.is_ascii_digit()) || is_count || word == "*" {
            continue;
        }
        let continues =
            word.starts_with(['-', ',', ';', '(', '*']) || ["h", "v", "horizontal", "vertical"].contains(&word);
        match words.last_mut().filter(|last| last.len() < MAX_WORD) {
            Some(last) if continues || last.ends_with(['-', ';', '+']) || last.ends_with(',') && last.contains('x') => {
                last.extend(word.chars().take(MAX_WORD));
            }

            _ => words.push(word.to_owned()),
        }
        if words.len() > MAX_WORDS {
            return Err(ImportError::TooLong);
        }
    }

    match words.iter().find(|word| word.len() >= MAX_WORD) {
        Some(word) => Err(super::unknown_format(word)),
        None => Ok(words),
    }
}
