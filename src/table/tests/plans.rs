use super::*;

fn plan(room: &mut Room, member: u64, turns: &str) -> Result<(), TableRefusal> {
    let mut line = room.table.game.clone();
    line.play_typed(turns).unwrap();
    room.ask(member, &Request::SavePlan(Box::new(line)))
}

fn plans(room: &Room, seat: Seat) -> Vec<String> {
    room.table.plans_of(seat).map(|plan| plan.turns.join(" ")).collect()
}

/// Ali is to move.
fn opened() -> Room {
    Room::playing(Variant::Quoridor, Some(DAY)).play("e2")
}

#[test]
fn the_branch_that_the_game_takes_is_played_at_once_and_the_others_are_dropped() {
    let mut room = opened();
    for line in ["e8 e3 e7 e4", "e8, e3, d8, a1h", "d9 d2"] {
        plan(&mut room, 1, line).unwrap();
    }
    room.told.clear();
    let room = room.play("e8");
    assert_eq!((room.table.game.to_string().as_str(), &room.told[..]), ("e2 e8 e3", &[Notice::Table][..]));
    assert_eq!(plans(&room, Seat::First), ["e7 e4", "d8 a1h"]);
    let room = room.play("f8");
    assert_eq!((room.table.mover(), plans(&room, Seat::First).len()), (Some(Seat::First), 0));
}

#[test]
fn two_plans_meet() {
    let mut room = opened();
    plan(&mut room, 1, "e8 e3 e7 e4").unwrap();
    plan(&mut room, 2, "e8 e3 e7 e4 e6").unwrap();
    assert_eq!(room.table.game.to_string(), "e2");
    assert_eq!(room.play("e8").table.game.to_string(), "e2 e8 e3 e7 e4 e6");
}

#[test]
fn a_plan_replaces_the_one_that_it_contradicts_and_undo_drops_all() {
    let mut room = opened();
    for line in ["e8 e3 e7 e4", "e8 d2 e7"] {
        plan(&mut room, 1, line).unwrap();
    }
    assert_eq!(plans(&room, Seat::First), ["e8 d2"]);
    room.ask(1, &Request::Propose(Proposal::Undo)).unwrap();
    room.answer(2, true).unwrap();
    assert_eq!(plans(&room, Seat::First), [""; 0]);
}

#[test]
fn plans_are_checked_and_limited() {
    let mut room = opened();
    assert_eq!(plan(&mut room, 1, "e8"), Err(TableRefusal::PlanTooShort));
    assert_eq!(plan(&mut room, 3, "e8 e3"), Err(TableRefusal::NotPlaying));
    assert_eq!(plan(&mut room, 1, &("e8 e3 e9 e2 ".repeat(5) + "e8 e3")), Err(TableRefusal::PlanTooLong));
    let elsewhere = Box::new(Game::replay(Variant::Quoridor, "d1 e8 d2").unwrap());
    assert_eq!(room.ask(1, &Request::SavePlan(elsewhere)), Err(TableRefusal::PlanOffCourse));
    for wall in "a1 a2 a3 a4 a5 a6 a7 a8 b1 b2".split(' ') {
        plan(&mut room, 1, &format!("{wall}h e3")).unwrap();
    }
    assert_eq!(plan(&mut room, 1, "e8 e3"), Err(TableRefusal::TooManyPlans));
    assert_eq!(plan(&mut Room::playing(Variant::Quoridor4, None), 2, "e2 b5"), Err(TableRefusal::PlanNeedsTwo));
}

#[test]
fn a_plan_knows_a_turn_however_it_is_written() {
    let mut room = Room::playing(Variant::GipfBasic, None);
    plan(&mut room, 2, "b1-c2 a2-b3").unwrap();
    assert_eq!(room.play("c1-c2").table.game.to_string(), "c1-c2 a2-b3");
}

#[test]
fn the_start_of_a_plan_does_not_replace_the_whole() {
    let mut room = opened();
    plan(&mut room, 1, "e8 e3").unwrap();
    plan(&mut room, 1, "e8 e3 e7 e4").unwrap();
    assert_eq!(plan(&mut room, 1, "e8 e3"), Err(TableRefusal::PlanIsCovered));
    assert_eq!(plans(&room, Seat::First), ["e8 e3 e7 e4"]);
}
