//! Tournaments. Each is one row, written by compare-and-swap.

use serde_json::json;
use sqlx::FromRow;

use super::columns::Flag;
use super::connection::Transaction;
use super::damage::{erase, refuse_newer};
use super::rows::Rows;
use super::{Queries, Result, Store, format};
use crate::domain::{GuildId, TournamentId, UserId};
use crate::tournament::Tournament;

#[derive(Clone, Debug)]
pub struct StoredTournament {
    pub tournament: Tournament,
    revision: i64,
}

pub struct TournamentWrite {
    /// The tournament as it was read, or `None` for a new one.
    pub old: Option<StoredTournament>,
    pub tournament: Tournament,
}

#[derive(FromRow)]
struct TournamentRow {
    id: TournamentId,
    revision: i64,
    state: String,
}

impl TournamentWrite {
    pub fn change(old: StoredTournament, tournament: Tournament) -> Self {
        Self { old: Some(old), tournament }
    }
}

impl Queries {
    /// The tournaments that can be read. The others stay as they are, and no longer count as live.
    async fn decode_tournaments(&self, rows: Vec<TournamentRow>) -> Result<Vec<StoredTournament>> {
        let mut tournaments = Vec::new();
        for TournamentRow { id, revision, state } in rows {
            match format::decode(&state) {
                Ok(tournament) => tournaments.push(StoredTournament { tournament, revision }),
                Err(error) => {
                    refuse_newer(&error)?;
                    let query = sqlx::query("UPDATE tournaments SET live = 0 WHERE id = $1 AND live = 1");
                    if query.bind(id).execute(&self.writer).await?.rows_affected() == 1 {
                        tracing::error!(tournament = %id, row = id.0.bits(), %error, "a tournament cannot be read, so it is set aside");
                    }
                }
            }
        }
        Ok(tournaments)
    }

    pub async fn tournament(&self, id: TournamentId) -> Result<Option<StoredTournament>> {
        let query = sqlx::query_as("SELECT id, revision, state FROM tournaments WHERE id = $1");
        Ok(self.decode_tournaments(query.bind(id).fetch(&self.readers).readable().await?).await?.pop())
    }

    /// The server's 25 newest, or its live ones, the newest first.
    pub async fn tournaments(&self, guild: GuildId, only_live: bool) -> Result<Vec<Tournament>> {
        let query = sqlx::query_as(
            "SELECT id, revision, state FROM tournaments WHERE guild = $1 AND live >= $2 ORDER BY created DESC LIMIT 25",
        );
        let stored = self
            .decode_tournaments(query.bind(guild).bind(Flag(only_live)).fetch(&self.readers).readable().await?)
            .await?;
        Ok(stored.into_iter().map(|stored| stored.tournament).collect())
    }

    pub async fn all_tournaments(&self, guild: GuildId) -> Result<Vec<StoredTournament>> {
        let query = sqlx::query_as("SELECT id, revision, state FROM tournaments WHERE guild = $1");
        self.decode_tournaments(query.bind(guild).fetch(&self.readers).readable().await?).await
    }

    pub async fn tournaments_naming(&self, user: UserId) -> Result<Vec<TournamentId>> {
        let query = sqlx::query_scalar("SELECT tournament FROM tournament_members WHERE member = $1");
        query.bind(user).fetch(&self.readers).readable().await
    }
}

impl Store {
    /// Takes a member out of a tournament that cannot be read.
    pub async fn erase_from_damaged_tournament(&self, id: TournamentId, user: UserId) -> Result<()> {
        let query = sqlx::query_scalar::<_, String>("SELECT state FROM tournaments WHERE id = $1");
        let state = query.bind(id).fetch(&self.readers).first_readable().await?.unwrap_or_default();
        let mut json = serde_json::from_str(&state).unwrap_or_default();
        erase(&mut json, &json!(user));
        if let Some(organiser) = json.get_mut("organiser").filter(|organiser| **organiser == json!(user)) {
            organiser.take();
        }
        sqlx::query("UPDATE tournaments SET state = $2 WHERE id = $1")
            .bind(id)
            .bind(json.to_string())
            .execute(&self.writer)
            .await?;
        let query = sqlx::query("DELETE FROM tournament_members WHERE tournament = $1 AND member = $2");
        query.bind(id).bind(user).execute(&self.writer).await?;
        Ok(())
    }
}

/// Returns `false` if it lost a race, or if a new tournament's id is taken.
pub(super) async fn write_tournament(
    transaction: &mut Transaction,
    TournamentWrite { old, tournament }: &TournamentWrite,
) -> Result<bool> {
    let guild = tournament.venue.guild;
    let query = sqlx::query(
        "INSERT INTO tournaments (id, guild, created, live, revision, state) VALUES ($1, $2, $3, $4, $5, $6)
         ON CONFLICT (id) DO UPDATE SET live = $4, revision = $5, state = $6 WHERE tournaments.revision = $5 - 1",
    );
    let revision = old.as_ref().map_or(0, |old| old.revision + 1);
    let query = query
        .bind(tournament.id)
        .bind(guild)
        .bind(tournament.created)
        .bind(Flag(tournament.is_live()))
        .bind(revision)
        .bind(format::encode(tournament)?);
    if query.execute(&mut *transaction).await?.rows_affected() == 0 {
        return Ok(false);
    }
    let before: Vec<_> = old.iter().flat_map(|old| old.tournament.members()).collect();
    let after: Vec<_> = tournament.members().collect();
    for gone in before.iter().filter(|member| !after.contains(member)) {
        let query = sqlx::query("DELETE FROM tournament_members WHERE tournament = $1 AND member = $2");
        query.bind(tournament.id).bind(gone).execute(&mut *transaction).await?;
    }
    for new in after.iter().filter(|member| !before.contains(member)) {
        let query = sqlx::query(
            "INSERT INTO tournament_members (tournament, member, guild) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING",
        );
        query.bind(tournament.id).bind(new).bind(guild).execute(&mut *transaction).await?;
    }
    Ok(true)
}
