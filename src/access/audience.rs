//! Whether everyone who can read one channel can also read another.
//!
//! The bot has no list of members, so it asks this of every set of roles that somebody could hold. If any set lets
//! a member into the one channel and not into the other, then a set of at most two roles does: one role that lets
//! them in here, and one that shuts them out there. So only those pairs are tried.

use super::{Channel, Member, Server};
use crate::domain::{ChannelId, Permission, RoleId, UserId};

/// Stands for a member whom no overwrite names. No account has this id.
const ANYBODY: UserId = UserId(0);
/// No channel has this id, so it stands for one with any reader.
const NO_CHANNEL: ChannelId = ChannelId(0);

impl Server {
    /// Whether every person who can view `read` can view `other` too. An unknown channel may have any reader.
    pub fn all_readers_can_view(&self, read: ChannelId, other: ChannelId) -> bool {
        if read == other {
            return true;
        }
        let Some(other_channel) = self.channels.get(&other) else { return false };
        let read_channel = self.channels.get(&read);
        let admitting = self.none_or_a_role(|role| read_channel.is_some_and(|channel| self.may_admit(role, channel)));
        let barring = self.none_or_a_role(|role| {
            other_channel.roles.get(&role).is_some_and(|overwrite| overwrite.deny.allow(Permission::ViewChannel))
        });

        let named = read_channel.into_iter().chain([other_channel]).flat_map(|channel| channel.members.keys().copied());
        let bot = self.roster.bot.as_ref().map(|bot| bot.id);
        named.filter(|&id| Some(id) != bot).chain([ANYBODY]).all(|id| {
            let mut pairs = admitting.iter().flat_map(|&one| barring.iter().map(move |&other| [one, other]));
            pairs.all(|roles| {
                let member = Member { id, roles: roles.into_iter().flatten().collect() };
                self.can_view(&member, other) || read_channel.is_some() && !self.can_view(&member, read)
            })
        })
    }

    /// Whether every member can view the channel, whatever their roles.
    pub fn everyone_can_view(&self, channel: ChannelId) -> bool {
        self.all_readers_can_view(NO_CHANNEL, channel)
    }

    /// Whether anyone but the staff can write in the channel's threads.
    pub fn members_can_type_in_threads(&self, channel: ChannelId) -> bool {
        let with_role = |role: Option<RoleId>| Member { id: ANYBODY, roles: Vec::from_iter(role) };
        let mut ordinary =
            self.none_or_a_role(|_| true).into_iter().map(|role| self.permissions(&with_role(role), channel));
        ordinary.any(|may| may.allow(Permission::SendMessagesInThreads) && !may.allow(Permission::ManageMessages))
    }

    fn may_admit(&self, role: RoleId, channel: &Channel) -> bool {
        let granted = self.roster.roles.get(&role).map(|role| role.permissions);
        let allowed = channel.roles.get(&role).map(|overwrite| overwrite.allow);
        granted.into_iter().chain(allowed).any(|permissions| permissions.allow(Permission::ViewChannel))
            || channel.last_viewers.as_ref().is_some_and(|viewers| viewers.contains(&role))
    }

    /// No role at all, and then each role that a person can be given and that passes the test.
    fn none_or_a_role(&self, passes: impl Fn(RoleId) -> bool) -> Vec<Option<RoleId>> {
        let roles =
            self.roster.roles.iter().filter(|&(&id, role)| id != self.everyone() && !role.is_for_bot && passes(id));
        [None].into_iter().chain(roles.map(|(&id, _)| Some(id))).collect()
    }
}
