//! Ladders. Each is one row, written by compare-and-swap.

use serde_json::json;

use super::connection::Transaction;
use super::damage::{erase, refuse_newer};
use super::rows::Rows;
use super::{Queries, Result, Store, format};
use crate::domain::{GuildId, UserId};
use crate::ladder::Ladder;
use crate::rules::Variant;

#[derive(Clone, Debug)]
pub struct StoredLadder {
    pub ladder: Ladder,
    /// How often the row has been written, or 0 for a ladder that has no row yet.
    revision: i64,
}

pub struct LadderWrite {
    old: StoredLadder,
    ladder: Ladder,
}

impl StoredLadder {
    /// The write that turns it into this, unless it is that already.
    pub fn changed_to(self, ladder: Ladder) -> Option<LadderWrite> {
        (ladder != self.ladder).then_some(LadderWrite { old: self, ladder })
    }
}

impl Queries {
    /// A ladder that nobody has joined is empty. Returns `None` if its row cannot be read, and leaves that as it is.
    pub async fn ladder(&self, guild: GuildId, variant: Variant) -> Result<Option<StoredLadder>> {
        let query =
            sqlx::query_as::<_, (i64, String)>("SELECT revision, state FROM ladders WHERE guild = $1 AND variant = $2");
        let Some((revision, state)) = query.bind(guild).bind(variant).fetch_optional(&self.readers).await? else {
            return Ok(Some(StoredLadder { ladder: Ladder::new(guild, variant), revision: 0 }));
        };
        match format::decode(&state) {
            Ok(ladder) => Ok(Some(StoredLadder { ladder, revision })),
            Err(error) => {
                refuse_newer(&error)?;
                tracing::error!(server = %guild, %variant, %error, "a ladder cannot be read");
                Ok(None)
            }
        }
    }

    /// The ladders, in any server, that name the member.
    pub async fn ladders_naming(&self, user: UserId) -> Result<Vec<(GuildId, Variant)>> {
        let query = sqlx::query_as("SELECT guild, variant FROM ladder_members WHERE member = $1");
        query.bind(user).fetch(&self.readers).readable().await
    }

    /// The variant whose ladder has named the most members in the server.
    pub async fn busiest_ladder(&self, guild: GuildId) -> Result<Option<Variant>> {
        let query = sqlx::query_scalar(
            "SELECT variant FROM ladder_members WHERE guild = $1 GROUP BY variant ORDER BY COUNT(*) DESC, variant LIMIT 1",
        );
        query.bind(guild).fetch(&self.readers).first_readable().await
    }
}

impl Store {
    /// Takes a member out of a ladder that cannot be read.
    pub async fn erase_from_damaged_ladder(
        &self,
        (guild, variant): (GuildId, Variant),
        user: UserId,
        alias: UserId,
    ) -> Result<()> {
        let query = sqlx::query_scalar::<_, String>("SELECT state FROM ladders WHERE guild = $1 AND variant = $2");
        let state = query.bind(guild).bind(variant).fetch(&self.readers).first_readable().await?.unwrap_or_default();
        let mut json = serde_json::from_str(&state).unwrap_or_default();
        erase(&mut json, &json!(user));
        let state = json.to_string().replace(&user.to_string(), &alias.to_string());
        let mut transaction = self.writer.begin().await?;
        let query = sqlx::query("UPDATE ladders SET state = $3 WHERE guild = $1 AND variant = $2");
        query.bind(guild).bind(variant).bind(state).execute(&mut transaction).await?;
        sqlx::query(DELETE_MEMBER).bind(user).bind(guild).bind(variant).execute(&mut transaction).await?;
        Ok(transaction.commit().await?)
    }
}

const DELETE_MEMBER: &str = "DELETE FROM ladder_members WHERE member = $1 AND guild = $2 AND variant = $3";
const INSERT_MEMBER: &str =
    "INSERT INTO ladder_members (member, guild, variant) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING";

/// Returns `false` if it lost a race.
pub(super) async fn write_ladder(
    transaction: &mut Transaction,
    LadderWrite { old, ladder }: &LadderWrite,
) -> Result<bool> {
    let query = sqlx::query(
        "INSERT INTO ladders (guild, variant, revision, state) VALUES ($1, $2, $3, $4)
         ON CONFLICT (guild, variant) DO UPDATE SET revision = $3, state = $4 WHERE ladders.revision = $3 - 1",
    );
    let query = query.bind(ladder.guild).bind(ladder.variant).bind(old.revision + 1).bind(format::encode(ladder)?);
    if query.execute(&mut *transaction).await?.rows_affected() == 0 {
        return Ok(false);
    }
    let (before, after) = (old.ladder.members(), ladder.members());
    for member in before.symmetric_difference(&after) {
        let query = sqlx::query(if after.contains(member) { INSERT_MEMBER } else { DELETE_MEMBER });
        query.bind(member).bind(ladder.guild).bind(ladder.variant).execute(&mut *transaction).await?;
    }
    Ok(true)
}
