//! Battle in words.

use super::{Describe, example, hex_contents, unless_zero};
use crate::domain::Player;
use crate::rules::Seat;
use crate::rules::battle::{Illegal, Phase, Position};
use crate::text::{Locale, code};

impl Describe for Position {
    fn holdings(&self, locale: Locale, seat: Seat) -> Vec<String> {
        let hand = self.hand(seat);
        vec![
            tr!(locale, "holds-reserve", count = hand.reserve()),
            unless_zero(locale, "holds-gipf-reserve", hand.gipf),
            unless_zero(locale, "holds-prizes", hand.prizes),
            tr!(locale, "holds-in-all", count = self.owned(seat)),
        ]
    }

    fn contents(&self, locale: Locale) -> Vec<String> {
        hex_contents(locale, self, self.board())
    }

    fn due(&self, locale: Locale) -> String {
        let key = match self.phase() {
            Phase::Enter => "due-enter",
            Phase::Slide => "due-slide",
            Phase::Prize => "due-prize",
        };
        tr!(locale, key, example = example(self))
    }

    fn choices(&self, locale: Locale) -> String {
        self.due(locale)
    }

    fn broken_rule(&self, locale: Locale, why: Illegal, _: &[Player]) -> String {
        let key = match why {
            Illegal::Occupied(point) => return tr!(locale, "rule-point-taken", point = code(point)),
            Illegal::NotYourPiece(point) => return tr!(locale, "rule-not-your-piece", point = code(point)),
            Illegal::Unreadable => "rule-unreadable",
            Illegal::Due(Phase::Enter) => "rule-enter-due",
            Illegal::Due(Phase::Slide) => "rule-slide-due",
            Illegal::Due(Phase::Prize) => "rule-prize-due",
            Illegal::NotFrontRow => "rule-not-front-row",
            Illegal::NotALine => "rule-not-a-line",
            Illegal::CannotPass => "rule-cannot-pass",
        };
        tr!(locale, key)
    }
}
