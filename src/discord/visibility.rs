//! Which channels every member can see. Games in the others stay out of other channels' lists.

use std::collections::HashMap;
use std::sync::Mutex;

use serenity::all::{Guild, GuildChannel, PermissionOverwriteType, Role};

use crate::service::lock;
use crate::table::{ChannelId, GuildId, Venue};

#[derive(Default)]
pub struct Visibility(Mutex<HashMap<GuildId, Server>>);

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
        let (id, overwrites) = (ChannelId(channel.id.get()), &channel.permission_overwrites);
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
    pub fn venue(&self, guild: GuildId, channel: ChannelId, parent: Option<ChannelId>) -> Venue {
        let is_open = |server: &Server| *server.exceptions.get(&parent.unwrap_or(channel)).unwrap_or(&server.is_open);
        Venue { guild, channel, parent, private: !lock(&self.0).get(&guild).is_some_and(is_open) }
    }

    pub fn learn_server(&self, guild: &Guild) {
        let is_open =
            guild.roles.values().any(|role| is_everyone(role.id, guild.id) && role.permissions.view_channel());
        let mut server = Server { is_open, ..Server::default() };
        guild.channels.values().for_each(|channel| server.learn(channel));
        lock(&self.0).insert(GuildId(guild.id.get()), server);
    }

    pub fn learn_channel(&self, channel: &GuildChannel) {
        lock(&self.0).entry(GuildId(channel.guild_id.get())).or_default().learn(channel);
    }

    pub fn learn_role(&self, role: &Role) {
        if is_everyone(role.id, role.guild_id) {
            lock(&self.0).entry(GuildId(role.guild_id.get())).or_default().is_open = role.permissions.view_channel();
        }
    }

    pub fn forget_channel(&self, guild: GuildId, channel: ChannelId) {
        lock(&self.0).entry(guild).or_default().exceptions.remove(&channel);
    }

    pub fn forget_server(&self, guild: GuildId) {
        lock(&self.0).remove(&guild);
    }
}
