//! What happens to games when a server or a channel comes and goes.

use std::collections::HashSet;

use super::Service;
use crate::domain::{GameId, GuildId, Shard, Span};
use crate::store::{StoreError, Unfinished};
use crate::table::Event;

/// How long a server's data outlives the bot's removal.
const RETENTION: Span = Span::days(30);
/// Longer than any stopwatch can run without being booked.
const UPTIME_KEPT: Span = Span::days(90);

impl Service {
    /// Applies an event to those of the server's unfinished games that it concerns, and returns them.
    pub async fn notify_all(
        &self,
        guild: GuildId,
        event: &Event,
        concerns: impl Fn(&Unfinished) -> bool,
    ) -> Result<Vec<GameId>, StoreError> {
        let games = self.store.unfinished_in(guild).await?;
        let ids: Vec<_> = games.into_iter().filter(concerns).map(|game| game.id).collect();
        for &id in &ids {
            self.notify(id, event).await?;
        }
        Ok(ids)
    }

    /// The server has removed the bot. Its games wait, in case that was a mistake.
    pub async fn removed_from(&self, guild: GuildId) -> Result<(), StoreError> {
        self.notify_all(guild, &Event::CutOff, |_| true).await?;
        self.store.mark_removed(guild, self.now()).await
    }

    /// Takes the list of all of the shard's servers, to catch up on removals and returns that were missed.
    pub async fn roll_call(&self, shard: Shard, present: &HashSet<GuildId>) -> Result<(), StoreError> {
        for (guild, is_removed) in self.store.servers(shard).await? {
            match (present.contains(&guild), is_removed) {
                (false, false) => self.removed_from(guild).await?,
                (true, true) => self.store.mark_present(guild).await?,
                _ => {}
            }
        }
        Ok(())
    }

    /// Deletes what is no longer to be kept.
    pub async fn sweep(&self, shard: Shard) -> Result<(), StoreError> {
        let purged = self.store.purge_removed(shard, self.now() - RETENTION).await?;
        if purged > 0 {
            tracing::info!(servers = purged, "deleted the data of servers that removed the bot");
        }
        self.store.forget_sessions(self.now() - UPTIME_KEPT).await
    }
}
