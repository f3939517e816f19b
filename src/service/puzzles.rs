//! Members' results in puzzles, and the daily puzzle.

use super::jobs::Progress;
use super::{Result, Service};
use crate::domain::{GuildId, UserId};
use crate::job::Announcement;
use crate::study::puzzle::{Attempt, day_at, start_of};

impl Service {
    pub async fn record_attempt(&self, user: UserId, attempt: Attempt) -> Result {
        Ok(self.store.record_attempt(user, attempt, self.now()).await?)
    }

    /// Has today's puzzle posted, and waits for tomorrow. Days on which the bot was down are skipped.
    pub(super) async fn run_daily_puzzle(&self, guild: GuildId) -> Result<Progress> {
        let settings = self.store.settings(guild, None).await?.server;
        let Some(news) = settings.news.filter(|_| settings.daily_puzzle) else { return Ok(Progress::Done) };
        let day = day_at(self.now());
        let post = Announcement::Puzzle(day).posted_in(news).at(guild, self.now());
        if self.store.schedule_daily_puzzle(day, &post).await? {
            self.start_job(&post);
        }
        Ok(Progress::AgainAt(start_of(day + 1)))
    }
}
