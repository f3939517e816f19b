//! What a button does, written into its id. Nothing waits in memory for a press.
//!
//! Buttons stay in channels for years, so an id that was ever released must keep its meaning.

use std::fmt;

use super::setting_id;
use crate::rules::import::Notation;
use crate::store::HistoryFilter;

use crate::builder::Cursor;
use crate::domain::{
    GameId, InteractionId, Language, Level, MemberSetting, Serial, ServerSetting, Span, TournamentId, UserId,
};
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
    History(HistoryFilter, u32),
    Download(HistoryFilter),
    Lobby(u32),
    Log(u32),
    /// Confirms the ruling that this command asked for.
    Rule(InteractionId),
    Tournament(TournamentId, TournamentControl),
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
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TournamentControl {
    Join,
    Leave,
    Cancel,
    Standings(u32),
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
    PlayOnComputerAt(Level),
    AddComputerAt(Level),
    Reread(Notation),
    More,
    OfferDraw,
    OfferUndo,
    AskPause,
    OfferPause(Span),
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

impl Control {
    pub fn parse(id: &str) -> Option<Self> {
        Some(match *id.split(':').collect::<Vec<_>>() {
            [kind, id, "step", serial, cursor] => Self::Build(Target::parse(kind, id, serial)?, cursor.parse().ok()?),
            [kind, id, "play", serial, cursor] => Self::Confirm(Target::parse(kind, id, serial)?, cursor.parse().ok()?),
            ["g", game, ref control @ ..] => Self::Game(GameId::parse(game)?, GameControl::parse(control)?),
            ["lesson", variant, page] => Self::Lesson(Variant::named(variant)?, page.parse().ok()?),
            ["games", page] => Self::Games(page.parse().ok()?),
            ["history", player, page] => Self::History(read_filter(player, "all")?, page.parse().ok()?),
            ["history", player, page, variant] => Self::History(read_filter(player, variant)?, page.parse().ok()?),
            ["download", player, variant] => Self::Download(read_filter(player, variant)?),
            ["lobby", page] => Self::Lobby(page.parse().ok()?),
            ["log", page] => Self::Log(page.parse().ok()?),
            ["rule", ruling] => Self::Rule(InteractionId(ruling.parse().ok()?)),
            ["cup", id, ref control @ ..] => {
                Self::Tournament(TournamentId(GameId::parse(id)?), TournamentControl::parse(control)?)
            }
            ["share", first, ..] if first != "share" => Self::Share(Box::new(Self::parse(id.strip_prefix("share:")?)?)),
            ["top", variant, page] => Self::Leaderboard(Variant::named(variant)?, page.parse().ok()?),
            ["stats", user, variant] => Self::Stats(UserId(user.parse().ok()?), Variant::named(variant)?),
            ["language", code] => Self::Language(Language::from_code(code)?),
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

fn or_all(value: Option<impl ToString>) -> String {
    value.map_or_else(|| "all".to_owned(), |value| value.to_string())
}

impl TournamentControl {
    fn parse(parts: &[&str]) -> Option<Self> {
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

impl Target {
    fn parse(kind: &str, id: &str, serial: &str) -> Option<Self> {
        match kind {
            "g" => Some(Self::Game(GameId::parse(id)?, serial.parse().ok()?)),
            "t" => Some(Self::TryOut(GameId::parse(id)?, serial.parse().ok()?)),
            _ => None,
        }
    }

    fn write(self, f: &mut fmt::Formatter<'_>, verb: &str, cursor: &Cursor) -> fmt::Result {
        match self {
            Self::Game(game, serial) => write!(f, "g:{game}:{verb}:{serial}:{cursor}"),
            Self::TryOut(game, serial) => write!(f, "t:{game}:{verb}:{serial}:{cursor}"),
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
            ["on-computer", level] => Self::PlayOnComputerAt(Level::new(level.parse().ok()?)?),
            ["computer", level] => Self::AddComputerAt(Level::new(level.parse().ok()?)?),
            ["read", notation] => Self::Reread(Notation::named(notation)?),
            ["more"] => Self::More,
            ["draw"] => Self::OfferDraw,
            ["undo"] => Self::OfferUndo,
            ["pause"] => Self::AskPause,
            ["pause", span] => Self::OfferPause(Span::parse(span).ok()?),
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

impl fmt::Display for Control {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Game(game, control) => write!(f, "g:{game}:{control}"),
            Self::Build(target, cursor) => target.write(f, "step", cursor),
            Self::Confirm(target, cursor) => target.write(f, "play", cursor),
            Self::Lesson(variant, page) => write!(f, "lesson:{variant}:{page}"),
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
            Self::Tournament(id, control) => write!(f, "cup:{id}:{control}"),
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
            Self::PlayOnComputerAt(level) => write!(f, "on-computer:{}", level.number()),
            Self::AddComputerAt(level) => write!(f, "computer:{}", level.number()),
            Self::Reread(notation) => write!(f, "read:{}", notation.name()),
            Self::More => f.write_str("more"),
            Self::OfferDraw => f.write_str("draw"),
            Self::OfferUndo => f.write_str("undo"),
            Self::AskPause => f.write_str("pause"),
            Self::OfferPause(span) => write!(f, "pause:{span}"),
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

#[cfg(test)]
mod tests {
    use super::*;

    /// Add to this list, and never take from it.
    const RELEASED: &str = "g:abc123:accept g:abc123:decline g:abc123:cancel g:abc123:computer g:abc123:step:7:0a.12 \
        g:abc123:play:7:0a1z. g:abc123:hint g:abc123:resign g:abc123:race g:abc123:yes:3 g:abc123:no:3 g:abc123:claim:7 \
        g:abc123:time:7 g:abc123:rematch g:abc123:replay g:abc123:frame:12:1 g:abc123:analyze g:abc123:on \
        g:abc123:on-computer lesson:gipf-battle:2 games:1 history:all:0 history:42:3 top:quoridor4:1 stats:42:quoridor \
        language:fa forget dismiss g:abc123:swap:7 \
        g:abc123:on-computer:3 g:abc123:computer:3 g:abc123:more g:abc123:draw g:abc123:undo g:abc123:pause \
        g:abc123:pause:3d g:abc123:resign:ask g:abc123:absent g:abc123:try g:abc123:try:4 g:abc123:take-back:7 \
        g:abc123:save-plan:7 g:abc123:plans g:abc123:remove-plan:7 t:abc123:step:7:0a.12 t:abc123:play:7:0a. \
        me:language:fa me:pings:true me:confirm:false me:text-board:true me:flip:true server:language:en \
        server:clock:3d+12h server:clock:none server:threads:true server:gipf-rules:gipf-basic server:old-boards:keep \
        server:vacation-days:30 vacation:off history:all:0:quoridor download:42:all lobby:1 log:1 rule:9 \
        cup:abc123:join cup:abc123:leave cup:abc123:cancel cup:abc123:standings:1 share:top:quoridor:0 \
        server:channel:none server:news:none g:abc123:read:upper-left";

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
