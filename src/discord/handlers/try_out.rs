//! The try-out board.

use crate::builder::{BuilderStep, Cursor};
use crate::discord::interaction::RequestContext;
use crate::discord::view::{self, Branch, Message};
use crate::domain::{GameId, Serial};
use crate::refusal::Refusal;
use crate::service::Result;
use crate::study::TryOut;
use crate::table::Table;

/// Opens the board after so many turns, or at the present position.
pub async fn open(context: &RequestContext, table: &Table, played: Option<u32>) -> Result {
    let board = context.service().open_try_out(&context.asker, table, played.map(|played| played as usize)).await?;
    let message = draw_next_turn(context, table, board).await?;
    // A replay stays where it is, so that another of its turns can be tried.
    if played.is_some() { context.reply(message).await } else { context.show(message).await }
}

/// Opens the board on a line of the coach's.
pub async fn open_line(context: &RequestContext, table: &Table, branch: &Branch) -> Result {
    let after = branch.after as usize;
    let line = super::review::follow(table, branch)?.until(after + branch.shown as usize);
    let board = context.service().try_out_line(&context.asker, table, after, line).await?;
    context.reply(draw_next_turn(context, table, board).await?).await
}

/// A whole turn is played at once, since nothing here needs confirming.
pub async fn tapped(context: &RequestContext, id: GameId, serial: Serial, cursor: &Cursor) -> Result {
    let table = context.game_to_look_at(id).await?.table;
    let board = context.service().try_out(&context.asker, id, serial).await?;
    let step = BuilderStep::at(board.game.position(), cursor).ok_or(Refusal::UnknownControl)?;
    if !step.is_complete() {
        return context.show(draw(context, &table, board, Some(step)).await?).await;
    }
    let play = |board: &mut TryOut, now| board.play(&step.turn().actions, now);
    let board = context.service().change_try_out(&context.asker, &table, serial, play).await?;
    context.show(draw_next_turn(context, &table, board).await?).await
}

pub async fn take_back(context: &RequestContext, table: &Table, serial: Serial) -> Result {
    let board = context.service().change_try_out(&context.asker, table, serial, TryOut::take_back).await?;
    context.show(draw_next_turn(context, table, board).await?).await
}

async fn draw_next_turn(context: &RequestContext, table: &Table, board: TryOut) -> Result<Message> {
    let step = BuilderStep::first(board.game.position());
    draw(context, table, board, step).await
}

async fn draw(context: &RequestContext, table: &Table, board: TryOut, step: Option<BuilderStep>) -> Result<Message> {
    let viewer = context.viewer_at(table);
    let (table, user, text_board) = (table.clone(), context.user(), context.settings.member.text_board);
    context.paint(move |_| view::try_out(viewer, &table, user, &board, step.as_ref(), text_board)).await
}
