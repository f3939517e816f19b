//! Playing a turn, typed or tapped.

use crate::builder::{BuilderStep, Cursor};
use crate::computer::{self, Strength};
use crate::discord::interaction::RequestContext;
use crate::discord::view::{self, Occasion, Target};
use crate::domain::{Level, Refusal};
use crate::rules::Action;
use crate::rules::typed::read_turn;
use crate::service::{Error, Result};
use crate::store::Stored;
use crate::table::{Request, Table};
use crate::text::{code, tr};

pub async fn typed(context: &RequestContext, stored: Stored, text: &str) -> Result {
    let table = &stored.table;
    table.check_turn(context.user(), table.serial)?;
    let refuse = |move_error| Refusal::Illegal { move_error, players: table.players().to_vec() };
    let reading = read_turn(table.game.position(), text).map_err(refuse)?;
    if reading.actions.iter().any(|action| action.leaver().is_some()) {
        return Err(Refusal::LeavingIsNoMove.into());
    }
    if reading.complete {
        return play(context, stored, reading.actions).await;
    }
    let step = BuilderStep::after(table.game.position(), &reading.actions).ok_or(Refusal::Outdated)?;
    build(context, table, step, Occasion::Typed).await
}

/// A press on one of the builder's buttons. `is_confirmed` is set if that was Confirm.
pub async fn tapped(context: &RequestContext, target: Target, cursor: &Cursor, is_confirmed: bool) -> Result {
    let Target::Game(id, serial) = target;
    let stored = context.game_here(id).await?;
    stored.table.check_turn(context.user(), serial)?;
    let step = BuilderStep::at(stored.table.game.position(), cursor).ok_or(Refusal::UnknownControl)?;
    if step.is_complete() && (is_confirmed || !context.settings.member.confirm) {
        play(context, stored, step.turn().actions.clone()).await
    } else {
        build(context, &stored.table, step, Occasion::Tapped).await
    }
}

pub async fn hint(context: &RequestContext, table: Table) -> Result {
    if !table.must_agree(table.active_seat(context.user())?).is_empty() {
        return Err(Refusal::HintsNeedComputer.into());
    }
    table.check_turn(context.user(), table.serial)?;
    let _one_at_a_time = context.service().begin_long_request(context.user())?;
    let game = table.game.clone();
    let mut rng = fastrand::Rng::with_seed(context.service().random());
    let think = move || computer::choose_turn(&game, &Strength::of(Level::TOP, game.variant()), &mut rng);
    let actions = context.service().searches().run(context.requester(), think).await?;
    let step = BuilderStep::after(table.game.position(), &actions);
    build(context, &table, step.ok_or_else(|| Error::Internal("a hint was illegal".to_owned()))?, Occasion::Hint).await
}

async fn play(context: &RequestContext, stored: Stored, actions: Vec<Action>) -> Result {
    let serial = stored.table.serial;
    let done = tr!(context.locale(), "done-played", turn = code(Action::join(&actions)));
    let table = context.ask(stored, Request::Play { serial, actions }).await?;
    context.acknowledge(&table, done).await
}

async fn build(context: &RequestContext, table: &Table, step: BuilderStep, occasion: Occasion) -> Result {
    let target = Target::Game(table.id, table.serial);
    let text_board = context.settings.member.text_board;
    context.show(context.paint(move |locale| view::builder(locale, target, &step, occasion, text_board)).await?).await
}
