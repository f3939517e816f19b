//! All serenity and poise: commands, controls, messages and delivery.
//!
//! An interaction goes [`dispatch`] → [`commands`] or [`buttons`] → [`handlers`] → the service, and
//! is answered through a [`responder`]. What a channel is owed goes out through the [`courier`].
//! Both get their messages from [`view`].

mod buttons;
mod close_codes;
mod commands;
mod control;
mod courier;
mod dispatch;
mod draft;
mod fault;
mod gateway;
mod handlers;
mod login;
mod responder;
mod rest;
mod servers;
mod tidy;
mod view;
mod visibility;
mod visit;

use std::num::NonZeroUsize;
use std::sync::Arc;

pub use close_codes::listener as close_code_listener;
pub use gateway::Gateway;
pub use login::{Login, Shards};
pub use rest::Access;

use self::courier::Post;
use self::draft::Draft;
use self::rest::Rest;
use self::visibility::Visibility;
use crate::domain::{Language, Settings, UserId};
use crate::render::EncodeError;
use crate::service::{Agenda, Failure, Pool, Service};
use crate::text::Locale;

/// Why the bot cannot start, or cannot go on. Each message names the cure.
#[derive(Debug, thiserror::Error)]
pub enum Fatal {
    #[error(
        "Discord does not accept the token: at https://discord.com/developers/applications open your \
         application, choose Bot, then Reset Token, and put the new one in DISCORD_TOKEN, or in its file if you use one"
    )]
    WrongToken,
    #[error("cannot reach Discord ({0}): check the network, and DISCORD_API_URL if it is set")]
    Unreachable(String),
    #[error("Discord closed the connection for good, with code {0}: {1}")]
    Closed(u16, &'static str),
    #[error("shard {0} has been cut off from Discord for too long: exiting, so that a restart can mend it")]
    Deaf(u32),
    #[error("Discord allows few more logins today: exiting, so that the restart can pace them")]
    LoginsLow,
}

/// What answering and delivering both need.
struct Studio {
    service: Arc<Service>,
    rest: Rest,
    painters: Pool,
    /// For servers that chose none.
    language: Language,
}

/// The running bot.
struct Bot {
    studio: Arc<Studio>,
    agenda: Arc<Agenda<Post>>,
    visibility: Visibility,
    me: UserId,
    shards: Shards,
}

impl From<EncodeError> for Failure {
    fn from(error: EncodeError) -> Self {
        Self::Internal(error.to_string())
    }
}

impl Studio {
    fn new(service: Arc<Service>, rest: Rest, language: Language) -> Self {
        // Two at least, so that a long replay does not hold up every board.
        let cores = std::thread::available_parallelism().unwrap_or(NonZeroUsize::MIN);
        Self { service, rest, painters: Pool::new(cores.max(NonZeroUsize::MIN.saturating_add(1))), language }
    }

    fn server_locale(&self, settings: &Settings) -> Locale {
        Locale(settings.server.language.unwrap_or(self.language))
    }

    /// Makes a message with a picture, off the async threads.
    async fn paint(
        &self,
        view: impl FnOnce() -> Result<Draft, EncodeError> + Send + 'static,
    ) -> Result<Draft, Failure> {
        Ok(self.painters.run(view).await??)
    }
}
