//! Keeps one shard connected: logging in, heartbeats, resuming, and noticing silence.
//!
//! serenity's shard runner is not used. It connects with no time-out, spins after some close codes, drops
//! events that it cannot parse, and hands the others over out of order.

use std::time::Duration;

use serde::Deserialize;
use serde_json::json;
use serenity::all::{GatewayIntents, Route};
use tokio::sync::{Notify, watch};
use tokio::time::{Instant, sleep, sleep_until, timeout};
use tokio_util::sync::CancellationToken;

use super::login::{FEW_LOGINS, GatewayInfo};
use super::socket::{Disconnect, Frame, Socket, TIMEOUT, opcode};
use crate::discord::{Bot, FatalError};
use crate::domain::Shard;

/// How long a shard may be away before the process exits, on top of its wait for its turn to log in.
const MAX_ABSENCE: Duration = Duration::from_secs(90);
/// Discord allows one login in five seconds, for all of a bot's processes together.
const LOGIN_SPACING: Duration = Duration::from_millis(5500);
const MAX_PAUSE: Duration = Duration::from_secs(16);
/// A frame this recent shows that the shard is listening. It also bounds how often a heartbeat is asked for.
const RECENT: Duration = Duration::from_secs(1);
const PING_TIMEOUT: Duration = Duration::from_secs(3);

/// The close codes after which a bot must not reconnect.
const FATAL_CODES: [(u16, &str); 6] = [
    (4004, "the token is not valid, so reset it and update DISCORD_TOKEN"),
    (4010, "the shard is not valid, so check TURNSTONE_SHARDS"),
    (4011, "the bot needs more shards, so raise or unset TURNSTONE_SHARDS"),
    (4012, "this gateway version is retired, so upgrade Turnstone"),
    (4013, "the intents are not valid, so upgrade Turnstone"),
    (4014, "an intent is not allowed, so check the application's Bot page"),
];
/// The close codes after which the session cannot be resumed.
const SESSION_ENDED: [u16; 3] = [4003, 4007, 4009];

/// What the rest of the bot knows of a shard's connection.
pub struct Link {
    pub shard: Shard,
    /// When the last frame came. It is `None` while the shard is not connected.
    last_heard: watch::Sender<Option<Instant>>,
    wants_heartbeat: Notify,
    /// Notified whenever the shard connects.
    pub connected: std::sync::Arc<Notify>,
}

impl Link {
    pub fn new(shard: Shard) -> Self {
        Self {
            shard,
            last_heard: watch::Sender::new(None),
            wants_heartbeat: Notify::new(),
            connected: std::sync::Arc::default(),
        }
    }

    pub fn is_connected(&self) -> bool {
        self.last_heard.borrow().is_some()
    }

    /// Whether Discord is heard at this moment. Unless a frame has just come, it sends a heartbeat to find out.
    pub async fn is_listening(&self) -> bool {
        let mut last_heard = self.last_heard.subscribe();
        let Some(heard) = *last_heard.borrow_and_update() else { return false };
        if heard.elapsed() < RECENT {
            return true;
        }
        self.wants_heartbeat.notify_one();
        timeout(PING_TIMEOUT, last_heard.changed()).await.is_ok() && self.is_connected()
    }
}

/// What it takes to resume.
#[derive(Deserialize)]
struct Session {
    #[serde(rename = "session_id")]
    id: String,
    resume_gateway_url: String,
    #[serde(skip)]
    sequence: u64,
}

pub struct Connection<'a> {
    bot: &'a Bot,
    link: &'a Link,
    gateway: &'a GatewayInfo,
    session: Option<Session>,
    /// It is `None` while the shard is connected.
    away_since: Option<Instant>,
    logins: u32,
}

impl<'a> Connection<'a> {
    pub(super) fn new(bot: &'a Bot, link: &'a Link, gateway: &'a GatewayInfo) -> Self {
        Self { bot, link, gateway, session: None, away_since: Some(Instant::now()), logins: 0 }
    }

    /// Hands each event to `receive`, in order, until `closing` is cancelled or the shard cannot go on.
    pub async fn run(mut self, receive: impl Fn(&str, &str), closing: &CancellationToken) -> Result<(), FatalError> {
        let shard = self.link.shard;
        let mut pause = Duration::ZERO;
        loop {
            let started = Instant::now();
            let Some(opened) = closing.run_until_cancelled(Box::pin(self.open(pause))).await else { return Ok(()) };
            let cause = match opened? {
                Ok((mut socket, interval)) => {
                    let Some(cause) = closing.run_until_cancelled(self.listen(&mut socket, interval, &receive)).await
                    else {
                        socket.close().await;
                        return Ok(());
                    };
                    cause
                }
                Err(cause) => cause,
            };

            self.link.last_heard.send_replace(None);
            self.bot.service.stop_clocks(|other| other == shard);
            if let Disconnect::Closed(code) = cause {
                if let Some(&(code, cure)) = FATAL_CODES.iter().find(|(fatal, _)| *fatal == code) {
                    return Err(FatalError::Closed(code, cure));
                }
                self.session.take_if(|_| SESSION_ENDED.contains(&code));
            }
            tracing::warn!(shard = shard.index, %cause, "not connected to Discord, so clocks are stopped");
            // The address for resuming may be what fails, so it is not tried for long.
            self.session.take_if(|_| self.away_since.is_some_and(|since| since.elapsed() > 2 * TIMEOUT));
            let had_settled = self.away_since.is_none() && started.elapsed() > MAX_PAUSE;
            pause = if had_settled { Duration::ZERO } else { (2 * pause).clamp(Duration::from_millis(250), MAX_PAUSE) };
            if self.away_since.get_or_insert_with(Instant::now).elapsed() > MAX_ABSENCE + self.login_delay() {
                return Err(FatalError::CutOff(shard.index));
            }
        }
    }

    /// Each shard waits its own time before it logs in. That staggers them across processes too, whether
    /// they start together or lose Discord together.
    fn login_delay(&self) -> Duration {
        let at_once = self.gateway.session_start_limit.max_concurrency.max(1);
        LOGIN_SPACING * (self.link.shard.index / at_once)
    }

    /// Opens a socket, and asks to resume or to log in.
    async fn open(&mut self, pause: Duration) -> Result<Result<(Socket, Duration), Disconnect>, FatalError> {
        sleep(pause).await;
        if self.session.is_none() {
            sleep(self.login_delay()).await;
            if self.logins > 0 && self.has_few_logins().await {
                return Err(FatalError::LoginsLow);
            }
            self.logins += 1;
        }
        let token = &self.bot.api.token;
        let Shard { index, count } = self.link.shard;
        let (url, op, request) = if let Some(session) = &self.session {
            let resume = json!({ "token": token, "session_id": session.id, "seq": session.sequence });
            (&session.resume_gateway_url, opcode::RESUME, resume)
        } else {
            let properties = json!({ "os": std::env::consts::OS, "browser": "turnstone", "device": "turnstone" });
            let intents = GatewayIntents::GUILDS.bits();
            let identify =
                json!({ "token": token, "intents": intents, "shard": [index, count], "properties": properties });
            (&self.gateway.url, opcode::IDENTIFY, identify)
        };
        let open = async {
            let (mut socket, interval) = Socket::open(url).await?;
            socket.send(op, request).await?;
            Ok((socket, interval))
        };
        Ok(open.await)
    }

    async fn has_few_logins(&self) -> bool {
        let gateway = timeout(TIMEOUT, self.bot.api.get::<GatewayInfo>(Route::GatewayBot)).await;
        matches!(gateway, Ok(Ok(gateway)) if gateway.session_start_limit.remaining < FEW_LOGINS)
    }

    async fn listen(&mut self, socket: &mut Socket, interval: Duration, receive: &impl Fn(&str, &str)) -> Disconnect {
        let ready_by = Instant::now() + 2 * TIMEOUT;
        let mut next_heartbeat = Instant::now() + interval.mul_f64(fastrand::f64());
        // It is set while a heartbeat is unanswered.
        let mut answer_by = None;
        loop {
            let deadline = answer_by.into_iter().chain(self.away_since.map(|_| ready_by)).min();
            let wants_heartbeat = tokio::select! {
                biased;
                frame = socket.receive() => {
                    answer_by = None;
                    match frame.and_then(|frame| self.handle(&frame, receive)) {
                        Ok(wants_heartbeat) => wants_heartbeat || next_heartbeat <= Instant::now(),
                        Err(cause) => return cause,
                    }
                }
                () = self.link.wants_heartbeat.notified() => answer_by.is_none(),
                () = sleep_until(deadline.unwrap_or(next_heartbeat).min(next_heartbeat)) => {
                    if deadline.is_some_and(|deadline| deadline <= Instant::now()) {
                        return Disconnect::lost("Discord has gone silent");
                    }
                    true
                }
            };
            if wants_heartbeat {
                let sequence = self.session.as_ref().map(|session| session.sequence);
                if let Err(cause) = socket.send(opcode::HEARTBEAT, json!(sequence)).await {
                    return cause;
                }
                next_heartbeat = Instant::now() + interval;
                answer_by.get_or_insert_with(|| Instant::now() + TIMEOUT);
            }
        }
    }

    /// Returns whether Discord asks for a heartbeat.
    fn handle(&mut self, frame: &Frame, receive: &impl Fn(&str, &str)) -> Result<bool, Disconnect> {
        match (frame.op, frame.event.as_deref()) {
            (opcode::RECONNECT, _) => return Err(Disconnect::lost("Discord asked for a new connection")),
            (opcode::INVALID_SESSION, _) => {
                self.session.take_if(|_| frame.data() != "true");
                return Err(Disconnect::lost("Discord ended the session"));
            }
            (opcode::DISPATCH, Some(event)) => {
                if event == "READY" {
                    self.session = serde_json::from_str(frame.data()).ok();
                }
                if let Some((session, sequence)) = self.session.as_mut().zip(frame.sequence) {
                    session.sequence = sequence;
                }
                receive(event, frame.data());
                if ["READY", "RESUMED"].contains(&event) {
                    tracing::info!(shard = self.link.shard.index, "connected to Discord");
                    self.away_since = None;
                    self.link.last_heard.send_replace(Some(Instant::now()));
                    self.link.connected.notify_one();
                }
            }
            _ => {}
        }
        if self.away_since.is_none() {
            self.link.last_heard.send_replace(Some(Instant::now()));
        }
        Ok(frame.op == opcode::HEARTBEAT)
    }
}
