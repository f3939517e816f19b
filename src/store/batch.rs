//! Writing. Everything that one change touches goes into a batch, which is stored whole or not at all.

use sqlx::Any;
use sqlx::any::AnyArguments;
use sqlx::query::Query;

use super::columns::Flag;
use super::connection::Transaction;
use super::jobs::write_job;
use super::ratings::{NewRating, write_ratings};
use super::{Result, Store, Stored, format};
use crate::domain::{GuildId, Time};
use crate::job::ScheduledJob;
use crate::ruling::Ruling;
use crate::table::{Rated, Table, Thread};

use super::{
    bans::write_ban,
    ratings::{Refund, write_refund},
    rulings::write_ruling,
    tournaments::{TournamentWrite, write_tournament},
};

#[derive(Default)]
pub struct Batch {
    pub games: Vec<GameWrite>,
    pub ratings: Vec<NewRating>,
    pub jobs: Vec<ScheduledJob>,
    pub refunds: Vec<Refund>,
    pub tournament: Option<TournamentWrite>,
    /// It goes into the log as confirmed, and bans or unbans if it says so.
    pub ruling: Option<Ruling>,
}

pub enum GameWrite {
    /// It fails if the id or the channel is taken, or if a live game has the same `request`.
    Insert { table: Table, request: Option<String> },
    /// A compare-and-swap. It fails if the row has changed since `old` was read.
    Update { old: Box<Stored>, table: Table },
}

impl GameWrite {
    pub fn before(&self) -> Option<&Table> {
        match self {
            Self::Insert { .. } => None,
            Self::Update { old, .. } => Some(&old.table),
        }
    }

    pub fn after(&self) -> &Table {
        let (Self::Insert { table, .. } | Self::Update { table, .. }) = self;
        table
    }

    /// The game as it is stored once the write has succeeded.
    pub fn into_stored(self) -> Stored {
        match self {
            Self::Insert { table, .. } => Stored { table, revision: 0 },
            Self::Update { old, table } => Stored { table, revision: old.revision + 1 },
        }
    }
}

/// Whether the columns and tables that an ordinary turn leaves alone need writing too.
fn changes_outline(old: &Table, new: &Table) -> bool {
    let outline = |table: &Table| (table.is_live(), table.can_be_deleted(), table.venue, table.thread, table.roles());
    outline(old) != outline(new)
}

impl Store {
    /// Returns `false`, and changes nothing, if any write of the batch lost a race.
    pub async fn commit(&self, batch: &Batch, now: Time) -> Result<bool> {
        // An ordinary turn is one statement, which needs no transaction around it.
        if let Batch { games, ratings, jobs, refunds, tournament: None, ruling: None } = batch
            && refunds.is_empty()
            && let [GameWrite::Update { old, table }] = games.as_slice()
            && ratings.is_empty()
            && jobs.is_empty()
            && !changes_outline(&old.table, table)
        {
            return Ok(compare_and_swap(old.revision, table)?.execute(&self.writer).await?.rows_affected() == 1);
        }

        let mut transaction = self.writer.begin().await?;
        // These come first, so that racing writers wait for each other here before they lock anything else.
        if let Some(write) = &batch.tournament
            && !write_tournament(&mut transaction, write).await?
        {
            return Ok(false);
        }
        if let Some(ruling) = &batch.ruling {
            if !write_ruling(&mut transaction, ruling, true).await? {
                return Ok(false);
            }
            write_ban(&mut transaction, ruling).await?;
        }
        for write in &batch.games {
            let is_written = match write {
                GameWrite::Insert { table, request } => insert(&mut transaction, table, request.as_deref()).await?,
                GameWrite::Update { old, table } => update(&mut transaction, old.revision, table).await?,
            };
            if !is_written {
                return Ok(false);
            }
        }
        if !write_ratings(&mut transaction, &batch.ratings).await? {
            return Ok(false);
        }
        for refund in &batch.refunds {
            write_refund(&mut transaction, refund).await?;
        }
        for job in &batch.jobs {
            write_job(&mut transaction, job, now).await?;
        }
        transaction.commit().await?;
        Ok(true)
    }
}

/// Binds `$1` to `$7`: the id, the state, and the columns that any change may alter.
fn with_state(sql: &'static str, table: &Table) -> Result<Query<'static, Any, AnyArguments>> {
    Ok(sqlx::query(sql)
        .bind(table.id)
        .bind(format::encode(table)?)
        .bind(table.due())
        .bind(table.outbox.next_edit().map(|(_, due)| due))
        .bind(Flag(table.computer_to_move().is_some()))
        .bind(table.outbox.pending().len() as i64)
        .bind(Flag(table.outbox.is_stalled())))
}

fn compare_and_swap(revision: i64, table: &Table) -> Result<Query<'static, Any, AnyArguments>> {
    let sql = "UPDATE games SET state = $2, due = $3, edit_due = $4, searching = $5, owed = $6, stalled = $7,
                   revision = revision + 1
               WHERE id = $1 AND revision = $8";
    Ok(with_state(sql, table)?.bind(revision))
}

/// Binds the six columns that say where a game is and whether it has ended, from `channel` to `ended_at`.
fn with_outline(query: Query<'static, Any, AnyArguments>, table: &Table) -> Query<'static, Any, AnyArguments> {
    query
        .bind(table.venue.channel)
        .bind(table.venue.parent)
        .bind(Flag(table.venue.private))
        .bind(Flag(table.thread != Thread::Wanted))
        .bind(Flag(table.is_live()))
        .bind(ended_at(table))
}

fn ended_at(table: &Table) -> Time {
    table.finished().map_or(Time(0), |finished| finished.at)
}

async fn insert(transaction: &mut Transaction, table: &Table, request: Option<&str>) -> Result<bool> {
    let sql = "INSERT INTO games (id, state, due, edit_due, searching, owed, stalled,
                   guild, channel, parent, private, placed, live, ended_at, request, revision)
               VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, 0) ON CONFLICT DO NOTHING";
    let inserted = with_outline(with_state(sql, table)?.bind(table.venue.guild), table)
        .bind(request.map(str::to_owned))
        .execute(&mut *transaction)
        .await?;
    if inserted.rows_affected() == 0 {
        return Ok(false);
    }
    write_seats(transaction, table).await?;
    record_server(transaction, table.venue.guild).await?;
    Ok(true)
}

/// The server's row lets its data be found and deleted once the bot is removed.
pub(super) async fn record_server(transaction: &mut Transaction, guild: GuildId) -> Result<()> {
    sqlx::query("INSERT INTO servers (guild) VALUES ($1) ON CONFLICT DO NOTHING")
        .bind(guild)
        .execute(transaction)
        .await?;
    Ok(())
}

pub(super) async fn update(transaction: &mut Transaction, revision: i64, table: &Table) -> Result<bool> {
    if compare_and_swap(revision, table)?.execute(&mut *transaction).await?.rows_affected() == 0 {
        return Ok(false);
    }
    sqlx::query("DELETE FROM seats WHERE game = $1").bind(table.id).execute(&mut *transaction).await?;
    if table.can_be_deleted() {
        sqlx::query("DELETE FROM games WHERE id = $1").bind(table.id).execute(transaction).await?;
        return Ok(true);
    }
    let sql =
        "UPDATE games SET channel = $2, parent = $3, private = $4, placed = $5, live = $6, ended_at = $7, damaged = 0
               WHERE id = $1";
    with_outline(sqlx::query(sql).bind(table.id), table).execute(&mut *transaction).await?;
    write_seats(transaction, table).await?;
    Ok(true)
}

async fn write_seats(transaction: &mut Transaction, table: &Table) -> Result<()> {
    for (user, role) in table.roles() {
        let rating = match (table.finished().map(|finished| &finished.rated), table.seat_of(user)) {
            (Some(Rated::Changes(changes)), Some(seat)) => changes.get(seat.index()).map(|change| change.after),
            _ => None,
        };
        sqlx::query("INSERT INTO seats (game, member, guild, variant, role, ended_at, rating) VALUES ($1, $2, $3, $4, $5, $6, $7)")
            .bind(table.id)
            .bind(user)
            .bind(table.venue.guild)
            .bind(table.game.variant())
            .bind(role)
            .bind(ended_at(table))
            .bind(rating)
            .execute(&mut *transaction)
            .await?;
    }
    Ok(())
}
