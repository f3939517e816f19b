//! Gives each viewer their scope, and finds the games and tournaments in it.

use std::collections::HashSet;
use std::sync::{Arc, Mutex};

use super::{Asker, Platform, Result, Service};
use crate::access::{Change, Member, Scope, Server};
use crate::cache::Cache;
use crate::domain::{ChannelId, GameId, GuildId, Refusal, TournamentId, UserId, Venue};
use crate::store::{StoreError, Stored};
use crate::sync::lock;
use crate::table::{Stage, Table};
use crate::tournament::Tournament;

/// The servers in use are kept in memory. Thousands of idle ones are not.
const CACHED_SERVERS: usize = 256;

pub(super) struct KnownServers {
    /// Those whose changes reach this process. Any other is on another process's shard, and is never cached.
    followed: Mutex<HashSet<GuildId>>,
    cache: Cache<GuildId, Arc<Server>>,
}

impl Default for KnownServers {
    fn default() -> Self {
        Self { followed: Mutex::default(), cache: Cache::new(CACHED_SERVERS) }
    }
}

impl Service {
    /// The server's roles and channels, with everything applied that Discord has reported so far.
    pub async fn server(&self, guild: GuildId) -> Result<Arc<Server>> {
        if !self.is_caught_up(guild).await {
            return Err(Refusal::Busy.into());
        }
        let load = async { self.store.server(guild).await.map(Arc::new) };
        let is_followed = lock(&self.servers.followed).contains(&guild);
        Ok(if is_followed { self.servers.cache.get_or_load(guild, load).await } else { load.await }?)
    }

    /// Stores a change of roles or channels. Returns the channels in which the bot has gained a permission.
    pub(super) async fn change_server(&self, guild: GuildId, change: &Change) -> Result<Vec<ChannelId>, StoreError> {
        let old = self.store.server(guild).await?;
        let mut new = old.clone();
        new.apply(change);
        let saved = if new == old { Ok(()) } else { self.store.save_server(&old, &new).await };
        self.servers.cache.invalidate(|&cached| cached == guild);
        lock(&self.servers.followed).insert(guild);
        saved.map(|()| new.opened_to_bot_since(&old))
    }

    /// What the member may see in a private answer.
    pub async fn scope_of(&self, asker: &Asker) -> Result<Scope> {
        Ok(Scope::of_member(self.server(asker.venue.guild).await?, asker.member(), asker.venue))
    }

    /// What may be named in a public message there.
    pub async fn scope_in(&self, channel: Venue) -> Result<Scope> {
        Ok(Scope::of_channel(self.server(channel.guild).await?, channel))
    }

    /// The server's games channel, if a game that was asked for in `from` may be played there by these players.
    /// The roles of the `others` are looked up, but only if they could matter.
    pub async fn games_channel_for(
        &self,
        from: Venue,
        known: &[Member],
        others: &[UserId],
        platform: &impl Platform,
    ) -> Result<Option<ChannelId>> {
        let Some(home) = self.store.settings(from.guild, None).await?.server.channel else { return Ok(None) };
        let server = self.server(from.guild).await?;
        let mut players = known.to_vec();
        if server.may_move(from, home, players.iter()) && !server.everyone_can_view(home) {
            for &user in others {
                players.extend(platform.member(from.guild, user).await?);
            }
        }
        Ok(server.may_move(from, home, players.iter()).then_some(home))
    }

    /// A challenge or a game, if the viewer may see it. An import is for its owner alone.
    pub async fn visible_game(&self, scope: &Scope, id: GameId) -> Result<Option<Stored>> {
        let is_visible = |Stored { table, .. }: &Stored| match &table.stage {
            Stage::Imported(imported) => scope.user() == Some(imported.by) && scope.here().guild == table.venue.guild,
            _ => scope.sees(table.venue, table.users()),
        };
        Ok(self.store.game(id).await?.filter(is_visible))
    }

    pub async fn visible_tournament(&self, scope: &Scope, id: TournamentId) -> Result<Option<Tournament>> {
        let tournament = self.store.tournament(id).await?.map(|stored| stored.tournament);
        Ok(tournament.filter(|tournament| scope.sees(tournament.venue, tournament.users())))
    }

    /// Those of the server's latest tournaments, or of its unfinished ones, that the viewer may see.
    pub async fn tournaments(&self, scope: &Scope, only_live: bool) -> Result<Vec<Tournament>> {
        let mut tournaments = self.store.tournaments(scope.here().guild, only_live).await?;
        tournaments.retain(|tournament| scope.sees(tournament.venue, tournament.users()));
        Ok(tournaments)
    }

    /// Those of a tournament's games that the viewer may see. Each is judged by its own channel and players.
    pub async fn tournament_games(&self, scope: &Scope, tournament: &Tournament) -> Result<Vec<Table>> {
        let mut tables = Vec::new();
        for game in tournament.legs().filter_map(|leg| leg.game) {
            tables.extend(self.visible_game(scope, game).await?.map(|stored| stored.table));
        }
        Ok(tables)
    }
}
