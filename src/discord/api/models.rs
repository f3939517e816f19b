//! The few fields of Discord's objects that we read.
//!
//! serenity's types insist on every field, and are stricter than Discord's own schema. One odd sticker would hide a
//! whole server's channels, and one new user flag would lose a member's press.

use serde::Deserialize;
use serenity::all::{ChannelType, ForumTagId, GenericId};

use crate::access::{self, ChannelKind, Overwrite};
use crate::domain::{ChannelId, GuildId, Permissions, Person, RoleId, Time, UserId, Venue};
use crate::rules::Variant;
use crate::service::ChannelStatus;

/// The flag of a forum whose posts must have a tag.
const REQUIRE_TAG: u64 = 1 << 4;

/// A set of permissions as Discord writes it: a number of any size, in a string.
#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "String")]
pub struct PermissionBits(pub Permissions);

#[derive(Deserialize)]
pub struct Guild {
    id: GenericId,
    #[serde(default)]
    pub unavailable: bool,
    owner_id: Option<GenericId>,
    joined_at: Option<String>,
    system_channel_id: Option<GenericId>,
    #[serde(default)]
    roles: Vec<Role>,
    /// Without a privileged intent, this holds little more than the bot itself.
    #[serde(default)]
    members: Vec<Member>,
    #[serde(default)]
    channels: Vec<Channel>,
    #[serde(default)]
    pub threads: Vec<Channel>,
}

#[derive(Deserialize)]
pub struct Role {
    id: GenericId,
    permissions: PermissionBits,
    tags: Option<RoleTags>,
}

#[derive(Deserialize)]
struct RoleTags {
    bot_id: Option<GenericId>,
}

#[derive(Deserialize)]
pub struct User {
    id: GenericId,
    username: Option<String>,
    global_name: Option<String>,
    bot: Option<bool>,
}

#[derive(Deserialize)]
pub struct Member {
    pub user: Option<User>,
    pub nick: Option<String>,
    roles: Option<Vec<GenericId>>,
    /// It comes only with an interaction, and holds for that interaction's channel.
    pub permissions: Option<PermissionBits>,
}

#[derive(Deserialize)]
pub struct Channel {
    id: GenericId,
    pub name: Option<String>,
    pub parent_id: Option<GenericId>,
    pub owner_id: Option<GenericId>,
    permission_overwrites: Option<Vec<ChannelOverwrite>>,
    thread_metadata: Option<ThreadMetadata>,
    #[serde(rename = "type")]
    pub kind: Option<ChannelType>,
    flags: Option<u64>,
    position: Option<i64>,
    available_tags: Option<Vec<Tag>>,
}

#[derive(Deserialize)]
struct Tag {
    id: ForumTagId,
    name: String,
    #[serde(default)]
    moderated: bool,
}

#[derive(Deserialize)]
struct ChannelOverwrite {
    id: GenericId,
    /// Whom the overwrite concerns: 0 for a role, and 1 for a member.
    #[serde(rename = "type")]
    kind: u8,
    allow: PermissionBits,
    deny: PermissionBits,
}

#[derive(Deserialize)]
struct ThreadMetadata {
    #[serde(default)]
    archived: bool,
    #[serde(default)]
    locked: bool,
}

impl TryFrom<String> for PermissionBits {
    type Error = std::num::ParseIntError;

    fn try_from(number: String) -> Result<Self, Self::Error> {
        Ok(Self(Permissions::from_bits(number.parse::<u128>()? as u64)))
    }
}

impl Guild {
    pub fn id(&self) -> GuildId {
        GuildId(self.id.get())
    }

    pub fn owner(&self) -> Option<UserId> {
        self.owner_id.map(|owner| UserId(owner.get()))
    }

    /// When the bot joined the server.
    pub fn joined(&self) -> Option<Time> {
        Some(Time(self.joined_at.as_ref()?.parse::<jiff::Timestamp>().ok()?.as_millisecond()))
    }

    /// The server's system channel, and then the others from the top of its list.
    pub fn channels_in_order(&self) -> Vec<ChannelId> {
        let mut channels: Vec<_> = self.channels.iter().collect();
        channels.sort_by_key(|channel| (Some(channel.id) != self.system_channel_id, channel.position, channel.id));
        channels.into_iter().map(Channel::id).collect()
    }

    /// The server's roles and channels. `me` is the bot's own id.
    pub fn snapshot(&self, me: UserId) -> access::Change {
        let bot = self.members.iter().find(|member| member.user.as_ref().is_some_and(|user| user.id() == me));
        let roster = access::Roster {
            roles: self.roles.iter().map(Role::access).collect(),
            owner: self.owner(),
            bot: Some(access::Member { id: me, roles: bot.map(Member::roles).unwrap_or_default() }),
        };
        access::Change::Snapshot(roster, self.channels.iter().map(|channel| (channel.id(), channel.access())).collect())
    }
}

impl Role {
    pub fn access(&self) -> (RoleId, access::Role) {
        let is_for_bot = self.tags.as_ref().is_some_and(|tags| tags.bot_id.is_some());
        (RoleId(self.id.get()), access::Role { permissions: self.permissions.0, is_for_bot })
    }
}

impl User {
    pub fn id(&self) -> UserId {
        UserId(self.id.get())
    }

    pub fn is_bot(&self) -> bool {
        self.bot == Some(true)
    }

    /// With the name that a server shows, given their membership of it.
    pub fn person(&self, member: Option<&Member>) -> Person {
        let nick = member.and_then(|member| member.nick.as_ref());
        let name = nick.or(self.global_name.as_ref()).or(self.username.as_ref());
        Person { id: self.id(), name: name.cloned().unwrap_or_default() }
    }
}

impl Member {
    pub fn roles(&self) -> Vec<RoleId> {
        self.roles.iter().flatten().map(|role| RoleId(role.get())).collect()
    }
}

impl Channel {
    pub fn id(&self) -> ChannelId {
        ChannelId(self.id.get())
    }

    pub fn kind(&self) -> ChannelKind {
        match self.kind {
            Some(ChannelType::Text) => ChannelKind::Text,
            Some(ChannelType::News) => ChannelKind::Announcement,
            Some(ChannelType::Forum) if self.requires_tag() && self.usable_tags().next().is_none() => {
                ChannelKind::ModeratedForum
            }
            Some(ChannelType::Forum) => ChannelKind::Forum,
            Some(ChannelType::Voice | ChannelType::Stage) => ChannelKind::Voice,
            Some(ChannelType::PublicThread | ChannelType::PrivateThread | ChannelType::NewsThread) => {
                ChannelKind::Thread
            }
            _ => ChannelKind::Other,
        }
    }

    pub fn venue(&self, guild: GuildId) -> Venue {
        // The parent of anything but a thread is a category, which does not decide who can see it.
        let parent = self.parent_id.filter(|_| self.kind() == ChannelKind::Thread);
        Venue {
            guild,
            channel: self.id(),
            parent: parent.map(|parent| ChannelId(parent.get())),
            private: self.status().is_private_thread,
        }
    }

    fn requires_tag(&self) -> bool {
        self.flags.is_some_and(|flags| flags & REQUIRE_TAG != 0)
    }

    fn usable_tags(&self) -> impl Iterator<Item = &Tag> {
        self.available_tags.iter().flatten().filter(|tag| !tag.moderated)
    }

    /// The forum's tag that is named after the game. If it has none and requires one, any will do.
    pub fn tag_for(&self, variant: Option<Variant>) -> Option<ForumTagId> {
        let named = |name: &str| self.usable_tags().find(|tag| tag.name.to_lowercase().replace(' ', "-") == name);
        variant
            .and_then(|variant| named(variant.name()).or_else(|| named(variant.family().name())))
            .or_else(|| self.usable_tags().find(|_| self.requires_tag()))
            .map(|tag| tag.id)
    }

    pub fn status(&self) -> ChannelStatus {
        let thread = self.thread_metadata.as_ref();
        ChannelStatus {
            is_locked: thread.is_some_and(|thread| thread.locked),
            is_archived: thread.is_some_and(|thread| thread.archived),
            is_private_thread: self.kind == Some(ChannelType::PrivateThread),
        }
    }

    pub fn access(&self) -> access::Channel {
        let mut channel = access::Channel { kind: self.kind(), ..access::Channel::default() };
        for &ChannelOverwrite { id, kind, allow, deny } in self.permission_overwrites.iter().flatten() {
            let overwrite = Overwrite { allow: allow.0, deny: deny.0 };
            match kind {
                _ if overwrite == Overwrite::default() => None,
                0 => channel.roles.insert(RoleId(id.get()), overwrite),
                _ => channel.members.insert(UserId(id.get()), overwrite),
            };
        }
        channel
    }
}
