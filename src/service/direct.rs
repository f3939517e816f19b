//! Requests from direct messages, which reach this process whichever shard their game's server is on.

use super::{Asker, Platform, Result, Service};
use crate::access::{AccessRefusal, Member};
use crate::domain::{GameId, GuildId, Person, UserId};
use crate::refusal::Refusal;
use crate::table::DeliveryError;

impl Service {
    /// Makes a request from a direct message one in a game's server, with the name and roles that the member has there now.
    pub async fn enter_server_of(&self, asker: &mut Asker, game: GameId, platform: &impl Platform) -> Result {
        let guild = self.store.game(game).await?.ok_or(Refusal::NoSuchGame)?.table.venue.guild;
        if guild != asker.venue.guild {
            let (person, member) = membership(guild, asker.user(), platform).await?.ok_or(AccessRefusal::LeftServer)?;
            (asker.person, asker.roles, asker.venue.guild) = (person, member.roles, guild);
            self.catch_up_with_other_process(guild).await?;
        }
        Ok(())
    }

    /// Reads what the clocks of a server depend on, if another process holds its shard.
    pub(super) async fn catch_up_with_other_process(&self, guild: GuildId) -> Result {
        if !self.uptime.is_kept_here(guild) {
            self.uptime.learn(self.store.sessions().await?);
            self.load_vacations(Some(guild)).await?;
        }
        Ok(())
    }
}

/// The member as they are in a server now. It is `None` if they have left it, or the bot has.
pub(super) async fn membership(
    guild: GuildId,
    user: UserId,
    platform: &impl Platform,
) -> Result<Option<(Person, Member)>> {
    match platform.person(guild, user).await {
        Err(DeliveryError::Blocked) => Ok(None),
        found => Ok(found?),
    }
}
