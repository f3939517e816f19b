//! Deleting a member's data.

use super::Service;
use crate::domain::{GameId, GuildId, UserId};
use crate::store::StoreError;
use crate::table::Event;

impl Service {
    /// Resigns the member's games and removes their id and name everywhere. Returns the games that were live.
    pub async fn forget(&self, user: UserId) -> Result<Vec<(GameId, GuildId)>, StoreError> {
        let mut live = Vec::new();
        for id in self.store.games_naming(user).await? {
            let Some(stored) = self.store.game(id).await? else { continue };
            // Two steps, so that a resignation is rated as any other before the seat loses its name.
            if stored.table.is_live() {
                live.push((id, stored.table.venue.guild));
                self.absorb(stored, &Event::Quit(user)).await?;
            }
            self.notify(id, &Event::Erase(user)).await?;
        }
        self.store.delete_member(user).await?;
        Ok(live)
    }
}
