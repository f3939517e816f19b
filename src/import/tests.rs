//! Other programs' formats, lines that must not be dropped, and files that are made to hurt.

use super::*;
use crate::games::gipf::rules as gipf;
use crate::games::hex::board::Points;
use crate::rules::tests::random_game;
use crate::rules::{Action, Position, Rules, Seat};

const BARRICADE: &str =
    r#"{"winner":2,"historyCsv":"e2,d9,vb4","player2Username":"Ali","player1Username":"Sara","boardSize":9}"#;
const ARENA: &str = r#"{"status":1,"data":{"data":[{"data":[{"type":"gameStateChange","args":[]},
    {"type":"playToken","args":{"player_name":"Sara","quoridorstrats_notation":"e2"}}]},
    {"data":[{"type":"playToken","args":{"player_name":"Ali","quoridorstrats_notation":"d9"}},
    {"type":"playWall","args":{"player_name":"Sara","quoridorstrats_notation":"b4v"}}]}]}}"#;
const QTP: &str = "boardsize 9\nplaymove B e8\n=\ngenmove white\n= D1\nplaymove black e5\n? illegal move\nplaywall b a2 h\nundo\nplaywall black B6 vertical\n";

fn import(file: &str) -> Import {
    read(file.as_bytes(), None).unwrap_or_else(|error| panic!("{file}: {error:?}"))
}

fn refusal(file: &str) -> ImportError {
    read(file.as_bytes(), None).unwrap_err()
}

#[test]
fn one_quoridor_game_is_read_from_every_format() {
    let page = format!("<!DOCTYPE html><script>g_gamelogs = null; if (x) {{ }}\ng_gamelogs = {ARENA}\n;</script>");
    for file in [
        BARRICADE,
        ARENA,
        &page,
        QTP,
        "Moves: e2 d9\nb4v",
        "01. e2 d9\n02. b4v",
        "Round 1: e2 d9\nRound 2: b4v",
        "[\"e2\", \"d9\", \"b4v\"]",
        "Group A1\n- e2 d9\n- b4v",
        "[1. e2 d9]\n[2. b4v]",
        "[Moves: e2 d9]\nb4v",
        "1-e2 2-d9\n3-b4v",
        "1 e2 d9\n2 b4v",
        "1. e2 d9\n3. b4v",
        "C3PO vs h4x0r\n1. e2 d9\n2. b4v",
        "Tournament\nSara vs Ali\n1. e2 d9\n2. b4v",
        "[Opening \"e2 d9\"]\n1. e2 d9\n2. b4v",
        "Notation: QTP\ne8 d1 b6v",
        "// upper-left notation\ne2 d9 b5v",
        &format!("{{\"game\":{BARRICADE}}}"),
        &ARENA[r#"{"status":1,"data":"#.len()..ARENA.len() - 1],
        &format!("{QTP}playmove black e7\n? illegal move\nundo\n? cannot undo\nclear_board"),
        "1. e2 d9\n2. b5v cap",
        "# Notation: Glendenning\ne8 d1 b5v",
        "E8\nD1\nB6 vertical",
        "ث۲ ی۹\nb4v",
    ] {
        assert_eq!(import(file).record.game.to_string(), "e2 d9 b4v", "{file}");
    }
    for file in [BARRICADE, ARENA] {
        assert_eq!(import(file).record.players, ["Sara", "Ali"]);
    }
    for (file, winner) in [(BARRICADE, Seat::Second), ("e2 d9 b5v cap", Seat::First), ("e2 d9 0-1", Seat::Second)] {
        assert_eq!(import(file).record.result, GameResult::Win(winner));
    }
    for file in ["e2 d9 0:1", "e2 d9 0 - 1", "e2 d9 **0-1**", "e2 d9\nResult: 0-1", "[Result \"0-1\"] e2 d9"] {
        assert_eq!(import(file).record.result, GameResult::Win(Seat::Second), "{file}");
    }
    assert_eq!(import("[White \"Sara\"] [Black \"Ali\"] e2 d9").record.players, ["Sara", "Ali"]);
    assert_eq!(import("# Player3: Mina\nc3h e3h").record.game.variant(), Variant::Quoridor4);
    for white in ["", "#1fan", "D2"] {
        assert_eq!(import(&format!(" basic\n\n    {white:37} Ali\n\n01. a1-b2")).record.players, [white, "Ali"]);
    }
    assert_eq!(import("e8 b5 e2 h5 out2 a1h").record.game.to_string(), "e2 b5 e8 h5 out2 a8h");
}

#[test]
fn a_notation_that_stays_open_is_said_to_and_can_be_chosen() {
    let readings = |file: &str| {
        let import = import(file);
        let others = import.alternatives.iter().map(|(notation, game)| format!(", {notation} {game}"));
        format!("{} {}", import.notation, import.record.game) + &others.collect::<String>()
    };
    assert_eq!(readings("e2 b4v"), "standard e2 b4v, upper-left e2 b3v");
    assert_eq!(readings("e8 b4v"), "glendenning e2 b5v, qtp e2 b6v");
    for (file, settled) in [
        ("e2 b9v", "upper-left e2 b8v"),
        ("e8 b9v", "qtp e2 b1v"),
        ("e2 b1v", "standard e2 b1v"),
        ("e2 e8", "standard e2 e8"),
        ("[Variant \"quoridor\"] e2 b4v", "standard e2 b4v"),
        ("[Variant \"quoridor\"] [Notation \"mine\"] e2 b4v", "standard e2 b4v, upper-left e2 b3v"),
    ] {
        assert_eq!(readings(file), settled);
    }
    let chosen = read(b"e2 b4v", Some(Notation::UpperLeft)).unwrap();
    assert_eq!((chosen.record.game.to_string().as_str(), chosen.alternatives), ("e2 b3v", vec![]));
}

#[test]
fn a_file_of_several_games_gives_each() {
    let tagged = "[Variant \"quoridor\"]\n[Player1 \"Ann\"]\n\n1. e2 e8\n2. e3\n\n[Variant \"quoridor\"]\n[Player1 \"Bob\"]\n\n1. d1 e8\n";
    for (file, games) in [
        (tagged, ["e2 e8 e3", "d1 e8"]),
        ("[Variant \"quoridor\"]\n[Result \"none\"]\n\n[Variant \"quoridor\"]\n1. d1", ["", "d1"]),
        ("1. e2 e8\n2. e3 e7\n1. d1 e8", ["e2 e8 e3 e7", "d1 e8"]),
        ("Game 1: e2 e8\nGame 2: d1 d9", ["e2 e8", "d1 d9"]),
    ] {
        let collection = Collection::new(file.as_bytes()).unwrap();
        assert_eq!([0, 1].map(|index| collection.read(index, None).unwrap().record.game.to_string()), games);
        assert_eq!(collection.read(2, None), Err(ImportError::NoSuchGame(2)));
    }
    assert_eq!(Collection::new(tagged.as_bytes()).unwrap().read(1, None).unwrap().record.players[0], "Bob");
}

#[test]
fn side_lines_and_words_after_the_end_are_left_out_and_named() {
    for file in [
        "1. e2 e8 2. e3 (2. d2 d8 (2... e7)) e7 3. e4 e6",
        "e2 e8 e3 (d2) e7 e4 e6",
        "1. e2 e8 2. e3 (2. d2) 2... e7 3. e4 e6",
    ] {
        let Import { record, omissions, .. } = import(file);
        assert_eq!((record.game.to_string().as_str(), omissions), ("e2 e8 e3 e7 e4 e6", vec![Omission::SideLines]));
    }
    let won = "e2 d9 e3 d8 e4 d7 e5 d6 e6 d5 e7 d4 e8 d3 e9";
    for surplus in ["d2", "blue wins"] {
        let Import { record, omissions, .. } = import(&format!("{won} {surplus}"));
        assert_eq!((record.game.turns().len(), omissions), (15, vec![Omission::AfterTheEnd(surplus.to_owned())]));
    }
    assert!(
        matches!(refusal(&format!("{won} d2 e8")), ImportError::Move { move_error, .. } if move_error.word == "d2")
    );
    assert_eq!(import("Sara: e2\nAli: e8\nSara: e3").record.game.turns().len(), 3);
}

#[test]
fn a_quoridor_list_for_another_board_is_blamed_on_quoridor() {
    for file in ["1. d2 d6 2. c2 d5 3. c3 c4h 4. b3 d4", "d2 d6 d3 d5"] {
        assert!(matches!(refusal(file), ImportError::Move { variant: Variant::Quoridor, number: 1, .. }), "{file}");
    }
}

#[test]
fn refusals_name_the_true_cause() {
    let quoting = |text: &str| ImportError::MovesInText(text.to_owned());
    for (file, error) in [
        ("It began e2 e8\ne3h e7h", quoting("It began e2 e8")),
        ("First came e2\ne8 e3h", quoting("First came e2")),
        ("# e2 e8\ne3h e7h", quoting("# e2 e8")),
        ("Opening: a1h\n1. e2 e8", ImportError::SeveralGames),
        ("11. a1h a3h", ImportError::StartsLate(11)),
        (&("x\n".repeat(1001) + "e2"), ImportError::UnknownFormat("x".to_owned())),
        ("Round 3: a1h a3h", ImportError::StartsLate(3)),
        ("3 a1h a3h", ImportError::StartsLate(3)),
        ("W: e2, c3h, d5v\nB: e8", ImportError::LinePerPlayer("w: e2, c3h, d5v".to_owned())),
        ("Sara: e2\nSara: c3h\nAli: e8", ImportError::LinePerPlayer("ali: e8".to_owned())),
        ("1. e2 e8 (1... d9 2. e3", ImportError::UnclosedSideLine),
        ("1. e2 e8\n2. e3 e7\n4. d3h c6h", ImportError::Gap(2)),
        ("1. e2 e8\n2. c3h\n3. f6v a3h", ImportError::Gap(2)),
        ("basic\n01. a1-b2 i1-h2\n02. a1-b2 i1-h2\n04. e1-e2", ImportError::Gap(2)),
        ("[Opening \"e2 e8\"]\nd3h c6h", quoting("e2 e8")),
        ("// e2 e8 as usual\nd3h c6h", quoting("// e2 e8 as usual")),
        ("#1 e2\n#2 e8\nd3h c6h", quoting("#1 e2")),
        (&BARRICADE.replace(":9", ":\"7x7\""), ImportError::OtherBoard),
        ("(;GM[gipf] P0[id \"Sara\"])", ImportError::Boardspace),
        ("{\"game\": \"e2\"}", ImportError::UnknownFormat("{\"game\": \"e2\"}".to_owned())),
        ("<html>e2 e8", ImportError::UnknownFormat("<html>e2 e8".to_owned())),
        (&BARRICADE.replace(":9", ":7"), ImportError::OtherBoard),
        (&ARENA[..200], ImportError::Malformed("Board Game Arena")),
        (
            "<!DOCTYPE x [<!ENTITY a \"b\">]><gipfgame type=\"basic\">&a;</gipfgame>",
            ImportError::Malformed("GIPF for One"),
        ),
        ("GKe1-e2", ImportError::OutOfTurn { number: 1, word: "gke1-e2".to_owned(), starter: Starter::White }),
    ] {
        assert_eq!(refusal(file), error, "{file}");
    }
}

/// A push, or a removal with the ends of its run and the owner's pieces among those taken.
enum Written {
    Push(Seat, gipf::Push),
    Removal(Seat, String, Points, Points),
}

/// A game as the other programs write it, with every forced removal and no `keep`.
fn spelled_out(game: &Game) -> Vec<Written> {
    let mut written = Vec::new();
    for (before, action) in game.turns().iter().flat_map(crate::rules::Turn::steps) {
        let (Position::Gipf(before), Action::Gipf(action)) = (before, action) else { unreachable!() };
        let mover = before.mover();
        let mut board = *before.board();
        let remove =
            |board: &mut crate::games::hex::board::Board, written: &mut Vec<Written>, seat: Seat, taken: Points| {
                while let Some(row) =
                    gipf::rows(board, seat).into_iter().find(|row| row.allows(board, row.pieces & taken))
                {
                    let (first, last) = row.run.ends().unwrap();
                    let gone = row.pieces & taken & board.occupied();
                    written.push(Written::Removal(
                        seat,
                        format!("{first}-{last}"),
                        gone & board.sides[seat],
                        gone & board.sides[seat.rival()],
                    ));
                    *board = board.without(gone);
                }
            };
        match action {
            gipf::Action::Push(push) => {
                written.push(Written::Push(mover, push));
                board = before.pushed(push);
            }
            gipf::Action::Remove(taken) => remove(&mut board, &mut written, mover, taken),
            gipf::Action::Keep => {}
        }
        let after = crate::rules::Rules::after(before, action);
        for seat in [mover, mover.rival()] {
            remove(
                &mut board,
                &mut written,
                seat,
                Points::SPOTS.iter().filter(|spot| after.has_done_already(seat, &format!("x{spot}"))).collect(),
            );
        }
    }
    written
}

/// As webgipf, and as the log and the save of GIPF for One.
fn gipf_files(game: &Game) -> [String; 3] {
    let rules = game.variant().name().trim_start_matches("gipf-");
    let mut list = vec![format!("{rules}, from webgipf\n")];
    let mut log = vec![format!(" {rules}\n\n    {:37} Ali\n", "Sara & co")];
    let mut save = vec![format!(
        "<gipfgame type=\"{rules}\"><whiteplayer>\nSara &amp; co\n</whiteplayer><blackplayer>Ali</blackplayer><board><position>e5o</position></board><gamelog>"
    )];
    let mut round = 0;
    let mut last_seat = Seat::Second;
    for written in spelled_out(game) {
        let (Written::Push(seat, _) | Written::Removal(seat, ..)) = written;
        round += usize::from(seat < last_seat);
        log.push(match seat.cmp(&last_seat) {
            std::cmp::Ordering::Less => format!("\n{round:02}. "),
            std::cmp::Ordering::Equal => " ; ".to_owned(),
            std::cmp::Ordering::Greater => " ".to_owned(),
        });
        last_seat = seat;
        match written {
            Written::Push(_, push) => {
                let (dot, first) = (push.entry.dot(), push.entry.first());
                list.push(format!("{}{}{dot}-{first} ", if push.gipf { "G" } else { "" }, ["W", "K"][seat]));
                log.push(push.to_string());
                save.push(format!(
                    "<move end=\"{first}\" piece=\"{}\" start=\"{dot}\" />",
                    [["o", "O"], ["x", "X"]][seat][usize::from(push.gipf)]
                ));
            }
            Written::Removal(_, ends, own, captured) => {
                list.push(format!("x{} ", own | captured));
                log.push(format!("{own} x({ends}) {captured}").replace(',', " ").trim().to_owned());
                save.push("<removerow>".to_owned());
                save.extend((own | captured).iter().map(|spot| format!("<position>\n{spot}o\n</position>")));
                save.push("</removerow>".to_owned());
            }
        }
    }
    [list.concat(), log.concat(), save.concat() + "</gamelog></gipfgame>"]
}

#[test]
fn random_gipf_games_come_back_from_every_format() {
    let games = (0..300).map(|seed| random_game(Variant::ALL[3 + seed as usize % 3], seed, 200));

    for game in games.filter(|game| !game.to_string().ends_with("keep")) {
        for (index, file) in gipf_files(&game).iter().enumerate() {
            let record = import(file).record;
            assert_eq!(record.game.position().fingerprint(), game.position().fingerprint(), "{file}");
            assert_eq!(
                (record.game.turns().len(), record.result),
                (game.turns().len(), GameResult::of(&game)),
                "{file}"
            );
            assert!(index == 0 || record.players == ["Sara & co", "Ali"]);
        }
    }
}

fn samples() -> Vec<String> {
    let record = Record {
        game: random_game(Variant::GipfBattle, 1, 9),
        players: vec!["سارا".to_owned()],
        result: GameResult::Draw,
        notes: vec![],
    };
    let mut samples = vec![record.to_string(), "Title\n# Notation: qtp\nMoves: e8 {x} e2\n2. c9h 1-0".to_owned()];
    samples.extend([BARRICADE, ARENA, QTP].map(str::to_owned));
    samples.extend(gipf_files(&random_game(Variant::GipfTournament, 2, 40)));
    samples
}

/// Cuts, splices and garbles a sample, and repeats one piece of it up to `size`.
fn mutated(samples: &[String], rng: &mut fastrand::Rng, size: usize) -> Vec<u8> {
    let piece = |rng: &mut fastrand::Rng| {
        let from = samples[rng.usize(..samples.len())].as_bytes();
        let start = rng.usize(..from.len());
        from[start..from.len().min(start + rng.usize(1..24))].to_vec()
    };
    let mut file = samples[rng.usize(..samples.len())].clone().into_bytes();
    for round in 0..rng.u8(1..5) {
        let at = rng.usize(..=file.len());
        let new = match rng.u8(..3) {
            _ if round == 0 && size > 0 => {
                let piece = piece(rng);
                piece.repeat(size / piece.len())
            }
            0 => vec![rng.u8(1..)],
            1 => piece(rng),
            _ => Vec::new(),
        };
        file.splice(at..file.len().min(at + rng.usize(..4)), new);
    }
    file
}

#[test]
fn no_garbled_file_causes_a_panic_and_some_are_still_read() {
    let samples = samples();
    let mut rng = fastrand::Rng::with_seed(1);
    let still_read = (0..20_000).filter(|_| read(&mutated(&samples, &mut rng, 0), None).is_ok()).count();
    assert!((1000..15_000).contains(&still_read), "{still_read}");
}

/// Each of these once took quadratic time, or would in a plain reader. At this size that is hours.
#[test]
fn the_largest_files_of_one_repeated_piece_are_refused() {
    for (start, piece) in [
        ("[Variant \"", " "),
        ("", "\n"),
        ("", "[a b]\n"),
        ("a1-b2;x", "e4,"),
        ("e2", " -"),
        ("{\"historyCsv\":\"e2\",\"a\":", "["),
        ("quoridorstrats_notation", "g_gamelogs={\"a\":["),
        ("<gipfgame type=\"basic\">", "<a>"),
        ("<gipfgame type=\"basic\"><move ", "a=\"\" "),
        ("basic\n1. ", "e4 "),
        ("", "{"),
        ("", "title "),
        ("playmove b e8\n", "undo\n"),
    ] {
        let file = start.to_owned() + &piece.repeat((MAX_BYTES - start.len()) / piece.len());
        assert!(read(file.as_bytes(), None).is_err(), "{start}{piece}");
    }
}

#[test]
#[ignore = "fuzzes for minutes, and prints the slowest file"]
fn fuzz() {
    for sample in samples() {
        let mut pool = samples();
        pool.extend(vec![sample; 24]);
        let mut rng = fastrand::Rng::new();
        let started = std::time::Instant::now();
        let mut slowest = (std::time::Duration::ZERO, String::new());
        let mut tried = 0_u64;
        while started.elapsed().as_secs() < 120 {
            let file = mutated(&pool, &mut rng, if tried.is_multiple_of(500) { MAX_BYTES - 9000 } else { 0 });
            let reading = std::time::Instant::now();
            assert!(std::panic::catch_unwind(|| read(&file, None)).is_ok(), "{}", decode(&file));
            slowest =
                slowest.max((reading.elapsed(), decode(&file[file.len() / 2..file.len().min(file.len() / 2 + 60)])));
            tried += 1;
        }
        println!("{tried} files, the slowest {slowest:?}");
    }
}
