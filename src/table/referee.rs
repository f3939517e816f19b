//! What can be done to a table from outside: by a referee, or by its tournament.

use super::{Ending, Origin, Rated, Stage, Table};
use crate::domain::{Refusal, Span, Time, TournamentId};
use crate::rules::Seat;
use crate::rules::record::GameResult;
use crate::ruling::{Decision, Ruling};
use crate::tournament::{Manner, Report};

impl Table {
    pub fn tournament(&self) -> Option<TournamentId> {
        if let Origin::Tournament { id, .. } = self.origin { Some(id) } else { None }
    }

    /// Turns a seat of now into the seat that its player had at the start, or the other way round.
    pub fn across_swap(&self, seat: Seat) -> Seat {
        if self.swapped { seat.rival() } else { seat }
    }

    /// What its tournament needs to know, once it is over.
    pub fn report(&self) -> Option<Report> {
        let finished = self.finished()?;
        let has_acted = |seat: Seat| self.swapped || self.game.turns_by(seat) > 0;
        let manner = match finished.ending {
            Ending::NeverMoved(_) => Manner::Unclaimed,
            Ending::OutOfTime(loser) | Ending::Forfeited(loser) if !has_acted(loser) => Manner::NoShow,
            Ending::Withdrew(_) if Seat::TWO.into_iter().all(has_acted) => Manner::Abandoned,
            Ending::Withdrew(_) => Manner::Conceded,
            _ => Manner::Played,
        };
        Some(match finished.result {
            GameResult::Win(seat) => Report::Win(self.across_swap(seat), manner),
            GameResult::Draw => Report::Draw,
            GameResult::None => Report::NoResult,
        })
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
