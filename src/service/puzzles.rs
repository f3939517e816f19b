//! Which puzzle a member gets, and what their answers come to.

use fastrand::Rng;

use super::{Asker, Result, Service};
use crate::coach::{Idea, Trial};
use crate::refusal::Refusal;
use crate::rules::{Turn, Variant};
use crate::study::MistakeId;
use crate::study::StudyRefusal;
use crate::study::puzzle::{self, Attempt, Puzzle, PuzzleId, Solver};

/// One of the member's own mistakes comes back after so many puzzles.
const PUZZLES_BETWEEN_MISTAKES: usize = 3;

/// What a member gets who asks for a puzzle.
pub enum NextPuzzle {
    Bundled(PuzzleId),
    OwnMistake(MistakeId),
}

/// What a member's turn at a puzzle came to.
pub enum PuzzleAnswer {
    /// The turn is right, and there is another to find.
    GoesOn,
    Solved(PuzzleResults),
    Wrong(Box<Trial>),
}

/// A member's results once a puzzle is over.
pub struct PuzzleResults {
    pub solver: Solver,
    /// What this puzzle did to their rating, unless it was counted earlier.
    pub change: Option<i32>,
}

impl Service {
    /// The puzzle that the member has left unanswered, or else a new one that suits them. With no variant, it is of the
    /// same one as their last puzzle, if that has the theme.
    pub async fn next_puzzle(
        &self,
        asker: &Asker,
        variant: Option<Variant>,
        theme: Option<Idea>,
    ) -> Result<NextPuzzle> {
        let user = asker.user();
        let (attempts, open) = (self.store.puzzle_attempts(user).await?, self.store.open_puzzles(user).await?);
        let recent = open.first().into_iter().chain(attempts.last().map(|last| &last.id)).map(|id| id.variant);
        let mut wanted = recent.chain(puzzle::variants()).filter(|&own| variant.is_none_or(|variant| variant == own));
        let variant = wanted.find(|variant| theme.is_none_or(|theme| variant.definition().ideas.contains(&theme)));
        let solver = Solver::new(variant.ok_or(StudyRefusal::ThemeOfOtherGame)?, &attempts);

        let unanswered = open.into_iter().find(|&id| id.variant == solver.variant && solver.may_go_on_with(id, theme));
        let is_time_for_mistake = unanswered.is_none()
            && theme.is_none()
            && self.store.puzzles_since_own_mistake(user).await? >= PUZZLES_BETWEEN_MISTAKES;
        if is_time_for_mistake && let Some(id) = self.own_mistake(asker, solver.variant).await? {
            return Ok(NextPuzzle::OwnMistake(id));
        }
        let id = match unanswered {
            // One that fair play forbids for now must not keep the member from all others.
            Some(id) if self.puzzle(asker, id).await.is_ok() => id,
            _ => solver.next(theme, &mut Rng::with_seed(self.random())).ok_or(Refusal::UnknownControl)?,
        };
        self.store.open_puzzle(user, id, self.now()).await?;
        Ok(NextPuzzle::Bundled(id))
    }

    pub async fn puzzle(&self, asker: &Asker, id: PuzzleId) -> Result<Puzzle> {
        let puzzle = Puzzle::load(id).ok_or(Refusal::UnknownControl)?;
        let last_question = puzzle.game_after(puzzle.length - 1).ok_or(Refusal::UnknownControl)?;
        self.check_fair_play(asker.user(), &last_question).await.map(|()| puzzle)
    }

    /// Judges the turn of a member who has found so many before it. A puzzle counts as solved once all are found.
    pub async fn answer_puzzle(
        &self,
        asker: &Asker,
        puzzle: &Puzzle,
        found: usize,
        turn: Turn,
    ) -> Result<PuzzleAnswer> {
        let earlier = puzzle.played(found).ok_or(Refusal::UnknownControl)?;
        match puzzle.found_in(&[earlier, std::slice::from_ref(&turn)].concat()) {
            right if right == puzzle.length => Ok(PuzzleAnswer::Solved(self.record(asker, puzzle.id, true).await?)),
            right if right > found => Ok(PuzzleAnswer::GoesOn),
            _ => {
                self.record(asker, puzzle.id, false).await?;
                let puzzle = puzzle.clone();
                let trial = self.run_long(asker, move || puzzle.refute(found, turn)).await?;
                Ok(PuzzleAnswer::Wrong(Box::new(trial.ok_or(Refusal::UnknownControl)?)))
            }
        }
    }

    /// Giving up counts as a miss.
    pub async fn give_up_puzzle(&self, asker: &Asker, puzzle: &Puzzle) -> Result<PuzzleResults> {
        self.record(asker, puzzle.id, false).await
    }

    async fn record(&self, asker: &Asker, id: PuzzleId, is_solved: bool) -> Result<PuzzleResults> {
        let is_first = self.store.record_attempt(asker.user(), Attempt { id, is_solved }, self.now()).await?;
        if is_first && is_solved {
            self.count_if_daily(asker.venue.guild, id).await?;
        }
        let mut attempts = self.store.puzzle_attempts(asker.user()).await?;
        let solver = Solver::new(id.variant, &attempts);
        attempts.retain(|attempt| attempt.id != id);
        let change = is_first.then(|| solver.rating() - Solver::new(id.variant, &attempts).rating());
        Ok(PuzzleResults { solver, change })
    }
}
