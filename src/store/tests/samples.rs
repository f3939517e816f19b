//! Each release leaves samples of its stored rows, so that renaming a field or a case fails a test.

use std::collections::BTreeSet;

use serde::de::DeserializeOwned;
use serde_json::Value;
use strum::VariantArray;

use super::releases::{fixture_lines, folder, keeps, sample_tables};
use crate::domain::{ChannelId, GameId, InteractionId, Player, TournamentId};
use crate::games::{battle, gipf, quoridor};
use crate::import::Notation;
use crate::job::{Announcement, Job, PlacedAnnouncement};
use crate::ladder::{Ladder, Outcome, Step};
use crate::rules::record::GameResult;
use crate::rules::{Seat, Variant};
use crate::ruling::{Decision, Ruling, Verdict};
use crate::store::format::{Document, decode, encode};
use crate::store::jobs::JobState;
use crate::table::tests::START;
use crate::table::*;
use crate::tournament::{Bulletin, Conditions, Format, Halt, Manner, Pause, Repeat, Topic, Tournament};

/// The stored names of an enum's cases. serde lists them when it meets a name that it does not know.
fn cases<T: DeserializeOwned>() -> Vec<String> {
    let error = serde_json::from_str::<T>(r#""?""#).err().unwrap().to_string();
    let cases: Vec<_> = error.split('`').skip(3).step_by(2).map(str::to_owned).collect();
    assert!(!cases.is_empty(), "{error}");
    cases
}

/// Collects each string and key in the value, together with the key that it stands under.
fn collect(field: &str, value: &Value, found: &mut BTreeSet<(String, String)>) {
    match value {
        Value::String(case) => drop(found.insert((field.to_owned(), case.clone()))),
        Value::Array(items) => items.iter().for_each(|item| collect(field, item, found)),
        Value::Object(fields) => {
            for (key, inner) in fields {
                found.insert((field.to_owned(), key.clone()));
                collect(key, inner, found);
            }
        }
        _ => {}
    }
}

fn assert_read_whole<T: Document>(ending: &str) {
    for written in fixture_lines(ending) {
        let read = serde_json::to_value(decode::<T>(&written).unwrap()).unwrap();
        assert!(keeps(&read, &serde_json::from_str(&written).unwrap()), "{written} became {read}");
    }
}

#[test]
fn every_sample_is_read_whole() {
    assert_read_whole::<Table>("-tables.jsonl");
    assert_read_whole::<JobState>("-jobs.jsonl");
    assert_read_whole::<Tournament>("-tournaments.jsonl");
    assert_read_whole::<Ruling>("-rulings.jsonl");
    assert_read_whole::<Ladder>("-ladders.jsonl");
}

#[test]
fn a_rematch_of_the_first_release_gets_its_origin() {
    let rematches = fixture_lines("0.1.0-tables.jsonl").into_iter().filter_map(|written| {
        let game = serde_json::from_str::<Value>(&written).unwrap().pointer("/stage/challenge/rematch_of")?.as_u64()?;
        Some((decode::<Table>(&written).unwrap().origin, Origin::Rematch(GameId::from_bits(game))))
    });
    let (read, expected): (Vec<_>, Vec<_>) = rematches.unzip();
    assert!(!read.is_empty() && read == expected, "{read:?}");
}

#[test]
fn every_case_of_every_stored_enum_has_a_sample() {
    let mut found = BTreeSet::new();
    for line in fixture_lines(".jsonl").into_iter().chain(samples().into_iter().flat_map(|(_, rows)| rows)) {
        collect("", &serde_json::from_str(&line).unwrap(), &mut found);
    }
    let enums = [
        ("variant", cases::<Variant>()),
        ("awaited", cases::<Seat>()),
        ("rules", cases::<quoridor::rules::Cause>()),
        ("rules", cases::<gipf::rules::Cause>()),
        ("rules", cases::<battle::rules::Cause>()),
        ("score", cases::<GameResult>()),
        ("stage", cases::<Stage>()),
        ("chairs", cases::<ChallengeSeat>()),
        ("first", cases::<First>()),
        ("withdrawn", cases::<Withdrawal>()),
        ("players", cases::<Player>()),
        ("phase", cases::<ClockPhase>()),
        ("proposal", cases::<Proposal>()),
        ("ending", cases::<Ending>()),
        ("rated", cases::<Rated>()),
        ("notice", cases::<Notice>()),
        ("kind", cases::<OutageKind>()),
        ("origin", cases::<Origin>()),
        ("thread", cases::<Thread>()),
        ("content", cases::<Content>()),
        ("change", cases::<Change>()),
        ("outcome", cases::<OfferOutcome>()),
        ("format", cases::<Format>()),
        ("status", cases::<crate::tournament::Status>()),
        ("result", cases::<crate::tournament::LegResult>()),
        ("manner", cases::<Manner>()),
        ("bulletin", cases::<Bulletin>()),
        ("topic", cases::<Topic>()),
        ("cause", cases::<Halt>()),
        ("repeat", cases::<Repeat>()),
        ("decision", cases::<Decision>()),
        ("set_result", cases::<Verdict>()),
        ("steps", cases::<Step>()),
        ("played", cases::<Outcome>()),
        ("notation", cases::<Notation>()),
        ("job", cases::<Job>()),
        ("announcement", cases::<Announcement>()),
    ];
    let all = enums.into_iter().flat_map(|(field, cases)| cases.into_iter().map(move |case| (field.to_owned(), case)));
    assert_eq!(all.filter(|case| !found.contains(case)).collect::<Vec<_>>(), []);
}

pub fn sample_tournaments() -> Vec<Tournament> {
    use crate::tournament::{
        Report, Status,
        tests::{conditions, play, started},
    };
    let manners = [Manner::Played, Manner::Abandoned, Manner::Conceded, Manner::NoShow, Manner::Unclaimed];
    let wins = manners.map(|manner| Report::Win(Seat::First, manner));
    let mut reports = [Report::Draw, Report::NoResult].into_iter().chain(wins).cycle();
    let played = |(format, waves)| {
        let mut tournament = started(conditions(format), 3);
        play(&mut tournament, waves, |_, _| reports.next().unwrap());
        tournament
    };
    let mut tournaments: Vec<_> = Format::VARIANTS.iter().copied().zip([1, 9, 2]).map(played).collect();
    tournaments.extend(
        [Status::Open, Status::Cancelled, Status::Deserted]
            .map(|status| Tournament { status, ..started(conditions(Format::Swiss), 2) }),
    );
    let game = GameId::from_bits(1);
    let causes = [Halt::Director, Halt::Channel(ChannelId(1)), Halt::Thread(game), Halt::Damaged(game)];
    let pauses = causes.map(|cause| Some(Pause { since: START, cause }));
    tournaments.extend(pauses.map(|pause| Tournament { pause, ..started(conditions(Format::Swiss), 2) }));
    let repeating = |repeat| started(Conditions { repeat, ..conditions(Format::Swiss) }, 2);
    tournaments.extend(Repeat::VARIANTS.iter().copied().map(repeating));
    tournaments
}

pub fn sample_ladder() -> Ladder {
    let mut ladder = crate::ladder::tests::ladder_of(6);
    let outcomes = [Outcome::Drawn, Outcome::Void, Outcome::WonOnTime(Seat::Second), Outcome::Won(Seat::First)];
    for (challenger, outcome) in (2..).zip(outcomes) {
        let game = crate::ladder::tests::challenge(&mut ladder, challenger, 1, START).unwrap();
        ladder.record(game, outcome, START);
    }
    crate::ladder::tests::challenge(&mut ladder, 6, 1, START).unwrap();
    ladder.leave(crate::domain::UserId(2), START).unwrap();
    ladder
}

fn sample_jobs() -> Vec<Job> {
    let game = GameId::from_bits(1);
    let tournament = TournamentId(game);
    let announcements = [
        Announcement::NoThread { game, variant: Variant::Quoridor },
        Announcement::Challenge(game),
        Announcement::Result(game),
        Announcement::Round(tournament, 1),
        Announcement::TournamentEnded(tournament),
        Announcement::Ruling(InteractionId(1)),
        Announcement::ConsentSought(InteractionId(1)),
        Announcement::ConsentRefused(InteractionId(1)),
        Announcement::Puzzle(20_000),
        Announcement::Welcome,
    ];
    let mut jobs = vec![
        Job::CreateThread(game),
        Job::SweepThreads(game),
        Job::GameEnded(game),
        Job::CheckChannel(game),
        Job::ExpireImport(game),
        Job::PurgeServer,
        Job::RecountRatings(Variant::Quoridor),
        Job::ReviewPrivacy(Some(game)),
        Job::RunTournament(tournament),
        Job::ShowCard(tournament),
        Job::RenameThread(game),
        Job::CloseThread(ChannelId(1)),
        Job::AnnounceInNews(Announcement::Result(game)),
        Job::ExpireTryOuts,
        Job::DailyPuzzle,
        Job::VacationChanged(crate::domain::UserId(1)),
    ];
    let topics = [
        Topic::StartsSoon(START),
        Topic::Rescheduled(None),
        Topic::Bye(0),
        Topic::Warned(0),
        Topic::Dropped(1),
        Topic::Left(0),
        Topic::CalledOff,
    ];
    let bulletins = [
        Bulletin::EntriesOpen,
        Bulletin::Paused(START),
        Bulletin::Resumed(START),
        Bulletin::Restored(START),
        Bulletin::Overturned(START),
        Bulletin::Pairings { round: 0, page: 0 },
    ];
    let bulletins = bulletins.into_iter().chain(topics.map(|topic| Bulletin::Call { topic, page: 0 }));
    let announcements = announcements.into_iter().chain(bulletins.map(|it| Announcement::Bulletin(tournament, it)));
    jobs.extend(
        announcements.map(|announcement| Job::Announce(PlacedAnnouncement { channel: ChannelId(1), announcement })),
    );
    jobs
}

/// The rows that this build would leave if it were released, by the name of their file.
fn samples() -> [(&'static str, Vec<String>); 5] {
    fn rows<T: Document>(documents: impl IntoIterator<Item = T>) -> Vec<String> {
        documents.into_iter().map(|document| encode(&document).unwrap()).collect()
    }
    let game = GameId::from_bits(1);
    let decisions = [
        Decision::Forfeit(game),
        Decision::Annul(game),
        Decision::Extend(game, crate::table::tests::DAY),
        Decision::CallOff(game),
        Decision::SetResult(game, Verdict::Win(Seat::First)),
        Decision::SetResult(game, Verdict::Draw),
        Decision::SetResult(game, Verdict::Replay),
        Decision::Admit(TournamentId(game)),
        Decision::Ban,
        Decision::Unban,
        Decision::Withdraw(crate::domain::TournamentId(game)),
        Decision::CancelTournament(crate::domain::TournamentId(game)),
    ];
    [
        ("rulings", rows(decisions.map(|decision| crate::table::tests::ruling(1, decision, Some(2))))),
        ("tournaments", rows(sample_tournaments())),
        ("ladders", rows([sample_ladder()])),
        ("tables", rows(sample_tables())),
        ("jobs", rows(sample_jobs().into_iter().map(|job| JobState { job }))),
    ]
}

#[test]
#[ignore = "run it once for each release, and commit the files"]
fn write_this_releases_samples() {
    for (kind, rows) in samples() {
        let file = std::fs::File::create_new(folder().join(format!("{}-{kind}.jsonl", env!("CARGO_PKG_VERSION"))));
        std::io::Write::write_all(&mut file.unwrap(), (rows.join("\n") + "\n").as_bytes()).unwrap();
    }
}

#[test]
fn a_tournament_that_ended_under_an_earlier_release_keeps_its_winner() {
    let mut level = crate::tournament::tests::started(crate::tournament::tests::conditions(Format::Swiss), 3);
    crate::tournament::tests::play(&mut level, 1, crate::tournament::tests::better_seed_wins);
    level.status = crate::tournament::Status::Finished;
    let row = encode(&level).unwrap().replace(r#""version":3"#, r#""version":2"#).replace(r#","scoring":"fide""#, "");
    // A bye and a win were level then. Now someone who never played cannot win.
    assert_eq!((decode::<Tournament>(&row).unwrap().winners(), level.winners()), (vec![0, 2], vec![0]));
}
