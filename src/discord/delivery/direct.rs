//! Telling a member of their turns in a direct message.
//!
//! A member has at most one such message that they have not acted on. Further turns are edited into it, which makes no
//! sound. A reminder must be heard, so it replaces that message with a new one.

use std::hash::{DefaultHasher, Hash, Hasher};

use serenity::all::MessageFlags;
use tokio::sync::Mutex;

use super::Delivery;
use super::announcements::nonce;
use super::posting::{Mark, Posting};
use crate::discord::Bot;
use crate::discord::api::{ApiError, Request, message_route};
use crate::discord::view::{self, OwnGame};
use crate::domain::{MessageId, Settings, Span, UserId};
use crate::service::Error;
use crate::store::TurnNotice;
use crate::table::{DeliveryError, Notice, Table};

const LISTED_GAMES: usize = 5;
/// Reminders that come within this long of each other share one message.
const REMINDERS_APART: Span = Span::minutes(10);

/// Keeps two boards from telling one member at the same moment. Members share these locks by their ids.
#[derive(Default)]
pub(in crate::discord) struct DirectLocks([Mutex<()>; 32]);

impl DirectLocks {
    fn of(&self, user: UserId) -> &Mutex<()> {
        let mut hasher = DefaultHasher::new();
        user.hash(&mut hasher);
        &self.0[hasher.finish() as usize % self.0.len()]
    }
}

impl Bot {
    /// Tells the player to move, if they have asked for that. Returns `None` if the channel must do it instead.
    pub(super) async fn tell_directly(&self, table: &Table, notice: Notice) -> Option<MessageId> {
        let user = table.awaited_member().filter(|_| matches!(notice, Notice::Table | Notice::Reminder))?;
        let settings =
            self.service.queries().settings(table.venue.guild, Some(user)).await.ok().filter(|it| it.member.dm)?;
        let _telling = self.direct_locks.of(user).lock().await;
        let told = Box::pin(self.send_turn_notice(table, user, &settings, notice == Notice::Reminder)).await;
        told.inspect_err(|error| tracing::debug!(?error, "cannot send a direct message, so the channel gets the ping"))
            .ok()
    }

    async fn send_turn_notice(
        &self,
        table: &Table,
        user: UserId,
        settings: &Settings,
        is_reminder: bool,
    ) -> Delivery<MessageId> {
        let (service, requester) = (&self.service, table.requester());
        let (tables, waiting) = service.turns_to_tell(user, LISTED_GAMES, self).await?;
        if !waiting.contains(&table.id) {
            return Err(DeliveryError::Blocked);
        }
        // This game's deadline is stored only once its board is posted, so it may have been left out, or be misplaced.
        let tables = tables.into_iter().filter(|other| other.id != table.id).chain([table.clone()]);
        let mut games: Vec<_> =
            tables.map(|table| OwnGame::new(&service.environment(table.venue.guild), table)).collect();
        games.sort_by_key(|game| (game.deadline.is_none(), game.deadline.map(|deadline| deadline.at)));
        games.truncate(LISTED_GAMES);
        let mut message = view::turn_notice(self.member_viewer(settings), &games, waiting.len(), user, is_reminder);
        message.flags.set(MessageFlags::SUPPRESS_NOTIFICATIONS, !settings.member.pings);

        let earlier = service.queries().turn_notice(user).await.map_err(Error::from)?;
        let channel = if let Some(channel) = earlier.channel { channel } else { self.api.open_direct(user).await? };
        let was_just_reminded = earlier.reminded.is_some_and(|time| service.now() - time < REMINDERS_APART);
        // If no other turn waits, the earlier message was about games that have gone on without the member.
        let shares_message = waiting.len() > 1 && (!is_reminder || was_just_reminded);
        if let Some(shown) = earlier.message.filter(|_| shares_message) {
            let edit =
                Request::patch(message_route(channel, shown), message.clone().into_edit()).on_behalf_of(requester);
            match self.api.send(&edit).await {
                Err(ApiError::MessageGone) => {}
                edited => return Ok(edited.map(|_| shown)?),
            }
        }

        // Another process that tells the member at this moment has the same nonce, so Discord keeps one message.
        let nonce = nonce((user, earlier.answers, earlier.message));
        let sent =
            self.post(Posting { channel, requester, nonce, tried_since: None, known_by: Mark::Text }, message).await?;
        let notice = TurnNotice {
            channel: Some(channel),
            message: Some(sent),
            reminded: is_reminder.then(|| service.now()),
            ..earlier
        };
        service.save_turn_notice(user, notice).await?;
        for outdated in earlier.message.into_iter().chain(earlier.outdated) {
            self.api.send(&Request::delete(message_route(channel, outdated)).on_behalf_of(requester)).await.ok();
        }
        Ok(sent)
    }
}
