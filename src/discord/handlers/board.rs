//! Private boards, on which a game is played in one message.

use crate::discord::interaction::RequestContext;
use crate::discord::view::{self, Button};
use crate::domain::GameId;
use crate::rules::Turn;
use crate::service::{Result, WaitingTurn};
use crate::table::{Table, TableRefusal};
use crate::text::{Viewer, code, key, tr};

/// Shows a game to one of its players.
pub async fn show(context: &RequestContext, table: Table) -> Result {
    let table = context.service().with_computer_replies(table).await?;
    let viewer = context.viewer();
    let kind = table.players().iter().find(|player| player.is_computer()).map(|computer| viewer.name(computer));
    let footer = viewer.facts([viewer.variant(table.game.variant())].into_iter().chain(kind));
    let onward = (!table.is_private()).then(|| view::skip_button(viewer, table.id));
    draw(context, table, viewer, footer, onward).await
}

/// Shows the next game that waits on the member. `news` says what became of the last one, and may be empty.
pub async fn next_turn(context: &RequestContext, skipped: Option<GameId>, news: String) -> Result {
    let Some(WaitingTurn { table, count, settings }) =
        context.service().next_turn(&context.asker, skipped, &*context.bot).await?
    else {
        let is_any_lost = context.service().has_turn_out_of_reach(&context.asker, &*context.bot).await?;
        return context.show(view::nothing_waits(context.viewer(), news, is_any_lost)).await;
    };
    let viewer = context.bot.member_viewer(&settings);
    let about = if news.is_empty() { viewer.variant(table.game.variant()) } else { news };
    let footer = viewer.facts([about, tr!(viewer, key::BOARD_WAITING, count = count)]);
    let skip = view::skip_button(viewer, table.id).enabled(count > 1);
    draw(context, table, viewer, footer, Some(skip)).await
}

/// Goes on from a turn that was played on a private board, to the game after the one that was last skipped.
pub async fn go_on(context: &RequestContext, table: Table, turn: &Turn, skipped: Option<GameId>) -> Result {
    let viewer = context.viewer();
    let news = match table.finished() {
        _ if table.is_private() => return show(context, table).await,
        Some(over) => viewer.verdict(&table, over.result),
        None => tr!(viewer, key::BOARD_PLAYED, turn = code(turn)),
    };
    next_turn(context, skipped, news).await
}

async fn draw(context: &RequestContext, table: Table, viewer: Viewer, footer: String, extra: Option<Button>) -> Result {
    let seat = table.seat_of(context.user()).ok_or(TableRefusal::NotPlaying)?;
    let environment = context.service().environment(table.venue.guild);
    let view = view::Context {
        viewer: viewer.facing(table.game.position(), Some(seat), context.settings.member.flip),
        now: environment.now,
        deadline: table.deadline(&environment),
        text_board: context.settings.member.text_board,
        ratings: [None; 4],
    };
    context.show(context.paint(move |_| view::private_board(&table, seat, &view, footer, extra)).await?).await
}
