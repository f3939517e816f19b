//! A position in words: what each seat holds, alt text, and the board for screen readers.

use super::{Describe, Locale, code, lines};
use crate::rules::{Position, Seat, Turn, dispatch};

/// The items with spaces between them, or `None` if there are none.
fn names(items: impl Iterator<Item = impl ToString>) -> Option<String> {
    Some(items.map(|item| item.to_string()).collect::<Vec<_>>().join(" ")).filter(|names| !names.is_empty())
}

impl Locale {
    /// The seat's walls and goal, or its reserve.
    pub fn holdings(self, position: &Position, seat: Seat) -> String {
        if position.has_left(seat) {
            return tr!(self, "holds-left");
        }
        self.facts(dispatch!(position, position => position.holdings(self, seat)))
    }

    /// What the players must not overlook. It is empty once the game is over.
    pub fn warnings(self, position: &Position) -> String {
        if position.to_move().is_none() {
            String::new()
        } else {
            lines(dispatch!(position, position => position.warnings(self)))
        }
    }

    /// A picture's alt text: the whole position in notation, and the turns that the picture marks.
    pub fn alt_text(self, position: &Position, marked: &[Turn], to_move: Option<Seat>) -> String {
        let marked = names(marked.iter().filter(|turn| !turn.actions.is_empty()));
        let mut parts = dispatch!(position, position => position.contents(self));
        parts.extend(marked.map(|turns| tr!(self, "describe-marked", turns = turns)));
        parts.extend(to_move.map(|seat| tr!(self, "describe-to-move", colour = self.colour(position.family(), seat))));
        parts.join(" ")
    }

    /// The position with what can be played in it, enough to play without the picture.
    pub fn text_board(self, position: &Position) -> String {
        let mut parts = dispatch!(position, position => position.contents(self));
        if position.to_move().is_some() {
            parts.push(dispatch!(position, position => position.choices(self)));
        }
        lines(parts)
    }

    /// The kind of action that is due, with an example of how to type it. It is empty once the game is over.
    pub fn due(self, position: &Position) -> String {
        if position.to_move().is_none() { String::new() } else { dispatch!(position, position => position.due(self)) }
    }

    pub(super) fn names_or_none(self, items: impl Iterator<Item = impl ToString>) -> String {
        names(items).unwrap_or_else(|| tr!(self, "list-empty"))
    }

    /// Who played a turn, and what.
    pub fn played(self, name: String, turn: &Turn) -> String {
        match turn.pieces_removed() {
            _ if turn.is_leaving() => tr!(self, "turn-left", player = name),
            0 => tr!(self, "turn-played", player = name, turn = code(turn)),
            count => tr!(self, "turn-removed", player = name, turn = code(turn), count = count),
        }
    }
}
