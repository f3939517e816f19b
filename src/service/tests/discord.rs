//! A Discord in memory. It keeps its own record of what was shown, and of when people could play.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::ops::Range;

use fastrand::Rng;

use super::*;
use crate::access::Member;
use crate::domain::{MessageId, Person, UserId};
use crate::job::PlacedAnnouncement;
use crate::rules::{Game, Seat};
use crate::table::{DeliveryError, Edit, PendingMessage};
use crate::tournament::Tournament;

/// How long Discord remembers a nonce.
const NONCE_MEMORY: Span = Span::minutes(2);
const FIRST_THREAD: u64 = 1_000_000;

pub struct FakeDiscord {
    pub world: Mutex<World>,
    /// Notified when the bot is to crash in the middle of a request, which then never returns.
    pub crashed: Notify,
}

/// What a channel has seen of a game.
pub struct Shown {
    game: Game,
    is_over: bool,
    /// When the turn that is now awaited was first shown.
    since: Time,
}

#[derive(Default)]
pub struct World {
    rng: Rng,
    time: TestTime,
    /// Whether requests fail at random.
    pub is_flaky: bool,
    /// Requests to these channels never return.
    pub hanging: HashSet<ChannelId>,
    /// Whether edits never return, as when Discord is busy with other requests.
    pub holds_edits: bool,
    /// The next requests fail like this.
    pub errors: Vec<DeliveryError>,
    /// When the bot was down, with no channel, or one channel was locked.
    pub outages: Vec<(Option<ChannelId>, Range<Time>)>,
    deleted: HashSet<ChannelId>,
    /// The channel that each thread was created in.
    parents: HashMap<ChannelId, ChannelId>,
    pub private_threads: HashSet<ChannelId>,
    /// The members who have left the server.
    pub departed: HashSet<UserId>,
    pub shown: HashMap<GameId, Shown>,
    /// Every thread in order, with the game that it was created for.
    pub threads: Vec<(GameId, ChannelId)>,
    pub announced: Vec<PlacedAnnouncement>,
    pub closed: Vec<ChannelId>,
    /// The tournament as a card last showed it.
    pub card: Option<Tournament>,
    pub counts: BTreeMap<&'static str, u32>,
    nonces: HashMap<String, Time>,
}

/// How many turns were played, and who is awaited. A bystander's leaving changes neither.
fn turn_of(game: &Game) -> (usize, Option<Seat>) {
    (game.turns().iter().filter(|turn| !turn.is_leaving()).count(), game.position().to_move())
}

impl World {
    pub fn count(&mut self, what: &'static str) {
        *self.counts.entry(what).or_default() += 1;
    }

    /// The player to move must have had this much of their time, in which they could really play.
    pub fn assert_had_time(&mut self, table: &Table, percent: i64) {
        let now = self.time.real();
        let own = self.outages.iter().filter(|(channel, _)| channel.is_none_or(|one| one == table.venue.channel));
        let mut outages: Vec<_> = own.map(|(_, outage)| outage.start..outage.end.min(now)).collect();
        outages.sort_by_key(|outage| outage.start);
        let mut from = self.shown[&table.id].since;
        let mut had = 0;
        for outage in outages.into_iter().chain([now..now]) {
            had += (outage.start - from).0.max(0);
            from = from.max(outage.end);
        }
        assert!(
            had * 100 >= table.terms.clock.unwrap().start().0 * percent,
            "a clock ran in an outage: {had} ms, {table:?}"
        );
        self.count("clocks checked");
    }

    pub fn has_seen(&self, table: &Table) -> bool {
        self.shown.get(&table.id).is_some_and(|shown| shown.game == table.game && shown.is_over != table.is_live())
    }

    pub fn delete(&mut self, channel: ChannelId) {
        self.deleted.insert(channel);
    }

    /// A thread goes with the channel that it is in.
    pub fn is_deleted(&self, channel: ChannelId) -> bool {
        self.deleted.contains(&channel) || self.parents.get(&channel).is_some_and(|&parent| self.is_deleted(parent))
    }

    pub fn lock_channel(&mut self, channel: ChannelId) {
        self.outages.push((Some(channel), self.time.real()..Time(i64::MAX)));
    }

    /// Returns whether it was locked.
    pub fn unlock_channel(&mut self, channel: ChannelId) -> bool {
        let now = self.time.real();
        self.lock_of(channel).map(|lock| lock.end = now).is_some()
    }

    fn lock_of(&mut self, channel: ChannelId) -> Option<&mut Range<Time>> {
        let is_lock = |(one, outage): &&mut (_, Range<Time>)| *one == Some(channel) && outage.end == Time(i64::MAX);
        self.outages.iter_mut().find(is_lock).map(|(_, outage)| outage)
    }

    fn is_new(&mut self, nonce: String, tried_since: Option<Time>) -> bool {
        let now = self.time.real();
        let is_repeat =
            self.nonces.insert(nonce, now).is_some_and(|sent| now - sent < NONCE_MEMORY || tried_since.is_some());
        if is_repeat {
            self.count("repeats stopped by a nonce");
        }
        !is_repeat
    }

    fn show(&mut self, table: &Table) {
        let same_turn = self.shown.get(&table.id).filter(|shown| turn_of(&shown.game) == turn_of(&table.game));
        let since = same_turn.map_or(self.time.real(), |shown| shown.since);
        self.shown.insert(table.id, Shown { game: table.game.clone(), is_over: !table.is_live(), since });
    }

    /// Returns `None` if the answer never comes.
    fn answer<T>(
        &mut self,
        channel: ChannelId,
        effect: impl FnOnce(&mut Self) -> T,
    ) -> Option<Result<T, DeliveryError>> {
        let fate = if self.is_flaky { self.rng.u32(..2000) } else { u32::MAX };
        if fate == 0 || self.is_deleted(channel) {
            self.delete(channel);
            return Some(Err(DeliveryError::ChannelDeleted));
        }
        let error = match fate {
            _ if self.hanging.contains(&channel) => return None,
            1..60 => DeliveryError::Blocked,
            60..160 => DeliveryError::Temporary(Span::seconds(30)),
            160..260 => DeliveryError::Temporary(Span(0)),
            // From here on the request takes effect, and only its answer is lost.
            260..360 => {
                effect(self);
                DeliveryError::Temporary(Span(0))
            }
            360..380 => {
                effect(self);
                return None;
            }
            _ => return Some(self.errors.pop().map_or_else(|| Ok(effect(self)), Err)),
        };
        self.count("failed requests");
        Some(Err(error))
    }
}

impl FakeDiscord {
    pub fn new(seed: u64, time: TestTime) -> Self {
        Self {
            world: Mutex::new(World { rng: Rng::with_seed(!seed), time, ..World::default() }),
            crashed: Notify::new(),
        }
    }

    async fn request<T>(&self, channel: ChannelId, effect: impl FnOnce(&mut World) -> T) -> Result<T, DeliveryError> {
        if let Some(answer) = lock(&self.world).answer(channel, effect) {
            return answer;
        }
        self.crashed.notify_one();
        std::future::pending().await
    }
}

impl Platform for FakeDiscord {
    async fn is_listening(&self, _: Shard) -> bool {
        true
    }

    async fn post_notice(
        &self,
        table: &Table,
        pending: PendingMessage,
        tried_since: Option<Time>,
    ) -> Result<MessageId, DeliveryError> {
        assert_ne!(table.venue.channel, ChannelId(u64::MAX), "this channel is there to make a task panic");
        let post = |world: &mut World| {
            let is_new = world.is_new(format!("{}-{}", table.id, pending.number), tried_since);
            if is_new && pending.notice.shows_table() && !table.players().is_empty() {
                world.show(table);
                world.count("boards posted");
            }
            MessageId(pending.number.0)
        };
        self.request(table.venue.channel, post).await
    }

    async fn edit(&self, table: &Table, _: &Edit) -> Result<(), DeliveryError> {
        if lock(&self.world).holds_edits {
            std::future::pending::<()>().await;
        }
        self.request(table.venue.channel, |world| world.count("edits")).await
    }

    async fn announce(
        &self,
        _: GuildId,
        post: &PlacedAnnouncement,
        _: bool,
        tried_since: Option<Time>,
    ) -> Result<(), DeliveryError> {
        let announce = |world: &mut World| {
            if world.is_new(post.key(), tried_since) {
                world.announced.push(post.clone());
            }
        };
        self.request(post.channel, announce).await
    }

    async fn create_thread(&self, table: &Table, _: bool) -> Result<ChannelId, DeliveryError> {
        let create = |world: &mut World| {
            let has_one = |(game, thread): &(GameId, ChannelId)| *game == table.id && !world.is_deleted(*thread);
            assert!(!world.threads.iter().any(has_one), "a game got a second thread: {table:?}");
            let thread = ChannelId(FIRST_THREAD + world.threads.len() as u64);
            world.threads.push((table.id, thread));
            world.parents.insert(thread, table.venue.channel);
            world.count("threads created");
            thread
        };
        self.request(table.venue.channel, create).await
    }

    async fn threads_of(&self, _: GuildId, game: GameId) -> Result<Vec<ChannelId>, DeliveryError> {
        let world = lock(&self.world);
        let is_open = |thread: &ChannelId| !world.closed.contains(thread) && !world.is_deleted(*thread);
        Ok(world
            .threads
            .iter()
            .filter(|(owner, _)| *owner == game)
            .map(|&(_, thread)| thread)
            .filter(is_open)
            .collect())
    }

    async fn rename_thread(&self, table: &Table) -> Result<(), DeliveryError> {
        self.request(table.venue.channel, |_| ()).await
    }

    async fn reopen_thread(&self, thread: ChannelId) -> Result<(), DeliveryError> {
        self.request(thread, |world| world.closed.retain(|&closed| closed != thread)).await
    }

    async fn close_thread(&self, thread: ChannelId) -> Result<(), DeliveryError> {
        self.request(thread, |world| world.closed.push(thread)).await
    }

    async fn show_card(&self, tournament: &Tournament) -> Result<MessageId, DeliveryError> {
        self.request(tournament.venue.channel, |world| world.card = Some(tournament.clone()))
            .await
            .map(|()| MessageId(1))
    }

    async fn member(&self, _: GuildId, user: UserId) -> Result<Option<Member>, DeliveryError> {
        Ok((!lock(&self.world).departed.contains(&user)).then_some(Member { id: user, roles: Vec::new() }))
    }

    async fn person(&self, guild: GuildId, user: UserId) -> Result<Option<(Person, Member)>, DeliveryError> {
        Ok(self.member(guild, user).await?.map(|member| (person(user.0), member)))
    }

    async fn check_channel(&self, channel: ChannelId) -> Result<ChannelStatus, DeliveryError> {
        let check = |world: &mut World| {
            world.count("channels checked");
            ChannelStatus {
                is_locked: world.lock_of(channel).is_some(),
                is_archived: world.closed.contains(&channel),
                is_private_thread: world.private_threads.contains(&channel),
            }
        };
        self.request(channel, check).await
    }
}
