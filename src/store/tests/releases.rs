//! Each release leaves a database in `tests/releases`, which every later one must open whole.

use std::path::{Path, PathBuf};

use serde_json::Value;

use super::*;
use crate::access::Server;
use crate::access::tests::open_server;
use crate::coach::Reviewer;
use crate::domain::{
    GuildId, Language, Level, MemberSetting, MessageId, Serial, ServerSetting, Shard, Span, TimeControl, TournamentId,
    UserId, Vacation,
};
use crate::rules::tests::random_game;
use crate::rules::{Game, Seat};
use crate::ruling::Decision;
use crate::study::puzzle::{Attempt, PuzzleId};
use crate::study::{TryOut, TryOuts};
use crate::table::tests::{DAY, RACE, START, new_game, person, ruling};
use crate::table::{DeliveryError, Event, NewGame, Origin, Placement, Proposal, Thread};

const SOLVED: Attempt = Attempt { id: PuzzleId { variant: Variant::Quoridor, number: 7 }, is_solved: true };
/// The member whose erasure is under way in a release's database.
const FORGOTTEN: UserId = UserId(9);

pub fn folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/releases")
}

/// Every release's file with this ending.
pub fn fixtures(ending: &str) -> Vec<PathBuf> {
    let paths = std::fs::read_dir(folder()).unwrap().map(|entry| entry.unwrap().path());
    let found: Vec<_> = paths.filter(|path| path.to_str().unwrap().ends_with(ending)).collect();
    assert!(!found.is_empty(), "no release has a file that ends with {ending}");
    found
}

/// The lines of every release's file with this ending.
pub fn fixture_lines(ending: &str) -> Vec<String> {
    let text: String = fixtures(ending).iter().map(|path| std::fs::read_to_string(path).unwrap()).collect();
    text.lines().map(str::to_owned).collect()
}

pub fn copy_of(release: &str) -> Scratch {
    let scratch = Scratch::file();
    std::fs::copy(folder().join(format!("{release}.db")), scratch.path()).unwrap();
    scratch
}

/// Whether `new` says all that `old` says. It may say more.
pub fn keeps(new: &Value, old: &Value) -> bool {
    match (new, old) {
        (Value::Object(new), Value::Object(old)) => {
            // Version 2 moved `rematch_of` into the table's origin, which has a test of its own.
            let mut fields = old.iter().filter(|(key, _)| !["version", "rematch_of"].contains(&key.as_str()));
            fields.all(|(key, old)| match key.as_str() {
                // Version 3 made this one of several manners of winning.
                "no_show" => new.get("manner").is_some_and(|manner| *old == (manner == "no_show")),
                _ => new.get(key).is_some_and(|new| keeps(new, old)),
            })
        }
        // Version 3 turned `link_in` from a channel's id into a venue.
        (Value::Object(venue), Value::Number(_)) => venue.get("channel") == Some(old),
        (Value::Array(new), Value::Array(old)) => {
            new.len() == old.len() && new.iter().zip(old).all(|(new, old)| keeps(new, old))
        }
        _ => new == old,
    }
}

#[tokio::test]
async fn every_release_opens_whole_and_its_games_go_on() {
    for release in fixtures(".db") {
        let scratch = copy_of(release.file_stem().unwrap().to_str().unwrap());
        let mut old = sqlx::SqliteConnection::connect(&format!("sqlite:{}", scratch.path().display())).await.unwrap();
        let games: Vec<(i64, String)> =
            sqlx::query_as("SELECT id, state FROM games").fetch_all(&mut old).await.unwrap();
        let query = sqlx::query_scalar::<_, f64>("SELECT rating FROM ratings WHERE member = 2 AND guild = $1");
        let points = query.bind(VENUE.guild.0 as i64).fetch_one(&mut old).await.unwrap().round();
        old.close().await.unwrap();

        let store = scratch.open().await;
        assert!(games.len() > 20);
        let rating = store.rating(VENUE.guild, Variant::Quoridor, UserId(2)).await.unwrap();
        assert_eq!(rating.map(|rating| rating.points() as f64), Some(points));
        for (id, written) in games {
            let stored = store.game(GameId::from_bits(id as u64)).await.unwrap().unwrap();
            let read = serde_json::to_value(&stored.table).unwrap();
            assert!(keeps(&read, &serde_json::from_str(&written).unwrap()), "{written} became {read}");
            let mut room = Room::playing(Variant::Quoridor, None);
            room.table = stored.table.clone();
            if room.table.thread == Thread::Lost {
                room.apply(&Event::Rehoused(VENUE));
            }
            room.apply(&Event::ThreadCreated(ChannelId(1000 + id as u64)));
            room.deliver();
            room.wait(Span::days(200));
            assert!(!room.table.is_live(), "{written}");
            assert!(store.save(&stored, room.table).await.unwrap().is_some());
        }
        assert_eq!(store.find_damage().await.unwrap(), [""; 0]);
        let is_later = !release.ends_with("0.1.0.db");
        assert_eq!(store.banned(VENUE.guild, vec![UserId(4)]).await.unwrap().len(), usize::from(is_later));
        assert_eq!(store.puzzle_attempts(UserId(1)).await.unwrap(), Vec::from_iter(is_later.then_some(SOLVED)));
        let boards = store.try_outs(UserId(1), GameId::from_bits(1)).await.unwrap();
        assert_eq!(boards.with_serial(Serial::default().next(START)).is_some(), is_later);
        let settings = store.settings(VENUE.guild, Some(UserId(1))).await.unwrap();
        assert_eq!(
            (settings.member.language, settings.server.clock),
            (Some(Language::Persian), Some(TimeControl::PerTurn(DAY)))
        );
    }
}

#[tokio::test]
async fn what_the_third_release_added_is_kept() {
    let scratch = copy_of("0.3.0");
    let store = scratch.open().await;
    let (sara, game) = (UserId(1), GameId::from_bits(1));
    let ladder = store.ladder(VENUE.guild, Variant::Quoridor).await.unwrap().unwrap().ladder;
    assert_eq!(ladder, super::samples::sample_ladder());
    assert_eq!(store.server(VENUE.guild).await.unwrap(), open_server([VENUE.channel.0]));
    assert_eq!(store.open_puzzles(sara).await.unwrap(), [SOLVED.id]);
    let mistakes = store.own_mistakes(VENUE.guild, sara, Variant::Quoridor).await.unwrap();
    assert_eq!(mistakes.iter().map(|mistake| (mistake.game, mistake.turn)).collect::<Vec<_>>(), [(game, 2)]);
    assert!(store.review(game).await.unwrap().is_some());
    let pending = store.pending_erasures().await.unwrap();
    assert_eq!(pending.iter().map(|erasure| erasure.member).collect::<Vec<_>>(), [FORGOTTEN]);
}

#[tokio::test]
async fn what_the_first_release_did_by_other_means_becomes_jobs() {
    let scratch = copy_of("0.1.0");
    let store = scratch.open().await;
    let mut jobs = Vec::new();
    let tasks = store.due_tasks(Shard::ONLY, Time(i64::MAX), 99).await.unwrap();
    for task in &tasks {
        if let Task::Job(key) = task {
            jobs.push(store.job(key).await.unwrap().map(|stored| (stored.job, stored.due)).unwrap());
        }
    }
    let purge = (crate::job::Job::PurgeServer, START + Span::days(30));
    assert_eq!(jobs, [(crate::job::Job::ExpireImport(GameId::from_bits(5)), START + Span::days(7)), purge]);
    assert!(tasks.contains(&Task::Search(GameId::from_bits(6))));
}

fn timed() -> Room {
    Room::playing(Variant::Quoridor, Some(DAY)).play(OPENING)
}

fn after(mut room: Room, change: &dyn Fn(&mut Room)) -> Table {
    change(&mut room);
    room.table
}

#[expect(clippy::needless_pass_by_value, reason = "callers make the request on the spot")]
fn ask(room: Room, member: u64, request: Request) -> Table {
    after(room, &|room| room.ask_quietly(member, &request).unwrap())
}

fn offer(room: Room, proposal: Proposal) -> Table {
    ask(room, 1, Request::Propose(proposal))
}

fn tables_with_plans_and_edits() -> Vec<Table> {
    let mut banked = timed();
    banked.table.terms.clock = TimeControl::parse("3d+12h").unwrap();
    let line = Box::new(Game::replay(Variant::Quoridor, &format!("{OPENING} e4 e6")).unwrap());
    let drawing = Room { table: offer(timed(), Proposal::Draw), ..timed() };
    let mut shown_offer = drawing.clone();
    shown_offer.deliver();
    let number = drawing.offer().unwrap();
    let mut tables = vec![
        ask(banked, 2, Request::SavePlan(line)),
        ask(timed(), 1, Request::DropAbsent { absent: UserId(2), claims: true }),
        after(drawing, &Room::deliver),
        ask(shown_offer.clone(), 1, Request::Resign),
        after(timed(), &|room| {
            room.ask_quietly(1, &room.turn("e4")).unwrap();
            room.apply(&room.table.delivery(room.table.outbox.pending()[0], MessageId(1)));
        }),
        after(Room::open(new_game(Variant::Quoridor, None)), &|room| {
            room.ask_quietly(2, &Request::Accept).unwrap();
            room.apply(&room.table.delivery(room.table.outbox.pending()[0], MessageId(1)));
        }),
    ];
    tables.extend(
        [(2, true), (2, false), (1, false)]
            .map(|(member, agrees)| ask(shown_offer.clone(), member, Request::Answer { offer: number, agrees })),
    );
    tables
}

fn tables_of_competitions() -> Vec<Table> {
    let mut paired = timed();
    paired.table.origin =
        Origin::Tournament { id: TournamentId(paired.table.id), round: 1, since: START, is_knockout: true };
    let mut resigned = timed();
    resigned.ask(1, &Request::Resign).unwrap();
    let correction = ruling(5, Decision::SetResult(resigned.table.id, crate::ruling::Verdict::Draw), None);
    vec![
        after(paired.clone(), &|room| room.apply(&Event::Failed(DeliveryError::ChannelDeleted))),
        after(timed(), &|room| room.table.origin = Origin::Ladder),
        after(paired, &|room| room.apply(&Event::Unpaired)),
        resigned.table.clone().ruled(&correction, &resigned.environment()).unwrap(),
    ]
}

/// A wide choice of tables. The cases that they lack are in the samples of an earlier release.
pub fn sample_tables() -> Vec<Table> {
    let answered = |proposal: Proposal, agrees: bool| {
        let room = Room { table: offer(timed(), proposal), ..timed() };
        ask(room.clone(), 2, Request::Answer { offer: room.offer().unwrap(), agrees })
    };
    let failing = |event: Event| {
        after(timed(), &|room| {
            room.ask_quietly(1, &room.turn("e4")).unwrap();
            room.apply(&event);
        })
    };
    let waited = |room: Room, hours: i64| after(room, &|room| drop(room.wait(Span::hours(hours))));
    let imported = |game: Game| Room::open(NewGame::play_on(game, person(1), None, Some(Level::DEFAULT)).unwrap());
    let race = Room::playing(Variant::Quoridor, None).play(RACE);
    let import = |file: &str| crate::import::read(file.as_bytes(), None).unwrap();
    let upload = |file: &str| {
        Table::imported(GameId::from_bits(0), VENUE, UserId(1), import(file), vec![(2, import("e2"))], START)
    };

    let mut tables = vec![
        ask(Room::open(new_game(Variant::Quoridor4, Some(DAY))), 3, Request::Decline),
        ask(Room::open(new_game(Variant::GipfBasic, None)), 1, Request::End { is_moderator: false }),
        upload("[Player1 \"سارا\"] [Result \"draw\"] e2 c4h"),
        upload("e8 c4h"),
        upload("e8 c9h"),
        upload("e2 c9h"),
        imported(timed().table.game).play("e4").table,
        ask(Room::playing(Variant::Quoridor4, Some(DAY)).play("e2 b5"), 4, Request::Resign),
        ask(timed(), 2, Request::GiveTime { serial: timed().table.serial }),
        ask(timed(), 2, Request::Repost),
        timed().table.ruled(&ruling(5, Decision::Annul(GameId::from_bits(1)), None), &timed().environment()).unwrap(),
        timed()
            .table
            .ruled(&ruling(5, Decision::Forfeit(GameId::from_bits(1)), Some(1)), &timed().environment())
            .unwrap(),
        after(timed(), &|room| room.apply(&Event::Withdrew(Seat::First))),
        after(timed(), &|room| room.apply(&Event::TournamentCancelled)),
        after(timed(), &|room| room.apply(&Event::Restored)),
        after(timed(), &|room| room.apply(&Event::ComputerBarred)),
        Table::seated(
            Placement { id: GameId::from_bits(1), venue: VENUE, thread: Thread::Wanted, link_in: Some(VENUE) },
            Origin::Tournament { id: TournamentId(GameId::from_bits(1)), round: 1, since: START, is_knockout: false },
            timed().table.terms,
            Game::new(Variant::Quoridor),
            timed().table.players().to_vec(),
            START,
        ),
        NewGame::play_on(Game::new(Variant::Quoridor), person(1), None, Some(Level::DEFAULT))
            .unwrap()
            .open(Placement::private(GameId::from_bits(1), VENUE.guild), &timed().environment()),
        offer(timed(), Proposal::Draw),
        offer(race.clone(), Proposal::SkipRace(race.table.race().unwrap().winner)),
        answered(Proposal::Pause(DAY), true),
        offer(Room { table: answered(Proposal::Pause(DAY), true), ..timed() }, Proposal::Resume),
        answered(Proposal::Undo, true),
        answered(Proposal::Undo, false),
        failing(Event::Failed(DeliveryError::Blocked)),
        failing(Event::Failed(DeliveryError::Temporary(DAY))),
        failing(Event::Unreachable),
        failing(Event::Failed(DeliveryError::ChannelDeleted)),
        after(Room::playing(Variant::GipfBattle, None), &|room| {
            room.apply(&Event::Erase { user: UserId(2), alias: UserId::alias(2) });
        }),
        waited(timed(), 20),
        waited(timed(), 25),
        after(Room { table: waited(timed(), 25), now: START + Span::hours(25), ..timed() }, &|room| {
            room.ask_quietly(1, &room.turn("e4")).unwrap();
            let (sent, _) = room.table.next_message().unwrap();
            room.table.apply(&room.table.delivery(sent, crate::domain::MessageId(99)), &room.environment());
        }),
        waited(Room::playing(Variant::Quoridor, Some(DAY)), 50),
        waited(Room::playing(Variant::GipfStandard, None), 31 * 24),
    ];
    tables.extend(tables_with_plans_and_edits());
    tables.extend(tables_of_competitions());
    let mut rematch = Room::open(NewGame::rematch(&ask(timed(), 1, Request::Resign), person(1)).unwrap());
    rematch.ask(2, &Request::Accept).unwrap();
    rematch.table.thread = Thread::Wanted;
    tables.push(rematch.table.clone());
    for event in [Event::ThreadCreated(ChannelId(9)), Event::ThreadRefused] {
        tables.push(after(rematch.clone(), &|room| room.apply(&event)));
    }
    for variant in Variant::ALL {
        let mut room = Room::playing(variant, Some(DAY));
        room.table.terms.rated = false;
        let games = [random_game(variant, 1, 9), random_game(variant, 2, 400)];
        tables.extend(games.map(|game| room.clone().play(&game.to_string()).table));
    }
    tables
}

#[tokio::test]
#[ignore = "run it once for each release, and commit the file"]
async fn write_this_releases_database() {
    let scratch = Scratch::file();
    let store = scratch.open().await;
    let first = finish(&store, 1, 1, |_| {}).await;
    finish(&store, 2, 2, |table| table.venue.guild = GuildId(7)).await;
    for (number, table) in (3..).zip(sample_tables()) {
        let stored = store.insert(numbered(&table, number)).await.unwrap().unwrap();
        store.save(&stored, stored.table.clone()).await.unwrap();
    }
    store
        .change_member(UserId(1), &[MemberSetting::Language(Language::Persian), MemberSetting::Pings(false)])
        .await
        .unwrap();
    store.change_server(VENUE.guild, &[ServerSetting::Clock(Some(TimeControl::PerTurn(DAY)))], None).await.unwrap();
    let vacation = Vacation { user: UserId(1), since: START, until: START + DAY };
    store.set_vacation(vacation, &crate::job::Job::VacationChanged(UserId(1)).at(VENUE.guild, START)).await.unwrap();
    let mut boards = TryOuts::default();
    boards.save(TryOut::new(random_game(Variant::Quoridor, 1, 4), 3, START), Serial::default());
    store.save_try_outs(VENUE.guild, UserId(1), GameId::from_bits(1), &boards, START).await.unwrap();
    store.record_attempt(UserId(1), SOLVED, START).await.unwrap();
    let tournament = super::samples::sample_tournaments().remove(0);
    let ladder = store.ladder(VENUE.guild, Variant::Quoridor).await.unwrap().unwrap();
    let mut batch = Batch::new(VENUE.guild)
        .with_all(ladder.changed_to(super::samples::sample_ladder()))
        .with(TournamentWrite { old: None, tournament })
        .with(Write::Ruling(Box::new(ruling(5, Decision::Ban, Some(4)))));
    assert!(store.commit(&mut batch, START).await.unwrap());
    store.open_puzzle(UserId(1), SOLVED.id, START).await.unwrap();
    store.keep_mistakes(UserId(1), &first, &[2], START).await.unwrap();
    store.save_review(first.id, &Reviewer::with_nodes(first.game.clone(), 500).finish()).await.unwrap();
    store.save_server(&Server::unknown(VENUE.guild), &open_server([VENUE.channel.0])).await.unwrap();
    store.begin_erasure(PendingErasure { member: FORGOTTEN, alias: UserId::alias(1) }, START).await.unwrap();
    store.mark_removed(GuildId(7), START).await.unwrap();
    store.record_session(Session { shard: Shard::ONLY, since: START, until: START + DAY }).await.unwrap();
    let rows = store.dump().await;
    let mut reading = store.readers.begin().await.unwrap();
    for layout::TableLayout { name, .. } in layout::tables(&mut reading, &store.database_url).await.unwrap() {
        assert!(rows.iter().any(|row| row.starts_with(&format!("{name} "))), "{name} needs a sample row");
    }
    // This refuses to replace a file.
    store.backup(&folder().join(concat!(env!("CARGO_PKG_VERSION"), ".db"))).await.unwrap();
}

#[tokio::test]
async fn a_released_win_against_the_computer_proves_its_level_and_is_no_part_of_a_streak() {
    let scratch = copy_of("0.2.0");
    let mut old = sqlx::SqliteConnection::connect(&format!("sqlite:{}", scratch.path().display())).await.unwrap();
    // The released database has no such win, so the second member's wins are turned into some.
    let beaten = r#"
        UPDATE games SET state = REPLACE(state, '{"person":{"id":1,"name":"Sara"}}', '{"computer":3}')
        WHERE id IN (SELECT game FROM seats WHERE member = 2 AND role = 'won');
        DELETE FROM seats WHERE member = 1 AND game IN (SELECT game FROM seats WHERE member = 2 AND role = 'won')"#;
    sqlx::raw_sql(beaten).execute(&mut old).await.unwrap();
    old.close().await.unwrap();

    let stats = scratch.open().await.stats(VENUE.guild, UserId(2), None).await.unwrap();
    assert_eq!(stats.levels_beaten.get(&Variant::Quoridor), Some(&3));
    assert!(stats.streak.is_none_or(|(role, _)| role != crate::table::Role::Won), "{:?}", stats.streak);
}
