//! What a channel is told about a challenge and a running game.

use super::{Viewer, escape, key, lines, mention};
use crate::rules::Seat;
use crate::table::{
    Challenge, ChallengeSeat, Deadline, Ending, First, Occupancy, Origin, RATED_PER_DAY, Rated, Rating, Table,
    Withdrawal,
};

impl Viewer {
    pub fn occupancy(self, Occupancy { variant, players, started }: &Occupancy) -> String {
        let players = self.list(players.iter().map(|player| self.name(player)));
        let variant = self.variant(*variant);
        tr!(self, if *started { key::BUSY_PLAYING } else { key::BUSY_WAITING }, players = players, variant = variant)
    }

    /// With `mentions`, those who are invited are mentioned. `ratings` are by the challenge's seats.
    pub fn challenge(
        self,
        table: &Table,
        challenge: &Challenge,
        ratings: [Option<Rating>; 4],
        mentions: bool,
    ) -> String {
        let host = escape(&challenge.host.name);
        let variant = self.variant(table.game.variant());
        let guests = challenge.seats.iter().filter_map(ChallengeSeat::guest);
        let guests: Vec<_> =
            guests.map(|guest| if mentions { mention(guest.id) } else { escape(&guest.name) }).collect();
        let key = match table.origin {
            Origin::Rematch(_) => key::CHALLENGE_REMATCH,
            Origin::Member | Origin::Tournament { .. } | Origin::Ladder if guests.is_empty() => key::CHALLENGE_OPEN,
            Origin::Member | Origin::Tournament { .. } | Origin::Ladder => key::CHALLENGE_NAMED,
        };
        let mut text = vec![tr!(self, key, host = host, guests = self.list(guests), variant = variant)];
        text.extend(table.game.variant().definition().challenge_note.map(|note| tr!(self, note)));
        text.extend(table.terms.swap.then(|| tr!(self, key::CHALLENGE_SWAP_NOTE)));
        if !table.game.turns().is_empty() {
            text.push(tr!(self, key::CHALLENGE_IMPORTED, turns = table.game.turns().len()));
        }
        if challenge.seats.len() > 2 {
            text.extend(challenge.seats.iter().map(|seat| match seat {
                ChallengeSeat::Open => tr!(self, key::CHAIR_OPEN),
                ChallengeSeat::Invited(guest) => tr!(self, key::CHAIR_INVITED, player = escape(&guest.name)),
                ChallengeSeat::Taken(player) => tr!(self, key::CHAIR_TAKEN, player = self.name(player)),
            }));
        }
        text.push(self.facts([self.clock(table.terms.clock), self.rated(table), self.starter(table, challenge)]));
        let rated = |(seat, rating): (&ChallengeSeat, Option<Rating>)| {
            let rating = rating?;
            Some(format!("{} {}", self.name(&seat.player()?), self.rating(rating.points(), rating.is_provisional())))
        };
        let ratings = self.facts(challenge.seats.iter().zip(ratings).filter_map(rated));
        text.extend((!ratings.is_empty()).then(|| tr!(self, key::CHALLENGE_RATINGS, ratings = ratings)));
        text.push(format!("-# {}", tr!(self, key::CHALLENGE_LAPSES, when = self.relative_time(challenge.lapses))));
        lines(text)
    }

    fn starter(self, table: &Table, challenge: &Challenge) -> String {
        let seat = match challenge.first {
            First::Me => table.game.position().to_move().map_or(0, Seat::index),
            First::Opponent => 1,
            First::Random => return tr!(self, key::STARTS_BY_LOT),
        };
        match challenge.seats.get(seat).and_then(ChallengeSeat::player) {
            Some(player) => tr!(self, key::STARTS_PLAYER, player = self.name(&player)),
            None => tr!(self, key::STARTS_TAKER),
        }
    }

    fn rated(self, table: &Table) -> String {
        match table.finished().map(|over| &over.rated) {
            Some(Rated::TooShort) => tr!(self, key::UNRATED_TOO_SHORT),
            Some(Rated::TooMany) => tr!(self, key::UNRATED_TOO_MANY, limit = RATED_PER_DAY),
            Some(Rated::No) => tr!(self, key::UNRATED),
            _ => tr!(self, if table.terms.rated { key::RATED } else { key::UNRATED }),
        }
    }

    pub fn withdrawal(self, table: &Table, why: Withdrawal) -> String {
        let key = match why {
            Withdrawal::Cancelled => key::CHALLENGE_CANCELLED,
            Withdrawal::Declined => key::CHALLENGE_DECLINED,
            Withdrawal::Lapsed => key::CHALLENGE_LAPSED,
        };
        tr!(self, key, variant = self.variant(table.game.variant()))
    }

    /// What is left of a challenge once its game has begun.
    pub fn accepted(self, table: &Table) -> String {
        let players = self.list(table.players().iter().map(|player| self.name(player)));
        tr!(self, key::CHALLENGE_ACCEPTED, variant = self.variant(table.game.variant()), players = players)
    }

    /// A player's name, with their mark if several computers share it.
    pub(super) fn distinct_name(self, table: &Table, seat: Seat) -> String {
        let variant = table.game.variant();
        let name = self.name_at(table, seat);
        let needs_mark = variant.seats().len() > 2 && table.player(seat).is_computer();
        if needs_mark { format!("{} {name}", variant.family().side(seat).emoji) } else { name }
    }

    pub(super) fn seats(self, table: &Table, deadline: Option<Deadline>) -> impl Iterator<Item = String> {
        let variant = table.game.variant();
        variant.seats().iter().map(move |&seat| {
            // The changes that a corrected game records are those of its first result.
            let changes =
                table.rating_changes().filter(|_| table.finished().is_some_and(|over| over.ending != Ending::Ruled));
            let change =
                changes.and_then(|changes| changes.get(seat.index())).map(|&change| self.rating_change(change));
            let is_on_clock = table.player(seat).user().is_some() && !table.game.position().has_left(seat);
            let clock = deadline.filter(|_| is_on_clock);
            let bank = clock
                .and_then(|clock| clock.banks)
                .map(|banks| tr!(self, key::BOARD_BANK, left = self.rough_span(banks[seat])));
            let away = clock
                .and_then(|clock| clock.away_until[seat])
                .map(|until| tr!(self, key::BOARD_AWAY, time = self.full_time(until)));
            let holdings = change.unwrap_or_else(|| self.holdings(table.game.position(), seat));
            let about = self.facts([holdings].into_iter().chain(bank).chain(away));
            tr!(
                self,
                key::BOARD_SEAT,
                mark = variant.family().side(seat).emoji,
                player = self.name_at(table, seat),
                about = about
            )
        })
    }

    pub(super) fn footer(self, table: &Table, progress: String) -> String {
        let id = tr!(self, key::GAME_ID, id = table.id.to_string());
        format!("-# {}", self.facts([self.variant(table.game.variant()), progress, self.rated(table), id]))
    }
}
