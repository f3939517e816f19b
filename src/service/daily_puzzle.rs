//! A server's daily puzzle.

use super::jobs::Progress;
use super::{Result, Service};
use crate::domain::{ChannelId, GuildId, MessageId};
use crate::job::Announcement;
use crate::study::puzzle::PuzzleId;
use crate::study::puzzle::daily::{Daily, day_at, start_of};

impl Service {
    /// Counts a member's solution on the server's post, if it is of the latest daily puzzle.
    pub(super) async fn count_if_daily(&self, guild: GuildId, solved: PuzzleId) -> Result {
        let post = self.store.daily_post(guild).await?;
        if let Some(post) = post.filter(|post| Daily::of(post.day).is_some_and(|daily| daily.id == solved)) {
            self.store.count_daily_solver(guild, post, self.now()).await?.inspect(|job| self.start_job(job));
        }
        Ok(())
    }

    /// Remembers a day's post, so that it can be edited.
    pub async fn daily_puzzle_posted(
        &self,
        guild: GuildId,
        day: u32,
        channel: ChannelId,
        message: MessageId,
    ) -> Result {
        Ok(self.store.daily_puzzle_posted(guild, day, channel, message).await?)
    }

    /// Has today's puzzle posted, and waits for tomorrow. Days on which the bot was down are skipped.
    pub(super) async fn run_daily_puzzle(&self, guild: GuildId) -> Result<Progress> {
        let settings = self.store.settings(guild, None).await?.server;
        let Some(news) = settings.news.filter(|_| settings.daily_puzzle) else { return Ok(Progress::Done) };
        let day = day_at(self.now(), settings.time_zone);
        let post = Announcement::Puzzle(day).posted_in(news).at(guild, self.now());
        if self.store.schedule_daily_puzzle(day, &post).await? {
            self.start_job(&post);
        }
        Ok(Progress::AgainAt(start_of(day + 1, settings.time_zone)))
    }
}
