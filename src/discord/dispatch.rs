//! Takes each event from the gateway, and sees to it that every interaction is answered in time.

use std::panic::AssertUnwindSafe;
use std::sync::atomic::AtomicBool;
use std::sync::{Arc, OnceLock};

use futures_util::FutureExt;
use serenity::all::{
    ChannelType, Client, CommandInteraction, Context, FullEvent, Interaction, Member, MessageFlags, PartialChannel,
    Permissions, ShardManager,
};
use tokio::sync::Notify;
use tokio_util::task::TaskTracker;
use tracing::Instrument;

use super::responder::{PATIENCE, Responder, Source};
use super::servers::Servers;
use super::visit::{Outcome, Visit};
use super::{Bot, buttons, commands};
use crate::domain::{ChannelId, GuildId, InteractionId, Limit, Person, Refusal, UserId};
use crate::service::{Asker, Failure};
use crate::text::{Locale, tr};

/// Past this many interactions in hand, the bot says that it is busy.
const MAX_IN_HAND: usize = 1024;

pub struct Dispatcher {
    bot: Arc<Bot>,
    servers: Servers,
    options: poise::FrameworkOptions<Arc<Bot>, Failure>,
    shard_manager: OnceLock<Arc<ShardManager>>,
    in_hand: TaskTracker,
    /// Rung when a shard connects.
    connected: Arc<Notify>,
}

/// What commands and buttons have in common.
struct Origin<'a> {
    id: serenity::all::InteractionId,
    member: Option<&'a Member>,
    channel: Option<&'a PartialChannel>,
    bot_permissions: Option<Permissions>,
}

/// Commands and components have these fields alike, but no trait in common.
macro_rules! unpack {
    ($dispatcher:expr, $interaction:expr, $member:expr, $source:expr) => {{
        let studio = Arc::clone(&$dispatcher.bot.studio);
        let it = &$interaction;
        let origin =
            Origin { id: it.id, member: $member, channel: it.channel.as_ref(), bot_permissions: it.app_permissions };
        (origin, Arc::new(Responder::new(studio, it.application_id, it.id, it.token.clone(), $source)))
    }};
}

#[serenity::async_trait]
impl serenity::all::Framework for Dispatcher {
    async fn init(&mut self, client: &Client) {
        self.shard_manager.get_or_init(|| Arc::clone(&client.shard_manager));
    }

    async fn dispatch(&self, context: Context, event: FullEvent) {
        if matches!(event, FullEvent::Ready { .. } | FullEvent::Resume { .. }) {
            self.connected.notify_one();
        }
        if let FullEvent::InteractionCreate { interaction } = event {
            let _in_hand = self.in_hand.token();
            let span = tracing::error_span!(parent: None, "request", game = tracing::field::Empty);
            Box::pin(self.interact(&context, interaction)).instrument(span).await;
        } else if let Err(error) = Box::pin(self.servers.hear(context.shard_id.0, event)).await {
            tracing::warn!(%error, "cannot catch up on a change to a server");
        }
    }
}

impl Dispatcher {
    pub fn new(bot: Arc<Bot>, in_hand: TaskTracker, connected: Arc<Notify>) -> Self {
        // poise's cooldowns would remember every member for good.
        let options =
            poise::FrameworkOptions { commands: commands::all(), manual_cooldowns: true, ..Default::default() };
        Self {
            servers: Servers::new(Arc::clone(&bot)),
            bot,
            options,
            shard_manager: OnceLock::new(),
            in_hand,
            connected,
        }
    }

    async fn interact(&self, context: &Context, interaction: Interaction) {
        match interaction {
            Interaction::Command(command) => {
                let (origin, responder) = unpack!(self, command, command.member.as_deref(), Source::Command);
                self.serve(origin, responder, async |visit| self.run_poise(context, &command, Some(visit)).await).await;
            }
            Interaction::Component(press) => {
                let is_private = press.message.flags.is_some_and(|flags| flags.contains(MessageFlags::EPHEMERAL));
                let source = if is_private { Source::PrivateMessage } else { Source::PublicMessage };
                let (origin, responder) = unpack!(self, press, press.member.as_ref(), source);
                self.serve(origin, responder, async |visit| {
                    Box::pin(buttons::press(&visit, &press.data.custom_id)).await
                })
                .await;
            }
            Interaction::Autocomplete(typing) => drop(self.run_poise(context, &typing, None).await),
            _ => {}
        }
    }

    /// Runs a handler. It is deferred if it is slow, and any failure or panic becomes a private answer.
    async fn serve(&self, origin: Origin<'_>, responder: Arc<Responder>, handle: impl AsyncFnOnce(Visit) -> Outcome) {
        let work = async {
            let mut locale = Locale(self.bot.studio.language);
            let handled = AssertUnwindSafe(async {
                let visit = self.admit(origin, Arc::clone(&responder)).await?;
                locale = visit.locale();
                visit.service().spend(Limit::Requests, visit.user())?;
                handle(visit).await
            });
            let outcome = handled
                .catch_unwind()
                .await
                .unwrap_or_else(|_| Err(Failure::Internal("a handler panicked".to_owned())));
            if let Some(text) = outcome.err().and_then(|failure| explain(&failure, locale)) {
                responder.reply(text).await;
            }
        };
        let buy_time = async {
            // A board may be about to follow, and boards go before tidying.
            let right_of_way = self.bot.agenda.courier().tidier().hold_back();
            tokio::time::sleep(PATIENCE).await;
            drop(right_of_way);
            responder.defer().await;
            std::future::pending::<()>().await;
        };
        tokio::select! {
            () = work => {}
            () = buy_time => {}
        }
    }

    async fn admit(&self, origin: Origin<'_>, responder: Arc<Responder>) -> Outcome<Visit> {
        if self.in_hand.len() > MAX_IN_HAND || self.in_hand.is_closed() {
            return Err(Refusal::Busy.into());
        }
        let (member, channel) = origin.member.zip(origin.channel).ok_or(Refusal::NotInServer)?;
        let guild = GuildId(member.guild_id.get());
        let user = UserId(member.user.id.get());
        let is_thread =
            matches!(channel.kind, ChannelType::PublicThread | ChannelType::PrivateThread | ChannelType::NewsThread);
        let parent = channel.parent_id.filter(|_| is_thread).map(|parent| ChannelId(parent.get()));
        let mut venue = self.bot.visibility.venue(guild, ChannelId(channel.id.get()), parent).await;
        venue.private |= channel.kind == ChannelType::PrivateThread;
        Ok(Visit {
            bot: Arc::clone(&self.bot),
            responder,
            asker: Asker {
                person: Person { id: user, name: member.display_name().to_owned() },
                cause: InteractionId(origin.id.get()),
            },
            venue,
            channel_kind: channel.kind,
            member_permissions: member.permissions.unwrap_or_default(),
            bot_permissions: origin.bot_permissions.unwrap_or_default(),
            settings: self.bot.studio.service.store().settings(guild, Some(user)).await?,
        })
    }

    /// Lets poise find the command and read its options. Without a visit, it completes an option instead.
    async fn run_poise(&self, context: &Context, interaction: &CommandInteraction, visit: Option<Visit>) -> Outcome {
        let framework = poise::FrameworkContext {
            serenity_context: context,
            bot_id: interaction.application_id.get().into(),
            options: &self.options,
            user_data: &self.bot,
            shard_manager: self.shard_manager.get().ok_or(Refusal::Busy)?,
        };
        let is_command = visit.is_some();
        let answered = AtomicBool::new(false);
        let data = commands::carry(visit);
        let options = interaction.data.options();
        let mut tree = Vec::new();
        let outcome = if is_command {
            poise::dispatch_interaction(framework, interaction, &answered, &data, &options, &mut tree).await
        } else {
            poise::dispatch_autocomplete(framework, interaction, &answered, &data, &options, &mut tree).await
        };
        outcome.map_err(|error| match error {
            poise::FrameworkError::Command { error, .. } => error,
            poise::FrameworkError::CommandPanic { .. } => Failure::Internal("a command panicked".to_owned()),
            _ => Refusal::UnknownControl.into(),
        })
    }
}

/// What the member is told. The cause of a fault goes to the log alone.
fn explain(failure: &Failure, locale: Locale) -> Option<String> {
    match failure {
        Failure::Refused(refusal) => Some(locale.refusal(refusal)),
        Failure::Duplicate => None,
        Failure::Store(error) => {
            tracing::error!(%error, "the database failed a request");
            Some(tr!(locale, "error-store"))
        }
        Failure::Pool(_) | Failure::Internal(_) => {
            tracing::error!(error = %failure, "a request failed");
            Some(tr!(locale, "error-internal"))
        }
    }
}
