//! What the service needs from Discord. The simulation supplies its own.

use crate::access::Member;
use crate::domain::{ChannelId, GameId, GuildId, MessageId, Person, Shard, Time, UserId};
use crate::job::PlacedAnnouncement;
use crate::table::{DeliveryError, Edit, PendingMessage, Table};
use crate::tournament::Tournament;

type Delivery<T = ()> = Result<T, DeliveryError>;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ChannelStatus {
    pub is_locked: bool,
    pub is_archived: bool,
    pub is_private_thread: bool,
}

pub trait Platform: Send + Sync + 'static {
    /// Whether the shard is hearing from Discord at this moment.
    fn is_listening(&self, shard: Shard) -> impl Future<Output = bool> + Send;

    /// Posts one of a game's messages. Posting it again must not make a second one.
    ///
    /// `tried_since` is set if an earlier try may have got through, at some time since then.
    fn post_notice(
        &self,
        table: &Table,
        pending: PendingMessage,
        tried_since: Option<Time>,
    ) -> impl Future<Output = Delivery<MessageId>> + Send;

    /// Edits one of a game's earlier messages. One that has been deleted counts as edited.
    fn edit(&self, table: &Table, edit: &Edit) -> impl Future<Output = Delivery> + Send;

    /// Posts any other message, with the same care. News pings nobody.
    fn announce(
        &self,
        guild: GuildId,
        post: &PlacedAnnouncement,
        is_news: bool,
        tried_since: Option<Time>,
    ) -> impl Future<Output = Delivery> + Send;

    /// `is_beyond_share` is set if the game's member has just had many threads, so that others come first.
    fn create_thread(&self, table: &Table, is_beyond_share: bool) -> impl Future<Output = Delivery<ChannelId>> + Send;

    /// The open threads that the bot has made for a game.
    fn threads_of(&self, guild: GuildId, game: GameId) -> impl Future<Output = Delivery<Vec<ChannelId>>> + Send;

    fn rename_thread(&self, table: &Table) -> impl Future<Output = Delivery> + Send;

    fn reopen_thread(&self, thread: ChannelId) -> impl Future<Output = Delivery> + Send;

    /// Marks one of our threads as finished, and archives it.
    fn close_thread(&self, thread: ChannelId) -> impl Future<Output = Delivery> + Send;

    /// Edits the tournament's card, or posts it if there is none. Returns its message.
    fn show_card(&self, tournament: &Tournament) -> impl Future<Output = Delivery<MessageId>> + Send;

    /// Looks a member up. Returns `None` if they are not in the server.
    fn member(&self, guild: GuildId, user: UserId) -> impl Future<Output = Delivery<Option<Member>>> + Send;

    /// Looks up a member's roles together with their present name. Returns `None` if they are not in the server.
    fn person(&self, guild: GuildId, user: UserId) -> impl Future<Output = Delivery<Option<(Person, Member)>>> + Send;

    fn check_channel(&self, channel: ChannelId) -> impl Future<Output = Delivery<ChannelStatus>> + Send;
}
