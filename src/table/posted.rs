//! What a game's posted messages show, and how they are edited once that is out of date.

use serde::{Deserialize, Serialize};

use super::{Event, Notice, PendingMessage, Proposal, Stage, Table, Thread};
use crate::domain::{MessageId, Serial, Time};
use crate::rules::{Game, Seat};

/// What a posted message shows, as far as later edits need to know.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Content {
    Board(BoardSummary),
    /// The offer that has this number.
    Offer(Serial),
    Challenge,
    /// The notice that this seat's time has run out.
    Overdue(Seat),
    #[default]
    Other,
}

/// What was new on a board. It is kept as text, because undo may take those turns back.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BoardSummary {
    /// How many turns had been played.
    pub played: usize,
    /// The last of them, with the seats as they then were.
    pub turns: Vec<(Seat, String)>,
    pub undone: bool,
    pub swapped: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Edit {
    pub message: MessageId,
    #[serde(default)]
    pub change: Change,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Change {
    #[default]
    RemoveButtons,
    /// Cuts a board that is no longer the newest down to one line.
    Retire(BoardSummary),
    /// Rewrites the text of the newest board. The number tells it from a refresh that is under way.
    Refresh {
        number: Serial,
        recounted: usize,
    },
    /// Replaces the last board, whose result a referee has changed. The number tells it from an earlier change.
    Redraw(Serial),
    /// Says who plays, in place of a challenge that has been taken up.
    CloseChallenge,
    /// Leaves of an overdue notice only that this seat's time had run out.
    CloseOverdue(Seat),
    CloseOffer {
        proposal: Proposal,
        asker: Seat,
        outcome: OfferOutcome,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum OfferOutcome {
    Accepted,
    Declined,
    Withdrawn,
    Lapsed,
}

impl BoardSummary {
    /// The board that follows one which showed `shown` turns. It recounts at least the last turn.
    pub fn of(game: &Game, shown: usize) -> Self {
        let played = game.turns().len();
        let turns =
            game.turns().iter().skip(shown.min(played.saturating_sub(1))).map(|turn| (turn.seat, turn.to_string()));
        Self { played, turns: turns.collect(), undone: false, swapped: false }
    }
}

impl Content {
    /// The edit for a message that a newer board has replaced.
    pub(super) fn when_replaced(self) -> Change {
        match self {
            Self::Board(summary) => Change::Retire(summary),
            Self::Challenge => Change::CloseChallenge,
            Self::Overdue(seat) => Change::CloseOverdue(seat),
            Self::Offer(_) | Self::Other => Change::RemoveButtons,
        }
    }
}

impl Table {
    /// The event for a message that was made from the table as it is now, and has arrived.
    pub fn delivery(&self, sent: PendingMessage, message: MessageId) -> Event {
        let content = match (&self.stage, sent.notice) {
            (Stage::Playing(_), Notice::Offer) => Content::Offer(sent.number),
            (Stage::Playing(running), Notice::Table | Notice::Repost) => Content::Board(BoardSummary {
                undone: running.undone,
                swapped: self.swapped,
                ..BoardSummary::of(&self.game, running.shown_turns)
            }),
            (Stage::Playing(_), Notice::Overdue) => self.mover().map_or(Content::Other, Content::Overdue),
            (Stage::Challenge(_), Notice::Table | Notice::Repost) => Content::Challenge,
            _ => Content::Other,
        };
        Event::Delivered { sent, serial: self.serial, message, content }
    }

    /// When a message was queued, if it may have been posted since without that being recorded: as the reply to a
    /// command, by a request whose answer was lost, or by a process that ran before this one `started`.
    pub fn may_have_posted(&self, pending: PendingMessage, started: Time) -> Option<Time> {
        let queued = Time(pending.number.0 as i64);
        let is_reply = matches!(self.stage, Stage::Challenge(_)) && self.thread == Thread::None;
        // A board that is asked for again looks just like the one before it.
        let is_repeat = pending.notice == Notice::Repost;
        let is_in_doubt =
            is_reply || queued < started || self.outbox.failing_since().is_some() && !self.outbox.is_stalled();
        (is_in_doubt && !is_repeat).then_some(queued)
    }

    pub(super) fn delivered(&mut self, sent: PendingMessage, serial: Serial, message: MessageId, content: Content) {
        let open_offer = self.running().ok().and_then(|running| running.offer.as_ref()).map(|offer| offer.number);
        // An offer may have closed while its message was on the way.
        if matches!(content, Content::Offer(number) if Some(number) != open_offer) {
            self.outbox.queue_edit(Edit { message, change: Change::RemoveButtons });
        }
        if let (Stage::Playing(running), Content::Board(summary)) = (&mut self.stage, &content) {
            let kept = self.game.turns().len();
            running.shown_turns =
                if serial == self.serial { kept } else { running.shown_turns.max(summary.played).min(kept) };
        }
        self.outbox.delivered(sent, serial, message, content);
        self.outbox.forget_offers_except(open_offer);
    }

    /// The clock stood while the channel was out of reach, so the deadline on the board has moved.
    pub(super) fn regain_channel(&mut self, now: Time) {
        let has_stood = self.outbox.is_unreachable() && self.terms.clock.is_some();
        self.outbox.retry_now();
        if has_stood {
            self.refresh_board(now);
        }
    }

    /// Brings the deadline on the newest board up to date.
    pub(super) fn refresh_board(&mut self, now: Time) {
        self.outbox.refresh(self.serial, now);
    }
}
