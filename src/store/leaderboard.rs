//! The ranking of a server's players. Those with an established rating come first, and banned members not at all.

use sqlx::FromRow;

use super::columns::Flag;
use super::ratings::RatingRow;
use super::rows::Rows;
use super::{Page, Queries, Result};
use crate::domain::{GuildId, UserId};
use crate::rules::Variant;
use crate::table::Rating;

pub const RANKS_PER_PAGE: usize = 10;

pub struct Ranked {
    pub name: String,
    pub rating: Rating,
    /// Whether they have met at least three opponents.
    pub is_established: bool,
}

#[derive(FromRow)]
struct RankedRow {
    name: String,
    established: Flag,
    #[sqlx(flatten)]
    rating: RatingRow,
}

impl Queries {
    pub async fn leaderboard(&self, guild: GuildId, variant: Variant, page: u32) -> Result<Page<Ranked>> {
        let query = sqlx::query_as::<_, RankedRow>(
            "SELECT name, established, rating, deviation, volatility, games, rated_at FROM ratings
             WHERE guild = $1 AND variant = $2
               AND NOT EXISTS (SELECT 1 FROM bans WHERE bans.guild = $1 AND bans.member = ratings.member)
             ORDER BY established DESC, rating DESC, member LIMIT $3 OFFSET $4",
        );
        let query = query
            .bind(guild)
            .bind(variant)
            .bind(RANKS_PER_PAGE as i64 + 1)
            .bind(i64::from(page) * RANKS_PER_PAGE as i64);
        let ranked =
            |row: RankedRow| Ranked { name: row.name, rating: row.rating.into(), is_established: row.established.0 };
        Ok(Page::of(query.fetch(&self.readers).readable().await?.into_iter().map(ranked).collect(), RANKS_PER_PAGE))
    }

    /// The member's place on the leaderboard, from 1.
    pub async fn rank(&self, guild: GuildId, variant: Variant, user: UserId) -> Result<Option<i64>> {
        let query = sqlx::query_scalar::<_, i64>(
            "SELECT COUNT(*) FROM ratings own CROSS JOIN ratings other
             WHERE own.member = $3 AND own.guild = $1 AND own.variant = $2 AND other.guild = $1 AND other.variant = $2
               AND (other.established, other.rating, own.member) >= (own.established, own.rating, other.member)
               AND NOT EXISTS (SELECT 1 FROM bans WHERE bans.guild = $1 AND bans.member IN (own.member, other.member))",
        );
        Ok(Some(query.bind(guild).bind(variant).bind(user).fetch_one(&self.readers).await?).filter(|&rank| rank > 0))
    }

    /// The variants in which somebody in the server has a rating.
    pub async fn rated_variants(&self, guild: GuildId) -> Result<Vec<Variant>> {
        let mut rated = Vec::new();
        for variant in Variant::ALL {
            let query = sqlx::query("SELECT member FROM ratings WHERE guild = $1 AND variant = $2 LIMIT 1");
            rated.extend(query.bind(guild).bind(variant).fetch_optional(&self.readers).await?.map(|_| variant));
        }
        Ok(rated)
    }
}
