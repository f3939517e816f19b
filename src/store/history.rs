//! A server's finished games, as far as someone may see them.

use super::{Page, Reader, Result};
use crate::domain::{UserId, Venue};
use crate::rules::Variant;
use crate::table::Table;

/// Five games of four players with the longest names just fit a message.
pub const GAMES_PER_PAGE: usize = 5;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct HistoryFilter {
    pub player: Option<UserId>,
    pub variant: Option<Variant>,
}

/// The finished games of a server that member `$3` may see from channel `$2`, of variant `$6` unless that is empty.
const HISTORY: &str = "SELECT id, revision, state FROM games WHERE guild = $1 AND ended_at > 0 AND damaged = 0
    AND ($6 = '' OR EXISTS (SELECT 1 FROM seats kind WHERE kind.game = games.id AND kind.variant = $6))
    AND (channel = $2 OR EXISTS (SELECT 1 FROM seats own WHERE own.game = games.id AND own.member = $3)
        OR private = 0 AND EXISTS (SELECT 1 FROM channels shown
            WHERE shown.guild = $1 AND hidden = 0 AND shown.channel = COALESCE(games.parent, games.channel)))
    ORDER BY ended_at DESC LIMIT $4 OFFSET $5";

/// The same, of player `$7`. It starts from their seats, because they have far fewer than the server has games.
const HISTORY_OF_PLAYER: &str = "SELECT id, revision, state FROM seats CROSS JOIN games
    WHERE games.id = seats.game AND seats.member = $7 AND seats.guild = $1 AND seats.ended_at > 0 AND damaged = 0
    AND ($6 = '' OR variant = $6)
    AND (channel = $2 OR EXISTS (SELECT 1 FROM seats own WHERE own.game = games.id AND own.member = $3)
        OR private = 0 AND EXISTS (SELECT 1 FROM channels shown
            WHERE shown.guild = $1 AND hidden = 0 AND shown.channel = COALESCE(games.parent, games.channel)))
    ORDER BY seats.ended_at DESC LIMIT $4 OFFSET $5";

impl Reader {
    /// Finished games that the viewer may see from there, newest first.
    pub async fn history(&self, from: Venue, viewer: UserId, filter: HistoryFilter, page: u32) -> Result<Page<Table>> {
        self.history_page(from, viewer, filter, page, GAMES_PER_PAGE).await
    }

    /// The same, in pages of any size.
    pub async fn history_page(
        &self,
        from: Venue,
        viewer: UserId,
        filter: HistoryFilter,
        page: u32,
        size: usize,
    ) -> Result<Page<Table>> {
        let mut query = sqlx::query_as(if filter.player.is_some() { HISTORY_OF_PLAYER } else { HISTORY })
            .bind(from.guild)
            .bind(from.channel)
            .bind(viewer)
            .bind(size as i64 + 1)
            .bind(i64::from(page) * size as i64)
            .bind(filter.variant.map_or("", Variant::name));
        if let Some(player) = filter.player {
            query = query.bind(player);
        }
        let Page { rows, has_more } = Page::of(query.fetch_all(&self.readers).await?, size);
        Ok(Page { rows: self.tables(rows).await?, has_more })
    }
}
