//! Servers' roles and channels, as Discord last reported them.

use super::damage::refuse_newer;
use super::format::{self, Document};
use super::rows::Rows;
use super::servers::lock_server;
use super::{Queries, Result, Store};
use crate::access::{Channel, Roster, Server};
use crate::domain::{ChannelId, GuildId, Permission, UserId};

impl Document for Roster {}

impl Document for Channel {}

/// A row that cannot be read counts as unknown, which shows nothing to anybody. Discord's next report replaces it.
fn decode<T: Document>(state: &str) -> Result<Option<T>> {
    format::decode(state).map(Some).or_else(|error| refuse_newer(&error).map(|()| None))
}

impl Queries {
    pub async fn server(&self, guild: GuildId) -> Result<Server> {
        let mut server = Server::unknown(guild);
        let query =
            sqlx::query_scalar::<_, String>("SELECT roster FROM servers WHERE guild = $1 AND roster IS NOT NULL");
        if let Some(state) = query.bind(guild).fetch(&self.readers).first_readable().await? {
            server.roster = decode(&state)?.unwrap_or_default();
        }
        let query = sqlx::query_as::<_, (ChannelId, String)>("SELECT channel, state FROM overwrites WHERE guild = $1");
        for (id, state) in query.bind(guild).fetch(&self.readers).readable().await? {
            server.channels.extend(decode(&state)?.map(|channel| (id, channel)));
        }
        Ok(server)
    }
}

impl Store {
    /// Takes a member out of the permissions of deleted channels, which Discord no longer keeps up to date. An
    /// overwrite that shut them out stays, or they would gain a view of that channel's games.
    pub async fn erase_from_deleted_channels(&self, user: UserId) -> Result<()> {
        let query =
            sqlx::query_as::<_, (ChannelId, String)>("SELECT channel, state FROM overwrites WHERE state LIKE $1");
        for (id, state) in query.bind(format!("%\"{user}\"%")).fetch(&self.readers).readable().await? {
            let Some(mut channel) = decode::<Channel>(&state)?.filter(Channel::is_deleted) else { continue };
            channel.members.retain(|&named, overwrite| named != user || overwrite.deny.allow(Permission::ViewChannel));
            let query = sqlx::query("UPDATE overwrites SET state = $2 WHERE channel = $1");
            query.bind(id).bind(format::encode(&channel)?).execute(&self.writer).await?;
        }
        Ok(())
    }

    /// Writes only the parts in which `new` differs from `old`.
    pub async fn save_server(&self, old: &Server, new: &Server) -> Result<()> {
        let mut transaction = self.writer.begin().await?;
        lock_server(&mut transaction, new.guild).await?;
        if old.roster != new.roster {
            let query = sqlx::query("UPDATE servers SET roster = $2 WHERE guild = $1");
            query.bind(new.guild).bind(format::encode(&new.roster)?).execute(&mut transaction).await?;
        }
        for (id, channel) in new.channels.iter().filter(|&(id, channel)| old.channels.get(id) != Some(channel)) {
            let query = sqlx::query(
                "INSERT INTO overwrites (guild, channel, state) VALUES ($1, $2, $3)
                 ON CONFLICT (guild, channel) DO UPDATE SET state = $3",
            );
            query.bind(new.guild).bind(id).bind(format::encode(channel)?).execute(&mut transaction).await?;
            // Some servers create and delete channels all day, so a deleted one is kept only if something needs it.
            // A tournament has no column for its channel, but its JSON holds the id.
            if channel.is_deleted() {
                let query = sqlx::query(
                    "DELETE FROM overwrites WHERE guild = $1 AND channel = $2
                     AND NOT EXISTS (SELECT 1 FROM games WHERE channel = $2)
                     AND NOT EXISTS (SELECT 1 FROM games WHERE parent = $2)
                     AND NOT EXISTS (SELECT 1 FROM tournaments WHERE guild = $1 AND state LIKE $3)",
                );
                query.bind(new.guild).bind(id).bind(format!("%{id}%")).execute(&mut transaction).await?;
            }
        }
        Ok(transaction.commit().await?)
    }
}
