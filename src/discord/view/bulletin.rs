//! What a tournament tells its channel and the news between its card and its end.

use super::Message;
use super::tournament::standings_button;
use crate::domain::{GameId, Obstacle, Venue};
use crate::text::{Viewer, code, key, lines, mention, tr, venue_link};
use crate::tournament::{CALLED_AT_ONCE, Halt, Leg, Status, Topic, Tournament};

pub fn entries_open(viewer: Viewer, tournament: &Tournament) -> Option<Message> {
    let text =
        [viewer.tournament_link(tournament), tr!(viewer, key::BULLETIN_ENTRIES), viewer.tournament_status(tournament)];
    (tournament.status == Status::Open).then(|| lines(text).into())
}

/// `number` counts from 1.
pub fn round(viewer: Viewer, tournament: &Tournament, number: usize) -> Message {
    let games = tournament.games_in(number.saturating_sub(1)).count();
    let news = tr!(viewer, key::BULLETIN_ROUND, round = number, rounds = tournament.planned_rounds(), games = games);
    Message::from(lines([viewer.tournament_link(tournament), news])).row(standings_button(viewer, tournament))
}

/// `threads` has those of the games' threads that the readers may see.
pub fn pairings(
    viewer: Viewer,
    tournament: &Tournament,
    round: usize,
    page: usize,
    threads: &[(GameId, Venue)],
) -> Message {
    let line = |leg: &Leg| {
        let [first, second] = leg.seats.map(|entrant| viewer.short_name(&tournament.entrants[entrant].player));
        let thread = threads.iter().find(|(game, _)| Some(*game) == leg.game).map(|&(_, thread)| venue_link(thread));
        viewer.facts([tr!(viewer, key::BULLETIN_PAIR, first = first, second = second)].into_iter().chain(thread))
    };
    let heading = if page == 0 {
        self::round(viewer, tournament, round + 1)
    } else {
        lines([viewer.tournament_title(tournament), tr!(viewer, key::BULLETIN_MORE_PAIRS, round = round + 1)]).into()
    };
    let games = tournament.games_on_page(round, page).map(line);
    Message { text: lines([heading.text.clone()].into_iter().chain(games)), ..heading }
}

/// Returns `None` if the topic no longer concerns anyone on this page.
pub fn call(viewer: Viewer, tournament: &Tournament, topic: Topic, page: usize) -> Option<Message> {
    let called = tournament.concerned_by(topic).chunks(CALLED_AT_ONCE).nth(page)?.to_vec();
    let news = match topic {
        Topic::StartsSoon(_) => lines([viewer.tournament_status(tournament), tr!(viewer, key::BULLETIN_STARTS_SOON)]),
        Topic::Rescheduled(_) => lines([tr!(viewer, key::BULLETIN_RESCHEDULED), viewer.tournament_status(tournament)]),
        Topic::Bye(round) => tr!(viewer, key::BULLETIN_BYE, round = round + 1),
        Topic::Warned(round) => tr!(viewer, key::BULLETIN_WARNED, round = round + 1),
        Topic::Dropped(_) => tr!(viewer, key::BULLETIN_DROPPED),
        Topic::Left(entrant) => {
            tr!(viewer, key::BULLETIN_LEFT, player = viewer.name(&tournament.entrants.get(entrant)?.player))
        }
        Topic::CalledOff => viewer.tournament_status(tournament),
    };
    let mentions = called.iter().copied().map(mention).collect::<Vec<_>>().join(" ");
    Some(Message { pings: called, ..lines([viewer.tournament_title(tournament), mentions, news]).into() })
}

/// `obstacle` is what stands in the way now, if the cause is a channel. Returns `None` if the pause is over.
pub fn paused(viewer: Viewer, tournament: &Tournament, obstacle: Option<&Obstacle>) -> Option<Message> {
    let cause = tournament.pause?.cause;
    let why = match cause {
        Halt::Director => tr!(viewer, key::BULLETIN_PAUSED),
        Halt::Channel(channel) => tr!(viewer, key::BULLETIN_PAUSED_CHANNEL, why = viewer.obstacle(channel, obstacle?)),
        Halt::Thread(game) => tr!(viewer, key::BULLETIN_PAUSED_THREAD, game = code(game)),
        Halt::Damaged(game) => tr!(viewer, key::BULLETIN_PAUSED_DAMAGED, game = code(game)),
    };
    let organiser = tournament.organiser.filter(|_| cause != Halt::Director);
    let how =
        tr!(viewer, key::BULLETIN_HOW_TO_RESUME, command = code(format!("/director resume id:{}", tournament.id)));
    let text = lines([viewer.tournament_title(tournament), organiser.map(mention).unwrap_or_default(), why, how]);
    Some(Message { pings: Vec::from_iter(organiser), ..text.into() })
}

pub fn resumed(viewer: Viewer, tournament: &Tournament) -> Option<Message> {
    tournament
        .pause
        .is_none()
        .then(|| lines([viewer.tournament_title(tournament), tr!(viewer, key::BULLETIN_RESUMED)]).into())
}

pub fn restored(viewer: Viewer, tournament: &Tournament) -> Message {
    lines([
        viewer.tournament_title(tournament),
        tr!(viewer, key::BULLETIN_RESTORED),
        viewer.tournament_status(tournament),
    ])
    .into()
}
