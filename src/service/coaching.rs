//! The computer's opinion, for members who may have it: hints and reviews.

use std::sync::Arc;

use super::{Asker, Result, Service};
use crate::coach::review::{self, Review};
use crate::coach::{self};
use crate::refusal::Limit;
use crate::rules::Turn;
use crate::rules::record::GameResult;
use crate::study::StudyRefusal;
use crate::table::{Table, TableRefusal};

impl Service {
    /// The computer's choice for the member's turn, and then the turns that it expects.
    pub async fn hint(&self, asker: &Asker, table: &Table) -> Result<Vec<Turn>> {
        table.active_seat(asker.user())?;
        if table.practising_member().is_none() {
            return Err(StudyRefusal::HintsNeedComputer.into());
        }
        table.check_turn(asker.user(), table.serial)?;
        self.check_fair_play(asker.user(), &table.game).await?;
        let game = table.game.clone();
        self.run_long(asker, move || coach::hint(&game)).await
    }

    /// Judges a finished game. `report` is called before each turn, with the number of turns that are done.
    pub async fn review<F: Future>(
        &self,
        asker: &Asker,
        table: &Table,
        mut report: impl FnMut(usize) -> F,
    ) -> Result<Review> {
        if table.finished().is_none() && table.result() == GameResult::None {
            return Err(TableRefusal::NotFinished.into());
        }
        if table.game.turns().is_empty() {
            return Err(StudyRefusal::NothingToReview.into());
        }
        self.check_fair_play(asker.user(), &table.game).await?;
        let _one_at_a_time = self.begin_long_request(asker.user())?;
        self.spend(Limit::Reviews, asker.user())?;

        // Each turn is a search of its own, so that games against the computer get their share of the pool meanwhile.
        let shared = Arc::new(table.game.clone());
        let mut judgements = Vec::new();
        for turn in 0..shared.turns().len() {
            report(turn).await;
            let game = Arc::clone(&shared);
            judgements.extend(self.searches.run(asker.requester(), move || review::judge(&game, turn)).await?);
        }

        let mut mistakes = Vec::new();
        for mistake in review::mistakes(&shared, &judgements) {
            let game = Arc::clone(&shared);
            let search = move || (mistake.punishment(&game), mistake);
            let (punishment, mistake) = self.searches.run(asker.requester(), search).await?;
            let actions: Vec<_> = punishment.iter().flat_map(|turn| turn.actions.clone()).collect();
            if let Some(line) = shared.until(mistake.turn + 1).with(&actions) {
                self.check_fair_play(asker.user(), &line).await?;
            }
            mistakes.push((mistake, punishment));
        }
        Ok(Review { judgements, mistakes })
    }
}
