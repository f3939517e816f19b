//! Records, and files as people save them.

use proptest::prelude::*;

use super::{any_game, positions, random_game, seeded};
use crate::games::gipf::rules as gipf;
use crate::games::hex::board::Points;
use crate::games::quoridor::rules as quoridor;
use crate::import::{self, ImportError};
use crate::rules::record::{GameResult, Record};
use crate::rules::{Action, Game, Illegal, Position, Rules, Seat, Variant};

const RECORD: &str = "[Variant \"gipf-battle\"]\n[Player1 \"Sara\"]\n[Player2 \"Ali\"]\n[Result \"none\"]\n\n\
                      1. b5-g3;Gb5 +i1;h3-c6\n2. a1-b1;Gf7\n";

fn read_record(file: &[u8]) -> Result<Record, ImportError> {
    import::read(file, None).map(|import| import.record)
}

fn record_of(game: Game, name: &str) -> Record {
    Record {
        players: vec![name.to_owned(); game.variant().seats().len()],
        result: GameResult::of(&game),
        notes: vec![],
        game,
    }
}

fn moves(file: &str) -> (Variant, String) {
    let game = read_record(file.as_bytes()).unwrap_or_else(|error| panic!("{file}: {error:?}")).game;
    (game.variant(), game.to_string())
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn export_then_import_gives_the_same_game(game in any_game(), name in r#"[a-z"\\\]\[{}“”سارا ]{0,12}"#) {
        let record = record_of(game, &name);
        prop_assert_eq!(read_record(record.to_string().as_bytes()), Ok(record));
    }
}

#[test]
fn games_with_leavers_passes_and_keeps_come_back_too() {
    for vector in positions() {
        let mut game = vector.game();
        if game.turns().last().is_some_and(|turn| Some(turn.seat) == game.position().to_move()) {
            game.truncate(game.turns().len() - 1);
        }
        let record = record_of(game, "Sara");
        assert_eq!(read_record(record.to_string().as_bytes()), Ok(record), "{}", vector.name);
    }
}

#[test]
fn a_record_is_written_as_it_was_read() {
    assert_eq!(read_record(RECORD.as_bytes()).unwrap().to_string(), RECORD);
    let game = Game::replay(Variant::Quoridor4, "e2 out4 b5 e8 e3").unwrap();
    assert!(record_of(game, "").to_string().ends_with("\n\n1. e2 out4 b5 e8\n2. e3\n"));
}

#[test]
fn untidy_files_give_the_same_game() {
    let utf16 =
        |unit: fn(u16) -> [u8; 2]| format!("\u{feff}{RECORD}").encode_utf16().flat_map(unit).collect::<Vec<_>>();
    let texts = [
        format!("\u{feff}{RECORD}"),
        RECORD.replace('\n', "\r\n"),
        RECORD.replace('\n', "\r"),
        RECORD.replace('\n', " "),
        format!("Club final, round 2\n\n{RECORD}"),
        format!("```text\n{RECORD}```"),
        RECORD.replace(" \"", " “").replace("\"]", "”]"),
        RECORD.replace("gipf-battle", "GIPF-Battle").replace("Variant", "VARIANT").replace("b5-g3", "B5-G3"),
        RECORD.replace('1', "۱").replace('5', "۵"),
        RECORD.replace(';', " ; ").replace("5-g", "5 - g").replace(". ", ".\u{a0}\t"),
        RECORD.replace(';', " "),
        RECORD.replace("2. ", "{ a long\n[Note \"x\"]\nthink } 2."),
    ];
    for file in texts.map(String::into_bytes).into_iter().chain([utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)]) {
        assert_eq!(read_record(&file), read_record(RECORD.as_bytes()), "{}", String::from_utf8_lossy(&file));
    }
}

#[test]
fn bare_quoridor_lists_are_read_in_each_notation() {
    for file in ["1. e2 e8 2. e3h d6v", "e2,e8,he3,vd6", "My game\ne2 e8 e3 h d6 v", "1. e8 e2 2. e6h d3v"] {
        assert_eq!(moves(file), (Variant::Quoridor, "e2 e8 e3h d6v".to_owned()));
    }
    assert_eq!(moves("a1h e2").1, "a8h e8");
    assert_eq!(moves("e2 b5 e8 h5").0, Variant::Quoridor4);
}

/// Writes a game as the official notation does: every removal spelled out, and no `keep`.
fn official(game: &Game) -> String {
    let mut text = String::new();
    let mut pending = Points::NONE;
    for (index, turn) in game.turns().iter().enumerate() {
        let spelled = |spots: Points| (!spots.is_empty()).then(|| format!("x{spots}"));
        let mut words = Vec::from_iter(spelled(pending));
        for (before, action) in turn.steps() {
            let Ok(Position::Gipf(after)) = before.play(action) else { unreachable!() };
            words.extend((action != Action::Gipf(gipf::Action::Keep)).then(|| action.to_string()));
            let swept =
                |seat| Points::SPOTS.iter().filter(|spot| after.has_done_already(seat, &format!("x{spot}"))).collect();
            words.extend(spelled(swept(turn.seat)));
            pending = swept(turn.seat.rival());
        }
        let lead = if turn.seat == Seat::First { format!("\n{}. ", index / 2 + 1) } else { " / ".to_owned() };
        text.extend([&lead, &words.join(";"), " (7)"]);
    }
    text
}

#[test]
fn official_notation_is_checked_and_completed() {
    let games = (0..60).map(|seed| random_game(Variant::ALL[3 + seed as usize % 3], seed, 200));
    for game in games.filter(|game| !game.to_string().ends_with("keep")) {
        let file = format!("A {} game{}", game.variant(), official(&game));
        assert_eq!(moves(&file), (game.variant(), game.to_string()));
    }
}

#[test]
fn faults_are_named() {
    let read = |file: &str| read_record(file.as_bytes()).unwrap_err();
    let ImportError::Move { number, move_error, .. } = read("1. e2 e8 2. e3 e5") else { panic!() };
    assert_eq!(
        (number, &*move_error.word, move_error.why),
        (4, "e5", Illegal::Quoridor(quoridor::Illegal::OutOfReach))
    );
    let ImportError::Move { number, .. } = read("[Variant \"gipf-basic\"]\n1. a1-b2;xb2,c3,d4,e5") else { panic!() };
    assert_eq!(number, 1);
    assert_eq!(read("1. a1-b2 a2-b3"), ImportError::WhichVariant(vec![Variant::GipfBasic, Variant::GipfStandard]));
    assert_eq!(read("[Variant \"chess\"]"), ImportError::UnknownVariant("chess".to_owned()));
    assert_eq!(read("Dear diary"), ImportError::UnknownFormat("Dear diary".to_owned()));
    assert_eq!(read(" \n"), ImportError::NoMoves);
    assert_eq!(read("e2 {e8"), ImportError::UnclosedComment);
    assert_eq!(read("\u{89}PNG\0"), ImportError::NotText);
    assert_eq!(read(&"d1 d9 e1 e9 ".repeat(600)), ImportError::TooLong);
    assert_eq!(read(&" ".repeat(import::MAX_BYTES + 1)), ImportError::TooLarge);
}
