//! The private panel behind a board's More button, and the list of plans.

use serenity::all::ButtonStyle;

use super::{Button, Control, GameControl, Message, game_button, small};
use crate::domain::Span;
use crate::rules::Seat;
use crate::table::{Environment, MAX_PLANS, Plan, Table};
use crate::text::{Viewer, key, lines, tr};

const PAUSES: [Span; 5] = [Span::days(1), Span::days(3), Span::days(7), Span::days(14), Span::days(30)];
const PLAN_MARKS: [&str; MAX_PLANS] = ["1️⃣", "2️⃣", "3️⃣", "4️⃣", "5️⃣", "6️⃣", "7️⃣", "8️⃣", "9️⃣", "🔟"];

/// `seat` is the reader's, if they are playing. `absent` is that of an opponent who has left the server.
pub fn more(
    viewer: Viewer,
    table: &Table,
    seat: Option<Seat>,
    absent: Option<Seat>,
    environment: &Environment,
) -> Message {
    let (details, now) = (viewer.details(table, table.deadline(environment)), environment.now);
    let button = |key: &str, control: GameControl| game_button(viewer, key, table.id, control);
    let mut thinking = vec![button(key::BUTTON_TRY, GameControl::Try).styled(ButtonStyle::Primary)];
    let Some(seat) = seat else {
        return Message::from(lines([details, tr!(viewer, key::MORE_SPECTATOR)])).row(thinking);
    };
    let is_for_two = table.game.variant().seats().len() == 2;
    thinking.extend((is_for_two && !table.is_private()).then(|| button(key::BUTTON_PLANS, GameControl::Plans)));
    let has_computer = table.active_seats().any(|seat| table.player(seat).is_computer());
    let offers = [
        button(key::BUTTON_DRAW, GameControl::OfferDraw).enabled(!has_computer),
        button(key::BUTTON_UNDO, GameControl::OfferUndo).enabled(table.game.turns_by(seat) > 0),
        if table.is_paused(now) {
            button(key::BUTTON_END_PAUSE, GameControl::OfferResume)
        } else {
            button(key::BUTTON_PAUSE, GameControl::AskPause)
                .enabled(table.terms.clock.is_some() && table.tournament().is_none())
        },
        button(key::BUTTON_RESIGN, GameControl::AskResign).styled(ButtonStyle::Danger),
    ];
    let news = absent.map(|seat| tr!(viewer, key::END_LEFT_SERVER, player = viewer.name_at(table, seat)));
    let claim = if table.active_seats().count() > 2 { key::BUTTON_REMOVE } else { key::BUTTON_CLAIM };
    let claim = absent.map(|_| button(claim, GameControl::ClaimAbsent).styled(ButtonStyle::Success));
    Message::from(lines([details].into_iter().chain(news))).row(thinking).row(offers).row(claim)
}

pub fn pause_lengths(viewer: Viewer, table: &Table) -> Message {
    let lengths = PAUSES.map(|span| {
        Button::new(viewer.span(span), Control::Game(table.id, GameControl::OfferPause(span)))
            .styled(ButtonStyle::Primary)
    });
    Message::from(tr!(viewer, key::ASK_PAUSE)).row(lengths).row([game_button(
        viewer,
        key::BUTTON_BACK,
        table.id,
        GameControl::More,
    )])
}

/// The seat's plans, below a line of news that may be empty.
pub fn plans(viewer: Viewer, table: &Table, seat: Seat, news: String) -> Message {
    let plans = || PLAN_MARKS.into_iter().zip(table.plans_of(seat));
    let title = tr!(viewer, if plans().next().is_none() { key::PLANS_NONE } else { key::PLANS_TITLE });
    let rows = plans().map(|(mark, plan)| format!("{mark} {}", viewer.line_of_play(&plan.turns)));
    let note = tr!(viewer, if table.mover() == Some(seat) { key::PLANS_OWN_TURN } else { key::PLANS_THEIR_TURN });
    let remove = |(mark, plan): (&'static str, &Plan)| Button {
        emoji: Some(mark),
        ..game_button(viewer, key::BUTTON_REMOVE_PLAN, table.id, GameControl::RemovePlan(plan.number))
    };
    Message::from(lines([news, title].into_iter().chain(rows).chain([small(note)])))
        .row(plans().map(remove))
        .row([game_button(viewer, key::BUTTON_TRY, table.id, GameControl::Try).styled(ButtonStyle::Primary)])
}
