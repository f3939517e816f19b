//! The public messages of a table.

use serenity::all::ButtonStyle;

use super::{Control, Drawn, GameControl, Message, board, button, game_button, small};
use crate::domain::{GameId, Level, Person, Time, TimeControl, UserId};
use crate::rules::typed::is_invisible;
use crate::table::{
    Challenge, ChallengeSeat, Deadline, IDLE_GRACE, Notice, Origin, Rating, Running, Stage, Table, Withdrawal,
};
use crate::text::{Address, Viewer, escape, key, lines, mention, tr};

/// What a public message depends on besides its table.
#[derive(Clone, Copy)]
pub struct Context {
    pub viewer: Viewer,
    pub now: Time,
    pub deadline: Option<Deadline>,
    /// Whether the player to move wants the board in words.
    pub text_board: bool,
    /// The ratings of the players in a challenge, by seat.
    pub ratings: [Option<Rating>; 4],
}

/// The members whom a notice mentions and pings.
pub fn addressees(table: &Table, notice: Notice) -> Vec<UserId> {
    let seats = match (notice, &table.stage) {
        (Notice::ChallengeDeclined(host), _) => return vec![host],
        (Notice::Table, Stage::Challenge(challenge)) => {
            return challenge.seats.iter().filter_map(ChallengeSeat::guest).map(|guest| guest.id).collect();
        }
        (Notice::Table, Stage::Over(_)) => table.game.variant().seats().to_vec(),
        (Notice::Table | Notice::Reminder | Notice::IdleWarning, _) => Vec::from_iter(table.mover()),
        (Notice::Overdue | Notice::Paired | Notice::Restored, _) => table.active_seats().collect(),
        (Notice::Offer, Stage::Playing(Running { offer: Some(offer), .. })) => offer.awaited.clone(),
        (Notice::Declined { asker: seat, .. } | Notice::TimedOut(seat), _) => vec![seat],
        _ => Vec::new(),
    };
    seats.into_iter().filter_map(|seat| table.player(seat).user()).collect()
}

/// The message for something that the channel is owed.
pub fn notice(table: &Table, notice: Notice, context: &Context) -> Drawn {
    let viewer = context.viewer;
    let mentions = notice == Notice::Table;
    let due = viewer.relative_time(context.deadline.map_or(context.now, |deadline| deadline.at));
    let clock = || context.deadline.map(|deadline| viewer.clock_in_full(table, deadline));
    Ok(match (notice, &table.stage) {
        (Notice::ChallengeDeclined(host), stage) => {
            let key =
                if matches!(stage, Stage::Withdrawn(_)) { key::NOTICE_DECLINED } else { key::NOTICE_SEAT_DECLINED };
            tr!(viewer, key, host = mention(host), variant = viewer.variant(table.game.variant())).into()
        }
        (Notice::Restored, _) => {
            let players = viewer.list(table.active_seats().map(|seat| viewer.mention_at(table, seat)));
            tr!(viewer, key::NOTICE_RESTORED, players = players).into()
        }
        (_, Stage::Challenge(challenge)) => self::challenge(context, table, challenge, mentions),
        (_, Stage::Withdrawn(why)) => viewer.withdrawal(table, *why).into(),
        (_, Stage::Over(over)) => board::last(viewer, table, over, mentions)?,
        (_, Stage::Imported(_)) => super::frame(viewer, table, usize::MAX)?,
        (Notice::Paired, _) if table.origin == Origin::Ladder => super::ladder::duel(viewer, table),
        (Notice::Paired, _) => super::pairing(viewer, table, None),
        (Notice::Reminder, _) => viewer.about_mover(key::NOTICE_REMINDER, table, due).into(),
        (Notice::IdleWarning, _) => {
            viewer.about_mover(key::NOTICE_IDLE, table, viewer.relative_time(context.now + IDLE_GRACE)).into()
        }
        (Notice::Overdue, _) => {
            let claim = if table.active_seats().count() > 2 { key::BUTTON_REMOVE } else { key::BUTTON_CLAIM };
            let caveat = table.someone_never_moved().then(|| small(tr!(viewer, key::NOTICE_UNOPENED)));
            let key = if table.needs_claim() { key::NOTICE_NEEDS_CLAIM } else { key::NOTICE_OVERDUE };
            Message::from(lines([viewer.about_mover(key, table, due)].into_iter().chain(caveat))).row([
                game_button(viewer, claim, table.id, GameControl::Claim(table.serial)).styled(ButtonStyle::Danger),
                game_button(viewer, key::BUTTON_GIVE_TIME, table.id, GameControl::GiveTime(table.serial))
                    .styled(ButtonStyle::Success),
            ])
        }
        (Notice::TimeGiven(giver), _) => {
            let player = viewer.name_at(table, table.mover().unwrap_or(giver));
            let giver = viewer.name_at(table, giver);
            let news = match table.terms.clock {
                Some(TimeControl::Bank { increment, .. }) => {
                    tr!(viewer, key::NOTICE_TIME_GIVEN, giver = giver, player = player, span = viewer.span(increment))
                }
                _ => tr!(viewer, key::NOTICE_CLOCK_RESTARTED, giver = giver, player = player),
            };
            lines([news].into_iter().chain(clock())).into()
        }
        (Notice::TimedOut(seat), _) => {
            tr!(viewer, key::NOTICE_TIMED_OUT, player = viewer.mention_at(table, seat)).into()
        }
        (Notice::Declined { proposal, asker, by }, _) => viewer.declined(table, proposal, asker, by).into(),
        (Notice::Paused, _) => clock().unwrap_or_else(|| tr!(viewer, key::OFFER_ACCEPTED)).into(),
        (Notice::Offer, Stage::Playing(Running { offer: Some(offer), .. })) => {
            super::offers::open_offer(viewer, table, offer)
        }
        (Notice::Table | Notice::Repost | Notice::Offer, Stage::Playing(play)) => {
            let recounted = table.game.turns().len().saturating_sub(play.shown_turns);
            board::public(table, recounted, context, if mentions { Address::Mention } else { Address::Name })?
        }
    })
}

fn challenge(
    &Context { viewer, ratings, .. }: &Context,
    table: &Table,
    challenge: &Challenge,
    mentions: bool,
) -> Message {
    let has_room = challenge.seats.len() > 2 && challenge.seats.contains(&ChallengeSeat::Open);
    let buttons = [
        game_button(viewer, key::BUTTON_ACCEPT, table.id, GameControl::Accept).styled(ButtonStyle::Success),
        game_button(viewer, key::BUTTON_DECLINE, table.id, GameControl::Decline),
        game_button(viewer, key::BUTTON_CANCEL, table.id, GameControl::Cancel),
        button(viewer, key::BUTTON_RULES, Control::Lesson(table.game.variant(), 0)),
    ];
    Message::from(viewer.challenge(table, challenge, ratings, mentions))
        .row(buttons)
        .row(
            has_room.then(|| {
                game_button(viewer, key::BUTTON_ADD_COMPUTER, table.id, GameControl::AddComputer(Level::DEFAULT))
            }),
        )
        .menu(
            tr!(viewer, key::MENU_ADD_COMPUTER),
            super::levels(viewer, |level| Control::Game(table.id, GameControl::AddComputer(level)))
                .filter(|_| has_room),
        )
}

/// What a challenge's message turns into once `by` has pressed one of its buttons.
pub fn challenge_as_it_stands(context: &Context, table: &Table, by: &Person) -> Message {
    let viewer = context.viewer;
    match &table.stage {
        Stage::Challenge(waiting) => challenge(context, table, waiting, true),
        Stage::Withdrawn(why) => {
            let key =
                if *why == Withdrawal::Declined { key::CHALLENGE_DECLINED_BY } else { key::CHALLENGE_CANCELLED_BY };
            tr!(viewer, key, player = escape(&by.name), variant = viewer.variant(table.game.variant())).into()
        }
        _ => viewer.accepted(table).into(),
    }
}

/// How the name of a game's thread ends. It lets the thread be found again.
pub fn thread_suffix(game: GameId) -> String {
    format!(" ({game})")
}

pub fn thread_name(viewer: Viewer, table: &Table) -> String {
    let players = viewer.list(table.participants().iter().map(|player| viewer.plain_name(player)));
    let name = tr!(viewer, key::THREAD_NAME, variant = viewer.variant(table.game.variant()), players = players);
    within_name_limit(&name, &thread_suffix(table.id))
}

/// The name of one of our threads once its games are over.
pub fn finished_thread_name(name: &str) -> String {
    let (start, suffix) = name.split_at(name.rfind(" (").filter(|&at| name.len() - at < 12).unwrap_or(name.len()));
    within_name_limit(&format!("✅ {}", start.trim_start_matches("✅ ")), suffix)
}

fn within_name_limit(name: &str, suffix: &str) -> String {
    // Discord allows 100, and may count an emoji as two.
    let mut room = 100 - suffix.len();
    let fits = |c: &char| room.checked_sub(c.len_utf16()).map(|left| room = left).is_some();
    name.chars().filter(|&c| !is_invisible(c) && !c.is_control()).take_while(fits).chain(suffix.chars()).collect()
}
