//! What a button does, written into its id. Nothing waits in memory for a press.
//!
//! Buttons stay in channels for years, so an id that was ever released must keep its meaning.

mod game;
mod ladder;
mod puzzle;
#[cfg(test)]
mod tests;
mod tournament;

use std::fmt;

pub use game::{Branch, GameControl};
pub use ladder::LadderControl;
pub use puzzle::PuzzleControl;
pub use tournament::TournamentControl;

use super::setting_id;
use crate::builder::Cursor;
use crate::domain::{GameId, InteractionId, Language, MemberSetting, Serial, ServerSetting, TournamentId, UserId};
use crate::rules::Variant;
use crate::store::HistoryFilter;
use crate::study::exercise::ExerciseId;
use crate::study::puzzle::PuzzleId;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Control {
    Game(GameId, GameControl),
    /// Shows the turn builder at the cursor.
    Build(Target, Cursor),
    /// Takes the whole turn at the cursor.
    Confirm(Target, Cursor),
    /// A page of a lesson, from 1. Page 0 opens it in a new message.
    Lesson(Variant, u32),
    Exercise(ExerciseId),
    ExerciseSolution(ExerciseId),
    /// Starts a game against the computer's lowest level.
    Practice(Variant),
    Puzzle(PuzzleId, PuzzleControl),
    NextPuzzle(Variant),
    Games(u32),
    History(HistoryFilter, u32),
    Download(HistoryFilter),
    Lobby(u32),
    Log(u32),
    /// Confirms the ruling that this command asked for.
    Rule(InteractionId),
    /// A player's answer to a ruling that needs their consent.
    Consent(InteractionId, bool),
    Tournament(TournamentId, TournamentControl),
    Ladder(Variant, LadderControl),
    Share(Box<Self>),
    Leaderboard(Variant, u32),
    Stats(UserId, Variant),
    Language(Language),
    SetMember(MemberSetting),
    SetServer(ServerSetting),
    EndVacation,
    Forget,
    Dismiss,
}

/// The position in which a turn is built. It also decides what Confirm does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    /// The position that the serial names. Confirm plays the turn.
    Game(GameId, Serial),
    /// The position that the serial names, on the member's own try-out board of that game.
    TryOut(GameId, Serial),
    /// Confirm answers the puzzle.
    Puzzle(PuzzleId),
    /// Confirm answers the exercise.
    Exercise(ExerciseId),
}

impl Control {
    pub fn parse(id: &str) -> Option<Self> {
        Some(match *id.split(':').collect::<Vec<_>>() {
            [kind, id, "step", serial, cursor] => Self::Build(Target::parse(kind, id, serial)?, cursor.parse().ok()?),
            [kind, id, "play", serial, cursor] => Self::Confirm(Target::parse(kind, id, serial)?, cursor.parse().ok()?),
            ["g", game, ref control @ ..] => Self::Game(GameId::parse(game)?, GameControl::parse(control)?),
            ["lesson", variant, page] => Self::Lesson(Variant::named(variant)?, page.parse().ok()?),
            ["exercise", variant, number] => Self::Exercise(read_exercise(variant, number)?),
            ["exercise", variant, number, "solution"] => Self::ExerciseSolution(read_exercise(variant, number)?),
            ["practice", variant] => Self::Practice(Variant::named(variant)?),
            ["puzzle", variant, "next"] => Self::NextPuzzle(Variant::named(variant)?),
            ["puzzle", variant, number, ref control @ ..] => {
                Self::Puzzle(read_puzzle(variant, number)?, PuzzleControl::parse(control)?)
            }
            ["games", page] => Self::Games(page.parse().ok()?),
            ["history", player, page] => Self::History(read_filter(player, "all")?, page.parse().ok()?),
            ["history", player, page, variant] => Self::History(read_filter(player, variant)?, page.parse().ok()?),
            ["download", player, variant] => Self::Download(read_filter(player, variant)?),
            ["lobby", page] => Self::Lobby(page.parse().ok()?),
            ["log", page] => Self::Log(page.parse().ok()?),
            ["rule", ruling] => Self::Rule(InteractionId(ruling.parse().ok()?)),
            ["consent", ruling, agrees] => Self::Consent(InteractionId(ruling.parse().ok()?), agrees.parse().ok()?),
            ["cup", id, ref control @ ..] => {
                Self::Tournament(TournamentId(GameId::parse(id)?), TournamentControl::parse(control)?)
            }
            ["ladder", variant, ref control @ ..] => {
                Self::Ladder(Variant::named(variant)?, LadderControl::parse(control)?)
            }
            ["share", first, ..] if first != "share" => Self::Share(Box::new(Self::parse(id.strip_prefix("share:")?)?)),
            ["top", variant, page] => Self::Leaderboard(Variant::named(variant)?, page.parse().ok()?),
            ["stats", user, variant] => Self::Stats(UserId(user.parse().ok()?), Variant::named(variant)?),
            ["language", code] => Self::Language(code.parse().ok()?),
            ["me", name, value] => Self::SetMember(setting_id::read_member(name, value)?),
            ["server", name, value] => Self::SetServer(setting_id::read_server(name, value)?),
            ["vacation", "off"] => Self::EndVacation,
            ["forget"] => Self::Forget,
            ["dismiss"] => Self::Dismiss,
            _ => return None,
        })
    }
}

fn read_filter(player: &str, variant: &str) -> Option<HistoryFilter> {
    Some(HistoryFilter {
        player: if player == "all" { None } else { Some(UserId(player.parse().ok()?)) },
        variant: if variant == "all" { None } else { Some(Variant::named(variant)?) },
    })
}

fn read_puzzle(variant: &str, number: &str) -> Option<PuzzleId> {
    Some(PuzzleId { variant: Variant::named(variant)?, number: number.parse().ok()? })
}

fn read_exercise(variant: &str, number: &str) -> Option<ExerciseId> {
    Some(ExerciseId { variant: Variant::named(variant)?, number: number.parse().ok()? })
}

fn or_all(value: Option<impl ToString>) -> String {
    value.map_or_else(|| "all".to_owned(), |value| value.to_string())
}

impl Target {
    fn parse(kind: &str, id: &str, serial: &str) -> Option<Self> {
        match kind {
            "g" => Some(Self::Game(GameId::parse(id)?, serial.parse().ok()?)),
            "t" => Some(Self::TryOut(GameId::parse(id)?, serial.parse().ok()?)),
            "p" => read_puzzle(id, serial).map(Self::Puzzle),
            "e" => read_exercise(id, serial).map(Self::Exercise),
            _ => None,
        }
    }

    fn write(self, f: &mut fmt::Formatter<'_>, verb: &str, cursor: &Cursor) -> fmt::Result {
        match self {
            Self::Game(game, serial) => write!(f, "g:{game}:{verb}:{serial}:{cursor}"),
            Self::TryOut(game, serial) => write!(f, "t:{game}:{verb}:{serial}:{cursor}"),
            Self::Puzzle(PuzzleId { variant, number }) => write!(f, "p:{variant}:{verb}:{number}:{cursor}"),
            Self::Exercise(ExerciseId { variant, number }) => write!(f, "e:{variant}:{verb}:{number}:{cursor}"),
        }
    }
}

impl fmt::Display for Control {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Game(game, control) => write!(f, "g:{game}:{control}"),
            Self::Build(target, cursor) => target.write(f, "step", cursor),
            Self::Confirm(target, cursor) => target.write(f, "play", cursor),
            Self::Lesson(variant, page) => write!(f, "lesson:{variant}:{page}"),
            Self::Exercise(ExerciseId { variant, number }) => write!(f, "exercise:{variant}:{number}"),
            Self::ExerciseSolution(ExerciseId { variant, number }) => write!(f, "exercise:{variant}:{number}:solution"),
            Self::Practice(variant) => write!(f, "practice:{variant}"),
            Self::Puzzle(PuzzleId { variant, number }, control) => write!(f, "puzzle:{variant}:{number}:{control}"),
            Self::NextPuzzle(variant) => write!(f, "puzzle:{variant}:next"),
            Self::Games(page) => write!(f, "games:{page}"),
            Self::History(HistoryFilter { player, variant: None }, page) => {
                write!(f, "history:{}:{page}", or_all(*player))
            }
            Self::History(HistoryFilter { player, variant }, page) => {
                write!(f, "history:{}:{page}:{}", or_all(*player), or_all(*variant))
            }
            Self::Download(HistoryFilter { player, variant }) => {
                write!(f, "download:{}:{}", or_all(*player), or_all(*variant))
            }
            Self::Lobby(page) => write!(f, "lobby:{page}"),
            Self::Log(page) => write!(f, "log:{page}"),
            Self::Rule(ruling) => write!(f, "rule:{ruling}"),
            Self::Consent(ruling, agrees) => write!(f, "consent:{ruling}:{agrees}"),
            Self::Tournament(id, control) => write!(f, "cup:{id}:{control}"),
            Self::Ladder(variant, control) => write!(f, "ladder:{variant}:{control}"),
            Self::Share(shown) => write!(f, "share:{shown}"),
            Self::Leaderboard(variant, page) => write!(f, "top:{variant}:{page}"),
            Self::Stats(user, variant) => write!(f, "stats:{user}:{variant}"),
            Self::Language(language) => write!(f, "language:{}", language.code()),
            Self::SetMember(setting) => write!(f, "me:{}", setting_id::write_member(*setting)),
            Self::SetServer(setting) => write!(f, "server:{}", setting_id::write_server(*setting)),
            Self::EndVacation => f.write_str("vacation:off"),
            Self::Forget => f.write_str("forget"),
            Self::Dismiss => f.write_str("dismiss"),
        }
    }
}
