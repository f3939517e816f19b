//! Which rule an action breaks, and why a file cannot be read.

use super::markup::quote;
use super::{Locale, code, lines};
use crate::domain::Player;
use crate::rules::import::{ImportError, MAX_BYTES};
use crate::rules::typed::MoveError;
use crate::rules::{Family, Illegal, MAX_TURNS, Position, Variant, battle, gipf, quoridor};

impl Locale {
    /// The broken rule, and what would work. Seats beyond `players` go by their colour.
    pub fn move_error(self, move_error: &MoveError, players: &[Player]) -> String {
        let would_work =
            if move_error.why == Illegal::TurnOver { String::new() } else { self.due(&move_error.position) };
        lines([tr!(self, "illegal", word = quote(&move_error.word), rule = self.rule(move_error, players)), would_work])
    }

    fn rule(self, move_error: &MoveError, players: &[Player]) -> String {
        match move_error.why {
            Illegal::GameOver => tr!(self, "rule-game-over"),
            Illegal::TurnOver => tr!(self, "rule-turn-over"),
            Illegal::Unfinished => tr!(self, "rule-unfinished"),
            Illegal::Foreign => tr!(self, "rule-unreadable"),
            Illegal::Quoridor(why) => self.quoridor_rule(why, &move_error.position, players),
            Illegal::Gipf(why) => self.gipf_rule(why),
            Illegal::Battle(why) => self.battle_rule(why),
        }
    }

    fn quoridor_rule(self, why: quoridor::Illegal, position: &Position, players: &[Player]) -> String {
        use quoridor::Illegal as Why;
        let key = match (why, position) {
            (Why::Overlaps(wall), _) => return tr!(self, "rule-wall-overlaps", wall = code(wall)),
            (Why::Crosses(wall), _) => return tr!(self, "rule-wall-crosses", wall = code(wall)),
            (Why::CutsOff(seat), Position::Quoridor(position)) => {
                let named = players.get(seat.index()).map(|player| self.name(player));
                let player = named.unwrap_or_else(|| self.colour(Family::Quoridor, seat));
                return tr!(self, "rule-wall-cuts-off", player = player, goal = self.goal(position.goal(seat)));
            }
            (Why::Unreadable | Why::CutsOff(_), _) => "rule-unreadable",
            (Why::WallOffBoard, _) => "rule-wall-off-board",
            (Why::NoWallsLeft, _) => "rule-no-walls-left",
            (Why::NotYourPawn, _) => "rule-not-your-pawn",
            (Why::Occupied, _) => "rule-square-taken",
            (Why::WallInTheWay, _) => "rule-wall-in-the-way",
            (Why::EdgeInTheWay, _) => "rule-edge-in-the-way",
            (Why::TwoPawns, _) => "rule-two-pawns",
            (Why::MustJumpStraight, _) => "rule-jump-straight",
            (Why::NoRoomToJump, _) => "rule-no-room-to-jump",
            (Why::OutOfReach, _) => "rule-out-of-reach",
            (Why::CannotPass, _) => "rule-cannot-pass",
            (Why::CannotLeave, _) => "rule-cannot-leave",
        };
        tr!(self, key)
    }

    fn gipf_rule(self, why: gipf::Illegal) -> String {
        use gipf::Illegal as Why;
        let key = match why {
            Why::SinglesStay(spots) => return tr!(self, "rule-singles-stay", spots = code(spots)),
            Why::Unreadable => "rule-unreadable",
            Why::NotFromADot => "rule-not-from-a-dot",
            Why::NotALine => "rule-not-a-line",
            Why::LineFull => "rule-line-full",
            Why::WhichDot => "rule-which-dot",
            Why::FirstMustBeGipf => "rule-first-must-be-gipf",
            Why::SinglesOnly => "rule-singles-only",
            Why::RowDue => "rule-row-due",
            Why::NoRow => "rule-no-row",
            Why::NotARow => "rule-not-a-row",
            Why::WhichRemoval => "rule-which-removal",
            Why::CannotKeep => "rule-cannot-keep",
        };
        tr!(self, key)
    }

    fn battle_rule(self, why: battle::Illegal) -> String {
        use battle::Illegal as Why;
        let key = match why {
            Why::Occupied(point) => return tr!(self, "rule-point-taken", point = code(point)),
            Why::NotYourPiece(point) => return tr!(self, "rule-not-your-piece", point = code(point)),
            Why::Unreadable => "rule-unreadable",
            Why::Due(battle::Phase::Enter) => "rule-enter-due",
            Why::Due(battle::Phase::Slide) => "rule-slide-due",
            Why::Due(battle::Phase::Prize) => "rule-prize-due",
            Why::NotFrontRow => "rule-not-front-row",
            Why::NotALine => "rule-not-a-line",
            Why::CannotPass => "rule-cannot-pass",
        };
        tr!(self, key)
    }

    pub fn import_error(self, error: &ImportError) -> String {
        let names = |variants: &[Variant]| self.list(variants.iter().map(code));
        match error {
            ImportError::TooLarge => tr!(self, "import-too-large", kib = MAX_BYTES / 1024),
            ImportError::NotText => tr!(self, "import-not-text"),
            ImportError::NoMoves => tr!(self, "import-no-moves"),
            ImportError::TooLong => tr!(self, "import-too-long", turns = MAX_TURNS),
            ImportError::SeveralGames => tr!(self, "import-several-games"),
            ImportError::UnclosedComment => tr!(self, "import-unclosed-comment"),
            ImportError::UnknownVariant(name) => {
                tr!(self, "import-unknown-variant", name = quote(name), variants = names(&Variant::ALL))
            }
            ImportError::WhichVariant(fitting) => {
                let variants = if fitting.is_empty() { &Variant::ALL[..] } else { fitting };
                let tag = code(format!("[Variant \"{}\"]", variants[0]));
                tr!(self, "import-which-variant", variants = names(variants), tag = tag)
            }
            ImportError::Move { variant, number, move_error } => tr!(
                self,
                "import-illegal",
                variant = self.variant(*variant),
                number = *number,
                round = number.div_ceil(variant.seats().len()),
                word = quote(&move_error.word),
                rule = self.rule(move_error, &[]),
            ),
        }
    }
}
