//! Bans. Each is found by a keyed hash, so that it can outlast the member's id.

use std::collections::HashSet;

use super::connection::Transaction;
use super::digest::{digest, new_key};
use super::rows::Rows;
use super::{Queries, Result};
use crate::domain::{GuildId, UserId};
use crate::ruling::{Decision, Ruling};

const KEY: &str = "SELECT secret FROM secrets WHERE name = 'ban key'";

fn digest_of(key: &str, guild: GuildId, user: UserId) -> String {
    digest(key, &format!("{guild}:{user}"))
}

impl Queries {
    /// Those of the members who are banned in the server.
    pub async fn banned(&self, guild: GuildId, mut users: Vec<UserId>) -> Result<Vec<UserId>> {
        let query = sqlx::query_scalar::<_, String>("SELECT digest FROM bans WHERE guild = $1");
        let digests: HashSet<_> = query.bind(guild).fetch(&self.readers).readable().await?.into_iter().collect();
        if digests.is_empty() {
            return Ok(Vec::new());
        }
        let key: String = sqlx::query_scalar(KEY).fetch_one(&self.readers).await?;
        users.retain(|&user| digests.contains(&digest_of(&key, guild, user)));
        Ok(users)
    }
}

/// Carries out a ruling that bans or unbans. The key is made when it is first needed.
pub(super) async fn write_ban(transaction: &mut Transaction, ruling: &Ruling) -> Result<()> {
    let sql = match ruling.decision {
        Decision::Ban => "INSERT INTO bans (guild, digest, member) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING",
        Decision::Unban => "DELETE FROM bans WHERE guild = $1 AND (digest = $2 OR member = $3)",
        _ => return Ok(()),
    };
    let Some(user) = ruling.subject_id() else { return Ok(()) };
    let query = sqlx::query("INSERT INTO secrets (name, secret) VALUES ('ban key', $1) ON CONFLICT DO NOTHING");
    query.bind(new_key()?).execute(&mut *transaction).await?;
    let key: String = sqlx::query_scalar(KEY).fetch_one(&mut *transaction).await?;
    let guild = ruling.venue.guild;
    sqlx::query(sql).bind(guild).bind(digest_of(&key, guild, user)).bind(user).execute(transaction).await?;
    Ok(())
}
