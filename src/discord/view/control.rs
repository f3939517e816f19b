//! What a button does, written into its id. Nothing waits in memory for a press.
//!
//! Buttons stay in channels for years, so an id that was ever released must keep its meaning.

use std::fmt;

use crate::builder::Cursor;
use crate::domain::{GameId, Language, Serial, UserId};
use crate::rules::Variant;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Control {
    Game(GameId, GameControl),
    /// Shows the turn builder at the cursor.
    Build(Target, Cursor),
    /// Takes the whole turn at the cursor.
    Confirm(Target, Cursor),
    /// A page of a lesson, from 1. Page 0 opens it in a new message.
    Lesson(Variant, u32),
    Games(u32),
    History(Option<UserId>, u32),
    Leaderboard(Variant, u32),
    Stats(UserId, Variant),
    Language(Language),
    Forget,
    Dismiss,
}

/// The position in which a turn is built. It also decides what Confirm does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    /// The position that the serial names. Confirm plays the turn.
    Game(GameId, Serial),
}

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
    PlayOn,
    PlayOnComputer,
}

impl Control {
    pub fn parse(id: &str) -> Option<Self> {
        Some(match *id.split(':').collect::<Vec<_>>() {
            [kind, id, "step", serial, cursor] => Self::Build(Target::parse(kind, id, serial)?, cursor.parse().ok()?),
            [kind, id, "play", serial, cursor] => Self::Confirm(Target::parse(kind, id, serial)?, cursor.parse().ok()?),
            ["g", game, ref control @ ..] => Self::Game(GameId::parse(game)?, GameControl::parse(control)?),
            ["lesson", variant, page] => Self::Lesson(Variant::named(variant)?, page.parse().ok()?),
            ["games", page] => Self::Games(page.parse().ok()?),
            ["history", "all", page] => Self::History(None, page.parse().ok()?),
            ["history", user, page] => Self::History(Some(UserId(user.parse().ok()?)), page.parse().ok()?),
            ["top", variant, page] => Self::Leaderboard(Variant::named(variant)?, page.parse().ok()?),
            ["stats", user, variant] => Self::Stats(UserId(user.parse().ok()?), Variant::named(variant)?),
            ["language", code] => Self::Language(Language::from_code(code)?),
            ["forget"] => Self::Forget,
            ["dismiss"] => Self::Dismiss,
            _ => return None,
        })
    }
}

impl Target {
    fn parse(kind: &str, id: &str, serial: &str) -> Option<Self> {
        match kind {
            "g" => Some(Self::Game(GameId::parse(id)?, serial.parse().ok()?)),
            _ => None,
        }
    }

    fn write(self, f: &mut fmt::Formatter<'_>, verb: &str, cursor: &Cursor) -> fmt::Result {
        match self {
            Self::Game(game, serial) => write!(f, "g:{game}:{verb}:{serial}:{cursor}"),
        }
    }
}

impl GameControl {
    fn parse(parts: &[&str]) -> Option<Self> {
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
            ["on"] => Self::PlayOn,
            ["on-computer"] => Self::PlayOnComputer,
            _ => return None,
        })
    }
}

impl fmt::Display for Control {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Game(game, control) => write!(f, "g:{game}:{control}"),
            Self::Build(target, cursor) => target.write(f, "step", cursor),
            Self::Confirm(target, cursor) => target.write(f, "play", cursor),
            Self::Lesson(variant, page) => write!(f, "lesson:{variant}:{page}"),
            Self::Games(page) => write!(f, "games:{page}"),
            Self::History(None, page) => write!(f, "history:all:{page}"),
            Self::History(Some(user), page) => write!(f, "history:{user}:{page}"),
            Self::Leaderboard(variant, page) => write!(f, "top:{variant}:{page}"),
            Self::Stats(user, variant) => write!(f, "stats:{user}:{variant}"),
            Self::Language(language) => write!(f, "language:{}", language.code()),
            Self::Forget => f.write_str("forget"),
            Self::Dismiss => f.write_str("dismiss"),
        }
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
            Self::PlayOn => f.write_str("on"),
            Self::PlayOnComputer => f.write_str("on-computer"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Add to this list, and never take from it.
    const RELEASED: &str = "g:abc123:accept g:abc123:decline g:abc123:cancel g:abc123:computer g:abc123:step:7:0a.12 \
        g:abc123:play:7:0a1z. g:abc123:hint g:abc123:resign g:abc123:race g:abc123:yes:3 g:abc123:no:3 g:abc123:claim:7 \
        g:abc123:time:7 g:abc123:rematch g:abc123:replay g:abc123:frame:12:1 g:abc123:analyze g:abc123:on \
        g:abc123:on-computer lesson:gipf-battle:2 games:1 history:all:0 history:42:3 top:quoridor4:1 stats:42:quoridor \
        language:fa forget dismiss g:abc123:swap:7";

    #[test]
    fn released_ids_are_still_read_and_written() {
        for id in RELEASED.split(' ') {
            assert_eq!(Control::parse(id).map(|control| control.to_string()).as_deref(), Some(id));
        }
    }

    #[test]
    fn released_ids_play_the_turns_that_they_played() {
        #[derive(serde::Deserialize)]
        struct Sample {
            game: crate::rules::Game,
            plays: Vec<(String, String)>,
        }
        for line in crate::store::tests::releases::fixture_lines("-controls.jsonl") {
            let Sample { game, plays } = serde_json::from_str(&line).unwrap();
            for (id, turn) in plays {
                let Some(
                    Control::Build(Target::Game(_, Serial(7)), cursor)
                    | Control::Confirm(Target::Game(_, Serial(7)), cursor),
                ) = Control::parse(&id)
                else {
                    panic!("{id} is no longer a turn");
                };
                let step = crate::builder::BuilderStep::at(game.position(), &cursor).unwrap();
                assert_eq!((step.turn().to_string(), step.is_complete()), (turn, true), "{id} after {game}");
            }
        }
    }

    #[test]
    fn other_ids_mean_nothing() {
        for id in ["", "g", "g:abc123", "g:short:accept", "g:abc123:step:-1:.", "games:x", "lesson:chess:0", "forget:1"]
        {
            assert_eq!(Control::parse(id), None, "{id}");
        }
    }
}
