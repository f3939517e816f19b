//! Work that must be done later, and that survives a crash.
//!
//! A job is stored in the same transaction as the change that calls for it. It may run more than once, so
//! running it again must do no harm. Jobs are a stored format, as tables are.

use serde::{Deserialize, Serialize};

use crate::domain::{ChannelId, GameId, GuildId, Span, Time, UserId};
use crate::rules::Variant;
use crate::table::{Stage, Table, Thread};

/// How long a server's data outlives the bot's removal.
pub const RETENTION: Span = Span::days(30);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Job {
    CreateThread(GameId),
    /// Tells everything that follows from a result.
    GameEnded(GameId),
    /// Asks Discord whether a game's channel is deleted, locked or usable.
    CheckChannel(GameId),
    ExpireImport(GameId),
    /// Deletes the server's try-out boards that have not been used for a while.
    ExpireTryOuts,
    /// Brings the timers and boards of a member's games up to date with their vacation.
    VacationChanged(UserId),
    /// Deletes the data of a server that has removed the bot.
    PurgeServer,
    /// The outbox for everything that is not a game's own message.
    Post(Post),
}

/// A message to post in a channel. Its text is made when it is sent.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Post {
    pub channel: ChannelId,
    pub announcement: Announcement,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Announcement {
    /// A game was called off, long after it was asked for, because it could not get its thread.
    NoThread { game: GameId, variant: Variant },
}

/// There is at most one job for each key. Scheduling another one replaces it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct JobKey {
    pub kind: String,
    pub key: String,
}

/// A job, with the server whose shard runs it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ScheduledJob {
    pub guild: GuildId,
    pub job: Job,
    pub due: Time,
}

impl Job {
    pub fn at(self, guild: GuildId, due: Time) -> ScheduledJob {
        ScheduledJob { guild, job: self, due }
    }

    pub fn key(&self, guild: GuildId) -> JobKey {
        let (kind, key) = match self {
            Self::CreateThread(game) => ("create_thread", game.bits().to_string()),
            Self::GameEnded(game) => ("game_ended", game.bits().to_string()),
            Self::CheckChannel(game) => ("check_channel", game.bits().to_string()),
            Self::ExpireImport(game) => ("expire_import", game.bits().to_string()),
            Self::ExpireTryOuts => ("expire_try_outs", guild.to_string()),
            Self::VacationChanged(user) => ("vacation_changed", format!("{guild}:{user}")),
            Self::PurgeServer => ("purge_server", guild.to_string()),
            Self::Post(post) => ("post", post.key()),
        };
        JobKey { kind: kind.to_owned(), key }
    }
}

impl Post {
    /// It tells this message from all others, so it also makes the nonce.
    pub fn key(&self) -> String {
        match self.announcement {
            Announcement::NoThread { game, .. } => format!("no-thread:{game}"),
        }
    }
}

/// The jobs that a change to a table calls for. `before` is `None` for a new table.
pub fn jobs_after(before: Option<&Table>, after: &Table, now: Time) -> Vec<ScheduledJob> {
    let guild = after.venue.guild;
    let mut jobs = Vec::new();
    if before.is_none() && after.thread == Thread::Wanted {
        jobs.push(Job::CreateThread(after.id).at(guild, now));
    }
    if let (None, Stage::Imported(imported)) = (before, &after.stage) {
        jobs.push(Job::ExpireImport(after.id).at(guild, imported.expires));
    }
    if after.finished().is_some() && before.is_none_or(Table::is_live) {
        jobs.push(Job::GameEnded(after.id).at(guild, now));
    }
    jobs
}
