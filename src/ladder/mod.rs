//! Ladders: the competition that needs no organiser. They are pure, as tables and tournaments are.
//!
//! A ladder keeps its recent history, and its order follows from that. So when a referee corrects a result, everyone
//! stands where they would have stood. It is stored whole, as JSON, so the names of its fields can never change.

mod refusal;
#[cfg(test)]
pub mod tests;

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

pub use refusal::LadderRefusal;

use crate::domain::{GameId, GuildId, Person, Player, Span, Time, UserId};
use crate::rules::{Seat, Variant};

const MAX_MEMBERS: usize = 200;
/// Each member may have this many games as challenger, and as many as defender.
const MAX_GAMES: usize = 3;
/// Two members wait this long after a game before they play another.
const REST: Span = Span::days(7);
/// Everyone may challenge this many places up, and one more for each ten that stand above them.
const LEAST_REACH: usize = 5;
/// A correction moves nobody once its game is this old, or this many steps back.
const MEMORY: Span = Span::days(30);
const MAX_STEPS: usize = 1000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ladder {
    pub guild: GuildId,
    pub variant: Variant,
    /// The order before the first of the steps, from the top.
    settled: Vec<Person>,
    steps: Vec<(Time, Step)>,
    /// The games that are being played.
    duels: Vec<Duel>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Step {
    Joined(Person),
    Left(UserId),
    Played(Duel, Outcome),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Duel {
    pub game: GameId,
    /// The players in the order in which they were seated.
    pub seats: [UserId; 2],
    pub challenger: Seat,
}

/// How a game ended, by the seats that its players had when it opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    Won(Seat),
    /// The loser is taken off the ladder.
    WonOnTime(Seat),
    Drawn,
    Void,
}

fn place_in(order: &[Person], user: UserId) -> Option<usize> {
    order.iter().position(|person| person.id == user)
}

impl Step {
    fn apply(&self, order: &mut Vec<Person>) {
        match *self {
            Self::Joined(ref person) => order.extend(place_in(order, person.id).is_none().then(|| person.clone())),
            Self::Left(user) => order.retain(|person| person.id != user),
            Self::Played(duel, outcome @ (Outcome::Won(seat) | Outcome::WonOnTime(seat))) => {
                let [winner, loser] = [seat, seat.rival()].map(|seat| duel.seats[seat]);
                let places = place_in(order, winner).zip(place_in(order, loser));
                if let Some((from, to)) = places.filter(|(from, to)| from > to) {
                    order[to..=from].rotate_right(1);
                }
                order.retain(|person| person.id != loser || outcome == Outcome::Won(seat));
            }
            Self::Played(_, Outcome::Drawn | Outcome::Void) => {}
        }
    }
}

impl Duel {
    fn is_between(&self, users: [UserId; 2]) -> bool {
        users.iter().all(|user| self.seats.contains(user))
    }
}

impl Ladder {
    pub const fn new(guild: GuildId, variant: Variant) -> Self {
        Self { guild, variant, settled: Vec::new(), steps: Vec::new(), duels: Vec::new() }
    }

    /// Its members, from the top.
    pub fn order(&self) -> Vec<Person> {
        let mut order = self.settled.clone();
        self.steps.iter().for_each(|(_, step)| step.apply(&mut order));
        order
    }

    /// Counted from 0.
    pub fn place_of(&self, user: UserId) -> Option<usize> {
        place_in(&self.order(), user)
    }

    pub fn duels_of(&self, user: UserId) -> impl Iterator<Item = &Duel> {
        self.duels.iter().filter(move |duel| duel.seats.contains(&user))
    }

    /// Whether its parts agree with each other. Only a damaged row fails this.
    pub fn is_consistent(&self) -> bool {
        let is_sound = |step: &Step| match *step {
            Step::Played(duel, Outcome::Won(seat) | Outcome::WonOnTime(seat)) => {
                seat.index() < 2 && duel.challenger.index() < 2
            }
            _ => true,
        };
        self.steps.iter().all(|(_, step)| is_sound(step)) && self.duels.iter().all(|duel| duel.challenger.index() < 2)
    }

    /// Everyone whom it names, also in its history.
    pub fn members(&self) -> BTreeSet<UserId> {
        let named = |(_, step): &(Time, Step)| match step {
            Step::Joined(Person { id: user, .. }) | Step::Left(user) => [*user; 2],
            Step::Played(duel, _) => duel.seats,
        };
        let playing = self.duels.iter().flat_map(|duel| duel.seats);
        self.settled.iter().map(|person| person.id).chain(self.steps.iter().flat_map(named)).chain(playing).collect()
    }

    fn push(&mut self, step: Step, now: Time) {
        self.steps.push((now, step));
        let aged = self.steps.partition_point(|&(at, _)| at < now - MEMORY);
        for (_, old) in self.steps.drain(..aged.max(self.steps.len().saturating_sub(MAX_STEPS))) {
            old.apply(&mut self.settled);
        }
    }

    pub fn join(&mut self, person: &Person, now: Time) -> Result<(), LadderRefusal> {
        let order = self.order();
        if order.len() >= MAX_MEMBERS {
            return Err(LadderRefusal::LadderFull(MAX_MEMBERS));
        }
        if place_in(&order, person.id).is_none() {
            self.push(Step::Joined(person.clone()), now);
        }
        Ok(())
    }

    /// Nobody leaves in the middle of a game, which would keep its winner from climbing.
    pub fn leave(&mut self, user: UserId, now: Time) -> Result<(), LadderRefusal> {
        if self.duels_of(user).next().is_some() {
            return Err(LadderRefusal::LadderGamesRunning);
        }
        self.remove(user, now);
        Ok(())
    }

    /// Takes a member off. If a loss on time has done that already, they now stay off even if it is corrected.
    pub fn remove(&mut self, user: UserId, now: Time) {
        if self.members().contains(&user) && self.steps.last().is_none_or(|(_, last)| *last != Step::Left(user)) {
            self.push(Step::Left(user), now);
        }
    }

    fn people_mut(&mut self) -> impl Iterator<Item = &mut Person> {
        let joined = self
            .steps
            .iter_mut()
            .filter_map(|(_, step)| if let Step::Joined(person) = step { Some(person) } else { None });
        self.settled.iter_mut().chain(joined)
    }

    pub fn rename(&mut self, person: &Person) {
        self.people_mut().filter(|known| known.id == person.id).for_each(|known| known.clone_from(person));
    }

    /// Those whom a member could challenge by their places alone, the highest first.
    pub fn within_reach_of(&self, user: UserId) -> Vec<Person> {
        let order = self.order();
        let place = place_in(&order, user).unwrap_or(0);
        order[place.saturating_sub(LEAST_REACH + place / 10)..place].to_vec()
    }

    /// `is_away` tells whether a member is on vacation.
    pub fn check_challenge(
        &self,
        challenger: UserId,
        defender: &Person,
        is_away: impl Fn(UserId) -> bool,
        now: Time,
    ) -> Result<(), LadderRefusal> {
        let pair = [challenger, defender.id];
        let rival = || Player::Person(defender.clone());
        let games_as = |user: UserId, is_challenger: bool| {
            self.duels_of(user).filter(|duel| (duel.seats[duel.challenger] == user) == is_challenger).count()
        };
        let has_met = |(_, step): &&(Time, Step)| matches!(step, Step::Played(duel, outcome) if *outcome != Outcome::Void && duel.is_between(pair));
        let rested = self.steps.iter().rfind(has_met).map(|&(at, _)| at + REST).filter(|&rested| rested > now);
        Err(match rested {
            _ if place_in(&self.within_reach_of(challenger), defender.id).is_none() => {
                LadderRefusal::OutOfReach(rival())
            }
            _ if is_away(challenger) => LadderRefusal::ChallengerAway,
            _ if games_as(challenger, true) >= MAX_GAMES => LadderRefusal::TooManyLadderGames(MAX_GAMES),
            _ if self.duels.iter().any(|duel| duel.is_between(pair)) => LadderRefusal::AlreadyDuelling(rival()),
            Some(rested) => LadderRefusal::PairRests(rival(), rested),
            _ if is_away(defender.id) => LadderRefusal::DefenderAway(rival()),
            _ if games_as(defender.id, false) >= MAX_GAMES => LadderRefusal::DefenderBusy(rival()),
            None => return Ok(()),
        })
    }

    pub fn begin(&mut self, duel: Duel) {
        self.duels.push(duel);
    }

    /// Records how a game ended, or corrects that. Returns the game's duel, unless the ladder has forgotten it.
    pub fn record(&mut self, game: GameId, outcome: Outcome, now: Time) -> Option<Duel> {
        if let Some(index) = self.duels.iter().position(|duel| duel.game == game) {
            let duel = self.duels.remove(index);
            self.push(Step::Played(duel, outcome), now);
            return Some(duel);
        }
        self.steps.iter_mut().find_map(|(_, step)| match step {
            Step::Played(duel, recorded) if duel.game == game => {
                *recorded = outcome;
                Some(*duel)
            }
            _ => None,
        })
    }

    /// Takes the member off. In its history the alias stands for them, so that nobody else moves.
    pub fn erase(&mut self, user: UserId, alias: UserId, now: Time) {
        self.remove(user, now);
        self.people_mut()
            .filter(|known| known.id == user)
            .for_each(|known| *known = Person { id: alias, name: String::new() });
        let in_steps = self.steps.iter_mut().flat_map(|(_, step)| match step {
            Step::Joined(_) => &mut [],
            Step::Left(user) => std::slice::from_mut(user),
            Step::Played(duel, _) => &mut duel.seats,
        });
        let ids = in_steps.chain(self.duels.iter_mut().flat_map(|duel| &mut duel.seats));
        ids.filter(|id| **id == user).for_each(|id| *id = alias);
    }
}
