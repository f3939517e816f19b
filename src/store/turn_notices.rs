//! The direct message that tells a member of their turns.

use sqlx::FromRow;

use super::rows::Rows;
use super::{Queries, Result, Store};
use crate::domain::{ChannelId, GuildId, MessageId, Time, UserId};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, FromRow)]
pub struct TurnNotice {
    /// The member's direct channel with the bot, once it has been opened.
    pub channel: Option<ChannelId>,
    /// The latest message, until the member acts on it.
    pub message: Option<MessageId>,
    /// When that message was sent, if it was a reminder.
    pub reminded: Option<Time>,
    /// The message before, if the member acted elsewhere and so left it standing.
    pub outdated: Option<MessageId>,
    /// How many such messages the member has acted on. It keeps the nonces of later ones distinct.
    pub answers: i64,
}

impl Queries {
    /// The server of one of the member's running games, or else of their last finished one.
    pub async fn latest_server_of(&self, user: UserId) -> Result<Option<GuildId>> {
        let query = sqlx::query_scalar(
            "SELECT guild FROM seats WHERE member = $1 AND guild <> $2 ORDER BY ended_at > 0, ended_at DESC, guild LIMIT 1",
        );
        query.bind(user).bind(GuildId::DIRECT).fetch(&self.readers).first_readable().await
    }

    pub async fn turn_notice(&self, user: UserId) -> Result<TurnNotice> {
        let query = sqlx::query_as(
            "SELECT dm_channel AS channel, dm_message AS message, dm_outdated AS outdated, dm_reminded AS reminded,
                    dm_answers AS answers
             FROM members WHERE member = $1",
        );
        Ok(query.bind(user).fetch(&self.readers).first_readable().await?.unwrap_or_default())
    }
}

impl Store {
    /// Creates no row, so that it cannot bring back a member who has just been forgotten.
    pub async fn save_turn_notice(&self, user: UserId, notice: TurnNotice) -> Result<()> {
        let query = sqlx::query(
            "UPDATE members SET dm_channel = $2, dm_message = $3, dm_reminded = $4, dm_outdated = NULL WHERE member = $1",
        );
        query.bind(user).bind(notice.channel).bind(notice.message).bind(notice.reminded).execute(&self.writer).await?;
        Ok(())
    }

    /// `in_use` is the message that the member is acting in, which must not be deleted under them.
    pub async fn answer_turn_notice(&self, user: UserId, in_use: Option<MessageId>) -> Result<()> {
        let query = sqlx::query(
            "UPDATE members SET dm_outdated = NULLIF(COALESCE(dm_message, dm_outdated), $2), dm_message = NULL,
                 dm_reminded = NULL, dm_answers = dm_answers + 1
             WHERE member = $1 AND (dm_message IS NOT NULL OR dm_outdated = $2)",
        );
        query.bind(user).bind(in_use.unwrap_or(MessageId(0))).execute(&self.writer).await?;
        Ok(())
    }
}
