//! Many games over simulated weeks, with random requests, crashes between any two steps, and failing
//! deliveries. The real service and store run against a model that keeps its own books.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::ops::Range;

use fastrand::Rng;

use super::attend::Progress;
use super::tests::{Rig, venue};
use super::*;
use crate::domain::{ChannelId, Level, Player, Shard};
use crate::rules::tests::random_turn;
use crate::rules::{Game, Seat, Variant};
use crate::table::tests::{START, VENUE, person, player};
use crate::table::{Ending, First, Notice, Owed, Proposal, Rated, Setback, Terms};

const CHANNELS: usize = 8;
const MEMBERS: u64 = 6;
/// How long Discord remembers a nonce.
const NONCE_MEMORY: Span = Span::minutes(2);

/// What a channel has seen of a game.
struct Sight {
    game: Game,
    is_over: bool,
    /// When the turn that is now awaited was first shown.
    turn_shown: Time,
}

/// Discord, and the truth about when people could play.
#[derive(Default)]
struct Outside {
    rng: Rng,
    now: Time,
    is_calm: bool,
    /// When the bot was down, with no channel, or cut off from one channel.
    outages: Vec<(Option<ChannelId>, Range<Time>)>,
    nonces: HashMap<(GameId, u32), Time>,
    sights: HashMap<GameId, Sight>,
    deleted: HashSet<ChannelId>,
    /// The games whose last board could not be shown.
    excused: HashSet<GameId>,
    counts: BTreeMap<&'static str, u32>,
}

/// How many turns were played, and who is awaited. A bystander's leaving changes neither.
fn turn_of(game: &Game) -> (usize, Option<Seat>) {
    (game.turns().iter().filter(|turn| !turn.is_leaving()).count(), game.position().to_move())
}

impl Outside {
    fn count(&mut self, what: &'static str) {
        *self.counts.entry(what).or_default() += 1;
    }

    /// The player to move must have had this much of their time, in which they could really play.
    fn assert_had_time(&mut self, table: &Table, percent: i64) {
        let own = self.outages.iter().filter(|(channel, _)| channel.is_none_or(|one| one == table.venue.channel));
        let mut outages: Vec<_> = own.map(|(_, outage)| outage.start..outage.end.min(self.now)).collect();
        outages.sort_by_key(|outage| outage.start);
        let mut from = self.sights[&table.id].turn_shown;
        let mut had = 0;
        for outage in outages.into_iter().chain([self.now..self.now]) {
            had += (outage.start - from).0.max(0);
            from = from.max(outage.end);
        }
        assert!(had * 100 >= table.terms.clock.unwrap().0 * percent, "a clock ran in an outage: {had} ms, {table:?}");
        self.count("clocks checked");
    }

    fn post(&mut self, table: &Table, owed: Owed) {
        let now = self.now;
        if self.nonces.insert((table.id, owed.number), now).is_some_and(|sent| now - sent < NONCE_MEMORY) {
            return self.count("repeats stopped by a nonce");
        }
        if owed.notice.shows_table() && !table.players().is_empty() {
            let same_turn = self.sights.get(&table.id).filter(|sight| turn_of(&sight.game) == turn_of(&table.game));
            let turn_shown = same_turn.map_or(now, |sight| sight.turn_shown);
            self.sights.insert(table.id, Sight { game: table.game.clone(), is_over: !table.is_live(), turn_shown });
        }
    }

    fn has_seen(&self, table: &Table) -> bool {
        self.sights.get(&table.id).is_some_and(|sight| sight.game == table.game && sight.is_over != table.is_live())
    }
}

impl Courier for Mutex<Outside> {
    async fn deliver(&self, table: &Table, owed: Owed) -> Result<MessageId, Undelivered> {
        let mut outside = lock(self);
        let fate = if outside.is_calm { u32::MAX } else { outside.rng.u32(..1000) };
        if fate == 0 || outside.deleted.contains(&table.venue.channel) {
            outside.deleted.insert(table.venue.channel);
            return Err(Undelivered::ChannelDeleted);
        }
        if fate >= 130 {
            outside.post(table, owed);
        }
        let setback = match fate {
            1..30 => Setback::Blocked,
            30..80 => Setback::Passing(Span::seconds(30)),
            // From 130 on, the message arrived and only its answer was lost.
            80..180 => Setback::Passing(Span::default()),
            _ => return Ok(MessageId(owed.number.into())),
        };
        outside.count("failed deliveries");
        Err(Undelivered::Setback(setback))
    }

    fn tidy(&self, _: Venue, _: MessageId) {}
}

struct Simulation {
    rig: Rig,
    rng: Rng,
    outside: Mutex<Outside>,
    /// Each game as it was last acknowledged.
    promised: BTreeMap<GameId, Game>,
    /// A deleted channel makes way for a new one.
    channels: [u64; CHANNELS],
}

impl Simulation {
    async fn run(seed: u64, crashes: u32) -> BTreeMap<&'static str, u32> {
        let mut rng = Rng::with_seed(seed);
        let outside = Mutex::new(Outside { rng: rng.fork(), now: START, ..Outside::default() });
        let rig = Rig::new(seed).await;
        let channels = std::array::from_fn(|index| index as u64);
        let mut simulation = Self { rig, rng, outside, promised: BTreeMap::new(), channels };
        simulation.rig.service.beat(Shard::ONLY).await.unwrap();
        while lock(&simulation.outside).counts.get("crashes") < Some(&crashes) {
            Box::pin(simulation.step()).await;
        }
        Box::pin(simulation.wind_down()).await;
        simulation.outside.into_inner().unwrap().counts
    }

    fn now(&self) -> Time {
        self.rig.service.now()
    }

    fn count(&self, what: &'static str) {
        lock(&self.outside).count(what);
    }

    fn set_time(&self, time: Time) {
        self.rig.set_time(time);
        lock(&self.outside).now = time;
    }

    /// From a second to a day and a half, on a logarithmic scale.
    fn some_time(&mut self) -> Span {
        Span::seconds(2_f64.powf(self.rng.f64() * 17.0) as i64)
    }

    async fn step(&mut self) {
        let place = &mut self.channels[self.rng.usize(..CHANNELS)];
        if lock(&self.outside).deleted.contains(&ChannelId(*place)) {
            *place += CHANNELS as u64;
        }
        let channel = *place;
        match self.rng.u32(..100) {
            0 => self.crash().await,
            1 => self.cut_off_or_restore(ChannelId(channel)).await,
            2..12 => {
                let span = self.some_time();
                self.stay_up(span).await;
            }
            _ => self.request(channel).await,
        }
        // A request may meet a game that is still owed a board.
        if self.rng.u32(..4) > 0 {
            self.work().await;
        }
    }

    /// All memory is lost, nothing signs off, and the bot stays down for a while.
    async fn crash(&mut self) {
        self.count("crashes");
        let outage = self.now()..self.now() + self.some_time();
        self.set_time(outage.end);
        lock(&self.outside).outages.push((None, outage));
        self.rig.service = self.rig.twin(self.rng.u64(..));
        self.rig.service.beat(Shard::ONLY).await.unwrap();
    }

    async fn stay_up(&self, span: Span) {
        let end = self.now() + span;
        self.rig.service.presence.vouch_until(end);
        self.set_time(end);
        self.rig.service.beat(Shard::ONLY).await.unwrap();
    }

    /// Returns whether the channel was cut off.
    fn end_outage(&self, channel: ChannelId) -> bool {
        let now = self.now();
        let mut outside = lock(&self.outside);
        let open = outside.outages.iter_mut().find(|(one, outage)| *one == Some(channel) && outage.end > now);
        open.map(|(_, outage)| outage.end = now).is_some()
    }

    async fn cut_off_or_restore(&self, channel: ChannelId) {
        let was_cut_off = self.end_outage(channel);
        if !was_cut_off {
            lock(&self.outside).outages.push((Some(channel), self.now()..Time(i64::MAX)));
        }
        let event = if was_cut_off { Event::Reachable } else { Event::CutOff };
        self.rig.service.notify_all(VENUE.guild, &event, |game| game.channel == channel).await.unwrap();
    }

    fn invitation(&mut self) -> Result<Invitation, Refusal> {
        let rng = &mut self.rng;
        let variant = rng.choice(Variant::ALL).unwrap();
        let opponents = (0..rng.usize(..variant.seats().len())).map(|_| match rng.u64(0..=MEMBERS) {
            0 => Player::Computer(Level::new(1).unwrap()),
            member => player(member),
        });
        let opponents = opponents.collect();
        let clock = rng.choice([None, Some(Span::minutes(20)), Some(Span::hours(6)), Some(Span::days(3))]).unwrap();
        Invitation::new(person(rng.u64(1..=MEMBERS)), variant, opponents, First::Random, Terms { clock, rated: true })
    }

    fn wish(&mut self, table: &Table) -> (u64, Request) {
        let serial = table.serial;
        let anyone = self.rng.u64(1..=MEMBERS);
        let Some(mover) = table.mover() else {
            return (anyone, if self.rng.u32(..20) == 0 { Request::Decline } else { Request::Accept });
        };
        let request = match (self.rng.u32(..100), &table.play().unwrap().offer) {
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

    async fn request(&mut self, channel: u64) {
        if self.end_outage(ChannelId(channel)) {
            self.rig
                .service
                .notify_all(VENUE.guild, &Event::Reachable, |game| game.channel.0 == channel)
                .await
                .unwrap();
        }
        let service = Arc::clone(&self.rig.service);
        let Some(stored) = service.store.live_in(ChannelId(channel)).await.unwrap() else {
            if let Ok(invitation) = self.invitation() {
                let opened = service.open(&invitation, venue(channel), self.rig.asker(1).cause, self.rng.bool()).await;
                let table = opened.unwrap().table;
                self.promised.insert(table.id, table.game);
            }
            return;
        };
        self.assert_kept(&stored.table);
        let before = stored.table.clone();
        let (member, request) = self.wish(&stored.table);
        let table = match service.request(stored, &self.rig.asker(member), &request).await {
            Ok(stored) => stored.table,
            Err(Failure::Refused(_)) => return,
            Err(failure) => panic!("{failure}"),
        };
        match request {
            Request::Play { .. } => self.count("turns acknowledged"),
            Request::Claim { .. } => lock(&self.outside).assert_had_time(&before, 100),
            _ => {}
        }
        self.promised.insert(table.id, table.game);
        if self.rng.u32(..30) == 0 {
            self.crash().await;
        }
    }

    fn assert_kept(&self, table: &Table) {
        let promised = &self.promised[&table.id];
        assert!(table.game.turns().starts_with(promised.turns()), "a turn was lost: {promised} became {}", table.game);
    }

    /// Does what the agenda would: every step that is due, found through the index.
    async fn work(&mut self) {
        while let Some(&id) = self.rig.service.store.due(Shard::ONLY, self.now(), 1).await.unwrap().first() {
            let stored = self.rig.service.store.game(id).await.unwrap().unwrap();
            let before = stored.table.clone();
            self.assert_kept(&before);
            if !lock(&self.outside).is_calm && self.rng.u32(..40) == 0 {
                // Either before a step, or between posting a message and recording it.
                if let Some((owed, _)) = before.outbox.next().filter(|&(_, time)| time <= self.now() && self.rng.bool())
                {
                    lock(&self.outside).post(&before, owed);
                }
                return self.crash().await;
            }
            match self.rig.service.attend(stored, &self.outside).await.unwrap() {
                Progress::Changed(after) => self.judge(&before, &after.table),
                Progress::Waiting(_) => panic!("a game that was due had nothing to do: {before:?}"),
            }
        }
    }

    fn judge(&mut self, before: &Table, after: &Table) {
        assert_ne!(before, after, "a step changed nothing");
        let mut outside = lock(&self.outside);
        let is_new = |notice: Notice| after.outbox.owes(notice) && !before.outbox.owes(notice);
        let ending = after.over().filter(|_| before.is_live()).map(|over| over.ending);
        let was_removed = before.mover().is_some_and(|seat| after.game.position().has_left(seat));
        if was_removed || matches!(ending, Some(Ending::OutOfTime(_) | Ending::NeverMoved(_))) {
            outside.assert_had_time(before, 200);
        } else if is_new(Notice::Overdue) {
            outside.assert_had_time(before, 100);
        } else if is_new(Notice::Reminder) {
            outside.assert_had_time(before, 80);
        }

        if after.players().is_empty() || after.thinker().is_some() || !after.outbox.owed().is_empty() {
            return;
        }
        if outside.has_seen(after) {
            outside.count("boards checked");
        } else {
            // Only a channel that is gone, or that was out of reach for weeks, may miss a board.
            let is_hopeless = before.outbox.troubled_since().is_some_and(|since| outside.now - since >= Span::days(37));
            let is_gone = outside.deleted.contains(&after.venue.channel);
            assert!(is_hopeless || is_gone, "a turn was never shown: {after:?}");
            outside.excused.insert(after.id);
        }
    }

    /// Faults stop and people go away. Every game must come to an end, and be seen to.
    async fn wind_down(&mut self) {
        lock(&self.outside).is_calm = true;
        for &channel in &self.channels {
            self.end_outage(ChannelId(channel));
        }
        self.rig.service.notify_all(VENUE.guild, &Event::Reachable, |_| true).await.unwrap();
        for _ in 0..100 {
            self.work().await;
            self.stay_up(Span::days(1)).await;
        }
        let store = &self.rig.service.store;
        let mut rated_seats = 0;
        assert_eq!(store.workload().await.unwrap(), (0, 0), "a game never ended");
        for (&id, promised) in &self.promised {
            let Some(Stored { table, .. }) = store.game(id).await.unwrap() else {
                assert!(promised.turns().is_empty(), "a game was lost: {promised}");
                continue;
            };
            self.assert_kept(&table);
            let mut outside = lock(&self.outside);
            assert!(outside.has_seen(&table) || outside.excused.contains(&id), "an end was never shown: {table:?}");
            outside.count("games finished");
            if let Rated::Changes(changes) = &table.over().unwrap().rated {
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

async fn simulate(seeds: Range<u64>, crashes: u32) {
    let mut totals = BTreeMap::<_, u32>::new();
    for seed in seeds {
        for (what, count) in Simulation::run(seed, crashes).await {
            *totals.entry(what).or_default() += count;
        }
    }
    println!("{totals:#?}");
    assert!(totals.len() == 7 && totals.values().all(|&count| count >= 20), "too little happened to prove anything");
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
