//! Turns as people type and paste them.

use super::{Action, Illegal, Position};

/// The actions that a text stands for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParsedTurn {
    pub actions: Vec<Action>,
    /// The position after them.
    pub position: Position,
    /// Whether they make a whole turn.
    pub complete: bool,
}

/// An action that could not be read or played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MoveError {
    pub word: String,
    pub why: Illegal,
    /// The position in which the action was tried.
    pub position: Box<Position>,
}

impl MoveError {
    pub fn new(word: &str, why: Illegal, position: Position) -> Self {
        Self { word: word.to_owned(), why, position: Box::new(position) }
    }
}

/// Whether a character only steers the direction of text, or is otherwise invisible padding.
pub fn is_invisible(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{61c}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{feff}')
        || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}')
}

/// Undoes what keyboards and copying add. The result is in lower case, with ASCII digits and
/// punctuation, and single spaces.
pub fn normalise(text: &str) -> String {
    let shifted = |c: char, from: char, to: char| char::from_u32(c as u32 - from as u32 + to as u32);
    let plain = text.chars().filter_map(|c| match c {
        '`' | '"' | '\'' | '‘' | '’' | '“' | '”' | '«' | '»' | '\u{200c}' | '\u{200d}' => None,
        _ if is_invisible(c) => None,
        '۰'..='۹' => shifted(c, '۰', '0'),
        '٠'..='٩' => shifted(c, '٠', '0'),
        '！'..='～' => shifted(c, '！', '!'),
        '\u{2010}'..='\u{2015}' | '−' | 'ـ' | '→' => Some('-'),
        '؛' => Some(';'),
        '،' => Some(','),
        '٫' => Some('.'),
        '×' => Some('x'),
        'ي' | 'ى' => Some('ی'),
        'ك' => Some('ک'),
        _ => Some(c),
    });
    plain.collect::<String>().to_ascii_lowercase().split_whitespace().collect::<Vec<_>>().join(" ")
}

/// A typed turn in plain notation, with `;` between its actions.
pub fn canonical(text: &str) -> String {
    let text = super::words::to_notation(&normalise(text));
    let is_open = text.ends_with(',');
    split_at_commas(&text).join(";") + if is_open { ";" } else { "" }
}

/// Strips a move number (`12.`), a reserve count (`(7)`) and closing punctuation from an action.
fn bare(word: &str) -> &str {
    let is_number = |text: &str| !text.is_empty() && text.trim().bytes().all(|byte| byte.is_ascii_digit());
    let mut word = word.trim_end_matches([' ', '.', ',', '/', '!', '?']);
    if let Some((action, count)) = word.strip_suffix(')').and_then(|rest| rest.rsplit_once('('))
        && is_number(count)
    {
        word = action;
    }
    match word.split_once('.') {
        Some((number, action)) if is_number(number) => action.trim_matches([' ', '.']),
        _ => word.trim_matches([' ', '/']),
    }
}

/// Splits a list at its commas, except those inside a removal such as `xe4,e5,Ge6`.
pub fn split_at_commas(list: &str) -> Vec<String> {
    let mut items: Vec<String> = Vec::new();
    for item in list.split(',').map(str::trim).filter(|item| !item.is_empty()) {
        let first_action = item.split([';', ' ']).next().unwrap_or(item).trim_end_matches('*').to_ascii_lowercase();
        let is_point = matches!(first_action.as_bytes(), [b'a'..=b'i', b'1'..=b'9'] | [b'g', b'a'..=b'i', b'1'..=b'9']);
        let ends_in_removal = |last: &&mut String| {
            last.rsplit(';').next().is_some_and(|action| {
                action.contains(['x', 'X'])
                    && !action.rsplit(['x', 'X', ')']).next().is_some_and(|rest| rest.contains('-'))
            })
        };
        match items.last_mut().filter(ends_in_removal).filter(|_| is_point) {
            Some(removal) => removal.extend([",", item]),
            None => items.push(item.to_owned()),
        }
    }
    items
}

/// Reads a turn, or the start of one, for the seat to move.
///
/// Actions that go without saying, such as a forced pass, are supplied. Words for what the rules have already done
/// are skipped.
pub fn read_turn(position: &Position, text: &str) -> Result<ParsedTurn, MoveError> {
    let text = canonical(text);
    let mover = position.to_move().ok_or_else(|| MoveError::new(&text, Illegal::GameOver, *position))?;
    let mut parsed = ParsedTurn { actions: Vec::new(), position: *position, complete: false };
    for word in text.split(';').map(bare).filter(|word| !word.is_empty()) {
        if !parsed.position.has_done_already(mover, word) {
            parsed.read(word).map_err(|why| MoveError::new(word, why, parsed.position))?;
        }
    }
    if let Some(pass) = parsed.position.forced_pass() {
        parsed.supply(pass);
    }
    Ok(parsed)
}

impl ParsedTurn {
    fn read(&mut self, word: &str) -> Result<(), Illegal> {
        if self.complete {
            return Err(Illegal::TurnOver);
        }
        let action = self.position.read(word)?;
        self.supply_unspoken(Some(action));
        if self.complete { Err(Illegal::TurnOver) } else { self.play(action) }
    }

    fn play(&mut self, action: Action) -> Result<(), Illegal> {
        let next = self.position.play(action)?;
        self.complete = next.to_move() != self.position.to_move() || action.leaver().is_some();
        self.position = next;
        self.actions.push(action);
        Ok(())
    }

    /// Plays an action that goes without saying, if the turn is still open and allows it.
    fn supply(&mut self, action: Action) {
        if !self.complete {
            self.play(action).ok();
        }
    }

    /// Plays the action that people leave out before `next`, or at the end of a written turn if that is `None`.
    pub fn supply_unspoken(&mut self, next: Option<Action>) {
        if let Some(action) = self.position.unspoken_before(next) {
            self.supply(action);
        }
    }
}
