//! A server's finished games, as far as someone may see them.

use sqlx::AssertSqlSafe;

use super::rows::Rows;
use super::visibility::visible_games;
use super::{Page, Queries, Result};
use crate::access::Scope;
use crate::domain::UserId;
use crate::rules::Variant;
use crate::table::Table;

/// Five games of four players with the longest names just fit a message.
pub const GAMES_PER_PAGE: usize = 5;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct HistoryFilter {
    pub player: Option<UserId>,
    pub variant: Option<Variant>,
}

impl Queries {
    /// Finished games that the viewer may see, newest first, in pages of `size`.
    pub async fn history(&self, scope: &Scope, filter: HistoryFilter, page: u32, size: usize) -> Result<Page<Table>> {
        let visible = visible_games(scope);
        let sql = if filter.player.is_some() {
            // This starts from the player's seats, because they have far fewer than the server has games.
            format!(
                "SELECT id, revision, state FROM seats CROSS JOIN games
                 WHERE games.id = seats.game AND seats.member = $4 AND seats.guild = $5 AND seats.ended_at > 0
                   AND damaged = 0 AND ($3 = '' OR seats.variant = $3) AND {visible}
                 ORDER BY seats.ended_at DESC LIMIT $1 OFFSET $2"
            )
        } else {
            // The variant is named outright, so that the database picks its index.
            let of_variant = if filter.variant.is_some() { "variant = $3" } else { "$3 = ''" };
            format!(
                "SELECT id, revision, state FROM games WHERE ended_at > 0 AND {of_variant} AND damaged = 0 AND {visible}
                 ORDER BY ended_at DESC LIMIT $1 OFFSET $2"
            )
        };
        let mut query = sqlx::query_as(AssertSqlSafe(sql))
            .bind(size as i64 + 1)
            .bind(i64::from(page) * size as i64)
            .bind(filter.variant.map_or("", Variant::name));
        if let Some(player) = filter.player {
            query = query.bind(player).bind(scope.here().guild);
        }
        let Page { rows, has_more } = Page::of(query.fetch(&self.readers).readable().await?, size);
        Ok(Page { rows: self.tables(rows).await?, has_more })
    }
}
