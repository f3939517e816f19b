use super::*;
use crate::domain::Level;

fn battle() -> Room {
    let mut room = Room::playing(Variant::GipfBattle, Some(DAY));
    room.table.terms.swap = true;
    room
}

fn swap(room: &mut Room, member: u64) -> Result<(), TableRefusal> {
    room.ask(member, &Request::Swap { serial: room.table.serial })
}

#[test]
fn only_the_second_player_swaps_and_only_in_place_of_their_first_turn() {
    assert_eq!(swap(&mut battle(), 1), Err(TableRefusal::NoSwap));
    assert_eq!(swap(&mut battle().play("b2-e5 h2-g2 b3-c3"), 2), Err(TableRefusal::NoSwap));
    assert_eq!(swap(&mut Room::playing(Variant::GipfBattle, None).play("b2-e5"), 2), Err(TableRefusal::NoSwap));
    let mut room = battle().play("b2-e5");
    assert_eq!(swap(&mut room, 1), Err(TableRefusal::NotYourTurn(player(2))));
    swap(&mut room, 2).unwrap();
    assert_eq!((room.table.players(), room.table.game.to_string()), (&[2, 1].map(player)[..], "b2-e5".to_owned()));
    assert_eq!(swap(&mut room, 1), Err(TableRefusal::NoSwap));
}

#[test]
fn a_swap_cannot_be_undone_or_called_off_and_the_swapper_opens_the_rematch() {
    let mut room = battle().play("b2-e5");
    swap(&mut room, 2).unwrap();
    assert_eq!(room.ask(2, &Request::Propose(Proposal::Undo)), Err(TableRefusal::UndoPastSwap));
    assert_eq!(room.ask(1, &Request::End { is_moderator: false }), Err(TableRefusal::CannotCallOff));
    room.wait(Span::days(2));
    assert_eq!(room.ending(), Some((GameResult::Win(Seat::First), Ending::OutOfTime(Seat::Second))));
    let mut rematch = Room::open(NewGame::rematch(&room.table, person(1)).unwrap());
    rematch.ask(2, &Request::Accept).unwrap();
    assert!(rematch.table.players() == [2, 1].map(player) && rematch.table.has_swap_ahead());
}

#[test]
fn a_game_with_the_computer_has_no_swap() {
    let terms = Terms { clock: None, rated: false, swap: true };
    let practice =
        NewGame::new(person(1), Variant::GipfBattle, vec![Player::Computer(Level::DEFAULT)], First::Me, terms);
    assert!(!Room::open(practice.unwrap()).table.has_swap_ahead());
}
