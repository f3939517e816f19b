//! Takes each interaction from the gateway, routes it, and sees to it that it is answered in time.

mod member_queues;
#[cfg(test)]
mod tests;

use std::panic::AssertUnwindSafe;
use std::sync::Arc;

use futures_util::FutureExt;
use serenity::all::InteractionType;
use tokio_util::task::TaskTracker;
use tracing::Instrument;

use self::member_queues::MemberQueues;
use super::commands::Router;
use super::interaction::{Address, Payload, RequestContext, Responder};
use super::{Bot, buttons};
use crate::domain::GuildId;
use crate::refusal::Refusal;
use crate::service::{Error, Result};
use crate::text::{Viewer, key, tr, venue_link};

/// With this many interactions in flight, the bot says that it is busy. Those that only wait behind their own
/// member's do not count.
const MAX_IN_FLIGHT: usize = 1024;

pub struct Dispatcher {
    bot: Arc<Bot>,
    router: Router,
    in_flight: TaskTracker,
    members: MemberQueues,
}

impl Dispatcher {
    pub(super) fn new(bot: Arc<Bot>, router: Router) -> Arc<Self> {
        Arc::new(Self { bot, router, in_flight: TaskTracker::new(), members: MemberQueues::default() })
    }

    /// Takes an interaction's JSON, and handles it in a task of its own. One that cannot be read is an error, but
    /// its member is still told so, if it has an id and a token.
    pub fn receive(self: &Arc<Self>, json: &str) -> serde_json::Result<()> {
        let address: Address = serde_json::from_str(json)?;
        let kind = address.kind;
        let payload = serde_json::from_str::<Payload>(json);
        let responder = Arc::new(Responder::new(Arc::clone(&self.bot), address, payload.as_ref().ok()));
        let payload = match payload {
            Ok(payload) if self.in_flight.len() < MAX_IN_FLIGHT + self.members.waiting() => payload,
            Ok(Payload { guild_id, .. }) => {
                self.stop_clocks_of(guild_id.map(|guild| GuildId(guild.get())));
                self.turn_away(responder, kind, self.bot.viewer(None).refusal(&Refusal::Busy));
                return Ok(());
            }
            Err(error) => {
                self.turn_away(responder, kind, tr!(self.bot.viewer(None), key::ERROR_UNREADABLE));
                return Err(error);
            }
        };
        let span = tracing::error_span!(parent: None, "request", game = tracing::field::Empty);
        self.in_flight.spawn(Box::pin(Arc::clone(self).handle(kind, payload, responder)).instrument(span));
        Ok(())
    }

    /// Waits for the interactions in flight.
    pub async fn close(&self) {
        self.in_flight.close();
        self.in_flight.wait().await;
    }

    fn turn_away(&self, responder: Arc<Responder>, kind: InteractionType, text: String) {
        if kind != InteractionType::Autocomplete {
            self.in_flight.spawn(async move { responder.reply(text).await });
        }
    }

    async fn handle(self: Arc<Self>, kind: InteractionType, payload: Payload, responder: Arc<Responder>) {
        match kind {
            InteractionType::Autocomplete => self.suggest(payload, responder).await,
            _ if !responder.is_awaited().await => tracing::debug!("an interaction came too late, and is dropped"),
            InteractionType::Command => {
                Box::pin(self.serve(payload, responder, async |context| self.router.run(&context).await)).await;
            }
            _ => self.serve(payload, responder, async |context| Box::pin(buttons::press(context)).await).await,
        }
    }

    /// Suggestions cannot be deferred, so a slow or failed look-up gives none.
    async fn suggest(&self, payload: Payload, responder: Arc<Responder>) {
        let look_up = async {
            let context = RequestContext::new(Arc::clone(&self.bot), payload, Arc::clone(&responder)).await.ok()?;
            context.service().count_request(&context.asker).ok()?;
            self.members.run(context.user(), self.router.complete(&context)).await.ok()?
        };
        responder
            .suggest(tokio::time::timeout(responder.time_to_answer(), look_up).await.ok().flatten().unwrap_or_default())
            .await;
    }

    /// Runs a handler. It is deferred if it is slow, and any error or panic becomes a private answer.
    async fn serve(
        &self,
        payload: Payload,
        responder: Arc<Responder>,
        handle: impl AsyncFnOnce(RequestContext) -> Result,
    ) {
        let bot = &self.bot;
        let guild = payload.guild_id.map(|guild| GuildId(guild.get()));
        let work = async {
            let mut viewer = bot.viewer(None);
            let handled = AssertUnwindSafe(async {
                let context = RequestContext::new(Arc::clone(bot), payload, Arc::clone(&responder)).await?;
                viewer = context.viewer();
                context.service().count_request(&context.asker)?;
                if context.is_in_closed_thread {
                    let text = tr!(viewer, key::REFUSE_THREAD_CLOSED, thread = venue_link(context.venue()));
                    responder.reply_from_closed_thread(context.user(), text).await;
                    return Ok(());
                }
                context.service().note_name(context.guild(), &context.asker.person).await;
                self.members.run(context.user(), handle(context)).await?
            });
            let outcome =
                handled.catch_unwind().await.unwrap_or_else(|_| Err(Error::Internal("a handler panicked".to_owned())));
            let Err(error) = outcome else { return };
            if matches!(error, Error::Store(_) | Error::Refused(Refusal::Busy)) {
                self.stop_clocks_of(guild);
            }
            if let Some(text) = explain(&error, viewer) {
                responder.reply(text).await;
            }
        };
        let defer_if_slow = async {
            tokio::time::sleep(responder.time_to_answer()).await;
            responder.defer().await;
            std::future::pending::<()>().await;
        };
        tokio::select! {
            () = work => {}
            () = defer_if_slow => {}
        }
    }

    /// A member whom we could not serve may have been trying to move, so the time since clocks were last
    /// confirmed must not count.
    fn stop_clocks_of(&self, guild: Option<GuildId>) {
        self.bot.service.stop_clocks(|shard| guild.is_some_and(|guild| shard.holds(guild)));
    }
}

/// What the member is told. The cause of a fault goes to the log alone.
fn explain(error: &Error, viewer: Viewer) -> Option<String> {
    match error {
        Error::Refused(refusal) => Some(viewer.refusal(refusal)),
        Error::Duplicate => None,
        Error::Store(error) => {
            tracing::error!(%error, "the database failed a request");
            Some(tr!(viewer, key::ERROR_STORE))
        }
        Error::Discord(_) | Error::Internal(_) => {
            tracing::error!(%error, "a request failed");
            Some(tr!(viewer, key::ERROR_INTERNAL))
        }
    }
}
