//! Opening games, and changing them.

use std::time::Duration;

use super::{Asker, Error, Result, Service};
use crate::domain::{GameId, Span, Venue};
use crate::job::REPLY_GRACE;
use crate::refusal::Limit;
use crate::store::{Batch, GameWrite, Quota, StoreError, Stored};
use crate::table::{Event, NewGame, Origin, Placement, Request, Stage, TableRefusal, Thread};

/// How long a member who asked for a thread is kept waiting for its link.
pub(super) const THREAD_WAIT: Span = Span::seconds(20);
/// Another process may be the one that creates the thread, so the database is asked this often.
const THREAD_POLL: Duration = Duration::from_millis(500);

/// Where a new game goes, and how its channel first hears of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Destination {
    /// In this channel, where the caller shows the challenge in its reply.
    InReply,
    /// In a new thread of the venue. `link_in` gets a public link to it.
    InThread { link_in: Option<Venue> },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ThreadStatus {
    Created(Venue),
    Refused,
    /// Discord is failing, and the job keeps trying.
    Delayed,
}

/// The name of the request for a rematch. All who press the button ask for the same game.
fn rematch_request(game: GameId) -> String {
    format!("rematch:{game}")
}

impl Service {
    /// Opens a table. If it is a rematch that somebody else has just asked for, that table is returned instead.
    pub async fn open(
        &self,
        new_game: &NewGame,
        venue: Venue,
        asker: &Asker,
        destination: Destination,
    ) -> Result<Stored> {
        let request = match new_game.origin {
            Origin::Rematch(game) => rematch_request(game),
            Origin::Member | Origin::Tournament { .. } | Origin::Ladder => format!("interaction:{}", asker.interaction),
        };
        let decide = || async {
            let batch = Batch::new(venue.guild);
            if let Some(earlier) = self.store.live_for(&request).await? {
                if earlier.table.has_handled(asker.interaction) {
                    return Err(Error::Duplicate);
                }
                return Ok(batch.with(GameWrite::Unchanged(earlier)));
            }
            if destination == Destination::InReply
                && let Some(Stored { table, .. }) = self.store.live_in(venue.channel).await?
                && self.store.live_for(&request).await?.is_none()
            {
                return Err(table.occupancy().into());
            }
            let host = new_game.host.id;
            let quotas = self.room_in(venue.guild, &[Quota::OpenChallenges(host), Quota::RunningGames(host)]).await?;
            let environment = self.environment(venue.guild);
            let id = GameId::from_bits(self.random());
            let placement = match destination {
                Destination::InReply => Placement { id, venue, thread: Thread::None, link_in: None },
                Destination::InThread { link_in } => Placement { id, venue, thread: Thread::Wanted, link_in },
            };
            let mut table = new_game.clone().open(placement, &environment);
            table.record_interaction(asker.interaction);
            if destination == Destination::InReply && matches!(table.stage, Stage::Challenge(_)) {
                table.outbox.hold_until(environment.now + REPLY_GRACE);
            }
            Ok(batch.with(GameWrite::Insert { table, request: Some(request.clone()) }).with_all(quotas))
        };
        Ok(self.transact(decide).await?.into_game().ok_or(TableRefusal::ChallengeOver)?)
    }

    /// The rematch of a game, if one is waiting or running.
    pub async fn rematch_of(&self, game: GameId) -> Result<Option<Stored>> {
        Ok(self.store.live_for(&rematch_request(game)).await?)
    }

    /// Waits a while for the job that creates a game's thread.
    pub async fn wait_for_thread(&self, id: GameId) -> Result<ThreadStatus> {
        let wait = async {
            loop {
                let changed = self.threads_changed.notified();
                match self.store.game(id).await?.map(|stored| stored.table) {
                    Some(table) if table.thread != Thread::Wanted => {
                        return Ok(ThreadStatus::Created(table.venue));
                    }
                    Some(table) if table.is_live() => drop(tokio::time::timeout(THREAD_POLL, changed).await),
                    _ => return Ok(ThreadStatus::Refused),
                }
            }
        };
        tokio::time::timeout(THREAD_WAIT.duration(), wait).await.unwrap_or(Ok(ThreadStatus::Delayed))
    }

    /// Carries out a member's request. When this returns, the change is on disk.
    pub async fn request(&self, stored: Stored, asker: &Asker, request: &Request) -> Result<Stored> {
        let user = asker.person.id;
        let table = &stored.table;
        // Whom this request pings, and whose earlier pings it takes up.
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
                let seats = table.must_agree(table.active_seat(user)?);
                pinged.extend(seats.into_iter().filter_map(|seat| table.player(seat).user()));
                self.limiter.check(Limit::Pings, user, &pinged, self.now())?;
            }
            _ => {}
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
