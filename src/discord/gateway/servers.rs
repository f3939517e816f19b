//! Applies news of servers, channels and threads, one piece at a time and in the order in which it came.
//!
//! Whatever depends on that news, such as who may see a game, first waits for its server to be caught up.

use std::collections::{HashMap, HashSet};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use backon::{ConstantBuilder, Retryable};
use serde::Deserialize;
use serde_json::from_str;
use serenity::all::GenericId;
use tokio::sync::{mpsc, watch};
use tokio::time::timeout;

use crate::discord::api::models::{Channel, Guild, Role};
use crate::domain::{ChannelId, GuildId, Shard};
use crate::service::{ServerEvent, Service};
use crate::store::StoreError;
use crate::sync::lock;

/// How long something waits for its server to be caught up.
const MAX_WAIT: Duration = Duration::from_secs(8);
/// A server that has not arrived once the news has stopped for this long is having an outage.
const ARRIVAL_TIMEOUT: Duration = Duration::from_secs(5);
const RETRIES: ConstantBuilder = ConstantBuilder::new().with_delay(Duration::from_secs(2)).without_max_times();

pub struct ServerQueue {
    sender: mpsc::UnboundedSender<News>,
    backlog: Arc<watch::Sender<Backlog>>,
    /// The servers whose `@everyone` role may view channels.
    open_servers: Mutex<HashSet<GuildId>>,
}

enum News {
    /// The shard has logged in, and these are all its servers.
    Ready(Shard, HashSet<GuildId>),
    Of(GuildId, ServerEvent),
}

/// What has not been applied yet.
#[derive(Default)]
struct Backlog {
    logins: usize,
    events: HashMap<GuildId, usize>,
    /// The servers that a login has listed, and of which nothing more has come.
    awaited: HashSet<GuildId>,
}

#[derive(Deserialize)]
struct Ready {
    guilds: Vec<Guild>,
}

/// The part that most events have in common.
#[derive(Deserialize)]
struct InServer {
    guild_id: GenericId,
    role: Option<Role>,
}

#[derive(Deserialize)]
struct Deleted {
    id: GenericId,
}

impl ServerQueue {
    pub fn start(service: Arc<Service>) -> Self {
        let (sender, news) = mpsc::unbounded_channel();
        let backlog = Arc::new(watch::Sender::default());
        tokio::spawn(apply_all(service, news, Arc::clone(&backlog)));
        Self { sender, backlog, open_servers: Mutex::default() }
    }

    /// Queues an event, if it is one that concerns us.
    pub fn receive(&self, shard: Shard, event: &str, data: &str) -> serde_json::Result<()> {
        let Some(news) = self.read(shard, event, data)? else { return Ok(()) };
        self.backlog.send_modify(|backlog| backlog.add(&news));
        // The receiver lives as long as the runtime.
        drop(self.sender.send(news));
        Ok(())
    }

    /// Waits until all news of the server so far has been applied. Returns `false` if that takes too long.
    pub async fn is_caught_up(&self, guild: GuildId) -> bool {
        let is_done = |backlog: &Backlog| {
            backlog.logins == 0 && !backlog.events.contains_key(&guild) && !backlog.awaited.contains(&guild)
        };
        timeout(MAX_WAIT, self.backlog.subscribe().wait_for(is_done)).await.is_ok()
    }

    fn read(&self, shard: Shard, event: &str, data: &str) -> serde_json::Result<Option<News>> {
        let in_server =
            |event: ServerEvent| Ok(Some(News::Of(GuildId(from_str::<InServer>(data)?.guild_id.get()), event)));
        match event {
            "READY" => Ok(Some(News::Ready(shard, from_str::<Ready>(data)?.guilds.iter().map(Guild::id).collect()))),
            "GUILD_CREATE" | "GUILD_DELETE" => {
                let guild: Guild = from_str(data)?;
                let event = match event {
                    _ if guild.unavailable => ServerEvent::Unavailable,
                    "GUILD_CREATE" => self.arrival(&guild),
                    _ => ServerEvent::RemovedBot,
                };
                Ok(Some(News::Of(guild.id(), event)))
            }
            "CHANNEL_CREATE" | "CHANNEL_UPDATE" => {
                let guild = GuildId(from_str::<InServer>(data)?.guild_id.get());
                let is_hidden_by_default = !lock(&self.open_servers).contains(&guild);
                in_server(ServerEvent::ChannelChanged(from_str::<Channel>(data)?.access(guild, is_hidden_by_default)))
            }
            "GUILD_ROLE_UPDATE" => {
                let InServer { guild_id, role } = from_str(data)?;
                let guild = GuildId(guild_id.get());
                let Some(is_hidden) = role.and_then(|role| role.hides_channels(guild)) else {
                    return in_server(ServerEvent::PermissionsChanged);
                };
                self.set_default_access(guild, is_hidden);
                in_server(ServerEvent::DefaultAccessChanged { is_hidden })
            }
            // Without the members intent, this comes only for the bot's own roles.
            "GUILD_MEMBER_UPDATE" => in_server(ServerEvent::PermissionsChanged),
            "CHANNEL_DELETE" | "THREAD_DELETE" => {
                in_server(ServerEvent::ChannelDeleted(ChannelId(from_str::<Deleted>(data)?.id.get())))
            }
            "THREAD_UPDATE" => {
                let thread: Channel = from_str(data)?;
                in_server(ServerEvent::ThreadChanged { thread: thread.id(), is_locked: thread.is_locked() })
            }
            _ => Ok(None),
        }
    }

    fn arrival(&self, guild: &Guild) -> ServerEvent {
        let is_hidden = guild.roles.iter().find_map(|role| role.hides_channels(guild.id())).unwrap_or(true);
        self.set_default_access(guild.id(), is_hidden);
        ServerEvent::Arrived {
            channels: guild.channels.iter().map(|channel| channel.access(guild.id(), is_hidden)).collect(),
            open_threads: guild.threads.iter().filter(|thread| !thread.is_locked()).map(Channel::id).collect(),
        }
    }

    fn set_default_access(&self, guild: GuildId, is_hidden: bool) {
        let mut open_servers = lock(&self.open_servers);
        if is_hidden {
            open_servers.remove(&guild)
        } else {
            open_servers.insert(guild)
        };
    }
}

impl Backlog {
    fn add(&mut self, news: &News) {
        match news {
            News::Ready(_, guilds) => {
                self.logins += 1;
                self.awaited.extend(guilds);
            }
            News::Of(guild, _) => {
                self.awaited.remove(guild);
                *self.events.entry(*guild).or_default() += 1;
            }
        }
    }

    fn remove(&mut self, news: &News) {
        match news {
            News::Ready(..) => self.logins -= 1,
            News::Of(guild, _) => match self.events.get_mut(guild) {
                Some(count) if *count > 1 => *count -= 1,
                _ => drop(self.events.remove(guild)),
            },
        }
    }
}

async fn apply_all(
    service: Arc<Service>,
    mut queue: mpsc::UnboundedReceiver<News>,
    backlog: Arc<watch::Sender<Backlog>>,
) {
    let mut is_idle = false;
    loop {
        let overdue = backlog.borrow().awaited.iter().next().copied();
        let patience = if is_idle { Duration::ZERO } else { ARRIVAL_TIMEOUT };
        let received =
            if overdue.is_some() { timeout(patience, queue.recv()).await.ok() } else { Some(queue.recv().await) };
        is_idle = received.is_none();
        let news = match (received, overdue) {
            (Some(Some(news)), _) => news,
            (None, Some(guild)) => {
                let outage = News::Of(guild, ServerEvent::Unavailable);
                backlog.send_modify(|backlog| backlog.add(&outage));
                outage
            }
            _ => return,
        };

        let apply = || async {
            match &news {
                News::Ready(shard, guilds) => service.reconcile_servers(*shard, guilds).await,
                News::Of(guild, event) => service.apply_server_event(*guild, event).await,
            }
        };
        let warn =
            |error: &StoreError, _| tracing::warn!(%error, "cannot record a change to a server, and will try again");
        if let Err(error) = apply.retry(RETRIES).when(StoreError::may_pass).notify(warn).await {
            tracing::error!(%error, "cannot record a change to a server");
        }
        backlog.send_modify(|backlog| backlog.remove(&news));
    }
}
