//! The gateway. It keeps a session's events, so that a bot that resumes gets those that it missed.

use axum::extract::State;
use axum::extract::ws::{CloseFrame, Message, WebSocket, WebSocketUpgrade};
use axum::http::HeaderMap;
use axum::response::Response;
use serde_json::{Value, json};
use tokio::sync::mpsc;

use super::{Discord, World, payloads};

#[derive(Default)]
pub struct Gateway {
    pub logins: usize,
    pub resumes: usize,
    pub refuses_resumes: bool,
    /// So many of the next connections get no Hello.
    pub stalls: usize,
    /// While it is set, a login gets its session only after so many heartbeats.
    pub heartbeats_before_ready: Option<usize>,
    /// Those of the latest handshake.
    #[allow(dead_code, reason = "the load benchmark does not read it")]
    pub headers: HeaderMap,
    heartbeats: usize,
    /// The events of the present session, in order.
    events: Vec<Message>,
    socket: Option<mpsc::UnboundedSender<Message>>,
}

fn text(frame: &Value) -> Message {
    Message::text(frame.to_string())
}

impl Gateway {
    pub fn dispatch(&mut self, name: &str, data: &Value) {
        let frame = text(&json!({ "op": 0, "s": self.events.len() + 1, "t": name, "d": data }));
        self.events.push(frame.clone());
        self.send(frame);
    }

    pub fn close(&mut self, code: Option<u16>) {
        self.send(Message::Close(code.map(|code| CloseFrame { code, reason: "".into() })));
        self.socket = None;
    }

    fn send(&self, frame: Message) {
        self.socket.as_ref().map(|socket| socket.send(frame));
    }
}

pub async fn connect(State(discord): State<Discord>, headers: HeaderMap, upgrade: WebSocketUpgrade) -> Response {
    discord.change(|world| world.gateway.headers = headers);
    let stalls = |world: &mut World| world.gateway.stalls.checked_sub(1).map(|left| world.gateway.stalls = left);
    if discord.change(stalls).is_some() {
        return std::future::pending().await;
    }
    upgrade.on_upgrade(async move |socket| talk(&discord, socket).await.unwrap_or_default())
}

async fn talk(discord: &Discord, mut socket: WebSocket) -> Option<()> {
    let (sender, mut frames) = mpsc::unbounded_channel();
    let interval = if discord.change(|world| world.gateway.heartbeats_before_ready.is_some()) { 1000 } else { 41_250 };
    socket.send(text(&json!({ "op": 10, "d": { "heartbeat_interval": interval } }))).await.ok()?;
    loop {
        tokio::select! {
            frame = frames.recv() => socket.send(frame?).await.ok()?,
            incoming = socket.recv() => {
                let incoming: Value = serde_json::from_slice(&incoming?.ok()?.into_data()).ok()?;
                discord.change(|world| answer(world, &incoming, &sender, &discord.origin))?;
            }
        }
    }
}

fn answer(world: &mut World, frame: &Value, sender: &mpsc::UnboundedSender<Message>, origin: &str) -> Option<()> {
    let gateway = &mut world.gateway;
    match frame["op"].as_u64()? {
        1 => {
            sender.send(text(&json!({ "op": 11 }))).ok()?;
            gateway.heartbeats += 1;
            if gateway.heartbeats_before_ready.take_if(|&mut count| count == gateway.heartbeats).is_some() {
                return answer(world, &json!({ "op": 2, "d": { "intents": 1 } }), sender, origin);
            }
        }
        2 if gateway.heartbeats_before_ready.is_some() => gateway.heartbeats = 0,
        6 if gateway.refuses_resumes => sender.send(text(&json!({ "op": 9, "d": false }))).ok()?,
        6 => {
            gateway.socket = Some(sender.clone());
            gateway.events[frame["d"]["seq"].as_u64()? as usize..]
                .iter()
                .for_each(|missed| gateway.send(missed.clone()));
            gateway.dispatch("RESUMED", &json!({}));
            gateway.resumes += 1;
        }
        _ => {
            assert_eq!(frame["d"]["intents"], 1, "the bot needs only the Guilds intent");
            gateway.socket = Some(sender.clone());
            gateway.events.clear();
            gateway.dispatch("READY", &payloads::ready(origin));
            let mut guild = payloads::guild();
            guild["threads"] =
                world.threads.iter().filter(|it| it["thread_metadata"]["archived"] != true).cloned().collect();
            guild.as_object_mut().unwrap().extend(world.guild.clone());
            gateway.dispatch("GUILD_CREATE", &guild);
            gateway.logins += 1;
        }
    }
    Some(())
}
