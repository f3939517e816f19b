use super::*;
use crate::domain::Vacation;
use crate::rules::Seat::{First as Sara, Second as Ali};

const TEN_HOURS: Span = Span::hours(10);
const MILLISECOND: Span = Span(1);

/// Sara is to move, with ten hours.
fn timed() -> Room {
    Room::playing(Variant::Quoridor, Some(TEN_HOURS)).play("e2 e8")
}

fn time_left(room: &Room) -> Span {
    room.table.deadline(&room.environment()).unwrap().at - room.now
}

#[test]
fn a_silent_player_is_reminded_then_overdue_then_loses() {
    let mut room = timed();
    for (hours, notice) in [(8, Notice::Reminder), (2, Notice::Overdue), (10, Notice::Table)] {
        assert_eq!(room.wait(Span(Span::hours(hours).0 - 1)), []);
        assert_eq!(room.wait(MILLISECOND), [notice]);
    }
    assert_eq!(room.ending(), Some((GameResult::Win(Ali), Ending::OutOfTime(Sara))));
}

#[test]
fn a_late_player_may_move_until_someone_claims() {
    let mut room = timed();
    let claim = Request::Claim { serial: room.table.serial };
    assert_eq!(room.ask(2, &claim), Err(TableRefusal::NotOverdue));
    room.wait(TEN_HOURS);
    assert_eq!(room.ask(1, &claim), Err(TableRefusal::OwnClock));
    assert_eq!(room.ask(3, &claim), Err(TableRefusal::NotPlaying));
    assert_eq!(room.clone().play("e3").ask(2, &claim), Err(TableRefusal::Outdated));
    room.ask(2, &claim).unwrap();
    assert_eq!(room.ending(), Some((GameResult::Win(Ali), Ending::OutOfTime(Sara))));
}

#[test]
fn a_game_in_which_someone_never_moved_has_no_result() {
    let mut room = Room::playing(Variant::Quoridor, Some(TEN_HOURS)).play("e2");
    room.wait(DAY);
    assert_eq!(room.ending(), Some((GameResult::None, Ending::NeverMoved(Ali))));
}

#[test]
fn with_four_the_late_player_leaves_and_time_is_given_once_a_turn() {
    let mut room = Room::playing(Variant::Quoridor4, Some(TEN_HOURS));
    let give = Request::GiveTime { serial: room.table.serial };
    room.wait(Span::hours(11));
    room.ask(2, &give).unwrap();
    assert_eq!((time_left(&room), room.ask(3, &give)), (TEN_HOURS, Err(TableRefusal::TimeAlreadyGiven)));
    assert!(room.wait(Span::hours(20)).ends_with(&[Notice::Table, Notice::TimedOut(Sara)]));
    assert_eq!((room.table.game.position().has_left(Sara), room.table.mover()), (true, Some(Ali)));
    assert_eq!(time_left(&room), TEN_HOURS);
}

#[test]
fn a_clock_starts_when_its_board_is_delivered_and_a_repost_leaves_it_alone() {
    let mut room = timed();
    room.ask_quietly(1, &room.turn("e3")).unwrap();
    assert_eq!((room.wait(DAY), time_left(&room)), (vec![], TEN_HOURS));
    room.deliver();
    room.wait(Span::hours(3));
    room.ask(2, &Request::Repost).unwrap();
    assert_eq!((room.told.last(), time_left(&room)), (Some(&Notice::Repost), Span::hours(7)));
}

#[test]
fn a_clock_stands_while_the_bot_is_down() {
    let mut room = timed();
    room.wait(Span::hours(3));
    room.now = room.now + Span::days(5);
    assert_eq!((room.wait(Span::hours(4)), time_left(&room)), (vec![], Span::hours(3)));
}

#[test]
fn a_clock_stands_while_the_channel_is_out_of_reach() {
    let mut room = timed();
    room.wait(Span::hours(3));
    room.apply(&Event::Unreachable);
    assert_eq!(room.wait(Span::days(5)), []);
    room.edited.clear();
    // The board shows the new deadline once, however often the channel is reported.
    for _ in 0..2 {
        room.apply(&Event::Reachable);
        room.deliver();
    }
    assert!(matches!(room.edited[..], [Change::Refresh { .. }]), "{:?}", room.edited);
    assert_eq!((room.wait(Span::hours(4)), time_left(&room)), (vec![], Span::hours(3)));
}

#[test]
fn a_pause_outlasts_a_move() {
    let mut room = timed();
    room.ask(1, &Request::Propose(Proposal::Pause(Span::days(3)))).unwrap();
    room.answer(2, true).unwrap();
    room.wait(DAY);
    let mut room = room.play("e3");
    assert_eq!((room.wait(Span::days(2)), time_left(&room)), (vec![], TEN_HOURS));
    assert_eq!(room.wait(Span::hours(8)), [Notice::Reminder]);
}

#[test]
fn a_game_with_no_clock_is_warned_after_thirty_days_and_closed_a_week_later() {
    let mut room = Room::playing(Variant::GipfBasic, None);
    assert_eq!((room.wait(Span::days(29)), room.wait(DAY)), (vec![], vec![Notice::IdleWarning]));
    assert_eq!(room.clone().play("e1-e2").wait(Span::days(29)), []);
    assert_eq!((room.wait(Span::days(6)), room.wait(DAY)), (vec![], vec![Notice::Table]));
    assert_eq!(room.ending(), Some((GameResult::None, Ending::Abandoned)));
}

#[test]
fn a_game_that_cannot_be_shown_is_closed_with_no_result() {
    let mut room = timed();
    room.apply(&Event::Unreachable);
    room.wait(Span::days(37));
    assert_eq!(room.ending(), Some((GameResult::None, Ending::Abandoned)));
    room.wait(DAY);
    assert_eq!(room.table.due(), None);
}

#[test]
fn retries_back_off_and_are_few_when_a_person_must_mend_it() {
    let tries_in_a_day = |error: DeliveryError| {
        let mut room = timed();
        room.ask_quietly(1, &room.turn("e3")).unwrap();
        let mut tries = 0;
        while room.now < START + DAY {
            room.apply(&Event::Failed(error));
            room.now = room.table.outbox.next_message().unwrap().1;
            tries += 1;
        }
        tries
    };
    assert_eq!(tries_in_a_day(DeliveryError::Blocked), 16);
    assert_eq!(tries_in_a_day(DeliveryError::Temporary(Span::default())), 296);
    assert_eq!(tries_in_a_day(DeliveryError::Temporary(Span::hours(12))), 2);
}

fn banked() -> Room {
    let mut room = Room::playing(Variant::Quoridor, Some(TEN_HOURS));
    room.table.terms.clock = Some(TimeControl::Bank { start: TEN_HOURS, increment: Span::hours(1) });
    room.play("e2 e8")
}

#[test]
fn a_bank_gains_its_increment_and_never_passes_its_start() {
    let mut room = banked();
    assert_eq!(time_left(&room), TEN_HOURS);
    room.wait(Span::hours(4));
    let mut room = room.play("e3");
    room.wait(Span::hours(2));
    let banks = room.table.deadline(&room.environment()).unwrap().banks.unwrap();
    assert_eq!(banks[..2], [Span::hours(7), Span::hours(8)]);
    assert_eq!(time_left(&room.play("e7")), Span::hours(7));
}

#[test]
fn with_a_bank_given_time_and_the_grace_are_one_increment() {
    let mut room = banked();
    room.wait(TEN_HOURS);
    let mut given = room.clone();
    given.ask(2, &Request::GiveTime { serial: given.table.serial }).unwrap();
    assert_eq!((time_left(&given), time_left(&room.clone().play("e3 e7"))), (Span::hours(1), Span::hours(1)));
    room.wait(Span::hours(1));
    assert_eq!(room.ending(), Some((GameResult::Win(Ali), Ending::OutOfTime(Sara))));
}

#[test]
fn a_vacation_stops_only_its_members_long_clocks_even_before_the_game_hears_of_it() {
    let left_after_six_hours = |clock: Span, member: u64| {
        let mut room = Room::playing(Variant::Quoridor, Some(clock));
        room.vacations.push(Vacation {
            user: UserId(member),
            since: START + Span::hours(1),
            until: START + Span::hours(5),
        });
        room.wait(Span::hours(6));
        time_left(&room)
    };
    assert_eq!(left_after_six_hours(DAY, 1), Span::hours(22));
    assert_eq!(left_after_six_hours(DAY, 2), Span::hours(18));
    assert_eq!(left_after_six_hours(TEN_HOURS, 1), Span::hours(4));
}

#[test]
fn the_live_board_follows_pauses_given_time_and_vacations() {
    let mut room = Room::playing(Variant::Quoridor, Some(DAY));
    room.ask(2, &Request::GiveTime { serial: room.table.serial }).unwrap();
    room.ask(1, &Request::Propose(Proposal::Pause(DAY))).unwrap();
    room.answer(2, true).unwrap();
    room.apply(&Event::VacationChanged);
    room.deliver();
    assert_eq!(room.edited.iter().filter(|change| matches!(change, Change::Refresh { .. })).count(), 3);
    room.apply(&Event::VacationChanged);
    room.edited.clear();
    assert!(matches!(room.play("e2").edited[..], [Change::Retire(_)]));
}

#[test]
fn an_outage_counts_towards_no_lapse_and_no_closing() {
    let mut challenge = Room::open(new_game(Variant::Quoridor, None));
    let mut idle = Room::playing(Variant::Quoridor, None);
    for (room, waits) in [(&mut challenge, Span::days(3)), (&mut idle, Span::days(30))] {
        room.wait(Span::hours(1));
        room.now = room.now + Span::days(60);
        assert_eq!(room.wait(Span(waits.0 - Span::hours(2).0)), []);
        assert_eq!(room.wait(Span::hours(1)).len(), 1);
    }
}

#[test]
fn a_vacation_that_begins_after_the_deadline_does_not_cancel_the_timeout() {
    let away =
        |room: &mut Room| room.vacations.push(Vacation { user: UserId(1), since: room.now, until: room.now + DAY });
    let mut overdue = Room::playing(Variant::Quoridor, Some(DAY)).play(OPENING);
    // In this copy the vacation comes before the timer that is already due.
    let mut unnoticed = overdue.clone();
    unnoticed.uptime.push(START..START + DAY);
    unnoticed.now = START + DAY;
    overdue.wait(DAY);
    for room in [&mut overdue, &mut unnoticed] {
        away(room);
        room.apply(&Event::VacationChanged);
        room.wait(Span::minutes(1));
        room.clone().ask(2, &Request::Claim { serial: room.table.serial }).unwrap();
        room.wait(DAY);
        assert_eq!(room.ending(), Some((GameResult::Win(Ali), Ending::OutOfTime(Sara))));
    }
}

#[test]
fn a_pause_that_was_offered_before_the_deadline_lapses_with_it() {
    let mut room = Room::playing(Variant::Quoridor, Some(DAY)).play(OPENING);
    room.ask(2, &Request::Propose(Proposal::Pause(DAY))).unwrap();
    room.wait(DAY);
    assert_eq!(room.offer(), None);
}

#[test]
fn an_undo_takes_back_the_time_of_its_turns_and_keeps_a_gift() {
    let mut room = banked();
    room.wait(Span::hours(2));
    let mut room = room.play("e3");
    room.wait(Span::hours(6));
    room.ask(1, &Request::GiveTime { serial: room.table.serial }).unwrap();
    room.ask(1, &Request::Propose(Proposal::Undo)).unwrap();
    room.answer(2, true).unwrap();
    assert_eq!((time_left(&room), time_left(&room.play("d2"))), (TEN_HOURS, Span::hours(11)));
}

#[test]
fn given_time_goes_beyond_a_full_bank_and_lasts_until_it_is_used() {
    let mut room = banked();
    let give = Request::GiveTime { serial: room.table.serial };
    room.ask(2, &give).unwrap();
    assert_eq!((time_left(&room), time_left(&room.clone().play("e3 e7"))), (Span::hours(11), Span::hours(11)));
    let gifts = std::iter::repeat_with(|| room.ask(2, &give)).take_while(Result::is_ok).count();
    assert_eq!(Span::hours(11 + gifts as i64), Span::days(45));
}

#[test]
fn a_vacation_says_when_a_game_that_it_does_not_cover_is_due() {
    let until = START + Span::days(14);
    let due = |clock: Span, is_in_tournament: bool, member: u64| {
        let mut room = Room::playing(Variant::Quoridor, Some(clock));
        if is_in_tournament {
            room.table.origin =
                Origin::Tournament { id: TournamentId(room.table.id), round: 1, since: START, is_knockout: false };
        }
        room.vacations.push(Vacation { user: UserId(member), since: START, until });
        room.table.due_despite_vacation(UserId(member), until, &room.environment()).map(|due| due - START)
    };
    assert_eq!([due(DAY, false, 1), due(DAY, false, 2)], [None; 2]);
    assert_eq!([due(DAY, true, 1), due(DAY, true, 2)], [Some(Span::days(8)); 2]);
    assert_eq!(due(TEN_HOURS, false, 1), Some(TEN_HOURS));
}
