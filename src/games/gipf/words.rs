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
use crate::text::{Describe, Locale, code, tr};

impl Describe for Position {
    const HOW_TO_BEGIN: &str = "board-how-push";
    const RETURNS_OWN_PIECES: bool = true;

    fn holdings(&self, locale: Locale, seat: Seat) -> Vec<String> {
        vec![
            tr!(locale, "holds-reserve", count = self.reserve(seat)),
            unless_zero(locale, "holds-gipf-pieces", self.gipf_pieces(seat)),
            unless_zero(locale, "holds-lost", self.lost(seat)),
        ]
    }

    fn contents(&self, locale: Locale) -> Vec<String> {
        hex::words::contents(locale, self, self.board())
    }

    fn due(&self, locale: Locale) -> String {
        tr!(locale, if self.phase() == Phase::Push { "due-push" } else { "due-removal" }, example = example(self))
    }

    fn choices(&self, locale: Locale) -> String {
        if self.phase() != Phase::Push {
            return self.due(locale);
        }
        let closed = Entry::all().iter().filter(|entry| !entry.is_open(self.board()));
        tr!(
            locale,
            "describe-full-lines",
            pushes = locale.names_or_none(closed.map(|&entry| Push { gipf: false, entry }))
        )
    }

    fn prompt(&self, locale: Locale, step: &BuilderStep) -> String {
        let key = match step.own_choices::<Self>()[..] {
            [Choice::PushDirection(_), ..] => "ask-direction",
            [Choice::Push(_), .., Choice::Push(last)] if last.gipf => "ask-dot-and-kind",
            [Choice::Push(_), ..] => "ask-dot",
            [Choice::Take(spot) | Choice::Leave(spot), ..] => {
                let is_own = self.board().sides[self.mover()].contains(spot);
                return tr!(locale, if is_own { "ask-own-gipf" } else { "ask-their-gipf" }, spot = code(spot));
            }
            [.., Choice::Keep] => "ask-row-or-keep",
            _ => "ask-row",
        };
        tr!(locale, key)
    }

    fn label(locale: Locale, choice: Choice) -> String {
        match choice {
            Choice::PushDirection(direction) => {
                let key = match direction {
                    Direction::NorthWest => "button-up-left",
                    Direction::North => "button-up",
                    Direction::NorthEast => "button-up-right",
                    Direction::SouthWest => "button-down-left",
                    Direction::South => "button-down",
                    Direction::SouthEast => "button-down-right",
                };
                tr!(locale, key)
            }
            Choice::Push(push) if push.gipf => format!("GIPF {}", push.entry.dot()),
            Choice::Push(push) => push.entry.dot().to_string(),
            Choice::Row(first, last) => format!("{first}–{last}"),
            Choice::Take(spot) => tr!(locale, "button-take", spot = spot.to_string()),
            Choice::Leave(spot) => tr!(locale, "button-leave", spot = spot.to_string()),
            Choice::Keep => tr!(locale, "button-keep"),
        }
    }

    fn broken_rule(&self, locale: Locale, why: Illegal, _: &[Player]) -> String {
        let key = match why {
            Illegal::SinglesStay(spots) => return tr!(locale, "rule-singles-stay", spots = code(spots)),
            Illegal::Unreadable => "rule-unreadable",
            Illegal::NotFromADot => "rule-not-from-a-dot",
            Illegal::NotALine => "rule-not-a-line",
            Illegal::LineFull => "rule-line-full",
            Illegal::WhichDot => "rule-which-dot",
            Illegal::FirstMustBeGipf => "rule-first-must-be-gipf",
            Illegal::SinglesOnly => "rule-singles-only",
            Illegal::RowDue => "rule-row-due",
            Illegal::NoRow => "rule-no-row",
            Illegal::NotARow => "rule-not-a-row",
            Illegal::WhichRemoval => "rule-which-removal",
            Illegal::CannotKeep => "rule-cannot-keep",
        };
        tr!(locale, key)
    }

    fn reason(locale: Locale, reason: Reason, seat: Seat) -> String {
        let [own, rival] = hex::words::colours(locale, seat);
        match reason {
            Reason::Common(hex::reasons::Reason::Captures { pieces, gipf }) if gipf > 0 => {
                tr!(locale, "reason-captures-double", rival = rival, pieces = pieces, gipf = gipf)
            }
            Reason::Common(common) => hex::words::reason(locale, common, seat),
            Reason::Recovers { reserve } => tr!(locale, "reason-recovers", own = own, reserve = reserve),
            Reason::GivesRow => tr!(locale, "reason-gives-row", rival = rival),
            Reason::LinesUp => tr!(locale, "reason-lines-up", own = own),
            Reason::BreaksUp => tr!(locale, "reason-breaks-up", rival = rival),
        }
    }

    fn prospects(&self, locale: Locale, seat: Seat) -> String {
        hex::words::prospects(locale, seat, self.owned(seat))
    }

    fn ending(cause: Cause) -> &'static str {
        match cause {
            Cause::EmptyReserve => "end-empty-reserve",
            Cause::LastGipfPiece => "end-last-gipf-piece",
        }
    }
}
