//! The few fields of Discord's servers and channels that we read.
//!
//! serenity's types insist on every field, so one odd sticker would hide a whole server's channels.

use serde::Deserialize;
use serenity::all::{ChannelFlags, ChannelType, ForumTagId, GenericId, Permissions};

use crate::domain::{ChannelId, GuildId};
use crate::rules::Variant;
use crate::store::ChannelAccess;

#[derive(Deserialize)]
pub struct Guild {
    id: GenericId,
    #[serde(default)]
    pub unavailable: bool,
    #[serde(default)]
    pub roles: Vec<Role>,
    #[serde(default)]
    pub channels: Vec<Channel>,
    #[serde(default)]
    pub threads: Vec<Channel>,
}

#[derive(Deserialize)]
pub struct Role {
    id: GenericId,
    permissions: Permissions,
}

#[derive(Deserialize)]
pub struct Channel {
    id: GenericId,

    pub name: Option<String>,
    pub parent_id: Option<GenericId>,
    pub owner_id: Option<GenericId>,
    permission_overwrites: Option<Vec<Overwrite>>,
    thread_metadata: Option<ThreadMetadata>,
    #[serde(rename = "type")]
    kind: Option<ChannelType>,
    flags: Option<ChannelFlags>,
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
struct Overwrite {
    id: GenericId,
    allow: Permissions,
    deny: Permissions,
}

#[derive(Deserialize)]
struct ThreadMetadata {
    #[serde(default)]
    locked: bool,
}

impl Guild {
    pub fn id(&self) -> GuildId {
        GuildId(self.id.get())
    }
}

impl Role {
    /// If this is the server's `@everyone` role, whether it hides channels.
    pub fn hides_channels(&self, guild: GuildId) -> Option<bool> {
        (self.id.get() == guild.0)
            .then(|| !self.permissions.intersects(Permissions::VIEW_CHANNEL | Permissions::ADMINISTRATOR))
    }
}

impl Channel {
    pub fn id(&self) -> ChannelId {
        ChannelId(self.id.get())
    }

    pub fn is_forum(&self) -> bool {
        self.kind == Some(ChannelType::Forum)
    }

    /// The forum's tag that is named after the game. If it has none and requires one, any will do.
    pub fn tag_for(&self, variant: Variant) -> Option<ForumTagId> {
        let usable = || self.available_tags.iter().flatten().filter(|tag| !tag.moderated);
        let named = |name: &str| usable().find(|tag| tag.name.to_lowercase().replace(' ', "-") == name);
        let is_required = self.flags.is_some_and(|flags| flags.contains(ChannelFlags::REQUIRE_TAG));
        named(variant.name())
            .or_else(|| named(variant.family().name()))
            .or_else(|| usable().find(|_| is_required))
            .map(|tag| tag.id)
    }

    pub fn is_locked(&self) -> bool {
        self.thread_metadata.as_ref().is_some_and(|thread| thread.locked)
    }

    /// A channel is hidden if anyone at all is barred from it.
    pub fn access(&self, guild: GuildId, is_hidden_by_default: bool) -> ChannelAccess {
        let overwrites = self.permission_overwrites.as_deref().unwrap_or_default();
        let admits_all =
            overwrites.iter().any(|overwrite| overwrite.id.get() == guild.0 && overwrite.allow.view_channel());
        let bars_some = overwrites.iter().any(|overwrite| overwrite.deny.view_channel());
        let follows_server = !admits_all && !bars_some;
        ChannelAccess {
            channel: self.id(),
            is_hidden: if follows_server { is_hidden_by_default } else { bars_some },
            follows_server,
        }
    }
}
