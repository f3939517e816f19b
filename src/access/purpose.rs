//! What the bot needs in a channel, for each thing that it does there.

use super::{ChannelKind, Server};
use crate::domain::Permission::{
    AttachFiles, Connect, CreatePublicThreads, SendMessages, SendMessagesInThreads, ViewChannel,
};
use crate::domain::{ChannelId, Obstacle, Permission, Permissions};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// Posting boards, cards or news in the channel itself.
    Posting,
    /// Giving each game a thread, or a post in a forum, and posting boards there.
    Threads,
    /// Posting the welcome, which is only text and buttons.
    Greeting,
}

impl Purpose {
    /// Checks that a bot with these permissions can do this in a channel of this kind.
    pub fn check(self, kind: ChannelKind, permissions: Permissions) -> Result<(), Obstacle> {
        let needed: &[Permission] = match (self, kind) {
            (Self::Posting, ChannelKind::Text | ChannelKind::Announcement | ChannelKind::Other) => {
                &[ViewChannel, SendMessages, AttachFiles]
            }
            (Self::Greeting, ChannelKind::Text | ChannelKind::Announcement) => &[ViewChannel, SendMessages],
            (Self::Posting, ChannelKind::Thread) => &[ViewChannel, SendMessagesInThreads, AttachFiles],
            (Self::Posting, ChannelKind::Voice) => &[ViewChannel, Connect, SendMessages, AttachFiles],
            (Self::Threads, ChannelKind::Text) => {
                &[ViewChannel, CreatePublicThreads, SendMessagesInThreads, AttachFiles]
            }
            (Self::Threads, ChannelKind::Forum) => &[ViewChannel, SendMessages, SendMessagesInThreads, AttachFiles],
            (Self::Threads, ChannelKind::ModeratedForum) => return Err(Obstacle::OnlyModeratedTags),
            _ => return Err(Obstacle::WrongKind),
        };
        match permissions.missing(needed) {
            missing if missing.is_empty() => Ok(()),
            // Discord takes every permission away with this one, so the others may well be granted.
            missing if missing.contains(&ViewChannel) => Err(Obstacle::Missing(vec![ViewChannel])),
            missing => Err(Obstacle::Missing(missing)),
        }
    }
}

impl Server {
    pub fn bot_permissions(&self, channel: ChannelId) -> Permissions {
        self.roster.bot.as_ref().map_or(Permissions::NONE, |bot| self.permissions(bot, channel))
    }

    /// Checks that the bot can use one of the server's channels for a purpose.
    pub fn check(&self, purpose: Purpose, id: ChannelId) -> Result<(), Obstacle> {
        let channel = self.channels.get(&id).filter(|channel| !channel.is_deleted()).ok_or(Obstacle::Gone)?;
        purpose.check(channel.kind, self.bot_permissions(id))
    }
}
