//! Which rule an action breaks, and why a file cannot be read.

use super::describe::FileFault;
use super::markup::quote;
use super::{Describe, Locale, code, lines};
use crate::domain::Player;
use crate::import::{ImportError, MAX_BYTES, Notation, Omission, Starter};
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
            ImportError::TooLarge => tr!(self, "import-too-large", mib = MAX_BYTES >> 20),
            ImportError::NotText => tr!(self, "import-not-text"),
            ImportError::NoMoves => tr!(self, "import-no-moves"),
            ImportError::UnknownFormat(start) => tr!(self, "import-unknown-format", start = quote(start)),
            ImportError::Malformed(program) => tr!(self, "import-malformed", program = *program),
            ImportError::Boardspace => tr!(self, "import-boardspace"),
            ImportError::OtherBoard => tr!(self, "import-other-board"),
            ImportError::MovesInText(line) => tr!(self, "import-moves-in-text", line = quote(line)),
            ImportError::StartsLate(number) => tr!(self, "import-starts-late", number = *number),
            ImportError::Gap(number) => tr!(self, "import-gap", number = *number),
            ImportError::OutOfTurn { number, word, starter } => {
                let starter = match starter {
                    Starter::White => tr!(self, "import-starter", colour = tr!(self, "colour-white")),
                    Starter::Black => tr!(self, "import-starter", colour = tr!(self, "colour-black")),
                    Starter::FirstNamed => String::new(),
                };
                lines([tr!(self, "import-out-of-turn", number = *number, word = quote(word)), starter])
            }
            ImportError::TooLong => tr!(self, "import-too-long", turns = MAX_TURNS),
            ImportError::SeveralGames => tr!(self, "import-several-games"),
            ImportError::NoSuchGame(count) => tr!(self, "import-no-such-game", count = *count),
            ImportError::LinePerPlayer(line) => tr!(self, "import-line-per-player", line = quote(line)),
            ImportError::UnclosedSideLine => tr!(self, "import-unclosed-side-line"),
            ImportError::UnclosedComment => tr!(self, "import-unclosed-comment"),
            ImportError::UnknownVariant(name) => {
                tr!(self, "import-unknown-variant", name = quote(name), variants = names(&Variant::ALL))
            }
            ImportError::WhichVariant(variants) => {
                let tag = code(format!("[Variant \"{}\"]", variants.first().copied().unwrap_or_default()));
                tr!(self, "import-which-variant", variants = names(variants), tag = tag)
            }
            ImportError::Move { variant, notation, number, move_error } => {
                let FileFault { rule, advice } =
                    dispatch!(&*move_error.position, game => game.fault_in_file(self, move_error.why, *notation));
                let rule = rule.unwrap_or_else(|| self.rule(move_error, &[]));
                let illegal = tr!(
                    self,
                    "import-illegal",
                    variant = self.variant(*variant),
                    number = *number,
                    round = number.div_ceil(variant.seats().len()),
                    word = quote(&move_error.word),
                    rule = rule
                );
                lines([illegal, advice, self.reading(*notation, &[])])
            }
        }
    }

    pub fn omissions(self, omissions: &[Omission]) -> String {
        lines(omissions.iter().map(|omission| match omission {
            Omission::SideLines => tr!(self, "import-side-lines"),
            Omission::AfterTheEnd(words) => tr!(self, "import-after-the-end", words = quote(words)),
        }))
    }

    /// In which notation a file was read. It is empty if that is ours, and no other fits.
    pub fn reading(self, notation: Notation, alternatives: &[Notation]) -> String {
        let meaning = tr!(self, &format!("choice-notation-{}", notation.to_string()));
        match (notation, alternatives) {
            (Notation::Standard, []) => String::new(),
            (_, []) => tr!(self, "import-notation", notation = meaning),
            _ => tr!(
                self,
                "import-assumed",
                notation = meaning,
                others = self.list(alternatives.iter().map(|other| code(other)))
            ),
        }
    }
}
