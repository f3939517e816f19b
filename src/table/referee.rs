//! What a referee can do to a table.

use super::{Ending, Rated, Stage, Table};
use crate::domain::{Refusal, Span, Time};
use crate::rules::Seat;
use crate::rules::record::GameResult;
use crate::ruling::{Decision, Ruling};

impl Table {
    /// Turns a seat of now into the seat that its player had at the start, or the other way round.
    pub fn across_swap(&self, seat: Seat) -> Seat {
        if self.swapped { seat.rival() } else { seat }
    }

    /// The table after a ruling on it.
    pub fn ruled(mut self, ruling: &Ruling, environment: &super::Environment) -> Result<Self, Refusal> {
        let now = environment.now;
        if ruling.referee.user().is_some_and(|referee| self.seat_of(referee).is_some()) {
            return Err(Refusal::OwnCase);
        }
        self.update_clock(environment);
        match ruling.decision {
            Decision::Forfeit(_) => {
                self.running()?;
                let seat = ruling
                    .subject_id()
                    .and_then(|user| self.active_seat(user).ok())
                    .ok_or(Refusal::SubjectNotPlaying)?;
                self.eliminate(seat, Ending::Forfeited(seat), now);
            }
            Decision::Annul(_) => self.annul(now)?,
            Decision::Extend(_, Span(0)) if !self.is_paused(now) => return Err(Refusal::NotPaused),
            Decision::Extend(_, span) => self.set_pause(span, now)?,
            Decision::CallOff(_) => {
                self.running()?;
                self.end(GameResult::None, Ending::Moderator, now);
            }
            Decision::Ban | Decision::Unban | Decision::Withdraw(_) | Decision::CancelTournament(_) => {}
        }
        self.update_clock(environment);
        Ok(self)
    }

    fn annul(&mut self, now: Time) -> Result<(), Refusal> {
        match &mut self.stage {
            Stage::Playing(_) => self.end(GameResult::None, Ending::Annulled, now),
            Stage::Over(finished) if finished.result != GameResult::None => {
                finished.result = GameResult::None;
                finished.ending = Ending::Annulled;
                finished.rated = Rated::No;
            }
            _ => return Err(Refusal::NothingToAnnul),
        }
        Ok(())
    }
}
