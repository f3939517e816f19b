//! Who makes a request, and from where.

use crate::access::{AccessRefusal, ChannelKind, Member, Purpose};
use crate::domain::{InteractionId, MessageId, Obstacle, Permission, Permissions, Person, RoleId, UserId, Venue};
use crate::fair_queue::Requester;

#[derive(Clone, Debug)]
pub struct Asker {
    pub person: Person,
    pub roles: Vec<RoleId>,
    pub venue: Venue,
    pub channel_kind: ChannelKind,
    /// What the member may do in the venue.
    pub permissions: Permissions,
    /// What the bot may do in the venue.
    pub bot_permissions: Permissions,
    pub interaction: InteractionId,
    /// Set if the request is a press on a message that only the member sees.
    pub press: Option<Press>,
    /// Set in a direct message. The venue then has the server of the game that the request is about, if any.
    pub is_direct: bool,
    /// Set if the answer goes to the whole channel. It must then show nothing that only the member may see.
    pub is_sharing: bool,
}

/// One control of one message. A double tap sends two interactions with the same press.
#[derive(Clone, Debug)]
pub struct Press {
    pub message: MessageId,
    pub control: String,
}

impl Asker {
    pub fn user(&self) -> UserId {
        self.person.id
    }

    pub fn member(&self) -> Member {
        Member { id: self.person.id, roles: self.roles.clone() }
    }

    /// Whose share of the bot's capacity the request uses.
    pub fn requester(&self) -> Requester {
        Requester { guild: self.venue.guild, user: self.user() }
    }

    /// The permissions that the bot lacks to use the venue for this purpose.
    pub fn bot_lacks(&self, purpose: Purpose) -> Vec<Permission> {
        match purpose.check(self.channel_kind, self.bot_permissions) {
            Err(Obstacle::Missing(missing)) => missing,
            _ => Vec::new(),
        }
    }

    /// Whether the member may write in the venue themselves. Pressing a button does not need that.
    pub(super) fn may_post(&self) -> bool {
        self.permissions.allow(if self.venue.parent.is_some() {
            Permission::SendMessagesInThreads
        } else {
            Permission::SendMessages
        })
    }

    pub(super) fn require_bot(&self, purpose: Purpose) -> Result<(), AccessRefusal> {
        let missing = self.bot_lacks(purpose);
        if missing.is_empty() { Ok(()) } else { Err(AccessRefusal::BotLacks(missing)) }
    }
}
