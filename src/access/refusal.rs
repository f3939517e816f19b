//! Why something cannot be done in a channel, or by this member.

use crate::domain::{ChannelId, Obstacle, Permission, Player};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum AccessRefusal {
    GuestCannotSee(Player),
    TournamentNeedsThreads,
    /// A tournament's games can go neither to the games channel, nor under its card.
    GamesChannelHasOtherReaders,
    NoPlaceForGames(ChannelId, Obstacle),
    EveryoneReferees,
    /// The member can no longer see the channel of a game of theirs.
    LostChannel,
    /// Nothing can be posted in the game's channel, so it is not played from elsewhere either.
    ChannelClosed,
    LeftServer,
    NotAMember,
    NotManager,
    NotInServer,
    BotLacks(Vec<Permission>),
    /// A channel cannot serve as the games channel or the news channel.
    UnusableChannel(ChannelId, Obstacle),
    /// The games channel has stopped working since it was chosen.
    UnusableGamesChannel(ChannelId, Obstacle),
    NoThreadHere,
    NoThreadIn(ChannelId),
    CannotShare,
    MayNotPost,
    NotInThread,
}
