//! Ratings. A game is rated in the transaction that ends it, so it always meets the ratings as they then are.

use sqlx::any::AnyArguments;
use sqlx::query::QueryAs;
use sqlx::{Any, FromRow};

use super::columns::Flag;
use super::connection::Transaction;
use super::rows::{Rows, is_undecodable};
use super::{Queries, Result, Store};
use crate::domain::{GuildId, Person, Player, Time, UserId};
use crate::rules::Variant;
use crate::table::{OPPONENTS_TO_BE_RANKED, RATED_WINDOW, Rating, Table};

#[derive(FromRow)]
pub(super) struct RatingRow {
    rating: f64,
    deviation: f64,
    volatility: f64,
    games: i64,
    rated_at: Time,
}

/// The outcome of rating one game.
#[derive(Default)]
pub(super) struct NewRatings {
    /// The players' new ratings, by seat. There are none if the game is not rated.
    pub ratings: Vec<Rating>,
    /// Set if they do not follow on from the players' earlier games, so that they are only a first guess.
    pub needs_recount: bool,
}

impl From<RatingRow> for Rating {
    fn from(RatingRow { rating, deviation, volatility, games, rated_at }: RatingRow) -> Self {
        Self { value: rating, deviation, volatility, games, rated_at }
    }
}

fn select_rating(guild: GuildId, variant: Variant, user: UserId) -> QueryAs<'static, Any, RatingRow, AnyArguments> {
    let sql = "SELECT rating, deviation, volatility, games, rated_at FROM ratings
               WHERE member = $1 AND guild = $2 AND variant = $3";
    sqlx::query_as(sql).bind(user).bind(guild).bind(variant)
}

impl Queries {
    pub async fn rating(&self, guild: GuildId, variant: Variant, user: UserId) -> Result<Option<Rating>> {
        Ok(select_rating(guild, variant, user).fetch(&self.readers).first_readable().await?.map(Rating::from))
    }
}

impl Store {
    /// Changes the name under which the member is ranked, if they are.
    pub async fn rename(&self, guild: GuildId, person: &Person) -> Result<()> {
        let query = sqlx::query("UPDATE ratings SET name = $3 WHERE member = $1 AND guild = $2 AND name <> $3");
        query.bind(person.id).bind(guild).bind(&person.name).execute(&self.writer).await?;
        Ok(())
    }
}

/// Rates a game that awaits it, and notes the changes on its table.
pub(super) async fn rate(transaction: &mut Transaction, table: &mut Table) -> Result<NewRatings> {
    let Some(ended) = table.finished().filter(|_| table.awaits_rating()).map(|finished| finished.at) else {
        return Ok(NewRatings::default());
    };
    let guild = table.venue.guild;
    let mut needs_recount = false;
    let mut old = Vec::new();
    for user in table.players().iter().map(Player::user) {
        let query = select_rating(guild, table.game.variant(), user.unwrap_or(UserId(0)));
        let rating = match query.fetch_optional(&mut *transaction).await {
            Err(error) if is_undecodable(&error) => None,
            row => Some(row?.map_or(Rating::NEW, Rating::from)),
        };
        needs_recount |= rating.is_none_or(|rating| rating.rated_at >= ended);
        old.push(rating.unwrap_or(Rating::NEW));
    }
    let today = rated_together(transaction, table, ended).await?;
    Ok(NewRatings { ratings: table.rate(&old, today), needs_recount })
}

/// How many other rated games exactly these people finished in the day before this one's end.
async fn rated_together(transaction: &mut Transaction, table: &Table, ended: Time) -> Result<i64> {
    let people: Vec<_> = table.users().collect();
    let mut query = sqlx::query_scalar(
        "SELECT COUNT(*) FROM (
             SELECT own.game FROM seats own JOIN seats other ON other.game = own.game
             WHERE own.member = $1 AND own.guild = $5 AND own.ended_at > $6 AND own.ended_at <= $7
               AND own.rating IS NOT NULL AND own.game <> $8
             GROUP BY own.game
             HAVING COUNT(*) = $9 AND COUNT(CASE WHEN other.member IN ($1, $2, $3, $4) THEN 1 END) = $9
         ) AS together",
    );
    for seat in 0..4 {
        query = query.bind(people.get(seat).copied().unwrap_or(UserId(0)));
    }
    let query = query.bind(table.venue.guild).bind(ended - RATED_WINDOW).bind(ended).bind(table.id);
    Ok(query.bind(people.len() as i64).fetch_one(transaction).await?)
}

/// Writes the ratings of a game's players, by seat. The game's own seats must have been written first.
pub(super) async fn write_ratings(transaction: &mut Transaction, table: &Table, ratings: &[Rating]) -> Result<()> {
    let (guild, variant) = (table.venue.guild, table.game.variant());
    for (person, &rating) in table.players().iter().zip(ratings).filter_map(|(player, it)| Some((player.person()?, it)))
    {
        let query = sqlx::query_scalar::<_, i64>(
            "SELECT COUNT(*) FROM (
                 SELECT DISTINCT other.member FROM seats own CROSS JOIN seats other
                 WHERE own.member = $1 AND own.guild = $2 AND own.variant = $3 AND own.rating IS NOT NULL
                   AND other.game = own.game AND other.member <> $1 LIMIT $4
             ) AS opponents",
        );
        let query = query.bind(person.id).bind(guild).bind(variant).bind(OPPONENTS_TO_BE_RANKED as i64);
        let is_established = query.fetch_one(&mut *transaction).await? == OPPONENTS_TO_BE_RANKED as i64;
        write_rating(transaction, (guild, variant), person, rating, is_established).await?;
    }
    Ok(())
}

pub(super) async fn write_rating(
    transaction: &mut Transaction,
    (guild, variant): (GuildId, Variant),
    person: &Person,
    rating: Rating,
    is_established: bool,
) -> Result<()> {
    let query = sqlx::query(
        "INSERT INTO ratings (member, guild, variant, name, rating, deviation, volatility, games, rated_at, established)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10)
         ON CONFLICT (member, guild, variant) DO UPDATE
         SET rating = $5, deviation = $6, volatility = $7, games = $8, rated_at = $9, established = $10",
    );
    let query = query.bind(person.id).bind(guild).bind(variant).bind(&person.name);
    let query = query.bind(rating.value).bind(rating.deviation).bind(rating.volatility);
    query.bind(rating.games).bind(rating.rated_at).bind(Flag(is_established)).execute(transaction).await?;
    Ok(())
}
