//! The jobs that create, rename and archive the threads of games.

use super::games::THREAD_WAIT;
use super::jobs::Progress;
use super::{Platform, Result, Service};
use crate::domain::{ChannelId, GameId};
use crate::job::{Announcement, THREAD_AFTERLIFE};
use crate::store::StoredJob;
use crate::table::{DeliveryError, Event, Thread};

impl Service {
    pub(super) async fn create_thread(
        &self,
        game: GameId,
        job: &StoredJob,
        platform: &impl Platform,
    ) -> Result<Progress> {
        let stored = self.store.game(game).await?.filter(|stored| stored.table.thread == Thread::Wanted);
        let Some(stored) = stored else { return Ok(Progress::Done) };
        let table = &stored.table;
        let age = self.now() - job.created;
        // A member can simply ask again. A tournament cannot, so it gives a moderator time to mend a permission.
        let may_pass = |error| {
            matches!(error, DeliveryError::Temporary(_))
                || error == DeliveryError::Blocked && table.tournament().is_some()
        };
        let event = if table.is_live() {
            match platform.create_thread(table, job.attempts > 0).await {
                Ok(thread) => Event::ThreadCreated(thread),
                Err(error) if may_pass(error) && !self.is_hopeless(job) => {
                    return Ok(Progress::failed_in(table.venue.channel, error));
                }
                Err(_) => Event::ThreadRefused,
            }
        } else {
            Event::ThreadRefused
        };
        // Whoever asked has stopped waiting for an answer by now, so the channel is told.
        if event == Event::ThreadRefused && table.is_live() && table.tournament().is_none() && age >= THREAD_WAIT {
            let announcement = Announcement::NoThread { game, variant: table.game.variant() };
            self.schedule(job.guild, &[announcement.posted_in(table.link_in.unwrap_or(table.venue).channel)]).await?;
        }
        self.apply(stored, &event).await?;
        self.threads_changed.notify_waiters();
        Ok(Progress::Done)
    }

    pub(super) async fn rename_thread(
        &self,
        game: GameId,
        job: &StoredJob,
        platform: &impl Platform,
    ) -> Result<Progress> {
        let Some(stored) = self.store.game(game).await? else { return Ok(Progress::Done) };
        Ok(self.progress_of(job, stored.table.venue.top_channel(), platform.rename_thread(&stored.table).await))
    }

    /// A rematch in the thread puts this off until a day after its own end.
    pub(super) async fn close_thread(
        &self,
        thread: ChannelId,
        job: &StoredJob,
        platform: &impl Platform,
    ) -> Result<Progress> {
        let last_used = match self.store.live_in(thread).await? {
            Some(_) => Some(self.now()),
            None => self.store.last_finished_in(thread).await?.and_then(|stored| Some(stored.table.finished()?.at)),
        };
        if let Some(due) = last_used.map(|time| time + THREAD_AFTERLIFE).filter(|&due| due > self.now()) {
            return Ok(Progress::AgainAt(due));
        }
        Ok(match platform.close_thread(thread).await {
            Err(error @ DeliveryError::Temporary(_)) if job.attempts < 20 => Progress::Failed(error),
            _ => Progress::Done,
        })
    }
}
