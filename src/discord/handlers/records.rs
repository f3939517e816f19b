//! Exporting, importing and replaying games.

use crate::discord::interaction::RequestContext;
use crate::discord::view::{self, Message, exports};
use crate::import::{Collection, Import, ImportError, MAX_BYTES, Notation};
use crate::refusal::{Limit, Refusal};
use crate::service::Result;
use crate::store::HistoryFilter;
use crate::study::StudyRefusal;
use crate::table::Table;
use crate::text::{lines, tr};

pub async fn export(context: &RequestContext, table: &Table) -> Result {
    let event = context.service().event_of(&context.scope().await?, table).await?;
    context.reply(view::export(context.locale(), table, event.as_deref(), context.service().now())).await
}

pub async fn replay(context: &RequestContext, table: Table) -> Result {
    let _one_at_a_time = context.service().begin_long_request(context.user())?;
    animate(context, table, String::new()).await
}

async fn animate(context: &RequestContext, table: Table, note: String) -> Result {
    // An animation is a hundred pictures' work, so it queues with the searches and not with the boards.
    let locale = context.locale();
    let mut message =
        context.service().searches().run(context.asker.requester(), move || view::animation(locale, &table)).await??;
    message.text = lines([message.text, note]);
    context.reply(message).await
}

pub async fn frame(context: &RequestContext, table: Table, played: u32) -> Result {
    let locale = context.locale_at(&table);
    context.show(context.paint(move |_| view::frame(locale, &table, played as usize)).await?).await
}

/// `number` picks one game of a file that holds several. Without it, the member gets a menu of them.
pub async fn import(
    context: &RequestContext,
    url: &str,
    size: usize,
    notation: Option<Notation>,
    number: Option<usize>,
) -> Result {
    if size > MAX_BYTES {
        return Err(StudyRefusal::Import(ImportError::TooLarge).into());
    }
    let service = context.service();
    let _one_at_a_time = service.begin_long_request(context.user())?;
    service.spend(Limit::Imports, context.user())?;
    let bytes = context.bot.api.download(url, MAX_BYTES).await.ok_or(StudyRefusal::DownloadFailed)?;
    let read = move || {
        let file = Collection::new(&bytes)?;
        if number.is_some() || file.count() == 1 {
            return Ok((file.read(number.unwrap_or(1).saturating_sub(1), notation)?, Vec::new(), 1));
        }
        let readable = |index: usize| Some((index + 1, file.read(index, notation).ok()?));
        let choices: Vec<_> = (0..view::MAX_OPTIONS).filter_map(readable).collect();
        let first = choices.first().map_or_else(|| file.read(0, notation), |(_, first)| Ok(first.clone()))?;
        Ok((first, choices, file.count()))
    };
    let (import, choices, count) =
        service.searches().run(context.asker.requester(), read).await?.map_err(StudyRefusal::Import)?;
    let note = context.locale().omissions(&import.omissions);
    let table = service.keep_import(import, choices, context.venue(), context.user()).await?.table;
    if count > 1 {
        return context.reply(view::games_in_file(context.locale(), &table, count)).await;
    }
    animate(context, table, note).await
}

/// Shows another reading, or another game, of an imported file. It is kept as an import of its own, so that the
/// buttons of the first still mean what they showed.
pub async fn import_again(context: &RequestContext, import: Option<Import>) -> Result {
    let service = context.service();
    let _one_at_a_time = service.begin_long_request(context.user())?;
    service.spend(Limit::Imports, context.user())?;
    let stored =
        service.keep_import(import.ok_or(Refusal::UnknownControl)?, Vec::new(), context.venue(), context.user());
    animate(context, stored.await?.table, String::new()).await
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
            let event = context.service().event_of(&scope, table).await?;
            records.extend((exports::record(table, event.as_deref(), context.service().now()) + "\n").bytes());
            rows.extend(exports::game_row(table));
            count += 1;
        }
        is_whole = !games.has_more;
        if is_whole {
            break;
        }
    }
    if count == 0 {
        return Err(StudyRefusal::NothingToDownload.into());
    }
    let text =
        tr!(context.locale(), if is_whole { "done-downloaded" } else { "done-downloaded-newest" }, count = count);
    context
        .reply(Message::from(text.clone()).attach("games.txt", records, text.clone()).attach("games.csv", rows, text))
        .await
}
