//! What a tournament has to tell its channel. Bulletins wait in jobs, so they are a stored format too.

use serde::{Deserialize, Serialize};

use super::progress::MAX_MISSED_ROUNDS;
use super::{Leg, Status, Tournament};
use crate::domain::{Time, UserId};

/// One message pings this many entrants.
pub const CALLED_AT_ONCE: usize = 40;
/// One message has room for this many games with their links.
const GAMES_PER_BULLETIN: usize = 10;

/// Rounds and pages count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Bulletin {
    EntriesOpen,
    /// Some of a round's games, each with a link to its thread.
    Pairings {
        round: usize,
        page: usize,
    },
    /// Tells the organiser of the pause that began then.
    Paused(Time),
    Resumed(Time),
    /// The database was restored from a backup then, so later rounds and results in the channel no longer hold.
    Restored(Time),
    /// A correction that was made then has changed how the tournament ended.
    Overturned(Time),
    /// Pings some of the entrants whom the topic concerns.
    Call {
        topic: Topic,
        page: usize,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Topic {
    StartsSoon(Time),
    /// The start has been moved to then, or is left to the organiser.
    Rescheduled(Option<Time>),
    /// These three name a round.
    Bye(usize),
    Warned(usize),
    Dropped(usize),
    /// This entrant has withdrawn, or been withdrawn for any reason but absence.
    Left(usize),
    CalledOff,
}

impl Tournament {
    /// The members whom a topic concerns now.
    pub fn concerned_by(&self, topic: Topic) -> Vec<UserId> {
        let is_concerned = |&index: &usize| {
            let entrant = &self.entrants[index];
            let is_dropped = entrant.missed.len() >= MAX_MISSED_ROUNDS;
            match topic {
                Topic::StartsSoon(starts) => self.status == Status::Open && self.conditions.starts == Some(starts),
                Topic::Rescheduled(starts) => self.status == Status::Open && self.conditions.starts == starts,
                Topic::Bye(round) => {
                    !entrant.withdrawn && self.pairing_in(round, index).is_some_and(|pairing| pairing.second.is_none())
                }
                Topic::Warned(round) => !entrant.withdrawn && entrant.missed.last() == Some(&round),
                Topic::Dropped(round) => is_dropped && entrant.missed.last() == Some(&round),
                Topic::Left(leaver) => leaver == index && entrant.withdrawn && !is_dropped,
                Topic::CalledOff => !entrant.withdrawn,
            }
        };
        (0..self.entrants.len()).filter(is_concerned).filter_map(|index| self.entrants[index].player.user()).collect()
    }

    /// The games that have been opened in a round.
    pub fn games_in(&self, round: usize) -> impl Iterator<Item = &Leg> {
        self.rounds.get(round).into_iter().flatten().flat_map(|pairing| &pairing.games).filter(|leg| leg.game.is_some())
    }

    pub fn games_on_page(&self, round: usize, page: usize) -> impl Iterator<Item = &Leg> {
        self.games_in(round).skip(page.saturating_mul(GAMES_PER_BULLETIN)).take(GAMES_PER_BULLETIN)
    }

    /// Whether it had finished `before`, and now runs again or has another winner.
    pub fn overturns(&self, before: &Self) -> bool {
        before.status == Status::Finished && (self.is_live() || self.winners() != before.winners())
    }

    /// What its channel must be told, now that it is no longer as it was `before`.
    pub fn bulletins_since(&self, before: &Self) -> Vec<Bulletin> {
        let mut bulletins = Vec::new();
        let mut topics = Vec::new();
        if self.conditions.starts != before.conditions.starts {
            topics.push(Topic::Rescheduled(self.conditions.starts));
        } else if self.reminded_of != before.reminded_of {
            topics.extend(self.reminded_of.map(Topic::StartsSoon));
        }
        match (before.pause, self.pause) {
            (old, Some(new)) if old.is_none_or(|old| old.since != new.since) => {
                bulletins.push(Bulletin::Paused(new.since));
            }
            (Some(old), None) if self.is_live() => bulletins.push(Bulletin::Resumed(old.since)),
            _ => {}
        }
        let had_stayed = |entrant: &usize| before.entrants.get(*entrant).is_some_and(|it| !it.withdrawn);
        topics.extend((0..self.entrants.len()).filter(had_stayed).map(Topic::Left));
        for round in (before.rounds.len()..self.rounds.len()).filter(|_| self.is_live()) {
            topics
                .extend(round.checked_sub(1).into_iter().flat_map(|last| [Topic::Warned(last), Topic::Dropped(last)]));
            topics.push(Topic::Bye(round));
            let pages = self.games_in(round).count().div_ceil(GAMES_PER_BULLETIN);
            bulletins.extend((0..pages).map(|page| Bulletin::Pairings { round, page }));
        }
        let is_called_off = before.is_live() && self.is_called_off();
        topics.extend(is_called_off.then_some(Topic::CalledOff));
        for topic in topics {
            let pages = self.concerned_by(topic).len().div_ceil(CALLED_AT_ONCE);
            bulletins.extend((0..pages).map(|page| Bulletin::Call { topic, page }));
        }
        bulletins
    }
}
