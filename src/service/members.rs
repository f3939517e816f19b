//! What is a member's own: settings, try-out boards, and deleting a member's data.

use super::{Result, Service};
use crate::domain::{GameId, GuildId, MemberSetting, ServerSetting, UserId};
use crate::table::{Event, TryOut};

impl Service {
    pub async fn change_member_settings(&self, user: UserId, changes: &[MemberSetting]) -> Result {
        Ok(self.store.change_member(user, changes).await?)
    }

    pub async fn change_server_settings(&self, guild: GuildId, changes: &[ServerSetting]) -> Result {
        Ok(self.store.change_server(guild, changes).await?)
    }

    pub async fn save_try_out(&self, guild: GuildId, user: UserId, game: GameId, try_out: &TryOut) -> Result {
        Ok(self.store.save_try_out(guild, user, game, try_out, self.now()).await?)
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
        self.store.delete_member(user).await?;
        Ok(self.load_vacations(None).await?)
    }
}
