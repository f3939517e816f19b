//! Turns news of servers, channels and threads into events for their games.

use std::collections::HashSet;
use std::sync::Arc;

use serenity::all::{FullEvent, Guild, GuildChannel, Route};
use tokio::sync::Mutex;

use super::Bot;
use super::fault::Fault;
use super::rest::channel_id;
use crate::domain::{ChannelId, GuildId, Shard};
use crate::service::{Failure, Unfinished};
use crate::table::Event;

pub struct Servers {
    bot: Arc<Bot>,
    /// News is taken in order, one at a time, so that a start with many servers does not crowd out players.
    turn: Mutex<()>,
    /// The same for asking Discord about channels, which can be slow.
    probing: Mutex<()>,
}

fn is_locked(channel: &GuildChannel) -> bool {
    channel.thread_metadata.is_some_and(|thread| thread.locked)
}

fn guild_of(channel: &GuildChannel) -> GuildId {
    GuildId(channel.guild_id.get())
}

impl Servers {
    pub fn new(bot: Arc<Bot>) -> Self {
        Self { bot, turn: Mutex::default(), probing: Mutex::default() }
    }

    pub async fn hear(&self, shard: u32, event: FullEvent) -> Result<(), Failure> {
        let service = &self.bot.studio.service;
        let visibility = &self.bot.visibility;
        match event {
            FullEvent::Ready { data_about_bot } => {
                let present = data_about_bot.guilds.iter().map(|guild| GuildId(guild.id.get())).collect();
                let _turn = self.turn.lock().await;
                Ok(service.roll_call(Shard { index: shard, count: self.bot.shards.count }, &present).await?)
            }
            FullEvent::GuildCreate { guild, .. } => {
                visibility.learn_server(&guild);
                let id = GuildId(guild.id.get());
                let usable = usable_channels(guild);
                self.review(id, true, |game| !usable.contains(&game.channel)).await
            }
            FullEvent::GuildDelete { incomplete, .. } if incomplete.unavailable => {
                self.tell(GuildId(incomplete.id.get()), &Event::CutOff, |_| true).await
            }
            FullEvent::GuildDelete { incomplete, .. } => {
                let guild = GuildId(incomplete.id.get());
                visibility.forget_server(guild);
                let _turn = self.turn.lock().await;
                Ok(service.removed_from(guild).await?)
            }
            FullEvent::ChannelCreate { channel } => {
                visibility.learn_channel(&channel);
                Ok(())
            }
            FullEvent::ChannelUpdate { new, .. } => {
                visibility.learn_channel(&new);
                self.retry_stalled(guild_of(&new)).await
            }
            FullEvent::GuildRoleUpdate { new, .. } => {
                visibility.learn_role(&new);
                self.retry_stalled(GuildId(new.guild_id.get())).await
            }
            // Without the members intent, this comes only for the bot's own roles.
            FullEvent::GuildMemberUpdate { event, .. } => self.retry_stalled(GuildId(event.guild_id.get())).await,
            FullEvent::ChannelDelete { channel, .. } => {
                self.deleted(guild_of(&channel), ChannelId(channel.id.get())).await
            }
            FullEvent::ThreadDelete { thread, .. } => {
                self.deleted(GuildId(thread.guild_id.get()), ChannelId(thread.id.get())).await
            }
            FullEvent::ThreadUpdate { new, .. } => {
                let id = ChannelId(new.id.get());
                let locked = is_locked(&new);
                let event = if locked { Event::CutOff } else { Event::Reachable };
                self.tell(guild_of(&new), &event, |game| game.channel == id && (locked || game.stalled)).await
            }
            _ => Ok(()),
        }
    }

    async fn deleted(&self, guild: GuildId, channel: ChannelId) -> Result<(), Failure> {
        self.bot.visibility.forget_channel(guild, channel);
        self.tell(guild, &Event::ChannelDeleted, |game| game.channel == channel || game.parent == Some(channel)).await
    }

    /// Permissions may have come back. A thread may be locked all the same.
    async fn retry_stalled(&self, guild: GuildId) -> Result<(), Failure> {
        self.review(guild, false, |game| game.stalled && game.parent.is_some()).await
    }

    async fn tell(&self, guild: GuildId, event: &Event, concerns: impl Fn(&Unfinished) -> bool) -> Result<(), Failure> {
        let _turn = self.turn.lock().await;
        let games = self.bot.studio.service.notify_all(guild, event, concerns).await?;
        for id in games {
            self.bot.agenda.wake(id);
        }
        Ok(())
    }

    /// Lets stalled games try again, and asks Discord about the channels that are in doubt.
    async fn review(
        &self,
        guild: GuildId,
        has_arrived: bool,
        doubts: impl Fn(&Unfinished) -> bool,
    ) -> Result<(), Failure> {
        let service = &self.bot.studio.service;
        let turn = self.turn.lock().await;
        if has_arrived {
            service.store().mark_present(guild).await?;
        }
        let mut games = service.store().unfinished_in(guild).await?;
        for game in games.extract_if(.., |game| !doubts(game)).filter(|game| game.stalled).collect::<Vec<_>>() {
            self.notify(game, &Event::Reachable).await?;
        }
        drop(turn);

        for game in games {
            let _probing = self.probing.lock().await;
            let route = Route::Channel { channel_id: channel_id(game.channel) };
            match self.bot.studio.rest.get::<GuildChannel>(route).await {
                Err(Fault::ChannelGone) => self.notify(game, &Event::ChannelDeleted).await?,
                Ok(channel) if is_locked(&channel) => self.notify(game, &Event::CutOff).await?,
                Err(Fault::RateLimited(wait)) if !game.stalled => tokio::time::sleep(wait).await,
                // The next delivery will find out.
                _ if game.stalled => self.notify(game, &Event::Reachable).await?,
                _ => {}
            }
        }
        Ok(())
    }

    async fn notify(&self, game: Unfinished, event: &Event) -> Result<(), Failure> {
        self.bot.studio.service.notify(game.id, event).await?;
        self.bot.agenda.wake(game.id);
        Ok(())
    }
}

/// A thread that is missing here may be deleted, locked or only archived.
fn usable_channels(Guild { channels, threads, .. }: Guild) -> HashSet<ChannelId> {
    let threads = threads.into_iter().filter(|thread| !is_locked(thread)).map(|thread| thread.id);
    channels.into_keys().chain(threads).map(|id| ChannelId(id.get())).collect()
}
