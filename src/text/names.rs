//! What players, seats, variants and durations are called.

use super::{Viewer, escape, key, mention};
use crate::domain::{Player, Span, TimeControl};
use crate::rules::{Family, Seat, Variant};
use crate::table::Table;

impl Viewer {
    pub fn variant(self, variant: Variant) -> String {
        tr!(self, &format!("variant-{variant}"))
    }

    pub fn colour(self, family: Family, seat: Seat) -> String {
        tr!(self, family.side(seat).name)
    }

    /// A player's name as it is, for places without markup.
    pub fn plain_name(self, player: &Player) -> String {
        match player {
            Player::Person(person) => person.name.clone(),
            Player::Computer(level) => tr!(self, key::PLAYER_COMPUTER, level = level.number()),
            Player::Nobody => tr!(self, key::PLAYER_NOBODY),
        }
    }

    /// A player's name, safe to put in a message.
    pub fn name(self, player: &Player) -> String {
        player.person().map_or_else(|| self.plain_name(player), |person| escape(&person.name))
    }

    pub fn name_at(self, table: &Table, seat: Seat) -> String {
        self.name(table.player(seat))
    }

    /// A mention of the seat's player, if that is a person.
    pub fn mention_at(self, table: &Table, seat: Seat) -> String {
        table.player(seat).user().map_or_else(|| self.name_at(table, seat), mention)
    }

    /// "A, B and C".
    pub fn list(self, items: impl IntoIterator<Item = String>) -> String {
        let mut items: Vec<_> = items.into_iter().collect();
        let last = items.pop().unwrap_or_else(|| tr!(self, key::LIST_EMPTY));
        let rest = items.into_iter().reduce(|before, next| tr!(self, key::LIST_MORE, before = before, next = next));
        match rest {
            Some(before) => tr!(self, key::LIST_LAST, before = before, next = last),
            None => last,
        }
    }

    pub fn span(self, span: Span) -> String {
        self.list(span.parts().map(|(count, unit)| {
            let key = match unit {
                'd' => key::SPAN_DAYS,
                'h' => key::SPAN_HOURS,
                'm' => key::SPAN_MINUTES,
                _ => key::SPAN_SECONDS,
            };
            tr!(self, key, count = count)
        }))
    }

    /// A duration in its two largest units.
    pub fn rough_span(self, span: Span) -> String {
        if span.rounded() < Span::seconds(1) { tr!(self, key::SPAN_NONE) } else { self.span(span.rounded()) }
    }

    pub fn clock(self, clock: Option<TimeControl>) -> String {
        match clock {
            None => tr!(self, key::CLOCK_NONE),
            Some(TimeControl::PerTurn(span)) => tr!(self, key::CLOCK_PER_TURN, span = self.span(span)),
            Some(TimeControl::Bank { start, increment }) => {
                tr!(self, key::CLOCK_BANK, start = self.span(start), increment = self.span(increment))
            }
        }
    }
}
