//! Recording results, and going from round to round.

use super::{Format, Leg, LegResult, Manner, Pair, Pairing, Status, Tournament, knockout, round_robin, swiss};
use crate::domain::{GameId, Player, Span, Time};
use crate::rules::Seat;

/// Someone who misses this many rounds is withdrawn. Each earlier one brings a warning.
pub(super) const MAX_MISSED_ROUNDS: usize = 2;
/// Entrants are reminded of the start this long before it, or with a quarter of the wait left if that is later.
const REMINDER: Span = Span::days(1);

/// A game to open.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fixture {
    pub id: GameId,
    /// Counted from 1.
    pub round: usize,
    pub players: Vec<Player>,
}

/// How a game ended, by the seats that its players had when it opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Report {
    Win(Seat, Manner),
    Draw,
    NoResult,
}

impl Leg {
    pub(super) fn record(&mut self, report: Report) {
        self.result = Some(match report {
            Report::Win(seat, manner) => LegResult::Won { winner: self.seats[seat], manner },
            Report::Draw => LegResult::Drawn,
            Report::NoResult => LegResult::Void,
        });
    }
}

impl Pairing {
    /// Adds one game, or one from each seat.
    pub(super) fn add_games(&mut self, seats: [usize; 2], double: bool) {
        let leg = |seats| Leg { seats, game: None, result: None };
        self.games.push(leg(seats));
        self.games.extend(double.then(|| leg([seats[1], seats[0]])));
    }

    pub fn is_over(&self) -> bool {
        !self.is_waiting && self.games.iter().all(|leg| leg.result.is_some())
    }

    pub fn has(&self, entrant: usize) -> bool {
        self.first == entrant || self.second == Some(entrant)
    }

    pub fn entrants(&self) -> impl Iterator<Item = usize> + use<> {
        [self.first].into_iter().chain(self.second)
    }
}

impl Tournament {
    /// The games that have been opened and have no result yet, each with the seat of a player who has withdrawn.
    pub fn open_games(&self) -> impl Iterator<Item = (GameId, Option<Seat>)> {
        let leaver = |leg: &Leg| Seat::TWO.into_iter().find(|&seat| self.entrants[leg.seats[seat]].withdrawn);
        self.legs().filter(|leg| leg.result.is_none()).filter_map(move |leg| Some((leg.game?, leaver(leg))))
    }

    /// Recording a game again replaces its result, so it counts once however often it is reported.
    pub fn record(&mut self, game: GameId, report: Report) {
        let mut legs = self.rounds.iter_mut().flatten().flat_map(|pairing| &mut pairing.games);
        if let Some(leg) = legs.find(|leg| leg.game == Some(game)) {
            leg.record(report);
        }
    }

    fn is_time_to_start(&self, now: Time) -> bool {
        self.status == Status::Open && self.conditions.starts.is_some_and(|starts| starts <= now)
    }

    /// When the entrants are to be reminded of the start, unless they have been.
    pub fn reminder_due(&self) -> Option<Time> {
        let starts =
            self.conditions.starts.filter(|&starts| self.status == Status::Open && Some(starts) != self.reminded_of)?;
        Some(starts - self.last_call()?)
    }

    /// For how long before a timed start members have been told that it is near.
    pub fn last_call(&self) -> Option<Span> {
        Some(REMINDER.min(Span((self.conditions.starts? - self.created).0 / 4)))
    }

    fn is_between_rounds(&self) -> bool {
        matches!(self.status, Status::Running(_)) && self.rounds.iter().flatten().all(Pairing::is_over)
    }

    /// Whether [`advance`](Self::advance) may now pair a round, so that it matters who is still there.
    pub fn is_about_to_pair(&self, now: Time) -> bool {
        let has_next = self.is_between_rounds() && self.rounds.len() < self.planned_rounds();
        self.pause.is_none() && (self.is_time_to_start(now) || has_next)
    }

    /// Does all that is due: the start, tie-breaks, the next round, and the end. Returns the games to open.
    pub fn advance(&mut self, now: Time, mut new_id: impl FnMut() -> GameId) -> Vec<Fixture> {
        if self.pause.is_some() {
            return Vec::new();
        }
        if self.is_time_to_start(now) && self.start(now).is_err() {
            self.status = Status::Deserted;
        }
        if self.reminder_due().is_some_and(|due| due <= now) {
            self.reminded_of = self.conditions.starts;
        }
        if self.is_between_rounds() && self.rounds.is_empty() {
            self.seed();
        }
        let mut fixtures = Vec::new();
        while matches!(self.status, Status::Running(_)) {
            if self.conditions.format == Format::Knockout {
                self.mend_bracket();
            }
            fixtures.extend(self.open_legs(&mut new_id));
            if !self.is_between_rounds() {
                break;
            }
            self.count_absences();
            match self.next_pairs() {
                Some(pairs) => self.rounds.push(pairs.into_iter().map(|pair| self.pairing(pair)).collect()),
                None => self.status = Status::Finished,
            }
        }
        fixtures
    }

    /// Notes who missed the whole of the round that has just ended. It matters only where they would be paired again.
    fn count_absences(&mut self) {
        let Some(round) = self.rounds.len().checked_sub(1).filter(|_| self.has_next_swiss_round()) else { return };
        for pairing in self.rounds[round].iter().filter(|pairing| pairing.second.is_some()) {
            for index in pairing.entrants() {
                let was_missed = |leg: &Leg| matches!(leg.result, Some(LegResult::Won { winner, manner: Manner::NoShow | Manner::Unclaimed }) if winner != index);
                let was_unclaimed = |leg: &Leg| leg.manner() == Some(Manner::Unclaimed);
                let entrant = &mut self.entrants[index];
                // A win that fell to them unclaimed does not show that they were there.
                if !entrant.missed.contains(&round)
                    && pairing.games.iter().any(was_missed)
                    && pairing.games.iter().all(|leg| was_missed(leg) || was_unclaimed(leg))
                {
                    entrant.missed.push(round);
                    entrant.withdrawn |= entrant.missed.len() >= MAX_MISSED_ROUNDS;
                }
            }
        }
    }

    /// Fixes the seeds and the number of rounds. If too few are left since it was started by hand, entries open again.
    fn seed(&mut self) {
        if self.entrants.len() < 2 {
            self.status = Status::Open;
        } else {
            self.entrants.sort_by_key(|entrant| std::cmp::Reverse(entrant.rating));
            self.planned = Some(self.planned_rounds());
        }
    }

    /// How many rounds it has, if it runs its course. A round robin is one, with all games at once.
    pub fn planned_rounds(&self) -> usize {
        let halvings = self.entrants.len().max(2).next_power_of_two().ilog2() as usize;
        self.planned.unwrap_or(match self.conditions.format {
            Format::RoundRobin => 1,
            Format::Swiss => self.conditions.rounds.map_or(halvings, usize::from).min(self.most_swiss_rounds()),
            Format::Knockout => halvings,
        })
    }

    /// After so many, everyone has met everyone.
    pub(super) fn most_swiss_rounds(&self) -> usize {
        self.entrants.len().max(2).next_multiple_of(2) - 1
    }

    fn next_pairs(&self) -> Option<Vec<Pair>> {
        if self.rounds.len() >= self.planned_rounds() {
            return None;
        }
        match self.conditions.format {
            Format::RoundRobin => Some(round_robin::pairs(self.entrants.len())),
            // A wish to skip the round gives way if the tournament would otherwise have to end.
            Format::Swiss => {
                swiss::pairs(self, self.available().collect()).or_else(|| swiss::pairs(self, self.staying().collect()))
            }
            Format::Knockout => Some(knockout::pairs(self)),
        }
    }

    pub(super) fn pairing(&self, (first, second): Pair) -> Pairing {
        let mut pairing = Pairing { first, second, games: Vec::new(), is_waiting: false };
        if let Some(second) = second {
            pairing.add_games([first, second], self.conditions.double);
        }
        pairing
    }

    /// Gives each new leg a game, or at once a result if one of its players has withdrawn.
    fn open_legs(&mut self, new_id: &mut impl FnMut() -> GameId) -> Vec<Fixture> {
        let numbered = (1..).zip(&mut self.rounds).flat_map(|(round, pairings)| {
            pairings.iter_mut().flat_map(|pairing| &mut pairing.games).map(move |leg| (round, leg))
        });
        let mut fixtures = Vec::new();
        for (round, leg) in numbered.filter(|(_, leg)| leg.game.is_none() && leg.result.is_none()) {
            let staying: Vec<_> = leg.seats.into_iter().filter(|&entrant| !self.entrants[entrant].withdrawn).collect();
            match staying[..] {
                [] => leg.result = Some(LegResult::Void),
                [winner] => leg.result = Some(LegResult::Won { winner, manner: Manner::Conceded }),
                _ => {
                    let players = staying.iter().map(|&entrant| self.entrants[entrant].player.clone()).collect();
                    fixtures.push(Fixture { id: *leg.game.insert(new_id()), round, players });
                }
            }
        }
        fixtures
    }
}
