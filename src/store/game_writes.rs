//! Writing a game: its JSON, the indexed columns by which it is found, and its seats.

use sqlx::any::AnyArguments;
use sqlx::query::Query;
use sqlx::{Any, Executor};

use super::columns::Flag;
use super::connection::Transaction;
use super::games::GameRow;
use super::ratings::{rate, write_ratings};
use super::rows::Rows;
use super::{Result, Store, Stored, format};
use crate::domain::Time;
use crate::rules::Variant;
use crate::table::Finished;
use crate::table::Table;

type Statement = Query<'static, Any, AnyArguments>;

/// How many rows of an earlier release get their indexed columns in one transaction.
const INDEXED_AT_ONCE: i64 = 500;

#[expect(clippy::large_enum_variant, reason = "a batch keeps it in a box")]
pub enum GameWrite {
    /// It fails if the id or the channel is taken, or if a live game has the same `request`.
    Insert { table: Table, request: Option<String> },
    /// A compare-and-swap. It fails if the row has changed since `old` was read.
    Update { old: Stored, table: Table },
    /// The game stays as it was read.
    Unchanged(Stored),
}

impl GameWrite {
    pub fn change(old: Stored, table: Table) -> Self {
        if table == old.table { Self::Unchanged(old) } else { Self::Update { old, table } }
    }

    pub fn before(&self) -> Option<&Table> {
        match self {
            Self::Insert { .. } => None,
            Self::Update { old, .. } | Self::Unchanged(old) => Some(&old.table),
        }
    }

    pub fn after(&self) -> &Table {
        let (Self::Insert { table, .. } | Self::Update { table, .. } | Self::Unchanged(Stored { table, .. })) = self;
        table
    }

    /// The row's revision once the write has succeeded.
    pub fn revision(&self) -> i64 {
        match self {
            Self::Insert { .. } => 0,
            Self::Update { old, .. } => old.revision + 1,
            Self::Unchanged(old) => old.revision,
        }
    }

    pub fn into_stored(self) -> Stored {
        let revision = self.revision();
        let (Self::Insert { table, .. } | Self::Update { table, .. } | Self::Unchanged(Stored { table, .. })) = self;
        Stored { table, revision }
    }

    /// Whether the write leaves the game's place and its seats alone, as an ordinary turn does.
    pub(super) fn is_one_statement(&self) -> bool {
        let rest = |table: &Table| (table.is_live(), table.can_be_deleted(), table.venue, table.thread, table.roles());
        self.before().is_some_and(|before| rest(before) == rest(self.after())) && !self.after().awaits_rating()
    }

    /// Carries out a write that [`is_one_statement`](Self::is_one_statement). Returns `false` if it lost a race.
    pub(super) async fn write_state(&self, database: impl Executor<'_, Database = Any>) -> Result<bool> {
        let Self::Update { old, table } = self else { return Ok(true) };
        Ok(compare_and_swap(old.revision, table)?.execute(database).await?.rows_affected() == 1)
    }

    /// Writes the game, and rates it if that is due. Returns `false` if it lost a race. If the server's ratings must
    /// then be counted afresh, the game's variant is added to `recounts`.
    pub(super) async fn write(&mut self, transaction: &mut Transaction, recounts: &mut Vec<Variant>) -> Result<bool> {
        if self.is_one_statement() {
            return self.write_state(transaction).await;
        }
        match self {
            Self::Insert { table, request } => insert(transaction, table, request.as_deref()).await,
            Self::Update { old, table } => {
                let rated = rate(transaction, table).await?;
                if !update(transaction, old.revision, table).await? {
                    return Ok(false);
                }
                write_ratings(transaction, table, &rated.ratings).await?;
                // Rewriting the seats of a game that was rated before changes, or at least resets, its part in them.
                if rated.needs_recount || old.table.rating_changes().is_some() {
                    recounts.push(table.game.variant());
                }
                Ok(true)
            }
            Self::Unchanged(_) => Ok(true),
        }
    }
}

/// Binds `$1` to `$9`: the id, the state, and the columns that any change may alter.
fn with_state(sql: &'static str, table: &Table) -> Result<Statement> {
    Ok(sqlx::query(sql)
        .bind(table.id)
        .bind(format::encode(table)?)
        .bind(table.due())
        .bind(table.outbox.next_edit().map(|(_, due)| due))
        .bind(Flag(table.awaits_search()))
        .bind(table.outbox.pending().len() as i64)
        .bind(Flag(table.outbox.is_stalled()))
        .bind(table.awaited_member())
        .bind(table.turn_ends()))
}

fn compare_and_swap(revision: i64, table: &Table) -> Result<Statement> {
    let sql = "UPDATE games SET state = $2, due = $3, edit_due = $4, searching = $5, owed = $6, stalled = $7,
                   waits_on = $8, deadline = $9, revision = revision + 1
               WHERE id = $1 AND revision = $10";
    Ok(with_state(sql, table)?.bind(revision))
}

/// Binds the seven columns that say what and where a game is and whether it has ended, from `channel` to `variant`.
fn with_place(query: Statement, table: &Table) -> Statement {
    query
        .bind(table.venue.channel)
        .bind(table.venue.parent)
        .bind(Flag(table.venue.private))
        .bind(Flag(table.thread.is_ready()))
        .bind(Flag(table.is_live()))
        .bind(ended_at(table))
        .bind(table.game.variant())
}

fn ended_at(table: &Table) -> Time {
    table.finished().map_or(Time(0), |finished| finished.at)
}

async fn insert(transaction: &mut Transaction, table: &Table, request: Option<&str>) -> Result<bool> {
    let sql = "INSERT INTO games (id, state, due, edit_due, searching, owed, stalled, waits_on, deadline,
                   guild, channel, parent, private, placed, live, ended_at, variant, request, revision)
               VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $17, $18, 0)
               ON CONFLICT DO NOTHING";
    let query = with_place(with_state(sql, table)?.bind(table.venue.guild), table).bind(request.map(str::to_owned));
    if query.execute(&mut *transaction).await?.rows_affected() == 0 {
        return Ok(false);
    }
    write_seats(transaction, table).await.map(|()| true)
}

pub(super) async fn update(transaction: &mut Transaction, revision: i64, table: &Table) -> Result<bool> {
    if compare_and_swap(revision, table)?.execute(&mut *transaction).await?.rows_affected() == 0 {
        return Ok(false);
    }
    sqlx::query("DELETE FROM seats WHERE game = $1").bind(table.id).execute(&mut *transaction).await?;
    if table.can_be_deleted() {
        sqlx::query("DELETE FROM reviews WHERE game = $1").bind(table.id).execute(&mut *transaction).await?;
        sqlx::query("DELETE FROM games WHERE id = $1").bind(table.id).execute(transaction).await?;
        return Ok(true);
    }
    let sql = "UPDATE games SET channel = $2, parent = $3, private = $4, placed = $5, live = $6, ended_at = $7,
                   variant = $8, damaged = 0
               WHERE id = $1";
    with_place(sqlx::query(sql).bind(table.id), table).execute(&mut *transaction).await?;
    write_seats(transaction, table).await.map(|()| true)
}

async fn write_seats(transaction: &mut Transaction, table: &Table) -> Result<()> {
    let practice = table.finished().and_then(Finished::practice_level).map(i64::from);
    for (user, role) in table.roles() {
        let query = sqlx::query(
            "INSERT INTO seats (game, member, guild, variant, role, ended_at, rating, practice)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8)",
        );
        let query = query.bind(table.id).bind(user).bind(table.venue.guild).bind(table.game.variant()).bind(role);
        query.bind(ended_at(table)).bind(table.points_after(user)).bind(practice).execute(&mut *transaction).await?;
    }
    Ok(())
}

impl Store {
    /// Fills in the indexed columns that a migration could not, because that takes the rules of the games.
    pub async fn index_games(&self) -> Result<()> {
        let mut after = -1;
        loop {
            let query = sqlx::query_as::<_, GameRow>(
                "SELECT id, revision, state FROM games WHERE variant IS NULL AND damaged = 0 AND id > $1
                 ORDER BY id LIMIT $2",
            );
            let rows = query.bind(after).bind(INDEXED_AT_ONCE).fetch(&self.readers).readable().await?;
            let Some(last) = rows.last() else { return Ok(()) };
            after = last.id.bits() as i64;
            let games = self.decode_games(rows).await?;
            let mut transaction = self.writer.begin().await?;
            for Stored { table, revision } in games {
                let query = sqlx::query(
                    "UPDATE games SET variant = $3, waits_on = $4, deadline = $5 WHERE id = $1 AND revision = $2",
                );
                let query = query.bind(table.id).bind(revision).bind(table.game.variant());
                query.bind(table.awaited_member()).bind(table.turn_ends()).execute(&mut transaction).await?;
            }
            transaction.commit().await?;
        }
    }
}
