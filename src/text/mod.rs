//! All words that players read, from the Fluent files in `assets/locales`.

/// Formats a message: `tr!(viewer, key::BOARD_TO_MOVE, player = name)`.
macro_rules! tr {
    ($viewer:expr, $key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $viewer.format($key, vec![$((stringify!($name), $value.into())),*])
    };
}
pub(crate) use tr;

mod board;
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

use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

/// The name of each message as a constant, which `build.rs` makes from the English file.
pub mod key {
    include!(concat!(env!("OUT_DIR"), "/keys.rs"));
}

pub use board::{Address, headline};
pub use describe::Describe;
pub use direction::with_direction;
pub use markup::{
    channel_link, code, escape, escape_long, escape_short, mention, role_mention, titled_link, venue_link,
    without_markup,
};

use crate::domain::{Language, Span};
use crate::rules::{Position, Seat, Viewpoint};

type Bundle = FluentBundle<FluentResource>;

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

const fn source(language: Language) -> &'static str {
    match language {
        Language::English => include_str!("../../assets/locales/en.ftl"),
        Language::Persian => include_str!("../../assets/locales/fa.ftl"),
    }
}

fn load(language: Language) -> Bundle {
    let mut bundle = Bundle::new_concurrent(language.code().parse().into_iter().collect());
    let mut source = source(language).to_owned();
    // Isolates keep Latin moves, names and commands from reordering a right-to-left line.
    bundle.set_use_isolating(language == Language::Persian);
    if language == Language::Persian {
        source = markup::isolate_code(&source);
        bundle.set_formatter(Some(|value, _| match value {
            FluentValue::Number(number) => Some(markup::persian_digits(&number.as_string())),
            _ => None,
        }));
    }
    // A test keeps the files free of errors.
    bundle.add_resource_overriding(FluentResource::try_new(source).unwrap_or_else(|(parsed, _)| parsed));
    bundle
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
    fn bundle(self) -> &'static Bundle {
        static ENGLISH: LazyLock<Bundle> = LazyLock::new(|| load(Language::English));
        static PERSIAN: LazyLock<Bundle> = LazyLock::new(|| load(Language::Persian));
        match self.language {
            Language::English => &ENGLISH,
            Language::Persian => &PERSIAN,
        }
    }

    pub fn has(self, key: &str) -> bool {
        self.bundle().has_message(key)
    }

    /// Formats a message. Call it through [`tr!`]. A missing message or argument fails any test that meets it, but never a player's request.
    pub fn format(self, key: &str, args: Vec<(&str, FluentValue)>) -> String {
        let bundle = self.bundle();
        let args = FluentArgs::from_iter(args);
        let mut errors = Vec::new();
        let pattern = bundle.get_message(key).and_then(|message| message.value());
        let text = pattern.map(|pattern| bundle.format_pattern(pattern, Some(&args), &mut errors).into_owned());
        debug_assert!(text.is_some() && errors.is_empty(), "cannot say {key}: {errors:?}");
        text.unwrap_or_else(|| key.to_owned())
    }
}

/// Joins the lines that are not empty.
pub fn lines(lines: impl IntoIterator<Item = String>) -> String {
    joined(lines, "\n")
}

fn joined(parts: impl IntoIterator<Item = String>, separator: &str) -> String {
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(separator)
}
