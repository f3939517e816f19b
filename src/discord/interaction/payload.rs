//! An interaction as Discord sends it, with only the fields that we use.

use std::collections::HashMap;

use serde::Deserialize;
use serde_json::Value;
use serenity::all::{GenericId, InteractionType, MessageFlags};

use super::responder::Source;
use crate::discord::api::models::{Channel, Member, PermissionBits, User};
use crate::discord::view::MENU_OF_OPTIONS;
use crate::domain::MessageId;
use crate::domain::{ChannelId, Person, RoleId, UserId};
use crate::service::Press;

/// What it takes to answer an interaction. It is read by itself, so that even one whose other fields cannot be read
/// gets an answer.
#[derive(Deserialize)]
pub struct Address {
    pub id: GenericId,
    pub token: String,
    #[serde(rename = "type")]
    pub kind: InteractionType,
}

#[derive(Deserialize)]
pub struct Payload {
    pub guild_id: Option<GenericId>,
    channel_id: Option<GenericId>,
    pub channel: Option<Channel>,
    pub member: Option<Member>,
    /// In a direct message, this comes in place of `member`.
    pub user: Option<User>,
    pub app_permissions: Option<PermissionBits>,
    /// The message whose control was used.
    message: Option<SourceMessage>,
    pub data: Data,
}

#[derive(Deserialize)]
struct SourceMessage {
    id: Option<GenericId>,
    channel_id: Option<GenericId>,
    flags: Option<u64>,
}

/// A command with its options, or a control with what was picked in it.
#[derive(Default, Deserialize)]
pub struct Data {
    pub name: Option<String>,
    /// The command's options, which poise reads.
    pub options: Option<Vec<Value>>,
    pub custom_id: Option<String>,
    pub values: Option<Vec<String>>,
    resolved: Option<Resolved>,
}

/// The members and files that the options name by id.
#[derive(Deserialize)]
struct Resolved {
    users: Option<HashMap<GenericId, User>>,
    members: Option<HashMap<GenericId, Member>>,
    attachments: Option<HashMap<GenericId, Attachment>>,
}

#[derive(Deserialize)]
pub struct Attachment {
    pub url: String,
    pub size: usize,
}

/// Someone who was named in an option or picked from a menu.
pub struct NamedUser {
    pub person: Person,
    pub is_bot: bool,
    /// Their roles, or `None` if they are not a member of the server.
    pub roles: Option<Vec<RoleId>>,
}

impl Payload {
    /// Discord's schema makes each of the three places that hold the channel's id optional.
    pub fn channel_id(&self) -> Option<ChannelId> {
        let elsewhere = self.channel_id.or_else(|| self.message.as_ref()?.channel_id);
        self.channel.as_ref().map(Channel::id).or(elsewhere.map(|id| ChannelId(id.get())))
    }

    /// The button or menu that was used, if it is on a message that only the member sees.
    pub fn private_press(&self) -> Option<Press> {
        let message = self.message.as_ref().filter(|_| self.source() == Source::PrivateMessage)?;
        let control =
            [self.data.custom_id.as_slice(), self.data.values.as_deref().unwrap_or_default()].concat().join(" ");
        Some(Press { message: MessageId(message.id?.get()), control })
    }

    pub fn source(&self) -> Source {
        let is_private = |message: &SourceMessage| message.flags.unwrap_or(0) & MessageFlags::EPHEMERAL.bits() != 0;
        match &self.message {
            None => Source::Command,
            Some(message) if is_private(message) || self.guild_id.is_none() => Source::PrivateMessage,
            Some(_) => Source::PublicMessage,
        }
    }
}

impl Data {
    pub fn user(&self, user: UserId) -> Option<NamedUser> {
        let resolved = self.resolved.as_ref()?;
        let id = crate::discord::api::serenity_id(user.0);
        let user = resolved.users.as_ref()?.get(&id)?;
        let member = resolved.members.as_ref().and_then(|members| members.get(&id));
        Some(NamedUser { person: user.person(member), is_bot: user.is_bot(), roles: member.map(Member::roles) })
    }

    /// The id of the control that was used. In a menu of options, each option has one as its value.
    pub fn control_id(&self) -> &str {
        let own = self.custom_id.as_deref().unwrap_or_default();
        self.values.iter().flatten().next().filter(|_| own.starts_with(MENU_OF_OPTIONS)).map_or(own, String::as_str)
    }

    /// The ids of the members or channels that were picked in a menu.
    pub fn picked(&self) -> impl Iterator<Item = u64> {
        self.values.iter().flatten().filter_map(|value| value.parse().ok())
    }

    pub fn attachment(&self, id: GenericId) -> Option<&Attachment> {
        self.resolved.as_ref()?.attachments.as_ref()?.get(&id)
    }
}
