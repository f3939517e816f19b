//! What comes before the gateway: checking the token, registering commands, and pacing logins.

use std::num::NonZeroU32;
use std::sync::Arc;
use std::time::Duration;

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use serenity::all::{ApplicationId, Permissions, Route};
use tokio::time::Instant;

use super::pacing::LoginLimit;
use super::socket::{Disconnect, Socket};
use crate::discord::api::{Api, ApiConfig, ApiError, Body, Created, Request};
use crate::discord::{FatalError, Identity, commands};
use crate::domain::{Language, Shards, UserId};
use crate::metrics::Metrics;
use crate::text::Viewer;

/// How long a request at start may go on being retried.
const PATIENCE: Duration = Duration::from_mins(2);

const PERMISSIONS: Permissions = Permissions::VIEW_CHANNEL
    .union(Permissions::SEND_MESSAGES)
    .union(Permissions::ATTACH_FILES)
    .union(Permissions::SEND_MESSAGES_IN_THREADS)
    .union(Permissions::CREATE_PUBLIC_THREADS);

/// A token that Discord has accepted.
pub struct Login {
    pub(in crate::discord) api: Api,
    pub(super) gateway: GatewayInfo,
    pub(in crate::discord) me: Identity,
    application: Application,
}

/// What `/gateway/bot` says.
#[derive(Clone, Deserialize)]
pub(super) struct GatewayInfo {
    pub url: String,
    shards: u32,
    pub session_start_limit: LoginLimit,
}

#[derive(Deserialize)]
struct Application {
    id: ApplicationId,
    name: String,
    /// The settings are only checked to give advice, so no shape that they may have must stop the start.
    #[serde(flatten)]
    settings: Value,
}

async fn fetch<T: DeserializeOwned>(api: &Api, request: Request) -> Result<T, ApiError> {
    api.send_with_retries(&request, Instant::now() + PATIENCE).await?.parse()
}

impl From<ApiError> for FatalError {
    fn from(error: ApiError) -> Self {
        match error {
            ApiError::Unauthorized => Self::WrongToken,
            ApiError::Certificate(why) => Self::Certificate(why),
            ApiError::Unreadable(why) => Self::UnreadableAnswer(why),
            other => Self::Unreachable(other.to_string()),
        }
    }
}

impl Login {
    pub async fn new(config: &ApiConfig, metrics: Arc<Metrics>) -> Result<Self, FatalError> {
        let api = Api::new(config, metrics)?;
        let gateway = fetch(&api, Request::get(Route::GatewayBot)).await?;
        let me: Created = fetch(&api, Request::get(Route::UserMe)).await?;
        let application: Application = fetch(&api, Request::get(Route::Oauth2ApplicationCurrent)).await?;
        Ok(Self { api, gateway, me: Identity { user: UserId(me.id.get()), application: application.id }, application })
    }

    /// Opens the gateway as far as its Hello. Going further would use up one of the day's logins.
    pub async fn check_gateway(&self) -> Result<(), FatalError> {
        let url = &self.gateway.url;
        let (mut socket, _) = Socket::open(&self.api, url).await.map_err(|cause| match cause {
            Disconnect::Unreachable(error @ ApiError::Certificate(_)) => error.into(),
            cause => FatalError::NoGateway(url.clone(), cause.to_string()),
        })?;
        socket.close().await;
        Ok(())
    }

    pub fn name(&self) -> &str {
        &self.application.name
    }

    pub fn invite_link(&self) -> String {
        let id = self.application.id;
        let permissions = PERMISSIONS.bits();
        format!(
            "https://discord.com/oauth2/authorize?client_id={id}&scope=bot+applications.commands&permissions={permissions}"
        )
    }

    /// The settings of the application that keep it from being invited, or commands from reaching it.
    pub fn misconfigurations(&self) -> Vec<&'static str> {
        let settings = &self.application.settings;
        // This lists where it can be installed, and "0" is a server.
        let install_types = settings["integration_types_config"].as_object().filter(|types| !types.is_empty());
        let link_scopes = settings["integration_types_config"]["0"]["oauth2_install_params"]["scopes"].as_array();
        let checks = [
            (
                settings["interactions_endpoint_url"].as_str().is_some_and(|url| !url.is_empty()),
                "the application has an Interactions Endpoint URL, so commands never reach the bot: \
                 clear it under General Information in the developer portal",
            ),
            (
                settings["bot_require_code_grant"] == true,
                "the bot requires an OAuth2 code grant, so its invite link fails: switch that off under Bot in the \
                 developer portal",
            ),
            (
                install_types.is_some_and(|types| !types.contains_key("0")),
                "the application cannot be installed in servers: tick Guild Install under Installation in the \
                 developer portal",
            ),
            (
                link_scopes.is_some_and(|scopes| !scopes.iter().any(|scope| scope == "bot")),
                "the application's own install link adds commands but not the bot, which then cannot post: under \
                 Installation in the developer portal, set Install Link to None, or add the scope bot to the \
                 Default Install Settings",
            ),
        ];
        checks.into_iter().filter_map(|(is_wrong, cure)| is_wrong.then_some(cure)).collect()
    }

    /// All shards, as many as Discord advises.
    pub fn advised_shards(&self) -> Shards {
        Shards::all(NonZeroU32::new(self.gateway.shards).unwrap_or(NonZeroU32::MIN))
    }

    /// Replaces the whole global list, so that nothing is ever there twice. If Discord refuses, the commands
    /// of an earlier start keep working.
    pub async fn register_commands(&self, language: Language) -> Result<(), FatalError> {
        let route = Route::Commands { application_id: self.application.id };
        let earlier: Vec<Value> = fetch(&self.api, Request::get(route)).await?;
        // Discord makes an Entry Point command for an application with Activities, and refuses a list without it.
        let (entry_points, earlier): (Vec<_>, Vec<_>) = earlier.into_iter().partition(|command| command["type"] == 4);
        let list = Body::new([commands::describe(Viewer::new(language)), entry_points].concat());
        let Err(error) = fetch::<Vec<Created>>(&self.api, Request::put(route, list)).await else { return Ok(()) };
        if earlier.is_empty() {
            return Err(FatalError::NoCommands(error.to_string()));
        }
        tracing::error!(%error, "cannot register the commands, so those of an earlier start stay in use");
        Ok(())
    }

    /// Waits, if a crash loop has used up most of the day's logins.
    pub async fn pace(&self, shards: &Shards) {
        self.gateway.session_start_limit.wait_if_low(shards.iter().count() as u32).await;
    }
}
