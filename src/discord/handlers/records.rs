//! Exporting, importing and replaying games.

use crate::discord::interaction::RequestContext;
use crate::discord::view::{self, Message, exports};
use crate::domain::{Limit, Refusal};
use crate::rules::import::{self, ImportError, MAX_BYTES, Notation};
use crate::service::Result;
use crate::store::HistoryFilter;
use crate::table::Table;
use crate::text::tr;

pub async fn export(context: &RequestContext, table: &Table) -> Result {
    context.reply(view::export(context.locale(), table, context.service().now())).await
}

pub async fn replay(context: &RequestContext, table: Table) -> Result {
    let _one_at_a_time = context.service().begin_long_request(context.user())?;
    animate(context, table).await
}

async fn animate(context: &RequestContext, table: Table) -> Result {
    // An animation is a hundred pictures' work, so it queues with the searches and not with the boards.
    let locale = context.locale();
    let message =
        context.service().searches().run(context.requester(), move || view::animation(locale, &table)).await??;
    context.reply(message).await
}

pub async fn frame(context: &RequestContext, table: Table, played: u32) -> Result {
    let locale = context.locale_at(&table);
    context.show(context.paint(move |_| view::frame(locale, &table, played as usize)).await?).await
}

pub async fn import(context: &RequestContext, url: &str, size: usize, notation: Option<Notation>) -> Result {
    if size > MAX_BYTES {
        return Err(Refusal::Import(ImportError::TooLarge).into());
    }
    let service = context.service();
    let _one_at_a_time = service.begin_long_request(context.user())?;
    service.spend(Limit::Imports, context.user())?;
    let bytes = context.bot.api.download(url, MAX_BYTES).await.ok_or(Refusal::DownloadFailed)?;
    let record = service
        .searches()
        .run(context.requester(), move || import::read(&bytes, notation))
        .await?
        .map_err(Refusal::Import)?;
    animate(context, service.keep_import(record, context.venue(), context.user()).await?.table).await
}

/// It is kept as another import, so that the buttons of the first reading still mean what they showed.
pub async fn reread(context: &RequestContext, table: &Table, notation: Notation) -> Result {
    let service = context.service();
    let _one_at_a_time = service.begin_long_request(context.user())?;
    service.spend(Limit::Imports, context.user())?;
    let import = table.reread(notation).ok_or(Refusal::UnknownControl)?;
    animate(context, service.keep_import(import, context.venue(), context.user()).await?.table).await
}

/// The newest of the games that the member may see, as far as they fit one upload.
pub async fn download(context: &RequestContext, filter: HistoryFilter) -> Result {
    const MAX_SIZE: usize = 8 << 20;
    const GAMES_AT_ONCE: usize = 100;
    let _one_at_a_time = context.service().begin_long_request(context.user())?;
    context.service().spend(Limit::Shares, context.user())?;
    let scope = context.scope().await?;
    let mut records = Vec::new();
    let mut rows = exports::csv_header(exports::GAME_COLUMNS);
    let mut count = 0;
    let mut is_whole = false;
    'pages: for page in 0.. {
        let games = context.reader().history(&scope, filter, page, GAMES_AT_ONCE).await?;
        for table in &games.rows {
            if records.len() + rows.len() > MAX_SIZE {
                break 'pages;
            }
            records.extend((exports::record(table, context.service().now()) + "\n").bytes());
            rows.extend(exports::game_row(table));
            count += 1;
        }
        is_whole = !games.has_more;
        if is_whole {
            break;
        }
    }
    if count == 0 {
        return Err(Refusal::NothingToDownload.into());
    }
    let text =
        tr!(context.locale(), if is_whole { "done-downloaded" } else { "done-downloaded-newest" }, count = count);
    context
        .reply(Message::from(text.clone()).attach("games.txt", records, text.clone()).attach("games.csv", rows, text))
        .await
}
