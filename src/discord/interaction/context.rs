//! One member's request: who asks, from where, and which game they may mean.

use std::sync::Arc;

use super::payload::{Data, NamedUser, Payload};
use super::responder::Responder;
use crate::access::{AccessRefusal, ChannelKind, Purpose, Reach, Scope};
use crate::builder::BuilderStep;
use crate::discord::Bot;
use crate::discord::api::channel_route;
use crate::discord::api::models::Channel;
use crate::discord::view::{Message, Tap};
use crate::domain::{GameId, GuildId, Obstacle, Permission, Permissions, Settings, UserId, Venue};
use crate::fair_queue::Requester;
use crate::refusal::Refusal;
use crate::render::EncodeError;
use crate::rules::Family;
use crate::service::{Asker, Error, Result, Service};
use crate::store::{Reader, Stored};
use crate::table::{Request, Stage, Table, TableRefusal};
use crate::text::{Locale, escape_short, labels, lines, tr};

pub struct RequestContext {
    pub(in crate::discord) bot: Arc<Bot>,
    pub responder: Arc<Responder>,
    pub asker: Asker,
    /// The command or the control, as Discord sent it.
    pub data: Data,
    pub channel_kind: ChannelKind,
    /// Set in a thread that is both locked and archived, where nothing can be shown.
    pub is_in_closed_thread: bool,
    /// What the bot may do in this channel.
    bot_permissions: Permissions,
    pub settings: Settings,
    /// Set while a private message is made again for the whole channel. It must then show nothing that only the member may see.
    pub is_sharing: bool,
}

impl RequestContext {
    pub(in crate::discord) async fn new(
        bot: Arc<Bot>,
        mut payload: Payload,
        responder: Arc<Responder>,
    ) -> Result<Self> {
        let guild = GuildId(payload.guild_id.ok_or(AccessRefusal::NotInServer)?.get());
        let incomplete = |part: &str| Error::Internal(format!("an interaction came without its {part}"));
        let id = payload.channel_id().ok_or_else(|| incomplete("channel"))?;
        // Only the whole channel says whether this is a thread, and a private one.
        let channel = match payload.channel.take().filter(|channel| channel.kind.is_some()) {
            Some(channel) => channel,
            None => bot.api.get::<Channel>(channel_route(id)).await.map_err(|_| incomplete("channel"))?,
        };
        let member = payload.member.ok_or(AccessRefusal::NotInServer)?;
        let person = member.user.as_ref().ok_or_else(|| incomplete("user"))?.person(Some(&member));
        Ok(Self {
            settings: bot.service.reader().settings(guild, Some(person.id)).await?,
            asker: Asker {
                person,
                roles: member.roles(),
                permissions: member.permissions.map_or(Permissions::NONE, |bits| bits.0),
                venue: channel.venue(guild),
                interaction: responder.interaction(),
            },
            data: payload.data,
            channel_kind: channel.kind(),
            is_in_closed_thread: channel.status().is_locked && channel.status().is_archived,
            // If Discord does not say, then a post that fails will show what is missing.
            bot_permissions: payload.app_permissions.map_or(Permissions::ALL, |bits| bits.0),
            is_sharing: false,
            bot,
            responder,
        })
    }

    /// The same request, with its answer made for the whole channel.
    pub fn sharing(self) -> Self {
        Self { is_sharing: true, ..self }
    }

    pub fn venue(&self) -> Venue {
        self.asker.venue
    }

    pub fn guild(&self) -> GuildId {
        self.asker.venue.guild
    }

    /// Someone whom the member named in an option.
    pub fn named(&self, user: UserId) -> Result<NamedUser, Refusal> {
        self.data.user(user).ok_or(Refusal::UnknownControl)
    }

    pub fn service(&self) -> &Service {
        &self.bot.service
    }

    pub fn reader(&self) -> &Reader {
        self.bot.service.reader()
    }

    pub fn requester(&self) -> Requester {
        Requester { guild: self.guild(), user: self.user() }
    }

    /// What the answer may show. While sharing, that is only what all of this channel's readers may see.
    pub async fn scope(&self) -> Result<Scope> {
        if self.is_sharing {
            self.service().scope_in(self.venue()).await
        } else {
            self.service().scope_of(&self.asker).await
        }
    }

    pub fn user(&self) -> UserId {
        self.asker.person.id
    }

    /// For private messages.
    pub fn locale(&self) -> Locale {
        if self.is_sharing { self.server_locale() } else { self.bot.member_locale(&self.settings) }
    }

    /// For private pictures of a table, which follow the member's `flip`.
    pub fn locale_at(&self, table: &Table) -> Locale {
        self.locale().facing(table.game.position(), table.seat_of(self.user()), self.settings.member.flip)
    }

    /// Whether a press that leads to this step hands in the turn.
    pub fn submits(&self, step: &BuilderStep, tap: Tap) -> bool {
        step.is_complete() && (tap == Tap::Confirm || !self.settings.member.confirm)
    }

    pub fn server_locale(&self) -> Locale {
        self.bot.server_locale(&self.settings)
    }

    pub async fn reply(&self, message: impl Into<Message>) -> Result {
        if self.is_sharing {
            let Message { text, files, .. } = message.into();
            let credit = tr!(self.locale(), "done-shared-by", player = escape_short(&self.asker.person.name, 16));
            self.responder.share(Message { files, ..lines([text, format!("-# {credit}")]).into() }).await;
        } else {
            self.responder.reply(message).await;
        }
        Ok(())
    }

    /// Replaces the private message whose button was pressed, or else replies.
    pub async fn show(&self, message: impl Into<Message>) -> Result {
        if self.is_sharing {
            return self.reply(message).await;
        }
        self.responder.show(message).await;
        Ok(())
    }

    /// For a message of the coach's, whose text leaves the position to its picture.
    pub fn with_text_board(&self, message: Message) -> Message {
        if self.settings.member.text_board { message.described() } else { message }
    }

    /// Makes a private message with a picture.
    pub async fn paint(
        &self,
        view: impl FnOnce(Locale) -> Result<Message, EncodeError> + Send + 'static,
    ) -> Result<Message> {
        let locale = self.locale();
        self.bot.paint(move || view(locale)).await
    }

    pub async fn is_referee_here(&self) -> Result<bool> {
        self.service().is_referee(&self.asker, Reach::Venue(self.venue())).await
    }

    /// What the bot lacks to post boards here.
    pub fn lacking_here(&self) -> Vec<Permission> {
        self.lacking(Purpose::Posting)
    }

    /// What the bot lacks to post boards in a new thread here.
    pub fn lacking_for_thread(&self) -> Vec<Permission> {
        self.lacking(Purpose::Threads)
    }

    fn lacking(&self, purpose: Purpose) -> Vec<Permission> {
        match purpose.check(self.channel_kind, self.bot_permissions) {
            Err(Obstacle::Missing(missing)) => missing,
            _ => Vec::new(),
        }
    }

    /// The challenge or game that takes up this channel.
    pub async fn live_game(&self, family: Option<Family>) -> Result<Stored> {
        let stored = self.reader().live_in(self.venue().channel).await?;
        self.of_family(stored, family)
    }

    /// The same, or else the last game that was finished here.
    pub async fn latest_game(&self, family: Option<Family>, skip_challenge: bool) -> Result<Stored> {
        let store = self.reader();
        let live = store.live_in(self.venue().channel).await?;
        let stored = match live {
            Some(live) if !skip_challenge || live.table.running().is_ok() => Some(live),
            Some(_) => Some(store.last_finished_in(self.venue().channel).await?.ok_or(TableRefusal::NotStarted)?),
            None => store.last_finished_in(self.venue().channel).await?,
        };
        self.of_family(stored, family)
    }

    fn of_family(&self, stored: Option<Stored>, family: Option<Family>) -> Result<Stored> {
        let stored = self.found(stored.ok_or(Refusal::NoGameHere(family))?)?;
        match stored.table.game.variant().family() {
            actual if family.is_none_or(|family| family == actual) => Ok(stored),
            actual if stored.table.is_live() => Err(Refusal::OtherGame(actual).into()),
            _ => Err(Refusal::NoGameHere(family).into()),
        }
    }

    /// A game of this channel, to act on.
    pub async fn game_here(&self, id: GameId) -> Result<Stored> {
        let stored = self.reader().game(id).await?;
        self.found(
            stored
                .filter(|stored| stored.table.venue.channel == self.venue().channel)
                .ok_or(TableRefusal::ChallengeOver)?,
        )
    }

    /// A game that the member may look at, and show here if they are sharing it.
    pub async fn visible_game(&self, id: GameId) -> Result<Stored> {
        let service = self.service();
        let stored = service.visible_game(&service.scope_of(&self.asker).await?, id).await?;
        let stored = stored.filter(|stored| !matches!(stored.table.stage, Stage::Challenge(_) | Stage::Withdrawn(_)));
        let stored = stored.ok_or(Refusal::NoSuchGame)?;
        // An import is the member's own, to show wherever they like.
        let is_import = matches!(stored.table.stage, Stage::Imported(_));
        if self.is_sharing && !is_import && service.visible_game(&self.scope().await?, id).await?.is_none() {
            return Err(AccessRefusal::CannotShare.into());
        }
        self.found(stored)
    }

    /// The game with the typed id, or this channel's.
    pub async fn chosen_game(&self, id: Option<String>) -> Result<Stored> {
        match id {
            Some(id) => self.visible_game(labels::read_id(&id).ok_or(Refusal::NoSuchGame)?).await,
            None => self.latest_game(None, true).await,
        }
    }

    fn found(&self, stored: Stored) -> Result<Stored> {
        tracing::Span::current().record("game", tracing::field::display(stored.table.id));
        if stored.table.has_handled(self.asker.interaction) { Err(Error::Duplicate) } else { Ok(stored) }
    }

    /// Carries out a request, and returns the table as it then is.
    pub async fn ask(&self, stored: Stored, request: Request) -> Result<Table> {
        Ok(self.service().request(stored, &self.asker, &request).await?.table)
    }

    /// Says that a request is done, and why the channel will not hear of it, if it will not.
    pub async fn acknowledge(&self, table: &Table, text: String) -> Result {
        self.show(lines([text].into_iter().chain(self.delivery_warning(table)))).await
    }

    pub fn delivery_warning(&self, table: &Table) -> Option<String> {
        let lacking = self.lacking_here();
        let locale = self.locale();
        if lacking.is_empty() {
            table.outbox.is_stalled().then(|| tr!(locale, "done-was-refused"))
        } else {
            Some(tr!(locale, "done-cannot-post", permissions = locale.permissions(&lacking)))
        }
    }
}
