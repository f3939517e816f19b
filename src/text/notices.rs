//! Reminders, offers, and what old boards shrink to.

use super::{Locale, lines};
use crate::rules::Seat;
use crate::table::{BoardSummary, Offer, OfferOutcome, Proposal, Table};
use crate::text::code;

impl Locale {
    /// A message about the player to move, with their mention as `$player`.
    pub fn about_mover(self, key: &str, table: &Table, when: String) -> String {
        let late = table.mover().unwrap_or(Seat::First);
        let waiting = self.list(table.human_opponents(late).into_iter().map(|seat| self.mention_at(table, seat)));
        tr!(self, key, player = self.mention_at(table, late), waiting = waiting, when = when)
    }

    pub fn offer(self, table: &Table, proposal: Proposal, asker: Seat) -> String {
        let player = self.name_at(table, asker);
        match proposal {
            Proposal::Draw => tr!(self, "offer-draw", player = player),
            Proposal::Undo => tr!(self, "offer-undo", player = player),
            Proposal::Pause(span) => tr!(self, "offer-pause", player = player, span = self.span(span)),
            Proposal::Resume => tr!(self, "offer-resume", player = player),
            Proposal::SkipRace(winner) => {
                tr!(self, "offer-race", player = player, winner = self.name_at(table, winner))
            }
        }
    }

    pub fn closed_offer(self, table: &Table, proposal: Proposal, asker: Seat, outcome: OfferOutcome) -> String {
        let key = match outcome {
            OfferOutcome::Accepted => "offer-accepted",
            OfferOutcome::Declined => "offer-declined",
            OfferOutcome::Withdrawn => "offer-withdrawn",
            OfferOutcome::Lapsed => "offer-lapsed",
        };
        lines([self.offer(table, proposal, asker), tr!(self, key)])
    }

    /// The one line that a board shrinks to.
    pub fn old_board(self, table: &Table, summary: &BoardSummary) -> String {
        let name =
            |seat: Seat| self.distinct_name(table, if summary.swapped == table.swapped { seat } else { seat.rival() });
        let first = (summary.played + 1).saturating_sub(summary.turns.len());
        let turn = |(number, (seat, turn)): (usize, &(Seat, String))| {
            tr!(self, "old-turn", number = number, player = name(*seat), turn = code(turn))
        };
        match summary.played {
            number if summary.undone => tr!(self, "old-undone", number = number + 1),
            0 => tr!(self, "old-start", player = name(Seat::First)),
            1 if summary.swapped => tr!(self, "old-swapped", player = name(Seat::First)),
            last if summary.turns.len() > 4 => tr!(
                self,
                "old-turns",
                first = first,
                last = last,
                turns = self.line_of_play(summary.turns.iter().map(|(_, turn)| turn))
            ),
            _ => self.facts((first..).zip(&summary.turns).map(turn)),
        }
    }

    pub fn awaiting(self, table: &Table, offer: &Offer) -> String {
        let key = match offer.proposal {
            Proposal::Pause(_) | Proposal::Resume => "offer-awaits-pause",
            Proposal::Draw | Proposal::SkipRace(_) => "offer-awaits-draw",
            Proposal::Undo => "offer-awaits",
        };
        tr!(self, key, players = self.list(offer.awaited.iter().map(|&seat| self.mention_at(table, seat))))
    }

    pub fn declined(self, table: &Table, proposal: Proposal, asker: Seat, by: Seat) -> String {
        let key = match proposal {
            Proposal::Draw => "declined-draw",
            Proposal::Undo => "declined-undo",
            Proposal::Pause(_) => "declined-pause",
            Proposal::Resume => "declined-resume",
            Proposal::SkipRace(_) => "declined-race",
        };
        tr!(self, key, asker = self.mention_at(table, asker), player = self.name_at(table, by))
    }
}
