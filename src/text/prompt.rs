//! What a player is asked while building a turn, and what the answers are called.

use super::{Locale, code};
use crate::builder::{BuilderStep, Choice};
use crate::games::hex::board::Direction;
use crate::games::quoridor::rules as quoridor;
use crate::games::quoridor::rules::Orientation;
use crate::rules::{Action, Position};

fn pair(first: u8, index: u8) -> String {
    format!("{}–{}", char::from(first + index), char::from(first + index + 1))
}

impl Locale {
    /// The question that a step's choices answer.
    pub fn prompt(self, step: &BuilderStep) -> String {
        let is_flat = step.candidates().all(|action| {
            matches!(action, Action::Quoridor(quoridor::Action::Wall(wall)) if wall.orientation == Orientation::Horizontal)
        });
        let key = match step.choices() {
            [] => "ask-confirm",
            [Choice::Pawn { .. } | Choice::Wall(_) | Choice::Pass, ..] => "ask-pawn-or-wall",
            [line @ (Choice::WallFile(_) | Choice::WallRank(_)), ..] => {
                let is_file = matches!(line, Choice::WallFile(_));
                match (is_file != self.viewpoint.is_sideways(), is_file == is_flat) {
                    (true, true) => "ask-files-covered",
                    (true, false) => "ask-files-between",
                    (false, true) => "ask-ranks-covered",
                    (false, false) => "ask-ranks-between",
                }
            }
            [Choice::PushDirection(_), ..] => "ask-direction",
            [Choice::Push(_), .., Choice::Push(last)] if last.gipf => "ask-dot-and-kind",
            [Choice::Push(_), ..] => "ask-dot",
            [.., Choice::Keep] => "ask-row-or-keep",
            [Choice::Row(..) | Choice::Keep, ..] => "ask-row",
            [Choice::Take(spot) | Choice::Leave(spot), ..] => {
                let Position::Gipf(position) = step.position() else { return String::new() };
                let is_own = position.board().sides[step.turn().seat].contains(*spot);
                return tr!(self, if is_own { "ask-own-gipf" } else { "ask-their-gipf" }, spot = code(spot));
            }
            [Choice::Enter(_), ..] => "ask-enter",
            [Choice::Piece(_), ..] => "ask-piece",
            [Choice::Slide { slide, .. }, ..] => return tr!(self, "ask-slide", from = code(slide.from)),
            [Choice::PrizeRow(_), ..] => "ask-prize-row",
            [Choice::Prize(_), ..] => "ask-prize",
        };
        tr!(self, key)
    }

    /// A choice's label on a button.
    pub fn label(self, choice: Choice) -> String {
        match choice.seen_from(self.viewpoint) {
            Choice::Pawn { to, .. } => to.to_string(),
            Choice::Wall(Orientation::Horizontal) => tr!(self, "button-horizontal-wall"),
            Choice::Wall(Orientation::Vertical) => tr!(self, "button-vertical-wall"),
            Choice::WallFile(file) => pair(b'a', file),
            Choice::WallRank(rank) => pair(b'1', rank),
            Choice::PushDirection(direction) => {
                let key = match direction {
                    Direction::NorthWest => "button-up-left",
                    Direction::North => "button-up",
                    Direction::NorthEast => "button-up-right",
                    Direction::SouthWest => "button-down-left",
                    Direction::South => "button-down",
                    Direction::SouthEast => "button-down-right",
                };
                tr!(self, key)
            }
            Choice::Push(push) if push.gipf => format!("GIPF {}", push.entry.dot()),
            Choice::Push(push) => push.entry.dot().to_string(),
            Choice::Row(first, last) => format!("{first}–{last}"),
            Choice::Take(spot) => tr!(self, "button-take", spot = spot.to_string()),
            Choice::Leave(spot) => tr!(self, "button-leave", spot = spot.to_string()),
            Choice::Keep => tr!(self, "button-keep"),
            Choice::Enter(point) => tr!(self, "button-enter", point = point.to_string()),
            Choice::Piece(point) | Choice::Prize(point) => point.to_string(),
            Choice::Slide { slide, .. } => slide.to.to_string(),
            Choice::PrizeRow(letter) => letter.to_string(),
            Choice::Pass => tr!(self, "button-pass"),
        }
    }
}
