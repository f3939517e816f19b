use super::*;
use crate::domain::{
    GameId, InteractionId, Language, Level, MemberSetting, OldBoards, Serial, ServerSetting, Span, TimeControl,
    TournamentId, UserId,
};
use crate::import::Notation;
use crate::rules::Variant;
use crate::store::HistoryFilter;

fn assert_means(id: &str, control: &Control) {
    assert_eq!((Control::parse(id).as_ref(), control.to_string().as_str()), (Some(control), id));
}

fn branch() -> Branch {
    Branch { after: 4, line: "0a1z".parse().unwrap(), shown: 1 }
}

#[test]
fn the_released_ids_of_a_game_keep_their_meaning() {
    let serial = Serial(7);
    for (id, control) in [
        ("accept", GameControl::Accept),
        ("decline", GameControl::Decline),
        ("cancel", GameControl::Cancel),
        ("computer:3", GameControl::AddComputer(Level::new(3).unwrap())),
        ("hint", GameControl::Hint),
        ("resign", GameControl::Resign),
        ("resign:ask", GameControl::AskResign),
        ("race", GameControl::SkipRace),
        ("yes:7", GameControl::Agree(serial)),
        ("no:7", GameControl::Refuse(serial)),
        ("claim:7", GameControl::Claim(serial)),
        ("time:7", GameControl::GiveTime(serial)),
        ("swap:7", GameControl::Swap(serial)),
        ("rematch", GameControl::Rematch),
        ("replay", GameControl::Replay),
        ("frame:12:1", GameControl::Frame(12, 1)),
        ("analyze", GameControl::Analyze),
        ("on", GameControl::PlayOn),
        ("on-computer:3", GameControl::PlayOnComputer(Level::new(3).unwrap())),
        ("more", GameControl::More),
        ("draw", GameControl::OfferDraw),
        ("undo", GameControl::OfferUndo),
        ("pause", GameControl::AskPause),
        ("pause:3d", GameControl::OfferPause(Span::days(3))),
        ("absent", GameControl::ClaimAbsent),
        ("try", GameControl::Try),
        ("try:4", GameControl::TryAfter(4)),
        ("take-back:7", GameControl::TakeBack(serial)),
        ("save-plan:7", GameControl::SavePlan(serial)),
        ("plans", GameControl::Plans),
        ("remove-plan:7", GameControl::RemovePlan(serial)),
        ("read:upper-left", GameControl::Reread(Notation::UpperLeft)),
        ("line:4:0a1z:1", GameControl::Line(branch())),
        ("try:4:0a1z:1", GameControl::TryLine(branch())),
    ] {
        assert_means(&format!("g:abc123:{id}"), &Control::Game(GameId::parse("abc123").unwrap(), control));
    }
}

#[test]
fn the_other_released_ids_keep_their_meaning() {
    let (id, serial, variant) = (GameId::parse("abc123").unwrap(), Serial(7), Variant::Quoridor);
    let puzzle = PuzzleId { variant, number: 12 };
    let bank = TimeControl::Bank { start: Span::days(3), increment: Span::hours(12) };
    let cursor = || "0a.1".parse().unwrap();
    for (id, control) in [
        ("g:abc123:step:7:0a.1", Control::Turn(id, Tap::Show, serial, cursor())),
        ("g:abc123:play:7:0a.1", Control::Turn(id, Tap::Confirm, serial, cursor())),
        ("t:abc123:step:7:0a.1", Control::TriedTurn(id, Tap::Show, serial, cursor())),
        ("p:quoridor:play:12:0a.1", Control::PuzzleTurn(variant, Tap::Confirm, 12, cursor())),
        ("e:quoridor:step:1:0a.1", Control::ExerciseTurn(variant, Tap::Show, 1, cursor())),
        ("lesson:gipf-battle:2", Control::Lesson(Variant::GipfBattle, 2)),
        ("exercise:quoridor:1", Control::Exercise(ExerciseId { variant, number: 1 })),
        ("exercise:quoridor:1:solution", Control::ExerciseSolution(ExerciseId { variant, number: 1 })),
        ("practice:quoridor", Control::Practice(variant)),
        ("puzzle:quoridor:next", Control::NextPuzzle(variant)),
        ("puzzle:quoridor:12:open", Control::Puzzle(puzzle, PuzzleControl::Open)),
        ("puzzle:quoridor:12:solution", Control::Puzzle(puzzle, PuzzleControl::Solution)),
        ("puzzle:quoridor:12:line:0a1z:2", Control::Puzzle(puzzle, PuzzleControl::Line(branch().line, 2))),
        ("games:1", Control::Games(1)),
        ("history:all:0:quoridor", Control::History(None, 0, Some(variant))),
        ("download:42:all", Control::Download(HistoryFilter { player: Some(UserId(42)), variant: None })),
        ("top:quoridor4:1", Control::Leaderboard(Variant::Quoridor4, 1)),
        ("stats:42:quoridor", Control::Stats(UserId(42), variant)),
        ("share:top:quoridor:0", Control::Share(Box::new(Control::Leaderboard(variant, 0)))),
        ("lobby:1", Control::Lobby(1)),
        ("log:1", Control::Log(1)),
        ("rule:9", Control::Rule(InteractionId(9))),
        ("cup:abc123:join", Control::Tournament(TournamentId(id), TournamentControl::Join)),
        ("cup:abc123:leave", Control::Tournament(TournamentId(id), TournamentControl::Leave)),
        ("cup:abc123:cancel", Control::Tournament(TournamentId(id), TournamentControl::Cancel)),
        ("cup:abc123:standings:1", Control::Tournament(TournamentId(id), TournamentControl::Standings(1))),
        ("language:fa", Control::Language(Language::Persian)),
        ("forget", Control::Forget),
        ("dismiss", Control::Dismiss),
        ("vacation:off", Control::EndVacation),
        ("me:language:fa", Control::SetMember(MemberSetting::Language(Language::Persian))),
        ("me:pings:true", Control::SetMember(MemberSetting::Pings(true))),
        ("me:confirm:false", Control::SetMember(MemberSetting::Confirm(false))),
        ("me:text-board:true", Control::SetMember(MemberSetting::TextBoard(true))),
        ("me:flip:true", Control::SetMember(MemberSetting::Flip(true))),
        ("server:language:en", Control::SetServer(ServerSetting::Language(Language::English))),
        ("server:clock:3d+12h", Control::SetServer(ServerSetting::Clock(Some(bank)))),
        ("server:clock:none", Control::SetServer(ServerSetting::Clock(None))),
        ("server:threads:true", Control::SetServer(ServerSetting::Threads(true))),
        ("server:gipf-rules:gipf-basic", Control::SetServer(ServerSetting::Rules(Variant::GipfBasic))),
        ("server:old-boards:keep", Control::SetServer(ServerSetting::OldBoards(OldBoards::Keep))),
        ("server:vacation-days:30", Control::SetServer(ServerSetting::VacationDays(30))),
        ("server:channel:none", Control::SetServer(ServerSetting::Channel(None))),
        ("server:news:none", Control::SetServer(ServerSetting::News(None))),
        ("server:daily-puzzle:true", Control::SetServer(ServerSetting::DailyPuzzle(true))),
    ] {
        assert_means(id, &control);
    }
}

#[test]
fn a_name_with_colons_and_fields_that_are_left_out_survive_an_id() {
    for name in [None, Some("Cup: 2"), Some(":"), Some("none")] {
        let edit = Edit { name: name.map(str::to_owned), rounds: Some(5), ..Edit::default() };
        let control = Control::Tournament(TournamentId(GameId::from_bits(1)), TournamentControl::Edit(edit));
        assert_eq!(Control::parse(&control.to_string()), Some(control));
    }
}

#[test]
fn released_ids_play_the_turns_that_they_played() {
    #[derive(serde::Deserialize)]
    struct Sample {
        game: crate::rules::Game,
        plays: Vec<(String, String)>,
    }
    for line in crate::store::tests::releases::fixture_lines("-controls.jsonl") {
        let Sample { game, plays } = serde_json::from_str(&line).unwrap();
        for (id, turn) in plays {
            let Some(Control::Turn(_, _, Serial(7), cursor)) = Control::parse(&id) else {
                panic!("{id} is no longer a turn");
            };
            let step = crate::builder::BuilderStep::at(game.position(), &cursor).unwrap();
            assert_eq!((step.turn().to_string(), step.is_complete()), (turn, true), "{id} after {game}");
        }
    }
}

#[test]
fn other_ids_mean_nothing() {
    for id in ["", "g", "g:abc123", "g:short:accept", "g:abc123:step:-1:.", "games:x", "lesson:chess:0", "forget:1"] {
        assert_eq!(Control::parse(id), None, "{id}");
    }
}
