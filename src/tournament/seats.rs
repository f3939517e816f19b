//! Who has the first seat. The rules are FIDE's for colours (Handbook, C.04.1).

use std::cmp::Ordering;

use super::Pair;
use super::Tournament;

/// The seats that an entrant has had so far, oldest first. Each is 1 for the first seat, and -1 for the second.
pub(super) struct SeatHistory(Vec<i32>);

/// How badly two entrants fit together, because both are due the same seat.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Clash {
    None,
    Mild,
    /// One of them would have one seat three times running, or three times more than the other seat.
    Grave,
}

impl SeatHistory {
    /// The strength of a claim that must be met.
    const ABSOLUTE: i32 = 3;

    /// How many more games they have had in the first seat than in the second.
    pub fn balance(&self) -> i32 {
        self.0.iter().sum()
    }

    /// How strongly they are due the first seat, from 3 down to -3, which is a claim to the second.
    fn claim(&self) -> i32 {
        match (self.balance(), &self.0[..]) {
            (balance, _) if balance.abs() > 1 => -Self::ABSOLUTE * balance.signum(),
            (_, &[.., before, last]) if before == last => -Self::ABSOLUTE * last,
            (0, &[.., last]) => -last,
            (balance, _) => -2 * balance,
        }
    }

    pub fn clash_with(&self, other: &Self) -> Clash {
        match self.claim() * other.claim() {
            product if product == Self::ABSOLUTE * Self::ABSOLUTE => Clash::Grave,
            1.. => Clash::Mild,
            _ => Clash::None,
        }
    }

    /// Whose claim to the first seat is stronger. Of equal claims, the one who had the second seat more lately wins.
    fn compare(&self, other: &Self) -> Ordering {
        let latest_first = self.0.iter().rev().zip(other.0.iter().rev());
        let alternation = latest_first.map(|(own, others)| others.cmp(own)).find(|order| order.is_ne());
        (self.claim(), other.balance())
            .cmp(&(other.claim(), self.balance()))
            .then(alternation.unwrap_or(Ordering::Equal))
    }
}

impl Tournament {
    /// A double pairing has both seats, so it leaves no claim.
    pub(super) fn seat_history(&self, entrant: usize) -> SeatHistory {
        let opened = self.legs().filter(|leg| leg.game.is_some() && !self.conditions.double);
        let own = opened.filter(|leg| leg.seats.contains(&entrant));
        SeatHistory(own.map(|leg| if leg.seats[0] == entrant { 1 } else { -1 }).collect())
    }

    /// The first seat goes to the stronger claim. `one_starts` settles a tie.
    pub(super) fn seated_fairly(&self, one: usize, other: usize, one_starts: bool) -> Pair {
        let order = self.seat_history(one).compare(&self.seat_history(other));
        if order.is_gt() || order.is_eq() && one_starts { (one, Some(other)) } else { (other, Some(one)) }
    }
}
