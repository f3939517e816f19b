//! Playing a turn, typed or tapped.

use crate::builder::{BuilderStep, Cursor};
use crate::computer::{self, Strength};
use crate::discord::view::{self, Occasion};
use crate::discord::visit::{Outcome, Visit};
use crate::domain::{Level, Refusal};
use crate::rules::Action;
use crate::rules::typed::read_turn;
use crate::service::{Failure, Stored};
use crate::table::{Request, Table};
use crate::text::{code, tr};

pub async fn typed(visit: &Visit, stored: Stored, text: &str) -> Outcome {
    let table = &stored.table;
    table.check_turn(visit.user(), table.serial)?;
    let refuse = |move_error| Refusal::Illegal { move_error, players: table.players().to_vec() };
    let reading = read_turn(table.game.position(), text).map_err(refuse)?;
    if reading.actions.iter().any(|action| action.leaver().is_some()) {
        return Err(Refusal::LeavingIsNoMove.into());
    }
    if reading.complete {
        return play(visit, stored, reading.actions).await;
    }
    let step = BuilderStep::after(table.game.position(), &reading.actions).ok_or(Refusal::Outdated)?;
    build(visit, table, step, Occasion::Typed).await
}

/// With `at_once`, a complete turn is played instead of previewed.
pub async fn tapped(visit: &Visit, stored: Stored, serial: u32, cursor: &Cursor, at_once: bool) -> Outcome {
    stored.table.check_turn(visit.user(), serial)?;
    let step = BuilderStep::at(stored.table.game.position(), cursor).ok_or(Refusal::UnknownControl)?;
    if step.is_complete() && at_once {
        play(visit, stored, step.turn().actions.clone()).await
    } else {
        build(visit, &stored.table, step, Occasion::Tapped).await
    }
}

pub async fn hint(visit: &Visit, table: Table) -> Outcome {
    if !table.must_agree(table.active_seat(visit.user())?).is_empty() {
        return Err(Refusal::HintsNeedComputer.into());
    }
    table.check_turn(visit.user(), table.serial)?;
    let game = table.game.clone();
    let mut rng = fastrand::Rng::with_seed(visit.service().seed());
    let think = move || computer::choose_turn(&game, &Strength::of(Level::TOP, game.variant()), &mut rng);
    let actions = visit.service().thinkers().run(think).await?;
    let step = BuilderStep::after(table.game.position(), &actions);
    build(visit, &table, step.ok_or_else(|| Failure::Internal("a hint was illegal".to_owned()))?, Occasion::Hint).await
}

async fn play(visit: &Visit, stored: Stored, actions: Vec<Action>) -> Outcome {
    let serial = stored.table.serial;
    let done = tr!(visit.locale(), "done-played", turn = code(Action::join(&actions)));
    let table = visit.ask(stored, Request::Play { serial, actions }).await?.table;
    visit.acknowledge(&table, done).await
}

async fn build(visit: &Visit, table: &Table, step: BuilderStep, occasion: Occasion) -> Outcome {
    let game = (table.id, table.serial);
    let text_board = visit.settings.member.text_board;
    visit.show(visit.paint(move |locale| view::builder(locale, game, &step, occasion, text_board)).await?).await
}
