//! Which channels every member can see. Games in the others stay out of other channels' lists.

use std::collections::HashMap;

use sqlx::FromRow;

use super::batch::record_server;
use super::columns::Flag;
use super::{Reader, Result, Store};
use crate::domain::{ChannelId, GuildId, Venue};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ChannelAccess {
    pub channel: ChannelId,
    /// Whether some members cannot see it.
    pub is_hidden: bool,
    /// Whether it has no rule of its own, so that the `@everyone` role decides.
    pub follows_server: bool,
}

#[derive(FromRow)]
struct ChannelRow {
    channel: ChannelId,
    hidden: Flag,
    follows_server: Flag,
}

impl Reader {
    /// Whether some members cannot see what happens there, or could not when it began.
    pub async fn is_private(&self, venue: Venue) -> Result<bool> {
        Ok(venue.private || self.is_hidden(venue.guild, venue.top_channel()).await?)
    }

    /// A channel that was never seen counts as hidden.
    pub async fn is_hidden(&self, guild: GuildId, channel: ChannelId) -> Result<bool> {
        let query = sqlx::query_scalar("SELECT hidden FROM channels WHERE guild = $1 AND channel = $2");
        Ok(query.bind(guild).bind(channel).fetch_optional(&self.readers).await? != Some(Flag(false)))
    }
}

impl Store {
    /// Takes the list of all of a server's channels, and writes only what has changed.
    pub async fn record_all_channels(&self, guild: GuildId, present: &[ChannelAccess]) -> Result<()> {
        let query = sqlx::query_as("SELECT channel, hidden, follows_server FROM channels WHERE guild = $1");
        let rows: Vec<ChannelRow> = query.bind(guild).fetch_all(&self.readers).await?;
        let access = |row: ChannelRow| ChannelAccess {
            channel: row.channel,
            is_hidden: row.hidden.0,
            follows_server: row.follows_server.0,
        };
        let mut known: HashMap<_, _> = rows.into_iter().map(|row| (row.channel, access(row))).collect();
        let mut changed: Vec<_> =
            present.iter().copied().filter(|access| known.remove(&access.channel) != Some(*access)).collect();
        // The rest have been deleted. They keep their last state, whatever happens to the server's role.
        let deleted = known.into_values().filter(|access| access.follows_server);
        changed.extend(deleted.map(|access| ChannelAccess { follows_server: false, ..access }));
        if changed.is_empty() { Ok(()) } else { self.record_channels(guild, &changed).await }
    }

    pub async fn record_channels(&self, guild: GuildId, channels: &[ChannelAccess]) -> Result<()> {
        let mut transaction = self.writer.begin().await?;
        record_server(&mut transaction, guild).await?;
        for access in channels {
            sqlx::query(
                "INSERT INTO channels (guild, channel, hidden, follows_server) VALUES ($1, $2, $3, $4)
                 ON CONFLICT (guild, channel) DO UPDATE SET hidden = $3, follows_server = $4",
            )
            .bind(guild)
            .bind(access.channel)
            .bind(Flag(access.is_hidden))
            .bind(Flag(access.follows_server))
            .execute(&mut *transaction)
            .await?;
        }
        Ok(transaction.commit().await?)
    }

    /// Records whether the `@everyone` role now hides the channels that follow it.
    pub async fn record_default_access(&self, guild: GuildId, is_hidden: bool) -> Result<()> {
        let query =
            sqlx::query("UPDATE channels SET hidden = $2 WHERE guild = $1 AND follows_server = 1 AND hidden <> $2");
        query.bind(guild).bind(Flag(is_hidden)).execute(&self.writer).await?;
        Ok(())
    }

    /// A deleted channel keeps its last state.
    pub async fn record_deleted_channel(&self, guild: GuildId, channel: ChannelId) -> Result<()> {
        let query = sqlx::query("UPDATE channels SET follows_server = 0 WHERE guild = $1 AND channel = $2");
        query.bind(guild).bind(channel).execute(&self.writer).await?;
        Ok(())
    }
}
