//! These run on SQLite, or on the PostgreSQL server that `TEST_POSTGRES_URL` names.

mod access;
mod directing;
mod discord;
mod ladders;
mod puzzles;
mod query_plans;
mod ratings;
mod referees;
mod requests;
mod scheduling;
mod simulation;
mod tournaments;
mod upkeep;

use std::sync::atomic::{AtomicI64, Ordering};
use std::time::Duration;

use self::discord::{FakeDiscord, World};
use super::challenges::Destination;
use super::mailbox::Mailbox;
use super::*;
use crate::access::tests::{MODERATOR, open_server};
use crate::access::{Change, ChannelKind, Server};
use crate::domain::{ChannelId, GameId, InteractionId, Permissions, Shard, Venue};
use crate::rules::Variant;
use crate::rules::typed::read_turn;
use crate::store::tests::Scratch;
use crate::store::{Batch, GameWrite, Stored};
use crate::table::tests::{DAY, OPENING, START, VENUE, new_game, person};
use crate::table::{First, NewGame, Request, Table, Terms};

/// The one member who has Manage Messages.
const REFEREE: u64 = 99;

/// Clocks that a test moves.
#[derive(Clone, Default)]
pub struct TestTime {
    elapsed: Arc<AtomicI64>,
    /// How wrong the system's date is.
    error: Arc<AtomicI64>,
}

impl TestTime {
    pub fn advance(&self, span: Span) {
        self.elapsed.fetch_add(span.0, Ordering::Relaxed);
    }

    /// Changes the system's date while no time passes.
    pub fn jump(&self, span: Span) {
        self.error.fetch_add(span.0, Ordering::Relaxed);
    }

    pub fn real(&self) -> Time {
        START + Span(self.elapsed.load(Ordering::Relaxed))
    }
}

impl TimeSource for TestTime {
    fn system(&self) -> Time {
        self.real() + Span(self.error.load(Ordering::Relaxed))
    }

    fn monotonic(&self) -> Duration {
        (self.real() - START).duration()
    }
}

/// A service on a database of its own, with a Discord that works unless it is told to fail.
pub struct Harness {
    pub service: Arc<Service>,
    time: TestTime,
    discord: Arc<FakeDiscord>,
    _scratch: Scratch,
}

impl Harness {
    pub async fn new(seed: u64) -> Self {
        let scratch = Scratch::new().await;
        let store = scratch.open().await;
        store.skip_syncing().await;
        let time = TestTime::default();
        let discord = Arc::new(FakeDiscord::new(seed, time.clone()));
        let harness = Self { service: start(store, &time, seed).await, time, discord, _scratch: scratch };
        harness.connect().await;
        harness.change(snapshot(open_server([1, 2, VENUE.channel.0]))).await;
        harness
    }

    /// Another process on the same database.
    async fn twin(&self, seed: u64) -> Arc<Service> {
        start(self.service.store.clone(), &self.time, seed).await
    }

    fn world(&self) -> std::sync::MutexGuard<'_, World> {
        lock(&self.discord.world)
    }

    async fn connect(&self) {
        assert!(self.service.confirm_uptime(Shard::ONLY, &*self.discord).await.unwrap());
    }

    /// Deletes a channel or a thread, and tells the bot.
    async fn delete(&self, channel: ChannelId) {
        self.world().delete(channel);
        self.service.apply_server_event(VENUE.guild, &ServerEvent::ChannelDeleted(channel)).await.unwrap();
    }

    /// Lets time pass with the bot up.
    async fn stay_up(&self, span: Span) {
        self.time.advance(span);
        self.service.uptime.assume_up_until(self.service.now() - Span::seconds(2));
        self.connect().await;
    }

    /// Does what the scheduler would: every step that is due.
    async fn work(&self) {
        for _ in 0..5000 {
            let Some(task) = self.next_task().await else { return };
            self.service.run_task(&task, &Mailbox::default(), &*self.discord).await.unwrap();
        }
        panic!("{:?} is always due", self.next_task().await);
    }

    async fn next_task(&self) -> Option<crate::store::Task> {
        self.service.store.due_tasks(Shard::ONLY, self.service.now(), 1).await.unwrap().into_iter().next()
    }

    fn asker(&self, member: u64) -> Asker {
        Asker {
            person: person(member),
            roles: Vec::from_iter((member == REFEREE).then_some(MODERATOR)),
            venue: VENUE,
            channel_kind: ChannelKind::Text,
            permissions: Permissions::ALL,
            bot_permissions: Permissions::ALL,
            is_direct: false,
            press: None,
            is_sharing: false,
            interaction: InteractionId(self.service.random()),
        }
    }

    async fn open(&self, new_game: &NewGame, channel: u64) -> Result<Stored> {
        self.service.admit(VENUE.guild, new_game).await?;
        self.service.open(new_game, venue(channel), &self.asker(1), Destination::InReply).await
    }

    async fn ask(&self, stored: Stored, member: u64, request: &Request) -> Result<Stored> {
        self.service.request(stored, &self.asker(member), request).await
    }

    async fn load(&self, id: GameId) -> Stored {
        self.service.store.game(id).await.unwrap().unwrap()
    }

    /// A rated game between members 1 and 2, after the opening.
    async fn game(&self, channel: u64) -> Stored {
        let challenge = self.open(&new_game(Variant::Quoridor, Some(DAY)), channel).await.unwrap();
        let challenge = self.service.apply(challenge, &crate::table::Event::ReplyFailed).await.unwrap().unwrap();
        let mut stored = self.ask(challenge, 2, &Request::Accept).await.unwrap();
        for (turn, member) in OPENING.split(' ').zip([1, 2].into_iter().cycle()) {
            stored = self.ask(stored.clone(), member, &play(&stored, turn)).await.unwrap();
        }
        stored
    }
}

async fn start(store: Store, time: &TestTime, seed: u64) -> Arc<Service> {
    let setup =
        Setup { store, time: Box::new(time.clone()), seed, searches: NonZeroUsize::MIN, metrics: Arc::default() };
    Arc::new(Service::start(setup).await.unwrap())
}

fn snapshot(server: Server) -> Change {
    Change::Snapshot(server.roster, server.channels)
}

fn venue(channel: u64) -> Venue {
    Venue { channel: ChannelId(channel), ..VENUE }
}

fn play(stored: &Stored, turn: &str) -> Request {
    let actions = read_turn(stored.table.game.position(), turn).unwrap().actions;
    Request::Play { serial: stored.table.serial, actions }
}

fn open_challenge(host: u64) -> NewGame {
    NewGame::new(person(host), Variant::Quoridor, vec![], First::Me, Terms { clock: None, rated: true, swap: false })
        .unwrap()
}

fn refusal<T: std::fmt::Debug>(outcome: Result<T>) -> Refusal {
    match outcome {
        Err(Error::Refused(refusal)) => refusal,
        other => panic!("not refused: {other:?}"),
    }
}
