//! Answers one interaction: exactly one first response, then edits and follow-ups.
//!
//! A failed answer is logged and goes no further, because it must never undo what was asked for.

use std::sync::Arc;
use std::time::Duration;

use serde::Deserialize;
use serde_json::json;
use serenity::all::{ApplicationId, InteractionId, LightMethod, MessageFlags, Route};
use tokio::sync::Mutex;
use tokio::time::Instant;

use super::Studio;
use super::draft::Draft;
use super::fault::Fault;
use super::rest::{Answer, Body, Created, request};
use crate::domain::MessageId;

/// Half of Discord's three seconds. The rest is for the network.
pub const PATIENCE: Duration = Duration::from_millis(1500);
/// A first response is not tried again later than this.
const LAST_CHANCE: Duration = Duration::from_millis(2500);
const RETRY_PAUSE: Duration = Duration::from_millis(200);
const ATTEMPTS: u32 = 3;

/// Where an interaction comes from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Source {
    Command,
    PublicMessage,
    PrivateMessage,
}

/// Discord's numbers for the kinds of first response.
#[derive(Clone, Copy)]
enum Kind {
    Message = 4,
    Thinking = 5,
    Acknowledge = 6,
    Update = 7,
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
    studio: Arc<Studio>,
    application: ApplicationId,
    id: InteractionId,
    token: String,
    source: Source,
    received: Instant,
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
    pub fn new(
        studio: Arc<Studio>,
        application: ApplicationId,
        id: InteractionId,
        token: String,
        source: Source,
    ) -> Self {
        Self { studio, application, id, token, source, received: Instant::now(), state: Mutex::new(State::Waiting) }
    }

    /// Sends a new private message.
    pub async fn reply(&self, draft: impl Into<Draft>) {
        let mut state = self.state.lock().await;
        let draft = draft.into();
        match *state {
            State::Waiting => *state = self.respond(Kind::Message, draft.private().into_body()).await,
            State::Thinking => {
                self.edit_original(draft.into_body()).await;
                *state = State::Answered;
            }
            State::Answered => {
                let route = Route::WebhookFollowupMessages { application_id: self.application, token: &self.token };
                self.persist(LightMethod::Post, route, Some(draft.private().into_body())).await.ok();
            }
            State::Lost => {}
        }
    }

    /// Changes the message whose button was pressed.
    pub async fn update(&self, body: Body) {
        let mut state = self.state.lock().await;
        match *state {
            State::Waiting => *state = self.respond(Kind::Update, body).await,
            State::Thinking | State::Answered => self.edit_original(body).await,
            State::Lost => {}
        }
    }

    /// Replaces the private message whose button was pressed, or else sends a new one.
    pub async fn show(&self, draft: impl Into<Draft>) {
        match self.source {
            Source::PrivateMessage => self.update(draft.into().into_body()).await,
            Source::Command | Source::PublicMessage => self.reply(draft).await,
        }
    }

    /// Answers in public, unless it is too late for that. Returns the message if it is known to be there.
    pub async fn announce(&self, draft: Draft) -> Option<MessageId> {
        let mut state = self.state.lock().await;
        if *state != State::Waiting {
            return None;
        }
        let answer = self.callback(Kind::Message, draft.into_body(), true).await;
        *state = if matches!(answer, Ok(_) | Err(Fault::AlreadyAnswered)) { State::Answered } else { State::Lost };
        let message = match answer.and_then(|answer| answer.parse::<Callback>()) {
            Ok(callback) => callback.resource.message,
            Err(_) if *state == State::Lost => return None,
            Err(_) => self.persist(LightMethod::Get, self.original(), None).await.ok()?.parse().ok()?,
        };
        Some(MessageId(message.id()))
    }

    /// Buys time, unless an answer has gone out.
    pub async fn defer(&self) {
        let mut state = self.state.lock().await;
        if *state == State::Waiting {
            *state = match self.source {
                Source::Command => self.start_thinking().await,
                _ => self.respond(Kind::Acknowledge, json!({}).into()).await,
            };
        }
    }

    /// Shows how a long job is going, in the place that its reply will take.
    pub async fn progress(&self, text: String) {
        let mut state = self.state.lock().await;
        if *state == State::Waiting {
            *state = self.start_thinking().await;
        }
        if *state == State::Thinking {
            self.edit_original(Draft::from(text).into_body()).await;
        }
    }

    async fn start_thinking(&self) -> State {
        match self.respond(Kind::Thinking, json!({ "flags": MessageFlags::EPHEMERAL.bits() }).into()).await {
            State::Answered => State::Thinking,
            lost => lost,
        }
    }

    async fn respond(&self, kind: Kind, body: Body) -> State {
        match self.callback(kind, body, false).await {
            Ok(_) | Err(Fault::AlreadyAnswered) => State::Answered,
            Err(_) => State::Lost,
        }
    }

    async fn callback(&self, kind: Kind, Body { json, file }: Body, wants_message: bool) -> Result<Answer, Fault> {
        let mut envelope = json!({ "type": kind as u8 });
        envelope["data"] = json;
        let route = Route::InteractionResponse { interaction_id: self.id, token: &self.token };
        let request = request(LightMethod::Post, route, Some(Body { json: envelope, file }))
            .params(wants_message.then(|| vec![("with_response", "true".to_owned())]));
        let answer = self.retry(request, self.received + LAST_CHANCE).await;
        self.studio.rest.metrics.answer_seconds.observe(self.received.elapsed().as_secs_f64());
        answer
    }

    fn original(&self) -> Route<'_> {
        Route::WebhookOriginalInteractionResponse { application_id: self.application, token: &self.token }
    }

    async fn edit_original(&self, body: Body) {
        self.persist(LightMethod::Patch, self.original(), Some(body)).await.ok();
    }

    async fn persist(&self, method: LightMethod, route: Route<'_>, body: Option<Body>) -> Result<Answer, Fault> {
        self.retry(request(method, route, body), Instant::now() + Duration::from_secs(30)).await
    }

    async fn retry(&self, request: serenity::http::Request<'_>, until: Instant) -> Result<Answer, Fault> {
        let mut attempt = 1;
        loop {
            let fault = match self.studio.rest.answer(request.clone()).await {
                Ok(answer) => return Ok(answer),
                Err(fault) => fault,
            };
            let pause = fault.passes_after().map(|wait| wait.max(RETRY_PAUSE * attempt));
            let in_time = |pause: &Duration| *pause < until.saturating_duration_since(Instant::now());
            let Some(pause) = pause.filter(in_time).filter(|_| attempt < ATTEMPTS) else {
                if fault != Fault::AlreadyAnswered {
                    tracing::warn!(%fault, "cannot answer an interaction");
                }
                return Err(fault);
            };
            tokio::time::sleep(pause).await;
            attempt += 1;
        }
    }
}
