//! Changing games, by a member's request or by an event.

use super::{Asker, Error, Result, Service};
use crate::domain::GameId;
use crate::refusal::Limit;
use crate::store::{Batch, GameWrite, Quota, StoreError, Stored};
use crate::table::{Event, Request, Stage, TableRefusal};

impl Service {
    /// Carries out a member's request. When this returns, the change is on disk.
    pub async fn request(&self, stored: Stored, asker: &Asker, request: &Request) -> Result<Stored> {
        let user = asker.person.id;
        let table = &stored.table;
        // A request may ping other members, which is limited. Agreeing to something lifts that limit for whoever asked.
        let mut pinged = Vec::new();
        let mut agrees_with = None;
        match (request, &table.stage) {
            (Request::Accept, Stage::Challenge(challenge)) => {
                self.check_not_banned(table.venue.guild, [&asker.person, &challenge.host]).await?;
                agrees_with = Some(challenge.host.id);
            }
            (Request::Answer { agrees: true, .. }, Stage::Playing(running)) => {
                agrees_with = running.offer.as_ref().and_then(|offer| table.player(offer.asker).user());
            }
            (Request::Propose(_), _) => {
                let seats = table.human_opponents(table.active_seat(user)?);
                pinged.extend(seats.into_iter().filter_map(|seat| table.player(seat).user()));
                self.limiter.check(Limit::Pings, user, &pinged, self.now())?;
            }
            _ => {}
        }

        if matches!(request, Request::Play { .. } | Request::Swap { .. }) && table.waits_on(user) {
            self.note_turns_seen(asker).await?;
        }
        let (id, guild) = (table.id, table.venue.guild);
        let quota = (*request == Request::Accept).then_some(Quota::RunningGames(user));
        let mut known = Some(stored);
        let decide = || {
            let known = known.take();
            async move {
                let old = self.latest(id, known).await?.ok_or(TableRefusal::ChallengeOver)?;
                if old.table.has_handled(asker.interaction) {
                    return Err(Error::Duplicate);
                }
                let mut table = old.table.clone().decide(&asker.person, request, &self.environment(guild))?;
                table.record_interaction(asker.interaction);
                if matches!(request, Request::Play { .. }) {
                    self.check_computer_may_move(&table).await?;
                }
                let quotas = self.room_in(guild, quota.as_slice()).await?;
                Ok(Batch::new(guild).with(GameWrite::Update { old, table }).with_all(quotas))
            }
        };
        let stored = self.transact(decide).await?.into_game().ok_or(TableRefusal::ChallengeOver)?;
        self.limiter.spend(Limit::Pings, user, &pinged, self.now()).ok();
        if let Some(asker) = agrees_with {
            self.limiter.reset(Limit::Pings, asker, user);
        }
        Ok(stored)
    }

    /// Applies an event. Returns the game as it then is, or `None` if it no longer exists.
    pub async fn apply(&self, stored: Stored, event: &Event) -> Result<Option<Stored>, StoreError> {
        let (id, guild) = (stored.table.id, stored.table.venue.guild);
        let mut known = Some(stored);
        let decide = || {
            let known = known.take();
            async move {
                let write = self.latest(id, known).await?.map(|old| self.after_event(old, event));
                Ok::<_, StoreError>(Batch::new(guild).with_all(write))
            }
        };
        Ok(self.transact(decide).await?.into_game())
    }

    pub(super) fn after_event(&self, old: Stored, event: &Event) -> GameWrite {
        let mut table = old.table.clone();
        table.apply(event, &self.environment(table.venue.guild));
        GameWrite::change(old, table)
    }

    /// Applies an event to a game that has not been loaded.
    pub(super) async fn apply_by_id(&self, id: GameId, event: &Event) -> Result<Option<Stored>, StoreError> {
        let Some(stored) = self.store.game(id).await? else { return Ok(None) };
        self.apply(stored, event).await
    }

    /// The game as the caller has already loaded it, or else as it is stored now.
    pub(super) async fn latest(&self, id: GameId, known: Option<Stored>) -> Result<Option<Stored>, StoreError> {
        if known.is_some() { Ok(known) } else { self.store.game(id).await }
    }
}
