//! The lists that members browse. Each is confined to one server, and comes from an index.

use std::collections::BTreeMap;

use super::games::{GameRow, decode, role_name};
use super::{Result, Store};
use crate::domain::{GuildId, Time, UserId, Venue};
use crate::rules::Variant;
use crate::table::{Rating, Role, Table};

/// Five games of four players with the longest names just fit a message.
pub const GAMES_PER_PAGE: usize = 5;
pub const RANKS_PER_PAGE: usize = 10;
/// The most games that a streak or a plot looks back over.
const RECENT: i64 = 200;

pub struct Page<T> {
    pub rows: Vec<T>,
    pub has_more: bool,
}

pub struct Ranked {
    pub name: String,
    pub rating: Rating,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub won: i64,
    pub drew: i64,
    pub lost: i64,
}

#[derive(Debug, Default, PartialEq)]
pub struct Stats {
    pub variants: BTreeMap<Variant, (Tally, Option<Rating>)>,
    /// The latest result, and how many times running it has come.
    pub streak: Option<(Role, usize)>,
    /// Against the asker. Games that a third player won do not count.
    pub head_to_head: Tally,
}

const RESULTS: [Role; 3] = [Role::Won, Role::Drew, Role::Lost];

fn result_named(name: &str) -> Option<Role> {
    RESULTS.into_iter().find(|&role| role_name(role) == name)
}

impl Tally {
    fn add(&mut self, role: &str, count: i64) {
        match result_named(role) {
            Some(Role::Won) => self.won += count,
            Some(Role::Drew) => self.drew += count,
            Some(_) => self.lost += count,
            None => {}
        }
    }

    pub fn games(self) -> i64 {
        self.won + self.drew + self.lost
    }
}

impl<T> Page<T> {
    /// Queries ask for one row too many, to learn whether there is another page.
    fn of(mut rows: Vec<T>, size: usize) -> Self {
        let has_more = rows.len() > size;
        rows.truncate(size);
        Self { rows, has_more }
    }
}

fn tables(rows: Vec<GameRow>) -> Result<Vec<Table>> {
    rows.into_iter().map(|row| Ok(decode(row)?.table)).collect()
}

impl Store {
    pub async fn running_games(&self, guild: GuildId, user: UserId) -> Result<Vec<Table>> {
        let query = sqlx::query_as(
            "SELECT revision, state FROM seats JOIN games ON games.id = seats.game
             WHERE member = $1 AND seats.guild = $2 AND seats.ended_at = 0 AND role = 'playing'",
        );
        tables(query.bind(user.0 as i64).bind(guild.0 as i64).fetch_all(&self.readers).await?)
    }

    /// In how many unfinished tables of the server the member has this role.
    pub async fn count_role(&self, guild: GuildId, user: UserId, role: Role) -> Result<usize> {
        let sql = "SELECT COUNT(*) FROM seats WHERE member = $1 AND guild = $2 AND ended_at = 0 AND role = $3";
        let query = sqlx::query_scalar::<_, i64>(sql).bind(user.0 as i64).bind(guild.0 as i64).bind(role_name(role));
        Ok(query.fetch_one(&self.readers).await? as usize)
    }

    /// Finished games that the viewer may see from there, newest first.
    pub async fn history(&self, from: Venue, viewer: UserId, player: Option<UserId>, page: u32) -> Result<Page<Table>> {
        macro_rules! visible {
            ($select:literal, $order:literal) => {
                concat!(
                    $select,
                    " AND (private = 0 OR channel = $2
                           OR EXISTS (SELECT 1 FROM seats own WHERE own.game = games.id AND own.member = $3)) ",
                    $order,
                    " LIMIT $4 OFFSET $5"
                )
            };
        }
        let sql = match player {
            None => visible!(
                "SELECT revision, state FROM games WHERE guild = $1 AND ended_at > 0",
                "ORDER BY ended_at DESC"
            ),
            Some(_) => visible!(
                "SELECT revision, state FROM seats CROSS JOIN games
                 WHERE games.id = seats.game AND seats.member = $6 AND seats.guild = $1 AND seats.ended_at > 0",
                "ORDER BY seats.ended_at DESC"
            ),
        };
        let mut query = sqlx::query_as(sql).bind(from.guild.0 as i64).bind(from.channel.0 as i64).bind(viewer.0 as i64);
        query = query.bind(GAMES_PER_PAGE as i64 + 1).bind(i64::from(page) * GAMES_PER_PAGE as i64);
        if let Some(player) = player {
            query = query.bind(player.0 as i64);
        }
        Ok(Page::of(tables(query.fetch_all(&self.readers).await?)?, GAMES_PER_PAGE))
    }

    /// The name under which the member last played in the server.
    pub async fn name_of(&self, guild: GuildId, user: UserId) -> Result<Option<String>> {
        let query = sqlx::query_as(
            "SELECT revision, state FROM games WHERE id =
             (SELECT game FROM seats WHERE member = $1 AND guild = $2 ORDER BY ended_at DESC LIMIT 1)",
        );
        let latest = tables(query.bind(user.0 as i64).bind(guild.0 as i64).fetch_all(&self.readers).await?)?;
        Ok(latest.first().and_then(|table| Some(table.player(table.seat_of(user)?).person()?.name.clone())))
    }

    pub async fn leaderboard(&self, guild: GuildId, variant: Variant, page: u32) -> Result<Page<Ranked>> {
        let rows: Vec<(String, f64, f64, f64, i64)> = sqlx::query_as(
            "SELECT name, rating, deviation, volatility, games FROM ratings WHERE guild = $1 AND variant = $2
             ORDER BY rating DESC, member LIMIT $3 OFFSET $4",
        )
        .bind(guild.0 as i64)
        .bind(variant.name())
        .bind(RANKS_PER_PAGE as i64 + 1)
        .bind(i64::from(page) * RANKS_PER_PAGE as i64)
        .fetch_all(&self.readers)
        .await?;
        let ranked = |(name, value, deviation, volatility, games)| Ranked {
            name,
            rating: Rating { value, deviation, volatility, games },
        };
        Ok(Page::of(rows.into_iter().map(ranked).collect(), RANKS_PER_PAGE))
    }

    /// The variants in which somebody in the server has a rating.
    pub async fn rated_variants(&self, guild: GuildId) -> Result<Vec<Variant>> {
        let mut rated = Vec::new();
        for variant in Variant::ALL {
            let query = sqlx::query("SELECT member FROM ratings WHERE guild = $1 AND variant = $2 LIMIT 1");
            let row = query.bind(guild.0 as i64).bind(variant.name()).fetch_optional(&self.readers).await?;
            rated.extend(row.map(|_| variant));
        }
        Ok(rated)
    }

    pub async fn stats(&self, guild: GuildId, user: UserId, asker: UserId) -> Result<Stats> {
        let member = user.0 as i64;
        let server = guild.0 as i64;
        let mut stats = Stats::default();
        let counts = sqlx::query_as::<_, (String, String, i64)>(
            "SELECT variant, role, COUNT(*) FROM seats
             WHERE member = $1 AND guild = $2 AND role IN ('won', 'drew', 'lost') GROUP BY variant, role",
        );
        for (variant, role, count) in counts.bind(member).bind(server).fetch_all(&self.readers).await? {
            if let Some(variant) = Variant::named(&variant) {
                stats.variants.entry(variant).or_default().0.add(&role, count);
            }
        }
        for (&variant, (_, rating)) in &mut stats.variants {
            *rating = self.rating(guild, variant, user).await?;
        }

        let latest = sqlx::query_scalar::<_, String>(
            "SELECT role FROM seats WHERE member = $1 AND guild = $2 AND role IN ('won', 'drew', 'lost')
             ORDER BY ended_at DESC LIMIT $3",
        );
        let latest = latest.bind(member).bind(server).bind(RECENT).fetch_all(&self.readers).await?;
        stats.streak = latest.chunk_by(PartialEq::eq).next().and_then(|run| Some((result_named(&run[0])?, run.len())));

        if asker != user {
            let meetings = sqlx::query_as::<_, (String, i64)>(
                "SELECT own.role, COUNT(*) FROM seats own CROSS JOIN seats other
                 WHERE own.member = $1 AND own.guild = $2 AND other.game = own.game AND other.member = $3
                   AND (own.role <> 'lost' OR other.role <> 'lost') GROUP BY own.role",
            );
            for (role, count) in
                meetings.bind(member).bind(server).bind(asker.0 as i64).fetch_all(&self.readers).await?
            {
                stats.head_to_head.add(&role, count);
            }
        }
        Ok(stats)
    }

    /// The member's rating after each of their latest games, oldest first.
    pub async fn rating_history(&self, guild: GuildId, user: UserId, variant: Variant) -> Result<Vec<(Time, i64)>> {
        let rows: Vec<(i64, i64)> = sqlx::query_as(
            "SELECT ended_at, rating FROM seats WHERE member = $1 AND guild = $2 AND variant = $3 AND rating IS NOT NULL
             ORDER BY ended_at DESC LIMIT $4",
        )
        .bind(user.0 as i64)
        .bind(guild.0 as i64)
        .bind(variant.name())
        .bind(RECENT)
        .fetch_all(&self.readers)
        .await?;
        Ok(rows.into_iter().rev().map(|(at, rating)| (Time(at), rating)).collect())
    }
}
