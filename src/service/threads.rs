//! The jobs that create, rename and archive the threads of games.

use super::challenges::THREAD_WAIT;
use super::jobs::Progress;
use super::{Error, Platform, Result, Service};
use crate::domain::{ChannelId, GameId, GuildId, Span};
use crate::job::{Announcement, Job, THREAD_AFTERLIFE};
use crate::store::StoredJob;
use crate::table::{DeliveryError, Event, Table, Thread};

/// A thread may appear this long after its request was given up.
const SLOWEST_CREATION: Span = Span::minutes(3);

impl Service {
    pub(super) async fn create_thread(
        &self,
        game: GameId,
        job: &StoredJob,
        platform: &impl Platform,
    ) -> Result<Progress> {
        let stored = self.store.game(game).await?.filter(|stored| stored.table.thread == Thread::Wanted);
        if job.attempts > 0 {
            self.schedule(job.guild, &[Job::SweepThreads(game)]).await?;
        }
        let Some(stored) = stored else { return Ok(Progress::Done) };
        let table = &stored.table;
        let age = self.now() - job.created;
        // A member can simply ask again. A tournament cannot, so it gives a moderator time to fix a permission.
        let may_pass = |error| {
            matches!(error, DeliveryError::Temporary(_))
                || error == DeliveryError::Blocked && table.tournament().is_some()
        };
        let event = if table.is_live() {
            match self.find_or_create_thread(table, job, platform).await? {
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

    async fn find_or_create_thread(
        &self,
        table: &Table,
        job: &StoredJob,
        platform: &impl Platform,
    ) -> Result<Result<ChannelId, DeliveryError>> {
        if job.attempts > 0 {
            match self.unused_threads(job.guild, table.id, platform).await {
                Err(Error::Discord(error)) => return Ok(Err(error)),
                unused => {
                    if let Some(&thread) = unused?.first() {
                        return Ok(Ok(thread));
                    }
                }
            }
        }
        let is_beyond_share = table.tournament().is_none() && !self.has_share_of_threads(table.requester().user);
        Ok(platform.create_thread(table, is_beyond_share).await)
    }

    /// The threads that were made for a game, and in which nothing has been played.
    async fn unused_threads(&self, guild: GuildId, game: GameId, platform: &impl Platform) -> Result<Vec<ChannelId>> {
        let mut unused = Vec::new();
        for thread in platform.threads_of(guild, game).await? {
            if self.store.live_in(thread).await?.is_none() && self.store.last_finished_in(thread).await?.is_none() {
                unused.push(thread);
            }
        }
        Ok(unused)
    }

    pub(super) async fn sweep_threads(
        &self,
        game: GameId,
        job: &StoredJob,
        platform: &impl Platform,
    ) -> Result<Progress> {
        let table = self.store.game(game).await?.map(|stored| stored.table);
        let own_thread = table.as_ref().map(|table| table.venue.channel);
        // While the game still wants a thread, it will take any that is found.
        if table.is_none_or(|table| !table.is_live() || table.thread != Thread::Wanted) {
            let unused = match self.unused_threads(job.guild, game, platform).await {
                Err(Error::Discord(_)) if self.is_hopeless(job) => return Ok(Progress::Done),
                unused => unused?,
            };
            let strays: Vec<_> =
                unused.into_iter().filter(|&it| Some(it) != own_thread).map(Job::CloseThread).collect();
            self.schedule(job.guild, &strays).await?;
        }
        let last_look = job.created + SLOWEST_CREATION;
        Ok(if self.now() < last_look { Progress::AgainAt(last_look) } else { Progress::Done })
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

    /// A rematch in the thread postpones the closing until a day after the rematch has ended.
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
