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

use super::login::GatewayInfo;
use super::pacing::{Backoff, LoginGate};
use super::socket::{Disconnect, Frame, Socket, TIMEOUT, opcode};
use crate::discord::{Bot, FatalError};
use crate::domain::Shard;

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

/// What Discord needs from us to resume a session.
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
    logins: &'a LoginGate,
    gateway: GatewayInfo,
    backoff: Backoff,
    session: Option<Session>,
    /// When the connection was lost, or `None` while the shard is connected.
    away_since: Option<Instant>,
}

impl<'a> Connection<'a> {
    pub(super) fn new(bot: &'a Bot, link: &'a Link, logins: &'a LoginGate, gateway: GatewayInfo) -> Self {
        let backoff = Backoff::new(link.shard, gateway.session_start_limit);
        Self { bot, link, logins, gateway, backoff, session: None, away_since: Some(Instant::now()) }
    }

    /// Hands each event to `receive`, in order, until `closing` is cancelled or Discord forbids reconnecting. An
    /// outage of any length is waited out.
    pub async fn run(mut self, receive: impl Fn(&str, &str), closing: &CancellationToken) -> Result<(), FatalError> {
        let shard = self.link.shard;
        loop {
            let logs_in = self.session.is_none();
            let Some(opened) = closing.run_until_cancelled(Box::pin(self.open())).await else { return Ok(()) };
            let has_asked = opened.is_ok();
            let cause = match opened {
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
                if let Some(&(code, fix)) = FATAL_CODES.iter().find(|(fatal, _)| *fatal == code) {
                    return Err(FatalError::Closed(code, fix));
                }
                self.session.take_if(|_| SESSION_ENDED.contains(&code));
            }
            tracing::warn!(shard = shard.index, %cause, "not connected to Discord, so clocks are stopped");
            self.backoff.disconnected(logs_in && has_asked && self.away_since.is_some());
            // The address for resuming may be what fails, so it is not tried for long.
            let away_since = self.away_since.get_or_insert_with(Instant::now);
            self.session.take_if(|_| away_since.elapsed() > 2 * TIMEOUT);
        }
    }

    /// Opens a socket, and asks to resume or to log in. Returns the time between heartbeats too.
    async fn open(&mut self) -> Result<(Socket, Duration), Disconnect> {
        sleep(self.backoff.wait(self.session.is_none())).await;
        let api = &self.bot.api;
        if let Some(session) = &self.session {
            let (mut socket, interval) = Socket::open(api, &session.resume_gateway_url).await?;
            let resume = json!({ "token": api.token, "session_id": session.id, "seq": session.sequence });
            return socket.send(opcode::RESUME, resume).await.map(|()| (socket, interval));
        }

        let Shard { index, count } = self.link.shard;
        if !self.backoff.is_first_login()
            && let Ok(Ok(gateway)) = timeout(TIMEOUT, api.get::<GatewayInfo>(Route::GatewayBot)).await
        {
            gateway.session_start_limit.wait_if_low(count.get()).await;
            self.gateway = gateway;
        }
        let turn = self.logins.wait(self.link.shard).await;
        let (mut socket, interval) = Socket::open(api, &self.gateway.url).await?;
        let properties = json!({ "os": std::env::consts::OS, "browser": "turnstone", "device": "turnstone" });
        let intents = GatewayIntents::GUILDS.bits();
        let identify =
            json!({ "token": api.token, "intents": intents, "shard": [index, count], "properties": properties });
        let sent = socket.send(opcode::IDENTIFY, identify).await;
        self.backoff.logged_in(turn);
        sent.map(|()| (socket, interval))
    }

    /// In an outage Discord may take long to give a session. We wait for as long as it answers heartbeats.
    async fn listen(&mut self, socket: &mut Socket, interval: Duration, receive: &impl Fn(&str, &str)) -> Disconnect {
        let mut next_heartbeat = Instant::now() + interval.mul_f64(fastrand::f64());
        // It is set while a heartbeat is unanswered.
        let mut answer_by: Option<Instant> = None;
        loop {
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
                () = sleep_until(answer_by.unwrap_or(next_heartbeat).min(next_heartbeat)) => {
                    if answer_by.is_some_and(|deadline| deadline <= Instant::now()) {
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
                    self.backoff.connected();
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
