//! Edits to a game's earlier messages.

use std::collections::HashSet;
use std::sync::Mutex;

use super::mailbox::Mailbox;
use super::{Platform, Result, Service};
use crate::domain::{GameId, Span, Time};
use crate::store::{Batch, GameWrite, StoreError, Stored};
use crate::sync::lock;
use crate::table::Event;

/// For how long the record of a posted message waits for the edit that follows from it.
const EDIT_WAIT: Span = Span::seconds(1);

/// The games that have an edit on its way. Each has one at most, so that its edits arrive in order.
#[derive(Default)]
pub struct EditsInFlight(Mutex<HashSet<GameId>>);

struct InFlight<'a>(&'a EditsInFlight, GameId);

impl EditsInFlight {
    fn begin(&self, game: GameId) -> Option<InFlight<'_>> {
        let is_first = lock(&self.0).insert(game);
        is_first.then(|| InFlight(self, game))
    }
}

impl Drop for InFlight<'_> {
    fn drop(&mut self) {
        lock(&self.0.0).remove(&self.1);
    }
}

impl Service {
    /// Makes the game's next edit, if it is due. Returns when the one after it is.
    pub(super) async fn edit_message(&self, stored: Stored, platform: &impl Platform) -> Result<Option<Time>> {
        let Some((edit, due)) = stored.table.outbox.next_edit() else { return Ok(None) };
        if due > self.now() {
            return Ok(Some(due));
        }
        let Some(_in_flight) = self.edits.begin(stored.table.id) else { return Ok(Some(self.now() + EDIT_WAIT)) };
        let event = Event::Edited(edit.clone(), platform.edit(&stored.table, edit).await.err());
        let saved = self.apply_until_saved(stored, &event).await?;
        Ok(saved.and_then(|stored| stored.table.outbox.next_edit().map(|(_, due)| due)))
    }

    /// Makes the edit that a delivery calls for, which is mostly to shrink the old board, and records both in one
    /// write. That spares a turn one of its three syncs. Returns `None`, and records nothing, unless all goes well.
    pub(super) async fn record_with_edit(
        &self,
        old: &Stored,
        delivery: &Event,
        mailbox: &Mailbox,
        platform: &impl Platform,
    ) -> Option<Stored> {
        let guild = old.table.venue.guild;
        let mut table = old.table.clone();
        table.apply(delivery, &self.environment(guild));
        // Another message must not wait for an edit, and an older edit has a task that is about to make it.
        let is_idle = table.outbox.pending().is_empty() && old.table.outbox.next_edit().is_none();
        let (edit, _) = table.outbox.next_edit().filter(|&(_, due)| is_idle && due <= self.now())?;
        let _in_flight = self.edits.begin(table.id)?;
        // An edit gives way to all other requests, so it may be slow. The board of the next turn must not wait for it.
        tokio::select! {
            biased;
            () = mailbox.changed() => return None,
            edited = tokio::time::timeout(EDIT_WAIT.duration(), platform.edit(&table, edit)) => edited.ok()?.ok()?,
        }
        table.apply(&Event::Edited(edit.clone(), None), &self.environment(guild));

        // After a lost race the batch is empty, because the game that won may call for another edit.
        let mut write = Some(GameWrite::Update { old: old.clone(), table });
        let decide = || std::future::ready(Ok::<_, StoreError>(Batch::new(guild).with_all(write.take())));
        self.transact(decide).await.ok()?.into_game()
    }
}
