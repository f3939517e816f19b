//! Each server's latest daily puzzle: its day, its post and how many have solved it.

use sqlx::FromRow;

use super::jobs::write_job;
use super::rows::Rows;
use super::{Queries, Result, Store};
use crate::domain::{ChannelId, GuildId, MessageId, Time};
use crate::job::{Announcement, ScheduledJob};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DailyPost {
    pub day: u32,
    /// Where it is, once it has been posted.
    pub posted: Option<(ChannelId, MessageId)>,
    pub solvers: u32,
}

#[derive(FromRow)]
struct DailyRow {
    day: i64,
    channel: Option<ChannelId>,
    message: Option<i64>,
    solvers: i64,
}

impl Queries {
    pub async fn daily_post(&self, guild: GuildId) -> Result<Option<DailyPost>> {
        let query = sqlx::query_as(
            "SELECT puzzle_day AS day, puzzle_channel AS channel, puzzle_message AS message, puzzle_solvers AS solvers
             FROM servers WHERE guild = $1 AND puzzle_day IS NOT NULL",
        );
        let post = |row: DailyRow| DailyPost {
            day: row.day as u32,
            posted: row.channel.zip(row.message.map(|id| MessageId(id as u64))),
            solvers: row.solvers as u32,
        };
        Ok(query.bind(guild).fetch(&self.readers).first_readable().await?.map(post))
    }
}

impl Store {
    /// Stores the job that posts a day's puzzle, unless the server has had that day's or has removed the bot.
    /// Returns whether it did.
    pub async fn schedule_daily_puzzle(&self, day: u32, post: &ScheduledJob) -> Result<bool> {
        let mut transaction = self.writer.begin().await?;
        let query = sqlx::query(
            "UPDATE servers SET puzzle_day = $2, puzzle_channel = NULL, puzzle_message = NULL, puzzle_solvers = 0
             WHERE guild = $1 AND COALESCE(puzzle_day, 0) < $2 AND removed_at IS NULL",
        );
        let is_due = query.bind(post.guild).bind(i64::from(day)).execute(&mut transaction).await?.rows_affected() == 1;
        if is_due {
            write_job(&mut transaction, post, post.due).await?;
        }
        transaction.commit().await?;
        Ok(is_due)
    }

    pub async fn daily_puzzle_posted(
        &self,
        guild: GuildId,
        day: u32,
        channel: ChannelId,
        message: MessageId,
    ) -> Result<()> {
        let query = sqlx::query(
            "UPDATE servers SET puzzle_channel = $3, puzzle_message = $4 WHERE guild = $1 AND puzzle_day = $2",
        );
        query.bind(guild).bind(i64::from(day)).bind(channel).bind(message.0 as i64).execute(&self.writer).await?;
        Ok(())
    }

    /// Counts one more solver of a day's puzzle. If that has been posted, it returns the job that will show the count.
    pub async fn count_daily_solver(&self, guild: GuildId, post: DailyPost, now: Time) -> Result<Option<ScheduledJob>> {
        let mut transaction = self.writer.begin().await?;
        let query =
            sqlx::query("UPDATE servers SET puzzle_solvers = puzzle_solvers + 1 WHERE guild = $1 AND puzzle_day = $2");
        query.bind(guild).bind(i64::from(post.day)).execute(&mut transaction).await?;
        let job = post.posted.map(|(channel, _)| Announcement::Puzzle(post.day).posted_in(channel).at(guild, now));
        if let Some(job) = &job {
            write_job(&mut transaction, job, now).await?;
        }
        transaction.commit().await?;
        Ok(job)
    }
}
