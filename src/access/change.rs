//! How a server's roles and channels change.

use std::collections::BTreeMap;

use super::{Channel, Member, Role, Roster, Server};
use crate::domain::{ChannelId, Permission, Permissions, RoleId, UserId};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Change {
    /// Everything as it is now. A channel that is not listed has been deleted.
    Snapshot(Roster, BTreeMap<ChannelId, Channel>),
    Owner(UserId),
    /// The bot's own roles.
    Bot(Member),
    Role(RoleId, Role),
    RoleDeleted(RoleId),
    Channel(ChannelId, Channel),
    ChannelDeleted(ChannelId),
}

impl Server {
    pub fn apply(&mut self, change: &Change) {
        match change {
            Change::Snapshot(roster, channels) => {
                // These go first, so that they keep the audience that the old roles gave them.
                let deleted: Vec<_> = self.channels.keys().copied().filter(|id| !channels.contains_key(id)).collect();
                for channel in deleted {
                    self.freeze_audience(channel);
                }
                self.roster = roster.clone();
                self.channels.extend(channels.clone());
            }
            Change::Owner(owner) => self.roster.owner = Some(*owner),
            Change::Bot(bot) => self.roster.bot = Some(bot.clone()),
            Change::Role(id, role) => drop(self.roster.roles.insert(*id, *role)),
            Change::RoleDeleted(id) => drop(self.roster.roles.remove(id)),
            Change::Channel(id, channel) => drop(self.channels.insert(*id, channel.clone())),
            Change::ChannelDeleted(channel) => self.freeze_audience(*channel),
        }
    }

    fn freeze_audience(&mut self, channel: ChannelId) {
        let viewers = self.roster.roles.iter().filter(|(_, role)| role.permissions.allow(Permission::ViewChannel));
        if let Some(channel) = self.channels.get_mut(&channel) {
            channel.last_viewers.get_or_insert_with(|| viewers.map(|(&id, _)| id).collect());
        }
    }

    /// The channels in which the bot has a permission that it lacked `before`. Work that waited there may go on.
    pub fn opened_to_bot_since(&self, before: &Self) -> Vec<ChannelId> {
        let has_gained = |channel: &ChannelId| {
            self.bot_permissions(*channel) & !before.bot_permissions(*channel) != Permissions::NONE
        };
        before.channels.keys().copied().filter(has_gained).collect()
    }
}
