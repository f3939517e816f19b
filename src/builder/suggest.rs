//! Legal ways to go on from what has been typed.

use super::Questions;
use crate::rules::typed::{ParsedTurn, canonical, read_turn};
use crate::rules::{Action, Position, dispatch};

/// Turns, or starts of turns, that begin as `typed` does. The likeliest come first.
pub fn suggest(position: &Position, typed: &str) -> Vec<ParsedTurn> {
    let typed = canonical(typed);
    let (done, last_word) = typed.rsplit_once(';').unwrap_or(("", &typed));
    let mut found = Vec::new();
    match read_turn(position, &typed) {
        Ok(whole) if whole.complete => found.push(whole),
        Ok(start) => found.extend(extend(position, &start, "")),
        Err(_) => {}
    }
    if let Ok(start) = read_turn(position, done) {
        for parsed in extend(position, &start, &last_word.replace([' ', '-'], "")) {
            if !found.contains(&parsed) {
                found.push(parsed);
            }
        }
    }
    found
}

/// The start, continued by each legal action that begins with `prefix`.
fn extend(position: &Position, start: &ParsedTurn, prefix: &str) -> Vec<ParsedTurn> {
    let mut next = if start.complete { Vec::new() } else { start.position.legal() };
    next.retain(|action| {
        let name = action.to_string().replace('-', "");
        name.to_ascii_lowercase().starts_with(prefix) || name.trim_start_matches(['+', 'G']).starts_with(prefix)
    });
    next.sort_by_key(|&action| dispatch!(action, Action(own) of P => P::is_suggested_last(own)));
    let done = Action::join(&start.actions);
    next.iter().filter_map(|action| read_turn(position, &format!("{done};{action}")).ok()).collect()
}
