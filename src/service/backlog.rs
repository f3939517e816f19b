//! Applies Discord's reports about servers, one at a time and in the order in which they came.
//!
//! Whatever depends on those reports, such as who may see a game, first waits for its server to be caught up.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;
use std::time::Duration;

use backon::{ConstantBuilder, Retryable};
use tokio::sync::{mpsc, watch};
use tokio::time::timeout;

use super::{ServerEvent, Service};
use crate::domain::{GuildId, Shard};
use crate::store::StoreError;

/// How long something waits for its server to be caught up.
const MAX_WAIT: Duration = Duration::from_secs(8);
/// A server that has not arrived once reports have stopped for this long is having an outage.
const ARRIVAL_TIMEOUT: Duration = Duration::from_secs(5);
const RETRIES: ConstantBuilder = ConstantBuilder::new().with_delay(Duration::from_secs(2)).without_max_times();

pub enum Report {
    /// The shard has logged in, and these are all its servers.
    Ready(Shard, HashSet<GuildId>),
    Of(GuildId, ServerEvent),
}

/// Takes reports from the gateway.
pub struct ReportQueue {
    sender: mpsc::UnboundedSender<Report>,
    service: Arc<Service>,
}

/// The events from Discord that have not been applied yet.
#[derive(Default)]
pub(super) struct Backlog {
    logins: usize,
    events: HashMap<GuildId, usize>,
    /// The servers that a login has listed, and of which nothing more has come.
    awaited: HashSet<GuildId>,
}

impl ReportQueue {
    pub fn start(service: Arc<Service>) -> Self {
        let (sender, reports) = mpsc::unbounded_channel();
        tokio::spawn(apply_all(Arc::clone(&service), reports));
        Self { sender, service }
    }

    pub fn push(&self, report: Report) {
        self.service.backlog.send_modify(|backlog| backlog.add(&report));
        // The receiver lives as long as the runtime.
        drop(self.sender.send(report));
    }
}

impl Service {
    /// Waits until all reports about the server so far have been applied. Returns `false` if that takes too long.
    pub(super) async fn is_caught_up(&self, guild: GuildId) -> bool {
        let is_done = |backlog: &Backlog| {
            backlog.logins == 0 && !backlog.events.contains_key(&guild) && !backlog.awaited.contains(&guild)
        };
        timeout(MAX_WAIT, self.backlog.subscribe().wait_for(is_done)).await.is_ok()
    }
}

impl Backlog {
    fn add(&mut self, report: &Report) {
        match report {
            Report::Ready(_, guilds) => {
                self.logins += 1;
                self.awaited.extend(guilds);
            }
            Report::Of(guild, _) => {
                self.awaited.remove(guild);
                *self.events.entry(*guild).or_default() += 1;
            }
        }
    }

    fn remove(&mut self, report: &Report) {
        match report {
            Report::Ready(..) => self.logins -= 1,
            Report::Of(guild, _) => match self.events.get_mut(guild) {
                Some(count) if *count > 1 => *count -= 1,
                _ => drop(self.events.remove(guild)),
            },
        }
    }
}

async fn apply_all(service: Arc<Service>, mut queue: mpsc::UnboundedReceiver<Report>) {
    let backlog: &watch::Sender<Backlog> = &service.backlog;
    let mut is_idle = false;
    loop {
        let overdue = backlog.borrow().awaited.iter().next().copied();
        let patience = if is_idle { Duration::ZERO } else { ARRIVAL_TIMEOUT };
        let received =
            if overdue.is_some() { timeout(patience, queue.recv()).await.ok() } else { Some(queue.recv().await) };
        is_idle = received.is_none();
        let report = match (received, overdue) {
            (Some(Some(report)), _) => report,
            (None, Some(guild)) => {
                let outage = Report::Of(guild, ServerEvent::Unavailable);
                backlog.send_modify(|backlog| backlog.add(&outage));
                outage
            }
            _ => return,
        };

        let apply = || async {
            match &report {
                Report::Ready(shard, guilds) => service.reconcile_servers(*shard, guilds).await,
                Report::Of(guild, event) => service.apply_server_event(*guild, event).await,
            }
        };
        let warn =
            |error: &StoreError, _| tracing::warn!(%error, "cannot record a change to a server, and will try again");
        if let Err(error) = apply.retry(RETRIES).when(StoreError::may_pass).notify(warn).await {
            tracing::error!(%error, "cannot record a change to a server");
        }
        backlog.send_modify(|backlog| backlog.remove(&report));
    }
}
