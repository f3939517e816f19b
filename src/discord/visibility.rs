//! Which channels every member can see. Games in the others stay out of other channels' lists.

use std::collections::HashMap;
use std::sync::Mutex;
use std::time::Duration;

use serenity::all::{Guild, GuildChannel, PermissionOverwriteType, Role};
use tokio::sync::Notify;

use crate::domain::{ChannelId, GuildId, Venue};
use crate::sync::lock;

/// Events are handled side by side, so a command can overtake the news of its own server.
const PATIENCE: Duration = Duration::from_millis(500);

#[derive(Default)]
pub struct Visibility {
    servers: Mutex<HashMap<GuildId, Server>>,
    arrivals: Notify,
}

#[derive(Default)]
struct Server {
    /// Whether `@everyone` may view channels.
    is_open: bool,
    /// Whether each channel that has a rule of its own is open.
    exceptions: HashMap<ChannelId, bool>,
}

fn is_everyone(role: serenity::all::RoleId, guild: serenity::all::GuildId) -> bool {
    role.get() == guild.get()
}

impl Server {
    fn learn(&mut self, channel: &GuildChannel) {
        let id = ChannelId(channel.id.get());
        let overwrites = &channel.permission_overwrites;
        let admits_all = overwrites.iter().any(|overwrite| {
            matches!(overwrite.kind, PermissionOverwriteType::Role(role) if is_everyone(role, channel.guild_id))
                && overwrite.allow.view_channel()
        });
        let bars_some = overwrites.iter().any(|overwrite| overwrite.deny.view_channel());
        if admits_all || bars_some {
            self.exceptions.insert(id, !bars_some);
        } else {
            self.exceptions.remove(&id);
        }
    }
}

impl Visibility {
    /// A thread is as open as its parent. What is not known counts as private.
    pub async fn venue(&self, guild: GuildId, channel: ChannelId, parent: Option<ChannelId>) -> Venue {
        drop(tokio::time::timeout(PATIENCE, self.arrival_of(guild)).await);
        let is_open = |server: &Server| *server.exceptions.get(&parent.unwrap_or(channel)).unwrap_or(&server.is_open);
        Venue { guild, channel, parent, private: !lock(&self.servers).get(&guild).is_some_and(is_open) }
    }

    async fn arrival_of(&self, guild: GuildId) {
        loop {
            let arrival = self.arrivals.notified();
            if lock(&self.servers).contains_key(&guild) {
                return;
            }
            arrival.await;
        }
    }

    pub fn learn_server(&self, guild: &Guild) {
        let is_open =
            guild.roles.values().any(|role| is_everyone(role.id, guild.id) && role.permissions.view_channel());
        let mut server = Server { is_open, ..Server::default() };
        guild.channels.values().for_each(|channel| server.learn(channel));
        lock(&self.servers).insert(GuildId(guild.id.get()), server);
        self.arrivals.notify_waiters();
    }

    pub fn learn_channel(&self, channel: &GuildChannel) {
        lock(&self.servers).entry(GuildId(channel.guild_id.get())).or_default().learn(channel);
    }

    pub fn learn_role(&self, role: &Role) {
        if is_everyone(role.id, role.guild_id) {
            lock(&self.servers).entry(GuildId(role.guild_id.get())).or_default().is_open =
                role.permissions.view_channel();
        }
    }

    pub fn forget_channel(&self, guild: GuildId, channel: ChannelId) {
        lock(&self.servers).entry(guild).or_default().exceptions.remove(&channel);
    }

    pub fn forget_server(&self, guild: GuildId) {
        lock(&self.servers).remove(&guild);
    }
}
