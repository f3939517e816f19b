//! Rows that cannot be read. Each is set aside, never deleted, so that it harms nothing else.

use serde_json::{Value, json};

use super::format::{self, DecodeError};
use super::games::GameRow;
use super::rows::Rows;
use super::{Queries, Result, Store, StoreError, Stored, game_writes};
use crate::domain::{GameId, UserId};
use crate::job::JobKey;
use crate::table::Table;

/// A row of a newer version is sound, and the process that wrote it still needs it.
pub(super) fn refuse_newer(error: &DecodeError) -> Result<()> {
    if matches!(error, DecodeError::Newer(_)) { Err(StoreError::Newer) } else { Ok(()) }
}

pub(super) fn decode_game(id: GameId, state: &str) -> Result<Table, DecodeError> {
    format::decode(state)
        .and_then(|table: Table| if table.id == id { Ok(table) } else { Err(DecodeError::Inconsistent) })
}

impl Queries {
    /// The games that can be read. The others are set aside.
    pub(super) async fn decode_games(&self, rows: impl IntoIterator<Item = GameRow>) -> Result<Vec<Stored>> {
        let mut games = Vec::new();
        for row in rows {
            // Decoding replays the game, so a long list must not keep other work off this thread.
            tokio::task::consume_budget().await;
            match decode_game(row.id, &row.state) {
                Ok(table) => games.push(Stored { table, revision: row.revision }),
                Err(error) => self.set_game_aside(row.id, &error).await?,
            }
        }
        Ok(games)
    }

    /// Frees the game's channel and its players, and keeps its state as it is.
    pub(super) async fn set_game_aside(&self, id: GameId, error: &DecodeError) -> Result<()> {
        refuse_newer(error)?;
        let mut transaction = self.writer.begin().await?;
        let marked = sqlx::query(
            "UPDATE games SET damaged = 1, live = 0, due = NULL, edit_due = NULL, searching = 0, owed = 0,
                 revision = revision + 1
             WHERE id = $1 AND damaged = 0",
        );
        let is_new = marked.bind(id).execute(&mut transaction).await?.rows_affected() == 1;
        let freed = sqlx::query("UPDATE seats SET role = 'no result' WHERE game = $1 AND ended_at = 0");
        freed.bind(id).execute(&mut transaction).await?;
        transaction.commit().await?;
        if is_new {
            tracing::error!(game = %id, row = id.bits(), %error, "a game cannot be read, so it is set aside");
        }
        Ok(())
    }

    pub(super) async fn set_job_aside(&self, JobKey { kind, key }: &JobKey, error: &DecodeError) -> Result<()> {
        refuse_newer(error)?;
        let query = sqlx::query("UPDATE jobs SET due = NULL WHERE kind = $1 AND key = $2");
        query.bind(kind).bind(key).execute(&self.writer).await?;
        tracing::error!(kind, key, %error, "a job cannot be read, so it is set aside");
        Ok(())
    }
}

impl Store {
    /// Brings back the games that were set aside and have been fixed since. Returns their ids.
    pub async fn recover_games(&self) -> Result<Vec<GameId>> {
        let query = sqlx::query_as::<_, GameRow>("SELECT id, revision, state FROM games WHERE damaged = 1");
        let mut recovered = Vec::new();
        for row in query.fetch(&self.readers).readable().await? {
            let Ok(table) = decode_game(row.id, &row.state) else { continue };
            let mut transaction = self.writer.begin().await?;
            match game_writes::update(&mut transaction, row.revision, &table).await {
                Err(StoreError::Sql(sqlx::Error::Database(error))) if error.is_unique_violation() => {
                    tracing::warn!(game = %row.id, "a fixed game stays set aside while another has its channel");
                    continue;
                }
                written => recovered.extend(written?.then_some(row.id)),
            }
            transaction.commit().await?;
        }
        Ok(recovered)
    }

    /// Takes a member out of a game that is set aside. If its state is not even JSON, all of it has to go.
    pub async fn erase_from_damaged(&self, id: GameId, user: UserId, alias: UserId) -> Result<()> {
        let query = sqlx::query_scalar::<_, String>("SELECT state FROM games WHERE id = $1 AND damaged = 1");
        let state = query.bind(id).fetch(&self.readers).first_readable().await?.unwrap_or_default();
        let mut json = serde_json::from_str(&state).unwrap_or(Value::Null);
        erase(&mut json, &json!(user));
        let mut transaction = self.writer.begin().await?;
        let query = sqlx::query("UPDATE games SET state = $2, waits_on = NULL WHERE id = $1 AND damaged = 1");
        query.bind(id).bind(json.to_string()).execute(&mut transaction).await?;
        let query = sqlx::query("UPDATE seats SET member = $3 WHERE game = $1 AND member = $2");
        query.bind(id).bind(user).bind(alias).execute(&mut transaction).await?;
        Ok(transaction.commit().await?)
    }
}

/// Replaces every player who is this member by nobody, and drops every other object that holds their id.
pub(super) fn erase(json: &mut Value, user: &Value) {
    match json {
        _ if json.pointer("/person/id") == Some(user) => *json = json!("nobody"),
        Value::Object(fields) if fields.get(if fields.contains_key("name") { "id" } else { "by" }) == Some(user) => {
            *json = Value::Null;
        }
        Value::Object(fields) => fields.values_mut().for_each(|field| erase(field, user)),
        Value::Array(items) => items.iter_mut().for_each(|item| erase(item, user)),
        _ => {}
    }
}
