//! Creating a game's thread exactly once, naming it, and archiving it.

use std::time::Duration;

use serde::Deserialize;
use serde_json::json;
use serenity::all::{AutoArchiveDuration, ChannelType, CreateAllowedMentions, CreateThread, EditThread, Route};

use super::Delivery;
use crate::access::ChannelKind;
use crate::discord::api::models::Channel;
use crate::discord::api::{Body, Created, Request, serenity_id};
use crate::discord::delivery::{Priority, channel_route};
use crate::discord::{Bot, view};
use crate::domain::{ChannelId, GameId, GuildId};
use crate::fair_queue::Requester;
use crate::rules::Variant;
use crate::service::Error;
use crate::table::Table;
use crate::text::with_direction;

/// Discord may still make a thread whose request we have given up, so that request is given far longer than others.
const CREATION_TIMEOUT: Duration = Duration::from_secs(90);

#[derive(Deserialize)]
struct ActiveThreads {
    threads: Vec<Channel>,
}

/// The request for a new thread, or for a new post if `parent` is a forum. A post must have a first message, which
/// is `opening`. The challenge or the board follows it, as in any thread.
pub(in crate::discord) fn start_thread(
    parent: &Channel,
    name: &str,
    opening: &str,
    variant: Option<Variant>,
) -> Request {
    let body = if matches!(parent.kind(), ChannelKind::Forum | ChannelKind::ModeratedForum) {
        // serenity's builder would add fields of ordinary messages, such as `tts`, which a post does not take.
        Body::new(json!({
            "name": name,
            "auto_archive_duration": AutoArchiveDuration::OneWeek,
            "applied_tags": Vec::from_iter(parent.tag_for(variant)),
            "message": { "content": opening, "allowed_mentions": CreateAllowedMentions::new() },
        }))
    } else {
        Body::new(
            CreateThread::new(name).kind(ChannelType::PublicThread).auto_archive_duration(AutoArchiveDuration::OneWeek),
        )
    };
    Request::post(Route::ChannelThreads { channel_id: serenity_id(parent.id().0) }, body)
}

impl Bot {
    pub(super) async fn thread_for(&self, table: &Table, is_beyond_share: bool) -> Delivery<ChannelId> {
        let settings = self.service.queries().settings(table.venue.guild, None).await.map_err(Error::from)?;
        let viewer = self.server_viewer(&settings);
        let channel = table.venue.channel;
        let look_up = Request::get(channel_route(channel)).on_behalf_of(table.requester());
        let parent: Channel = self.api.send(&look_up).await?.parse()?;
        let variant = table.game.variant();
        let opening = with_direction(&viewer.facts([viewer.variant(variant), viewer.clock(table.terms.clock)]));
        let request = start_thread(&parent, &view::thread_name(viewer, table), &opening, Some(variant))
            .on_behalf_of(table.requester())
            .with_priority(if is_beyond_share { Priority::BeyondShare } else { Priority::Normal })
            .with_timeout(CREATION_TIMEOUT);
        let created = self.api.send(&request).await.and_then(|response| response.parse::<Created>());
        Ok(ChannelId(created.inspect_err(|error| tracing::warn!(%error, %channel, "cannot start a thread"))?.id.get()))
    }

    pub(super) async fn name_thread(&self, table: &Table) -> Delivery {
        let settings = self.service.queries().settings(table.venue.guild, None).await.map_err(Error::from)?;
        self.edit_thread(
            table.venue.channel,
            EditThread::new().name(view::thread_name(self.server_viewer(&settings), table)),
        )
        .await
    }

    pub(super) async fn archive_thread(&self, thread: ChannelId) -> Delivery {
        let name = self.api.get::<Channel>(channel_route(thread)).await?.name.unwrap_or_default();
        self.edit_thread(thread, EditThread::new().name(view::finished_thread_name(&name)).archived(true)).await
    }

    /// Renaming has a strict limit of its own, which must never hold up the request that reopens a thread for a board.
    async fn edit_thread(&self, thread: ChannelId, edit: EditThread<'_>) -> Delivery {
        let request =
            Request::patch(channel_route(thread), Body::new(edit)).with_priority(Priority::Low).with_own_bucket();
        Ok(self.send_to(thread, &request).await.map(drop)?)
    }

    /// Creating a thread takes no nonce. One from an earlier try is known by the game's id in its name.
    pub(super) async fn find_threads(&self, guild: GuildId, game: GameId) -> Delivery<Vec<ChannelId>> {
        let route = Route::GuildThreadsActive { guild_id: serenity_id(guild.0) };
        let active: ActiveThreads =
            self.api.send(&Request::get(route).on_behalf_of(Requester::server(guild))).await?.parse()?;
        let is_ours = |thread: &&Channel| {
            thread.owner_id.is_some_and(|owner| owner.get() == self.me.user.0)
                && thread.name.as_ref().is_some_and(|name| name.ends_with(&view::thread_suffix(game)))
                && !thread.status().is_archived
        };
        Ok(active.threads.iter().filter(is_ours).map(Channel::id).collect())
    }
}
