//! The gateway. It refuses every resume, so a dropped bot has to log in again.

use axum::extract::State;
use axum::extract::ws::{CloseFrame, Message, WebSocket, WebSocketUpgrade};
use axum::response::Response;
use serde_json::{Value, json};
use tokio::sync::mpsc;

use super::{Discord, payloads};

pub enum Frame {
    Event(&'static str, Value),
    Close(u16),
}

pub async fn connect(State(discord): State<Discord>, upgrade: WebSocketUpgrade) -> Response {
    upgrade.on_upgrade(async move |socket| talk(&discord, socket).await.unwrap_or_default())
}

async fn talk(discord: &Discord, mut socket: WebSocket) -> Option<()> {
    let (sender, mut frames) = mpsc::unbounded_channel();
    let mut sequence = 0;
    let text = |frame: Value| Message::text(frame.to_string());
    socket.send(text(json!({ "op": 10, "d": { "heartbeat_interval": 41_250 } }))).await.ok()?;
    loop {
        let outgoing = tokio::select! {
            frame = frames.recv() => match frame? {
                Frame::Close(code) => Message::Close(Some(CloseFrame { code, reason: "".into() })),
                Frame::Event(name, data) => {
                    sequence += 1;
                    text(json!({ "op": 0, "s": sequence, "t": name, "d": data }))
                }
            },
            incoming = socket.recv() => {
                let incoming: Value = serde_json::from_slice(&incoming?.ok()?.into_data()).ok()?;
                match incoming["op"].as_u64()? {
                    1 => text(json!({ "op": 11 })),
                    6 => text(json!({ "op": 9, "d": false })),
                    _ => {
                        assert_eq!(incoming["d"]["intents"], 1, "the bot needs only the Guilds intent");
                        sender.send(Frame::Event("READY", payloads::ready(&discord.origin))).ok()?;
                        sender.send(Frame::Event("GUILD_CREATE", payloads::guild())).ok()?;
                        discord.change(|world| (world.socket, world.logins) = (Some(sender.clone()), world.logins + 1));
                        continue;
                    }
                }
            }
        };
        socket.send(outgoing).await.ok()?;
    }
}
