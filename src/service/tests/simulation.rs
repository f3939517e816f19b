//! Many games over simulated weeks, with random requests, crashes between any two steps, failing deliveries,
//! failing writes and a wrong date. The real service and store run against a model that keeps its own books.

use std::collections::{BTreeMap, HashSet};
use std::ops::Range;

use fastrand::Rng;

use super::*;
use crate::domain::{Level, Player, TimeControl};
use crate::rules::Game;
use crate::rules::tests::random_turn;
use crate::store::{Task, Workload};
use crate::table::tests::player;
use crate::table::{Ending, Notice, Proposal, Rated, TableRefusal, Thread};

const CHANNELS: usize = 6;
/// So many of the newest threads get requests too.
const THREADS: usize = 2;
const MEMBERS: u64 = 6;

struct Simulation {
    harness: Harness,
    rng: Rng,
    /// Each game as it was last acknowledged.
    acknowledged: BTreeMap<GameId, Game>,
    /// The games whose last board could not be shown.
    excused: HashSet<GameId>,
    /// A deleted channel makes way for a new one.
    channels: [u64; CHANNELS],
    is_disk_full: bool,
}

impl Simulation {
    async fn run(seed: u64, crashes: u32) -> BTreeMap<&'static str, u32> {
        let mut simulation = Self {
            harness: Harness::new(seed).await,
            rng: Rng::with_seed(seed),
            acknowledged: BTreeMap::new(),
            excused: HashSet::new(),
            // Channel 0 stands for a private game, which has none.
            channels: std::array::from_fn(|index| index as u64 + 1),
            is_disk_full: false,
        };
        simulation.harness.world().is_flaky = true;
        while simulation.harness.world().counts.get("crashes") < Some(&crashes) {
            Box::pin(simulation.step()).await;
        }
        Box::pin(simulation.wind_down()).await;
        std::mem::take(&mut simulation.harness.world().counts)
    }

    fn count(&self, what: &'static str) {
        self.harness.world().count(what);
    }

    /// From a second to a day and a half, on a logarithmic scale.
    fn some_time(&mut self) -> Span {
        Span::seconds(2_f64.powf(self.rng.f64() * 17.0) as i64)
    }

    fn some_channel(&mut self) -> ChannelId {
        let world = self.harness.world();
        let index = self.rng.usize(..CHANNELS + THREADS);
        if let Some(&(_, thread)) = index.checked_sub(CHANNELS).and_then(|back| world.threads.iter().nth_back(back)) {
            return thread;
        }
        let channel = &mut self.channels[index % CHANNELS];
        if world.is_deleted(ChannelId(*channel)) {
            *channel += CHANNELS as u64;
        }
        ChannelId(*channel)
    }

    async fn step(&mut self) {
        let channel = self.some_channel();
        let span = self.some_time();
        match self.rng.u32(..200) {
            0..2 => self.crash().await,
            2..4 => self.lock_or_unlock(channel).await,
            4 => self.fill_disk(channel, span).await,
            5 => self.set_wrong_date(span).await,
            6..26 => self.harness.stay_up(span).await,
            _ => self.request(channel).await,
        }
        // A request may meet a game that is still owed a board.
        if self.rng.u32(..4) > 0 {
            self.work().await;
        }
    }

    fn let_time_pass_in_an_outage(&self, span: Span) {
        let start = self.harness.time.real();
        self.harness.time.advance(span);
        self.harness.world().outages.push((None, start..start + span));
    }

    /// All memory is lost, nothing signs off, and the bot stays down for a while.
    async fn crash(&mut self) {
        self.count("crashes");
        let span = self.some_time();
        self.let_time_pass_in_an_outage(span);
        self.harness.service = self.harness.twin(self.rng.u64(..)).await;
        self.harness.connect().await;
    }

    async fn fill_disk(&mut self, channel: ChannelId, span: Span) {
        self.unlock(channel).await;
        let service = Arc::clone(&self.harness.service);
        service.store.refuse_writes(true).await;
        self.is_disk_full = true;
        self.request(channel).await;
        self.let_time_pass_in_an_outage(Span(span.0 + 2000));
        assert!(service.confirm_uptime(Shard::ONLY, &*self.harness.discord).await.is_err());
        self.is_disk_full = false;
        service.store.refuse_writes(false).await;
        self.harness.connect().await;
    }

    async fn set_wrong_date(&mut self, span: Span) {
        self.count("clock jumps");
        // A jump ahead of under 15 seconds cannot be told from time passing, so each of these is a longer one.
        let ahead = self.harness.service.clock_lead().0 + Span::minutes(1).0 + span.0;
        self.harness.time.jump(Span(if self.rng.bool() { ahead } else { -span.0 }));
        self.harness.connect().await;
    }

    async fn tell(&self, event: ServerEvent) {
        self.harness.service.apply_server_event(VENUE.guild, &event).await.unwrap();
    }

    /// Returns whether the channel was locked.
    async fn unlock(&self, thread: ChannelId) -> bool {
        let was_locked = self.harness.world().unlock_channel(thread);
        if was_locked {
            self.tell(ServerEvent::ThreadChanged(thread, ChannelStatus::default())).await;
        }
        was_locked
    }

    async fn lock_or_unlock(&self, thread: ChannelId) {
        // A game that is still to be told of its thread would miss the news.
        let is_settled = self.harness.service.store.live_in(thread).await.unwrap().is_some();
        if !self.unlock(thread).await && is_settled {
            self.harness.world().lock_channel(thread);
            self.tell(ServerEvent::ThreadChanged(
                thread,
                ChannelStatus { is_locked: true, ..ChannelStatus::default() },
            ))
            .await;
        }
    }

    fn new_game(&mut self) -> Result<NewGame, TableRefusal> {
        let rng = &mut self.rng;
        let variant = rng.choice(Variant::ALL).unwrap();
        let opponents = (0..rng.usize(..variant.seats().len())).map(|_| match rng.u64(0..=MEMBERS) {
            0 => Player::Computer(Level::new(1).unwrap()),
            member => player(member),
        });
        let opponents = opponents.collect();
        let clock = rng.choice([None, Some(Span::minutes(20)), Some(Span::hours(6)), Some(Span::days(3))]).unwrap();
        NewGame::new(
            person(rng.u64(1..=MEMBERS)),
            variant,
            opponents,
            First::Random,
            Terms { clock: clock.map(TimeControl::PerTurn), rated: true, swap: false },
        )
    }

    fn some_request(&mut self, table: &Table) -> (u64, Request) {
        let serial = table.serial;
        let anyone = self.rng.u64(1..=MEMBERS);
        let Some(mover) = table.mover() else {
            return (anyone, if self.rng.u32(..20) == 0 { Request::Decline } else { Request::Accept });
        };
        let request = match (self.rng.u32(..100), &table.running().unwrap().offer) {
            (0..60, Some(offer)) => Request::Answer { offer: offer.number, agrees: self.rng.u32(..5) > 0 },
            (0..3, _) => Request::Resign,
            (3..5, _) => Request::Propose(Proposal::Draw),
            (5..10, _) => Request::Propose(Proposal::Undo),
            (10..12, _) => Request::Propose(Proposal::Pause(Span::hours(9))),
            (12..15, _) => Request::GiveTime { serial },
            (15..30, _) => Request::Claim { serial },
            (30..33, _) => Request::Repost,
            (33, _) => Request::End { is_moderator: false },
            _ => {
                let member = table.player(mover).user().map_or(anyone, |user| user.0);
                return (member, Request::Play { serial, actions: random_turn(&table.game, &mut self.rng) });
            }
        };
        (anyone, request)
    }

    /// Takes note of what a member was told. Returns whether their request went through.
    fn acknowledge(&mut self, outcome: Result<Stored>) -> bool {
        match outcome {
            Ok(Stored { table, .. }) => return self.acknowledged.insert(table.id, table.game).is_some(),
            Err(Error::Refused(_)) => {}
            Err(Error::Store(_)) if self.is_disk_full => self.count("failed writes"),
            Err(error) => panic!("{error}"),
        }
        false
    }

    async fn request(&mut self, channel: ChannelId) {
        self.unlock(channel).await;
        let service = Arc::clone(&self.harness.service);
        let Some(stored) = service.store.live_in(channel).await.unwrap() else {
            if let Some(new_game) = self.new_game().ok().filter(|_| self.channels.contains(&channel.0)) {
                let opening =
                    if self.rng.u32(..4) == 0 { Destination::InThread { link_in: None } } else { Destination::InReply };
                self.acknowledge(service.open(&new_game, venue(channel.0), &self.harness.asker(1), opening).await);
            }
            return;
        };
        self.assert_kept(&stored.table);
        let before = stored.table.clone();
        let (member, request) = self.some_request(&stored.table);
        if !self.acknowledge(self.harness.ask(stored, member, &request).await) {
            return;
        }
        match request {
            Request::Play { .. } => self.count("turns acknowledged"),
            Request::Claim { .. } => self.harness.world().assert_had_time(&before, 100),
            _ => {}
        }
        if !self.is_disk_full && self.rng.u32(..30) == 0 {
            self.crash().await;
        }
    }

    fn assert_kept(&self, table: &Table) {
        let acknowledged = &self.acknowledged[&table.id];
        let game = &table.game;
        assert!(game.turns().starts_with(acknowledged.turns()), "a turn was lost: {acknowledged} became {game}");
    }

    /// Does every step that is due, unless the bot crashes before one or in the middle of one.
    async fn work(&mut self) {
        while let Some(task) = self.harness.next_task().await {
            if self.harness.world().is_flaky && self.rng.u32(..100) == 0 {
                return self.crash().await;
            }
            let service = Arc::clone(&self.harness.service);
            let discord = Arc::clone(&self.harness.discord);
            let before = if let Task::Game(id) = task { Some(self.harness.load(id).await.table) } else { None };
            let mailbox = Mailbox::default();
            let has_crashed = tokio::select! {
                outcome = service.run_task(&task, &mailbox, &*discord) => outcome.map(|_| false).unwrap(),
                () = discord.crashed.notified() => true,
            };
            if has_crashed {
                return self.crash().await;
            }
            if let Some(before) = before
                && let Some(after) = service.store.game(before.id).await.unwrap()
            {
                self.judge(&before, &after.table);
            }
        }
    }

    fn judge(&mut self, before: &Table, after: &Table) {
        assert_ne!(before, after, "a step changed nothing");
        self.assert_kept(after);
        let mut world = self.harness.world();
        let is_new = |notice: Notice| after.outbox.is_pending(notice) && !before.outbox.is_pending(notice);
        let ending = after.finished().filter(|_| before.is_live()).map(|over| over.ending);
        let was_removed = before.mover().is_some_and(|seat| after.game.position().has_left(seat));
        if was_removed || matches!(ending, Some(Ending::OutOfTime(_) | Ending::NeverMoved(_))) {
            world.assert_had_time(before, 200);
        } else if is_new(Notice::Overdue) {
            world.assert_had_time(before, 100);
        } else if is_new(Notice::Reminder) {
            world.assert_had_time(before, 80);
        }
        if after.players().is_empty() || after.computer_to_move().is_some() || !after.outbox.pending().is_empty() {
            return;
        }
        if world.has_seen(after) {
            return world.count("boards checked");
        }
        // Only a channel that is gone, or that was out of reach for weeks, may miss a board.
        let now = self.harness.service.now();
        let is_hopeless = before.outbox.failing_since().is_some_and(|since| now - since >= Span::days(37));
        assert!(is_hopeless || world.is_deleted(after.venue.channel), "a turn was never shown: {after:?}");
        self.excused.insert(after.id);
    }

    /// Faults stop and people go away. Every game must come to an end and be shown to, and every job must be done.
    async fn wind_down(&mut self) {
        self.harness.world().is_flaky = false;
        let locked: Vec<_> = self.harness.world().outages.iter().filter_map(|&(channel, _)| channel).collect();
        for channel in locked {
            self.unlock(channel).await;
        }
        for _ in 0..100 {
            self.work().await;
            self.harness.stay_up(Span::days(1)).await;
        }
        let store = &self.harness.service.store;
        assert_eq!(store.workload().await.unwrap(), Workload::default(), "a game never ended");
        assert_eq!(store.due_tasks(Shard::ONLY, Time(i64::MAX), 1).await.unwrap(), [], "a job was never done");

        let mut rated_seats = 0;
        for (&id, acknowledged) in &self.acknowledged {
            let Some(Stored { table, .. }) = store.game(id).await.unwrap() else {
                assert!(acknowledged.turns().is_empty(), "a game was lost: {acknowledged}");
                continue;
            };
            self.assert_kept(&table);
            let mut world = self.harness.world();
            let has_no_channel = table.thread == Thread::Wanted || world.is_deleted(table.venue.channel);
            assert!(
                world.has_seen(&table) || has_no_channel || self.excused.contains(&id),
                "an end was never shown: {table:?}"
            );
            world.count("games finished");
            if let Rated::Changes(changes) = &table.finished().unwrap().rated {
                rated_seats += changes.len() as i64;
            }
        }
        for variant in Variant::ALL {
            let ranked = store.leaderboard(VENUE.guild, variant, 0).await.unwrap().rows;
            rated_seats -= ranked.iter().map(|row| row.rating.games).sum::<i64>();
        }
        assert_eq!(rated_seats, 0, "a game was not rated exactly once");
    }
}

pub async fn run_briefly() {
    Box::pin(Simulation::run(0, 15)).await;
}

async fn simulate(seeds: Range<u64>, crashes: u32) {
    let mut totals = BTreeMap::<_, u32>::new();
    for seed in seeds {
        for (what, count) in Simulation::run(seed, crashes).await {
            *totals.entry(what).or_default() += count;
        }
    }
    println!("{totals:#?}");
    assert!(totals.len() == 13 && totals.values().all(|&count| count >= 10), "too little happened to prove anything");
}

#[tokio::test]
async fn no_turn_is_lost_and_no_clock_runs_in_an_outage() {
    Box::pin(simulate(0..3, 100)).await;
}

#[tokio::test]
#[ignore = "takes minutes"]
async fn ten_thousand_crashes() {
    Box::pin(simulate(100..150, 200)).await;
}
