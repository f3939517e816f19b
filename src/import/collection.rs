//! Cuts a file of several games, such as one of the bot's own downloads, into its games.

use super::tags;
use super::text::{is_game_label, starts_with_move};
use super::words::split_number;
use crate::rules::typed::normalise;

/// The text of each game. Tags and titles go with the game below them.
pub fn split(text: &str) -> Vec<String> {
    let mut games = Vec::new();
    let mut game = String::new();
    // What has come since the game's last line of moves.
    let mut between = String::new();
    let mut has_moves = false;
    let mut has_variant = false;
    let mut last_number = None;
    for written in text.lines() {
        let line = normalise(written);
        let tag = tags::read(written.trim_start()).map(|(name, ..)| name);
        let number = split_number(&line).0.filter(|_| starts_with_move(&line));
        let names_variant = tag.as_deref() == Some("variant");
        let begins_another = names_variant && (has_variant || has_moves)
            || has_moves
                && (is_game_label(&line) || number == Some(1) && (last_number > Some(1) || !between.trim().is_empty()));
        if begins_another {
            // A game that has no moves keeps its own tags.
            if !has_moves {
                game += &std::mem::take(&mut between);
            }
            games.push(std::mem::take(&mut game));
            (has_moves, has_variant, last_number) = (false, false, None);
        }
        has_variant |= names_variant;
        between.extend([written, "\n"]);
        if tag.is_none() && (starts_with_move(&line) || is_game_label(&line) && line.contains(':')) {
            game += &std::mem::take(&mut between);
            has_moves = true;
            last_number = number.or(last_number);
        }
    }
    games.push(game + &between);
    games
}
