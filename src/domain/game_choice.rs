//! What a member wants to play.

use super::{Level, TimeControl};
use crate::rules::Variant;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ClockChoice {
    /// The server's default, whatever that is when the game is opened.
    #[default]
    Usual,
    Chosen(Option<TimeControl>),
}

/// All that `/play` asks, apart from the opponent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameChoice {
    pub variant: Variant,
    pub clock: ClockChoice,
    /// The computer's level, if it is to be the opponent.
    pub level: Level,
}

impl ClockChoice {
    pub fn or(self, usual: Option<TimeControl>) -> Option<TimeControl> {
        if let Self::Chosen(clock) = self { clock } else { usual }
    }
}

impl GameChoice {
    /// The choice that is offered for a game. It is the member's last one, if that was of the same game.
    pub fn offered(variant: Variant, last: Option<Self>) -> Self {
        match last {
            Some(last) if last.variant.definition().main == variant.definition().main => last,
            _ => Self { variant, clock: last.map(|last| last.clock).unwrap_or_default(), level: Level::LOWEST },
        }
    }
}
