//! Every kind of message, in every language, with the longest names.

use strum::VariantArray;

use super::*;
use crate::builder::BuilderStep;
use crate::coach::{Criticism, Hint, Trial};
use crate::domain::{
    ChannelId, GuildId, Obstacle, Permission, Permissions, Person, Player, RoleId, ServerSettings, Span, TimeControl,
    UserId, Venue,
};
use crate::rules::tests::positions;
use crate::rules::{Seat, Variant};
use crate::ruling::Decision;
use crate::service::{Checkup, Fault};
use crate::service::{Profile, PuzzleResults};
use crate::store::{GAMES_PER_PAGE, HistoryFilter, Page, RANKS_PER_PAGE, Ranked, Stats, Tally};
use crate::study::puzzle::{Attempt, PuzzleId, Solver};
use crate::table::tests::{DAY, START};
use crate::table::{First, NewGame, Proposal, Rating, Request, Role, Stage, Table, Terms};
use crate::tournament::{Format, Topic};

fn longest_name() -> String {
    format!("س{}", "*".repeat(31))
}

fn loud(number: u64) -> Person {
    Person { id: UserId(u64::MAX - number), name: longest_name() }
}

pub(super) fn with_loud_players(mut room: Room) -> Room {
    let players = (0..room.table.players().len() as u64).map(|seat| Player::Person(loud(seat))).collect();
    match &mut room.table.stage {
        Stage::Playing(play) => (play.players, play.undone) = (players, true),
        Stage::Over(over) => over.players = players,
        _ => {}
    }
    room.table.venue.channel.0 = u64::MAX;
    room
}

pub(super) fn assert_fits(message: impl Fn(Viewer) -> Message) {
    for &language in Language::VARIANTS {
        let message = message(Viewer::new(language));
        let sent = crate::text::with_direction(&message.text);
        let is_marked =
            |line: &str| line.is_empty() || line.starts_with("\u{200f}\u{2067}") || line.starts_with("-# \u{2067}");
        match language {
            Language::English => assert_eq!(sent, message.text),
            Language::Persian => {
                assert!(sent.strip_prefix('\u{61c}').is_some_and(|rest| rest.lines().all(is_marked)), "{sent}");
                assert!(!sent.contains('·'), "{sent}");
            }
        }
        assert!(message.keeps_limits(), "{} characters: {}", message.text.chars().count(), message.text);
    }
}

#[test]
fn boards_steps_and_frames_fit() {
    for vector in positions() {
        let room = with_loud_players(room_with(vector.game()));
        assert_fits(|viewer| posted(&room, Notice::Table, viewer));
        let Some(step) = BuilderStep::first(room.table.game.position()).filter(|_| vector.name.len() % 4 == 0) else {
            continue;
        };
        assert_fits(|viewer| {
            builder(viewer, Target::Game(room.table.id, room.table.serial), &step, Occasion::Typed, true).unwrap()
        });
        assert_fits(|viewer| frame(viewer, &room.table, usize::MAX).unwrap());
    }
}

#[test]
fn challenges_notices_and_results_fit() {
    let guests = (1..4).map(|seat| Player::Person(loud(seat))).collect();
    let terms = Terms { clock: Some(TimeControl::PerTurn(Span(Span::LONGEST.0 - 1000))), rated: true, swap: false };
    let new_game = NewGame::new(loud(0), Variant::Quoridor4, guests, First::Me, terms).unwrap();
    assert!(
        Language::VARIANTS
            .iter()
            .all(
                |&own| thread_name(Viewer::new(own), &Room::open(new_game.clone()).table).encode_utf16().count() <= 100
            )
    );
    assert_fits(|viewer| posted(&Room::open(new_game.clone()), Notice::Repost, viewer));

    let mut room = Room::playing(Variant::Quoridor4, Some(DAY)).play("e2 b5 e8 h5 e3 c5 e7 g5");
    for proposal in [Proposal::Draw, Proposal::Undo, Proposal::Pause(DAY)] {
        room.ask(1, &Request::Propose(proposal)).unwrap();
        let declined = Notice::Declined { proposal, asker: Seat::First, by: Seat::Third };
        let given = Notice::TimeGiven(Seat::Second);
        for what in [
            Notice::TimedOut(Seat::Second),
            Notice::Offer,
            declined,
            given,
            Notice::Reminder,
            Notice::Overdue,
            Notice::Paused,
            Notice::IdleWarning,
        ] {
            assert_fits(|viewer| posted(&with_loud_players(room.clone()), what, viewer));
        }
    }
    (1..=3).for_each(|member| room.ask(member, &Request::Resign).unwrap());
    room.table.rate(&[Rating::NEW; 4], 0);
    let room = with_loud_players(room);
    assert_fits(|viewer| posted(&room, Notice::Table, viewer));
    assert_fits(|viewer| animation(viewer, &room.table).unwrap());
    assert_fits(|viewer| export(viewer, &room.table, None, START));
}

#[test]
fn full_pages_of_lists_fit() {
    let many = |room: &Room| -> Vec<_> {
        let table = with_loud_players(room.clone()).table;
        let numbered = |number| {
            let mut table = table.clone();
            table.id = GameId::from_bits(number);
            let snowflake = i64::MAX as u64;
            table.venue =
                Venue { parent: Some(ChannelId(1)), ..Venue::channel(GuildId(snowflake), ChannelId(snowflake)) };
            table
        };
        (0..GAMES_PER_PAGE as u64).map(numbered).collect()
    };
    let mut room = Room::playing(Variant::Quoridor4, Some(DAY));
    assert_fits(|viewer| {
        let rows = [many(&room), many(&room)].concat()[..LIVE_GAMES_PER_PAGE].to_vec();
        let timed = |table: Table| OwnGame { deadline: table.deadline(&room.environment()), table };
        let rows: Vec<Table> = rows;
        games(viewer, rows.into_iter().map(timed).collect(), loud(0).id, (0, true))
    });
    (1..=3).for_each(|member| room.ask(member, &Request::Resign).unwrap());
    let page = Page { rows: many(&room), has_more: true };
    let name = crate::text::escape(&longest_name());
    assert_fits(|viewer| {
        history(
            viewer,
            &page,
            HistoryFilter { player: Some(loud(0).id), variant: Some(Variant::GipfTournament) },
            Some(name.clone()),
            99_999,
            loud(0).id,
        )
    });

    let rating = Rating { games: 99_999, ..Rating::NEW };
    let rows = (0..RANKS_PER_PAGE).map(|_| Ranked { name: longest_name(), rating, is_established: false }).collect();
    let page = Page { rows, has_more: true };
    assert_fits(|viewer| leaderboard(viewer, Variant::GipfTournament, &page, 9_999, &Variant::ALL, Some(99_999)));
    let tally = Tally { won: 99_999, drew: 99_999, lost: 99_999 };
    let variants = Variant::ALL.map(|variant| (variant, (tally, Some(rating)))).into();
    let results = Stats {
        variants,
        levels_beaten: Variant::ALL.map(|variant| (variant, 5)).into(),
        streak: Some((Role::Won, 200)),
        head_to_head: tally,
    };
    let plot = Some((Variant::Quoridor, vec![(START, 1400), (START + DAY, 1600)]));
    let missed = |variant| {
        (1..=99).map(|number| Attempt { id: PuzzleId { variant, number }, is_solved: false }).collect::<Vec<_>>()
    };
    let puzzles = crate::study::puzzle::variants().map(|variant| Solver::new(variant, &missed(variant))).collect();
    let profile = Profile { stats: results, plot, puzzles };
    assert_fits(|viewer| stats(viewer, loud(0).id, name.clone(), &profile).unwrap());
}

#[test]
fn help_and_every_lesson_fit() {
    assert_fits(|viewer| help(viewer, Permissions::ALL, false, &[("games".to_owned(), u64::MAX)]));
    assert_fits(|viewer| member_settings(viewer, crate::domain::MemberSettings::default()));
    let channel = ChannelId(u64::MAX);
    let missing = Obstacle::Missing(vec![
        Permission::CreatePublicThreads,
        Permission::SendMessagesInThreads,
        Permission::AttachFiles,
    ]);
    let (channel_set, referees) = (Some(channel), Some(RoleId(u64::MAX)));
    let checkup = Checkup {
        has_new_referees: true,
        settings: ServerSettings {
            channel: channel_set,
            news: channel_set,
            referees,
            daily_puzzle: true,
            ..ServerSettings::default()
        },
        faults: vec![Fault::GamesChannel(channel, missing); 9],
    };
    assert_fits(|viewer| server_settings(viewer, &checkup, Language::English));
    for variant in Variant::ALL {
        for page in 1..=8 {
            assert_fits(|viewer| lesson(viewer, variant, page).unwrap());
        }
    }
}

#[test]
fn puzzles_exercises_and_what_the_coach_says_of_them_fit() {
    use crate::discord::view::{exercise, puzzle};
    use crate::study::exercise::{Exercise, ExerciseId, count};
    use crate::study::puzzle::{Puzzle, file, variants};
    let last = |variant| file(variant).lines().count() as u32;
    for id in
        variants().flat_map(|variant| (1..=last(variant)).step_by(100).map(move |number| PuzzleId { variant, number }))
    {
        let own = Puzzle::load(id).unwrap();
        let (solution, continuation) = own.line.split_first().unwrap();
        let found = own.length - 1;
        let first = BuilderStep::first(own.game_after(found).unwrap().position()).unwrap();
        let last = BuilderStep::after(own.game.position(), &solution.actions).unwrap();
        let criticism = Criticism { turn: solution.clone(), answer: continuation.to_vec(), fault: None };
        let trial = Trial { line: own.line.clone(), chances: vec![0.5; 2], criticism };
        let results = PuzzleResults { solver: Solver::new(id.variant, &[]), change: Some(-12) };
        let table = with_loud_players(room_with(own.game.clone().with(&solution.actions).unwrap())).table;
        assert_fits(|viewer| puzzle::question(viewer, &own, found, &first, true).unwrap());
        assert_fits(|viewer| puzzle::solution(viewer, &own, false, &results).unwrap().described());
        assert_fits(|viewer| puzzle::refutation(viewer, &own, 0, &trial).unwrap().described());
        assert_fits(|viewer| puzzle::step(viewer, &own, &own.line, 1).unwrap());
        assert_fits(|viewer| puzzle::daily(viewer, &own, true, 9999).unwrap());
        assert_fits(|viewer| {
            hint(viewer, &table, &last, &Hint { line: own.line.clone(), chances: vec![0.5; 2] }).unwrap().described()
        });
    }
    for id in Variant::ALL
        .into_iter()
        .flat_map(|variant| (1..=count(variant)).map(move |number| ExerciseId { variant, number }))
    {
        let own = Exercise::load(id).unwrap();
        assert_fits(|viewer| {
            exercise::question(viewer, &own, &BuilderStep::first(own.game.position()).unwrap(), true).unwrap()
        });
        assert_fits(|viewer| exercise::answer(viewer, &own, None).unwrap());
    }
}

#[test]
fn the_longest_plans_and_their_try_out_board_fit() {
    let mut room = Room::playing(Variant::GipfBattle, Some(DAY));
    let mut line = room.table.game.clone();
    for seed in 0..12 {
        line = crate::rules::tests::random_game(Variant::GipfBattle, seed, 20);
        room.ask(2, &Request::SavePlan(Box::new(line.clone()))).ok();
    }
    assert_eq!(room.table.plans_of(Seat::Second).count(), 10);
    assert_fits(|viewer| plans(viewer, &room.table, Seat::Second, crate::text::tr!(viewer, "plans-replaced")));
    assert_fits(|viewer| more(viewer, &room.table, Some(Seat::Second), Some(Seat::First), &room.environment()));
    let step = BuilderStep::first(line.position());
    let board = crate::study::TryOut { game: line, real_turns: 0, serial: room.table.serial };
    assert_fits(|viewer| try_out(viewer, &room.table, loud(0).id, &board, step.as_ref(), true).unwrap());
}

#[test]
fn the_largest_tournaments_the_lobby_and_the_log_fit() {
    use crate::discord::view::{bulletin, tournament as view};
    use crate::domain::{GuildId, Venue};
    use crate::tournament::tests::{better_seed_wins, conditions, play, started};
    for &format in Format::VARIANTS {
        let mut tournament = started(conditions(format), format.capacity() as u64);
        tournament.conditions.name = format!("س{}", "*".repeat(59));
        tournament.venue.channel.0 = u64::MAX;
        (0..).zip(&mut tournament.entrants).for_each(|(seed, entrant)| entrant.player = Player::Person(loud(seed)));
        assert_fits(|viewer| view::card(viewer, &tournament));
        assert_fits(|viewer| lobby(viewer, &[], &vec![tournament.clone(); 10], 0, loud(0).id));
        assert_fits(|viewer| bulletin::call(viewer, &tournament, Topic::CalledOff, 0).unwrap());
        assert_fits(|viewer| {
            view::which(viewer, &vec![tournament.clone(); 25], &crate::discord::view::TournamentControl::Cancel)
        });
        let mut drawn = tournament.clone();
        play(&mut drawn, 20, |_, _| crate::tournament::Report::Draw);
        play(&mut tournament, 5, better_seed_wins);
        // Those who have withdrawn have the longest rows, and only the others can be named as winners.
        let cases = [&tournament, &drawn].into_iter().flat_map(|played| [(played, 0..128), (played, 2..20)]);
        for (played, withdrawn) in cases {
            let mut tournament = played.clone();
            (0..)
                .zip(&mut tournament.entrants)
                .for_each(|(seed, entrant)| entrant.withdrawn = withdrawn.contains(&seed));
            assert_fits(|viewer| view::card(viewer, &tournament));
            let thread = Venue { guild: GuildId(u64::MAX), parent: Some(ChannelId(1)), ..tournament.venue };
            let threads: Vec<_> = tournament.legs().filter_map(|leg| Some((leg.game?, thread))).collect();
            assert_fits(|viewer| bulletin::pairings(viewer, &tournament, 0, 0, &threads));
            assert_fits(|viewer| view::ending(viewer, &tournament, true).unwrap());
            for page in [0, 1, 8] {
                assert_fits(|viewer| view::standings(viewer, &tournament, page).unwrap());
            }
        }
    }
    let table = with_loud_players(Room::playing(Variant::Quoridor4, Some(DAY))).table;
    assert_fits(|viewer| lobby(viewer, &vec![table.clone(); 9], &[], 0, crate::domain::UserId(7)));
    let mut ruling = crate::table::tests::ruling(1, Decision::Forfeit(table.id), None);
    ruling.referee = Player::Person(loud(0));
    ruling.subject = Some(Player::Person(loud(1)));
    ruling.reason = "*".repeat(crate::ruling::MAX_REASON);
    assert_fits(|viewer| ruling_log(viewer, &Page { rows: vec![Some(ruling.clone()); 3], has_more: true }, 9));
}
