//! Settings, and deleting a member's data.

use super::{Result, Service};
use crate::domain::{GuildId, UserId};
use crate::store::{MemberChange, ServerChange};
use crate::table::Event;

impl Service {
    pub async fn change_member_settings(&self, user: UserId, change: MemberChange) -> Result {
        Ok(self.store.change_member(user, change).await?)
    }

    pub async fn change_server_settings(&self, guild: GuildId, change: ServerChange) -> Result {
        Ok(self.store.change_server(guild, change).await?)
    }

    /// Resigns the member's games, and removes their id and name everywhere.
    pub async fn forget(&self, user: UserId) -> Result {
        for id in self.store.games_naming(user).await? {
            let Some(stored) = self.store.game(id).await? else {
                self.store.erase_from_damaged(id, user).await?;
                continue;
            };
            // There are two steps, so that a resignation is rated as any other before the seat loses its name.
            if stored.table.is_live() {
                self.apply(stored, &Event::Quit(user)).await?;
            }
            self.apply_by_id(id, &Event::Erase(user)).await?;
        }
        Ok(self.store.delete_member(user).await?)
    }
}
