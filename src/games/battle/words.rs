//! Battle in words.

use super::builder::Choice;
use super::rules::{Cause, Illegal, Phase, Position};
use crate::builder::BuilderStep;
use crate::domain::Player;
use crate::games::hex;
use crate::import::Notation;
use crate::rules::{self, Family, Seat};
use crate::text::describe::{FileFault, example, unless_zero};
use crate::text::{Describe, Viewer, code, key, tr};

/// Boards count down this many turns before the pieces are counted.
const COUNTDOWN: u16 = 10;

impl Describe for Position {
    const HOW_TO_BEGIN: &str = key::BOARD_HOW_ENTER;

    fn holdings(&self, viewer: Viewer, seat: Seat) -> Vec<String> {
        let hand = self.hand(seat);
        vec![
            tr!(viewer, key::HOLDS_GIPF_RESERVE, ordinary = hand.ordinary, gipf = hand.gipf),
            tr!(viewer, key::HOLDS_GIPF_PIECES, count = self.gipf_pieces(seat)),
            unless_zero(viewer, key::HOLDS_PRIZES, hand.prizes),
            tr!(viewer, key::HOLDS_IN_ALL, count = self.owned(seat)),
        ]
    }

    fn warnings(&self, viewer: Viewer) -> Vec<String> {
        let starving = |seat: Seat| {
            let key = match (self.gipf_pieces(seat), self.hand(seat).reserve()) {
                (0, 0) => key::BOARD_STARVED,
                (0, 1) => key::BOARD_STARVING,
                _ => return None,
            };
            Some(tr!(viewer, key, colour = viewer.colour(Family::Gipf, seat)))
        };
        let countdown =
            (self.turns_left() <= COUNTDOWN).then(|| tr!(viewer, key::BOARD_COUNTDOWN, turns = self.turns_left()));
        Seat::TWO.into_iter().filter_map(starving).chain(countdown).collect()
    }

    fn contents(&self, viewer: Viewer) -> Vec<String> {
        hex::words::contents(viewer, self, self.board())
    }

    fn due(&self, viewer: Viewer) -> String {
        let key = match self.phase() {
            Phase::Enter => key::DUE_ENTER,
            Phase::Slide => key::DUE_SLIDE,
            Phase::Prize => key::DUE_PRIZE,
        };
        tr!(viewer, key, example = example(self))
    }

    fn choices(&self, viewer: Viewer) -> String {
        self.due(viewer)
    }

    fn prompt(&self, viewer: Viewer, step: &BuilderStep) -> String {
        match step.own_choices::<Self>().first() {
            Some(Choice::Enter(_)) => tr!(viewer, key::ASK_ENTER),
            Some(Choice::Slide { slide, .. }) => tr!(viewer, key::ASK_SLIDE, from = code(slide.from)),
            Some(Choice::PrizeRow(_)) => tr!(viewer, key::ASK_PRIZE_ROW),
            Some(Choice::Prize(_)) => tr!(viewer, key::ASK_PRIZE),
            Some(Choice::Piece(_) | Choice::Pass) | None => tr!(viewer, key::ASK_PIECE),
        }
    }

    fn label(viewer: Viewer, choice: Choice) -> String {
        match choice {
            Choice::Enter(point) => tr!(viewer, key::BUTTON_ENTER, point = point.to_string()),
            Choice::Piece(point) | Choice::Prize(point) => point.to_string(),
            Choice::Slide { slide, .. } => slide.to.to_string(),
            Choice::PrizeRow(letter) => letter.to_string(),
            Choice::Pass => tr!(viewer, key::BUTTON_PASS),
        }
    }

    fn broken_rule(&self, viewer: Viewer, why: Illegal, _: &[Player]) -> String {
        let key = match why {
            Illegal::Occupied(point) => return tr!(viewer, key::RULE_POINT_TAKEN, point = code(point)),
            Illegal::NotYourPiece(point) => return tr!(viewer, key::RULE_NOT_YOUR_PIECE, point = code(point)),
            Illegal::Unreadable => key::RULE_UNREADABLE,
            Illegal::Due(Phase::Enter) => key::RULE_ENTER_DUE,
            Illegal::Due(Phase::Slide) => key::RULE_SLIDE_DUE,
            Illegal::Due(Phase::Prize) => key::RULE_PRIZE_DUE,
            Illegal::NotFrontRow => key::RULE_NOT_FRONT_ROW,
            Illegal::NotALine => key::RULE_NOT_A_LINE,
            Illegal::CannotPass => key::RULE_CANNOT_PASS,
        };
        tr!(viewer, key)
    }

    fn fault_in_file(&self, viewer: Viewer, _: rules::Illegal, _: Notation) -> FileFault {
        FileFault {
            rule: None,
            advice: if *self == Self::start() { tr!(viewer, key::IMPORT_WHITE_STARTS) } else { String::new() },
        }
    }

    fn reason(viewer: Viewer, reason: hex::reasons::Reason, seat: Seat) -> String {
        hex::words::reason(viewer, reason, seat)
    }

    fn prospects(&self, viewer: Viewer, seat: Seat) -> String {
        hex::words::prospects(viewer, seat, self.owned(seat))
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
