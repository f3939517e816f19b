//! Takes each interaction from the gateway, routes it, and sees to it that it is answered in time.

#[cfg(test)]
mod tests;

use std::panic::AssertUnwindSafe;
use std::sync::Arc;

use futures_util::FutureExt;
use serde_json::Value;
use serenity::all::{Interaction, Member, MessageFlags, PartialChannel, Permissions};
use tokio_util::task::TaskTracker;
use tracing::Instrument;

use super::commands::Router;
use super::interaction::{DEFER_AFTER, RequestContext, Responder, Source};
use super::{Bot, buttons};
use crate::domain::{ChannelId, GuildId, InteractionId, Limit, Person, Refusal, UserId, Venue};
use crate::service::{Asker, Error, Result};
use crate::text::{Locale, tr};

/// Past this many interactions in hand, the bot says that it is busy.
const MAX_IN_HAND: usize = 1024;
/// Parts of an interaction that we never read, and in which Discord sends values that serenity refuses.
const IRRELEVANT: [&str; 6] =
    ["avatar_decoration_data", "collectibles", "primary_guild", "sticker_items", "stickers", "poll"];

pub struct Dispatcher {
    bot: Arc<Bot>,
    router: Router,
    in_hand: TaskTracker,
}

/// What commands and button presses have in common.
struct Envelope<'a> {
    id: serenity::all::InteractionId,
    member: Option<&'a Member>,
    channel: Option<&'a PartialChannel>,
    bot_permissions: Option<Permissions>,
    responder: Arc<Responder>,
}

/// Commands and components have these fields alike, but no trait in common.
macro_rules! envelope {
    ($bot:expr, $it:expr, $member:expr, $source:expr) => {
        Envelope {
            id: $it.id,
            member: $member,
            channel: $it.channel.as_ref(),
            bot_permissions: $it.app_permissions,
            responder: Arc::new(Responder::new(
                Arc::clone($bot),
                $it.application_id,
                $it.id,
                $it.token.clone(),
                $source,
            )),
        }
    };
}

impl Dispatcher {
    pub(super) fn new(bot: Arc<Bot>, router: Router) -> Arc<Self> {
        Arc::new(Self { bot, router, in_hand: TaskTracker::new() })
    }

    /// Takes an interaction's JSON, and handles it in a task of its own.
    pub fn receive(self: &Arc<Self>, json: &str) -> serde_json::Result<()> {
        let interaction = serde_json::from_str(json).or_else(|_| {
            let mut json = serde_json::from_str(json)?;
            remove_irrelevant(&mut json);
            serde_json::from_value(json)
        })?;
        let is_overloaded = self.in_hand.len() >= MAX_IN_HAND;
        let span = tracing::error_span!(parent: None, "request", game = tracing::field::Empty);
        self.in_hand.spawn(Box::pin(Arc::clone(self).handle(interaction, is_overloaded)).instrument(span));
        Ok(())
    }

    /// Waits for the interactions in hand.
    pub async fn close(&self) {
        self.in_hand.close();
        self.in_hand.wait().await;
    }

    async fn handle(self: Arc<Self>, interaction: Interaction, is_overloaded: bool) {
        let bot = &self.bot;
        match interaction {
            Interaction::Command(command) => {
                let envelope = envelope!(bot, command, command.member.as_deref(), Source::Command);
                serve(bot, envelope, is_overloaded, async |context| self.router.run(&command, context).await).await;
            }
            Interaction::Component(press) => {
                let is_private = press.message.flags.is_some_and(|flags| flags.contains(MessageFlags::EPHEMERAL));
                let source = if is_private { Source::PrivateMessage } else { Source::PublicMessage };
                let envelope = envelope!(bot, press, press.member.as_ref(), source);
                let handle = async |context| Box::pin(buttons::press(context, &press.data)).await;
                serve(bot, envelope, is_overloaded, handle).await;
            }
            Interaction::Autocomplete(typing) if !is_overloaded => self.router.complete(bot, &typing).await,
            _ => {}
        }
    }
}

fn remove_irrelevant(json: &mut Value) {
    match json {
        Value::Object(fields) => {
            fields.retain(|name, _| !IRRELEVANT.contains(&name.as_str()));
            fields.values_mut().for_each(remove_irrelevant);
        }
        Value::Array(items) => items.iter_mut().for_each(remove_irrelevant),
        _ => {}
    }
}

/// Runs a handler. It is deferred if it is slow, and any error or panic becomes a private answer.
async fn serve(
    bot: &Arc<Bot>,
    envelope: Envelope<'_>,
    is_overloaded: bool,
    handle: impl AsyncFnOnce(RequestContext) -> Result,
) {
    let responder = Arc::clone(&envelope.responder);
    let guild = envelope.member.map(|member| GuildId(member.guild_id.get()));
    let work = async {
        let mut locale = bot.locale(None);
        let handled = AssertUnwindSafe(async {
            if is_overloaded {
                return Err(Refusal::Busy.into());
            }
            let context = request_context(bot, envelope).await?;
            locale = context.locale();
            context.service().spend(Limit::Requests, context.user())?;
            context.service().note_name(context.venue.guild, &context.asker.person).await;
            handle(context).await
        });
        let outcome =
            handled.catch_unwind().await.unwrap_or_else(|_| Err(Error::Internal("a handler panicked".to_owned())));
        let Err(error) = outcome else { return };
        // The member may have been trying to move, so the time since clocks were last confirmed must not count.
        if matches!(error, Error::Store(_) | Error::Refused(Refusal::Busy)) {
            bot.service.stop_clocks(|shard| guild.is_some_and(|guild| shard.holds(guild)));
        }
        if let Some(text) = explain(&error, locale) {
            responder.reply(text).await;
        }
        bot.service.recover_from(&error).await;
    };
    let defer_if_slow = async {
        tokio::time::sleep(DEFER_AFTER).await;
        responder.defer().await;
        std::future::pending::<()>().await;
    };
    tokio::select! {
        () = work => {}
        () = defer_if_slow => {}
    }
}

async fn request_context(bot: &Arc<Bot>, envelope: Envelope<'_>) -> Result<RequestContext> {
    use serenity::all::ChannelType::{NewsThread, PrivateThread, PublicThread};
    let (member, channel) = envelope.member.zip(envelope.channel).ok_or(Refusal::NotInServer)?;
    let guild = GuildId(member.guild_id.get());
    let person = Person { id: UserId(member.user.id.get()), name: member.display_name().to_owned() };
    let is_thread = matches!(channel.kind, PublicThread | PrivateThread | NewsThread);
    let parent = channel.parent_id.filter(|_| is_thread).map(|parent| ChannelId(parent.get()));
    Ok(RequestContext {
        bot: Arc::clone(bot),
        responder: envelope.responder,
        venue: Venue { guild, channel: ChannelId(channel.id.get()), parent, private: channel.kind == PrivateThread },
        channel_kind: channel.kind,
        member_permissions: member.permissions.unwrap_or_default(),
        bot_permissions: envelope.bot_permissions.unwrap_or_default(),
        settings: bot.service.reader().settings(guild, Some(person.id)).await?,
        is_sharing: false,
        asker: Asker { person, interaction: InteractionId(envelope.id.get()) },
    })
}

/// What the member is told. The cause of a fault goes to the log alone.
fn explain(error: &Error, locale: Locale) -> Option<String> {
    match error {
        Error::Refused(refusal) => Some(locale.refusal(refusal)),
        Error::Duplicate => None,
        Error::Store(error) => {
            tracing::error!(%error, "the database failed a request");
            Some(tr!(locale, "error-store"))
        }
        Error::Internal(_) => {
            tracing::error!(%error, "a request failed");
            Some(tr!(locale, "error-internal"))
        }
    }
}
