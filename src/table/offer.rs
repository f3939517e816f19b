//! What needs everyone's consent: a draw, an undo, a pause, or skipping a decided race.

use serde::{Deserialize, Serialize};

use super::{Change, Ending, Notice, OfferOutcome, Span, Table, TableRefusal, Time, UserId};
use crate::domain::Serial;
use crate::rules::record::GameResult;
use crate::rules::{Action, Race, Seat, Turn};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Proposal {
    Draw,
    /// Back to the asker's last turn.
    Undo,
    Pause(Span),
    /// Ends a pause early.
    Resume,
    /// Play the race out as best play would. This seat then wins.
    SkipRace(Seat),
}

/// A proposal that waits for answers. A table has one at most.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Offer {
    /// The number that tells this offer from the game's others.
    pub number: Serial,
    pub proposal: Proposal,
    pub asker: Seat,
    /// Those who have yet to agree.
    pub awaited: Vec<Seat>,
}

impl Table {
    /// How best play ends the game, if it is a decided race.
    pub fn race(&self) -> Result<Race<Action>, TableRefusal> {
        self.game.position().race().ok_or(TableRefusal::NoRace)
    }

    /// The other seats in which a person is still playing. An offer needs their consent, and never the computer's.
    pub fn human_opponents(&self, asker: Seat) -> Vec<Seat> {
        self.active_seats().filter(|&seat| seat != asker && self.player(seat).person().is_some()).collect()
    }

    pub(super) fn propose(&mut self, user: UserId, proposal: Proposal, now: Time) -> Result<(), TableRefusal> {
        let asker = self.active_seat(user)?;
        match proposal {
            Proposal::Draw if self.active_seats().any(|seat| self.player(seat).is_computer()) => {
                return Err(TableRefusal::ComputerPlaysOn);
            }
            Proposal::Undo => drop(self.undo_point(asker)?),
            Proposal::Resume if !self.is_paused(now) => return Err(TableRefusal::NotPaused),
            Proposal::Pause(_) if self.tournament().is_some() => return Err(TableRefusal::TournamentGame),
            Proposal::Pause(_) if self.terms.clock.is_none() => return Err(TableRefusal::NoClock),
            Proposal::SkipRace(winner) if self.race()?.winner != winner => return Err(TableRefusal::Outdated),
            _ => {}
        }
        // Asking for what is already on offer agrees to it. Two undos differ by who asks.
        let same = |offer: &&Offer| offer.proposal == proposal && (proposal != Proposal::Undo || offer.asker == asker);
        if let Some(offer) = self.running()?.offer.as_ref().filter(same) {
            return self.answer(user, offer.number, true, now);
        }
        let awaited = self.human_opponents(asker);
        if awaited.is_empty() {
            return self.carry_out(proposal, asker, now);
        }
        self.close_offer(OfferOutcome::Lapsed);
        let number = self.outbox.push(Notice::Offer, now);
        self.running_mut()?.offer = Some(Offer { number, proposal, asker, awaited });
        Ok(())
    }

    pub(super) fn answer(&mut self, user: UserId, number: Serial, agrees: bool, now: Time) -> Result<(), TableRefusal> {
        let seat = self.active_seat(user)?;
        let pending = &mut self.running_mut()?.offer;
        let offer = pending.as_mut().filter(|offer| offer.number == number).ok_or(TableRefusal::OfferLapsed)?;
        if agrees && !offer.awaited.contains(&seat) {
            return Err(TableRefusal::AlreadyAgreed);
        }
        offer.awaited.retain(|&awaited| awaited != seat);
        let Offer { proposal, asker, .. } = *offer;
        match (agrees, offer.awaited.is_empty()) {
            (true, false) => {}
            (true, true) => {
                self.close_offer(OfferOutcome::Accepted);
                self.carry_out(proposal, asker, now)?;
            }
            (false, _) if seat == asker => self.close_offer(OfferOutcome::Withdrawn),
            (false, _) => {
                self.close_offer(OfferOutcome::Declined);
                self.outbox.push(Notice::Declined { proposal, asker, by: seat }, now);
            }
        }
        Ok(())
    }

    /// Closes the open offer if a turn has answered it, or has changed what it means. `mover` is the seat that chose
    /// that turn. A planned turn has none, because its player has not seen the offer.
    pub(super) fn lapse_offer_after_turn(&mut self, mover: Option<Seat>) {
        let Some(offer) = self.running().ok().and_then(|running| running.offer.as_ref()) else { return };
        let is_passed_over = mover.is_some_and(|mover| offer.awaited.contains(&mover));
        let has_lapsed = match offer.proposal {
            Proposal::Undo => true,
            Proposal::Draw => is_passed_over,
            Proposal::SkipRace(winner) => is_passed_over || self.race().is_ok_and(|race| race.winner != winner),
            Proposal::Pause(_) | Proposal::Resume => false,
        };
        if has_lapsed {
            self.close_offer(OfferOutcome::Lapsed);
        }
    }

    /// Ends the open offer, if there is one, and has its message say how.
    pub(super) fn close_offer(&mut self, outcome: OfferOutcome) {
        if let Ok(running) = self.running_mut()
            && let Some(Offer { number, proposal, asker, .. }) = running.offer.take()
        {
            self.outbox.close_offer(number, Change::CloseOffer { proposal, asker, outcome });
        }
    }

    fn carry_out(&mut self, proposal: Proposal, asker: Seat, now: Time) -> Result<(), TableRefusal> {
        match proposal {
            Proposal::Draw => self.end(GameResult::Draw, Ending::DrawAgreed, now),
            Proposal::Undo => {
                let kept = self.undo_point(asker)?;
                self.running_mut()?.clock.rewind(kept);
                self.running_mut()?.plans.clear();
                self.game.truncate(kept);
                self.next_turn(now);
                let play = self.running_mut()?;
                play.shown_turns = kept;
                play.undone = true;
            }
            Proposal::Pause(span) => {
                self.set_pause(span, now)?;
                self.outbox.push(Notice::Paused, now);
            }
            Proposal::Resume => {
                self.set_pause(Span(0), now)?;
                self.outbox.push(Notice::Paused, now);
            }
            Proposal::SkipRace(winner) => {
                for action in self.race()?.line {
                    self.game.play(action).map_err(|_| TableRefusal::NoRace)?;
                }
                self.end(GameResult::Win(winner), Ending::RaceSkipped, now);
            }
        }
        Ok(())
    }

    /// How many turns stay if the seat takes back its last one.
    fn undo_point(&self, seat: Seat) -> Result<usize, TableRefusal> {
        let turns = self.game.turns();
        let imported = self.running()?.imported_turns;
        let is_own_choice = |turn: &Turn| turn.seat == seat && !turn.actions.iter().all(|action| action.is_pass());
        let kept = turns
            .iter()
            .rposition(is_own_choice)
            .filter(|&kept| kept >= imported)
            .ok_or(TableRefusal::NothingToUndo)?;
        if self.swapped && kept == 0 {
            return Err(TableRefusal::UndoPastSwap);
        }
        if turns[kept..].iter().any(Turn::is_leaving) { Err(TableRefusal::UndoPastLeaving) } else { Ok(kept) }
    }
}
