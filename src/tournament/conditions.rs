//! What an organiser chooses.

use serde::{Deserialize, Serialize};

use crate::domain::{Time, TimeControl};
use crate::rules::Variant;

pub const MAX_SWISS_ROUNDS: u8 = 12;
pub const MAX_NAME: usize = 60;

/// What the organiser chose.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Conditions {
    /// It is untrusted text.
    pub name: String,
    pub variant: Variant,
    pub format: Format,
    pub clock: TimeControl,
    pub starts: Option<Time>,
    /// For Swiss. Left out, it follows from the number of players.
    pub rounds: Option<u8>,
    /// Whether each pairing is played from both seats.
    pub double: bool,
    pub rated: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Format {
    RoundRobin,
    Swiss,
    Knockout,
}

impl Format {
    pub const ALL: [Self; 3] = [Self::RoundRobin, Self::Swiss, Self::Knockout];

    pub const fn name(self) -> &'static str {
        match self {
            Self::RoundRobin => "round-robin",
            Self::Swiss => "swiss",
            Self::Knockout => "knockout",
        }
    }

    pub const fn capacity(self) -> usize {
        match self {
            Self::RoundRobin => 12,
            Self::Swiss | Self::Knockout => 128,
        }
    }
}
