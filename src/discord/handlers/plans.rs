//! Saving, listing and removing plans.

use crate::discord::interaction::RequestContext;
use crate::discord::view::{self, Message};
use crate::domain::Serial;
use crate::rules::Game;
use crate::rules::typed::canonical;
use crate::service::Result;
use crate::store::Stored;
use crate::table::{Request, Table, TableRefusal};
use crate::text::{key, tr};

pub async fn list(context: &RequestContext, table: &Table) -> Result {
    context.show(view::plans(context.viewer(), table, table.planning_seat(context.user())?, String::new())).await
}

pub async fn save_typed(context: &RequestContext, stored: Stored, text: &str) -> Result {
    stored.table.planning_seat(context.user())?;
    let mut line = stored.table.game.clone();

    line.play_typed(&canonical(text)).map_err(|(number, error)| TableRefusal::IllegalInPlan(number, error))?;
    context.reply(save(context, stored, line).await?).await
}

/// The list comes as a new message, so that the try-out board can go on to another branch.
pub async fn save_tried(context: &RequestContext, stored: Stored, serial: Serial) -> Result {
    let board = context.service().try_out(&context.asker, stored.table.id, serial).await?;
    context.reply(save(context, stored, board.game).await?).await
}

async fn save(context: &RequestContext, stored: Stored, line: Game) -> Result<Message> {
    let viewer = context.viewer();
    let seat = stored.table.planning_seat(context.user())?;
    let before = stored.table.plans_of(seat).count();
    let table = context.ask(stored, Request::SavePlan(Box::new(line))).await?;
    let has_replaced = table.plans_of(seat).count() <= before;
    Ok(view::plans(
        viewer,
        &table,
        seat,
        tr!(viewer, if has_replaced { key::PLANS_REPLACED } else { key::PLANS_SAVED }),
    ))
}

pub async fn remove(context: &RequestContext, stored: Stored, number: Serial) -> Result {
    list(context, &context.ask(stored, Request::RemovePlan(number)).await?).await
}
