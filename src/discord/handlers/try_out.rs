//! The try-out board.

use crate::builder::{BuilderStep, Cursor};
use crate::discord::interaction::RequestContext;
use crate::discord::view::{self, Branch, Message};
use crate::domain::{GameId, Serial};
use crate::refusal::Refusal;
use crate::service::Result;
use crate::study::{StudyRefusal, TryOut};
use crate::table::{Stage, Table, TableRefusal};

/// Opens the board after so many turns, or at the present position. The member's line is kept if it still passes
/// through that position.
pub async fn open(context: &RequestContext, table: &Table, played: Option<u32>) -> Result {
    if matches!(table.stage, Stage::Challenge(_)) {
        return Err(TableRefusal::NotStarted.into());
    }
    let turns = played.map_or(usize::MAX, |played| played as usize);
    let fresh = TryOut::new(table.game.clone(), turns, context.service().now());
    let board = context.reader().try_outs(context.user(), table.id).await?.open(fresh);
    let message = save(context, table, board.serial, board).await?;
    // A replay stays where it is, so that another of its turns can be tried.
    if played.is_some() { context.reply(message).await } else { context.show(message).await }
}

/// Opens the board on a line of the coach's. Its turns can be taken back, as far as the real game.
pub async fn open_line(context: &RequestContext, table: &Table, branch: &Branch) -> Result {
    let after = branch.after as usize;
    let game = super::review::follow(table, branch)?.until(after + branch.shown as usize);
    let board = TryOut { game, ..TryOut::new(table.game.clone(), after, context.service().now()) };
    context.reply(save(context, table, board.serial, board).await?).await
}

/// A whole turn is played at once, since nothing here needs confirming.
pub async fn tapped(context: &RequestContext, id: GameId, serial: Serial, cursor: &Cursor) -> Result {
    let table = context.game_to_look_at(id).await?.table;
    let mut board = load(context, id, serial).await?;
    let step = BuilderStep::at(board.game.position(), cursor).ok_or(Refusal::UnknownControl)?;
    if !step.is_complete() {
        return context.show(draw(context, &table, board, Some(step)).await?).await;
    }
    board.play(&step.turn().actions, context.service().now())?;
    context.show(save(context, &table, serial, board).await?).await
}

pub async fn take_back(context: &RequestContext, table: &Table, serial: Serial) -> Result {
    let mut board = load(context, table.id, serial).await?;
    board.take_back(context.service().now())?;
    context.show(save(context, table, serial, board).await?).await
}

pub(super) async fn load(context: &RequestContext, id: GameId, serial: Serial) -> Result<TryOut> {
    let boards = context.reader().try_outs(context.user(), id).await?;
    Ok(boards.with_serial(serial).cloned().ok_or(StudyRefusal::TryOutGone)?)
}

async fn save(context: &RequestContext, table: &Table, before: Serial, board: TryOut) -> Result<Message> {
    let board = context.service().save_try_out(table, context.user(), board, before).await?;
    let step = BuilderStep::first(board.game.position());
    draw(context, table, board, step).await
}

async fn draw(context: &RequestContext, table: &Table, board: TryOut, step: Option<BuilderStep>) -> Result<Message> {
    let locale = context.locale_at(table);
    let id = table.id;
    let may_plan = table.planning_seat(context.user()).is_ok();
    let text_board = context.settings.member.text_board;
    context.paint(move |_| view::try_out(locale, id, &board, step.as_ref(), may_plan, text_board)).await
}
