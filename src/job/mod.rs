//! Work that must be done later, and that survives a crash.
//!
//! A job is stored in the same transaction as the change that calls for it. It may run more than once, so
//! running it again must do no harm. Jobs are a stored format, as tables are.

mod tournament;

use serde::{Deserialize, Serialize};

use crate::domain::{ChannelId, GameId, GuildId, InteractionId, Span, Time, TournamentId, UserId};
use crate::rules::Variant;
use crate::ruling::Ruling;
use crate::table::{Stage, Table, Thread};
use crate::tournament::Bulletin;

pub use tournament::jobs_after_tournament;

/// How long after its last game one of our threads is archived.
pub const THREAD_AFTERLIFE: Span = Span::days(1);
/// A new challenge or card is first shown in the reply to its command. If that has not worked after this long, it is
/// posted as a message of its own.
pub const REPLY_GRACE: Span = Span::seconds(8);
/// How long a server's data outlives the bot's removal.
pub const RETENTION: Span = Span::days(30);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Job {
    CreateThread(GameId),
    /// Archives any thread that was made for a game, by a request whose answer never came, and that it does not use.
    SweepThreads(GameId),
    /// Tells everything that follows from a result.
    GameEnded(GameId),
    /// Asks Discord whether a game's channel is deleted, locked or usable, and reopens it if it is archived.
    CheckChannel(GameId),
    ExpireImport(GameId),
    /// Deletes the server's try-out boards that have not been used for a while.
    ExpireTryOuts,
    /// Brings the timers and boards of a member's games up to date with their vacation.
    VacationChanged(UserId),
    /// Collects a tournament's results, and does whatever is then due.
    RunTournament(TournamentId),
    /// Brings a tournament's card up to date, or posts it again if it is gone.
    ShowCard(TournamentId),
    /// Names a game's thread after all of its players.
    RenameThread(GameId),
    /// Marks and archives one of our threads, once nothing has been played in it for a day.
    CloseThread(ChannelId),
    /// Posts in the server's news channel, if it has one.
    #[serde(rename = "news")]
    AnnounceInNews(Announcement),
    /// Has a puzzle posted each day, for as long as the server wants that.
    DailyPuzzle,
    /// Finds out which of the games that an earlier release marked as private are in private threads. It goes on
    /// after the game that it names.
    ReviewPrivacy(Option<GameId>),
    /// Counts the server's ratings afresh, because a result has changed.
    RecountRatings(Variant),
    /// Deletes the data of a server that has removed the bot.
    PurgeServer,
    /// Posts an announcement in the channel that it names.
    #[serde(rename = "post")]
    Announce(PlacedAnnouncement),
}

/// An announcement, and the channel that is to get it. Its text is made when it is sent.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PlacedAnnouncement {
    pub channel: ChannelId,
    pub announcement: Announcement,
}

/// A public message that belongs to no game's own channel. Those that do are [`Notice`](crate::table::Notice)s.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Announcement {
    /// A game was called off, long after it was asked for, because it could not get its thread.
    NoThread {
        game: GameId,
        variant: Variant,
    },
    /// A challenge or a game, with a link to it.
    Challenge(GameId),
    Result(GameId),
    /// One line saying that a round has begun. Rounds count from 1.
    Round(TournamentId, usize),
    TournamentEnded(TournamentId),
    Bulletin(TournamentId, Bulletin),
    Ruling(InteractionId),
    /// Asks those who lose by a ruling whether they agree to it.
    ConsentSought(InteractionId),
    ConsentRefused(InteractionId),
    /// The puzzle of a day, counted from 1970.
    Puzzle(u32),
    /// What the bot says on joining a server.
    Welcome,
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

    pub fn announcing(ruling: &Ruling) -> Self {
        Announcement::Ruling(ruling.id).posted_in(ruling.venue.channel)
    }

    pub fn key(&self, guild: GuildId) -> JobKey {
        let (kind, key) = match self {
            Self::CreateThread(game) => ("create_thread", game.bits().to_string()),
            Self::SweepThreads(game) => ("sweep_threads", game.bits().to_string()),
            Self::GameEnded(game) => ("game_ended", game.bits().to_string()),
            Self::CheckChannel(game) => ("check_channel", game.bits().to_string()),
            Self::ExpireImport(game) => ("expire_import", game.bits().to_string()),
            Self::ExpireTryOuts => ("expire_try_outs", guild.to_string()),
            Self::VacationChanged(user) => ("vacation_changed", format!("{guild}:{user}")),
            Self::RunTournament(id) => ("run_tournament", id.to_string()),
            Self::ShowCard(id) => ("show_card", id.to_string()),
            Self::RenameThread(game) => ("rename_thread", game.bits().to_string()),
            Self::CloseThread(thread) => ("close_thread", thread.to_string()),
            Self::AnnounceInNews(announcement) => ("news", announcement.key()),
            Self::DailyPuzzle => ("daily_puzzle", guild.to_string()),
            Self::ReviewPrivacy(_) => ("review_privacy", guild.to_string()),
            Self::RecountRatings(variant) => ("recount_ratings", format!("{guild}:{variant}")),
            Self::PurgeServer => ("purge_server", guild.to_string()),
            Self::Announce(post) => ("post", post.key()),
        };
        JobKey { kind: kind.to_owned(), key }
    }
}

impl PlacedAnnouncement {
    /// A unique key for the message. It is also sent as Discord's nonce.
    pub fn key(&self) -> String {
        format!("{}:{}", self.announcement.key(), self.channel)
    }
}

impl Announcement {
    fn key(&self) -> String {
        match self {
            Self::NoThread { game, .. } => format!("no-thread:{game}"),
            Self::Challenge(game) => format!("challenge:{game}"),
            Self::Result(game) => format!("result:{game}"),
            Self::Round(tournament, round) => format!("round:{tournament}:{round}"),
            Self::TournamentEnded(tournament) => format!("ended:{tournament}"),
            Self::Bulletin(tournament, bulletin) => format!("bulletin:{tournament}:{}", serde_json::json!(bulletin)),
            Self::Ruling(id) => format!("ruling:{id}"),
            Self::ConsentSought(id) => format!("consent-sought:{id}"),
            Self::ConsentRefused(id) => format!("consent-refused:{id}"),
            Self::Welcome => "welcome".to_owned(),
            Self::Puzzle(day) => format!("puzzle:{day}"),
        }
    }

    pub fn posted_in(self, channel: ChannelId) -> Job {
        Job::Announce(PlacedAnnouncement { channel, announcement: self })
    }
}

/// The jobs that a change to a table calls for. `before` is `None` for a new table.
pub fn jobs_after(before: Option<&Table>, after: &Table, now: Time) -> Vec<ScheduledJob> {
    let guild = after.venue.guild;
    let mut jobs = Vec::new();
    let wants_thread = |table: &Table| table.thread == Thread::Wanted && table.is_live();
    if wants_thread(after) && !before.is_some_and(|before| wants_thread(before) && before.venue == after.venue) {
        jobs.push(Job::CreateThread(after.id).at(guild, now));
    }
    let is_cut_off = |table: &Table| table.thread == Thread::Lost || table.outbox.is_stalled();
    if before.is_some_and(|before| is_cut_off(before) != is_cut_off(after)) {
        jobs.extend(after.tournament().map(|id| Job::RunTournament(id).at(guild, now)));
    }
    if let (None, Stage::Imported(imported)) = (before, &after.stage) {
        jobs.push(Job::ExpireImport(after.id).at(guild, imported.expires));
    }
    if after.finished().is_some() && before.is_none_or(Table::is_live) {
        jobs.push(Job::GameEnded(after.id).at(guild, now));
    }
    let is_newly_placed =
        after.is_live() && after.thread.is_ready() && before.is_none_or(|before| before.thread == Thread::Wanted);
    if is_newly_placed {
        jobs.extend(after.link_in.map(|from| Announcement::Challenge(after.id).posted_in(from.channel).at(guild, now)));
        jobs.extend(
            after.is_open_challenge().then(|| Job::AnnounceInNews(Announcement::Challenge(after.id)).at(guild, now)),
        );
    }
    if let Some(before) = before.filter(|_| after.thread == Thread::Created) {
        let has_new_players = before.is_open_challenge() && after.running().is_ok();
        jobs.extend(has_new_players.then(|| Job::RenameThread(after.id).at(guild, now)));
        let has_ended = before.is_live() && !after.is_live();
        jobs.extend(has_ended.then(|| Job::CloseThread(after.venue.channel).at(guild, now + THREAD_AFTERLIFE)));
    }
    jobs
}
