//! One member's request: who asks, from where, and which game they may mean.

use std::sync::Arc;

use super::payload::{Data, NamedUser, Payload};
use super::responder::Responder;
use crate::access::Purpose;
use crate::builder::BuilderStep;
use crate::discord::Bot;
use crate::discord::api::channel_route;
use crate::discord::api::models::{Channel, Member};
use crate::discord::view::{Message, Tap};
use crate::domain::{GameId, GuildId, Permissions, Settings, UserId, Venue};
use crate::refusal::Refusal;
use crate::render::EncodeError;
use crate::rules::Family;
use crate::service::{Asker, Error, Result, Service};
use crate::store::Stored;
use crate::table::{Request, Table};
use crate::text::{Viewer, escape_short, key, labels, lines, tr};

pub struct RequestContext {
    pub(in crate::discord) bot: Arc<Bot>,
    pub responder: Arc<Responder>,
    pub asker: Asker,
    /// The command or the control, as Discord sent it.
    pub data: Data,
    /// Set in a thread that is both locked and archived, where nothing can be shown.
    pub is_in_closed_thread: bool,
    pub settings: Settings,
}

impl RequestContext {
    pub(in crate::discord) async fn new(
        bot: Arc<Bot>,
        mut payload: Payload,
        responder: Arc<Responder>,
    ) -> Result<Self> {
        let guild = payload.guild_id.map_or(GuildId::DIRECT, |guild| GuildId(guild.get()));
        let incomplete = |part: &str| Error::Internal(format!("an interaction came without its {part}"));
        let id = payload.channel_id().ok_or_else(|| incomplete("channel"))?;
        // Only the whole channel says whether this is a thread, and a private one.
        let channel = match payload.channel.take().filter(|channel| channel.kind.is_some()) {
            Some(channel) => channel,
            None => bot.api.get::<Channel>(channel_route(id)).await.map_err(|_| incomplete("channel"))?,
        };
        let member = payload.member.as_ref();
        let user = member.and_then(|member| member.user.as_ref()).or(payload.user.as_ref());
        let person = user.ok_or_else(|| incomplete("user"))?.person(member);
        let asker = Asker {
            person,
            roles: member.map(Member::roles).unwrap_or_default(),
            permissions: member.and_then(|member| member.permissions).map_or(Permissions::NONE, |bits| bits.0),
            venue: channel.venue(guild),
            channel_kind: channel.kind(),
            // If Discord does not say, then a post that fails will show what is missing.
            bot_permissions: payload.app_permissions.map_or(Permissions::ALL, |bits| bits.0),
            interaction: responder.interaction(),
            press: payload.private_press(),
            is_direct: guild == GuildId::DIRECT,
            is_sharing: false,
        };
        Ok(Self {
            settings: bot.service.settings(&asker).await?,
            asker,
            data: payload.data,
            is_in_closed_thread: channel.status().is_locked && channel.status().is_archived,
            bot,
            responder,
        })
    }

    /// In a direct message, takes on the server of the game that the request is about.
    pub async fn enter_server_of(&mut self, game: GameId) -> Result {
        if self.asker.is_direct {
            self.bot.service.enter_server_of(&mut self.asker, game, &*self.bot).await?;
            self.settings = self.service().settings(&self.asker).await?;
        }
        Ok(())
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

    pub fn user(&self) -> UserId {
        self.asker.person.id
    }

    /// How private messages to this member are worded.
    pub fn viewer(&self) -> Viewer {
        if self.asker.is_sharing { self.server_viewer() } else { self.bot.member_viewer(&self.settings) }
    }

    /// For private pictures of a table, which follow the member's `flip`.
    pub fn viewer_at(&self, table: &Table) -> Viewer {
        self.viewer().facing(table.game.position(), table.seat_of(self.user()), self.settings.member.flip)
    }

    /// Whether a press that leads to this step hands in the turn.
    pub fn submits(&self, step: &BuilderStep, tap: Tap) -> bool {
        step.is_complete() && (tap == Tap::Confirm || tap == Tap::Show && !self.settings.member.confirm)
    }

    pub fn server_viewer(&self) -> Viewer {
        self.bot.server_viewer(&self.settings)
    }

    pub async fn reply(&self, message: impl Into<Message>) -> Result {
        if self.asker.is_sharing {
            let Message { text, files, .. } = message.into();
            let credit = tr!(self.viewer(), key::DONE_SHARED_BY, player = escape_short(&self.asker.person.name, 16));
            self.responder.share(Message { files, ..lines([text, format!("-# {credit}")]).into() }).await;
        } else {
            self.responder.reply(message).await;
        }
        Ok(())
    }

    /// Replaces the private message whose button was pressed, or else replies.
    pub async fn show(&self, message: impl Into<Message>) -> Result {
        if self.asker.is_sharing {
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
        view: impl FnOnce(Viewer) -> Result<Message, EncodeError> + Send + 'static,
    ) -> Result<Message> {
        let viewer = self.viewer();
        self.bot.paint(move || view(viewer)).await
    }

    /// The challenge or game that is using this channel.
    pub async fn live_game(&self, family: Option<Family>) -> Result<Stored> {
        self.service().live_game(&self.asker, family).await
    }

    pub async fn game_to_act_on(&self, id: GameId) -> Result<Stored> {
        self.service().game_to_act_on(&self.asker, id).await
    }

    pub async fn game_to_look_at(&self, id: GameId) -> Result<Stored> {
        self.service().game_to_look_at(&self.asker, id).await
    }

    /// The game with the typed id, or this channel's.
    pub async fn chosen_game(&self, id: Option<String>) -> Result<Stored> {
        match id {
            Some(id) => self.game_to_look_at(labels::read_id(&id).ok_or(Refusal::NoSuchGame)?).await,
            None => self.service().latest_game(&self.asker).await,
        }
    }

    /// Carries out a request, and returns the table as it then is.
    pub async fn ask(&self, stored: Stored, request: Request) -> Result<Table> {
        Ok(self.service().request(stored, &self.asker, &request).await?.table)
    }

    pub fn delivery_warning(&self, table: &Table) -> Option<String> {
        let is_here = table.venue.channel == self.venue().channel;
        let lacking = if is_here { self.asker.bot_lacks(Purpose::Posting) } else { Vec::new() };
        let viewer = self.viewer();
        if lacking.is_empty() {
            table.outbox.is_stalled().then(|| tr!(viewer, key::DONE_WAS_REFUSED))
        } else {
            Some(tr!(viewer, key::DONE_CANNOT_POST, permissions = viewer.permissions(&lacking)))
        }
    }
}
