//! One WebSocket to Discord's gateway, and the frames that pass through it.

use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use reqwest::{StatusCode, header};
use serde::Deserialize;
use serde_json::value::RawValue;
use serde_json::{Value, json};
use tokio::time::timeout;
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::handshake::client::generate_key;
use tokio_tungstenite::tungstenite::protocol::Role;

use crate::discord::api::{Api, ApiError};

/// How long Discord has to take a connection and say Hello, or to take a frame.
pub const TIMEOUT: Duration = Duration::from_secs(10);

/// Discord's numbers for the kinds of frame.
pub mod opcode {
    pub const DISPATCH: u8 = 0;
    pub const HEARTBEAT: u8 = 1;
    pub const IDENTIFY: u8 = 2;
    pub const RESUME: u8 = 6;
    pub const RECONNECT: u8 = 7;
    pub const INVALID_SESSION: u8 = 9;
}

#[derive(Deserialize)]
pub struct Frame {
    pub op: u8,
    #[serde(rename = "s")]
    pub sequence: Option<u64>,
    #[serde(rename = "t")]
    pub event: Option<String>,
    #[serde(rename = "d")]
    data: Option<Box<RawValue>>,
}

/// Why a socket is of no more use.
#[derive(Debug, thiserror::Error)]
pub enum Disconnect {
    #[error("Discord closed it with code {0}")]
    Closed(u16),
    #[error(transparent)]
    Unreachable(#[from] ApiError),
    #[error("{0}")]
    Lost(String),
}

#[derive(Deserialize)]
struct Hello {
    heartbeat_interval: u64,
}

pub struct Socket(WebSocketStream<reqwest::Upgraded>);

impl Frame {
    /// The event's JSON, not yet parsed.
    pub fn data(&self) -> &str {
        self.data.as_deref().map_or("null", RawValue::get)
    }
}

impl Disconnect {
    pub fn lost(cause: impl std::fmt::Display) -> Self {
        Self::Lost(cause.to_string())
    }
}

impl Socket {
    /// Connects, and reads the Hello. Returns the time between heartbeats too.
    pub async fn open(api: &Api, url: &str) -> Result<(Self, Duration), Disconnect> {
        let open = async {
            let failed = |error: reqwest::Error| ApiError::of_transport(&error);
            // A WebSocket begins as an HTTP request, with `http` or `https` in place of `ws` or `wss`.
            let url = format!("{}/?v=10&encoding=json", url.trim_end_matches('/').replacen("ws", "http", 1));
            let request =
                api.client.get(url).header(header::CONNECTION, "Upgrade").header(header::UPGRADE, "websocket");
            let request =
                request.header(header::SEC_WEBSOCKET_VERSION, "13").header(header::SEC_WEBSOCKET_KEY, generate_key());
            let response = request.send().await.map_err(failed)?;
            if response.status() != StatusCode::SWITCHING_PROTOCOLS {
                return Err(ApiError::Server(response.status().as_u16()).into());
            }
            let stream = response.upgrade().await.map_err(failed)?;
            let mut socket = Self(WebSocketStream::from_raw_socket(stream, Role::Client, None).await);
            let hello: Hello = serde_json::from_str(socket.receive().await?.data()).map_err(Disconnect::lost)?;
            Ok((socket, Duration::from_millis(hello.heartbeat_interval.clamp(100, 120_000))))
        };
        timeout(TIMEOUT, open).await.map_err(|_| Disconnect::lost("the handshake got no answer"))?
    }

    pub async fn receive(&mut self) -> Result<Frame, Disconnect> {
        loop {
            match self.0.next().await.transpose().map_err(Disconnect::lost)? {
                Some(Message::Text(text)) => return serde_json::from_str(&text).map_err(Disconnect::lost),
                Some(Message::Close(Some(close))) => return Err(Disconnect::Closed(close.code.into())),
                Some(Message::Close(None)) | None => return Err(Disconnect::lost("it was closed with no code")),
                Some(_) => {}
            }
        }
    }

    pub async fn send(&mut self, op: u8, data: Value) -> Result<(), Disconnect> {
        let sending = self.0.send(Message::Text(json!({ "op": op, "d": data }).to_string()));
        timeout(TIMEOUT, sending)
            .await
            .map_err(|_| Disconnect::lost("Discord takes no more frames"))?
            .map_err(Disconnect::lost)
    }

    /// Closes with the normal code, which ends the session and shows the bot as offline at once.
    pub async fn close(&mut self) {
        use tokio_tungstenite::tungstenite::protocol::frame::{CloseFrame, coding::CloseCode};
        let closing = self.0.close(Some(CloseFrame { code: CloseCode::Normal, reason: "".into() }));
        drop(timeout(Duration::from_secs(1), closing).await);
    }
}
