//! Which rule an action breaks, and why a file cannot be read.

use super::describe::FileFault;
use super::markup::quote;
use super::{Describe, Viewer, code, key, lines};
use crate::domain::Player;
use crate::import::{ImportError, MAX_BYTES, Notation, Omission, Starter};
use crate::rules::typed::MoveError;
use crate::rules::{Illegal, MAX_TURNS, Variant, dispatch};

impl Viewer {
    /// The broken rule, and what would work. Seats beyond `players` go by their colour.
    pub fn move_error(self, move_error: &MoveError, players: &[Player]) -> String {
        let would_work =
            if move_error.why == Illegal::TurnOver { String::new() } else { self.due(&move_error.position) };
        lines([
            tr!(self, key::ILLEGAL, word = quote(&move_error.word), rule = self.rule(move_error, players)),
            would_work,
        ])
    }

    fn rule(self, error: &MoveError, players: &[Player]) -> String {
        match error.why {
            Illegal::GameOver => tr!(self, key::RULE_GAME_OVER),
            Illegal::TurnOver => tr!(self, key::RULE_TURN_OVER),
            Illegal::Unfinished => tr!(self, key::RULE_UNFINISHED),
            why => {
                let rule =
                    dispatch!(&*error.position, game => why.try_into().map(|why| game.broken_rule(self, why, players)));
                rule.unwrap_or_else(|()| tr!(self, key::RULE_UNREADABLE))
            }
        }
    }

    pub fn import_error(self, error: &ImportError) -> String {
        let names = |variants: &[Variant]| self.list(variants.iter().map(code));
        match error {
            ImportError::TooLarge => tr!(self, key::IMPORT_TOO_LARGE, mib = MAX_BYTES >> 20),
            ImportError::NotText => tr!(self, key::IMPORT_NOT_TEXT),
            ImportError::NoMoves => tr!(self, key::IMPORT_NO_MOVES),
            ImportError::UnknownFormat(start) => tr!(self, key::IMPORT_UNKNOWN_FORMAT, start = quote(start)),
            ImportError::Malformed(program) => tr!(self, key::IMPORT_MALFORMED, program = *program),
            ImportError::Boardspace => tr!(self, key::IMPORT_BOARDSPACE),
            ImportError::OtherBoard => tr!(self, key::IMPORT_OTHER_BOARD),
            ImportError::MovesInText(line) => tr!(self, key::IMPORT_MOVES_IN_TEXT, line = quote(line)),
            ImportError::StartsLate(number) => tr!(self, key::IMPORT_STARTS_LATE, number = *number),
            ImportError::Gap(number) => tr!(self, key::IMPORT_GAP, number = *number),
            ImportError::OutOfTurn { number, word, starter } => {
                let starter = match starter {
                    Starter::White => tr!(self, key::IMPORT_STARTER, colour = tr!(self, key::COLOUR_WHITE)),
                    Starter::Black => tr!(self, key::IMPORT_STARTER, colour = tr!(self, key::COLOUR_BLACK)),
                    Starter::FirstNamed => String::new(),
                };
                lines([tr!(self, key::IMPORT_OUT_OF_TURN, number = *number, word = quote(word)), starter])
            }
            ImportError::TooLong => tr!(self, key::IMPORT_TOO_LONG, turns = MAX_TURNS),
            ImportError::SeveralGames => tr!(self, key::IMPORT_SEVERAL_GAMES),
            ImportError::NoSuchGame(count) => tr!(self, key::IMPORT_NO_SUCH_GAME, count = *count),
            ImportError::LinePerPlayer(line) => tr!(self, key::IMPORT_LINE_PER_PLAYER, line = quote(line)),
            ImportError::UnclosedSideLine => tr!(self, key::IMPORT_UNCLOSED_SIDE_LINE),
            ImportError::UnclosedComment => tr!(self, key::IMPORT_UNCLOSED_COMMENT),
            ImportError::UnknownVariant(name) => {
                tr!(self, key::IMPORT_UNKNOWN_VARIANT, name = quote(name), variants = names(&Variant::ALL))
            }
            ImportError::WhichVariant(variants) => {
                let tag = code(format!("[Variant \"{}\"]", variants.first().copied().unwrap_or_default()));
                tr!(self, key::IMPORT_WHICH_VARIANT, variants = names(variants), tag = tag)
            }
            ImportError::Move { variant, notation, number, move_error } => {
                let FileFault { rule, advice } =
                    dispatch!(&*move_error.position, game => game.fault_in_file(self, move_error.why, *notation));
                let rule = rule.unwrap_or_else(|| self.rule(move_error, &[]));
                let illegal = tr!(
                    self,
                    key::IMPORT_ILLEGAL,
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
            Omission::SideLines => tr!(self, key::IMPORT_SIDE_LINES),
            Omission::AfterTheEnd(words) => tr!(self, key::IMPORT_AFTER_THE_END, words = quote(words)),
        }))
    }

    /// In which notation a file was read. It is empty if that is ours, and no other fits.
    pub fn reading(self, notation: Notation, alternatives: &[Notation]) -> String {
        let meaning = tr!(self, &format!("choice-notation-{notation}"));
        match (notation, alternatives) {
            (Notation::Standard, []) => String::new(),
            (_, []) => tr!(self, key::IMPORT_NOTATION, notation = meaning),
            _ => tr!(self, key::IMPORT_ASSUMED, notation = meaning, others = self.list(alternatives.iter().map(code))),
        }
    }
}
