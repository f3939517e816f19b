//! The connection to Discord: it runs the shards, routes their events, and shuts down in order.

mod connection;
mod login;
mod pacing;
mod servers;
mod socket;

use std::sync::Arc;
use std::time::Duration;

use futures_util::future::try_join_all;
use tokio::time::timeout;
use tokio_util::sync::CancellationToken;

pub(super) use connection::Link;
pub use login::Login;

use self::connection::Connection;
use self::login::GatewayInfo;
use self::pacing::LoginGate;
use super::commands::Router;
use super::dispatch::Dispatcher;
use super::{Bot, FatalError};
use crate::domain::{Language, Shards};
use crate::service::{ReportQueue, Scheduler, Service};

/// Docker kills a container ten seconds after asking it to stop.
const GRACE: Duration = Duration::from_secs(7);

pub struct Gateway {
    bot: Arc<Bot>,
    scheduler: Arc<Scheduler<Bot>>,
    dispatcher: Arc<Dispatcher>,
    reports: ReportQueue,
    logins: LoginGate,
    info: GatewayInfo,
}

impl Gateway {
    pub async fn new(
        login: Login,
        service: Arc<Service>,
        language: Language,
        shards: Shards,
    ) -> Result<Self, FatalError> {
        let router = Router::new().await?;
        let links = shards.iter().map(Link::new).collect();
        let bot = Arc::new(Bot::new(Arc::clone(&service), login.api, login.me, language, links));
        let scheduler = Scheduler::new(Arc::clone(&service), Arc::clone(&bot), shards);
        let dispatcher = Dispatcher::new(Arc::clone(&bot), router);
        Ok(Self {
            bot,
            scheduler,
            dispatcher,
            reports: ReportQueue::start(service),
            logins: LoginGate::new(login.gateway.session_start_limit),
            info: login.gateway,
        })
    }

    /// Returns a function that tells whether every shard is connected.
    pub fn probe(&self) -> impl Fn() -> bool + Send + Sync + use<> {
        let bot = Arc::clone(&self.bot);
        move || bot.links.iter().all(Link::is_connected)
    }

    /// Runs until `stop` comes or the bot cannot go on. Either way, it finishes the requests that are in flight.
    pub async fn run(self, stop: impl Future<Output = ()>) -> Result<(), FatalError> {
        for link in &self.bot.links {
            tokio::spawn(Arc::clone(&self.scheduler).serve(link.shard, Arc::clone(&link.connected)));
        }
        let closing = CancellationToken::new();
        let mut shards = Box::pin(try_join_all(self.bot.links.iter().map(|link| self.run_shard(link, &closing))));
        let outcome = tokio::select! {
            biased;
            () = stop => {
                closing.cancel();
                (&mut shards).await.map(drop)
            }
            () = self.bot.api.revoked.cancelled() => Err(FatalError::WrongToken),
            ended = &mut shards => ended.map(drop),
        };

        self.bot.service.stop_clocks(|_| true);
        let finish = async {
            self.dispatcher.close().await;
            self.scheduler.close().await;
        };
        if timeout(GRACE, finish).await.is_err() {
            tracing::warn!("some messages have not gone out, and will after the next start");
        }
        outcome
    }

    async fn run_shard(&self, link: &Link, closing: &CancellationToken) -> Result<(), FatalError> {
        let receive = |event: &str, data: &str| {
            let read = match event {
                "INTERACTION_CREATE" => self.dispatcher.receive(data),
                _ => servers::read(link.shard, self.bot.me.user, event, data)
                    .map(|report| report.into_iter().for_each(|report| self.reports.push(report))),
            };
            if let Err(error) = read {
                self.bot.api.metrics.unreadable_events.inc();
                tracing::warn!(event, %error, "cannot read an event from Discord");
            }
        };
        Connection::new(&self.bot, link, &self.logins, self.info.clone()).run(receive, closing).await
    }
}
