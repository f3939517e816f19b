//! Battle in words.

use super::builder::Choice;
use super::rules::{Cause, Illegal, Phase, Position};
use crate::builder::BuilderStep;
use crate::domain::Player;
use crate::games::hex;
use crate::import::Notation;
use crate::rules::{self, Family, Seat};
use crate::text::describe::{FileFault, example, unless_zero};
use crate::text::{Describe, Locale, code, key, tr};

/// Boards count down this many turns before the pieces are counted.
const COUNTDOWN: u16 = 10;

impl Describe for Position {
    const HOW_TO_BEGIN: &str = key::BOARD_HOW_ENTER;

    fn holdings(&self, locale: Locale, seat: Seat) -> Vec<String> {
        let hand = self.hand(seat);
        vec![
            tr!(locale, key::HOLDS_GIPF_RESERVE, ordinary = hand.ordinary, gipf = hand.gipf),
            tr!(locale, key::HOLDS_GIPF_PIECES, count = self.gipf_pieces(seat)),
            unless_zero(locale, key::HOLDS_PRIZES, hand.prizes),
            tr!(locale, key::HOLDS_IN_ALL, count = self.owned(seat)),
        ]
    }

    fn warnings(&self, locale: Locale) -> Vec<String> {
        let starving = |seat: Seat| {
            let key = match (self.gipf_pieces(seat), self.hand(seat).reserve()) {
                (0, 0) => key::BOARD_STARVED,
                (0, 1) => key::BOARD_STARVING,
                _ => return None,
            };
            Some(tr!(locale, key, colour = locale.colour(Family::Gipf, seat)))
        };
        let countdown =
            (self.turns_left() <= COUNTDOWN).then(|| tr!(locale, key::BOARD_COUNTDOWN, turns = self.turns_left()));
        Seat::TWO.into_iter().filter_map(starving).chain(countdown).collect()
    }

    fn contents(&self, locale: Locale) -> Vec<String> {
        hex::words::contents(locale, self, self.board())
    }

    fn due(&self, locale: Locale) -> String {
        let key = match self.phase() {
            Phase::Enter => key::DUE_ENTER,
            Phase::Slide => key::DUE_SLIDE,
            Phase::Prize => key::DUE_PRIZE,
        };
        tr!(locale, key, example = example(self))
    }

    fn choices(&self, locale: Locale) -> String {
        self.due(locale)
    }

    fn prompt(&self, locale: Locale, step: &BuilderStep) -> String {
        match step.own_choices::<Self>().first() {
            Some(Choice::Enter(_)) => tr!(locale, key::ASK_ENTER),
            Some(Choice::Slide { slide, .. }) => tr!(locale, key::ASK_SLIDE, from = code(slide.from)),
            Some(Choice::PrizeRow(_)) => tr!(locale, key::ASK_PRIZE_ROW),
            Some(Choice::Prize(_)) => tr!(locale, key::ASK_PRIZE),
            Some(Choice::Piece(_) | Choice::Pass) | None => tr!(locale, key::ASK_PIECE),
        }
    }

    fn label(locale: Locale, choice: Choice) -> String {
        match choice {
            Choice::Enter(point) => tr!(locale, key::BUTTON_ENTER, point = point.to_string()),
            Choice::Piece(point) | Choice::Prize(point) => point.to_string(),
            Choice::Slide { slide, .. } => slide.to.to_string(),
            Choice::PrizeRow(letter) => letter.to_string(),
            Choice::Pass => tr!(locale, key::BUTTON_PASS),
        }
    }

    fn broken_rule(&self, locale: Locale, why: Illegal, _: &[Player]) -> String {
        let key = match why {
            Illegal::Occupied(point) => return tr!(locale, key::RULE_POINT_TAKEN, point = code(point)),
            Illegal::NotYourPiece(point) => return tr!(locale, key::RULE_NOT_YOUR_PIECE, point = code(point)),
            Illegal::Unreadable => key::RULE_UNREADABLE,
            Illegal::Due(Phase::Enter) => key::RULE_ENTER_DUE,
            Illegal::Due(Phase::Slide) => key::RULE_SLIDE_DUE,
            Illegal::Due(Phase::Prize) => key::RULE_PRIZE_DUE,
            Illegal::NotFrontRow => key::RULE_NOT_FRONT_ROW,
            Illegal::NotALine => key::RULE_NOT_A_LINE,
            Illegal::CannotPass => key::RULE_CANNOT_PASS,
        };
        tr!(locale, key)
    }

    fn fault_in_file(&self, locale: Locale, _: rules::Illegal, _: Notation) -> FileFault {
        FileFault {
            rule: None,
            advice: if *self == Self::start() { tr!(locale, key::IMPORT_WHITE_STARTS) } else { String::new() },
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
            Cause::WipedOut => key::END_WIPED_OUT,
            Cause::Starved => key::END_STARVED,
            Cause::Stuck => key::END_STUCK,
            Cause::NoEjections => key::END_NO_EJECTIONS,
            Cause::BattleLimit => key::END_BATTLE_LIMIT,
        }
    }
}
