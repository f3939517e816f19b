//! The few fields of Discord's objects that we read.
//!
//! serenity's types insist on every field, and are stricter than Discord's own schema. One odd sticker would hide a
//! whole server's channels, and one new user flag would lose a member's press.

use serde::Deserialize;
use serenity::all::{ChannelType, ForumTagId, GenericId};

use crate::access::ChannelKind;
use crate::domain::{ChannelId, GuildId, Permissions, Person, RoleId, UserId, Venue};
use crate::rules::Variant;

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
    #[serde(default)]
    pub roles: Vec<Role>,
    /// Without a privileged intent, this holds little more than the bot itself.
    #[serde(default)]
    members: Vec<Member>,
    #[serde(default)]
    pub channels: Vec<Channel>,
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
    pub guild_id: Option<GenericId>,
    pub parent_id: Option<GenericId>,
    pub owner_id: Option<GenericId>,
    permission_overwrites: Option<Vec<ChannelOverwrite>>,
    thread_metadata: Option<ThreadMetadata>,
    #[serde(rename = "type")]
    pub kind: Option<ChannelType>,
    flags: Option<u64>,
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
    /// It is 0 for a role, and 1 for a member.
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
}

impl Role {
    /// If this is the server's `@everyone` role, whether it hides channels.
    pub fn hides_channels(&self, guild: GuildId) -> Option<bool> {
        (self.id.get() == guild.0).then(|| !self.permissions.0.allow(crate::domain::Permission::ViewChannel))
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
            private: self.kind == Some(ChannelType::PrivateThread),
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

    pub fn is_locked(&self) -> bool {
        self.thread_metadata.as_ref().is_some_and(|thread| thread.locked)
    }

    pub fn is_archived(&self) -> bool {
        self.thread_metadata.as_ref().is_some_and(|thread| thread.archived)
    }

    /// A channel is hidden if anyone at all is barred from it.
    pub fn access(&self, guild: GuildId, is_hidden_by_default: bool) -> crate::store::ChannelAccess {
        let views = |bits: PermissionBits| bits.0.allow(crate::domain::Permission::ViewChannel);
        let overwrites = self.permission_overwrites.as_deref().unwrap_or_default();
        let admits_all = overwrites.iter().any(|overwrite| overwrite.id.get() == guild.0 && views(overwrite.allow));
        let bars_some = overwrites.iter().any(|overwrite| views(overwrite.deny));
        let follows_server = !admits_all && !bars_some;
        let is_hidden = if follows_server { is_hidden_by_default } else { bars_some };
        crate::store::ChannelAccess { channel: self.id(), is_hidden, follows_server }
    }
}
