//! What a referee can do to a table.

use super::{Ending, Origin, Placement, Rated, Stage, Table, TableRefusal};
use crate::domain::{GameId, Player, Span, Time};
use crate::rules::record::GameResult;
use crate::rules::{Game, Seat};
use crate::ruling::{Decision, Ruling, Verdict};

impl Table {
    /// Turns a seat of now into the seat that its player had at the start, or the other way round.
    pub fn across_swap(&self, seat: Seat) -> Seat {
        if self.swapped { seat.rival() } else { seat }
    }

    /// The table after a ruling on it.
    pub fn ruled(mut self, ruling: &Ruling, environment: &super::Environment) -> Result<Self, TableRefusal> {
        let now = environment.now;
        if ruling.referee.user().is_some_and(|referee| self.seat_of(referee).is_some()) {
            return Err(TableRefusal::OwnCase);
        }
        self.update_clock(environment);
        match ruling.decision {
            Decision::Forfeit(_) => {
                self.running()?;
                let seat = ruling
                    .subject_id()
                    .and_then(|user| self.active_seat(user).ok())
                    .ok_or(TableRefusal::SubjectNotPlaying)?;
                self.eliminate(seat, Ending::Forfeited(seat), now);
            }
            Decision::Annul(_) if self.finished().is_some_and(|over| over.result == GameResult::None) => {
                return Err(TableRefusal::NothingToAnnul);
            }
            Decision::Annul(_) => self.overrule(GameResult::None, Ending::Annulled, now)?,
            Decision::SetResult(_, verdict) => self.set_result(verdict, ruling, now)?,
            Decision::Extend(_, Span(0)) if !self.is_paused(now) => return Err(TableRefusal::NotPaused),
            Decision::Extend(_, span) => self.set_pause(span, now)?,
            Decision::CallOff(_) => {
                self.running()?;
                self.end(GameResult::None, Ending::Moderator, now);
            }
            Decision::Ban
            | Decision::Unban
            | Decision::Withdraw(_)
            | Decision::CancelTournament(_)
            | Decision::Admit(_) => {}
        }
        self.update_clock(environment);
        Ok(self)
    }

    fn set_result(&mut self, verdict: Verdict, ruling: &Ruling, now: Time) -> Result<(), TableRefusal> {
        if self.game.variant().seats().len() != 2 {
            return Err(TableRefusal::ResultNeedsTwo);
        }
        let result = match verdict {
            // The players may have swapped seats since the referee asked.
            Verdict::Win(seat) => {
                GameResult::Win(ruling.subject_id().and_then(|user| self.seat_of(user)).map_or(seat, Seat::rival))
            }
            Verdict::Draw => GameResult::Draw,
            Verdict::Replay => return self.overrule(GameResult::None, Ending::Annulled, now),
        };
        if self.result() == result { Err(TableRefusal::SameResult) } else { self.overrule(result, Ending::Ruled, now) }
    }

    /// Ends a running game like this, or changes how a finished one ended. That keeps its place in time.
    fn overrule(&mut self, result: GameResult, ending: Ending, now: Time) -> Result<(), TableRefusal> {
        let rated = self.rating_for(result);
        match &mut self.stage {
            Stage::Playing(_) => self.end(result, ending, now),
            Stage::Over(finished) => {
                (finished.result, finished.ending) = (result, ending);
                // A game that stays rated keeps its record of who played it. The ratings are then counted afresh.
                if rated != Rated::Due || !matches!(finished.rated, Rated::Changes(_)) {
                    finished.rated = rated;
                }
                self.outbox.redraw(self.serial, now);
            }
            _ => return Err(TableRefusal::NothingToAnnul),
        }
        Ok(())
    }

    /// A new game that replaces this one, with its players, terms and place.
    pub fn replayed(&self, id: GameId, now: Time) -> Result<Self, TableRefusal> {
        let has_place =
            self.thread.is_ready() && self.finished().is_none_or(|over| over.ending != Ending::ChannelDeleted);
        if !has_place || self.players().contains(&Player::Nobody) {
            return Err(TableRefusal::NothingToReplay);
        }
        let players = Seat::TWO.map(|seat| self.player(self.across_swap(seat)).clone()).into();
        let placement = Placement { id, venue: self.venue, thread: self.thread, link_in: None };
        let origin = if let Origin::Rematch(_) = self.origin { Origin::Member } else { self.origin };
        Ok(Self::seated(placement, origin, self.terms, Game::new(self.game.variant()), players, now))
    }
}
