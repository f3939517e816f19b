//! Ratings. They are written only together with the game that changes them.

use sqlx::FromRow;

use super::connection::Transaction;
use super::rows::Rows;
use super::{Reader, Result};
use crate::domain::{GuildId, Person, Time, UserId};
use crate::rules::Variant;
use crate::table::Rating;

/// A rating to write along with the game that changed it.
#[derive(Clone, Debug)]
pub struct NewRating {
    pub guild: GuildId,
    pub variant: Variant,
    pub person: Person,
    pub rating: Rating,
}

#[derive(FromRow)]
pub(super) struct RatingRow {
    rating: f64,
    deviation: f64,
    volatility: f64,
    games: i64,
    rated_at: Time,
}

/// Takes back what an annulled game did to a rating.
#[derive(Clone, Copy, Debug)]
pub struct Refund {
    pub guild: GuildId,
    pub variant: Variant,
    pub user: UserId,
    pub gain: i64,
}

impl From<RatingRow> for Rating {
    fn from(RatingRow { rating, deviation, volatility, games, rated_at }: RatingRow) -> Self {
        Self { value: rating, deviation, volatility, games, rated_at }
    }
}

impl Reader {
    pub async fn rating(&self, guild: GuildId, variant: Variant, user: UserId) -> Result<Option<Rating>> {
        let query = sqlx::query_as::<_, RatingRow>(
            "SELECT rating, deviation, volatility, games, rated_at FROM ratings
             WHERE member = $1 AND guild = $2 AND variant = $3",
        );
        Ok(query.bind(user).bind(guild).bind(variant).fetch(&self.readers).first_readable().await?.map(Rating::from))
    }

    /// How many rated games exactly these people have finished together since then.
    pub async fn rated_together(&self, guild: GuildId, people: &[UserId], since: Time) -> Result<i64> {
        let mut query = sqlx::query_scalar(
            "SELECT COUNT(*) FROM (
                 SELECT own.game FROM seats own JOIN seats other ON other.game = own.game
                 WHERE own.member = $1 AND own.guild = $5 AND own.ended_at > $6 AND own.rating IS NOT NULL
                 GROUP BY own.game
                 HAVING COUNT(*) = $7 AND COUNT(CASE WHEN other.member IN ($1, $2, $3, $4) THEN 1 END) = $7
             ) AS together",
        );
        for seat in 0..4 {
            query = query.bind(people.get(seat).copied().unwrap_or(UserId(0)));
        }
        Ok(query.bind(guild).bind(since).bind(people.len() as i64).fetch_one(&self.readers).await?)
    }
}

/// Returns `false` if another game has changed one of them since it was read.
pub(super) async fn write_ratings(transaction: &mut Transaction, ratings: &[NewRating]) -> Result<bool> {
    // Rows are always written in the same order, so that two games that end together cannot deadlock.
    let mut ratings: Vec<_> = ratings.iter().collect();
    ratings.sort_by_key(|new| new.person.id);
    for NewRating { guild, variant, person, rating } in ratings {
        let written = sqlx::query(
            "INSERT INTO ratings (member, guild, variant, name, rating, deviation, volatility, games, rated_at)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)
             ON CONFLICT (member, guild, variant) DO UPDATE
             SET rating = $5, deviation = $6, volatility = $7, games = $8, rated_at = $9 WHERE ratings.games = $8 - 1",
        )
        .bind(person.id)
        .bind(guild)
        .bind(variant)
        .bind(&person.name)
        .bind(rating.value)
        .bind(rating.deviation)
        .bind(rating.volatility)
        .bind(rating.games)
        .bind(rating.rated_at)
        .execute(&mut *transaction)
        .await?;
        if written.rows_affected() == 0 {
            return Ok(false);
        }
        count_opponents(transaction, *guild, *variant, person.id).await?;
    }
    Ok(true)
}

pub(super) async fn write_refund(
    transaction: &mut Transaction,
    &Refund { guild, variant, user, gain }: &Refund,
) -> Result<()> {
    let query = sqlx::query(
        "UPDATE ratings SET rating = rating - $4, games = games - 1, established = 0 WHERE member = $1 AND guild = $2 AND variant = $3",
    );
    query.bind(user).bind(guild).bind(variant).bind(gain as f64).execute(&mut *transaction).await?;
    sqlx::query("DELETE FROM ratings WHERE member = $1 AND games = 0").bind(user).execute(&mut *transaction).await?;
    count_opponents(transaction, guild, variant, user).await
}

/// Marks a rating as established once its member has met three others. The count includes the member.
async fn count_opponents(transaction: &mut Transaction, guild: GuildId, variant: Variant, user: UserId) -> Result<()> {
    let query = sqlx::query(
        "UPDATE ratings SET established = 1 WHERE member = $1 AND guild = $2 AND variant = $3 AND established = 0
         AND 3 < (SELECT COUNT(DISTINCT other.member) FROM seats own CROSS JOIN seats other
             WHERE own.member = $1 AND own.guild = $2 AND own.variant = $3 AND own.rating IS NOT NULL
               AND other.game = own.game)",
    );
    query.bind(user).bind(guild).bind(variant).execute(transaction).await?;
    Ok(())
}

impl super::Store {
    /// Changes the name under which the member is ranked, if they are.
    pub async fn rename(&self, guild: GuildId, person: &Person) -> Result<()> {
        let query = sqlx::query("UPDATE ratings SET name = $3 WHERE member = $1 AND guild = $2 AND name <> $3");
        query.bind(person.id).bind(guild).bind(&person.name).execute(&self.writer).await?;
        Ok(())
    }
}
