//! The buttons of one game.

use std::fmt;

use crate::builder::Variation;
use crate::domain::{Level, Serial, Span};
use crate::import::Notation;

/// What a button does to one game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum GameControl {
    Accept,
    Decline,
    Cancel,
    AddComputer,
    Hint,
    Resign,
    SkipRace,
    /// By the offer's number.
    Agree(Serial),
    Refuse(Serial),
    /// By the position's serial.
    Claim(Serial),
    GiveTime(Serial),
    Swap(Serial),
    Rematch,
    Replay,
    /// Shows the position after so many turns. The slot only keeps a message's ids apart.
    Frame {
        played: u32,
        slot: u32,
    },
    Analyze,
    /// Shows a position of a line. With no turn shown, it opens the line in a new message.
    Line(Branch),
    /// Opens a try-out board with the part of a line that is shown.
    TryLine(Branch),
    PlayOn,
    PlayOnComputer,
    PlayOnComputerAt(Level),
    AddComputerAt(Level),
    Reread(Notation),
    /// Shows one game of a file that holds several, by its number there.
    Pick(usize),
    More,
    OfferDraw,
    OfferUndo,
    AskPause,
    OfferPause(Span),
    OfferResume,
    AskResign,
    ClaimAbsent,
    /// Opens a try-out board after so many turns, or at the present position.
    Try(Option<u32>),
    /// By the try-out board's serial.
    TakeBack(Serial),
    SavePlan(Serial),
    Plans,
    /// By the plan's number.
    RemovePlan(Serial),
}

/// A place in a line that leaves a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Branch {
    /// How many of the game's turns come before the line.
    pub after: u32,
    pub line: Variation,
    /// How many of the line's turns have been played.
    pub shown: u32,
}

impl Branch {
    fn parse(after: &str, line: &str, shown: &str) -> Option<Self> {
        Some(Self { after: after.parse().ok()?, line: line.parse().ok()?, shown: shown.parse().ok()? })
    }
}

impl fmt::Display for Branch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}:{}", self.after, self.line, self.shown)
    }
}

impl GameControl {
    pub(super) fn parse(parts: &[&str]) -> Option<Self> {
        Some(match *parts {
            ["accept"] => Self::Accept,
            ["decline"] => Self::Decline,
            ["cancel"] => Self::Cancel,
            ["computer"] => Self::AddComputer,
            ["hint"] => Self::Hint,
            ["resign"] => Self::Resign,
            ["race"] => Self::SkipRace,
            ["yes", offer] => Self::Agree(offer.parse().ok()?),
            ["no", offer] => Self::Refuse(offer.parse().ok()?),
            ["claim", serial] => Self::Claim(serial.parse().ok()?),
            ["time", serial] => Self::GiveTime(serial.parse().ok()?),
            ["swap", serial] => Self::Swap(serial.parse().ok()?),
            ["rematch"] => Self::Rematch,
            ["replay"] => Self::Replay,
            ["frame", played, slot] => Self::Frame { played: played.parse().ok()?, slot: slot.parse().ok()? },
            ["analyze"] => Self::Analyze,
            ["line", after, line, shown] => Self::Line(Branch::parse(after, line, shown)?),
            ["try", after, line, shown] => Self::TryLine(Branch::parse(after, line, shown)?),
            ["on-computer", level] => Self::PlayOnComputerAt(Level::new(level.parse().ok()?)?),
            ["computer", level] => Self::AddComputerAt(Level::new(level.parse().ok()?)?),
            ["read", notation] => Self::Reread(notation.parse().ok()?),
            ["pick", number] => Self::Pick(number.parse().ok()?),
            ["more"] => Self::More,
            ["draw"] => Self::OfferDraw,
            ["undo"] => Self::OfferUndo,
            ["pause"] => Self::AskPause,
            ["pause", span] => Self::OfferPause(Span::parse(span).ok()?),
            ["resume"] => Self::OfferResume,
            ["resign", "ask"] => Self::AskResign,
            ["absent"] => Self::ClaimAbsent,
            ["try"] => Self::Try(None),
            ["try", played] => Self::Try(Some(played.parse().ok()?)),
            ["take-back", serial] => Self::TakeBack(serial.parse().ok()?),
            ["save-plan", serial] => Self::SavePlan(serial.parse().ok()?),
            ["plans"] => Self::Plans,
            ["remove-plan", number] => Self::RemovePlan(number.parse().ok()?),
            ["on"] => Self::PlayOn,
            ["on-computer"] => Self::PlayOnComputer,
            _ => return None,
        })
    }
}

impl fmt::Display for GameControl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Accept => f.write_str("accept"),
            Self::Decline => f.write_str("decline"),
            Self::Cancel => f.write_str("cancel"),
            Self::AddComputer => f.write_str("computer"),
            Self::Hint => f.write_str("hint"),
            Self::Resign => f.write_str("resign"),
            Self::SkipRace => f.write_str("race"),
            Self::Agree(offer) => write!(f, "yes:{offer}"),
            Self::Refuse(offer) => write!(f, "no:{offer}"),
            Self::Claim(serial) => write!(f, "claim:{serial}"),
            Self::GiveTime(serial) => write!(f, "time:{serial}"),
            Self::Swap(serial) => write!(f, "swap:{serial}"),
            Self::Rematch => f.write_str("rematch"),
            Self::Replay => f.write_str("replay"),
            Self::Frame { played, slot } => write!(f, "frame:{played}:{slot}"),
            Self::Analyze => f.write_str("analyze"),
            Self::Line(branch) => write!(f, "line:{branch}"),
            Self::TryLine(branch) => write!(f, "try:{branch}"),
            Self::PlayOnComputerAt(level) => write!(f, "on-computer:{}", level.number()),
            Self::AddComputerAt(level) => write!(f, "computer:{}", level.number()),
            Self::Reread(notation) => write!(f, "read:{}", notation.to_string()),
            Self::Pick(number) => write!(f, "pick:{number}"),
            Self::More => f.write_str("more"),
            Self::OfferDraw => f.write_str("draw"),
            Self::OfferUndo => f.write_str("undo"),
            Self::AskPause => f.write_str("pause"),
            Self::OfferPause(span) => write!(f, "pause:{span}"),
            Self::OfferResume => f.write_str("resume"),
            Self::AskResign => f.write_str("resign:ask"),
            Self::ClaimAbsent => f.write_str("absent"),
            Self::Try(None) => f.write_str("try"),
            Self::Try(Some(played)) => write!(f, "try:{played}"),
            Self::TakeBack(serial) => write!(f, "take-back:{serial}"),
            Self::SavePlan(serial) => write!(f, "save-plan:{serial}"),
            Self::Plans => f.write_str("plans"),
            Self::RemovePlan(number) => write!(f, "remove-plan:{number}"),
            Self::PlayOn => f.write_str("on"),
            Self::PlayOnComputer => f.write_str("on-computer"),
        }
    }
}
