//! The controls of one tournament.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TournamentControl {
    Join,
    Leave,
    Cancel,
    Standings(u32),
}

impl TournamentControl {
    pub(super) fn parse(parts: &[&str]) -> Option<Self> {
        Some(match *parts {
            ["join"] => Self::Join,
            ["leave"] => Self::Leave,
            ["cancel"] => Self::Cancel,
            ["standings", page] => Self::Standings(page.parse().ok()?),
            _ => return None,
        })
    }
}

impl fmt::Display for TournamentControl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Join => f.write_str("join"),
            Self::Leave => f.write_str("leave"),
            Self::Cancel => f.write_str("cancel"),
            Self::Standings(page) => write!(f, "standings:{page}"),
        }
    }
}
