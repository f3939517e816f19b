//! What is done to the whole database: at each start, and once an hour.

use super::{Result, Service};
use crate::job::{Announcement, Job};
use crate::ruling::DRAFT_LIFETIME;
use crate::table::Event;
use crate::tournament::{Bulletin, Tournament};

impl Service {
    /// Finishes what an upgrade, a restore or a crash has left undone. It comes before any request or timer.
    pub(super) async fn catch_up_at_start(&self) -> Result {
        self.load_vacations(None).await?;
        self.store.index_games().await?;
        for game in self.store.recover_games().await? {
            tracing::info!(%game, "a game that was set aside can be read again");
            let Some(stored) = self.apply_by_id(game, &Event::Recovered).await? else { continue };
            let Some(id) = stored.table.tournament() else { continue };
            self.schedule(stored.table.venue.guild, &[Job::RunTournament(id)]).await?;
            // Its director may have had the pairing played again meanwhile.
            if self.store.tournament(id).await?.is_some_and(|it| it.tournament.leg_of(game).is_none()) {
                self.apply(stored, &Event::Unpaired).await?;
            }
        }
        for erasure in self.store.pending_erasures().await? {
            self.erase(erasure).await?;
        }
        if self.store.is_copy().await? {
            self.reopen_after_restore().await?;
        }
        Ok(())
    }

    /// The channels show a future that has been lost, so every game and every card is shown again as it now stands.
    async fn reopen_after_restore(&self) -> Result {
        tracing::info!("the database comes from a backup, so each running game's board is posted again");
        for guild in self.store.servers(crate::domain::Shard::ONLY).await?.into_iter().map(|server| server.guild) {
            for game in self.store.unfinished_in(guild).await? {
                self.apply_by_id(game.id, &Event::Restored).await?;
            }
            let tournaments = self.store.tournaments(guild, true).await?;
            let tell = |tournament: &Tournament| {
                let bulletin = Announcement::Bulletin(tournament.id, Bulletin::Restored(self.now()));
                [Job::ShowCard(tournament.id), bulletin.posted_in(tournament.venue.channel)]
            };
            self.schedule(guild, &tournaments.iter().flat_map(tell).collect::<Vec<_>>()).await?;
        }
        Ok(self.store.clear_copy_mark().await?)
    }

    /// Deletes what nothing needs any more, also in servers where nothing happens.
    pub async fn tidy_up(&self) -> Result {
        self.store.delete_drafts(self.now() - DRAFT_LIFETIME).await?;
        self.store.delete_past_vacations(self.now()).await?;
        Ok(self.store.mirror_erasures().await?)
    }
}
