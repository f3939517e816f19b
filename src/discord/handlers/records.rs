//! Exporting, importing and replaying games.

use crate::discord::view;
use crate::discord::visit::{Outcome, Visit};
use crate::domain::{Limit, Refusal};
use crate::rules::import::{self, ImportError, MAX_BYTES};
use crate::table::Table;

pub async fn export(visit: &Visit, table: &Table) -> Outcome {
    visit.reply(view::export(visit.locale(), table, visit.service().now())).await
}

pub async fn replay(visit: &Visit, table: Table) -> Outcome {
    // An animation is a hundred pictures' work, so it queues with the searches and not with the boards.
    let locale = visit.locale();
    let draft = visit.service().thinkers().run(move || view::animation(locale, &table)).await??;
    visit.reply(draft).await
}

pub async fn frame(visit: &Visit, table: Table, played: u32) -> Outcome {
    visit.show(visit.paint(move |locale| view::frame(locale, &table, played as usize)).await?).await
}

pub async fn import(visit: &Visit, url: &str, size: usize) -> Outcome {
    if size > MAX_BYTES {
        return Err(Refusal::Import(ImportError::TooLarge).into());
    }
    visit.service().spend(Limit::Imports, visit.user())?;
    let bytes = visit.studio().rest.download(url, MAX_BYTES).await.ok_or(Refusal::DownloadFailed)?;
    let record = visit.service().thinkers().run(move || import::read(&bytes)).await?.map_err(Refusal::Import)?;
    replay(visit, visit.service().keep_import(record, visit.venue, visit.user()).await?.table).await
}
