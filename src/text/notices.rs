//! Reminders, offers, and what old boards shrink to.

use super::{Viewer, key, lines};
use crate::rules::Seat;
use crate::table::{BoardSummary, Offer, OfferOutcome, Proposal, Table};
use crate::text::code;

impl Viewer {
    /// A message about the player to move, with their mention as `$player`.
    pub fn about_mover(self, key: &str, table: &Table, when: String) -> String {
        let late = table.mover().unwrap_or(Seat::First);
        let waiting = self.list(table.human_opponents(late).into_iter().map(|seat| self.mention_at(table, seat)));
        tr!(self, key, player = self.mention_at(table, late), waiting = waiting, when = when)
    }

    /// What is left of an overdue notice once it has been settled.
    pub fn was_overdue(self, table: &Table, seat: Seat) -> String {
        tr!(self, key::NOTICE_WAS_OVERDUE, player = self.name_at(table, seat))
    }

    pub fn offer(self, table: &Table, proposal: Proposal, asker: Seat) -> String {
        let player = self.name_at(table, asker);
        match proposal {
            Proposal::Draw => tr!(self, key::OFFER_DRAW, player = player),
            Proposal::Undo => tr!(self, key::OFFER_UNDO, player = player),
            Proposal::Pause(span) => tr!(self, key::OFFER_PAUSE, player = player, span = self.span(span)),
            Proposal::Resume => tr!(self, key::OFFER_RESUME, player = player),
            Proposal::SkipRace(winner) => {
                tr!(self, key::OFFER_RACE, player = player, winner = self.name_at(table, winner))
            }
        }
    }

    pub fn closed_offer(self, table: &Table, proposal: Proposal, asker: Seat, outcome: OfferOutcome) -> String {
        let key = match outcome {
            OfferOutcome::Accepted => key::OFFER_ACCEPTED,
            OfferOutcome::Declined => key::OFFER_DECLINED,
            OfferOutcome::Withdrawn => key::OFFER_WITHDRAWN,
            OfferOutcome::Lapsed => key::OFFER_LAPSED,
        };
        lines([self.offer(table, proposal, asker), tr!(self, key)])
    }

    /// The one line that a board shrinks to.
    pub fn old_board(self, table: &Table, summary: &BoardSummary) -> String {
        let name =
            |seat: Seat| self.distinct_name(table, if summary.swapped == table.swapped { seat } else { seat.rival() });
        let first = (summary.played + 1).saturating_sub(summary.turns.len());
        let turn = |(number, (seat, turn)): (usize, &(Seat, String))| {
            tr!(self, key::OLD_TURN, number = number, player = name(*seat), turn = code(turn))
        };
        match summary.played {
            number if summary.undone => tr!(self, key::OLD_UNDONE, number = number + 1),
            0 => tr!(self, key::OLD_START, player = name(Seat::First)),
            1 if summary.swapped => tr!(self, key::OLD_SWAPPED, player = name(Seat::First)),
            last if summary.turns.len() > 4 => tr!(
                self,
                key::OLD_TURNS,
                first = first,
                last = last,
                turns = self.line_of_play(summary.turns.iter().map(|(_, turn)| turn))
            ),
            _ => self.facts((first..).zip(&summary.turns).map(turn)),
        }
    }

    pub fn awaiting(self, table: &Table, offer: &Offer) -> String {
        let key = match offer.proposal {
            Proposal::Pause(_) | Proposal::Resume => key::OFFER_AWAITS_PAUSE,
            Proposal::Draw | Proposal::SkipRace(_) => key::OFFER_AWAITS_DRAW,
            Proposal::Undo => key::OFFER_AWAITS,
        };
        tr!(self, key, players = self.list(offer.awaited.iter().map(|&seat| self.mention_at(table, seat))))
    }

    pub fn declined(self, table: &Table, proposal: Proposal, asker: Seat, by: Seat) -> String {
        let key = match proposal {
            Proposal::Draw => key::DECLINED_DRAW,
            Proposal::Undo => key::DECLINED_UNDO,
            Proposal::Pause(_) => key::DECLINED_PAUSE,
            Proposal::Resume => key::DECLINED_RESUME,
            Proposal::SkipRace(_) => key::DECLINED_RACE,
        };
        tr!(self, key, asker = self.mention_at(table, asker), player = self.name_at(table, by))
    }
}
