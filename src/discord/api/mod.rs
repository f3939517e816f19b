//! Requests to Discord's REST API, on serenity's routes and builders.
//!
//! serenity's own client is not used, because its rate limiter can talk only to the real Discord. This one
//! takes the same path whatever the origin, so the tests run what production runs.

mod clock;
mod error;
pub mod models;
mod rate_limit;
mod request;

use std::num::NonZeroU32;
use std::sync::Arc;
use std::time::Duration;

use backon::{ExponentialBuilder, Retryable};
use reqwest::header::AUTHORIZATION;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::json;
use serenity::all::{EditThread, GenericId, Route};
use tokio::time::Instant;
use tokio_util::sync::CancellationToken;
use url::Url;

pub use error::ApiError;
pub use request::{Body, File, Priority, Request};

use self::clock::DiscordClock;
use self::rate_limit::RateLimiter;
use crate::domain::{ChannelId, MessageId, UserId};
use crate::metrics::Metrics;

const DISCORD: &str = "https://discord.com";
/// Discord asks for this form, which names the library and then the program.
const USER_AGENT: &str =
    concat!("DiscordBot (https://github.com/serenity-rs/serenity, 0.12) Turnstone/", env!("CARGO_PKG_VERSION"));
const TIMEOUT: Duration = Duration::from_secs(20);
const RETRIES: ExponentialBuilder =
    ExponentialBuilder::new().with_min_delay(Duration::from_millis(200)).with_max_times(3);

/// How to reach Discord. It has no `Debug`, because it holds the token.
#[derive(Clone)]
pub struct ApiConfig {
    pub token: String,
    /// A proxy or a stand-in.
    pub origin: Option<Url>,
    pub requests_per_second: Option<NonZeroU32>,
}

/// What Discord answered.
pub struct Response {
    pub status: reqwest::StatusCode,
    body: bytes::Bytes,
}

/// The one field that we read from a new message or thread.
#[derive(Deserialize)]
pub struct Created {
    pub id: GenericId,
}

pub struct Api {
    /// It also opens the gateway, so that one set of trusted authorities and one proxy serve everything.
    pub client: reqwest::Client,
    pub token: String,
    /// The origin that replaces Discord's own, with no slash at its end.
    origin: Option<String>,
    limiter: RateLimiter,
    pub clock: DiscordClock,
    /// Cancelled once the bot's token has been refused. Nothing is sent after that.
    pub revoked: CancellationToken,
    pub metrics: Arc<Metrics>,
}

impl Response {
    /// An answer with no content reads as `null`.
    pub fn parse<T: DeserializeOwned>(&self) -> Result<T, ApiError> {
        serde_json::from_slice(if self.body.is_empty() { b"null" } else { &self.body })
            .map_err(|error| ApiError::Unreadable(error.to_string()))
    }
}

impl Api {
    pub fn new(config: &ApiConfig, metrics: Arc<Metrics>) -> Result<Self, ApiError> {
        let mut client = reqwest::Client::builder()
            .user_agent(USER_AGENT)
            .timeout(TIMEOUT)
            .redirect(reqwest::redirect::Policy::none())
            .pool_max_idle_per_host(16);
        if config.origin.is_some() {
            client = client.no_proxy();
        }
        Ok(Self {
            client: client.build().map_err(|error| ApiError::of_transport(&error))?,
            token: config.token.clone(),
            origin: config.origin.as_ref().map(|origin| origin.as_str().trim_end_matches('/').to_owned()),
            limiter: RateLimiter::new(config.requests_per_second),
            clock: DiscordClock::default(),
            revoked: CancellationToken::new(),
            metrics,
        })
    }

    fn origin(&self) -> &str {
        self.origin.as_deref().unwrap_or(DISCORD)
    }

    /// For how much longer Discord takes no request at all from this address.
    pub fn shut_out_for(&self) -> Duration {
        self.limiter.shut_out_for()
    }

    pub async fn get<T: DeserializeOwned>(&self, route: Route<'_>) -> Result<T, ApiError> {
        self.send(&Request::get(route)).await?.parse()
    }

    /// Takes a thread out of the archive.
    pub async fn reopen(&self, thread: ChannelId) -> Result<(), ApiError> {
        self.send(&Request::patch(channel_route(thread), Body::new(EditThread::new().archived(false)))).await.map(drop)
    }

    /// Opens the channel for direct messages to a user.
    pub async fn open_direct(&self, user: UserId) -> Result<ChannelId, ApiError> {
        let request = Request::post(Route::UserMeDmChannels, Body::new(json!({ "recipient_id": user.to_string() })));
        Ok(ChannelId(self.send(&request).await?.parse::<Created>()?.id.get()))
    }

    /// Makes one attempt, as soon as the rate limits allow. If that is far off, it fails with the wait instead.
    pub async fn send(&self, request: &Request) -> Result<Response, ApiError> {
        self.limiter.acquire(request.bucket, request.priority, request.requester).await?;
        if request.bucket.is_some() && self.revoked.is_cancelled() {
            return Err(ApiError::Unauthorized);
        }
        self.exchange(request).await.inspect_err(|error| {
            self.metrics.discord_errors.get_or_create(&[("kind", error.kind())]).inc();
            if *error == ApiError::Unauthorized && request.bucket.is_some() {
                self.revoked.cancel();
            }
        })
    }

    /// Tries a few times, while the error is one that passes and the next try would start before `deadline`.
    pub async fn send_with_retries(&self, request: &Request, deadline: Instant) -> Result<Response, ApiError> {
        let pause = |error: &ApiError, backoff: Option<Duration>| {
            let pause = backoff?.max(error.passes_after()?);
            (pause < deadline.saturating_duration_since(Instant::now())).then_some(pause)
        };
        (|| self.send(request)).retry(RETRIES).adjust(pause).await
    }

    async fn exchange(&self, request: &Request) -> Result<Response, ApiError> {
        let failed = |error: reqwest::Error| ApiError::of_transport(&error);
        let sending = self.client.request(request.method.clone(), format!("{}{}", self.origin(), request.path));
        let sending = sending.header(AUTHORIZATION, format!("Bot {}", self.token)).timeout(request.timeout);
        let mut response = request.add_body(sending).send().await.map_err(failed)?;
        let status = response.status();
        let headers = std::mem::take(response.headers_mut());
        self.clock.observe(&headers);
        let body = response.bytes().await.map_err(failed)?;
        let error = (!status.is_success())
            .then(|| ApiError::of_response(status.as_u16(), rate_limit::number(&headers, "retry-after"), &body));
        self.limiter.record(request.bucket, status, &headers, error.as_ref());
        error.map_or(Ok(Response { status, body }), Err)
    }

    /// Fetches at most a little over `limit` bytes of a member's upload. That is on Discord's file host, which a
    /// REST proxy does not serve.
    pub async fn download(&self, url: &str, limit: usize) -> Option<Vec<u8>> {
        let mut response = self.client.get(url).send().await.ok()?;
        let mut bytes = Vec::new();
        while bytes.len() <= limit
            && let Some(chunk) = response.chunk().await.ok()?
        {
            bytes.extend(chunk);
        }
        response.status().is_success().then_some(bytes)
    }
}

/// serenity's ids panic on zero, and ours come from a database.
pub fn serenity_id<T: From<std::num::NonZeroU64> + Default>(id: u64) -> T {
    std::num::NonZeroU64::new(id).map(T::from).unwrap_or_default()
}

pub fn channel_route(channel: ChannelId) -> Route<'static> {
    Route::Channel { channel_id: serenity_id(channel.0) }
}

pub fn message_route(channel: ChannelId, message: MessageId) -> Route<'static> {
    Route::ChannelMessage { channel_id: serenity_id(channel.0), message_id: serenity_id(message.0) }
}
