//! The public messages of a table.

use serenity::all::ButtonStyle;

use super::builder::offers;
use super::{Drawn, button, game_button, illustrate, small};
use crate::discord::control::{Control, Deed};
use crate::discord::draft::{Button, Draft};
use crate::picker::{Choice, Cursor, Step};
use crate::render::Scene;
use crate::rules::typed::is_invisible;
use crate::rules::{Position, Seat};
use crate::table::{
    Chair, Challenge, Deadline, IDLE_GRACE, Invitation, Notice, Offer, Over, Person, Play, Player, Stage, Table, Time,
    UserId, Withdrawal,
};
use crate::text::{Words, escape, lines, relative_time, say};

/// What a public message depends on besides its table.
#[derive(Clone, Copy)]
pub struct Context {
    pub words: Words,
    pub now: Time,
    pub deadline: Option<Deadline>,
    /// Whether the player to move wants the board in words.
    pub text_board: bool,
}

/// Those whom a notice mentions and pings.
pub fn called(table: &Table, notice: Notice) -> Vec<UserId> {
    let seats = match (notice, &table.stage) {
        (Notice::Table, Stage::Challenge(challenge)) => {
            return challenge.chairs.iter().filter_map(Chair::guest).map(|guest| guest.id).collect();
        }
        (Notice::Table, Stage::Over(_)) => table.game.variant().seats().to_vec(),
        (Notice::Table | Notice::Reminder | Notice::IdleWarning, _) => Vec::from_iter(table.mover()),
        (Notice::Overdue, _) => table.active_seats().collect(),
        (Notice::Offer, Stage::Playing(Play { offer: Some(offer), .. })) => offer.awaited.clone(),
        (Notice::Declined { asker: seat, .. } | Notice::TimedOut(seat), _) => vec![seat],
        _ => Vec::new(),
    };
    seats.into_iter().filter_map(|seat| table.player(seat).user()).collect()
}

/// The message for something that the channel is owed.
pub fn notice(table: &Table, notice: Notice, context: Context) -> Drawn {
    let words = context.words;
    let calls = notice == Notice::Table;
    let due = relative_time(context.deadline.map_or(context.now, |deadline| deadline.at));
    let clock = || context.deadline.map(|deadline| words.deadline(deadline));
    Ok(match (notice, &table.stage) {
        (_, Stage::Challenge(challenge)) => self::challenge(words, table, challenge, calls),
        (_, Stage::Withdrawn(why)) => words.withdrawal(table, *why).into(),
        (_, Stage::Over(over)) => last_board(words, table, over, calls)?,
        (_, Stage::Imported(_)) => super::frame(words, table, usize::MAX)?,
        (Notice::Reminder, _) => words.about_mover("notice-reminder", table, due).into(),
        (Notice::IdleWarning, _) => {
            words.about_mover("notice-idle", table, relative_time(context.now + IDLE_GRACE)).into()
        }
        (Notice::Overdue, _) => {
            let claim = if table.active_seats().count() > 2 { "button-remove" } else { "button-claim" };
            let caveat = table.is_unopened().then(|| small(say!(words, "notice-unopened")));
            Draft::from(lines([words.about_mover("notice-overdue", table, due)].into_iter().chain(caveat))).row([
                game_button(words, claim, table.id, Deed::Claim(table.serial)).styled(ButtonStyle::Danger),
                game_button(words, "button-give-time", table.id, Deed::GiveTime(table.serial))
                    .styled(ButtonStyle::Success),
            ])
        }
        (Notice::TimeGiven(giver), _) => {
            let (giver, player) = (words.name_at(table, giver), words.name_at(table, table.mover().unwrap_or(giver)));
            lines([say!(words, "notice-time-given", giver = giver, player = player)].into_iter().chain(clock())).into()
        }
        (Notice::TimedOut(seat), _) => say!(words, "notice-timed-out", player = words.call(table, seat)).into(),
        (Notice::Declined { proposal, asker, by }, _) => words.declined(table, proposal, asker, by).into(),
        (Notice::Paused, _) => clock().unwrap_or_else(|| say!(words, "offer-accepted")).into(),
        (Notice::Offer, Stage::Playing(Play { offer: Some(offer), .. })) => open_offer(words, table, offer),
        (Notice::Table | Notice::Repost | Notice::Offer, Stage::Playing(play)) => board(table, play, context, calls)?,
    })
}

fn challenge(words: Words, table: &Table, challenge: &Challenge, calls: bool) -> Draft {
    let has_room = challenge.chairs.len() > 2 && challenge.chairs.contains(&Chair::Open);
    let buttons = [
        game_button(words, "button-accept", table.id, Deed::Accept).styled(ButtonStyle::Success),
        game_button(words, "button-decline", table.id, Deed::Decline),
        game_button(words, "button-cancel", table.id, Deed::Cancel),
    ];
    Draft::from(words.challenge(table, challenge, calls))
        .row(buttons)
        .row(has_room.then(|| game_button(words, "button-add-computer", table.id, Deed::AddComputer)))
}

/// What a challenge's message turns into once `by` has pressed one of its buttons.
pub fn challenge_as_it_stands(words: Words, table: &Table, by: &Person) -> Draft {
    match &table.stage {
        Stage::Challenge(waiting) => challenge(words, table, waiting, true),
        Stage::Withdrawn(why) => {
            let key = if *why == Withdrawal::Declined { "challenge-declined-by" } else { "challenge-cancelled-by" };
            say!(words, key, player = escape(&by.name), variant = words.variant(table.game.variant())).into()
        }
        _ => {
            let players = words.list(table.players().iter().map(|player| words.name(player)));
            say!(words, "challenge-accepted", variant = words.variant(table.game.variant()), players = players).into()
        }
    }
}

pub fn thread_name(words: Words, invitation: &Invitation) -> String {
    let players = words.list(invitation.players().map(|player| words.plain_name(&player)));
    let name = say!(words, "thread-name", variant = words.variant(invitation.game.variant()), players = players);
    // Discord allows 100, and may count an emoji as two.
    let mut room = 100_usize;
    let fits = |c: &char| room.checked_sub(c.len_utf16()).map(|left| room = left).is_some();
    name.chars().filter(|&c| !is_invisible(c) && !c.is_control()).take_while(fits).collect()
}

fn board(table: &Table, play: &Play, context: Context, calls: bool) -> Drawn {
    let words = context.words;
    let position = table.game.position();
    let step = Step::first(position).filter(|_| table.thinker().is_none());
    let suits_board =
        step.as_ref().filter(|step| !step.is_complete() && step.choices().iter().all(|choice| choice.suits_board()));

    let is_new_to_it = table.mover().is_some_and(|seat| table.game.turns_by(seat) < 2);
    let how = suits_board.filter(|_| is_new_to_it).map(|step| match step.choices()[0] {
        Choice::PushDirection(_) => "board-how-push",
        Choice::Enter(_) => "board-how-enter",
        _ => "board-how-pawn",
    });
    let text =
        [words.board(table, play, context.deadline, calls)].into_iter().chain(how.map(|key| small(say!(words, key))));
    let mut draft = Draft::from(lines(text.chain(context.text_board.then(|| words.text_board(position)))));
    match suits_board {
        Some(step) => draft.rows = offers(words, (table.id, table.serial), step),
        None if step.is_some() => {
            let open = game_button(words, "button-play", table.id, Deed::Step(table.serial, Cursor::default()));
            draft = draft.row([open.styled(ButtonStyle::Primary)]);
        }
        None => {}
    }
    illustrate(draft.row(extras(words, table)), words, &Scene::of(&table.game))
}

fn extras(words: Words, table: &Table) -> impl Iterator<Item = Button> {
    let is_practice = table.mover().is_some_and(|seat| table.thinker().is_none() && table.must_agree(seat).is_empty());
    let is_decided =
        matches!(table.game.position(), Position::Quoridor(position) if position.is_race()) && table.race().is_ok();
    [button(words, "button-rules", Control::Lesson(table.game.variant(), 0))]
        .into_iter()
        .chain(is_practice.then(|| game_button(words, "button-hint", table.id, Deed::Hint)))
        .chain(is_decided.then(|| game_button(words, "button-skip-race", table.id, Deed::SkipRace)))
}

fn last_board(words: Words, table: &Table, over: &Over, calls: bool) -> Drawn {
    let was_played = !table.game.turns().is_empty();
    let rematch = game_button(words, "button-rematch", table.id, Deed::Rematch).styled(ButtonStyle::Primary);
    let draft = Draft::from(words.result(table, over, calls)).row([
        rematch.enabled(!over.players.contains(&Player::Nobody)),
        game_button(words, "button-replay", table.id, Deed::Replay).enabled(was_played),
        game_button(words, "button-analyze", table.id, Deed::Analyze).enabled(was_played),
    ]);
    illustrate(draft, words, &Scene::replayed(&table.game, usize::MAX, over.score).ended(over.score))
}

fn open_offer(words: Words, table: &Table, offer: &Offer) -> Draft {
    Draft::from(lines([words.offer(table, offer.proposal, offer.asker), words.awaiting(table, &offer.awaited)])).row([
        game_button(words, "button-accept", table.id, Deed::Agree(offer.number)).styled(ButtonStyle::Success),
        game_button(words, "button-decline", table.id, Deed::Refuse(offer.number)),
    ])
}

/// What an offer's message turns into once `by` has answered it.
pub fn offer_as_answered(words: Words, table: &Table, offer: &Offer, by: Seat, agreed: bool) -> Draft {
    let outcome = match table.play().ok().and_then(|play| play.offer.as_ref()) {
        Some(still_open) if still_open.number == offer.number => return open_offer(words, table, still_open),
        _ if agreed => "offer-accepted",
        _ if by == offer.asker => "offer-withdrawn",
        _ => "offer-declined",
    };
    lines([words.offer(table, offer.proposal, offer.asker), say!(words, outcome)]).into()
}
