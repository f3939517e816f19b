//! The lists that members browse. Each is confined to one server, and comes from an index.

use std::collections::BTreeMap;

use sqlx::{AssertSqlSafe, FromRow};

use super::columns::Flag;
use super::games::GameRow;
use super::rows::Rows;
use super::visibility::visible_games;
use super::{Queries, Result};
use crate::access::Scope;
use crate::domain::{GameId, GuildId, Time, UserId, Venue};
use crate::rules::Variant;
use crate::table::{Rating, Role, Table};

/// The most games that a streak or a plot looks back over.
const RECENT: i64 = 200;

pub struct Page<T> {
    pub rows: Vec<T>,
    pub has_more: bool,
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
    /// The highest level of the computer's that the member has beaten in each variant.
    pub levels_beaten: BTreeMap<Variant, i64>,
    /// The latest result against people, and how many times running it has come.
    pub streak: Option<(Role, usize)>,
    /// Against the asker. Games that a third player won do not count.
    pub head_to_head: Tally,
}

#[derive(FromRow)]
struct ResultCount {
    variant: Variant,
    role: Role,
    games: i64,
}

impl Tally {
    fn add(&mut self, role: Role, count: i64) {
        match role {
            Role::Won => self.won += count,
            Role::Drew => self.drew += count,
            Role::Lost => self.lost += count,
            _ => {}
        }
    }

    pub fn games(self) -> i64 {
        self.won + self.drew + self.lost
    }
}

impl<T> Page<T> {
    /// Queries ask for one row too many, to learn whether there is another page.
    pub(super) fn of(mut rows: Vec<T>, size: usize) -> Self {
        let has_more = rows.len() > size;
        rows.truncate(size);
        Self { rows, has_more }
    }
}

/// The lowest and the highest id of one server, or of all.
fn range_of(guild: Option<GuildId>) -> [i64; 2] {
    guild.map_or([0, i64::MAX], |guild| [guild.0 as i64; 2])
}

impl Queries {
    /// Up to a hundred of the challenges and running games that the viewer may see, the challenges first.
    pub async fn lobby_games(&self, scope: &Scope) -> Result<Vec<Table>> {
        let visible = visible_games(scope);
        let sql = format!(
            "SELECT id, revision, state FROM games WHERE ended_at = 0 AND live = 1 AND placed = 1 AND {visible}
             ORDER BY (SELECT COUNT(*) FROM seats WHERE game = games.id AND role = 'host') DESC,
                 (SELECT COUNT(*) FROM seats WHERE game = games.id) DESC, id LIMIT 100"
        );
        self.tables(sqlx::query_as(AssertSqlSafe(sql)).fetch(&self.readers).readable().await?).await
    }

    pub(super) async fn tables(&self, rows: Vec<GameRow>) -> Result<Vec<Table>> {
        Ok(self.decode_games(rows).await?.into_iter().map(|stored| stored.table).collect())
    }

    /// The member's running games, and the challenges from and to them.
    pub async fn live_games(&self, guild: GuildId, user: UserId) -> Result<Vec<Table>> {
        let query = sqlx::query_as(
            "SELECT id, revision, state FROM seats JOIN games ON games.id = seats.game
         WHERE member = $1 AND seats.guild = $2 AND seats.ended_at = 0 AND role IN ('playing', 'host', 'guest')",
        );
        self.tables(query.bind(user).bind(guild).fetch(&self.readers).readable().await?).await
    }

    /// One page of the member's running games and challenges, in one server or in all. Those that wait on them come
    /// first, by deadline.
    pub async fn games_page(
        &self,
        guild: Option<GuildId>,
        user: UserId,
        page: u32,
        size: usize,
    ) -> Result<Page<Table>> {
        let query = sqlx::query_scalar(
            "SELECT id FROM seats JOIN games ON games.id = seats.game
             WHERE member = $1 AND seats.guild BETWEEN $2 AND $3 AND seats.ended_at = 0 AND role IN ('playing', 'host', 'guest')
             ORDER BY CASE WHEN waits_on = $1 OR role = 'guest' THEN 0 ELSE 1 END, channel = 0, deadline IS NULL, deadline, id
             LIMIT $4 OFFSET $5",
        );
        let [first, last] = range_of(guild);
        let query = query.bind(user).bind(first).bind(last).bind(size as i64 + 1).bind(i64::from(page) * size as i64);
        let Page { rows: ids, has_more } = Page::of(query.fetch(&self.readers).readable().await?, size);
        let mut rows = Vec::new();
        for id in ids {
            rows.extend(self.game(id).await?.map(|stored| stored.table));
        }
        Ok(Page { rows, has_more })
    }

    /// The games in which it is the member's turn and they can take it, in one server or in all. The nearest deadline is first.
    pub async fn games_waiting_on(&self, guild: Option<GuildId>, user: UserId) -> Result<Vec<(GameId, Venue)>> {
        let query = sqlx::query_as(
            "SELECT id, games.guild, channel, parent, private FROM seats JOIN games ON games.id = seats.game
             WHERE member = $1 AND seats.guild BETWEEN $2 AND $3 AND seats.ended_at = 0 AND role = 'playing'
               AND waits_on = $1 AND placed = 1 AND stalled = 0
             ORDER BY deadline IS NULL, deadline, id",
        );
        let [first, last] = range_of(guild);
        let rows = query.bind(user).bind(first).bind(last).fetch(&self.readers).readable().await?;
        let game = |(id, guild, channel, parent, Flag(private))| (id, Venue { guild, channel, parent, private });
        Ok(rows.into_iter().map(game).collect())
    }

    pub async fn running_games(&self, guild: GuildId, user: UserId) -> Result<Vec<GameId>> {
        let sql = "SELECT game FROM seats WHERE member = $1 AND guild = $2 AND ended_at = 0 AND role = 'playing'";
        sqlx::query_scalar(sql).bind(user).bind(guild).fetch(&self.readers).readable().await
    }

    /// A hundred of the member's games at most: those that are running, and then the newest.
    pub async fn latest_games(&self, guild: GuildId, user: UserId) -> Result<Vec<Table>> {
        let query = sqlx::query_as(
            "SELECT id, revision, state FROM seats JOIN games ON games.id = seats.game
         WHERE member = $1 AND seats.guild = $2 AND damaged = 0 AND role NOT IN ('host', 'guest', 'importer')
         ORDER BY live DESC, seats.ended_at DESC LIMIT 100",
        );
        self.tables(query.bind(user).bind(guild).fetch(&self.readers).readable().await?).await
    }

    /// The member's running games, in all servers, in which another person is still playing.
    pub async fn games_against_people(&self, user: UserId) -> Result<Vec<Table>> {
        let query = sqlx::query_as(
            "SELECT id, revision, state FROM seats own JOIN games ON games.id = own.game
             WHERE own.member = $1 AND own.role = 'playing'
               AND EXISTS (SELECT 1 FROM seats other
                           WHERE other.game = own.game AND other.member <> $1 AND other.role = 'playing')",
        );
        self.tables(query.bind(user).fetch(&self.readers).readable().await?).await
    }

    /// The name under which the member is ranked in the server, or else last played there.
    pub async fn name_of(&self, guild: GuildId, user: UserId) -> Result<Option<String>> {
        let ranked = sqlx::query_scalar("SELECT name FROM ratings WHERE member = $1 AND guild = $2 LIMIT 1");
        if let Some(name) = ranked.bind(user).bind(guild).fetch(&self.readers).first_readable().await? {
            return Ok(Some(name));
        }
        let query = sqlx::query_as(
            "SELECT id, revision, state FROM games WHERE damaged = 0 AND id =
             (SELECT game FROM seats WHERE member = $1 AND guild = $2 ORDER BY ended_at DESC LIMIT 1)",
        );
        let latest = self.tables(query.bind(user).bind(guild).fetch(&self.readers).readable().await?).await?;
        Ok(latest.first().and_then(|table| Some(table.player(table.seat_of(user)?).person()?.name.clone())))
    }

    pub async fn stats(&self, guild: GuildId, user: UserId, asker: Option<UserId>) -> Result<Stats> {
        let mut stats = Stats::default();
        let counts = sqlx::query_as(
            "SELECT variant, role, COUNT(*) AS games FROM seats
             WHERE member = $1 AND guild = $2 AND role IN ('won', 'drew', 'lost') GROUP BY variant, role",
        );
        for ResultCount { variant, role, games } in
            counts.bind(user).bind(guild).fetch(&self.readers).readable().await?
        {
            stats.variants.entry(variant).or_default().0.add(role, games);
        }
        for (&variant, (_, rating)) in &mut stats.variants {
            *rating = self.rating(guild, variant, user).await?;
        }

        let levels = sqlx::query_as::<_, (Variant, i64)>(
            "SELECT variant, MAX(practice) FROM seats WHERE member = $1 AND guild = $2 AND role = 'won' AND practice > 0
             GROUP BY variant",
        );
        stats.levels_beaten =
            levels.bind(user).bind(guild).fetch(&self.readers).readable().await?.into_iter().collect();

        let latest = sqlx::query_scalar::<_, Role>(
            "SELECT role FROM seats WHERE member = $1 AND guild = $2 AND role IN ('won', 'drew', 'lost') AND practice IS NULL
             ORDER BY ended_at DESC LIMIT $3",
        );
        let latest = latest.bind(user).bind(guild).bind(RECENT).fetch(&self.readers).readable().await?;
        stats.streak = latest.chunk_by(PartialEq::eq).next().map(|run| (run[0], run.len()));

        if let Some(asker) = asker.filter(|&asker| asker != user) {
            let meetings = sqlx::query_as::<_, ResultCount>(
                "SELECT own.variant, own.role, COUNT(*) AS games FROM seats own CROSS JOIN seats other
                 WHERE own.member = $1 AND own.guild = $2 AND other.game = own.game AND other.member = $3
                   AND (own.role <> 'lost' OR other.role <> 'lost') GROUP BY own.variant, own.role",
            );
            for count in meetings.bind(user).bind(guild).bind(asker).fetch(&self.readers).readable().await? {
                stats.head_to_head.add(count.role, count.games);
            }
        }
        Ok(stats)
    }

    /// The member's rating after each of their latest games, oldest first.
    pub async fn rating_history(&self, guild: GuildId, user: UserId, variant: Variant) -> Result<Vec<(Time, i64)>> {
        let query = sqlx::query_as(
            "SELECT ended_at, rating FROM seats WHERE member = $1 AND guild = $2 AND variant = $3 AND rating IS NOT NULL
             ORDER BY ended_at DESC LIMIT $4",
        );
        let mut history =
            query.bind(user).bind(guild).bind(variant).bind(RECENT).fetch(&self.readers).readable().await?;
        history.reverse();
        Ok(history)
    }
}
