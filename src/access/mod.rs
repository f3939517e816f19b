//! Who may see what, who may rule on it, and what the bot may do where.
//!
//! This is the only home of those rules, and it does no I/O. A [`Server`] holds the roles and the channels'
//! overwrites as Discord last reported them. A [`Scope`] answers for one viewer: a member, or everyone who can read
//! some channel. Every list and look-up takes a scope, so none of them can forget to ask.

mod audience;
mod change;
mod purpose;
mod refusal;
mod scope;
#[cfg(test)]
pub mod tests;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

pub use change::Change;
pub use purpose::Purpose;
pub use refusal::AccessRefusal;
pub use scope::Scope;

use crate::domain::{ChannelId, GuildId, Permission, Permissions, RoleId, UserId, Venue};

/// One server's roles and channels. The names that serde gives its parts are a stored format.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Server {
    pub guild: GuildId,
    pub roster: Roster,
    /// Threads are not listed, because a thread follows its parent.
    pub channels: BTreeMap<ChannelId, Channel>,
}

/// What a server grants before any channel's overwrites.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Roster {
    /// The `@everyone` role has the server's own id.
    pub roles: BTreeMap<RoleId, Role>,
    pub owner: Option<UserId>,
    pub bot: Option<Member>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Role {
    pub permissions: Permissions,
    /// Whether Discord made it for one bot, so that no person can hold it.
    pub is_for_bot: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Member {
    pub id: UserId,
    /// The member's roles, without `@everyone`.
    pub roles: Vec<RoleId>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Channel {
    pub kind: ChannelKind,
    pub roles: BTreeMap<RoleId, Overwrite>,
    pub members: BTreeMap<UserId, Overwrite>,
    /// Once the channel is deleted, this lists the roles that had View Channel at that moment. Later changes to
    /// the roles then cannot widen its audience.
    pub last_viewers: Option<Vec<RoleId>>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ChannelKind {
    Text,
    Announcement,
    Forum,
    /// A forum that requires a tag, and whose tags only moderators may use.
    ModeratedForum,
    Voice,
    Thread,
    #[default]
    Other,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Overwrite {
    pub allow: Permissions,
    pub deny: Permissions,
}

/// How much of a server a ruling affects.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    Server,
    Venue(Venue),
}

impl Overwrite {
    fn applied_to(self, permissions: Permissions) -> Permissions {
        permissions & !self.deny | self.allow
    }

    fn merged(self, other: Self) -> Self {
        Self { allow: self.allow | other.allow, deny: self.deny | other.deny }
    }
}

impl Channel {
    pub fn is_deleted(&self) -> bool {
        self.last_viewers.is_some()
    }
}

impl Server {
    /// A server of which nothing is known. Nobody has any permission in it.
    pub fn unknown(guild: GuildId) -> Self {
        Self { guild, roster: Roster::default(), channels: BTreeMap::new() }
    }

    pub const fn everyone(&self) -> RoleId {
        RoleId(self.guild.0)
    }

    /// What the member's roles grant, before any overwrite.
    pub fn granted(&self, member: &Member) -> Permissions {
        let roles = member
            .roles
            .iter()
            .chain([&self.everyone()])
            .filter_map(|role| self.roster.roles.get(role))
            .fold(Permissions::NONE, |granted, role| granted | role.permissions);
        if self.roster.owner == Some(member.id) || roles.allow(Permission::Administrator) {
            Permissions::ALL
        } else {
            roles
        }
    }

    /// The member's permissions in a channel, in the order in which Discord works them out. Someone who cannot view
    /// the channel has none there, and nobody has any in a channel that we never knew.
    pub fn permissions(&self, member: &Member, channel: ChannelId) -> Permissions {
        const VIEW: Permissions = Permissions::of(&[Permission::ViewChannel]);
        let Some(channel) = self.channels.get(&channel) else { return Permissions::NONE };
        let mut granted = self.granted(member);
        if granted.allow(Permission::Administrator) {
            return granted;
        }
        if let Some(viewers) = &channel.last_viewers {
            let could_view = viewers.iter().any(|role| *role == self.everyone() || member.roles.contains(role));
            granted = if could_view { granted | VIEW } else { granted & !VIEW };
        }
        let of_role = |role: &RoleId| channel.roles.get(role).copied().unwrap_or_default();
        let overwrites = [
            of_role(&self.everyone()),
            member.roles.iter().map(of_role).fold(Overwrite::default(), Overwrite::merged),
            channel.members.get(&member.id).copied().unwrap_or_default(),
        ];
        // Discord ignores Administrator in an overwrite.
        let permissions =
            overwrites.into_iter().fold(granted, |permissions, overwrite| overwrite.applied_to(permissions))
                & !Permissions::of(&[Permission::Administrator]);
        if permissions.allow(Permission::ViewChannel) { permissions } else { Permissions::NONE }
    }

    pub fn can_view(&self, member: &Member, channel: ChannelId) -> bool {
        self.permissions(member, channel).allow(Permission::ViewChannel)
    }

    /// Whether the member is a referee of all that the ruling reaches. `referees` is the role that the server chose.
    ///
    /// Manage Messages that comes only from a channel's overwrite counts in that channel and its threads alone.
    pub fn may_rule(&self, member: &Member, referees: Option<RoleId>, reach: Reach) -> bool {
        let moderates = |venue: Venue| self.permissions(member, venue.top_channel()).allow(Permission::ManageMessages);
        self.granted(member).allow(Permission::ManageMessages)
            || referees.is_some_and(|role| member.roles.contains(&role))
            || matches!(reach, Reach::Venue(venue) if venue.guild == self.guild && moderates(venue))
    }

    /// Whether a game that was asked for in one place may be played in the games channel instead. That must show
    /// it to nobody new, and its players must be able to follow it there.
    pub fn may_move<'a>(&self, from: Venue, to: ChannelId, mut players: impl Iterator<Item = &'a Member>) -> bool {
        from.channel == to
            || !from.private
                && self.all_readers_can_view(to, from.top_channel())
                && players.all(|player| self.can_view(player, to))
    }

    /// Whether the member may act on a game without being in its channel. They must be able to go there, and only its
    /// players are known to have been let into a private thread.
    pub fn may_act_from_afar(&self, member: &Member, venue: Venue, is_player: bool) -> bool {
        (is_player || !venue.private) && self.can_view(member, venue.top_channel())
    }
}
