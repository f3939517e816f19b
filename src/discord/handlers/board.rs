//! Private boards, on which a game is played in one message.

use crate::discord::interaction::RequestContext;
use crate::discord::view::{self, Button};
use crate::service::Result;
use crate::table::{Table, TableRefusal};
use crate::text::{Viewer, key, tr};

/// Shows a game to one of its players.
pub async fn show(context: &RequestContext, table: Table) -> Result {
    let table = context.service().with_computer_replies(table).await?;
    let viewer = context.viewer();
    let kind = table.is_private().then(|| tr!(viewer, key::BOARD_PRACTICE));
    let footer = viewer.facts([viewer.variant(table.game.variant())].into_iter().chain(kind));
    draw(context, table, viewer, footer, None).await
}

pub(super) async fn draw(
    context: &RequestContext,
    table: Table,
    viewer: Viewer,
    footer: String,
    extra: Option<Button>,
) -> Result {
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
