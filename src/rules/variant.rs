//! The six sets of rules.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::Seat;

/// One set of rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Variant {
    Quoridor,
    Quoridor4,
    GipfBattle,
    GipfBasic,
    GipfStandard,
    GipfTournament,
}

/// The variants that share a slash command.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    Quoridor,
    Gipf,
}

impl Variant {
    pub const ALL: [Self; 6] =
        [Self::Quoridor, Self::Quoridor4, Self::GipfBattle, Self::GipfBasic, Self::GipfStandard, Self::GipfTournament];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Quoridor => "quoridor",
            Self::Quoridor4 => "quoridor4",
            Self::GipfBattle => "gipf-battle",
            Self::GipfBasic => "gipf-basic",
            Self::GipfStandard => "gipf-standard",
            Self::GipfTournament => "gipf-tournament",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|variant| variant.name().eq_ignore_ascii_case(name))
    }

    pub const fn family(self) -> Family {
        match self {
            Self::Quoridor | Self::Quoridor4 => Family::Quoridor,
            Self::GipfBattle | Self::GipfBasic | Self::GipfStandard | Self::GipfTournament => Family::Gipf,
        }
    }

    /// Whether starting is so large an advantage that games need a swap, and ratings mean little.
    pub const fn favours_first_seat(self) -> bool {
        matches!(self, Self::GipfBattle)
    }

    pub fn seats(self) -> &'static [Seat] {
        match self {
            Self::Quoridor4 => &Seat::ALL,
            Self::Quoridor | Self::GipfBattle | Self::GipfBasic | Self::GipfStandard | Self::GipfTournament => {
                &Seat::TWO
            }
        }
    }
}

impl Family {
    pub const ALL: [Self; 2] = [Self::Quoridor, Self::Gipf];

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|family| family.name() == name)
    }

    /// The name of its slash command.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Quoridor => "quoridor",
            Self::Gipf => "gipf",
        }
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
