//! Gives each viewer their scope, and finds the games and tournaments in it.

use std::collections::HashSet;
use std::sync::{Arc, Mutex};

use super::{Asker, Platform, Result, Service};
use crate::access::{AccessRefusal, Change, Member, Purpose, Scope, Server};
use crate::cache::Cache;
use crate::domain::{ChannelId, GameId, GuildId, Obstacle, Person, Player, TournamentId, UserId, Venue};
use crate::refusal::{Limit, Refusal};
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

    /// Stores a change of roles or channels, and lets the tournaments see whether they can go on. Returns the channels in which the bot has gained a permission.
    pub(super) async fn change_server(&self, guild: GuildId, change: &Change) -> Result<Vec<ChannelId>, StoreError> {
        let old = self.store.server(guild).await?;
        let mut new = old.clone();
        new.apply(change);
        let saved = if new == old { Ok(()) } else { self.store.save_server(&old, &new).await };
        self.servers.cache.invalidate(|&cached| cached == guild);
        lock(&self.servers.followed).insert(guild);
        saved?;
        let opened = new.opened_to_bot_since(&old);
        if !opened.is_empty()
            || !old.opened_to_bot_since(&new).is_empty()
            || matches!(change, Change::ChannelDeleted(_))
        {
            self.wake_tournaments(guild).await?;
        }
        Ok(opened)
    }

    /// What the answer to a request may show.
    pub(super) async fn scope(&self, asker: &Asker) -> Result<Scope> {
        if asker.is_sharing { self.scope_in(asker.venue).await } else { self.scope_of(asker).await }
    }

    /// Lets the answer to a request go to the whole channel, if the member may post there.
    pub fn begin_sharing(&self, asker: &mut Asker) -> Result {
        if !asker.may_post() {
            return Err(AccessRefusal::MayNotPost.into());
        }
        self.spend(Limit::Shares, asker.user())?;
        asker.is_sharing = true;
        Ok(())
    }

    /// What the member may see in a private answer.
    pub(super) async fn scope_of(&self, asker: &Asker) -> Result<Scope> {
        Ok(Scope::of_member(self.server(asker.venue.guild).await?, asker.member(), asker.venue))
    }

    /// What may be named in a public message there.
    pub async fn scope_in(&self, channel: Venue) -> Result<Scope> {
        Ok(Scope::of_channel(self.server(channel.guild).await?, channel))
    }

    /// The server's games channel, if a game that was asked for in `from` may be played there by these players.
    /// The roles of the `others` are looked up, but only if they could matter.
    pub(super) async fn games_channel_for(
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

    /// Refuses a tournament whose card is in this venue, if these players' games could get no threads. Those are in
    /// the games channel where that is allowed, and otherwise in the card's channel.
    pub(super) async fn check_place_for_games(
        &self,
        card: Venue,
        players: &[Member],
        platform: &impl Platform,
    ) -> Result {
        let home = self.games_channel_for(card, players, &[], platform).await?;
        let has_home = self.store.settings(card.guild, None).await?.server.channel.is_some();
        let channel = home.unwrap_or(card.top_channel());
        let is_in_thread = home.is_none() && card.parent.is_some();
        let server = self.server(card.guild).await?;
        match if is_in_thread { Err(Obstacle::WrongKind) } else { server.check(Purpose::Threads, channel) } {
            Ok(()) => Ok(()),
            Err(Obstacle::WrongKind) if has_home => Err(AccessRefusal::GamesChannelHasOtherReaders.into()),
            Err(Obstacle::WrongKind) => Err(AccessRefusal::TournamentNeedsThreads.into()),
            Err(why) => Err(AccessRefusal::NoPlaceForGames(channel, why).into()),
        }
    }

    /// Refuses a challenge that one of its guests could not see.
    pub(super) async fn check_guests_can_see(&self, asker: &Asker, guests: &[(Person, Member)]) -> Result {
        let server = self.server(asker.venue.guild).await?;
        let channel = asker.venue.top_channel();
        // The asker evidently sees the channel. If our copy of its permissions denies that, it proves nothing.
        let is_known = server.can_view(&asker.member(), channel);
        match guests.iter().find(|(_, member)| is_known && !server.can_view(member, channel)) {
            Some((guest, _)) => Err(AccessRefusal::GuestCannotSee(Player::Person(guest.clone())).into()),
            None => Ok(()),
        }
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

    /// The name of a game's tournament, if it has one that the viewer may see.
    pub(super) async fn event_of(&self, scope: &Scope, table: &Table) -> Result<Option<String>> {
        let Some(id) = table.tournament() else { return Ok(None) };
        Ok(self.visible_tournament(scope, id).await?.map(|tournament| tournament.conditions.name))
    }

    /// Those of the server's latest tournaments, or of its unfinished ones, that the viewer may see.
    pub(super) async fn tournaments(&self, scope: &Scope, only_live: bool) -> Result<Vec<Tournament>> {
        let mut tournaments = self.store.tournaments(scope.here().guild, only_live).await?;
        tournaments.retain(|tournament| scope.sees(tournament.venue, tournament.users()));
        Ok(tournaments)
    }

    /// The tournaments that a command without an id could mean: that of this thread's game, or else the unfinished
    /// ones whose cards are here, or else all that are unfinished, or else the latest.
    pub async fn tournaments_meant(&self, asker: &Asker) -> Result<Vec<Tournament>> {
        let scope = &self.scope(asker).await?;
        let here = scope.here();
        let game = self.latest_in(here.channel).await?;
        if let Some(id) = game.and_then(|stored| stored.table.tournament()) {
            return Ok(Vec::from_iter(self.visible_tournament(scope, id).await?));
        }
        let live = self.tournaments(scope, true).await?;
        let (near, far): (Vec<_>, Vec<_>) = live.into_iter().partition(|it| it.venue.channel == here.channel);
        Ok(match (near.is_empty(), far.is_empty()) {
            (false, _) => near,
            (_, false) => far,
            _ => self.tournaments(scope, false).await?.into_iter().take(1).collect(),
        })
    }

    /// Those of a tournament's games that the viewer may see. Each is judged by its own channel and players.
    pub(super) async fn tournament_games(&self, scope: &Scope, tournament: &Tournament) -> Result<Vec<Table>> {
        let mut tables = Vec::new();
        for game in tournament.legs().filter_map(|leg| leg.game) {
            tables.extend(self.visible_game(scope, game).await?.map(|stored| stored.table));
        }
        Ok(tables)
    }
}
