//! Reviews of finished games, and members' tries at their mistakes.

use super::{Asker, Result, Service};
use crate::coach::{Retry, Review, ReviewedTurn, Reviewer, Verdict};
use crate::refusal::{Limit, Refusal};
use crate::rules::Turn;
use crate::rules::Variant;
use crate::rules::record::GameResult;
use crate::store::Stored;
use crate::study::MistakeId;
use crate::study::StudyRefusal;
use crate::table::{Table, TableRefusal};

/// The most mistakes of one game that come back as puzzles.
const MISTAKES_KEPT: usize = 3;

/// A review, opened at one of its turns.
pub struct OpenReview {
    pub review: Review,
    pub turn: ReviewedTurn,
}

impl Service {
    /// The review of a finished game at a turn, or else at the member's worst one.
    ///
    /// If the game has yet to be judged, `report` is called before each turn, with the number of turns that are done.
    pub async fn review<F: Future>(
        &self,
        asker: &Asker,
        table: &Table,
        index: Option<usize>,
        report: impl FnMut(usize) -> F,
    ) -> Result<OpenReview> {
        if table.finished().is_none() && table.result() == GameResult::None {
            return Err(TableRefusal::NotFinished.into());
        }
        if table.game.turns().is_empty() {
            return Err(StudyRefusal::NothingToReview.into());
        }
        self.check_fair_play(asker.user(), &table.game).await?;
        let review = match self.kept_review(table).await? {
            Some(review) => review,
            None => self.judge(asker, table, report).await?,
        };

        if index.is_none() && !asker.is_sharing {
            self.keep_mistakes(asker, table, &review).await?;
        }
        let worst = |seat| review.worst_first(seat).first().copied();
        let index = index.or_else(|| worst(table.seat_of(asker.user()))).or_else(|| worst(None));
        let turn = index.and_then(|index| review.turn(index)).ok_or(Refusal::UnknownControl)?;
        for line in [&turn.line, &turn.better] {
            self.check_line(asker, table, turn.index, line).await?;
        }
        Ok(OpenReview { review, turn })
    }

    /// The stored review, unless the game has changed since it was judged.
    async fn kept_review(&self, table: &Table) -> Result<Option<Review>> {
        Ok(self.store.review(table.id).await?.filter(|review| *review.game() == table.game))
    }

    async fn judge<F: Future>(
        &self,
        asker: &Asker,
        table: &Table,
        mut report: impl FnMut(usize) -> F,
    ) -> Result<Review> {
        let _one_at_a_time = self.begin_long_request(asker.user())?;
        self.spend(Limit::Reviews, asker.user())?;
        // Each turn is a piece of work of its own, so that games against the computer get their share of the pool.
        let mut reviewer = Reviewer::new(table.game.clone());
        for done in 0..reviewer.turns_left() {
            report(done).await;
            reviewer = self.searches.run(asker.requester(), move || reviewer.step()).await?;
        }
        let review = reviewer.finish();
        self.store.save_review(table.id, &review).await?;
        Ok(review)
    }

    /// With four players no turn is clearly the right one, so those games give no puzzles.
    async fn keep_mistakes(&self, asker: &Asker, table: &Table, review: &Review) -> Result {
        let Some(seat) = table.seat_of(asker.user()).filter(|_| table.game.variant().seats().len() == 2) else {
            return Ok(());
        };
        let worst = review.worst_first(Some(seat)).into_iter().take(MISTAKES_KEPT);
        let turns: Vec<_> = worst.filter(|&turn| review.verdict(turn) >= Verdict::Mistake).collect();
        Ok(self.store.keep_mistakes(asker.user(), table, &turns, self.now()).await?)
    }

    /// The oldest mistake of the member's that has not come back yet, and that they may be shown here and now.
    pub(super) async fn own_mistake(&self, asker: &Asker, variant: Variant) -> Result<Option<MistakeId>> {
        for id in self.store.own_mistakes(asker.venue.guild, asker.user(), variant).await? {
            let Ok(Stored { table, .. }) = self.game_to_look_at(asker, id.game).await else { continue };
            let review = self.kept_review(&table).await?;
            let is_mistake =
                review.and_then(|review| review.turn(id.turn as usize)).is_some_and(|turn| turn.verdict.is_error());
            if is_mistake
                && self.review(asker, &table, Some(id.turn as usize), |_| std::future::ready(())).await.is_ok()
            {
                return Ok(Some(id));
            }
        }
        Ok(None)
    }

    /// Notes that the member has answered a mistake or given up on it, so that it does not come back again.
    pub async fn mistake_answered(&self, asker: &Asker, id: MistakeId) -> Result {
        if id.is_puzzle {
            self.store.mistake_retried(asker.user(), id, self.now()).await?;
        }
        Ok(())
    }

    /// Judges the member's try at a better turn than a reviewed one.
    pub async fn retry(&self, asker: &Asker, table: &Table, reviewed: &ReviewedTurn, tried: Turn) -> Result<Retry> {
        let (before, turn) = (table.game.until(reviewed.index), reviewed.clone());
        let retry = self.run_long(asker, move || Retry::new(&before, &turn, tried)).await?;
        let line = match &retry {
            Retry::Found(line) => line,
            Retry::Refuted(trial) => &trial.line,
        };
        self.check_line(asker, table, reviewed.index, line).await?;
        Ok(retry)
    }

    /// Keeps fair play for a line that leaves the game after so many turns.
    async fn check_line(&self, asker: &Asker, table: &Table, after: usize, line: &[Turn]) -> Result {
        let game = table.game.until(after).with_turns(line).ok_or(Refusal::UnknownControl)?;
        self.check_fair_play(asker.user(), &game).await
    }
}
