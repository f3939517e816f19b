//! All that it takes to use poise without serenity's client.
//!
//! poise declares our commands from their functions' signatures, finds the one that an interaction names, and reads
//! its options. It expects to be called by serenity's gateway client, which we do not use, so this file makes the two
//! things that the client would have given it. Neither is ever used to reach Discord.

use std::any::Any;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use poise::{CommandInteractionType, FrameworkContext, FrameworkError, FrameworkOptions};
use serde_json::json;
use serenity::all::{
    CommandInteraction, Context, CreateAutocompleteResponse, GatewayIntents, HttpBuilder, ResolvedValue, Shard,
    ShardId, ShardInfo, ShardManager, ShardManagerOptions, ShardMessenger, ShardRunner, ShardRunnerOptions,
};
use tokio::net::TcpListener;
use tokio::sync::Mutex;

use crate::discord::FatalError;
use crate::discord::interaction::RequestContext;
use crate::refusal::Refusal;
use crate::service::{Error, Result};

pub struct Router {
    options: FrameworkOptions<RequestContext, Error>,
    serenity_context: Context,
    shard_manager: Arc<ShardManager>,
}

/// Places that poise needs for each call, and that our commands never use.
struct Scratch {
    has_answered: AtomicBool,
    data: Mutex<Box<dyn Any + Send + Sync>>,
}

impl Default for Scratch {
    fn default() -> Self {
        Self { has_answered: AtomicBool::new(false), data: Mutex::new(Box::new(())) }
    }
}

impl Router {
    pub async fn new() -> Result<Self, FatalError> {
        let (serenity_context, shard_manager) =
            idle_context().await.map_err(|error| FatalError::NoLoopback(error.to_string()))?;
        // poise's cooldowns would remember every member for good.
        let options =
            FrameworkOptions { commands: super::all(), manual_cooldowns: true, ..FrameworkOptions::default() };
        Ok(Self { options, serenity_context, shard_manager })
    }

    /// The request is poise's user data, so each command gets it from `call.data()`.
    fn framework<'a>(&'a self, context: &'a RequestContext) -> FrameworkContext<'a, RequestContext, Error> {
        FrameworkContext {
            serenity_context: &self.serenity_context,
            bot_id: serenity::all::UserId::default(),
            options: &self.options,
            user_data: context,
            shard_manager: &self.shard_manager,
        }
    }

    pub async fn run(&self, context: &RequestContext) -> Result {
        let call = bare_interaction(context).ok_or(Refusal::UnknownControl)?;
        let Scratch { has_answered, data } = &Scratch::default();
        let options = call.data.options();
        let mut path = Vec::new();
        let ran = poise::dispatch_interaction(self.framework(context), &call, has_answered, data, &options, &mut path);
        ran.await.map_err(|error| match error {
            FrameworkError::Command { error, .. } => error,
            FrameworkError::CommandPanic { .. } => Error::Internal("a command panicked".to_owned()),
            _ => Refusal::UnknownControl.into(),
        })
    }

    /// Suggests values for the option that is being typed.
    pub async fn complete(&self, context: &RequestContext) -> Option<CreateAutocompleteResponse> {
        let call = bare_interaction(context)?;
        let Scratch { has_answered, data } = &Scratch::default();
        let options = call.data.options();
        let mut path = Vec::new();
        let kind = CommandInteractionType::Autocomplete;
        let framework = self.framework(context);
        let found =
            poise::extract_command_and_run_checks(framework, &call, kind, has_answered, data, &options, &mut path);
        let found = found.await.ok()?;
        let (name, typed) = found.args.iter().find_map(|option| match option.value {
            ResolvedValue::Autocomplete { value, .. } => Some((option.name, value)),
            _ => None,
        })?;
        let suggest = found.command().parameters.iter().find(|option| option.name == name)?.autocomplete_callback?;
        Some(suggest(found, typed).await)
    }
}

/// serenity's form of an interaction, with the command's name and options and nothing else that is real.
fn bare_interaction(context: &RequestContext) -> Option<CommandInteraction> {
    let options = context.data.options.as_deref().unwrap_or_default();
    serde_json::from_value(json!({
        "data": { "id": "1", "type": 1, "name": context.data.name, "options": options },
        "id": "1", "application_id": "1", "channel_id": "1", "token": "", "version": 1, "locale": "",
        "entitlements": [], "attachment_size_limit": 0,
    }))
    .ok()
}

/// serenity makes its context only around an open WebSocket, so this opens one to itself and drops it again.
async fn idle_context() -> Result<(Context, Arc<ShardManager>), Box<dyn std::error::Error>> {
    let listener = TcpListener::bind("127.0.0.1:0").await?;
    let address = listener.local_addr()?;
    let url = Arc::new(Mutex::new(format!("ws://{address}")));
    let id = ShardId(0);
    let intents = GatewayIntents::empty();
    let accept = async { Ok(tokio_tungstenite::accept_async(listener.accept().await?.0).await?) };
    let (shard, _) =
        tokio::try_join!(Shard::new(Arc::clone(&url), "", ShardInfo { id, total: 1 }, intents, None), accept)?;

    // This client has no token, and its only address stops listening when this function returns.
    let client = reqwest::Client::builder().tls_built_in_root_certs(false).build()?;
    let http = HttpBuilder::new("").client(client).ratelimiter_disabled(true).proxy(format!("http://{address}/"));
    let http = Arc::new(http.build());
    let data = Arc::default();
    let (manager, _) = ShardManager::new(ShardManagerOptions {
        data: Arc::clone(&data),
        event_handlers: Vec::new(),
        raw_event_handlers: Vec::new(),
        framework: Arc::default(),
        shard_index: 0,
        shard_init: 0,
        shard_total: 1,
        ws_url: url,
        http: Arc::clone(&http),
        intents,
        presence: None,
    });
    let runner = ShardRunner::new(ShardRunnerOptions {
        data: Arc::clone(&data),
        event_handlers: Vec::new(),
        raw_event_handlers: Vec::new(),
        framework: None,
        manager: Arc::clone(&manager),
        shard,
        http: Arc::clone(&http),
    });
    Ok((Context { data, shard: ShardMessenger::new(&runner), shard_id: id, http }, manager))
}
