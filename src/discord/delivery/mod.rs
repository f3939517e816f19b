//! Sends what the service's scheduler asks for. Every board, reminder and result goes out this one way.

mod announcements;
mod audience;
mod daily_puzzle;
mod direct;
mod posting;
mod threads;

use std::num::NonZeroUsize;
use std::time::Duration;

use serenity::all::Route;

pub(super) use self::audience::Audience;
pub(super) use self::direct::DirectLocks;
use self::posting::{Mark, Posting};
pub(super) use self::threads::start_thread;
use super::Bot;
use super::api::models::{Channel, Member};
use super::api::{ApiError, Body, Priority, Request, Response, channel_route, message_route, serenity_id};
use super::view::{self, Message};
use crate::access;
use crate::domain::{ChannelId, GameId, GuildId, MessageId, OldBoards, Person, Shard, Span, Time, UserId};
use crate::fair_queue::Requester;
use crate::job::PlacedAnnouncement;
use crate::service::{ChannelStatus, Error, Platform, Result};
use crate::table::{Change, DeliveryError, Edit, Notice, PendingMessage, Stage, Table};
use crate::tournament::Tournament;

pub(super) const UPLOADS_AT_ONCE: NonZeroUsize = NonZeroUsize::new(32).unwrap();
/// An upload that takes longer stops counting against that limit, so that failing channels hold up no others.
const UPLOAD_TIME: Duration = Duration::from_secs(1);

type Delivery<T = ()> = Result<T, DeliveryError>;

impl From<Error> for DeliveryError {
    fn from(error: Error) -> Self {
        tracing::warn!(%error, "cannot make a message, and will try again");
        Self::Temporary(Span::default())
    }
}

impl From<ApiError> for DeliveryError {
    fn from(error: ApiError) -> Self {
        error.for_delivery()
    }
}

impl Bot {
    /// The message for a notice, as those whom it addresses want it.
    pub(super) async fn notice(&self, table: &Table, notice: Notice) -> Result<Message> {
        let audience = self.audience(table, notice).await?;
        let message = if let (Notice::Paired, Some(id)) = (notice, table.tournament()) {
            let tournament = self.service.visible_tournament(&self.service.scope_in(table.venue).await?, id).await?;
            view::tournament::pairing(audience.viewer, table, tournament.as_ref())
        } else {
            let context = self.view_context(table, &audience).await?;
            view::notice(table, notice, &context)?
        };
        Ok(message.addressed(audience.addressees, audience.wanting_pings))
    }

    pub(super) async fn view_context(&self, table: &Table, audience: &audience::Audience) -> Result<view::Context> {
        let environment = self.service.environment(table.venue.guild);
        let mut ratings = [None; 4];
        if let Stage::Challenge(challenge) = &table.stage {
            for (rating, seat) in ratings.iter_mut().zip(&challenge.seats) {
                let Some(user) = seat.player().and_then(|player| player.user()) else { continue };
                *rating = self
                    .service
                    .queries()
                    .rating(table.venue.guild, table.game.variant(), user)
                    .await?
                    .map(|known| known.as_of(environment.now));
            }
        }
        Ok(view::Context {
            viewer: audience.viewer,
            deadline: table.deadline(&environment),
            now: environment.now,
            text_board: audience.text_board,
            ratings,
        })
    }

    async fn edit_body(&self, table: &Table, change: &Change) -> Result<Body> {
        let settings = self.service.queries().settings(table.venue.guild, None).await?;
        let viewer = self.server_viewer(&settings);
        let text = match *change {
            Change::RemoveButtons => return Ok(view::without_buttons()),
            Change::CloseChallenge if table.players().is_empty() => return Ok(view::without_buttons()),
            Change::Refresh { recounted, .. } => {
                let context = self.view_context(table, &self.audience(table, Notice::Table).await?).await?;
                return Ok(view::refreshed_board(table, recounted, &context)?.into_edit_keeping_files());
            }
            Change::Redraw(_) => return Ok(self.notice(table, Notice::Repost).await?.into_edit()),
            Change::Retire(ref summary) if settings.server.old_boards == OldBoards::Keep => {
                return Ok(Message::from(viewer.old_board(table, summary)).into_edit_keeping_files());
            }
            Change::Retire(ref summary) => viewer.old_board(table, summary),
            Change::CloseChallenge => viewer.accepted(table),
            Change::CloseOverdue(seat) => viewer.was_overdue(table, seat),
            Change::CloseOffer { proposal, asker, outcome } => viewer.closed_offer(table, proposal, asker, outcome),
        };
        Ok(Message::from(text).into_edit())
    }

    async fn look_up(&self, guild: GuildId, user: UserId) -> Result<Option<Member>, ApiError> {
        let route = Route::GuildMember { guild_id: serenity_id(guild.0), user_id: serenity_id(user.0) };
        match self.api.send(&Request::get(route).on_behalf_of(Requester::server(guild))).await {
            Err(ApiError::MemberGone) => Ok(None),
            found => found?.parse().map(Some),
        }
    }

    /// Sends a request to a channel. If that is an archived thread, it is reopened first.
    async fn send_to(&self, channel: ChannelId, request: &Request) -> Result<Response, ApiError> {
        match self.api.send(request).await {
            Err(ApiError::Archived) => {
                self.api.reopen(channel).await?;
                self.api.send(request).await
            }
            sent => sent,
        }
    }
}

impl Platform for Bot {
    async fn is_listening(&self, shard: Shard) -> bool {
        match self.links.iter().find(|link| link.shard == shard) {
            // Members cannot play while their presses cannot be answered.
            Some(link) => self.api.shut_out_for().is_zero() && link.is_listening().await,
            None => false,
        }
    }

    async fn post_notice(
        &self,
        table: &Table,
        pending: PendingMessage,
        tried_since: Option<Time>,
    ) -> Delivery<MessageId> {
        let channel = table.venue.channel;
        // While the channel fails, each new try would tell the member again.
        let direct =
            if table.outbox.failing_since().is_none() { self.tell_directly(table, pending.notice).await } else { None };
        if let Some(reminder) = direct.filter(|_| pending.notice == Notice::Reminder) {
            return Ok(reminder);
        }
        let upload = self.uploads.acquire(table.requester()).await;
        let mut posting = Box::pin(async {
            let message = self.notice(table, pending.notice).await?;
            let message = if direct.is_some() { Message { pings: Vec::new(), ..message } } else { message };
            let nonce = format!("{}-{:x}", table.id, pending.number.0);
            let posted = self
                .post(
                    Posting { channel, requester: table.requester(), nonce, tried_since, known_by: Mark::Button },
                    message,
                )
                .await;
            // Only the first failure of an outage is logged.
            if let (Err(error), None) = (&posted, table.outbox.failing_since()) {
                tracing::warn!(%error, %channel, "cannot post, so the game waits");
            }
            Ok(posted?)
        });
        if let Ok(posted) = tokio::time::timeout(UPLOAD_TIME, &mut posting).await {
            return posted;
        }
        drop(upload);
        posting.await
    }

    async fn edit(&self, table: &Table, edit: &Edit) -> Delivery {
        let route = message_route(table.venue.channel, edit.message);
        let request = Request::patch(route, self.edit_body(table, &edit.change).await?)
            .with_priority(Priority::Low)
            .on_behalf_of(table.requester());
        match self.send_to(table.venue.channel, &request).await {
            Ok(_) | Err(ApiError::MessageGone) => Ok(()),
            Err(error) => Err(error.into()),
        }
    }

    async fn announce(
        &self,
        guild: GuildId,
        post: &PlacedAnnouncement,
        is_news: bool,
        tried_since: Option<Time>,
    ) -> Delivery {
        self.post_announcement(guild, post, is_news, tried_since).await
    }

    async fn show_card(&self, tournament: &Tournament) -> Delivery<MessageId> {
        self.update_card(tournament).await
    }

    async fn rename_thread(&self, table: &Table) -> Delivery {
        self.name_thread(table).await
    }

    async fn reopen_thread(&self, thread: ChannelId) -> Delivery {
        Ok(self.api.reopen(thread).await?)
    }

    async fn close_thread(&self, thread: ChannelId) -> Delivery {
        self.archive_thread(thread).await
    }

    async fn create_thread(&self, table: &Table, is_beyond_share: bool) -> Delivery<ChannelId> {
        self.thread_for(table, is_beyond_share).await
    }

    async fn threads_of(&self, guild: GuildId, game: GameId) -> Delivery<Vec<ChannelId>> {
        self.find_threads(guild, game).await
    }

    async fn member(&self, guild: GuildId, user: UserId) -> Delivery<Option<access::Member>> {
        Ok(self.look_up(guild, user).await?.map(|member| access::Member { id: user, roles: member.roles() }))
    }

    async fn person(&self, guild: GuildId, user: UserId) -> Delivery<Option<(Person, access::Member)>> {
        let Some(member) = self.look_up(guild, user).await? else { return Ok(None) };
        let account = member.user.as_ref().ok_or_else(|| ApiError::Unreadable("a member has no user".to_owned()))?;
        Ok(Some((account.person(Some(&member)), access::Member { id: user, roles: member.roles() })))
    }

    async fn check_channel(&self, channel: ChannelId) -> Delivery<ChannelStatus> {
        let request = Request::get(channel_route(channel)).with_priority(Priority::Low);
        Ok(self.api.send(&request).await?.parse::<Channel>()?.status())
    }
}
