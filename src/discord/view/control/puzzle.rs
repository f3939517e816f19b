//! The buttons of one puzzle, other than those that build a turn.

use std::fmt;

use crate::builder::Variation;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PuzzleControl {
    Open,
    Solution,
    /// Shows so many turns of a line from the puzzle's position.
    Line(Variation, u32),
}

impl PuzzleControl {
    pub(super) fn parse(parts: &[&str]) -> Option<Self> {
        Some(match *parts {
            ["open"] => Self::Open,
            ["solution"] => Self::Solution,
            ["line", line, shown] => Self::Line(line.parse().ok()?, shown.parse().ok()?),
            _ => return None,
        })
    }
}

impl fmt::Display for PuzzleControl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Open => f.write_str("open"),
            Self::Solution => f.write_str("solution"),
            Self::Line(line, shown) => write!(f, "line:{line}:{shown}"),
        }
    }
}
