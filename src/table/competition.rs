//! What a game's tournament or ladder needs to know of it, and can do to it.

use super::{Ending, Notice, OfferOutcome, Origin, Running, Stage, Table, Thread};
use crate::domain::{Time, TournamentId, Venue};
use crate::ladder::Outcome;
use crate::rules::Seat;
use crate::rules::record::GameResult;
use crate::tournament::{Manner, Report};

impl Table {
    pub fn tournament(&self) -> Option<TournamentId> {
        if let Origin::Tournament { id, .. } = self.origin { Some(id) } else { None }
    }

    /// Whether the game was imposed on its players, who therefore lose it by staying away.
    pub fn is_competitive(&self) -> bool {
        matches!(self.origin, Origin::Tournament { .. } | Origin::Ladder)
    }

    /// What its ladder needs to know, if it has one and is over.
    pub fn ladder_outcome(&self) -> Option<Outcome> {
        let is_on_time = matches!(self.finished()?.ending, Ending::OutOfTime(_) | Ending::NeverMoved(_));
        Some(match self.report().filter(|_| self.origin == Origin::Ladder)? {
            Report::Win(seat, _) if is_on_time => Outcome::WonOnTime(seat),
            Report::Win(seat, _) => Outcome::Won(seat),
            Report::Draw => Outcome::Drawn,
            Report::NoResult => Outcome::Void,
        })
    }

    /// What its tournament needs to know, once it is over.
    pub fn report(&self) -> Option<Report> {
        let finished = self.finished()?;
        let has_acted = |seat: Seat| self.swapped || self.game.turns_by(seat) > 0;
        let manner = match finished.ending {
            Ending::NeverMoved(_) => Manner::Unclaimed,
            Ending::OutOfTime(loser) | Ending::Forfeited(loser) if !has_acted(loser) => Manner::NoShow,
            Ending::Withdrew(_) if Seat::TWO.into_iter().all(has_acted) => Manner::Abandoned,
            Ending::Withdrew(_) => Manner::Conceded,
            _ => Manner::Played,
        };
        Some(match finished.result {
            GameResult::Win(seat) => Report::Win(self.across_swap(seat), manner),
            GameResult::Draw => Report::Draw,
            GameResult::None => Report::NoResult,
        })
    }

    /// Has a game that ended by a withdrawal go on from where it stood, with fresh clocks.
    pub(super) fn revive(&mut self, now: Time) {
        let Some(over) = self.finished().filter(|over| matches!(over.ending, Ending::Withdrew(_))) else { return };
        let running = Running::new(over.players.clone(), 0, now);
        self.stage = Stage::Playing(Running { shown_turns: self.game.turns().len(), ..running });
        self.remember_banks();
        self.announce_position(now);
        self.outbox.push_first(Notice::Paired, now);
    }

    /// Keeps the game, with its moves, until it is given a new thread. Its board is owed meanwhile, so no clock runs.
    pub(super) fn lose_thread(&mut self, now: Time) {
        self.close_offer(OfferOutcome::Lapsed);
        self.outbox.forget_channel();
        self.thread = Thread::Lost;
        self.announce_position(now);
    }

    /// Has the game go on in a new thread of this channel.
    pub(super) fn rehouse(&mut self, channel: Venue, now: Time) {
        self.lose_thread(now);
        self.venue = channel;
        self.thread = Thread::Wanted;
        self.outbox.push_first(Notice::Paired, now);
        self.renew_overdue_notice(now);
    }
}
