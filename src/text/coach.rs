//! What the coach says of a turn, and of a line of play.

use super::{Describe, Viewer, key};
use crate::coach::reasons;
use crate::rules::{Family, Seat, Turn, dispatch};

impl Viewer {
    /// A seat's mark and colour.
    pub fn side(self, family: Family, seat: Seat) -> String {
        format!("{} {}", family.side(seat).emoji, self.colour(family, seat))
    }

    /// What a turn achieves, in sentences.
    pub fn reasons(self, turn: &Turn) -> String {
        if turn.wins() {
            return tr!(self, key::REASON_WINS);
        }
        let sentences: Vec<_> = dispatch!(turn.before, Position(_own) of P => {
            reasons::<P>(turn).into_iter().map(|reason| P::reason(self, reason, turn.seat)).collect()
        });
        sentences.join(" ")
    }

    /// The turns that are expected next, and how things stand after them. It is empty if there are none.
    pub fn outlook(self, line: &[Turn]) -> String {
        let Some(end) = line.last().map(Turn::after) else { return String::new() };
        let colour = |seat: Seat| self.colour(end.family(), seat);
        let describe = |seat: Seat| dispatch!(end, position => position.prospects(self, seat));
        let ending = match end.outcome().map(|outcome| outcome.winner) {
            Some(Some(winner)) => tr!(self, key::OUTLOOK_WINS, colour = colour(winner)),
            Some(None) => tr!(self, key::OUTLOOK_DRAW),
            None => self.list(end.seats().iter().copied().filter(|&seat| !end.has_left(seat)).map(describe)),
        };
        tr!(self, key::OUTLOOK_LINE, line = self.line_of_play(line), ending = ending)
    }

    /// An estimate is never shown as certain.
    pub fn chance(self, chance: f32) -> String {
        match (chance * 100.0).round() as u8 {
            0 => tr!(self, key::CHANCE_UNDER, percent = 1),
            100 => tr!(self, key::CHANCE_OVER, percent = 99),
            percent => tr!(self, key::CHANCE_ABOUT, percent = percent),
        }
    }
}
