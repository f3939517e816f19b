//! Runs the shards, keeps the service told which of them are connected, and shuts down in order.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use futures_util::FutureExt;
use futures_util::future::select_all;
use serenity::all::{BotGateway, ClientBuilder, ConnectionStage, GatewayIntents, Route, ShardManager};
use tokio::sync::{Notify, watch};
use tokio::time::{sleep, timeout};
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use super::courier::Post;
use super::dispatch::Dispatcher;
use super::login::FEW_LOGINS;
use super::visibility::Visibility;
use super::{Bot, Fatal, Login, Shards, Studio, close_codes};
use crate::domain::{Language, Shard};
use crate::service::{Agenda, Service};

/// How long a shard may be away before the process exits, on top of its wait for its turn to connect.
const MAX_SILENCE: Duration = Duration::from_secs(90);
/// serenity starts one shard in this time.
const BOOT_SPACING: Duration = Duration::from_secs(6);
const POLL: Duration = Duration::from_secs(1);
/// Docker kills a container ten seconds after asking it to stop.
const GRACE: Duration = Duration::from_secs(7);

pub struct Gateway {
    bot: Arc<Bot>,
    url: String,
    /// The indexes of the shards that are connected.
    connected: watch::Sender<HashSet<u32>>,
    /// Ends the shards' sessions with the service.
    closing: CancellationToken,
    sessions: TaskTracker,
}

impl Gateway {
    pub fn new(login: Login, service: Arc<Service>, language: Language, shards: Shards) -> Self {
        let studio = Arc::new(Studio::new(Arc::clone(&service), login.rest, language));
        let agenda = Agenda::new(service, Post::new(Arc::clone(&studio)));
        let bot = Arc::new(Bot { studio, agenda, visibility: Visibility::default(), me: login.me, shards });
        let connected = watch::Sender::default();
        let closing = CancellationToken::new();
        Self { bot, url: login.gateway.url, connected, closing, sessions: TaskTracker::new() }
    }

    /// Tells, whenever it is called, whether every shard is connected.
    pub fn probe(&self) -> impl Fn() -> bool + Send + Sync + use<> {
        let connected = self.connected.subscribe();
        let shards = self.bot.shards.iter().count();
        move || connected.borrow().len() == shards
    }

    /// Runs until `stop` comes or the bot cannot go on. Either way, it finishes the work in hand.
    pub async fn run(self, stop: impl Future<Output = ()>) -> Result<(), Fatal> {
        let in_hand = TaskTracker::new();
        let stirred = Arc::new(Notify::new());
        let Shards { own, count } = &self.bot.shards;
        let unreachable = |error: serenity::Error| Fatal::Unreachable(error.to_string());
        let mut client = ClientBuilder::new_with_http(self.bot.studio.rest.for_serenity(), GatewayIntents::GUILDS)
            .framework(Dispatcher::new(Arc::clone(&self.bot), in_hand.clone(), Arc::clone(&stirred)))
            .await
            .map_err(unreachable)?;
        // Left alone, serenity falls back to the real gateway if its own look-up fails.
        client.ws_url.lock().await.clone_from(&self.url);
        let manager = Arc::clone(&client.shard_manager);

        let outcome = tokio::select! {
            biased;
            () = stop => Ok(()),
            fatal = close_codes::fatal() => Err(fatal),
            () = self.bot.studio.rest.revoked.cancelled() => Err(Fatal::WrongToken),
            // This range includes its end.
            ended = client.start_shard_range(*own.start()..*own.end(), count.get()) => {
                ended.map_err(|error| close_codes::fatal().now_or_never().unwrap_or_else(|| unreachable(error)))
            }
            (fatal, ..) = select_all(self.bot.shards.iter().map(|shard| Box::pin(self.attend(shard)))) => Err(fatal),
            () = self.poll(&manager, &stirred) => Ok(()),
            () = self.keep_house() => Ok(()),
        };

        self.connected.send_modify(HashSet::clear);
        self.closing.cancel();
        let finish = async {
            self.sessions.close();
            in_hand.close();
            tokio::join!(self.sessions.wait(), in_hand.wait());
            self.bot.agenda.close().await;
            drop(timeout(POLL * 2, self.bot.agenda.courier().tidier().finish()).await);
        };
        let (_, finished) = tokio::join!(timeout(POLL * 2, manager.shutdown_all()), timeout(GRACE, finish));
        if finished.is_err() {
            tracing::warn!("some messages are still owed, and will go out after the next start");
        }
        outcome
    }

    /// serenity has no event for a shard that has died, so its list is read.
    async fn poll(&self, manager: &ShardManager, stirred: &Notify) {
        loop {
            let runners = manager.runners.lock().await;
            let now: HashSet<_> = runners
                .iter()
                .filter(|(_, runner)| runner.stage == ConnectionStage::Connected)
                .map(|(id, _)| id.0)
                .collect();
            drop(runners);
            self.connected.send_if_modified(|known| std::mem::replace(known, now) != *known);
            drop(timeout(POLL, stirred.notified()).await);
        }
    }

    /// Runs the shard's clocks and deliveries while it is connected. Returns if it stays away.
    async fn attend(&self, shard: Shard) -> Fatal {
        let patience = MAX_SILENCE + BOOT_SPACING * self.bot.shards.iter().count() as u32;
        let mut connected = self.connected.subscribe();
        let mut is_first = true;
        loop {
            if timeout(patience, connected.wait_for(|shards| shards.contains(&shard.index))).await.is_err() {
                return Fatal::Deaf(shard.index);
            }
            tracing::info!(shard = shard.index, "connected to Discord");
            let session = self.closing.child_token();
            let serving = self.sessions.spawn(Arc::clone(&self.bot.agenda).serve(shard, session.clone()));
            if !std::mem::take(&mut is_first) && self.has_few_logins().await {
                return Fatal::LoginsLow;
            }
            drop(connected.wait_for(|shards| !shards.contains(&shard.index)).await);
            tracing::warn!(shard = shard.index, "cut off from Discord, so clocks stand");
            session.cancel();
            drop(serving.await);
        }
    }

    async fn has_few_logins(&self) -> bool {
        let gateway = self.bot.studio.rest.get::<BotGateway>(Route::GatewayBot).await;
        gateway.is_ok_and(|gateway| gateway.session_start_limit.remaining < FEW_LOGINS)
    }

    async fn keep_house(&self) {
        // By then a server that has taken the bot back is known to have.
        sleep(Duration::from_mins(10)).await;
        loop {
            for shard in self.bot.shards.iter() {
                if let Err(error) = self.bot.studio.service.sweep(shard).await {
                    tracing::warn!(%error, "cannot delete expired data, and will try again in an hour");
                }
            }
            self.bot.studio.rest.forget_old_limits().await;
            sleep(Duration::from_hours(1)).await;
        }
    }
}
