//! Members' results in puzzles, and the daily puzzle.

use fastrand::Rng;

use super::jobs::Progress;
use super::{Asker, Result, Service};
use crate::domain::GuildId;
use crate::job::Announcement;
use crate::refusal::Refusal;
use crate::rules::{Turn, Variant};
use crate::study::puzzle::{Attempt, Puzzle, PuzzleId, Refutation, day_at, start_of};

/// What a member's turn at a puzzle came to.
pub enum PuzzleAnswer {
    /// The puzzle is solved, or was given up. These are all of the member's attempts.
    Over(Vec<Attempt>),
    Wrong(Refutation),
}

impl Service {
    /// A puzzle that suits the member. With no variant, it is of the same one as their last puzzle.
    pub async fn next_puzzle(&self, asker: &Asker, variant: Option<Variant>) -> Result<PuzzleId> {
        let attempts = self.store.puzzle_attempts(asker.user()).await?;
        let variant = variant.or(attempts.last().map(|last| last.id.variant)).unwrap_or_default();
        Ok(PuzzleId::next(variant, &attempts, &mut Rng::with_seed(self.random())).ok_or(Refusal::UnknownControl)?)
    }

    pub async fn puzzle(&self, asker: &Asker, id: PuzzleId) -> Result<Puzzle> {
        let puzzle = Puzzle::load(id).ok_or(Refusal::UnknownControl)?;
        self.check_fair_play(asker.user(), &puzzle.game).await.map(|()| puzzle)
    }

    /// Records an attempt. With no turn the member gives up, which counts as a miss.
    pub async fn answer_puzzle(&self, asker: &Asker, puzzle: &Puzzle, turn: Option<&Turn>) -> Result<PuzzleAnswer> {
        let is_solved = turn.is_some_and(|turn| puzzle.is_solved_by(turn));
        self.store.record_attempt(asker.user(), Attempt { id: puzzle.id, is_solved }, self.now()).await?;
        let Some(wrong) = turn.filter(|_| !is_solved).cloned() else {
            return Ok(PuzzleAnswer::Over(self.store.puzzle_attempts(asker.user()).await?));
        };
        let puzzle = puzzle.clone();
        let refutation = self.run_long(asker, move || puzzle.refute(&wrong.actions)).await?;
        Ok(PuzzleAnswer::Wrong(refutation.ok_or(Refusal::UnknownControl)?))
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
