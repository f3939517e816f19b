use std::sync::atomic::{AtomicI64, Ordering};

use futures_util::future::join_all;
use tokio::sync::mpsc;

use super::limits::MAX_RUNNING_GAMES;
use super::*;
use crate::domain::{ChannelId, Language, Player, Shard};
use crate::rules::Variant;
use crate::rules::typed::read_turn;
use crate::store::tests::Scratch;
use crate::table::tests::{DAY, OPENING, START, VENUE, invitation, person};
use crate::table::{First, Owed, Rated, Terms};

/// A service on a database of its own, with a clock that the test moves.
pub struct Rig {
    pub service: Arc<Service>,
    clock: Arc<AtomicI64>,
    _scratch: Scratch,
}

impl Rig {
    pub async fn new(seed: u64) -> Self {
        Self::on(Scratch::new().await, seed).await
    }

    async fn on(scratch: Scratch, seed: u64) -> Self {
        let store = scratch.open().await;
        let clock = Arc::new(AtomicI64::new(START.0));
        store.skip_syncing().await;
        Self { service: service(store, &clock, seed), clock, _scratch: scratch }
    }

    /// Another process on the same database.
    pub fn twin(&self, seed: u64) -> Arc<Service> {
        service(self.service.store.clone(), &self.clock, seed)
    }

    pub fn set_time(&self, time: Time) {
        self.clock.store(time.0, Ordering::Relaxed);
    }

    pub fn asker(&self, member: u64) -> Asker {
        Asker { person: person(member), cause: InteractionId(self.service.seed()) }
    }

    async fn open(&self, invitation: &Invitation, channel: u64) -> Result<Stored, Failure> {
        self.service.admit(VENUE.guild, invitation).await?;
        self.service.open(invitation, venue(channel), self.asker(1).cause, false).await
    }

    async fn ask(&self, stored: Stored, member: u64, request: &Request) -> Result<Stored, Failure> {
        self.service.request(stored, &self.asker(member), request).await
    }

    /// A rated game between members 1 and 2, after the opening.
    async fn game(&self, channel: u64) -> Stored {
        let challenge = self.open(&invitation(Variant::Quoridor, Some(DAY)), channel).await.unwrap();
        let mut stored = self.ask(challenge, 2, &Request::Accept).await.unwrap();
        for (turn, member) in OPENING.split(' ').zip([1, 2].into_iter().cycle()) {
            stored = self.ask(stored.clone(), member, &play(&stored, turn)).await.unwrap();
        }
        stored
    }
}

fn service(store: Store, clock: &Arc<AtomicI64>, seed: u64) -> Arc<Service> {
    let clock = Arc::clone(clock);
    let world = World { now: Box::new(move || Time(clock.load(Ordering::Relaxed))), seed };
    Arc::new(Service::new(store, world, NonZeroUsize::MIN, Arc::default()))
}

pub fn venue(channel: u64) -> Venue {
    Venue { channel: ChannelId(channel), ..VENUE }
}

fn play(stored: &Stored, turn: &str) -> Request {
    let actions = read_turn(stored.table.game.position(), turn).unwrap().actions;
    Request::Play { serial: stored.table.serial, actions }
}

fn open_challenge(host: u64) -> Invitation {
    Invitation::new(person(host), Variant::Quoridor, vec![], First::Me, Terms { clock: None, rated: true }).unwrap()
}

fn refusal(outcome: Result<Stored, Failure>) -> Refusal {
    match outcome {
        Err(Failure::Refused(refusal)) => refusal,
        other => panic!("not refused: {other:?}"),
    }
}

/// Asserts that all the others were refused.
fn only_winner(outcomes: Vec<Result<Stored, Failure>>) -> Stored {
    let (mut won, lost): (Vec<_>, Vec<_>) = outcomes.into_iter().partition(Result::is_ok);
    assert_eq!((won.len(), lost.into_iter().map(refusal).collect::<Vec<_>>().len()), (1, 9));
    won.remove(0).unwrap()
}

#[tokio::test(flavor = "multi_thread")]
async fn of_ten_simultaneous_challenges_accepts_or_moves_exactly_one_wins() {
    let rig = Rig::new(0).await;
    let challenge = only_winner(join_all((1..=10).map(async |host| rig.open(&open_challenge(host), 1).await)).await);
    let game = only_winner(join_all((11..=20).map(|guest| rig.ask(challenge.clone(), guest, &Request::Accept))).await);
    let host = game.table.players()[0].user().unwrap().0;
    let turns = ["e2", "d1", "f1", "a1h", "a2h", "a3h", "a4h", "a5h", "a6h", "a7h"].map(|turn| play(&game, turn));
    let played = only_winner(join_all(turns.iter().map(|turn| rig.ask(game.clone(), host, turn))).await);
    assert_eq!(rig.service.store.live_in(ChannelId(1)).await.unwrap().unwrap().table, played.table);
    assert_eq!(played.table.game.turns().len(), 1);
}

#[tokio::test(flavor = "multi_thread")]
async fn two_processes_that_hear_one_interaction_apply_it_once() {
    let rig = Rig::new(0).await;
    let stored = rig.game(1).await;
    let asker = rig.asker(1);
    let twin = rig.twin(1);
    let outcomes =
        join_all([&rig.service, &twin].map(|each| each.request(stored.clone(), &asker, &Request::Resign))).await;
    assert!(matches!(outcomes[..], [Ok(_), Err(Failure::Duplicate)] | [Err(Failure::Duplicate), Ok(_)]));
    assert_eq!(twin.store.rating(VENUE.guild, Variant::Quoridor, UserId(1)).await.unwrap().unwrap().games, 1);
}

#[tokio::test(flavor = "multi_thread")]
async fn games_that_end_together_are_each_rated_once_up_to_ten_a_day() {
    let rig = Rig::new(0).await;
    let games = join_all((1..=12).map(|channel| rig.game(channel))).await;
    let resign = async |stored: &Stored| {
        rig.ask(stored.clone(), 1, &Request::Resign).await.unwrap().table.over().unwrap().rated.clone()
    };
    let verdicts = join_all(games[..11].iter().map(resign)).await;
    assert_eq!(verdicts.iter().filter(|&rated| *rated == Rated::TooMany).count(), 1);
    rig.set_time(START + DAY);
    assert!(matches!(resign(&games[11]).await, Rated::Changes(_)));
    let rating = rig.service.store.rating(VENUE.guild, Variant::Quoridor, UserId(2)).await.unwrap();
    assert_eq!(rating.unwrap().games, 11);
}

#[tokio::test]
async fn a_forgotten_member_is_nowhere_and_opponents_keep_their_records() {
    let rig = Rig::new(0).await;
    let store = &rig.service.store;
    let finished = rig.game(1).await;
    let running = rig.game(2).await;
    rig.ask(finished, 2, &Request::Resign).await.unwrap();
    rig.open(&open_challenge(1), 3).await.unwrap();
    let change = MemberChange { language: Some(Language::Persian), ..MemberChange::default() };
    store.change_member(UserId(1), change).await.unwrap();

    rig.service.forget(UserId(1)).await.unwrap();
    let names_her = |row: &&String| row.contains("Sara") || row.contains(r#"{"id":1,"#) || row.starts_with("members");
    assert_eq!(store.dump().await.iter().find(names_her), None);
    assert_eq!(store.games_naming(UserId(1)).await.unwrap(), []);
    assert_eq!(store.game(running.table.id).await.unwrap().unwrap().table.players()[0], Player::Nobody);
    let (tally, rating) = store.stats(VENUE.guild, UserId(2), UserId(2)).await.unwrap().variants[&Variant::Quoridor];
    assert_eq!((tally, rating.unwrap().games), (Tally { won: 1, drew: 0, lost: 1 }, 2));
}

#[tokio::test]
async fn limits_refuse_only_past_what_is_stated() {
    let rig = Rig::new(0).await;
    (0..300).for_each(|_| rig.service.spend(Limit::Requests, UserId(1)).unwrap());
    let in_a_minute = START + Span::minutes(1);
    assert_eq!(rig.service.spend(Limit::Requests, UserId(1)), Err(Refusal::TooFast(Limit::Requests, in_a_minute)));
    rig.set_time(in_a_minute);
    assert_eq!(rig.service.spend(Limit::Requests, UserId(1)), Ok(()));

    for channel in 0..MAX_RUNNING_GAMES as u64 {
        let challenge = rig.open(&open_challenge(3), channel).await.unwrap();
        rig.ask(challenge, 4, &Request::Accept).await.unwrap();
    }
    assert_eq!(refusal(rig.open(&open_challenge(4), 100).await), Refusal::TooManyGames(100));

    let named = invitation(Variant::Quoridor, None);
    for channel in 100..120 {
        rig.open(&named, channel).await.unwrap();
    }
    assert!(matches!(refusal(rig.open(&named, 120).await), Refusal::TooFast(Limit::Pings, _)));
    for channel in 120..125 {
        rig.open(&open_challenge(1), channel).await.unwrap();
    }
    assert_eq!(refusal(rig.open(&open_challenge(1), 125).await), Refusal::TooManyChallenges(25));
}

#[tokio::test]
async fn a_server_is_deleted_thirty_days_after_it_removed_the_bot() {
    let rig = Rig::new(0).await;
    let id = rig.game(1).await.table.id;
    rig.service.roll_call(Shard::ONLY, &std::collections::HashSet::new()).await.unwrap();
    for (days, is_kept) in [(29, true), (31, false)] {
        rig.set_time(START + Span::days(days));
        rig.service.sweep(Shard::ONLY).await.unwrap();
        assert_eq!(rig.service.store.game(id).await.unwrap().is_some(), is_kept);
    }
}

/// Hangs on channel 1, panics on channel 2, and reports the others.
struct Erratic(mpsc::UnboundedSender<ChannelId>);

impl Courier for Erratic {
    async fn deliver(&self, table: &Table, _: Owed) -> Result<MessageId, Undelivered> {
        match table.venue.channel.0 {
            1 => std::future::pending().await,
            2 => panic!("as planned"),
            _ => self.0.send(table.venue.channel).map(|()| MessageId(1)).map_err(|_| Undelivered::ChannelDeleted),
        }
    }

    fn tidy(&self, _: Venue, _: MessageId) {}
}

#[tokio::test]
async fn owed_boards_are_found_at_start_and_a_failing_channel_delays_no_other() {
    let rig = Rig::new(0).await;
    let (sender, mut delivered) = mpsc::unbounded_channel();
    for channel in 1..=3 {
        rig.game(channel).await;
    }
    tokio::spawn(
        Agenda::new(rig.twin(1), Erratic(sender)).serve(Shard::ONLY, tokio_util::sync::CancellationToken::new()),
    );
    let first = tokio::time::timeout(std::time::Duration::from_mins(1), delivered.recv()).await;
    assert_eq!(first, Ok(Some(ChannelId(3))));
}

#[tokio::test]
async fn while_nothing_can_be_saved_the_bot_is_unhealthy_and_posts_a_board_only_once() {
    let rig = Rig::on(Scratch::file(), 0).await;
    let (sender, mut delivered) = mpsc::unbounded_channel();
    let stored = rig.game(3).await;
    let agenda = Agenda::new(Arc::clone(&rig.service), Erratic(sender));
    rig.service.store.refuse_writes(true).await;
    tokio::spawn(Arc::clone(&agenda).serve(Shard::ONLY, tokio_util::sync::CancellationToken::new()));
    agenda.follow_up(stored);
    assert_eq!(delivered.recv().await, Some(ChannelId(3)));
    // Longer than the agenda waits before it starts a failed step over.
    tokio::time::sleep(std::time::Duration::from_secs(4)).await;
    assert!(!rig.service.is_storing().await);

    rig.service.store.refuse_writes(false).await;
    agenda.close().await;
    assert_eq!((delivered.len(), rig.service.store.workload().await.unwrap()), (0, (1, 0)));
}
