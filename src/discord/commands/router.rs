//! Lets poise find a command and read its options.

use std::any::Any;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use backon::{ConstantBuilder, Retryable};
use poise::{FrameworkContext, FrameworkError, FrameworkOptions};
use serenity::all::{
    CommandInteraction, Context, GatewayIntents, Shard, ShardId, ShardInfo, ShardManager, ShardMessenger, ShardRunner,
    ShardRunnerOptions,
};
use tokio::sync::Mutex;
use tokio::time::timeout;

use crate::discord::api::Api;
use crate::discord::gateway::TIMEOUT;
use crate::discord::interaction::RequestContext;
use crate::discord::{Bot, FatalError};
use crate::domain::Refusal;
use crate::service::{Error, Result};

pub struct Router {
    options: FrameworkOptions<Arc<Bot>, Error>,
    context: Context,
    manager: Arc<ShardManager>,
}

impl Router {
    /// poise needs serenity's context, and that can be made only around an open socket. So this opens one to
    /// the gateway and drops it again, without logging in. That also shows that the gateway can be reached.
    pub async fn new(api: &Api, gateway_url: &str) -> Result<Self, FatalError> {
        let url = Arc::new(Mutex::new(gateway_url.to_owned()));
        let id = ShardId(0);
        let connect = || async {
            let opening = Shard::new(Arc::clone(&url), "", ShardInfo { id, total: 1 }, GatewayIntents::GUILDS, None);
            timeout(TIMEOUT, opening).await.map_err(|_| "no answer".to_owned())?.map_err(|error| error.to_string())
        };
        let shard = connect.retry(ConstantBuilder::new()).await;
        let shard = shard.map_err(|cause| FatalError::NoGateway(gateway_url.to_owned(), cause))?;

        let http = Arc::new(api.for_poise());
        let data = Arc::default();
        let (manager, _) = ShardManager::new(serenity::all::ShardManagerOptions {
            data: Arc::clone(&data),
            event_handlers: Vec::new(),
            raw_event_handlers: Vec::new(),
            framework: Arc::default(),
            shard_index: 0,
            shard_init: 0,
            shard_total: 1,
            ws_url: url,
            http: Arc::clone(&http),
            intents: GatewayIntents::GUILDS,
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
        // poise's cooldowns would remember every member for good.
        let options =
            FrameworkOptions { commands: super::all(), manual_cooldowns: true, ..FrameworkOptions::default() };
        Ok(Self {
            options,
            context: Context { data, shard: ShardMessenger::new(&runner), shard_id: id, http },
            manager,
        })
    }

    fn framework<'a>(&'a self, bot: &'a Arc<Bot>, call: &CommandInteraction) -> FrameworkContext<'a, Arc<Bot>, Error> {
        FrameworkContext {
            serenity_context: &self.context,
            bot_id: call.application_id.get().into(),
            options: &self.options,
            user_data: bot,
            shard_manager: &self.manager,
        }
    }

    pub async fn run(&self, call: &CommandInteraction, context: RequestContext) -> Result {
        let bot = Arc::clone(&context.bot);
        let data: Mutex<Box<dyn Any + Send + Sync>> = Mutex::new(Box::new(Some(context)));
        let answered = AtomicBool::new(false);
        let options = call.data.options();
        let mut parents = Vec::new();
        let ran =
            poise::dispatch_interaction(self.framework(&bot, call), call, &answered, &data, &options, &mut parents);
        ran.await.map_err(|error| match error {
            FrameworkError::Command { error, .. } => error,
            FrameworkError::CommandPanic { .. } => Error::Internal("a command panicked".to_owned()),
            _ => Refusal::UnknownControl.into(),
        })
    }

    /// Suggests values for the option that is being typed.
    pub(in crate::discord) async fn complete(&self, bot: &Arc<Bot>, call: &CommandInteraction) {
        let data: Mutex<Box<dyn Any + Send + Sync>> = Mutex::new(Box::new(()));
        let answered = AtomicBool::new(false);
        let options = call.data.options();
        let mut parents = Vec::new();
        drop(
            poise::dispatch_autocomplete(self.framework(bot, call), call, &answered, &data, &options, &mut parents)
                .await,
        );
    }
}
