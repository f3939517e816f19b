//! What people type, and why it is refused.

use super::positions;
use crate::games::battle::rules as battle;
use crate::games::gipf::rules as gipf;
use crate::games::hex::board::Point;
use crate::games::quoridor::rules as quoridor;
use crate::rules::Variant::{GipfBasic, GipfBattle, GipfStandard, GipfTournament, Quoridor, Quoridor4};
use crate::rules::typed::read_turn;
use crate::rules::{Action, Game, Illegal, Position, Seat, Variant};

fn read(variant: Variant, moves: &str, text: &str) -> Result<String, Illegal> {
    read_in(Game::replay(variant, moves).unwrap().position(), text)
}

fn read_in(position: &Position, text: &str) -> Result<String, Illegal> {
    read_turn(position, text).map(|reading| Action::join(&reading.actions)).map_err(|move_error| move_error.why)
}

#[test]
fn typed_forms_become_canonical() {
    let cases: &[(Variant, &str, &[&str])] = &[
        (
            Quoridor,
            "e2",
            &["E2", " e 2 ", "`e2`", "e1-e2", "e1–e2", "up", "بالا", "e۲", "e٢", "\u{200f}e2\u{200e}", "1. e2"],
        ),
        (Quoridor, "d1", &["left", "چپ", "به چپ", "ی۱", "ي1"]),
        (Quoridor, "e2", &["ث۲", "ث ۲", "جلو", "به جلو", "forward", "from e1 to e2"]),
        (Quoridor, "e3h", &["ث۳ا", "دیوار افقی e3", "دیوار ث۳ افقی", "wall e3 horizontal"]),
        (Quoridor, "c3h", &["از۳"]),
        (Quoridor, "c3v", &["ز۳ر"]),
        (GipfBattle, "b5-g3;Gg5", &["ذ۵-ل۳کل۵", "ذ۵-ل۳ك لل۵", "از b5 به g3، g5", "b5-g3,Gg5"]),
        (GipfBattle, "b5-g3;Gg5", &["از b5 به g3، جایزه g5", "ذ۵-ل۳، گیپف ل۵", "ذ۵-ل۳، أل۵", "b5 to g3, prize g5"]),
        (Quoridor, "e3h", &["e3 h", "he3", "E3 Horizontal", "e۳ افقی", "افقي e3"]),
        (Quoridor, "h4h", &["hh4"]),
        (Quoridor, "h4v", &["vh4", "h4 عمودی"]),
        (GipfBattle, "b2-e5", &["b2 e5", "B2E5", "b2—e5"]),
        (GipfBattle, "b5-g3;Gg5", &["b5-g3;g5", "b5g3؛ gg5"]),
        (GipfBasic, "a1-b2", &["a1-d4", "a1b2", "a1 b2", "na1-c3", "12. a1-b2 (7)"]),
        (GipfBasic, "b1-c2", &["c2"]),
        (GipfBasic, "g1-g2", &["g1-g3"]),
        (GipfTournament, "Gg1-g2", &["gg1-g3"]),
        (GipfTournament, "Gd1-e2", &["Ge2"]),
    ];
    for (variant, canonical, forms) in cases {
        for form in *forms {
            assert_eq!(read(*variant, "", form).as_deref(), Ok(*canonical), "{form}");
        }
    }
}

#[test]
fn quoridor_refusals_name_the_rule() {
    use quoridor::Illegal::*;
    let facing = "e2 e8 e3 e7 e4 e6 e5 a1h";
    let wall = |name| match Position::start(Quoridor).read(name) {
        Ok(Action::Quoridor(quoridor::Action::Wall(wall))) => wall,
        other => panic!("{other:?}"),
    };
    for (variant, moves, text, why) in [
        (Quoridor, "", "e3", OutOfReach),
        (Quoridor, "", "down", EdgeInTheWay),
        (Quoridor, "", "i3h", WallOffBoard),
        (Quoridor, "", "wall e2", WallUnclear),
        (Quoridor, "", "دیوار ث۲", WallUnclear),
        (Quoridor, "", "d1-d2", NotYourPawn),
        (Quoridor, "", "pass", CannotPass),
        (Quoridor, "", "out2", CannotLeave),
        (Quoridor, "", "hello", Unreadable),
        (Quoridor, "e1h a8h", "e2", WallInTheWay),
        (Quoridor, "e3h", "f3h", Overlaps(wall("e3h"))),
        (Quoridor, "e3h", "e3v", Crosses(wall("e3h"))),
        (Quoridor, "d8v f8v", "e7h", CutsOff(Seat::Second)),
        (Quoridor, facing, "e6", Occupied),
        (Quoridor, facing, "d6", MustJumpStraight),
        (Quoridor, "e2 e8 e3 e7 e4 e6 e5 e6h", "e7", NoRoomToJump),
        (Quoridor4, "e2 b5 e8 h5 e3 c5 e7 g5 e4 d5 e6 f5 a1h e5 a3h a5h", "d5", TwoPawns),
    ] {
        assert_eq!(read(variant, moves, text), Err(Illegal::Quoridor(why)), "{text} after {moves}");
    }
    assert_eq!(read(Quoridor, facing, "up").as_deref(), Ok("e7"));
    assert_eq!(read(Quoridor, "", "e2;e8"), Err(Illegal::TurnOver));
    assert_eq!(read(Quoridor, "e2", "جلو").as_deref(), Ok("e8"));
    assert_eq!(read(Quoridor4, "e2 b5 e8 h5 e3", "عقب").as_deref(), Ok("a5"));
}

#[test]
fn gipf_refusals_name_the_rule() {
    use gipf::Illegal::*;
    for (variant, text, why) in [
        (GipfBasic, "e2", WhichDot),
        (GipfBasic, "e5-e6", NotFromADot),
        (GipfBasic, "a1-a2", NotALine),
        (GipfBasic, "x", NoRow),
        (GipfStandard, "Ga1-b2", SinglesOnly),
        (GipfTournament, "a1-b2", FirstMustBeGipf),
    ] {
        assert_eq!(read(variant, "", text), Err(Illegal::Gipf(why)), "{text}");
    }
}

#[test]
fn battle_refusals_name_the_rule() {
    use battle::Illegal::*;
    let point = |name: &str| Point::named(name.as_bytes()).unwrap();
    for (moves, text, why) in [
        ("", "a2-e2", Occupied(point("b2"))),
        ("", "h2-g2", NotYourPiece(point("h2"))),
        ("", "b2-c5", NotALine),
        ("", "+a1", Due(battle::Phase::Slide)),
        ("a1-b1 h2-g2", "b2-e5", Due(battle::Phase::Enter)),
        ("a1-b1 h2-g2", "e5", NotFrontRow),
    ] {
        assert_eq!(read(GipfBattle, moves, text), Err(Illegal::Battle(why)), "{text}");
    }
}

#[test]
fn short_removals_take_their_gipf_pieces_and_leave_ours() {
    let mut checked = 0;
    for vector in positions() {
        let position = *vector.game().position();
        let Position::Gipf(gipf) = position else { continue };
        if position.to_move().is_none() || gipf.phase() == gipf::Phase::Push {
            continue;
        }
        let first_action = |text: &str| position.read(text).map(|action| action.to_string());
        let &[row] = gipf.rows().as_slice() else {
            assert_eq!(first_action("x"), Err(Illegal::Gipf(gipf::Illegal::WhichRemoval)));
            continue;
        };
        let usual = row.pieces & !(gipf.board().gipf & gipf.board().sides[gipf.mover()]);
        if let (Some((first, last)), false) = (row.run.ends(), usual.is_empty()) {
            let marked: Vec<_> = usual.iter().map(|spot| format!("g{spot}*")).collect();
            for text in ["x".to_owned(), format!("x({first}-{last})"), format!("x {}", marked.join(" "))] {
                assert_eq!(first_action(&text), Ok(format!("x{usual}")), "{}: {text}", vector.name);
            }
            checked += 1;
        }
    }
    assert!(checked > 10);
}

#[test]
fn commas_separate_moves_except_inside_a_removal() {
    let split = |list| crate::rules::typed::split_at_commas(list).join("|");
    assert_eq!(split("e2, e8,e3h,"), "e2|e8|e3h");
    assert_eq!(split("a1-b2,xe4,Ge5,e6;a5-b5,Ge1-e2"), "a1-b2|xe4,Ge5,e6;a5-b5|Ge1-e2");
}
