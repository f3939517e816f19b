//! What one viewer may see.

use std::sync::Arc;

use super::{Member, Server};
use crate::domain::{ChannelId, UserId, Venue};

/// A member who asks from some channel, or everyone who can read that channel.
#[derive(Clone, Debug)]
pub struct Scope {
    server: Arc<Server>,
    from: Venue,
    member: Option<Member>,
}

impl Scope {
    /// The scope of a private answer to a member.
    pub fn of_member(server: Arc<Server>, member: Member, from: Venue) -> Self {
        Self { server, from, member: Some(member) }
    }

    /// The scope of a public message in a channel.
    pub fn of_channel(server: Arc<Server>, channel: Venue) -> Self {
        Self { server, from: channel, member: None }
    }

    /// Where the viewer looks from.
    pub fn here(&self) -> Venue {
        self.from
    }

    /// The viewer, unless that is a whole channel.
    pub fn user(&self) -> Option<UserId> {
        self.member.as_ref().map(|member| member.id)
    }

    /// Whether the viewer may see a game or a tournament that these members play in this venue.
    ///
    /// `store/visibility.rs` asks the same in SQL, from [`channels`](Self::channels). A test holds the two together.
    pub fn sees(&self, venue: Venue, players: impl IntoIterator<Item = UserId>) -> bool {
        venue.guild == self.from.guild
            && (players.into_iter().any(|player| Some(player) == self.user())
                || venue.channel == self.from.channel
                || !venue.private && self.sees_channel(venue.top_channel()))
    }

    /// Every channel, present or deleted, that the viewer may see.
    pub fn channels(&self) -> impl Iterator<Item = ChannelId> {
        let here = self.from.top_channel();
        let others =
            self.server.channels.keys().copied().filter(move |&other| other != here && self.sees_channel(other));
        others.chain([here])
    }

    fn sees_channel(&self, channel: ChannelId) -> bool {
        let here = self.from.top_channel();
        channel == here
            || match &self.member {
                Some(member) => self.server.can_view(member, channel),
                None => self.server.all_readers_can_view(here, channel),
            }
    }
}
