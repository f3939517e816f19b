//! Which rule an action breaks, and why a file cannot be read.

use super::markup::quote;
use super::{Words, code, lines};
use crate::rules::import::{ImportError, MAX_BYTES, MAX_TURNS};
use crate::rules::typed::Misread;
use crate::rules::{Family, Illegal, Position, Variant, battle, gipf, quoridor};
use crate::table::Player;

impl Words {
    /// The broken rule, and what would work. Seats beyond `players` go by their colour.
    pub fn misread(self, misread: &Misread, players: &[Player]) -> String {
        let would_work = if misread.why == Illegal::TurnOver { String::new() } else { self.due(&misread.position) };
        lines([say!(self, "illegal", word = quote(&misread.word), rule = self.rule(misread, players)), would_work])
    }

    fn rule(self, misread: &Misread, players: &[Player]) -> String {
        match misread.why {
            Illegal::GameOver => say!(self, "rule-game-over"),
            Illegal::TurnOver => say!(self, "rule-turn-over"),
            Illegal::Unfinished => say!(self, "rule-unfinished"),
            Illegal::Foreign => say!(self, "rule-unreadable"),
            Illegal::Quoridor(why) => self.quoridor_rule(why, &misread.position, players),
            Illegal::Gipf(why) => self.gipf_rule(why),
            Illegal::Battle(why) => self.battle_rule(why),
        }
    }

    fn quoridor_rule(self, why: quoridor::Illegal, position: &Position, players: &[Player]) -> String {
        use quoridor::Illegal as Why;
        let key = match (why, position) {
            (Why::Overlaps(wall), _) => return say!(self, "rule-wall-overlaps", wall = code(wall)),
            (Why::Crosses(wall), _) => return say!(self, "rule-wall-crosses", wall = code(wall)),
            (Why::CutsOff(seat), Position::Quoridor(position)) => {
                let named = players.get(seat.index()).map(|player| self.name(player));
                let player = named.unwrap_or_else(|| self.colour(Family::Quoridor, seat));
                return say!(self, "rule-wall-cuts-off", player = player, goal = self.goal(position.goal(seat)));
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
        say!(self, key)
    }

    fn gipf_rule(self, why: gipf::Illegal) -> String {
        use gipf::Illegal as Why;
        let key = match why {
            Why::SinglesStay(spots) => return say!(self, "rule-singles-stay", spots = code(spots)),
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
        say!(self, key)
    }

    fn battle_rule(self, why: battle::Illegal) -> String {
        use battle::Illegal as Why;
        let key = match why {
            Why::Occupied(point) => return say!(self, "rule-point-taken", point = code(point)),
            Why::NotYourPiece(point) => return say!(self, "rule-not-your-piece", point = code(point)),
            Why::Unreadable => "rule-unreadable",
            Why::Due(battle::Step::Enter) => "rule-enter-due",
            Why::Due(battle::Step::Slide) => "rule-slide-due",
            Why::Due(battle::Step::Prize) => "rule-prize-due",
            Why::NotFrontRow => "rule-not-front-row",
            Why::NotALine => "rule-not-a-line",
            Why::CannotPass => "rule-cannot-pass",
        };
        say!(self, key)
    }

    pub fn import_error(self, error: &ImportError) -> String {
        let names = |variants: &[Variant]| self.list(variants.iter().map(code));
        match error {
            ImportError::TooLarge => say!(self, "import-too-large", kib = MAX_BYTES / 1024),
            ImportError::NotText => say!(self, "import-not-text"),
            ImportError::NoMoves => say!(self, "import-no-moves"),
            ImportError::TooLong => say!(self, "import-too-long", turns = MAX_TURNS),
            ImportError::SeveralGames => say!(self, "import-several-games"),
            ImportError::UnclosedComment => say!(self, "import-unclosed-comment"),
            ImportError::UnknownVariant(name) => {
                say!(self, "import-unknown-variant", name = quote(name), variants = names(&Variant::ALL))
            }
            ImportError::WhichVariant(fitting) => {
                let variants = if fitting.is_empty() { &Variant::ALL[..] } else { fitting };
                let tag = code(format!("[Variant \"{}\"]", variants[0]));
                say!(self, "import-which-variant", variants = names(variants), tag = tag)
            }
            ImportError::Move { variant, number, misread } => say!(
                self,
                "import-illegal",
                variant = self.variant(*variant),
                number = *number,
                round = number.div_ceil(variant.seats().len()),
                word = quote(&misread.word),
                rule = self.rule(misread, &[]),
            ),
        }
    }
}
