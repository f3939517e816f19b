//! The one way in which games, tournaments and rulings are changed.

use std::sync::Weak;

use super::Service;
use crate::domain::{GuildId, Time};
use crate::job::{Job, JobKey, ScheduledJob};
use crate::store::{Batch, GameWrite, StoreError, Write};
use crate::table::Table;

/// Each lost race means that another writer got through, so only a fault in the database can reach this.
const MAX_ATTEMPTS: usize = 1000;

impl Service {
    /// Lets `decide` read what it needs and make a batch, and stores that. If anything that the batch writes has
    /// changed meanwhile, it decides again. Whatever is then due is started.
    pub(super) async fn transact<E: From<StoreError>, F: Future<Output = Result<Batch, E>>>(
        &self,
        mut decide: impl FnMut() -> F,
    ) -> Result<Batch, E> {
        for _ in 0..MAX_ATTEMPTS {
            let mut batch = decide().await?;
            if self.store.commit(&mut batch, self.now()).await? {
                batch.writes().iter().for_each(|write| self.follow_up(write));
                return Ok(batch);
            }
        }
        Err(StoreError::Contended.into())
    }

    /// Stores jobs that are due at once, and that come with no other change.
    pub(super) async fn schedule(&self, guild: GuildId, jobs: &[Job]) -> Result<(), StoreError> {
        let jobs = || jobs.iter().map(|job| job.clone().at(guild, self.now()));
        self.transact(|| async { Ok(Batch::new(guild).with_all(jobs())) }).await.map(drop)
    }

    fn follow_up(&self, write: &Write) {
        match write {
            Write::Game(game) if !matches!(**game, GameWrite::Unchanged(_)) => {
                self.count(game);
                if let Some(scheduler) = self.scheduler.get().and_then(Weak::upgrade) {
                    scheduler.game_saved(game.after(), game.revision());
                }
            }
            Write::Job(job) => self.start_job(job),
            _ => {}
        }
    }

    /// Tells the scheduler of a job that has just been stored.
    pub(super) fn start_job(&self, job: &ScheduledJob) {
        self.start_task(job.guild, job.job.key(job.guild), job.due);
    }

    pub(super) fn start_task(&self, guild: GuildId, key: JobKey, due: Time) {
        if let Some(scheduler) = self.scheduler.get().and_then(Weak::upgrade) {
            scheduler.job_scheduled(guild, key, due);
        }
    }

    fn count(&self, write: &GameWrite) {
        let table = write.after();
        let game = table.id;
        if write.before().is_none_or(|before| before.players().is_empty()) && !table.players().is_empty() {
            self.metrics.games_started.inc();
            tracing::debug!(%game, variant = %table.game.variant(), "game started");
        }
        let turns_before = write.before().unwrap_or(table).game.turns().len();
        for turn in table.game.turns().iter().skip(turns_before) {
            self.metrics.turns.inc();
            tracing::debug!(%game, %turn, "turn stored");
        }
        if table.finished().is_some() && write.before().is_some_and(Table::is_live) {
            self.metrics.games_finished.inc();
        }
    }
}
