//! What happens to games when a server, a channel or a thread changes.

use std::collections::HashSet;

use super::{ChannelStatus, Result, Service};
use crate::access::{Change, Purpose, Server};
use crate::domain::{ChannelId, GuildId, ServerSetting, ServerSettings, Shard, Span, Time};
use crate::job::{Announcement, Job};
use crate::store::{StoreError, Unfinished};
use crate::table::{DeliveryError, Event};

/// News of one server. It must be applied in the order in which it came.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ServerEvent {
    /// The server is available, at start, after an outage or because it added the bot.
    Arrived {
        /// All of its roles and channels.
        snapshot: Change,
        /// The threads that are neither archived nor locked.
        open_threads: Vec<ChannelId>,
        joining: Option<Joining>,
    },
    Unavailable,
    /// The server has removed the bot. Its games are kept for a while, in case that was a mistake.
    RemovedBot,
    Changed(Change),
    /// A channel or a thread.
    ChannelDeleted(ChannelId),
    ThreadChanged(ChannelId, ChannelStatus),
}

/// How the bot came to be in a server.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Joining {
    pub at: Time,
    /// The server's channels, in the order in which they suit a welcome.
    pub channels: Vec<ChannelId>,
}

/// A server that the bot joined longer ago than this gets no welcome.
const WELCOME_WITHIN: Span = Span::days(7);

impl Service {
    /// It does no harm to apply an event again after an error.
    pub async fn apply_server_event(&self, guild: GuildId, event: &ServerEvent) -> Result<(), StoreError> {
        match *event {
            ServerEvent::Arrived { ref snapshot, ref open_threads, ref joining } => {
                if let Some(joining) = joining {
                    self.welcome(guild, snapshot, joining).await?;
                }
                self.arrived(guild, snapshot, open_threads).await
            }
            ServerEvent::Unavailable => self.apply_to_games(guild, &Event::Unreachable, |_| true).await.map(drop),
            ServerEvent::RemovedBot => self.removed_from(guild).await,
            ServerEvent::Changed(ref change) => {
                let opened = self.change_server(guild, change).await?;
                self.wake_work_in(guild, &opened).await
            }
            ServerEvent::ChannelDeleted(channel) => {
                self.change_server(guild, &Change::ChannelDeleted(channel)).await?;
                let ServerSettings { channel: home, news, .. } = self.store.settings(guild, None).await?.server;
                let cleared = [(home, ServerSetting::Channel(None)), (news, ServerSetting::News(None))];
                let cleared: Vec<_> = cleared
                    .into_iter()
                    .filter_map(|(chosen, clear)| (chosen == Some(channel)).then_some(clear))
                    .collect();
                self.store.change_server(guild, &cleared, None).await?;
                let is_there = |game: &Unfinished| game.channel == channel || game.parent == Some(channel);
                self.apply_to_games(guild, &Event::Failed(DeliveryError::ChannelDeleted), is_there).await.map(drop)
            }
            // The check is for one that was under way, and may still report the thread as usable.
            ServerEvent::ThreadChanged(thread, status) if status.is_locked => {
                self.stop_and_check(guild, |game| game.channel == thread).await
            }
            // Commands do not work in an archived thread, so the check reopens it if its game goes on.
            ServerEvent::ThreadChanged(thread, status) if status.is_archived => {
                let games = self.store.unfinished_in(guild).await?;
                self.check_channels(guild, games.iter().filter(|game| game.channel == thread)).await
            }
            ServerEvent::ThreadChanged(thread, _) => {
                let is_waiting = |game: &Unfinished| game.channel == thread && game.is_stalled();
                self.apply_to_games(guild, &Event::Reachable, is_waiting).await.map(drop)
            }
        }
    }

    /// Takes the list of all of the shard's servers, to catch up on removals and returns that were missed.
    pub async fn reconcile_servers(&self, shard: Shard, present: &HashSet<GuildId>) -> Result<(), StoreError> {
        for server in self.store.servers(shard).await?.into_iter().filter(|server| server.guild != GuildId::DIRECT) {
            match (present.contains(&server.guild), server.removed_at) {
                (false, None) => self.removed_from(server.guild).await?,
                (true, Some(_)) => self.store.mark_present(server.guild).await?,
                _ => {}
            }
        }
        Ok(())
    }

    /// Has the welcome posted in a server that is new to the bot. A server that an earlier run or release was in is not
    /// new, even if nothing of it is stored.
    async fn welcome(&self, guild: GuildId, snapshot: &Change, joining: &Joining) -> Result<(), StoreError> {
        if joining.at < self.earlier_run_ended.max(self.now() - WELCOME_WITHIN) {
            return Ok(());
        }
        let mut server = Server::unknown(guild);
        server.apply(snapshot);
        let Some(&channel) = joining.channels.iter().find(|&&channel| server.check(Purpose::Greeting, channel).is_ok())
        else {
            return Ok(());
        };
        let job = Announcement::Welcome.posted_in(channel).at(guild, self.now());
        if self.store.add_server(&job).await? {
            self.start_job(&job);
        }
        Ok(())
    }

    async fn removed_from(&self, guild: GuildId) -> Result<(), StoreError> {
        self.apply_to_games(guild, &Event::Unreachable, |_| true).await?;
        self.store.mark_removed(guild, self.now()).await
    }

    async fn arrived(&self, guild: GuildId, snapshot: &Change, open_threads: &[ChannelId]) -> Result<(), StoreError> {
        self.store.mark_present(guild).await?;
        let opened = self.change_server(guild, snapshot).await?;
        self.wake_work_in(guild, &opened).await?;
        let mut usable: HashSet<_> = open_threads.iter().collect();
        if let Change::Snapshot(_, channels) = snapshot {
            usable.extend(channels.keys());
        }
        self.apply_to_games(guild, &Event::Reachable, |game| usable.contains(&game.channel) && game.is_stalled())
            .await?;
        // A channel that is missing may be deleted, locked or only archived.
        self.stop_and_check(guild, |game| !usable.contains(&game.channel)).await
    }

    /// Stops the clocks of some games, and has a job find out whether they can go on.
    async fn stop_and_check(&self, guild: GuildId, concerns: impl Fn(&Unfinished) -> bool) -> Result<(), StoreError> {
        let games = self.apply_to_games(guild, &Event::Unreachable, concerns).await?;
        self.check_channels(guild, games.iter()).await
    }

    /// Lets the work that waited for a permission in one of these channels try again at once.
    async fn wake_work_in(&self, guild: GuildId, opened: &[ChannelId]) -> Result<(), StoreError> {
        if opened.is_empty() {
            return Ok(());
        }
        // A job knows only the channel that it posts in. If that is a thread, any gain may be the one it needs.
        let server = self.store.server(guild).await?;
        self.wake_jobs(guild, |channel| opened.contains(&channel) || !server.channels.contains_key(&channel)).await?;
        let has_waited =
            |game: &&Unfinished| game.is_stalled() && opened.contains(&game.parent.unwrap_or(game.channel));
        self.check_channels(guild, self.store.unfinished_in(guild).await?.iter().filter(has_waited)).await
    }

    async fn check_channels(&self, guild: GuildId, games: impl Iterator<Item = &Unfinished>) -> Result<(), StoreError> {
        let jobs: Vec<_> = games.map(|game| Job::CheckChannel(game.id)).collect();
        self.schedule(guild, &jobs).await
    }

    /// Applies an event to those of the server's unfinished games that it concerns, and returns them.
    async fn apply_to_games(
        &self,
        guild: GuildId,
        event: &Event,
        concerns: impl Fn(&Unfinished) -> bool,
    ) -> Result<Vec<Unfinished>, StoreError> {
        let mut games = self.store.unfinished_in(guild).await?;
        games.retain(concerns);
        for game in &games {
            self.apply_by_id(game.id, event).await?;
        }
        Ok(games)
    }
}
