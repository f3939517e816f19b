//! Writing. Everything that one change touches goes into a batch, which is stored whole or not at all.

use super::game_writes::GameWrite;
use super::jobs::write_job;
use super::ladders::{LadderWrite, write_ladder};
use super::quotas::{Quota, count};
use super::rulings::{rewrite_draft, write_confirmed_ruling};
use super::servers::lock_server;
use super::tournaments::{TournamentWrite, write_tournament};
use super::{Result, Store, Stored};
use crate::domain::{GuildId, Time};
use crate::job::{Job, ScheduledJob, jobs_after, jobs_after_tournament};
use crate::ruling::Ruling;
use crate::tournament::Tournament;

/// One change to one server's data.
pub struct Batch {
    guild: GuildId,
    writes: Vec<Write>,
}

/// One part of a [`Batch`].
pub enum Write {
    Game(Box<GameWrite>),
    Tournament(Box<TournamentWrite>),
    Ladder(Box<LadderWrite>),
    /// Logs the ruling as confirmed, and bans or unbans if it says so.
    Ruling(Box<Ruling>),
    /// A compare-and-swap of a ruling that is not confirmed yet, from the first to the second.
    Draft(Box<[Ruling; 2]>),
    Job(ScheduledJob),
    /// Makes the batch fail if its earlier writes have exceeded the quota.
    Within(Quota),
}

impl From<GameWrite> for Write {
    fn from(write: GameWrite) -> Self {
        Self::Game(Box::new(write))
    }
}

impl From<TournamentWrite> for Write {
    fn from(write: TournamentWrite) -> Self {
        Self::Tournament(Box::new(write))
    }
}

impl From<LadderWrite> for Write {
    fn from(write: LadderWrite) -> Self {
        Self::Ladder(Box::new(write))
    }
}

impl From<ScheduledJob> for Write {
    fn from(job: ScheduledJob) -> Self {
        Self::Job(job)
    }
}

impl Batch {
    pub fn new(guild: GuildId) -> Self {
        Self { guild, writes: Vec::new() }
    }

    pub fn with(self, write: impl Into<Write>) -> Self {
        self.with_all([write])
    }

    pub fn with_all(mut self, writes: impl IntoIterator<Item = impl Into<Write>>) -> Self {
        self.writes.extend(writes.into_iter().map(Into::into));
        self
    }

    pub fn writes(&self) -> &[Write] {
        &self.writes
    }

    /// The batch's first game, as it is stored once the batch has been committed.
    pub fn into_game(self) -> Option<Stored> {
        self.writes
            .into_iter()
            .find_map(|write| if let Write::Game(game) = write { Some(game.into_stored()) } else { None })
    }

    pub fn into_tournament(self) -> Option<Tournament> {
        self.writes
            .into_iter()
            .find_map(|write| if let Write::Tournament(write) = write { Some(write.tournament) } else { None })
    }
}

impl Write {
    /// The jobs that this write calls for.
    fn consequences(&self, now: Time) -> Vec<ScheduledJob> {
        match self {
            Self::Game(write) => jobs_after(write.before(), write.after(), now),
            Self::Tournament(write) => {
                jobs_after_tournament(write.old.as_ref().map(|old| &old.tournament), &write.tournament, now)
            }
            Self::Ruling(ruling) => vec![Job::announcing(ruling).at(ruling.venue.guild, now)],
            Self::Ladder(_) | Self::Draft(_) | Self::Job(_) | Self::Within(_) => Vec::new(),
        }
    }
}

impl Store {
    /// Stores a batch together with the ratings and the jobs that follow from it, which are added to it.
    /// Returns `false`, and stores nothing, if any write lost a race.
    pub async fn commit(&self, batch: &mut Batch, now: Time) -> Result<bool> {
        let Batch { guild, writes } = batch;
        let jobs: Vec<_> = writes.iter().flat_map(|write| write.consequences(now)).collect();
        // A job that the batch names itself comes later, and so replaces a derived one with the same key.
        writes.splice(..0, jobs.into_iter().map(Write::Job));
        match writes.as_slice() {
            [] => return Ok(true),
            // An ordinary turn is one statement, which needs no transaction around it.
            [Write::Game(game)] if game.is_one_statement() => return game.write_state(&self.writer).await,
            _ => {}
        }

        let mut transaction = self.writer.begin().await?;
        lock_server(&mut transaction, *guild).await?;
        let mut recounts = Vec::new();
        for write in writes.iter_mut() {
            let has_won = match write {
                Write::Game(game) => game.write(&mut transaction, &mut recounts).await?,
                Write::Tournament(write) => write_tournament(&mut transaction, write).await?,
                Write::Ladder(write) => write_ladder(&mut transaction, write).await?,
                Write::Ruling(ruling) => write_confirmed_ruling(&mut transaction, ruling).await?,
                Write::Draft(versions) => rewrite_draft(&mut transaction, versions).await?,
                Write::Job(job) => write_job(&mut transaction, job, now).await.map(|()| true)?,
                Write::Within(quota) => count(&mut transaction, *guild, *quota).await? <= quota.limit(),
            };
            if !has_won {
                return Ok(false);
            }
        }
        for job in recounts.into_iter().map(|variant| Job::RecountRatings(variant).at(*guild, now)) {
            write_job(&mut transaction, &job, now).await?;
            writes.push(job.into());
        }
        transaction.commit().await?;
        Ok(true)
    }
}
