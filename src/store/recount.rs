//! Brings a server's stored ratings into line with its rated games.
//!
//! It takes no lock for long, so games go on meanwhile, and one that ends during a pass may be overwritten by it. The
//! caller therefore repeats it until a pass finds nothing to correct.

use std::collections::HashMap;

use sqlx::FromRow;

use super::columns::Flag;
use super::ratings::{RatingRow, write_rating};
use super::rows::Rows;
use super::servers::lock_server;
use super::{Result, Store};
use crate::domain::{GameId, GuildId, Person, Time, UserId};
use crate::rules::Variant;
use crate::table::{Part, RatedPlayer, Rating, Recount, Role};

/// So many rows are read, or corrected, at a time. Other work gets the database in between.
const PAGE: usize = 500;

#[derive(FromRow)]
struct RatedSeat {
    ended_at: Time,
    game: GameId,
    member: UserId,
    role: Role,
    rating: i64,
}

#[derive(FromRow)]
struct MemberRow {
    member: UserId,
    established: Flag,
    #[sqlx(flatten)]
    rating: RatingRow,
}

impl Store {
    /// Makes one pass. Returns whether all ratings were right already.
    pub async fn recount_ratings(&self, guild: GuildId, variant: Variant) -> Result<bool> {
        let query = sqlx::query_as::<_, MemberRow>(
            "SELECT member, established, rating, deviation, volatility, games, rated_at FROM ratings
             WHERE guild = $1 AND variant = $2",
        );
        let rows = query.bind(guild).bind(variant).fetch(&self.readers).readable().await?;
        let mut stored: HashMap<_, (Rating, _)> =
            rows.into_iter().map(|row| (row.member, (row.rating.into(), row.established.0))).collect();

        let recount = self.count_games(guild, variant).await?;
        let mut corrections = Vec::new();
        for (id, rating, is_established) in recount.ratings() {
            let is_right = stored.remove(&id).is_some_and(|old| old.0.agrees_with(rating) && old.1 == is_established);
            if !is_right && let Some(name) = self.name_of(guild, id).await? {
                corrections.push((Person { id, name }, Some((rating, is_established))));
            }
        }
        // Those who are left have no rated game any more.
        corrections.extend(stored.into_keys().map(|id| (Person { id, name: String::new() }, None)));

        for corrections in corrections.chunks(PAGE) {
            let mut transaction = self.writer.begin().await?;
            lock_server(&mut transaction, guild).await?;
            for (person, correction) in corrections {
                if let Some((rating, is_established)) = *correction {
                    write_rating(&mut transaction, (guild, variant), person, rating, is_established).await?;
                } else {
                    let query = sqlx::query("DELETE FROM ratings WHERE member = $1 AND guild = $2 AND variant = $3");
                    query.bind(person.id).bind(guild).bind(variant).execute(&mut transaction).await?;
                }
            }
            transaction.commit().await?;
        }
        Ok(corrections.is_empty())
    }

    /// Counts every rated game, and on the way corrects the rating that each seat has for the plot in `/stats`.
    async fn count_games(&self, guild: GuildId, variant: Variant) -> Result<Recount> {
        let mut recount = Recount::default();
        let mut after = (Time(0), GameId::from_bits(0));
        loop {
            let query = sqlx::query_as::<_, RatedSeat>(
                "SELECT ended_at, game, member, role, rating FROM seats
                 WHERE guild = $1 AND variant = $2 AND rating IS NOT NULL AND (ended_at, game) > ($3, $4)
                 ORDER BY ended_at, game LIMIT $5",
            );
            let query = query.bind(guild).bind(variant).bind(after.0).bind(after.1).bind(PAGE as i64);
            let seats = query.fetch(&self.readers).readable().await?;
            let mut games: Vec<_> = seats.chunk_by(|one, other| one.game == other.game).collect();
            match games.len() {
                0 => return Ok(recount),
                1 => {}
                // The page may have ended in the middle of its last game.
                _ => drop(games.pop()),
            }
            let mut corrections = Vec::new();
            for seats in games {
                after = (seats[0].ended_at, seats[0].game);
                let ratings = recount.add(after.0, &self.parts(variant, seats).await?);
                let points = seats.iter().zip(ratings.iter().map(Rating::points));
                corrections.extend(points.filter(|(seat, points)| seat.rating != *points));
            }
            self.correct_seats(guild, &corrections).await?;
        }
    }

    /// The parts of those who have seats come first, in their order.
    async fn parts(&self, variant: Variant, seats: &[RatedSeat]) -> Result<Vec<Part>> {
        let part = |seat: &RatedSeat| Part { player: RatedPlayer::Known(seat.member), is_top: seat.role != Role::Lost };
        let mut parts: Vec<_> = seats.iter().map(part).collect();
        if parts.len() < variant.seats().len()
            && let Some(stored) = self.game(seats[0].game).await?
        {
            parts.extend(stored.table.parts_of_unknown_players());
        }
        Ok(parts)
    }

    async fn correct_seats(&self, guild: GuildId, corrections: &[(&RatedSeat, i64)]) -> Result<()> {
        if corrections.is_empty() {
            return Ok(());
        }
        let mut transaction = self.writer.begin().await?;
        lock_server(&mut transaction, guild).await?;
        for (seat, points) in corrections {
            // The game may have been annulled since it was read.
            let query =
                sqlx::query("UPDATE seats SET rating = $3 WHERE game = $1 AND member = $2 AND rating IS NOT NULL");
            query.bind(seat.game).bind(seat.member).bind(points).execute(&mut transaction).await?;
        }
        Ok(transaction.commit().await?)
    }
}
