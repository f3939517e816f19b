//! All words that players read, from the Fluent files in `assets/locales`.

/// Formats a message: `tr!(viewer, key::BOARD_TO_MOVE, player = name)`.
macro_rules! tr {
    ($viewer:expr, $key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $viewer.format($key, vec![$((stringify!($name), $value.into())),*])
    };
}
pub(crate) use tr;

mod board;
mod catalogue;
mod coach;
pub mod describe;
mod direction;
mod illegal;
pub mod labels;
mod markup;
mod names;
mod notices;
mod position;
mod refusal;
mod result;
mod ruling;
mod table;
#[cfg(test)]
mod tests;
mod tournament;

use fluent_bundle::{FluentArgs, FluentValue};

/// The name of each message as a constant, which `build.rs` makes from the English file.
pub mod key {
    include!(concat!(env!("OUT_DIR"), "/keys.rs"));
}

pub use board::{Address, headline};
pub use describe::Describe;
pub use direction::{label_with_direction, with_direction};
pub use markup::{
    channel_link, code, escape, escape_long, escape_short, mention, role_mention, titled_link, venue_link,
    without_markup,
};

use self::catalogue::Catalogue;
use crate::domain::{Language, Span};
use crate::rules::{Position, Seat, Viewpoint};

/// Whom a message is made for: their language, and how they see the board. Its methods put things into their words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Viewer {
    pub language: Language,
    /// The language of the server's public messages, and so of their buttons.
    pub public_language: Language,
    /// How the reader's picture is turned. Words for directions follow it.
    pub viewpoint: Viewpoint,
    /// How far the bot's own clock is ahead of the real time. Times are shown without it.
    pub clock_lead: Span,
}

impl Viewer {
    pub const fn new(language: Language) -> Self {
        Self { language, public_language: language, viewpoint: Viewpoint::USUAL, clock_lead: Span(0) }
    }

    /// Turns the viewpoint for a reader who has this seat, if they want their own side at the bottom.
    pub fn facing(self, position: &Position, seat: Option<Seat>, flips: bool) -> Self {
        Self { viewpoint: seat.filter(|_| flips).map_or(Viewpoint::USUAL, |seat| position.viewpoint(seat)), ..self }
    }

    /// A button's label, as a public message shows it to this reader.
    pub fn public_label(self, key: &str) -> String {
        let label = tr!(Self::new(self.public_language), key);
        if self.language == Language::English { markup::isolate_if_right_to_left(label) } else { label }
    }

    /// Joins the facts that are not empty into one line.
    pub fn facts(self, facts: impl IntoIterator<Item = String>) -> String {
        match self.language {
            Language::English => joined(facts, " · "),
            // A middle dot looks like the Persian zero.
            Language::Persian => joined(facts, "، "),
        }
    }

    pub fn has(self, key: &str) -> bool {
        Catalogue::of(self.language).has(key)
    }

    /// Formats a message. Call it through [`tr!`].
    pub fn format(self, key: &str, args: Vec<(&str, FluentValue)>) -> String {
        Catalogue::of(self.language).format(key, &FluentArgs::from_iter(args))
    }
}

/// Joins the lines that are not empty.
pub fn lines(lines: impl IntoIterator<Item = String>) -> String {
    joined(lines, "\n")
}

fn joined(parts: impl IntoIterator<Item = String>, separator: &str) -> String {
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(separator)
}
