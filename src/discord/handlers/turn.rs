//! Playing a turn, typed or tapped.

use super::board;
use crate::builder::{BuilderStep, Cursor};
use crate::discord::interaction::RequestContext;
use crate::discord::view::{self, Message, Occasion, Tap, Target};
use crate::domain::{GameId, Serial};
use crate::refusal::Refusal;
use crate::rules::Action;
use crate::rules::typed::read_turn;
use crate::service::{Error, Result};
use crate::store::Stored;
use crate::table::{Request, Table, TableRefusal};
use crate::text::{code, key, lines, tr, venue_link};

pub async fn typed(context: &RequestContext, stored: Stored, text: &str) -> Result {
    let table = &stored.table;
    table.check_turn(context.user(), table.serial)?;
    let reading = read_turn(table.game.position(), text);
    let reading =
        reading.map_err(|move_error| TableRefusal::Illegal { move_error, players: table.players().to_vec() })?;
    if reading.actions.iter().any(|action| action.leaver().is_some()) {
        return Err(TableRefusal::LeavingIsNoMove.into());
    }
    if reading.complete {
        return play(context, stored, reading.actions, Occasion::Typed).await;
    }
    let step = BuilderStep::after(table.game.position(), &reading.actions).ok_or(TableRefusal::Outdated)?;
    build(context, table, Target::of(table), step, Occasion::Typed).await
}

/// A press on one of the builder's buttons.
pub async fn tapped(context: &RequestContext, id: GameId, serial: Serial, cursor: &Cursor, tap: Tap) -> Result {
    let stored = context.game_to_act_on(id).await?;
    stored.table.check_turn(context.user(), serial)?;
    let step = BuilderStep::at(stored.table.game.position(), cursor).ok_or(Refusal::UnknownControl)?;
    if context.submits(&step, tap) {
        play(context, stored, step.turn().actions.clone(), Occasion::Tapped).await
    } else {
        build(context, &stored.table, Target::of(&stored.table), step, Occasion::Tapped).await
    }
}

/// A press on a private board. If the game has moved on since, the board catches up and nothing is played.
pub async fn tapped_privately(
    context: &RequestContext,
    id: GameId,
    serial: Serial,
    cursor: &Cursor,
    tap: Tap,
) -> Result {
    let stored = context.game_to_act_on(id).await?;
    if !stored.table.is_private() && !stored.table.waits_on(context.user()) {
        return board::next_turn(context, None, tr!(context.viewer(), key::BOARD_TURN_TAKEN)).await;
    }
    if stored.table.check_turn(context.user(), serial).is_err() {
        return board::show(context, stored.table).await;
    }
    let step = BuilderStep::at(stored.table.game.position(), cursor).ok_or(Refusal::UnknownControl)?;
    if !context.submits(&step, tap) {
        return build(context, &stored.table, Target::Private(id, serial), step, Occasion::Tapped).await;
    }
    let skipped = context.service().last_skipped(&context.asker, &stored.table, &*context.bot).await;
    let table = context.ask(stored, Request::Play { serial, actions: step.turn().actions.clone() }).await?;
    board::go_on(context, table, step.turn(), skipped).await
}

pub async fn hint(context: &RequestContext, table: Table) -> Result {
    let hint = context.service().hint(&context.asker, &table).await?;
    let step = hint.line.first().and_then(|best| BuilderStep::after(table.game.position(), &best.actions));
    let step = step.ok_or_else(|| Error::Internal("a hint was illegal".to_owned()))?;
    let viewer = context.viewer_at(&table);
    let message = context.paint(move |_| view::hint(viewer, &table, &step, &hint)).await?;
    context.show(context.with_text_board(message)).await
}

async fn play(context: &RequestContext, stored: Stored, actions: Vec<Action>, occasion: Occasion) -> Result {
    let serial = stored.table.serial;
    let done = tr!(context.viewer(), key::DONE_PLAYED, turn = code(Action::join(&actions)));
    let table = context.ask(stored, Request::Play { serial, actions }).await?;
    // The turn is saved, so an error here only loses the link to the next game.
    let mut waiting = context.service().waiting_games(&context.asker, &*context.bot).await.unwrap_or_default();
    waiting.retain(|&(game, _)| game != table.id);
    let warning = context.delivery_warning(&table);
    if warning.is_none() && waiting.is_empty() && occasion == Occasion::Tapped {
        context.responder.dismiss().await;
        return Ok(());
    }
    let viewer = context.viewer();
    let next = waiting
        .first()
        .map(|&(_, venue)| tr!(viewer, key::DONE_NEXT_GAME, channel = venue_link(venue), count = waiting.len()));
    let onward = next.is_some().then(|| view::turns_button(viewer));
    context.show(Message::from(lines([done].into_iter().chain(warning).chain(next))).row(onward)).await
}

async fn build(
    context: &RequestContext,
    table: &Table,
    target: Target,
    step: BuilderStep,
    occasion: Occasion,
) -> Result {
    let text_board = context.settings.member.text_board;
    let viewer = context.viewer_at(table);
    context.show(view::builder(viewer, target, &step, occasion, text_board)?).await
}
