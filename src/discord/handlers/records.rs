//! Exporting, importing and replaying games.

use crate::discord::interaction::RequestContext;
use crate::discord::view;
use crate::domain::{Limit, Refusal};
use crate::rules::import::{self, ImportError, MAX_BYTES};
use crate::service::Result;
use crate::table::Table;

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

pub async fn import(context: &RequestContext, url: &str, size: usize) -> Result {
    if size > MAX_BYTES {
        return Err(Refusal::Import(ImportError::TooLarge).into());
    }
    let service = context.service();
    let _one_at_a_time = service.begin_long_request(context.user())?;
    service.spend(Limit::Imports, context.user())?;
    let bytes = context.bot.api.download(url, MAX_BYTES).await.ok_or(Refusal::DownloadFailed)?;
    let record =
        service.searches().run(context.requester(), move || import::read(&bytes)).await?.map_err(Refusal::Import)?;
    animate(context, service.keep_import(record, context.venue, context.user()).await?.table).await
}
