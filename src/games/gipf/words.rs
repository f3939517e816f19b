//! The published GIPF in words.

use super::builder::Choice;
use super::reasons::Reason;
use super::rules::{Cause, Entry, Illegal, Phase, Position, Push};
use crate::builder::BuilderStep;
use crate::domain::Player;
use crate::games::hex;
use crate::games::hex::board::Direction;
use crate::rules::Seat;
use crate::text::describe::{example, unless_zero};
use crate::text::{Describe, Viewer, code, key, tr};

impl Describe for Position {
    const HOW_TO_BEGIN: &str = key::BOARD_HOW_PUSH;
    const RETURNS_OWN_PIECES: bool = true;

    fn holdings(&self, viewer: Viewer, seat: Seat) -> Vec<String> {
        vec![
            tr!(viewer, key::HOLDS_RESERVE, count = self.reserve(seat)),
            unless_zero(viewer, key::HOLDS_GIPF_PIECES, self.gipf_pieces(seat)),
            unless_zero(viewer, key::HOLDS_LOST, self.lost(seat)),
        ]
    }

    fn contents(&self, viewer: Viewer) -> Vec<String> {
        hex::words::contents(viewer, self, self.board())
    }

    fn due(&self, viewer: Viewer) -> String {
        tr!(viewer, if self.phase() == Phase::Push { key::DUE_PUSH } else { key::DUE_REMOVAL }, example = example(self))
    }

    fn choices(&self, viewer: Viewer) -> String {
        if self.phase() != Phase::Push {
            return self.due(viewer);
        }
        let closed = Entry::all().iter().filter(|entry| !entry.is_open(self.board()));
        tr!(
            viewer,
            key::DESCRIBE_FULL_LINES,
            pushes = viewer.names_or_none(closed.map(|&entry| Push { gipf: false, entry }))
        )
    }

    fn prompt(&self, viewer: Viewer, step: &BuilderStep) -> String {
        let key = match step.own_choices::<Self>()[..] {
            [Choice::PushDirection(_), ..] => key::ASK_DIRECTION,
            [Choice::Push(_), .., Choice::Push(last)] if last.gipf => key::ASK_DOT_AND_KIND,
            [Choice::Push(_), ..] => key::ASK_DOT,
            [Choice::Take(spot) | Choice::Leave(spot), ..] => {
                let is_own = self.board().sides[self.mover()].contains(spot);
                return tr!(viewer, if is_own { key::ASK_OWN_GIPF } else { key::ASK_THEIR_GIPF }, spot = code(spot));
            }
            [.., Choice::Keep] => key::ASK_ROW_OR_KEEP,
            _ => key::ASK_ROW,
        };
        tr!(viewer, key)
    }

    fn label(viewer: Viewer, choice: Choice) -> String {
        match choice {
            Choice::PushDirection(direction) => {
                let key = match direction {
                    Direction::NorthWest => key::BUTTON_UP_LEFT,
                    Direction::North => key::BUTTON_UP,
                    Direction::NorthEast => key::BUTTON_UP_RIGHT,
                    Direction::SouthWest => key::BUTTON_DOWN_LEFT,
                    Direction::South => key::BUTTON_DOWN,
                    Direction::SouthEast => key::BUTTON_DOWN_RIGHT,
                };
                tr!(viewer, key)
            }
            Choice::Push(push) if push.gipf => format!("GIPF {}", push.entry.dot()),
            Choice::Push(push) => push.entry.dot().to_string(),
            Choice::Row(first, last) => format!("{first}–{last}"),
            Choice::Take(spot) => tr!(viewer, key::BUTTON_TAKE, spot = spot.to_string()),
            Choice::Leave(spot) => tr!(viewer, key::BUTTON_LEAVE, spot = spot.to_string()),
            Choice::Keep => tr!(viewer, key::BUTTON_KEEP),
        }
    }

    fn broken_rule(&self, viewer: Viewer, why: Illegal, _: &[Player]) -> String {
        let key = match why {
            Illegal::SinglesStay(spots) => return tr!(viewer, key::RULE_SINGLES_STAY, spots = code(spots)),
            Illegal::Unreadable => key::RULE_UNREADABLE,
            Illegal::NotFromADot => key::RULE_NOT_FROM_A_DOT,
            Illegal::NotALine => key::RULE_NOT_A_LINE,
            Illegal::LineFull => key::RULE_LINE_FULL,
            Illegal::WhichDot => key::RULE_WHICH_DOT,
            Illegal::FirstMustBeGipf => key::RULE_FIRST_MUST_BE_GIPF,
            Illegal::SinglesOnly => key::RULE_SINGLES_ONLY,
            Illegal::RowDue => key::RULE_ROW_DUE,
            Illegal::NoRow => key::RULE_NO_ROW,
            Illegal::NotARow => key::RULE_NOT_A_ROW,
            Illegal::WhichRemoval => key::RULE_WHICH_REMOVAL,
            Illegal::CannotKeep => key::RULE_CANNOT_KEEP,
        };
        tr!(viewer, key)
    }

    fn reason(viewer: Viewer, reason: Reason, seat: Seat) -> String {
        let [own, rival] = hex::words::colours(viewer, seat);
        match reason {
            Reason::Common(hex::reasons::Reason::Captures { pieces, gipf }) if gipf > 0 => {
                tr!(viewer, key::REASON_CAPTURES_DOUBLE, rival = rival, pieces = pieces, gipf = gipf)
            }
            Reason::Common(common) => hex::words::reason(viewer, common, seat),
            Reason::Recovers { reserve } => tr!(viewer, key::REASON_RECOVERS, own = own, reserve = reserve),
            Reason::GivesRow => tr!(viewer, key::REASON_GIVES_ROW, rival = rival),
        }
    }

    fn prospects(&self, viewer: Viewer, seat: Seat) -> String {
        hex::words::prospects(viewer, seat, self.owned(seat))
    }

    fn ending(cause: Cause) -> &'static str {
        match cause {
            Cause::EmptyReserve => key::END_EMPTY_RESERVE,
            Cause::LastGipfPiece => key::END_LAST_GIPF_PIECE,
        }
    }
}
