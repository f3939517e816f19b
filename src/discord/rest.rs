//! Requests to Discord, on serenity's routes and rate limiter.
//!
//! serenity's own client is passed by for two reasons: behind another origin it drops a 429's
//! waiting time, and it parses every answer into a whole message when we need an id at most.

use std::sync::{Arc, Mutex};
use std::time::{Duration, SystemTime};

use serde::de::DeserializeOwned;
use serde_json::Value;
use serenity::all::{CreateAttachment, Http, HttpBuilder, LightMethod, Ratelimiter, Route};
use serenity::http::{Multipart, MultipartUpload, Request};
use tokio::time::Instant;
use tokio_util::sync::CancellationToken;
use url::Url;

use super::fault::Fault;
use crate::metrics::Metrics;
use crate::sync::lock;

const TIMEOUT: Duration = Duration::from_secs(20);
const LONGEST_WAIT: Duration = Duration::from_secs(30);

/// How to reach Discord. It has no `Debug`, because it holds the token.
#[derive(Clone)]
pub struct Access {
    pub token: String,
    /// A proxy or a stand-in.
    pub origin: Option<Url>,
}

/// A request's JSON, and the file that goes with it.
#[derive(Clone)]
pub struct Body {
    pub json: Value,
    pub file: Option<CreateAttachment>,
}

/// What Discord answered.
pub struct Answer(Vec<u8>);

pub struct Rest {
    client: reqwest::Client,
    authorization: String,
    origin: Option<Url>,
    /// It can only talk to Discord itself. A proxy does its own limiting.
    limiter: Option<Ratelimiter>,
    /// The end of a global rate limit.
    held_until: Arc<Mutex<Instant>>,
    /// Cancelled once the bot's token has been refused. Nothing is sent after that.
    pub revoked: CancellationToken,
    pub metrics: Arc<Metrics>,
}

impl From<Value> for Body {
    fn from(json: Value) -> Self {
        Self { json, file: None }
    }
}

impl Answer {
    pub fn parse<T: DeserializeOwned>(&self) -> Result<T, Fault> {
        serde_json::from_slice(&self.0).map_err(|_| Fault::Network("the answer is not Discord's".to_owned()))
    }
}

impl Rest {
    pub fn new(Access { token, origin }: &Access, metrics: Arc<Metrics>) -> Result<Self, Fault> {
        let mut client = reqwest::Client::builder()
            .timeout(TIMEOUT)
            .redirect(reqwest::redirect::Policy::none())
            .pool_max_idle_per_host(16);
        if origin.is_some() {
            client = client.no_proxy();
        }
        let client = client.build().map_err(|error| Fault::of_transport(&error))?;
        let authorization = format!("Bot {token}");
        let held_until = Arc::new(Mutex::new(Instant::now()));
        let limiter = origin.is_none().then(|| {
            let mut limiter = Ratelimiter::new(client.clone(), &authorization);
            let held_until = Arc::clone(&held_until);
            let metrics = Arc::clone(&metrics);
            limiter.set_ratelimit_callback(Box::new(move |limit| {
                metrics.discord_errors.get_or_create(&[("kind", Fault::RateLimited(limit.timeout).kind())]).inc();
                if limit.global {
                    *lock(&held_until) = Instant::now() + limit.timeout;
                }
            }));
            limiter
        });
        let revoked = CancellationToken::new();
        Ok(Self { client, authorization, origin: origin.clone(), limiter, held_until, revoked, metrics })
    }

    /// The client that serenity's gateway and poise's autocomplete use.
    pub fn for_serenity(&self) -> Http {
        let http = HttpBuilder::new(&self.authorization).client(self.client.clone()).ratelimiter_disabled(true);
        self.origin.iter().fold(http, |http, origin| http.proxy(origin.as_str())).build()
    }

    pub async fn get<T: DeserializeOwned>(&self, route: Route<'_>) -> Result<T, Fault> {
        self.as_bot(Request::new(route, LightMethod::Get)).await?.parse()
    }

    pub async fn send(&self, method: LightMethod, route: Route<'_>, body: Body) -> Result<Answer, Fault> {
        self.as_bot(request(method, route, Some(body))).await
    }

    /// A request under an interaction's token, to which the bot's rate limits do not apply.
    pub async fn answer(&self, request: Request<'_>) -> Result<Answer, Fault> {
        self.read(self.send_directly(request).await).await
    }

    async fn as_bot(&self, request: Request<'_>) -> Result<Answer, Fault> {
        let held_until = *lock(&self.held_until);
        if held_until > Instant::now() {
            tokio::time::sleep_until(held_until).await;
        }
        if self.revoked.is_cancelled() {
            return Err(Fault::Unauthorized);
        }
        let response = match &self.limiter {
            // The limiter waits out every 429 by itself. A long wait is better spent with the clock stopped.
            Some(limiter) => tokio::time::timeout(LONGEST_WAIT, Box::pin(limiter.perform(request)))
                .await
                .map_err(|_| Fault::RateLimited(LONGEST_WAIT))?,
            None => self.send_directly(request).await,
        };
        let answer = self.read(response).await;
        if matches!(answer, Err(Fault::Unauthorized)) {
            self.revoked.cancel();
        }
        answer
    }

    async fn send_directly(&self, request: Request<'_>) -> serenity::Result<reqwest::Response> {
        let origin = self.origin.as_ref().map(Url::as_str);
        Ok(request.build(&self.client, &self.authorization, origin)?.send().await?)
    }

    async fn read(&self, response: serenity::Result<reqwest::Response>) -> Result<Answer, Fault> {
        let answer = async {
            let response = response.map_err(|error| Fault::of_transport(&error))?;
            let status = response.status();
            let is_global = response.headers().contains_key("x-ratelimit-global");
            let retry_after = response.headers().get("retry-after").and_then(|value| value.to_str().ok()?.parse().ok());
            let body = response.bytes().await.map_err(|error| Fault::of_transport(&error))?;
            if status.is_success() {
                return Ok(Answer(body.into()));
            }
            let fault = Fault::of_response(status.as_u16(), retry_after, &body);
            if let (Fault::RateLimited(wait), true) = (&fault, is_global) {
                *lock(&self.held_until) = Instant::now() + (*wait).min(Duration::from_hours(24));
            }
            Err(fault)
        };
        answer.await.inspect_err(|fault| {
            self.metrics.discord_errors.get_or_create(&[("kind", fault.kind())]).inc();
        })
    }

    /// Fetches at most a little over `limit` bytes of a member's upload.
    pub async fn download(&self, url: &str, limit: usize) -> Option<Vec<u8>> {
        let mut url = Url::parse(url).ok()?;
        if let Some(origin) = &self.origin {
            url = format!("{}{}", origin.origin().ascii_serialization(), &url[url::Position::BeforePath..])
                .parse()
                .ok()?;
        }
        let mut response = self.client.get(url).send().await.ok()?;
        let mut bytes = Vec::new();
        while bytes.len() <= limit
            && let Some(chunk) = response.chunk().await.ok()?
        {
            bytes.extend(chunk);
        }
        response.status().is_success().then_some(bytes)
    }

    /// serenity remembers every channel's rate limit for good.
    pub async fn forget_old_limits(&self) {
        let Some(routes) = self.limiter.as_ref().map(Ratelimiter::routes) else { return };
        let is_over = |reset: Option<SystemTime>| reset.is_none_or(|reset| reset < SystemTime::now());
        routes.write().await.retain(|_, limit| !limit.try_lock().is_ok_and(|limit| is_over(limit.reset())));
    }
}

pub fn request(method: LightMethod, route: Route<'_>, body: Option<Body>) -> Request<'_> {
    let request = Request::new(route, method);
    match body {
        None => request,
        Some(Body { json, file: None }) => request.body(Some(json.to_string().into_bytes())),
        Some(Body { json, file: Some(file) }) => request.multipart(Some(Multipart {
            upload: MultipartUpload::Attachments(vec![file]),
            fields: Vec::new(),
            payload_json: Some(json.to_string()),
        })),
    }
}

/// The one field that we read from a new message or thread.
#[derive(serde::Deserialize)]
pub struct Created {
    id: serenity::all::GenericId,
}

impl Created {
    pub fn id(&self) -> u64 {
        self.id.get()
    }
}

pub fn channel_id(channel: crate::domain::ChannelId) -> serenity::all::ChannelId {
    std::num::NonZeroU64::new(channel.0).map(Into::into).unwrap_or_default()
}
