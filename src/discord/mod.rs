//! Everything that knows Discord.
//!
//! The [`gateway`] receives an interaction and hands it to [`dispatch`], which routes it through
//! [`commands`] or [`buttons`] to one of the [`handlers`]. A handler asks the service for a change, and
//! answers privately. The public messages that follow are sent by [`delivery`], when the service's scheduler
//! asks for them. Both take their messages from [`view`], and send them through [`api`].

mod api;
mod buttons;
mod commands;
mod delivery;
mod dispatch;
mod gateway;
mod handlers;
mod interaction;
mod rehearsal;
mod view;

use std::num::NonZeroUsize;
use std::sync::Arc;

use tokio::sync::Semaphore;

pub use api::ApiConfig;
pub use gateway::{Gateway, Login};

use self::api::Api;
use self::gateway::Link;
use self::view::Message;
use crate::domain::{Language, Settings, UserId};
use crate::fair_queue::FairQueue;
use crate::render::EncodeError;
use crate::service::{Error, Result, Service};
use crate::text::Viewer;

/// Why the bot cannot start, or cannot go on. Each message says how to fix it.
#[derive(Debug, thiserror::Error)]
pub enum FatalError {
    #[error(
        "Discord does not accept the token: at https://discord.com/developers/applications open your \
         application, choose Bot, then Reset Token, and put the new one in DISCORD_TOKEN, or in its file if you use one"
    )]
    WrongToken,
    #[error("cannot reach Discord ({0}): check the network, and DISCORD_API_URL if it is set")]
    Unreachable(String),
    #[error(
        "Discord's answer cannot be read ({0}): check DISCORD_API_URL if it is set, and otherwise upgrade Turnstone or \
         report this as a bug"
    )]
    UnreadableAnswer(String),
    #[error(
        "Discord's certificate is not trusted ({0}): check this machine's date, and if a proxy or a filter stands in \
         between, install its authority's certificate or name that file in SSL_CERT_FILE"
    )]
    Certificate(String),
    #[error(
        "Discord's API answers, but its gateway at {0} does not ({1}): let WebSocket connections to that host through \
         the firewall or proxy"
    )]
    NoGateway(String, String),
    #[error("cannot open a socket on 127.0.0.1 ({0}): the bot needs a loopback interface while it starts")]
    NoLoopback(String),
    #[error("Discord refuses the bot's commands, and has none from before ({0}): fix that, or report it as a bug")]
    NoCommands(String),
    #[error("Discord closed the connection for good, with code {0}: {1}")]
    Closed(u16, &'static str),
}

/// The bot's own ids.
#[derive(Clone, Copy)]
struct Identity {
    user: UserId,
    application: serenity::all::ApplicationId,
}

/// The running bot, as every handler and every delivery sees it.
struct Bot {
    service: Arc<Service>,
    api: Api,
    me: Identity,
    /// The language of servers that have not chosen one.
    language: Language,
    /// The state of the connection of each of this process's shards.
    links: Vec<Link>,
    command_ids: tokio::sync::OnceCell<Vec<(String, u64)>>,
    direct_locks: delivery::DirectLocks,
    /// Bounds how many pictures are drawn at once.
    painters: Semaphore,
    /// Bounds how many messages are drawn and uploaded at once, and so the memory that a burst takes.
    uploads: FairQueue,
}

impl From<EncodeError> for Error {
    fn from(error: EncodeError) -> Self {
        Self::Internal(error.to_string())
    }
}

impl Bot {
    fn new(service: Arc<Service>, api: Api, me: Identity, language: Language, links: Vec<Link>) -> Self {
        let painters = Semaphore::new(std::thread::available_parallelism().map_or(1, NonZeroUsize::get));
        let uploads = FairQueue::new(delivery::UPLOADS_AT_ONCE);
        Self {
            service,
            api,
            me,
            language,
            links,
            painters,
            uploads,
            direct_locks: delivery::DirectLocks::default(),
            command_ids: tokio::sync::OnceCell::new(),
        }
    }

    fn viewer(&self, language: Option<Language>) -> Viewer {
        Viewer { clock_lead: self.service.clock_lead(), ..Viewer::new(language.unwrap_or(self.language)) }
    }

    fn server_viewer(&self, settings: &Settings) -> Viewer {
        self.viewer(settings.server.language)
    }

    fn member_viewer(&self, settings: &Settings) -> Viewer {
        let public = self.server_viewer(settings);
        Viewer { language: settings.member.language.unwrap_or(public.language), ..public }
    }

    /// Makes a message with a picture on another thread. The boards of an ordinary turn are quicker drawn on the spot.
    async fn paint(&self, view: impl FnOnce() -> Result<Message, EncodeError> + Send + 'static) -> Result<Message> {
        let _painting = self.painters.acquire().await;
        Ok(tokio::task::spawn_blocking(view).await.map_err(|_| Error::Internal("drawing panicked".to_owned()))??)
    }
}
