//! A position in words: what each seat holds, alt text, and the board for screen readers.

use super::{Describe, Viewer, code, key, lines};
use crate::builder::{BuilderStep, Choice};
use crate::rules::{Position, Seat, Turn, dispatch};

/// The items with spaces between them, or `None` if there are none.
fn names(items: impl Iterator<Item = impl ToString>) -> Option<String> {
    Some(items.map(|item| item.to_string()).collect::<Vec<_>>().join(" ")).filter(|names| !names.is_empty())
}

impl Viewer {
    /// The seat's walls and goal, or its reserve.
    pub fn holdings(self, position: &Position, seat: Seat) -> String {
        if position.has_left(seat) {
            return tr!(self, key::HOLDS_LEFT);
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

    /// What a turn that can be nudged changes.
    pub fn effects(self, turn: &Turn) -> String {
        dispatch!(turn.before, position => turn.after().try_into().map(|after| position.effects(self, &after)).unwrap_or_default())
    }

    /// A picture's alt text: the whole position in notation, and the turns that the picture marks.
    pub fn alt_text(self, position: &Position, marked: &[Turn], to_move: Option<Seat>) -> String {
        let marked = names(marked.iter().filter(|turn| !turn.actions.is_empty()));
        let mut parts = dispatch!(position, position => position.contents(self));
        parts.extend(marked.map(|turns| tr!(self, key::DESCRIBE_MARKED, turns = turns)));
        parts.extend(
            to_move.map(|seat| tr!(self, key::DESCRIBE_TO_MOVE, colour = self.colour(position.family(), seat))),
        );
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

    /// The question that a step's choices answer.
    pub fn prompt(self, step: &BuilderStep) -> String {
        if step.is_complete() {
            tr!(self, key::ASK_CONFIRM)
        } else {
            dispatch!(step.position(), position => position.prompt(self, step))
        }
    }

    /// A choice's label on a button.
    pub fn label(self, choice: Choice) -> String {
        dispatch!(choice.seen_from(self.viewpoint), Choice(own) of P => P::label(self, own))
    }

    /// How a newcomer begins a turn.
    pub fn how_to_begin(self, position: &Position) -> String {
        tr!(self, dispatch!(position, Position(_own) of P => P::HOW_TO_BEGIN))
    }

    pub fn names_or_none(self, items: impl Iterator<Item = impl ToString>) -> String {
        names(items).unwrap_or_else(|| tr!(self, key::LIST_EMPTY))
    }

    /// Turns in one span of code, so that they keep their order in any language. A long line loses its middle.
    pub fn line_of_play(self, turns: impl IntoIterator<Item = impl ToString>) -> String {
        const KEPT: usize = 64;
        let line: Vec<char> = names(turns.into_iter()).unwrap_or_default().chars().collect();
        if line.len() <= 2 * KEPT {
            return code(String::from_iter(line));
        }
        let start = String::from_iter(&line[..KEPT]);
        let end = String::from_iter(&line[line.len() - KEPT..]);
        tr!(
            self,
            key::TURN_SHORTENED,
            start = code(start.rsplit_once(' ').map_or("", |(whole, _)| whole)),
            end = code(end.split_once(' ').map_or("", |(_, whole)| whole))
        )
    }

    /// Who played a turn, and what.
    pub fn played(self, name: impl Fn(Seat) -> String, turn: &Turn) -> String {
        let player = name(turn.seat);
        match self.removed(name, turn) {
            _ if turn.is_leaving() => tr!(self, key::TURN_LEFT, player = player),
            None => tr!(self, key::TURN_PLAYED, player = player, turn = code(turn)),
            Some(pieces) => tr!(self, key::TURN_REMOVED, player = player, turn = code(turn), pieces = pieces),
        }
    }

    /// How many of whose pieces a turn took off the board, if any.
    pub fn removed(self, name: impl Fn(Seat) -> String, turn: &Turn) -> Option<String> {
        let counts = turn.pieces_removed();
        let owners = [turn.seat.rival(), turn.seat.rival().rival()].into_iter().filter(|&seat| counts[seat] > 0);
        (counts != [0; 2]).then(|| {
            let key = |seat: Seat| {
                if seat == turn.seat && dispatch!(turn.before, Position(_own) of P => P::RETURNS_OWN_PIECES) {
                    key::TURN_PIECES_RETURNED
                } else {
                    key::TURN_PIECES_OF
                }
            };
            self.list(owners.map(|seat| tr!(self, key(seat), count = counts[seat], player = name(seat))))
        })
    }
}
