//! Which rule an action breaks, and why a file cannot be read.

use super::markup::quote;
use super::{Describe, Locale, code, lines};
use crate::domain::Player;
use crate::rules::import::{ImportError, MAX_BYTES};
use crate::rules::typed::MoveError;
use crate::rules::{Illegal, MAX_TURNS, Variant, dispatch};

impl Locale {
    /// The broken rule, and what would work. Seats beyond `players` go by their colour.
    pub fn move_error(self, move_error: &MoveError, players: &[Player]) -> String {
        let would_work =
            if move_error.why == Illegal::TurnOver { String::new() } else { self.due(&move_error.position) };
        lines([tr!(self, "illegal", word = quote(&move_error.word), rule = self.rule(move_error, players)), would_work])
    }

    fn rule(self, error: &MoveError, players: &[Player]) -> String {
        match error.why {
            Illegal::GameOver => tr!(self, "rule-game-over"),
            Illegal::TurnOver => tr!(self, "rule-turn-over"),
            Illegal::Unfinished => tr!(self, "rule-unfinished"),
            why => {
                let rule =
                    dispatch!(&*error.position, game => why.try_into().map(|why| game.broken_rule(self, why, players)));
                rule.unwrap_or_else(|()| tr!(self, "rule-unreadable"))
            }
        }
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
