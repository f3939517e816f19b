//! Exporting, importing and replaying games.

use crate::discord::interaction::RequestContext;
use crate::discord::view::{self, Message, exports};
use crate::import::{Import, MAX_BYTES};
use crate::refusal::Refusal;
use crate::service::{Kept, Result, Upload};
use crate::store::HistoryFilter;
use crate::table::Table;
use crate::text::{key, lines, tr};

pub async fn export(context: &RequestContext, table: &Table) -> Result {
    let event = context.service().event_name(&context.asker, table).await?;
    context.reply(view::export(context.viewer(), table, event.as_deref(), context.service().now())).await
}

pub async fn replay(context: &RequestContext, table: Table) -> Result {
    animate(context, table, String::new()).await
}

async fn animate(context: &RequestContext, table: Table, note: String) -> Result {
    // An animation is a hundred pictures' work, so it queues with the searches and not with the boards.
    let viewer = context.viewer();
    let mut message = context.service().run_long(&context.asker, move || view::animation(viewer, &table)).await??;
    message.text = lines([message.text, note]);
    context.reply(message).await
}

pub async fn frame(context: &RequestContext, table: Table, played: u32) -> Result {
    let viewer = context.viewer_at(&table);
    context.show(context.paint(move |_| view::frame(viewer, &table, played as usize)).await?).await
}

pub async fn import(context: &RequestContext, url: &str, upload: Upload) -> Result {
    let download = context.bot.api.download(url, MAX_BYTES);
    let Kept { table, omissions, games } = context.service().import(&context.asker, upload, download).await?;
    if games > 1 {
        return context.reply(view::games_in_file(context.viewer(), &table, games)).await;
    }
    animate(context, table, context.viewer().omissions(&omissions)).await
}

/// Shows another reading, or another game, of an imported file.
pub async fn import_again(context: &RequestContext, import: Option<Import>) -> Result {
    replay(context, context.service().import_again(&context.asker, &import.ok_or(Refusal::UnknownControl)?).await?)
        .await
}

/// The newest of the games that the member may see, as far as they fit one upload.
pub async fn download(context: &RequestContext, filter: HistoryFilter) -> Result {
    const MAX_SIZE: usize = 8 << 20;
    let now = context.service().now();
    let (mut records, mut rows, mut count) = (Vec::new(), exports::csv_header(exports::GAME_COLUMNS), 0);
    let write = |table: &Table, event: Option<&str>| {
        let has_room = records.len() + rows.len() <= MAX_SIZE;
        if has_room {
            records.extend((exports::record(table, event, now) + "\n").bytes());
            rows.extend(exports::game_row(table));
            count += 1;
        }
        has_room
    };
    let is_whole = context.service().export_history(&context.asker, filter, write).await?;
    let text =
        tr!(context.viewer(), if is_whole { key::DONE_DOWNLOADED } else { key::DONE_DOWNLOADED_NEWEST }, count = count);
    context
        .reply(Message::from(text.clone()).attach("games.txt", records, text.clone()).attach("games.csv", rows, text))
        .await
}
