//! Loading and saving games. A game is one row, and every change is a compare-and-swap on it.

use sqlx::AnyConnection;

use super::ratings::{NewRating, write_ratings};
use super::{Result, Store};
use crate::domain::{ChannelId, GameId, GuildId, Shard, Time, UserId};
use crate::table::{Rated, Role, Table};

/// A table as it was read.
#[derive(Clone, Debug)]
pub struct Stored {
    pub table: Table,
    revision: i64,
}

/// Where a game is played that is not done with its channel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unfinished {
    pub id: GameId,
    pub channel: ChannelId,
    pub parent: Option<ChannelId>,
    pub stalled: bool,
}

pub(super) type GameRow = (i64, String);

pub(super) fn decode((revision, state): GameRow) -> Result<Stored> {
    Ok(Stored { table: serde_json::from_str(&state)?, revision })
}

pub(super) fn role_name(role: Role) -> &'static str {
    match role {
        Role::Host => "host",
        Role::Guest => "guest",
        Role::Importer => "importer",
        Role::Playing => "playing",
        Role::Left => "left",
        Role::Won => "won",
        Role::Drew => "drew",
        Role::Lost => "lost",
        Role::NoResult => "no result",
    }
}

fn ended_at(table: &Table) -> i64 {
    table.over().map_or(0, |over| over.at.0)
}

fn game_id(id: i64) -> GameId {
    GameId::from_bits(id as u64)
}

impl Store {
    async fn one_game(&self, sql: &'static str, key: u64) -> Result<Option<Stored>> {
        sqlx::query_as(sql).bind(key as i64).fetch_optional(&self.readers).await?.map(decode).transpose()
    }

    pub async fn game(&self, id: GameId) -> Result<Option<Stored>> {
        self.one_game("SELECT revision, state FROM games WHERE id = $1", id.bits()).await
    }

    /// The challenge or game that takes up the channel.
    pub async fn live_in(&self, channel: ChannelId) -> Result<Option<Stored>> {
        self.one_game("SELECT revision, state FROM games WHERE channel = $1 AND live = 1", channel.0).await
    }

    pub async fn last_finished_in(&self, channel: ChannelId) -> Result<Option<Stored>> {
        let sql =
            "SELECT revision, state FROM games WHERE channel = $1 AND ended_at > 0 ORDER BY ended_at DESC LIMIT 1";
        self.one_game(sql, channel.0).await
    }

    /// Nothing if its channel or its id is taken.
    pub async fn insert(&self, table: Table) -> Result<Option<Stored>> {
        let mut transaction = self.writer.begin().await?;
        let inserted = sqlx::query(
            "INSERT INTO games (id, guild, channel, parent, private, live, ended_at, due, owed, stalled, revision, state)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, 0, 0, $10) ON CONFLICT DO NOTHING",
        )
        .bind(table.id.bits() as i64)
        .bind(table.venue.guild.0 as i64)
        .bind(table.venue.channel.0 as i64)
        .bind(table.venue.parent.map(|parent| parent.0 as i64))
        .bind(i64::from(table.venue.private))
        .bind(i64::from(table.is_live()))
        .bind(ended_at(&table))
        .bind(table.due().map(|due| due.0))
        .bind(table.outbox.owed().len() as i64)
        .bind(serde_json::to_string(&table)?)
        .execute(&mut *transaction)
        .await?;
        if inserted.rows_affected() == 0 {
            return Ok(None);
        }
        write_seats(&mut transaction, &table).await?;
        // The row lets a server's data be found and deleted once the bot is removed.
        sqlx::query("INSERT INTO servers (guild) VALUES ($1) ON CONFLICT DO NOTHING")
            .bind(table.venue.guild.0 as i64)
            .execute(&mut *transaction)
            .await?;
        transaction.commit().await?;
        Ok(Some(Stored { table, revision: 0 }))
    }

    /// Replaces `old`, and changes the ratings with it. Nothing if any of them changed meanwhile.
    pub async fn save(&self, old: &Stored, table: Table, ratings: &[NewRating]) -> Result<Option<Stored>> {
        let swap = sqlx::query(
            "UPDATE games SET state = $1, due = $2, owed = $3, stalled = $4, revision = revision + 1
             WHERE id = $5 AND revision = $6",
        )
        .bind(serde_json::to_string(&table)?)
        .bind(table.due().map(|due| due.0))
        .bind(table.outbox.owed().len() as i64)
        .bind(i64::from(table.outbox.is_stalled()))
        .bind(table.id.bits() as i64)
        .bind(old.revision);

        // An ordinary turn changes nothing that the other columns and tables hold.
        let outline = |table: &Table| (table.is_live(), table.is_spent(), table.roles());
        let saved = if outline(&table) == outline(&old.table) {
            swap.execute(&self.writer).await?.rows_affected() == 1
        } else {
            let mut transaction = self.writer.begin().await?;
            let saved = swap.execute(&mut *transaction).await?.rows_affected() == 1
                && write_ratings(&mut transaction, &table, ratings).await?;
            if saved {
                write_outline(&mut transaction, &table).await?;
                transaction.commit().await?;
            }
            saved
        };
        Ok(saved.then(|| Stored { table, revision: old.revision + 1 }))
    }

    /// The shard's games that need attention by `horizon`, the most overdue first.
    pub async fn due(&self, shard: Shard, horizon: Time, limit: usize) -> Result<Vec<GameId>> {
        let ids: Vec<i64> = sqlx::query_scalar(
            "SELECT id FROM games WHERE due IS NOT NULL AND due <= $1 AND (guild >> 22) % $2 = $3 ORDER BY due LIMIT $4",
        )
        .bind(horizon.0)
        .bind(i64::from(shard.count.get()))
        .bind(i64::from(shard.index))
        .bind(limit as i64)
        .fetch_all(&self.readers)
        .await?;
        Ok(ids.into_iter().map(game_id).collect())
    }

    /// The server's games that are live, or that still owe their channel a message.
    pub async fn unfinished_in(&self, guild: GuildId) -> Result<Vec<Unfinished>> {
        let rows: Vec<(i64, i64, Option<i64>, i64)> = sqlx::query_as(
            "SELECT id, channel, parent, stalled FROM games WHERE guild = $1 AND ended_at = 0 AND live = 1
                 UNION ALL SELECT id, channel, parent, stalled FROM games WHERE guild = $1 AND owed > 0 AND live = 0",
        )
        .bind(guild.0 as i64)
        .fetch_all(&self.readers)
        .await?;
        let unfinished = |(id, channel, parent, stalled): (i64, i64, Option<i64>, i64)| Unfinished {
            id: game_id(id),
            channel: ChannelId(channel as u64),
            parent: parent.map(|parent| ChannelId(parent as u64)),
            stalled: stalled == 1,
        };
        Ok(rows.into_iter().map(unfinished).collect())
    }

    /// Every game, in any server, that names the member.
    pub async fn games_naming(&self, user: UserId) -> Result<Vec<GameId>> {
        let query =
            sqlx::query_scalar("SELECT game FROM seats WHERE member = $1 ORDER BY ended_at").bind(user.0 as i64);
        Ok(query.fetch_all(&self.readers).await?.into_iter().map(game_id).collect())
    }

    /// How many challenges and games are live, and how many messages are owed.
    pub async fn workload(&self) -> Result<(i64, i64)> {
        let sql = "SELECT (SELECT COUNT(*) FROM games WHERE live = 1),
                          (SELECT CAST(COALESCE(SUM(owed), 0) AS BIGINT) FROM games WHERE owed > 0)";
        Ok(sqlx::query_as(sql).fetch_one(&self.readers).await?)
    }
}

async fn write_outline(connection: &mut AnyConnection, table: &Table) -> Result<()> {
    let id = table.id.bits() as i64;
    sqlx::query("DELETE FROM seats WHERE game = $1").bind(id).execute(&mut *connection).await?;
    let query = if table.is_spent() {
        sqlx::query("DELETE FROM games WHERE id = $1").bind(id)
    } else {
        let query = sqlx::query("UPDATE games SET live = $2, ended_at = $3 WHERE id = $1");
        query.bind(id).bind(i64::from(table.is_live())).bind(ended_at(table))
    };
    query.execute(&mut *connection).await?;
    write_seats(connection, table).await
}

async fn write_seats(connection: &mut AnyConnection, table: &Table) -> Result<()> {
    for (user, role) in table.roles() {
        let rating = match (table.over().map(|over| &over.rated), table.seat_of(user)) {
            (Some(Rated::Changes(changes)), Some(seat)) => changes.get(seat.index()).map(|change| change.after),
            _ => None,
        };
        sqlx::query("INSERT INTO seats (game, member, guild, variant, role, ended_at, rating) VALUES ($1, $2, $3, $4, $5, $6, $7)")
            .bind(table.id.bits() as i64)
            .bind(user.0 as i64)
            .bind(table.venue.guild.0 as i64)
            .bind(table.game.variant().name())
            .bind(role_name(role))
            .bind(ended_at(table))
            .bind(rating)
            .execute(&mut *connection)
            .await?;
    }
    Ok(())
}
