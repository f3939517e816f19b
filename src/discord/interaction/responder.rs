//! Answers one interaction: exactly one first response, then edits and follow-ups.
//!
//! A failed answer is logged and goes no further, because it must never undo what was asked for.

use std::sync::Arc;
use std::time::Duration;

use serde::Deserialize;
use serenity::all::{CreateAutocompleteResponse, CreateInteractionResponse, CreateInteractionResponseMessage, Route};
use tokio::sync::Mutex;
use tokio::time::Instant;

use super::{Address, Payload};
use crate::discord::Bot;
use crate::discord::api::{ApiError, Body, Created, Request, Response, serenity_id};
use crate::discord::view::{self, Message};
use crate::domain::{ChannelId, InteractionId, MessageId, UserId};

/// Half of Discord's three seconds. The rest is for the network.
const DEFER_AFTER: Duration = Duration::from_millis(1500);
/// A first response is not tried again later than this.
const LAST_CHANCE: Duration = Duration::from_millis(2500);
/// How long any later request is retried.
const PATIENCE: Duration = Duration::from_secs(30);
/// Uploading counts against the three seconds, so anything larger is sent after deferring.
const MAX_QUICK_UPLOAD: usize = 150 * 1024;

/// Where an interaction comes from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Source {
    Command,
    PublicMessage,
    PrivateMessage,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    Waiting,
    /// A private placeholder shows, and the next reply fills it.
    Thinking,
    Answered,
    /// The token is of no more use.
    Lost,
}

pub struct Responder {
    bot: Arc<Bot>,
    address: Address,
    source: Source,
    /// Where the interaction was made. It is `None` if that could not be read.
    channel: Option<ChannelId>,
    received: Instant,
    /// How old the interaction was when it came. A resume replays those that were missed.
    age: Duration,
    state: Mutex<State>,
}

#[derive(Deserialize)]
struct Callback {
    resource: Resource,
}

#[derive(Deserialize)]
struct Resource {
    message: Created,
}

impl Responder {
    pub(in crate::discord) fn new(bot: Arc<Bot>, address: Address, payload: Option<&Payload>) -> Self {
        let source = payload.map_or(Source::Command, Payload::source);
        let channel = payload.and_then(Payload::channel_id);
        let age = bot.api.clock.age_of(address.id.get());
        Self { bot, address, source, channel, received: Instant::now(), age, state: Mutex::new(State::Waiting) }
    }

    /// How long a handler may take before the interaction must be deferred.
    pub fn time_to_answer(&self) -> Duration {
        DEFER_AFTER.saturating_sub(self.age + self.received.elapsed())
    }

    /// Whether the member still waits for an answer. If they have seen the interaction fail, they will try again,
    /// so it must not be carried out.
    ///
    /// One that looks old is deferred at once. Discord refuses that if it is too late, so no clock has the last word.
    pub async fn is_awaited(&self) -> bool {
        if self.age + self.bot.api.shut_out_for() >= DEFER_AFTER {
            self.defer().await;
        }
        *self.state.lock().await != State::Lost
    }

    /// Whether [`show`](Self::show) replaces the message whose button was pressed.
    pub fn replaces_its_source(&self) -> bool {
        self.source == Source::PrivateMessage
    }

    pub fn interaction(&self) -> InteractionId {
        InteractionId(self.address.id.get())
    }

    /// Answers an autocomplete interaction.
    pub async fn suggest(&self, choices: CreateAutocompleteResponse) {
        self.respond(Body::new(CreateInteractionResponse::Autocomplete(choices))).await;
    }

    /// Sends a new private message.
    pub async fn reply(&self, message: impl Into<Message>) {
        let message = message.into();
        let mut state = self.state.lock().await;
        if *state == State::Waiting && message.upload_size() > MAX_QUICK_UPLOAD {
            *state = self.start_thinking().await;
        }
        match *state {
            State::Waiting => {
                *state = self.respond(message.private().into_response(CreateInteractionResponse::Message)).await;
            }
            State::Thinking => {
                self.edit_original(message.into_edit()).await;
                *state = State::Answered;
            }
            State::Answered => self.follow_up(message.private()).await,
            State::Lost => {}
        }
    }

    /// Answers from a thread that is locked and archived. Discord may take no response at all there, and the member
    /// then gets the text as a direct message.
    pub async fn reply_from_closed_thread(&self, user: UserId, text: String) {
        let reply = Message::from(text.clone()).private().into_response(CreateInteractionResponse::Message);
        let api = &self.bot.api;
        if matches!(api.send(&self.callback(reply)).await, Err(ApiError::Archived))
            && let Ok(direct) = api.open_direct(user).await
        {
            let route = Route::ChannelMessages { channel_id: serenity_id(direct.0) };
            api.send(&Request::post(route, Message::from(text).into_post(self.interaction().to_string()))).await.ok();
        }
    }

    /// Replaces the message whose button was pressed.
    pub async fn update(&self, message: Message) {
        let mut state = self.state.lock().await;
        if *state == State::Waiting && message.upload_size() > MAX_QUICK_UPLOAD {
            *state = self.acknowledge().await;
        }
        match *state {
            State::Waiting => {
                let update = message.clone().into_response(CreateInteractionResponse::UpdateMessage);
                *state = match self.send_first(&self.callback(update)).await {
                    // The thread stays archived, so the member gets the text in private instead.
                    Err(ApiError::Archived) => {
                        self.respond(
                            Message::from(message.text).private().into_response(CreateInteractionResponse::Message),
                        )
                        .await
                    }
                    response => State::after(&response),
                };
            }
            State::Thinking | State::Answered => self.edit_original(message.into_edit()).await,
            State::Lost => {}
        }
    }

    /// Takes the buttons off the message that was pressed, and leaves the rest of it.
    pub async fn remove_buttons(&self) {
        let mut state = self.state.lock().await;
        if *state == State::Waiting {
            *state = self.acknowledge().await;
        }
        if *state == State::Answered {
            self.edit_original(view::without_buttons()).await;
        }
    }

    /// Posts a public message in answer to a button press.
    pub async fn share(&self, message: Message) {
        let mut state = self.state.lock().await;
        if *state == State::Waiting {
            *state = self.acknowledge().await;
        }
        if *state == State::Answered {
            self.follow_up(message).await;
        }
    }

    /// Answers a button press with nothing, and deletes its message if that is a private one.
    pub async fn dismiss(&self) {
        let mut state = self.state.lock().await;
        if *state == State::Waiting {
            *state = self.acknowledge().await;
        }
        if *state == State::Answered && self.source == Source::PrivateMessage {
            self.send_later(&Request::delete(self.original())).await;
        }
    }

    /// Replaces the private message whose button was pressed, or else sends a new one.
    pub async fn show(&self, message: impl Into<Message>) {
        match self.source {
            Source::PrivateMessage => self.update(message.into()).await,
            Source::Command | Source::PublicMessage => self.reply(message).await,
        }
    }

    /// Answers in public, unless it is too late for that. Returns the message if it is known to be there.
    pub async fn announce(&self, message: Message) -> Option<MessageId> {
        let mut state = self.state.lock().await;
        if *state != State::Waiting {
            return None;
        }
        let request = self.callback(message.into_response(CreateInteractionResponse::Message));
        let response = self.send_first(&request.with_query("with_response=true")).await;
        *state = State::after(&response);
        let message = match response.and_then(|response| response.parse::<Callback>()) {
            Ok(callback) => callback.resource.message,
            Err(_) if *state == State::Lost => return None,
            Err(_) => self.send_later(&Request::get(self.original())).await?.parse().ok()?,
        };
        Some(MessageId(message.id.get()))
    }

    /// Buys time, unless an answer has gone out.
    pub async fn defer(&self) {
        let mut state = self.state.lock().await;
        if *state == State::Waiting {
            *state =
                if self.source == Source::Command { self.start_thinking().await } else { self.acknowledge().await };
        }
    }

    /// Shows how a long job is going, in the place that its reply will take.
    pub async fn progress(&self, text: String) {
        self.begin_reply().await;
        if *self.state.lock().await == State::Thinking {
            self.edit_original(Message::from(text).into_edit()).await;
        }
    }

    /// Makes whatever is shown next a new private message, and leaves the one that was pressed as it is.
    pub async fn begin_reply(&self) {
        let mut state = self.state.lock().await;
        if *state == State::Waiting {
            *state = self.start_thinking().await;
        }
    }

    async fn start_thinking(&self) -> State {
        let placeholder = CreateInteractionResponse::Defer(CreateInteractionResponseMessage::new().ephemeral(true));
        match self.respond(Body::new(placeholder)).await {
            State::Answered => State::Thinking,
            lost => lost,
        }
    }

    /// Answers a button press with nothing that shows.
    async fn acknowledge(&self) -> State {
        self.respond(Body::new(CreateInteractionResponse::Acknowledge)).await
    }

    async fn respond(&self, body: Body) -> State {
        State::after(&self.send_first(&self.callback(body)).await)
    }

    fn callback(&self, body: Body) -> Request {
        Request::post(
            Route::InteractionResponse { interaction_id: self.address.id.get().into(), token: &self.address.token },
            body,
        )
    }

    fn original(&self) -> Route<'_> {
        Route::WebhookOriginalInteractionResponse {
            application_id: self.bot.me.application,
            token: &self.address.token,
        }
    }

    async fn edit_original(&self, body: Body) {
        self.send_later(&Request::patch(self.original(), body)).await;
    }

    async fn follow_up(&self, message: Message) {
        let route =
            Route::WebhookFollowupMessages { application_id: self.bot.me.application, token: &self.address.token };
        self.send_later(&Request::post(route, message.into_follow_up())).await;
    }

    async fn send_first(&self, request: &Request) -> Result<Response, ApiError> {
        let response = self.send(request, self.received + LAST_CHANCE.saturating_sub(self.age)).await;
        self.bot.api.metrics.answer_seconds.observe(self.received.elapsed().as_secs_f64());
        response
    }

    async fn send_later(&self, request: &Request) -> Option<Response> {
        self.send(request, Instant::now() + PATIENCE).await.ok()
    }

    /// A button can be pressed in an archived thread, where Discord takes no edit. So the thread is reopened.
    async fn send(&self, request: &Request, deadline: Instant) -> Result<Response, ApiError> {
        let api = &self.bot.api;
        let mut sent = api.send_with_retries(request, deadline).await;
        if let (Err(ApiError::Archived), Some(thread)) = (&sent, self.channel)
            && api.reopen(thread).await.is_ok()
        {
            sent = api.send_with_retries(request, deadline).await;
        }
        sent.inspect_err(|error| {
            if *error != ApiError::AlreadyAnswered {
                tracing::warn!(%error, "cannot answer an interaction");
            }
        })
    }
}

impl State {
    /// The state after a first response.
    fn after(response: &Result<Response, ApiError>) -> Self {
        if matches!(response, Ok(_) | Err(ApiError::AlreadyAnswered)) { Self::Answered } else { Self::Lost }
    }
}
