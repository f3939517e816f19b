//! The controls of a ladder.

use std::fmt;

use crate::domain::UserId;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LadderControl {
    /// A page, or else the one that has the member.
    Show(Option<u32>),
    Join,
    Leave,
    ConfirmLeaving,
    Challenge(UserId),
}

impl LadderControl {
    pub(super) fn parse(parts: &[&str]) -> Option<Self> {
        Some(match *parts {
            ["show"] => Self::Show(None),
            ["show", page] => Self::Show(Some(page.parse().ok()?)),
            ["join"] => Self::Join,
            ["leave"] => Self::Leave,
            ["left"] => Self::ConfirmLeaving,
            ["challenge", user] => Self::Challenge(UserId(user.parse().ok()?)),
            _ => return None,
        })
    }
}

impl fmt::Display for LadderControl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Show(None) => f.write_str("show"),
            Self::Show(Some(page)) => write!(f, "show:{page}"),
            Self::Join => f.write_str("join"),
            Self::Leave => f.write_str("leave"),
            Self::ConfirmLeaving => f.write_str("left"),
            Self::Challenge(user) => write!(f, "challenge:{user}"),
        }
    }
}
