//! Members' tries at puzzles, and the puzzles that they have yet to answer.

use sqlx::FromRow;

use super::columns::Flag;
use super::rows::Rows;
use super::{Queries, Result, Store};
use crate::domain::{Time, UserId};
use crate::rules::Variant;
use crate::study::puzzle::{Attempt, PuzzleId};

#[derive(FromRow)]
struct AttemptRow {
    variant: Variant,
    number: i64,
    solved: Flag,
}

impl Queries {
    /// Oldest first. There is at most one for each bundled puzzle.
    pub async fn puzzle_attempts(&self, user: UserId) -> Result<Vec<Attempt>> {
        let query = sqlx::query_as(
            "SELECT variant, number, solved FROM puzzle_attempts WHERE member = $1 ORDER BY tried_at, number",
        );
        let attempt = |AttemptRow { variant, number, solved }| Attempt {
            id: PuzzleId { variant, number: number as u32 },
            is_solved: solved.0,
        };
        Ok(query.bind(user).fetch(&self.readers).readable().await?.into_iter().map(attempt).collect())
    }

    /// The last puzzle that the member was given in each variant, the latest first.
    pub async fn open_puzzles(&self, user: UserId) -> Result<Vec<PuzzleId>> {
        let query =
            sqlx::query_as("SELECT variant, number FROM open_puzzles WHERE member = $1 ORDER BY opened_at DESC");
        let rows: Vec<(Variant, i64)> = query.bind(user).fetch(&self.readers).readable().await?;
        Ok(rows.into_iter().map(|(variant, number)| PuzzleId { variant, number: number as u32 }).collect())
    }
}

impl Store {
    pub async fn open_puzzle(&self, user: UserId, id: PuzzleId, now: Time) -> Result<()> {
        let query = sqlx::query(
            "INSERT INTO open_puzzles (member, variant, number, opened_at) VALUES ($1, $2, $3, $4)
             ON CONFLICT (member, variant) DO UPDATE SET number = $3, opened_at = $4",
        );
        query.bind(user).bind(id.variant).bind(i64::from(id.number)).bind(now).execute(&self.writer).await?;
        Ok(())
    }

    /// Only a member's first try at a puzzle is kept. Returns whether this is it.
    pub async fn record_attempt(&self, user: UserId, Attempt { id, is_solved }: Attempt, now: Time) -> Result<bool> {
        let query = sqlx::query(
            "INSERT INTO puzzle_attempts (member, variant, number, solved, tried_at) VALUES ($1, $2, $3, $4, $5)
             ON CONFLICT (member, variant, number) DO NOTHING",
        );
        let query = query.bind(user).bind(id.variant).bind(i64::from(id.number)).bind(i64::from(is_solved)).bind(now);
        Ok(query.execute(&self.writer).await?.rows_affected() == 1)
    }
}
