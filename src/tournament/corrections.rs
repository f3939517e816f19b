//! Putting right a wrong result, or a wrong withdrawal.

use super::{Format, Leg, Pairing, Report, Status, Tournament, TournamentRefusal};
use crate::domain::{GameId, Person, Time, UserId};

/// Where a game stands in a tournament's rounds.
#[derive(Clone, Copy)]
struct Place {
    round: usize,
    board: usize,
    leg: usize,
}

impl Tournament {
    fn placed_legs(&self) -> impl Iterator<Item = (Place, &Leg)> {
        let boards = self.rounds.iter().enumerate().flat_map(|(round, pairings)| {
            pairings.iter().enumerate().map(move |(board, pairing)| (round, board, pairing))
        });
        boards.flat_map(|(round, board, pairing)| {
            pairing.games.iter().enumerate().map(move |(leg, game)| (Place { round, board, leg }, game))
        })
    }

    fn find(&self, game: GameId) -> Option<(Place, &Leg)> {
        self.placed_legs().find(|(_, leg)| leg.game == Some(game))
    }

    pub fn leg_of(&self, game: GameId) -> Option<&Leg> {
        self.find(game).map(|(_, leg)| leg)
    }

    /// Whether later pairings were made from this game's result, and stay as they are if it changes.
    pub fn has_built_on(&self, game: GameId) -> bool {
        self.find(game).is_some_and(|(place, _)| self.is_settled(place))
    }

    fn is_settled(&self, Place { round, board, leg }: Place) -> bool {
        if self.conditions.format != Format::Knockout {
            return round + 1 < self.rounds.len();
        }
        // A pairing that ended by a withdrawal, such as a cheat's ban, settles nothing by itself.
        self.next_pairing(round, board).filter(|next| next.is_over()).is_some_and(|next| {
            !next.games.iter().any(Leg::was_given_up)
                || self.is_settled(Place { round: round + 1, board: board / 2, leg })
        })
    }

    /// Gives a game another result. In a knockout the right player then goes on, unless the wrong one has already
    /// finished the next round.
    pub fn correct(&mut self, game: GameId, report: Report, now: Time) {
        if let Some((place, _)) = self.find(game) {
            // An annulment after the end has nothing played again.
            let may_reopen = report != Report::NoResult || self.is_live();
            self.amend(place, |leg| leg.record(report), may_reopen.then_some(now));
        }
    }

    /// Has a game played again from the start.
    pub fn replay(&mut self, game: GameId, now: Time) -> Result<(), TournamentRefusal> {
        let (place, leg) = self.find(game).filter(|_| !self.is_called_off()).ok_or(TournamentRefusal::CannotReplay)?;
        if self.conditions.format == Format::Knockout && self.is_settled(place) {
            return Err(TournamentRefusal::CannotReplay);
        }
        if let Some(&gone) = leg.seats.iter().find(|&&entrant| self.entrants[entrant].withdrawn) {
            return Err(TournamentRefusal::ReplayNeeds(self.entrants[gone].player.clone()));
        }
        self.amend(place, |leg| (leg.game, leg.result) = (None, None), Some(now));
        Ok(())
    }

    /// Withdraws someone by a ruling. Unlike their own withdrawal, that can also take a title away after the end.
    pub fn disqualify(&mut self, user: UserId) -> Result<(), TournamentRefusal> {
        if self.status != Status::Finished {
            return self.withdraw(user);
        }
        let place = self.place_of_competitor(user).ok_or(TournamentRefusal::NotEntered)?;
        self.entrants[place].withdrawn = true;
        Ok(())
    }

    /// Enters someone, also late in a Swiss, or takes back their withdrawal. The games that it cost them are then open
    /// again, as far as no later round was built on them. Returns those games as they were.
    pub fn admit(&mut self, person: &Person, rating: i64, now: Time) -> Result<Vec<Leg>, TournamentRefusal> {
        let Some(index) = self.place_of(person.id).filter(|&place| self.entrants[place].withdrawn) else {
            return self.enter(person, rating).map(|()| Vec::new());
        };
        if self.is_called_off() {
            return Err(TournamentRefusal::TournamentOver);
        }
        self.check_room()?;
        self.entrants[index].withdrawn = false;
        self.entrants[index].missed.clear();
        let mut reopened = Vec::new();
        while let Some((place, leg)) = self.given_up_by(index) {
            reopened.push(leg);
            self.amend(place, |leg| leg.result = None, Some(now));
        }
        Ok(reopened)
    }

    /// A game that the entrant lost by withdrawing, and that could still be played.
    fn given_up_by(&self, entrant: usize) -> Option<(Place, Leg)> {
        let can_be_played = |&(place, leg): &(Place, &Leg)| {
            let Some(winner) = leg.winner().filter(|_| leg.was_given_up()) else { return false };
            leg.seats.contains(&entrant)
                && winner != entrant
                && !self.entrants[winner].withdrawn
                && !self.is_settled(place)
        };
        self.placed_legs().find(can_be_played).map(|(place, leg)| (place, leg.clone()))
    }

    /// Changes one game, and whatever follows from it. With `reopens_at`, a finished tournament goes on from then if
    /// that leaves something to play.
    fn amend(&mut self, place: Place, change: impl FnOnce(&mut Leg), reopens_at: Option<Time>) {
        let Place { round, board, leg } = place;
        change(&mut self.rounds[round][board].games[leg]);
        let Some(now) = reopens_at.filter(|_| self.status != Status::Cancelled) else { return };
        if self.conditions.format == Format::Knockout && !self.is_settled(place) {
            self.rethink_pairing(round, board);
        }
        if self.status == Status::Finished && !self.rounds.iter().flatten().all(Pairing::is_over) {
            self.status = Status::Running(now);
        }
    }

    /// Gives a knockout's pairing a tie-break only if it needs one, and empties the later ones if their player is in doubt.
    fn rethink_pairing(&mut self, round: usize, board: usize) {
        let mut regular = self.rounds[round][board].clone();
        regular.games.truncate(self.games_per_pairing());
        if !regular.is_level() {
            self.rounds[round][board] = regular;
        }
        self.add_tie_break(round, board);
        let pairing = &self.rounds[round][board];
        let winner = pairing.is_over().then(|| self.winner_of(pairing));
        if self.next_pairing(round, board).is_some_and(|next| !winner.is_some_and(|winner| next.has(winner))) {
            for (distance, later) in self.rounds.iter_mut().skip(round).enumerate().skip(1) {
                if let Some(pairing) = later.get_mut(board >> distance) {
                    pairing.is_waiting = true;
                    pairing.games.clear();
                }
            }
        }
    }
}
