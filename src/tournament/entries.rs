//! Entering a tournament, and leaving it.

use super::{Entrant, Status, Tournament};
use crate::domain::{Person, Player, Refusal, UserId};

impl Tournament {
    pub(super) fn check_open(&self) -> Result<(), Refusal> {
        match self.status {
            Status::Open => Ok(()),
            Status::Running(_) => Err(Refusal::TournamentStarted),
            Status::Finished | Status::Cancelled | Status::Deserted => Err(Refusal::TournamentOver),
        }
    }

    pub fn join(&mut self, person: &Person, rating: i64) -> Result<(), Refusal> {
        self.check_open()?;
        if self.entrants.iter().any(|entrant| entrant.player.is(person.id)) {
            return Err(Refusal::AlreadyEntered);
        }
        let capacity = self.conditions.format.capacity();
        if self.entrants.len() >= capacity {
            return Err(Refusal::TournamentFull(capacity));
        }
        self.entrants.push(Entrant {
            player: Player::Person(person.clone()),
            rating,
            withdrawn: false,
            missed: Vec::new(),
        });
        Ok(())
    }

    /// Only before the start, so that an old card's button cannot forfeit anyone's games.
    pub fn leave(&mut self, user: UserId) -> Result<(), Refusal> {
        self.check_open()?;
        self.withdraw(user)
    }

    /// Their results stand, their open games are lost, and they are paired no more.
    pub fn withdraw(&mut self, user: UserId) -> Result<(), Refusal> {
        if !self.is_live() {
            return Err(Refusal::TournamentOver);
        }
        let index = self
            .entrants
            .iter()
            .position(|entrant| entrant.player.is(user) && !entrant.withdrawn)
            .ok_or(Refusal::NotEntered)?;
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
