//! Running jobs.

use std::time::Duration;

use super::{Error, Platform, Result, Service};
use crate::domain::{ChannelId, GameId, GuildId, Span, Time};
use crate::job::{Announcement, Job, JobKey, PlacedAnnouncement};
use crate::store::{Batch, StoreError, Stored, StoredJob};
use crate::table::{DeliveryError, Event};

/// How long a running job keeps other processes off it. After a crash, it is run again this much later.
const LEASE: Span = Span::seconds(6);
const RENEW_EVERY: Duration = Duration::from_secs(2);
/// A message or a thread is given up once Discord has not taken it for this much of the bot's uptime.
const GIVE_UP_AFTER: Span = Span::days(1);

/// How a run of a job ended.
#[derive(Clone, Copy)]
pub(super) enum Progress {
    Done,
    /// It is run again, after a pause that grows with each failure.
    Failed(DeliveryError),
    /// The bot lacks a permission in this channel. The job is run again as soon as the bot gains one there.
    Blocked(ChannelId),
    /// The job has nothing more to do until this time.
    AgainAt(Time),
}

impl Progress {
    /// The job needs news from Discord that has not been applied yet.
    pub const NOT_CAUGHT_UP: Self = Self::Failed(DeliveryError::Temporary(Span::seconds(10)));

    pub fn failed_in(channel: ChannelId, error: DeliveryError) -> Self {
        if error == DeliveryError::Blocked { Self::Blocked(channel) } else { Self::Failed(error) }
    }
}

impl Service {
    /// Runs a job if it is due. Returns when it is next due, if ever.
    pub(super) async fn run_job(&self, key: &JobKey, platform: &impl Platform) -> Result<Option<Time>> {
        let Some(job) = self.store.job(key).await? else { return Ok(None) };
        if job.due > self.now() {
            return Ok(Some(job.due));
        }
        let Some(job) = self.store.claim_job(job, self.now() + LEASE).await? else { return Ok(None) };
        let renew_lease = async {
            loop {
                tokio::time::sleep(RENEW_EVERY).await;
                // If the database is away, the job itself will report that.
                self.store.postpone_job(&job, self.now() + LEASE, None).await.ok();
            }
        };
        let progress = tokio::select! {
            progress = self.carry_out(&job, platform) => match progress {
                Err(Error::Discord(error)) => Progress::Failed(error),
                other => other?,
            },
            never = renew_lease => never,
        };
        let (due, blocked_in) = match progress {
            Progress::Done => return Ok(self.store.finish_job(&job).await.map(|()| None)?),
            Progress::AgainAt(due) => (due, None),
            Progress::Failed(error) => (self.now() + error.backoff(job.attempts), None),
            Progress::Blocked(channel) => (self.now() + DeliveryError::Blocked.backoff(job.attempts), Some(channel)),
        };
        self.store.postpone_job(&job, due, blocked_in).await?;
        Ok(Some(due))
    }

    /// Runs the server's blocked jobs at once, where the channel that blocks them passes the test.
    pub(super) async fn wake_jobs(
        &self,
        guild: GuildId,
        is_open: impl Fn(ChannelId) -> bool,
    ) -> Result<(), StoreError> {
        for (key, _) in self.store.blocked_jobs(guild).await?.into_iter().filter(|&(_, channel)| is_open(channel)) {
            self.store.unblock_job(&key, self.now()).await?;
            self.start_task(guild, key, self.now());
        }
        Ok(())
    }

    async fn carry_out(&self, job: &StoredJob, platform: &impl Platform) -> Result<Progress> {
        match job.job {
            Job::CreateThread(game) => return self.create_thread(game, job, platform).await,
            Job::SweepThreads(game) => return self.sweep_threads(game, job, platform).await,
            Job::CheckChannel(game) => return self.check_channel(game, platform).await,
            Job::Announce(ref post) => {
                if let Some(later) = self.awaits_threads(post, job).await? {
                    return Ok(Progress::AgainAt(later));
                }
                return Ok(self.progress_of(
                    job,
                    post.channel,
                    platform.announce(job.guild, post, false, job.tried_since()).await,
                ));
            }
            Job::AnnounceInNews(ref announcement) => return self.post_news(announcement, job, platform).await,
            Job::RunTournament(id) => return self.run_tournament(job.guild, id, platform).await,
            Job::ReviewPrivacy(after) => return self.review_privacy(job.guild, after, platform).await,
            Job::DailyPuzzle => return self.run_daily_puzzle(job.guild).await,
            Job::RecountRatings(variant) => {
                let was_right = self.store.recount_ratings(job.guild, variant).await?;
                return Ok(if was_right { Progress::Done } else { Progress::AgainAt(self.now()) });
            }
            Job::ShowCard(id) => return self.show_card(id, job, platform).await,
            Job::RenameThread(game) => return self.rename_thread(game, job, platform).await,
            Job::CloseThread(thread) => return self.close_thread(thread, job, platform).await,
            Job::GameEnded(game) => self.after_game(game).await?,
            Job::ExpireImport(game) => drop(self.apply_by_id(game, &Event::ImportExpired).await?),
            Job::ExpireTryOuts => self.store.expire_try_outs(job.guild, self.now()).await?,
            Job::VacationChanged(user) => self.after_vacation_change(job.guild, user).await?,
            // The server may have taken the bot back while it was down.
            Job::PurgeServer if !self.is_caught_up(job.guild).await => return Ok(Progress::NOT_CAUGHT_UP),
            Job::PurgeServer => {
                if self.store.purge_if_removed(job.guild).await? {
                    self.load_vacations(Some(job.guild)).await?;
                    tracing::info!(server = %job.guild, "deleted the data of a server that removed the bot");
                }
            }
        }
        Ok(Progress::Done)
    }

    pub(super) fn is_hopeless(&self, job: &StoredJob) -> bool {
        self.environment(job.guild).uptime.within(job.created..self.now()) >= GIVE_UP_AFTER
    }

    /// For a job that sends one thing to a channel, and that nothing else depends on.
    pub(super) fn progress_of(&self, job: &StoredJob, channel: ChannelId, sent: Result<(), DeliveryError>) -> Progress {
        match sent {
            Err(error) if error != DeliveryError::ChannelDeleted && !self.is_hopeless(job) => {
                Progress::failed_in(channel, error)
            }
            _ => Progress::Done,
        }
    }

    /// Looks up the server's news channel, if it has one, and posts there.
    async fn post_news(
        &self,
        announcement: &Announcement,
        job: &StoredJob,
        platform: &impl Platform,
    ) -> Result<Progress> {
        let Some(channel) = self.store.settings(job.guild, None).await?.server.news else { return Ok(Progress::Done) };
        Ok(self.progress_of(
            job,
            channel,
            platform
                .announce(
                    job.guild,
                    &PlacedAnnouncement { channel, announcement: announcement.clone() },
                    true,
                    job.tried_since(),
                )
                .await,
        ))
    }

    async fn after_game(&self, game: GameId) -> Result {
        let Some(Stored { table, .. }) = self.store.game(game).await? else { return Ok(()) };
        if table.ladder_outcome().is_some() {
            // The game is read again each time, because a referee may be correcting it at this moment.
            let record = || async {
                let Some(stored) = self.store.game(game).await? else { return Ok(Batch::new(table.venue.guild)) };
                Ok::<_, Error>(Batch::new(table.venue.guild).with_all(self.ladder_after(&stored.table, None).await?))
            };
            self.transact(record).await?;
        }
        let is_news = table.is_between_people() && table.result() != crate::rules::record::GameResult::None;
        let jobs = table
            .tournament()
            .map(Job::RunTournament)
            .into_iter()
            .chain(is_news.then_some(Job::AnnounceInNews(Announcement::Result(game))));
        Ok(self.schedule(table.venue.guild, &jobs.collect::<Vec<_>>()).await?)
    }

    /// The game's clock stands until Discord has given a clear answer.
    async fn check_channel(&self, game: GameId, platform: &impl Platform) -> Result<Progress> {
        let stored = self.store.game(game).await?;
        let stored = stored.filter(|Stored { table, .. }| table.is_live() || table.outbox.is_stalled());
        let Some(Stored { table, .. }) = stored else { return Ok(Progress::Done) };
        let channel = table.venue.channel;
        let check = async {
            let status = platform.check_channel(channel).await?;
            if status.is_archived && !status.is_locked && table.is_live() {
                platform.reopen_thread(channel).await?;
            }
            Ok(status)
        };
        let event = match check.await {
            Ok(status) if status.is_locked => Event::Unreachable,
            Ok(_) => Event::Reachable,
            Err(error @ DeliveryError::ChannelDeleted) => Event::Failed(error),
            Err(error) => return Ok(Progress::failed_in(table.venue.top_channel(), error)),
        };
        self.apply_by_id(game, &event).await?;
        Ok(Progress::Done)
    }
}
