//! Opening a challenge or a game, in the asker's channel, in a new thread or in the games channel.

use std::time::Duration;

use super::{Asker, Error, Platform, Press, Result, Service};
use crate::access::{AccessRefusal, ChannelKind, Member, Purpose};
use crate::domain::{ChannelId, GameId, Level, Person, Span, Venue};
use crate::job::REPLY_GRACE;
use crate::refusal::Refusal;
use crate::store::{Batch, GameWrite, Quota, Stored};
use crate::table::{
    DeliveryError, Event, NewGame, Occupancy, Origin, Placement, Request, Stage, Table, TableRefusal, Thread, Wish,
};

/// How long a member who asked for a thread is kept waiting for its link.
pub(super) const THREAD_WAIT: Span = Span::seconds(20);
/// Another process may be the one that creates the thread, so the database is asked this often.
const THREAD_POLL: Duration = Duration::from_millis(500);

/// Where a new game goes, and how its channel first hears of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Destination {
    /// In this channel, where the caller shows the challenge in its reply.
    InReply,
    /// In a new thread of the venue. `link_in` gets a public link to it.
    InThread { link_in: Option<Venue> },
    /// Nowhere, because only its player is to see it.
    Private,
}

/// Where a new challenge or game has gone.
#[derive(Debug)]
pub enum Opened {
    /// It is in the asker's channel. If it is a challenge, the caller shows it in its reply.
    Here(Box<Stored>),
    InThread {
        /// It is `None` while Discord is failing, and the job that creates the thread keeps trying.
        thread: Option<Venue>,
        /// What is using the asker's channel, if that is why the game is not there.
        displaced_by: Option<Occupancy>,
    },
    /// Someone had just asked for the same rematch, and it is there.
    Rematch(Venue),
    /// It is a private game, which the caller shows.
    Private(Box<Table>),
}

/// The key by which all requests for one game's rematch open the same table, whoever presses the button.
fn rematch_request(game: GameId) -> String {
    format!("rematch:{game}")
}

impl Service {
    /// Opens a table where the server's settings put it. `thread` is the member's own wish, if they stated one.
    /// `known` has the roles of those guests for whom the request brought them along.
    pub async fn challenge(
        &self,
        asker: &Asker,
        new_game: &NewGame,
        thread: Option<bool>,
        known: &[Member],
        platform: &impl Platform,
    ) -> Result<Opened> {
        if asker.is_direct {
            return Err(AccessRefusal::NotInServer.into());
        }
        let guests = guests_of(asker, new_game, known, platform).await;
        let settings = self.store.settings(asker.venue.guild, None).await?.server;
        let players: Vec<_> = guests.iter().map(|(_, member)| member.clone()).chain([asker.member()]).collect();
        let home = self.games_channel_for(asker.venue, &players, &[], platform).await?;
        match home.filter(|_| thread.unwrap_or(settings.threads || !new_game.is_practice())) {
            Some(home) => self.open_in_games_channel(asker, new_game, home).await,
            None => self.open_here(asker, new_game, thread, &guests, platform).await,
        }
    }

    /// An open challenge that meets a wish, and that the member could accept.
    pub async fn challenge_meeting(&self, asker: &Asker, wish: &Wish) -> Result<Option<Table>> {
        let mut tables = self.store.lobby_games(&self.scope_of(asker).await?).await?;
        tables.retain(|table| wish.is_met_by(table, asker.user()));
        for table in tables {
            let is_within_reach =
                table.venue.channel == asker.venue.channel || self.check_within_reach(asker, &table).await.is_ok();
            if is_within_reach && self.store.banned(table.venue.guild, table.users().collect()).await?.is_empty() {
                return Ok(Some(table));
            }
        }
        Ok(None)
    }

    /// Takes a seat without a press on the challenge itself. If more seats are open, the challenge is posted afresh.
    pub async fn accept_from_afar(&self, asker: &Asker, stored: Stored) -> Result<Table> {
        let stored = self.request(stored, asker, &Request::Accept).await?;
        let (table, is_waiting) = (stored.table.clone(), stored.table.players().is_empty());
        if is_waiting {
            self.apply(stored, &Event::SeatTaken).await?;
        }
        Ok(table)
    }

    /// Asks for the same game again. Players often press at the same time, and the second press is then a yes.
    pub async fn rematch(&self, asker: &Asker, table: &Table, platform: &impl Platform) -> Result<Opened> {
        let new_game = NewGame::rematch(table, asker.person.clone())?;
        if table.is_private() {
            return self.practise(asker, &new_game).await;
        }
        if let Some(waiting) = self.store.live_for(&rematch_request(table.id)).await? {
            return self.join_rematch(asker, waiting).await;
        }
        if table.venue.channel != asker.venue.channel {
            return self.challenge(asker, &new_game, None, &[], platform).await;
        }
        self.open_here(asker, &new_game, None, &guests_of(asker, &new_game, &[], platform).await, platform).await
    }

    /// Goes on from the end of an imported game, against the computer or against anyone.
    pub async fn play_on(
        &self,
        asker: &Asker,
        table: Table,
        computer: Option<Level>,
        platform: &impl Platform,
    ) -> Result<Opened> {
        if table.import().is_none() {
            return Err(Refusal::UnknownControl.into());
        }
        if computer.is_some() {
            self.check_fair_play(asker.user(), &table.game).await?;
        }
        let clock = self.store.settings(asker.venue.guild, None).await?.server.clock;
        let new_game = NewGame::play_on(table.game, asker.person.clone(), clock, computer)?;
        self.challenge(asker, &new_game, None, &[], platform).await
    }

    async fn join_rematch(&self, asker: &Asker, waiting: Stored) -> Result<Opened> {
        let is_awaited = matches!(&waiting.table.stage, Stage::Challenge(challenge) if challenge.awaits(asker.user()));
        let table = if is_awaited { self.request(waiting, asker, &Request::Accept).await? } else { waiting }.table;
        let refusal = AccessRefusal::NoThreadIn(table.venue.channel);
        Ok(Opened::Rematch(self.wait_for_thread(table.id, refusal).await?.unwrap_or(table.venue)))
    }

    async fn open_in_games_channel(&self, asker: &Asker, new_game: &NewGame, home: ChannelId) -> Result<Opened> {
        let guild = asker.venue.guild;
        let usable = self.server(guild).await?.check(Purpose::Threads, home);
        usable.map_err(|why| AccessRefusal::UnusableGamesChannel(home, why))?;
        self.admit(guild, new_game).await?;
        let link_in = (!new_game.is_practice() && asker.may_post() && asker.require_bot(Purpose::Posting).is_ok())
            .then_some(asker.venue);
        let stored = self.open(new_game, Venue::channel(guild, home), asker, Destination::InThread { link_in }).await?;
        let thread = self.wait_for_thread(stored.table.id, AccessRefusal::NoThreadIn(home)).await?;
        Ok(Opened::InThread { thread, displaced_by: None })
    }

    async fn open_here(
        &self,
        asker: &Asker,
        new_game: &NewGame,
        thread: Option<bool>,
        guests: &[(Person, Member)],
        platform: &impl Platform,
    ) -> Result<Opened> {
        let venue = asker.venue;
        if new_game.origin == Origin::Member && !asker.may_post() {
            return Err(AccessRefusal::MayNotPost.into());
        }
        self.check_guests_can_see(asker, guests).await?;
        let has_threads = asker.channel_kind == ChannelKind::Text;
        if thread == Some(true) && !has_threads && venue.parent.is_none() {
            return Err(AccessRefusal::NoThreadHere.into());
        }
        let wants_thread =
            has_threads && thread.unwrap_or(self.store.settings(venue.guild, None).await?.server.threads);
        asker.require_bot(if wants_thread { Purpose::Threads } else { Purpose::Posting })?;
        // Commands also come from a private thread that the bot is not in, and its permissions do not show that.
        if venue.private && platform.check_channel(venue.channel).await == Err(DeliveryError::Blocked) {
            return Err(AccessRefusal::NotInThread.into());
        }
        self.admit(venue.guild, new_game).await?;

        // Nobody is pinged for an open challenge, so it must be seen from outside its thread.
        let link_in = (new_game.is_open() && asker.require_bot(Purpose::Posting).is_ok()).then_some(venue);
        let in_thread = Destination::InThread { link_in };
        let open = |destination| self.open(new_game, venue, asker, destination);
        let may_move = thread.is_none() && has_threads && asker.require_bot(Purpose::Threads).is_ok();
        let (stored, displaced_by) = match open(if wants_thread { in_thread } else { Destination::InReply }).await {
            Err(Error::Refused(Refusal::Table(TableRefusal::ChannelBusy(occupancy)))) if may_move => {
                (open(in_thread).await?, Some(occupancy))
            }
            opened => (opened?, None),
        };
        let is_new = stored.table.has_handled(asker.interaction);
        if !is_new && new_game.origin != Origin::Member {
            self.join_rematch(asker, stored).await
        } else if !is_new && stored.table.thread == Thread::None {
            Ok(Opened::InThread { thread: Some(stored.table.venue), displaced_by: None })
        } else if stored.table.thread == Thread::None {
            Ok(Opened::Here(Box::new(stored)))
        } else {
            let thread = self.wait_for_thread(stored.table.id, AccessRefusal::NoThreadHere).await?;
            Ok(Opened::InThread { thread, displaced_by })
        }
    }

    /// Opens a table. If it is a rematch that somebody else has just asked for, that table is returned instead.
    pub(super) async fn open(
        &self,
        new_game: &NewGame,
        venue: Venue,
        asker: &Asker,
        destination: Destination,
    ) -> Result<Stored> {
        // Requests with the same key open one table.
        let request = match (new_game.origin, &asker.press) {
            (Origin::Rematch(game), _) => rematch_request(game),
            (Origin::Member, Some(Press { message, control })) => format!("press:{}:{control}", message.0),
            _ => format!("interaction:{}", asker.interaction),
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
                Destination::Private => Placement::private(id, venue.guild),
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

    /// Where a game has gone that was opened with a thread of its own.
    pub async fn thread_of(&self, id: GameId) -> Result<Opened> {
        Ok(Opened::InThread {
            thread: self.wait_for_thread(id, AccessRefusal::NoThreadHere).await?,
            displaced_by: None,
        })
    }

    /// Waits a while for the job that creates a game's thread. Returns `None` if that is still trying, and `refusal` if
    /// it has given up.
    pub(super) async fn wait_for_thread(&self, id: GameId, refusal: AccessRefusal) -> Result<Option<Venue>> {
        let wait = async {
            loop {
                let changed = self.threads_changed.notified();
                match self.store.game(id).await?.map(|stored| stored.table) {
                    Some(table) if table.thread != Thread::Wanted => return Ok(Some(table.venue)),
                    Some(table) if table.is_live() => drop(tokio::time::timeout(THREAD_POLL, changed).await),
                    _ => return Err(refusal.into()),
                }
            }
        };
        tokio::time::timeout(THREAD_WAIT.duration(), wait).await.unwrap_or(Ok(None))
    }
}

/// The guests who are members of the server, with their roles.
async fn guests_of(
    asker: &Asker,
    new_game: &NewGame,
    known: &[Member],
    platform: &impl Platform,
) -> Vec<(Person, Member)> {
    let mut guests = Vec::new();
    for guest in new_game.guests() {
        let member = match known.iter().find(|member| member.id == guest.id) {
            Some(member) => Some(member.clone()),
            None => platform.member(asker.venue.guild, guest.id).await.ok().flatten(),
        };
        guests.extend(member.map(|member| (guest.clone(), member)));
    }
    guests
}
