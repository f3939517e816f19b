//! Battle in words.

use super::builder::Choice;
use super::rules::{Cause, Illegal, Phase, Position};
use crate::builder::BuilderStep;
use crate::domain::Player;
use crate::games::hex;
use crate::import::Notation;
use crate::rules::{self, Family, Seat};
use crate::text::describe::{FileFault, example, unless_zero};
use crate::text::{Describe, Locale, code, tr};

/// Boards count down this many turns before the pieces are counted.
const COUNTDOWN: u16 = 10;

impl Describe for Position {
    const HOW_TO_BEGIN: &str = "board-how-enter";

    fn holdings(&self, locale: Locale, seat: Seat) -> Vec<String> {
        let hand = self.hand(seat);
        vec![
            tr!(locale, "holds-gipf-reserve", ordinary = hand.ordinary, gipf = hand.gipf),
            tr!(locale, "holds-gipf-pieces", count = self.gipf_pieces(seat)),
            unless_zero(locale, "holds-prizes", hand.prizes),
            tr!(locale, "holds-in-all", count = self.owned(seat)),
        ]
    }

    fn warnings(&self, locale: Locale) -> Vec<String> {
        let starving = |seat: Seat| {
            let key = match (self.gipf_pieces(seat), self.hand(seat).reserve()) {
                (0, 0) => "board-starved",
                (0, 1) => "board-starving",
                _ => return None,
            };
            Some(tr!(locale, key, colour = locale.colour(Family::Gipf, seat)))
        };
        let countdown =
            (self.turns_left() <= COUNTDOWN).then(|| tr!(locale, "board-countdown", turns = self.turns_left()));
        Seat::TWO.into_iter().filter_map(starving).chain(countdown).collect()
    }

    fn contents(&self, locale: Locale) -> Vec<String> {
        hex::words::contents(locale, self, self.board())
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

    fn prompt(&self, locale: Locale, step: &BuilderStep) -> String {
        match step.own_choices::<Self>().first() {
            Some(Choice::Enter(_)) => tr!(locale, "ask-enter"),
            Some(Choice::Slide { slide, .. }) => tr!(locale, "ask-slide", from = code(slide.from)),
            Some(Choice::PrizeRow(_)) => tr!(locale, "ask-prize-row"),
            Some(Choice::Prize(_)) => tr!(locale, "ask-prize"),
            Some(Choice::Piece(_) | Choice::Pass) | None => tr!(locale, "ask-piece"),
        }
    }

    fn label(locale: Locale, choice: Choice) -> String {
        match choice {
            Choice::Enter(point) => tr!(locale, "button-enter", point = point.to_string()),
            Choice::Piece(point) | Choice::Prize(point) => point.to_string(),
            Choice::Slide { slide, .. } => slide.to.to_string(),
            Choice::PrizeRow(letter) => letter.to_string(),
            Choice::Pass => tr!(locale, "button-pass"),
        }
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

    fn fault_in_file(&self, locale: Locale, _: rules::Illegal, _: Notation) -> FileFault {
        FileFault {
            rule: None,
            advice: if *self == Self::start() { tr!(locale, "import-white-starts") } else { String::new() },
        }
    }

    fn reason(locale: Locale, reason: hex::reasons::Reason, seat: Seat) -> String {
        hex::words::reason(locale, reason, seat)
    }

    fn prospects(&self, locale: Locale, seat: Seat) -> String {
        hex::words::prospects(locale, seat, self.owned(seat))
    }

    fn ending(cause: Cause) -> &'static str {
        match cause {
            Cause::WipedOut => "end-wiped-out",
            Cause::Starved => "end-starved",
            Cause::Stuck => "end-stuck",
            Cause::NoEjections => "end-no-ejections",
            Cause::BattleLimit => "end-battle-limit",
        }
    }
}
