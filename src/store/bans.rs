//! Bans. Each is found by a keyed hash, so that it can outlast the member's id.

use std::collections::HashSet;

use hmac::{Hmac, KeyInit, Mac};
use sha2::Sha256;

use super::connection::Transaction;
use super::rows::Rows;
use super::{Reader, Result, StoreError};
use crate::domain::{GuildId, UserId};
use crate::ruling::{Decision, Ruling};

const KEY: &str = "SELECT secret FROM secrets WHERE name = 'ban key'";

fn hex(bytes: &[u8]) -> String {
    bytes
        .iter()
        .flat_map(|byte| [byte >> 4, byte & 15])
        .filter_map(|digit| char::from_digit(digit.into(), 16))
        .collect()
}

fn digest(key: &str, guild: GuildId, user: UserId) -> String {
    // HMAC takes a key of any length, so this never fails.
    let Ok(mac) = Hmac::<Sha256>::new_from_slice(key.as_bytes()) else { return String::new() };
    hex(&mac.chain_update(format!("{guild}:{user}")).finalize().into_bytes())
}

impl Reader {
    /// Those of the members who are banned in the server.
    pub async fn banned(&self, guild: GuildId, mut users: Vec<UserId>) -> Result<Vec<UserId>> {
        let query = sqlx::query_scalar::<_, String>("SELECT digest FROM bans WHERE guild = $1");
        let digests: HashSet<_> = query.bind(guild).fetch(&self.readers).readable().await?.into_iter().collect();
        if digests.is_empty() {
            return Ok(Vec::new());
        }
        let key: String = sqlx::query_scalar(KEY).fetch_one(&self.readers).await?;
        users.retain(|&user| digests.contains(&digest(&key, guild, user)));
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
    let mut random = [0; 32];
    getrandom::fill(&mut random).map_err(StoreError::NoRandomness)?;
    let query = sqlx::query("INSERT INTO secrets (name, secret) VALUES ('ban key', $1) ON CONFLICT DO NOTHING");
    query.bind(hex(&random)).execute(&mut *transaction).await?;
    let key: String = sqlx::query_scalar(KEY).fetch_one(&mut *transaction).await?;
    let guild = ruling.venue.guild;
    sqlx::query(sql).bind(guild).bind(digest(&key, guild, user)).bind(user).execute(transaction).await?;
    Ok(())
}
