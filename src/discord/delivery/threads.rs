//! Creating a game's thread, exactly once.

use serde::Deserialize;
use serenity::all::{AutoArchiveDuration, ChannelType, CreateThread, Route};

use super::Delivery;
use crate::discord::api::models::Channel;
use crate::discord::api::{Body, Created, Request, serenity_id};
use crate::discord::{Bot, view};
use crate::domain::ChannelId;
use crate::service::Error;
use crate::table::Table;

#[derive(Deserialize)]
struct ActiveThreads {
    threads: Vec<Channel>,
}

impl Bot {
    pub(super) async fn thread_for(&self, table: &Table, is_retry: bool) -> Delivery<ChannelId> {
        if is_retry && let Some(thread) = self.find_thread(table).await? {
            return Ok(thread);
        }
        let settings = self.service.reader().settings(table.venue.guild, None).await.map_err(Error::from)?;
        let thread = CreateThread::new(view::thread_name(self.server_locale(&settings), table))
            .kind(ChannelType::PublicThread)
            .auto_archive_duration(AutoArchiveDuration::OneWeek);
        let channel = table.venue.channel;
        let request = Request::post(Route::ChannelThreads { channel_id: serenity_id(channel.0) }, Body::new(thread));
        let created = self.api.send(&request).await.and_then(|response| response.parse::<Created>());
        Ok(ChannelId(created.inspect_err(|error| tracing::warn!(%error, %channel, "cannot start a thread"))?.id.get()))
    }

    /// Creating a thread takes no nonce. One from an earlier try is known by the game's id in its name.
    async fn find_thread(&self, table: &Table) -> Delivery<Option<ChannelId>> {
        let route = Route::GuildThreadsActive { guild_id: serenity_id(table.venue.guild.0) };
        let is_ours = |thread: &&Channel| {
            thread.owner_id.is_some_and(|owner| owner.get() == self.me.0)
                && thread.parent_id.is_some_and(|parent| parent.get() == table.venue.channel.0)
                && thread.name.as_ref().is_some_and(|name| name.ends_with(&view::thread_suffix(table.id)))
        };
        for thread in self.api.get::<ActiveThreads>(route).await?.threads.iter().filter(is_ours) {
            // Somebody may have started another game in it meanwhile.
            if self.service.reader().live_in(thread.id()).await.map_err(Error::from)?.is_none() {
                return Ok(Some(thread.id()));
            }
        }
        Ok(None)
    }
}
