//! Edits to a game's earlier messages.

use super::{Platform, Result, Service};
use crate::domain::Time;
use crate::store::Stored;
use crate::table::Event;

impl Service {
    pub(super) async fn edit_message(&self, stored: Stored, platform: &impl Platform) -> Result<Option<Time>> {
        let Some((edit, due)) = stored.table.outbox.next_edit() else { return Ok(None) };
        if due > self.now() {
            return Ok(Some(due));
        }
        let event = Event::Edited(edit.clone(), platform.edit(&stored.table, edit).await.err());
        let saved = self.apply_until_saved(stored, &event).await?;
        Ok(saved.and_then(|stored| stored.table.outbox.next_edit().map(|(_, due)| due)))
    }
}
