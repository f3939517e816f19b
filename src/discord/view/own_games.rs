//! A member's own running games, and the ways to the turns that wait on them.

use serenity::all::ButtonStyle;

use super::lists::paged;
use super::settings::settings_button;
use super::{Button, Control, GameControl, Message, button, game_button};
use crate::domain::{GameId, UserId};
use crate::table::{Deadline, Environment, Stage, Table};
use crate::text::{Viewer, escape, key, lines, titled_link, tr};

pub const LIVE_GAMES_PER_PAGE: usize = 8;

/// A challenge or a running game, with its clock.
pub struct OwnGame {
    pub table: Table,
    pub deadline: Option<Deadline>,
}

/// The parts of the list, in their order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Section {
    OwnTurn,
    Invited,
    Waiting,
    Practice,
}

impl OwnGame {
    pub fn new(environment: &Environment, table: Table) -> Self {
        Self { deadline: table.deadline(environment), table }
    }

    fn is_stopped(&self) -> bool {
        !self.table.is_private() && (self.table.outbox.is_stalled() || !self.table.thread.is_ready())
    }

    fn section(&self, user: UserId) -> Section {
        match (&self.table.stage, self.table.waits_on(user) && !self.is_stopped()) {
            _ if self.table.practising_member().is_some() && self.table.running().is_ok() => Section::Practice,
            (Stage::Challenge(_), true) => Section::Invited,
            (_, true) => Section::OwnTurn,
            (_, false) => Section::Waiting,
        }
    }

    /// Whom it is against, as a link to it, then its variant, and then when it is due or why it is not.
    fn row(&self, viewer: Viewer, user: UserId) -> String {
        let Self { table, deadline } = self;
        let names: Vec<_> = viewer.opponents(table, user).iter().map(|name| escape(name)).collect();
        let names = if names.is_empty() { tr!(viewer, key::GAMES_OPEN) } else { names.join("/") };
        let state = match deadline {
            _ if self.is_stopped() => tr!(viewer, key::GAMES_STOPPED),
            Some(clock) if clock.is_held || clock.paused_until.is_some() => tr!(viewer, key::GAMES_PAUSED),
            Some(clock) if table.mover().is_some_and(|seat| clock.away_until[seat].is_some()) => {
                tr!(viewer, key::GAMES_AWAY)
            }
            Some(clock) => viewer.relative_time(clock.at),
            None if table.players().is_empty() => tr!(viewer, key::GAMES_CHALLENGE),
            None => String::new(),
        };
        let title = if table.is_private() { names } else { titled_link(&names, table.venue) };
        viewer.facts([title, viewer.variant(table.game.variant()), state])
    }
}

pub fn turns_button(viewer: Viewer) -> Button {
    button(viewer, key::BUTTON_MY_TURNS, Control::MyTurns(None)).styled(ButtonStyle::Success)
}

pub fn skip_button(viewer: Viewer, skipped: GameId) -> Button {
    button(viewer, key::BUTTON_SKIP, Control::MyTurns(Some(skipped)))
}

/// Those that wait on the member come first, the most urgent at the top.
pub fn games(viewer: Viewer, mut games: Vec<OwnGame>, user: UserId, (page, has_more): (u32, bool)) -> Message {
    if games.is_empty() && !has_more {
        return Message::from(tr!(viewer, key::GAMES_NONE))
            .row([super::play::play_button(viewer), settings_button(viewer)]);
    }
    games.sort_by_key(|game| (game.section(user), game.deadline.is_none(), game.deadline.map(|clock| clock.at)));
    let mut text = Vec::new();
    for section in games.chunk_by(|one, other| one.section(user) == other.section(user)) {
        let title = match section[0].section(user) {
            Section::OwnTurn => key::GAMES_YOURS,
            Section::Invited => key::GAMES_INVITED,
            Section::Waiting => key::GAMES_THEIRS,
            Section::Practice => key::GAMES_PRACTICE,
        };
        text.extend([tr!(viewer, title)].into_iter().chain(section.iter().map(|game| game.row(viewer, user))));
    }
    let has_turns = games.iter().any(|game| game.section(user) == Section::OwnTurn);
    let resume = |OwnGame { table, .. }: &OwnGame| Button {
        label: tr!(
            viewer,
            key::BUTTON_RESUME,
            variant = viewer.variant(table.game.variant()),
            number = table.game.turns().len() + 1
        ),
        ..game_button(viewer, key::BUTTON_BOARD, table.id, GameControl::Board)
    };
    let practice = games.iter().filter(|game| game.table.is_private()).map(resume);
    paged(viewer, text, (page, has_more), Control::Games)
        .row(has_turns.then(|| turns_button(viewer)).into_iter().chain([settings_button(viewer)]))
        .row(practice)
}

/// The end of a round of turns. `news` says what became of the last one, and may be empty.
pub fn nothing_waits(viewer: Viewer, news: String, is_any_out_of_reach: bool) -> Message {
    let key = if is_any_out_of_reach { key::GAMES_OUT_OF_REACH } else { key::GAMES_NOTHING_WAITS };
    Message::from(lines([news, tr!(viewer, key)]))
        .row([super::play::play_button(viewer)].into_iter().chain(super::play::side_doors(viewer).into_iter().take(2)))
}

/// The direct message that tells a member of their turns. It lists the first of `count` games.
pub fn turn_notice(viewer: Viewer, games: &[OwnGame], count: usize, user: UserId, is_reminder: bool) -> Message {
    let title = tr!(viewer, if is_reminder { key::DIRECT_REMINDER } else { key::DIRECT_TURNS }, count = count);
    let rest = (count > games.len()).then(|| super::small(tr!(viewer, key::DIRECT_MORE, count = count - games.len())));
    Message::from(lines([title].into_iter().chain(games.iter().map(|game| game.row(viewer, user))).chain(rest)))
        .row([turns_button(viewer)])
}
