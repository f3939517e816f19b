//! A member's running games, and the turns that wait on them. In a direct message these span all of their servers.

use std::collections::HashMap;

use super::direct::membership;
use super::{Asker, Platform, Result, Service};
use crate::access::Member;
use crate::domain::{GameId, GuildId, Settings, UserId, Venue};
use crate::store::{Page, TurnNotice};
use crate::table::Table;

/// A game in which it is the member's turn.
pub struct WaitingTurn {
    pub table: Table,
    /// How many games wait on the member, this one included.
    pub count: usize,
    /// The settings that apply to the member in the game's server.
    pub settings: Settings,
}

/// The games that wait on a member, in the servers that they are still in.
#[derive(Default)]
struct TurnsDue {
    /// Those that they can play now, the most urgent first.
    within_reach: Vec<(GameId, Venue)>,
    is_any_out_of_reach: bool,
}

/// One member's roles in each server, each looked up at most once.
struct Memberships<'a, P> {
    user: UserId,
    known: HashMap<GuildId, Option<Member>>,
    platform: &'a P,
}

impl<'a, P: Platform> Memberships<'a, P> {
    fn new(user: UserId, platform: &'a P) -> Self {
        Self { user, known: HashMap::from([(GuildId::DIRECT, Some(Member { id: user, roles: Vec::new() }))]), platform }
    }

    fn of(asker: &Asker, platform: &'a P) -> Self {
        let mut memberships = Self::new(asker.user(), platform);
        memberships.known.insert(asker.venue.guild, Some(asker.member()));
        memberships
    }

    async fn get(&mut self, guild: GuildId) -> Result<Option<&Member>> {
        if !self.known.contains_key(&guild) {
            let found = membership(guild, self.user, self.platform).await?;
            self.known.insert(guild, found.map(|(_, member)| member));
        }
        Ok(self.known.get(&guild).and_then(Option::as_ref))
    }
}

/// The one server that a member's lists cover, or `None` for all of them.
fn server_of(asker: &Asker) -> Option<GuildId> {
    (!asker.is_direct).then_some(asker.venue.guild)
}

impl Service {
    /// One page of the member's running games and challenges.
    pub async fn own_games(
        &self,
        asker: &Asker,
        page: u32,
        size: usize,
        platform: &impl Platform,
    ) -> Result<Page<Table>> {
        let Page { rows: all, has_more } = self.store.games_page(server_of(asker), asker.user(), page, size).await?;
        let (mut memberships, mut rows) = (Memberships::of(asker, platform), Vec::new());
        for table in all {
            if memberships.get(table.venue.guild).await?.is_some() {
                self.catch_up_with_other_process(table.venue.guild).await?;
                rows.push(table);
            }
        }
        Ok(Page { rows, has_more })
    }

    /// The games in which the member can take their turn now, the most urgent first.
    pub async fn waiting_games(&self, asker: &Asker, platform: &impl Platform) -> Result<Vec<(GameId, Venue)>> {
        Ok(self.turns_due(server_of(asker), Memberships::of(asker, platform)).await?.within_reach)
    }

    /// The most urgent game that waits on the member, or else the one that comes after `skipped`.
    pub async fn next_turn(
        &self,
        asker: &Asker,
        skipped: Option<GameId>,
        platform: &impl Platform,
    ) -> Result<Option<WaitingTurn>> {
        self.note_turns_seen(asker).await?;
        let mut waiting = self.waiting_games(asker, platform).await?;
        let count = waiting.len();
        let passed = waiting.iter().position(|&(game, _)| Some(game) == skipped).map_or(0, |place| place + 1);
        waiting.rotate_left(passed);
        for (game, venue) in waiting {
            // The row may have been set aside, or the turn taken, since it was listed.
            let Some(stored) = self.store.game(game).await?.filter(|it| it.table.waits_on(asker.user())) else {
                continue;
            };
            self.catch_up_with_other_process(venue.guild).await?;
            let settings = self.store.settings(venue.guild, Some(asker.user())).await?;
            return Ok(Some(WaitingTurn { table: stored.table, count, settings }));
        }
        Ok(None)
    }

    /// The game that waits just ahead of this one, which the member must have skipped to get here.
    pub async fn last_skipped(&self, asker: &Asker, table: &Table, platform: &impl Platform) -> Option<GameId> {
        if table.is_private() {
            return None;
        }
        // The order of a round must never stop a turn from being played.
        let waiting = self.waiting_games(asker, platform).await.ok()?;
        waiting.array_windows().find(|[_, (game, _)]| *game == table.id).map(|[(ahead, _), _]| *ahead)
    }

    /// Whether it is the member's turn in a game whose channel they can no longer see.
    pub async fn has_turn_out_of_reach(&self, asker: &Asker, platform: &impl Platform) -> Result<bool> {
        Ok(self.turns_due(server_of(asker), Memberships::of(asker, platform)).await?.is_any_out_of_reach)
    }

    /// The first few games that wait on a member in all servers, and the ids of all of them.
    pub async fn turns_to_tell(
        &self,
        user: UserId,
        shown: usize,
        platform: &impl Platform,
    ) -> Result<(Vec<Table>, Vec<GameId>)> {
        let waiting = self.turns_due(None, Memberships::new(user, platform)).await?.within_reach;
        let mut tables = Vec::new();
        for &(game, venue) in waiting.iter().take(shown) {
            self.catch_up_with_other_process(venue.guild).await?;
            tables.extend(self.store.game(game).await?.map(|stored| stored.table));
        }
        Ok((tables, waiting.into_iter().map(|(game, _)| game).collect()))
    }

    pub async fn save_turn_notice(&self, user: UserId, notice: TurnNotice) -> Result {
        Ok(self.store.save_turn_notice(user, notice).await?)
    }

    /// Notes that the member has looked at their turns, so that the next one is worth a new direct message.
    pub(super) async fn note_turns_seen(&self, asker: &Asker) -> Result {
        if self.settings(asker).await?.member.dm {
            self.store.answer_turn_notice(asker.user(), asker.press.as_ref().map(|press| press.message)).await?;
        }
        Ok(())
    }

    async fn turns_due(
        &self,
        guild: Option<GuildId>,
        mut memberships: Memberships<'_, impl Platform>,
    ) -> Result<TurnsDue> {
        let mut due = TurnsDue::default();
        for (game, venue) in self.store.games_waiting_on(guild, memberships.user).await? {
            let Some(member) = memberships.get(venue.guild).await? else { continue };
            if self.server(venue.guild).await?.may_act_from_afar(member, venue, true) {
                due.within_reach.push((game, venue));
            } else {
                due.is_any_out_of_reach = true;
            }
        }
        Ok(due)
    }
}
