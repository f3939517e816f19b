//! Entering a tournament, and leaving it.

use super::{Entrant, Format, Status, Tournament, TournamentRefusal};
use crate::domain::{Person, Player, UserId};

impl Tournament {
    pub(super) fn check_open(&self) -> Result<(), TournamentRefusal> {
        match self.status {
            Status::Open => Ok(()),
            Status::Running(_) => Err(TournamentRefusal::TournamentStarted),
            Status::Finished | Status::Cancelled | Status::Deserted => Err(TournamentRefusal::TournamentOver),
        }
    }

    pub fn place_of(&self, user: UserId) -> Option<usize> {
        self.entrants.iter().position(|entrant| entrant.player.is(user))
    }

    /// The member's index among the entrants, unless they have withdrawn.
    pub fn place_of_competitor(&self, user: UserId) -> Option<usize> {
        self.place_of(user).filter(|&place| !self.entrants[place].withdrawn)
    }

    pub fn has_withdrawn(&self, user: UserId) -> bool {
        self.place_of(user).is_some_and(|place| self.entrants[place].withdrawn)
    }

    /// How many games the member has yet to finish.
    pub fn open_games_of(&self, user: UserId) -> usize {
        let place = self.place_of(user);
        self.legs().filter(|leg| leg.result.is_none() && place.is_some_and(|place| leg.seats.contains(&place))).count()
    }

    /// Whether it is a running Swiss with a round still to be paired.
    pub fn has_next_swiss_round(&self) -> bool {
        self.conditions.format == Format::Swiss
            && matches!(self.status, Status::Running(_))
            && self.rounds.len() < self.planned_rounds()
    }

    /// Members may join a Swiss by themselves during the first half of its rounds.
    pub fn takes_entries(&self) -> bool {
        self.status == Status::Open || self.has_next_swiss_round() && 2 * self.rounds.len() <= self.planned_rounds()
    }

    pub fn join(&mut self, person: &Person, rating: i64) -> Result<(), TournamentRefusal> {
        if !self.takes_entries() {
            self.check_open()?;
        }
        self.enter(person, rating)
    }

    /// A late entrant is the last seed, and has no points for the rounds that they missed.
    pub(super) fn enter(&mut self, person: &Person, rating: i64) -> Result<(), TournamentRefusal> {
        if let Some(place) = self.place_of(person.id) {
            return Err(if self.entrants[place].withdrawn {
                TournamentRefusal::HasWithdrawn
            } else {
                TournamentRefusal::AlreadyEntered
            });
        }
        if !self.has_next_swiss_round() {
            self.check_open()?;
        }
        if self.entrants.len() >= self.conditions.format.capacity() {
            return Err(TournamentRefusal::TournamentFull(self.conditions.format.capacity()));
        }
        self.check_room()?;
        self.planned = (!self.rounds.is_empty()).then(|| self.planned_rounds());
        let player = Player::Person(person.clone());
        self.entrants.push(Entrant { player, rating, withdrawn: false, missed: Vec::new(), skips: None });
        Ok(())
    }

    pub(super) fn check_room(&self) -> Result<(), TournamentRefusal> {
        let capacity = self.conditions.capacity();
        if self.staying().count() < capacity { Ok(()) } else { Err(TournamentRefusal::TournamentFull(capacity)) }
    }

    /// Those who want to be paired in the next round.
    pub(super) fn available(&self) -> impl Iterator<Item = usize> {
        self.staying().filter(|&entrant| self.entrants[entrant].skips != Some(self.rounds.len()))
    }

    /// Has the member sit out the next round of a Swiss, for no points, or play it after all.
    pub fn set_skipping(&mut self, user: UserId, skips: bool) -> Result<(), TournamentRefusal> {
        let place = self.place_of_competitor(user).ok_or(TournamentRefusal::NotEntered)?;
        if !self.has_next_swiss_round() {
            return Err(TournamentRefusal::NoRoundToSkip);
        }
        if skips && self.available().filter(|&other| other != place).count() < 2 {
            return Err(TournamentRefusal::TooFewToSkip);
        }
        self.entrants[place].skips = skips.then_some(self.rounds.len());
        Ok(())
    }

    /// Only before the start, so that an old card's button cannot forfeit anyone's games.
    pub fn leave(&mut self, user: UserId) -> Result<(), TournamentRefusal> {
        self.check_open()?;
        self.withdraw(user)
    }

    /// Their results stand, their open games are lost, and they are paired no more.
    pub fn withdraw(&mut self, user: UserId) -> Result<(), TournamentRefusal> {
        if !self.is_live() {
            return Err(TournamentRefusal::TournamentOver);
        }
        let index = self.place_of_competitor(user).ok_or(TournamentRefusal::NotEntered)?;
        if self.rounds.is_empty() {
            self.entrants.remove(index);
        } else {
            self.entrants[index].withdrawn = true;
        }
        Ok(())
    }

    /// Brings an entrant's name up to date. Their rating changes only until it has decided their seed.
    pub fn update_entrant(&mut self, person: &Person, rating: i64) {
        let is_seeded = !self.rounds.is_empty();
        if let Some(entrant) = self.entrants.iter_mut().find(|entrant| entrant.player.is(person.id)) {
            entrant.player = Player::Person(person.clone());
            entrant.rating = if is_seeded { entrant.rating } else { rating };
        }
    }

    pub fn erase(&mut self, user: UserId) {
        self.withdraw(user).ok();
        self.organiser.take_if(|organiser| *organiser == user);
        for entrant in self.entrants.iter_mut().filter(|entrant| entrant.player.is(user)) {
            entrant.player = Player::Nobody;
        }
    }
}
