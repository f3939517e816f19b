use super::*;
use crate::domain::Level;

const DRAW: Request = Request::Propose(Proposal::Draw);
const UNDO: Request = Request::Propose(Proposal::Undo);

#[test]
fn a_draw_needs_everyone() {
    let mut room = Room::playing(Variant::Quoridor4, None);
    room.ask(1, &DRAW).unwrap();
    assert_eq!(room.answer(1, true), Err(TableRefusal::AlreadyAgreed));
    assert_eq!(room.answer(5, true), Err(TableRefusal::NotPlaying));
    room.answer(2, true).unwrap();
    room.ask(3, &DRAW).unwrap();
    let mut refused = room.clone();
    refused.answer(4, false).unwrap();
    assert_eq!((refused.offer(), refused.ending()), (None, None));
    room.answer(4, true).unwrap();
    assert_eq!(room.ending(), Some((GameResult::Draw, Ending::DrawAgreed)));
}

#[test]
fn withdrawing_an_offer_calls_nobody() {
    let mut room = Room::playing(Variant::Quoridor, None);
    room.ask(1, &DRAW).unwrap();
    room.answer(1, false).unwrap();
    assert_eq!((room.offer(), room.told), (None, vec![Notice::Offer]));
}

#[test]
fn an_offer_lapses_when_the_game_moves_on() {
    let mut room = Room::playing(Variant::Quoridor, None);
    room.ask(2, &DRAW).unwrap();
    let accept = Request::Answer { offer: room.offer().unwrap(), agrees: true };
    let mut room = room.play("e2");
    assert_eq!(room.ask(1, &accept), Err(TableRefusal::OfferLapsed));
    room.ask(2, &DRAW).unwrap();
    assert_eq!(room.ask(1, &accept), Err(TableRefusal::OfferLapsed));
}

#[test]
fn undo_goes_back_to_the_askers_last_turn_and_revives_no_control() {
    let mut room = Room::playing(Variant::Quoridor, None).play("e2 e8");
    let old_press = room.turn("e3");
    room = room.play("e3 e7");
    room.ask(1, &UNDO).unwrap();
    room.answer(2, true).unwrap();
    assert_eq!(room.table.game.to_string(), "e2 e8");
    assert_eq!(room.ask(1, &old_press), Err(TableRefusal::Outdated));
}

#[test]
fn undo_never_reaches_past_a_leaving_or_the_start() {
    let mut room = Room::playing(Variant::Quoridor4, None).play("e2 b5");
    assert_eq!(room.ask(3, &UNDO), Err(TableRefusal::NothingToUndo));
    room.ask(4, &Request::Resign).unwrap();
    assert_eq!(room.ask(1, &UNDO), Err(TableRefusal::UndoPastLeaving));
    assert_eq!(room.ask(4, &UNDO), Err(TableRefusal::HasLeft));
}

#[test]
fn the_computer_grants_undo_and_shares_a_board_with_the_turn_before() {
    let game = Game::replay(Variant::Quoridor, "e2 e8").unwrap();
    let mut room =
        Room::open(NewGame::play_on(game, person(1), Some(TimeControl::PerTurn(DAY)), Some(Level::TOP)).unwrap());
    assert_eq!(
        (room.ask(1, &UNDO), room.ask(1, &DRAW)),
        (Err(TableRefusal::NothingToUndo), Err(TableRefusal::ComputerPlaysOn))
    );
    room = room.play("e3");
    assert_eq!((room.table.computer_to_move(), room.told.len()), (Some(Level::TOP), 1));
    let Request::Play { serial, actions } = room.turn("e7") else { unreachable!() };
    room.apply(&Event::ComputerTurn { serial, actions });
    assert_eq!((room.table.game.turns().len(), room.table.outbox.pending().len()), (4, 1));
    room.ask(1, &UNDO).unwrap();
    assert_eq!(room.table.game.to_string(), "e2 e8");
}

#[test]
fn a_decided_race_is_skipped_only_if_both_agree() {
    assert_eq!(Room::playing(Variant::Quoridor, None).table.race(), Err(TableRefusal::NoRace));
    let mut room = Room::playing(Variant::Quoridor, None).play(RACE);
    let winner = room.table.race().unwrap().winner;
    assert_eq!(room.ask(1, &Request::Propose(Proposal::SkipRace(winner.rival()))), Err(TableRefusal::Outdated));
    room.ask(1, &Request::Propose(Proposal::SkipRace(winner))).unwrap();
    assert_eq!(room.ending(), None);
    room.answer(2, true).unwrap();
    assert_eq!(room.ending(), Some((GameResult::Win(winner), Ending::RaceSkipped)));
    assert_eq!(GameResult::of(&room.table.game), GameResult::Win(winner));
}

#[test]
fn a_lapsed_offer_says_so_and_a_pause_request_outlasts_a_move() {
    let mut room = Room::playing(Variant::Quoridor, Some(DAY));
    room.ask(2, &DRAW).unwrap();
    let mut room = room.play("e2");
    assert!(room.edited.contains(&Change::CloseOffer {
        proposal: Proposal::Draw,
        asker: Seat::Second,
        outcome: OfferOutcome::Lapsed
    }));
    room.ask(1, &Request::Propose(Proposal::Pause(DAY))).unwrap();
    room.edited.clear();
    let mut room = room.play("e8 e3");
    assert!(room.edited.iter().all(|change| matches!(change, Change::Retire(_))));
    room.answer(2, true).unwrap();
    assert_eq!(room.told.last(), Some(&Notice::Paused));
}

#[test]
fn a_draw_can_be_offered_with_a_move_and_survives_a_planned_reply() {
    let mut room = Room::playing(Variant::Quoridor, None);
    let line = Box::new(Game::replay(Variant::Quoridor, "e2 e8").unwrap());
    room.ask(2, &Request::SavePlan(line)).unwrap();
    room.ask(1, &DRAW).unwrap();
    let mut room = room.play("e2 e3");
    assert_eq!(room.clone().play("e7").offer(), None);
    room.answer(2, true).unwrap();
    assert_eq!(room.ending(), Some((GameResult::Draw, Ending::DrawAgreed)));
}

#[test]
fn a_pause_is_ended_by_agreement_and_a_referee_sets_its_length() {
    let mut room = Room::playing(Variant::Quoridor, Some(DAY));
    let resume = Request::Propose(Proposal::Resume);
    let due_in = |room: &Room| room.table.deadline(&room.environment()).unwrap().at - room.now;
    assert_eq!(room.ask(1, &resume), Err(TableRefusal::NotPaused));
    for days in [30, 30, 3] {
        let extension = ruling(3, Decision::Extend(room.table.id, Span::days(days)), None);
        room.table = room.table.clone().ruled(&extension, &room.environment()).unwrap();
        assert_eq!(due_in(&room), Span::days(days + 1));
    }
    room.ask(1, &resume).unwrap();
    assert_eq!(due_in(&room), Span::days(4));
    room.ask(2, &resume).unwrap();
    assert_eq!(due_in(&room), DAY);
}
