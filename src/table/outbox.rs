//! The messages that a game still has to post or edit, and how their delivery is going.
//!
//! The outbox is stored inside its table, so a turn and the board that must show it are one write. A
//! message is only a [`Notice`] here. Its text is made from the table at the moment when it is sent.
//!
//! Messages go out one at a time, in order. A failure starts an [`Outage`], which stops the game's clock
//! and spaces out the retries. Delivered messages that have buttons are remembered in `posted`. When a
//! newer board replaces them they move to `edits`, which are only cosmetic, and so never stop a clock.

use serde::{Deserialize, Serialize};

use super::Proposal;
use crate::domain::{MessageId, Serial, Span, Time, UserId};
use crate::rules::Seat;
use crate::table::{Change, Content, Edit};

/// If more edits than this are waiting, the oldest are dropped.
const MAX_EDITS: usize = 32;
/// An edit is dropped after this many failures.
const MAX_EDIT_FAILURES: u32 = 12;

/// A message that the game's channel is to get.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Notice {
    /// The table as it stands: a challenge, a board, or the end. It pings those concerned.
    Table,
    /// The table as it stands, posted again on request with no ping.
    Repost,
    Reminder,
    Overdue,
    TimeGiven(Seat),
    /// The seat has left a game that goes on.
    TimedOut(Seat),
    Offer,
    Declined {
        proposal: Proposal,
        asker: Seat,
        by: Seat,
    },
    Paused,
    IdleWarning,
    /// Tells the host of a challenge that a guest said no.
    ChallengeDeclined(UserId),
    /// Tells both players of a tournament's game that it has begun.
    Paired,
    /// Tells the players why the game has gone back to an earlier turn.
    Restored,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PendingMessage {
    /// It is never reused within a game, so it makes the message's nonce.
    pub number: Serial,
    pub notice: Notice,
}

/// Why something that was sent to a channel did not arrive.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DeliveryError {
    /// The failure should end by itself. The next try must wait at least this long.
    Temporary(Span),
    /// A person has to fix it, such as by giving a permission back.
    Blocked,
    ChannelDeleted,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Outbox {
    #[serde(rename = "owed")]
    pending: Vec<PendingMessage>,
    #[serde(rename = "issued")]
    last_number: Serial,
    /// The earliest time for the next try.
    not_before: Time,
    #[serde(rename = "trouble")]
    outage: Option<Outage>,
    /// The messages that still show buttons.
    posted: Vec<Posted>,
    edits: Vec<Edit>,
    edits_not_before: Time,
    edit_failures: u32,
}

/// A time in which the channel cannot be reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Outage {
    since: Time,
    /// The failures of this kind in a row.
    failures: u32,
    kind: OutageKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum OutageKind {
    #[serde(rename = "passing")]
    Temporary,
    Blocked,
    /// The server is down, the thread is locked or the bot was removed. Nothing is tried until that ends.
    #[serde(rename = "cut_off")]
    Unreachable,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Posted {
    message: MessageId,
    /// The table's serial when the message was made.
    serial: Serial,
    shows_table: bool,
    #[serde(default)]
    content: Content,
}

impl Notice {
    pub fn shows_table(self) -> bool {
        matches!(self, Self::Table | Self::Repost)
    }
}

impl DeliveryError {
    /// How long to wait before trying again, after so many earlier failures in a row.
    pub fn backoff(self, earlier_failures: u32) -> Span {
        let doubled = |seconds: i64| Span::seconds(seconds << earlier_failures.min(20));
        match self {
            Self::Temporary(at_least) => doubled(1).min(Span::minutes(5)).max(at_least),
            // Discord bans an address that is refused too often.
            Self::Blocked | Self::ChannelDeleted => doubled(5).min(Span::hours(6)),
        }
    }
}

impl Outbox {
    /// Queues a notice, in place of an equal one that is still pending. Returns its number.
    pub(super) fn push(&mut self, notice: Notice, now: Time) -> Serial {
        self.last_number = self.last_number.next(now);
        self.pending.retain(|pending| pending.notice != notice);
        self.pending.push(PendingMessage { number: self.last_number, notice });
        self.last_number
    }

    /// Queues a notice ahead of all others.
    pub(super) fn push_first(&mut self, notice: Notice, now: Time) {
        self.push(notice, now);
        self.pending.rotate_right(1);
    }

    /// Drops pending notices that are no longer true.
    pub(super) fn cancel(&mut self, is_outdated: impl Fn(Notice) -> bool) {
        self.pending.retain(|pending| !is_outdated(pending.notice));
        if self.pending.is_empty() {
            self.end_outage_unless_unreachable();
        }
    }

    /// Drops everything that is waiting.
    pub(super) fn clear(&mut self) {
        self.pending.clear();
        self.edits.clear();
        self.outage = None;
    }

    /// Drops all that concerns the channel, its posted messages too.
    pub(super) fn forget_channel(&mut self) {
        *self = Self { last_number: self.last_number, ..Self::default() };
    }

    pub fn is_empty(&self) -> bool {
        self.pending.is_empty() && self.edits.is_empty()
    }

    pub fn is_pending(&self, notice: Notice) -> bool {
        self.pending.iter().any(|pending| pending.notice == notice)
    }

    pub fn pending(&self) -> &[PendingMessage] {
        &self.pending
    }

    pub(super) fn next_message(&self) -> Option<(PendingMessage, Time)> {
        self.pending.first().filter(|_| !self.is_unreachable()).map(|&pending| (pending, self.not_before))
    }

    /// The next edit, and when to try it.
    pub fn next_edit(&self) -> Option<(&Edit, Time)> {
        self.edits.first().map(|edit| (edit, self.edits_not_before))
    }

    /// Holds messages back, while the reply to a command may still show the first of them.
    pub fn hold_until(&mut self, time: Time) {
        self.not_before = time;
    }

    pub fn failing_since(&self) -> Option<Time> {
        self.outage.map(|outage| outage.since)
    }

    /// Whether it waits for a person or for Discord, and not just for time to pass.
    pub fn is_stalled(&self) -> bool {
        self.outage.is_some_and(|outage| outage.kind != OutageKind::Temporary)
    }

    pub(super) fn is_unreachable(&self) -> bool {
        self.outage.is_some_and(|outage| outage.kind == OutageKind::Unreachable)
    }

    /// Only news from Discord, or a player's request, shows that an unreachable channel is back.
    fn end_outage_unless_unreachable(&mut self) {
        self.outage.take_if(|outage| outage.kind != OutageKind::Unreachable);
    }

    /// Records that a message arrived. `serial` is the table's when the message was made.
    pub(super) fn delivered(&mut self, sent: PendingMessage, serial: Serial, message: MessageId, content: Content) {
        self.pending.retain(|pending| pending.number != sent.number);
        self.end_outage_unless_unreachable();
        self.not_before = Time::default();

        let shows_table = sent.notice.shows_table();
        if !shows_table && !matches!(sent.notice, Notice::Overdue | Notice::Offer) {
            return;
        }
        // A retry with the same nonce returns the same message.
        self.posted.retain(|old| old.message != message);
        // Another process may have posted a newer board meanwhile.
        if self.posted.iter().any(|other| other.shows_table && other.serial > serial) {
            if let Content::Offer(_) = content {
                // A pause can still be agreed to, however old its message is.
                return self.posted.push(Posted { message, serial, shows_table, content });
            }
            return self.queue_edit(Edit { message, change: content.when_replaced() });
        }
        let is_replaced = |old: &mut Posted| {
            shows_table && (old.shows_table || old.serial < serial) && !matches!(old.content, Content::Offer(_))
        };
        for old in self.posted.extract_if(.., is_replaced).collect::<Vec<_>>() {
            self.queue_edit(Edit { message: old.message, change: old.content.when_replaced() });
        }
        self.posted.push(Posted { message, serial, shows_table, content });
    }

    /// Queues an edit of the message of an offer, if that has been posted.
    pub(super) fn close_offer(&mut self, number: Serial, change: Change) {
        self.cancel(|notice| notice == Notice::Offer);
        if let Some(index) = self.posted.iter().position(|posted| posted.content == Content::Offer(number)) {
            let message = self.posted.remove(index).message;
            self.queue_edit(Edit { message, change });
        }
    }

    pub(super) fn forget_offers_except(&mut self, open: Option<Serial>) {
        self.posted.retain(|posted| !matches!(posted.content, Content::Offer(number) if Some(number) != open));
    }

    /// Queues a refresh of the board that shows this position, if one has been posted.
    pub(super) fn refresh(&mut self, serial: Serial, now: Time) {
        let live = self.posted.iter().find_map(|posted| match &posted.content {
            Content::Board(summary) if posted.serial == serial => Some((posted.message, summary.turns.len())),
            _ => None,
        });
        if let Some((message, recounted)) = live {
            self.last_number = self.last_number.next(now);
            self.queue_edit(Edit { message, change: Change::Refresh { number: self.last_number, recounted } });
        }
    }

    /// Queues a new text and picture for the last board, if that has been posted.
    pub(super) fn redraw(&mut self, serial: Serial, now: Time) {
        let last = self.posted.iter().find(|posted| posted.shows_table && posted.serial == serial);
        if let Some(message) = last.map(|posted| posted.message) {
            self.last_number = self.last_number.next(now);
            self.queue_edit(Edit { message, change: Change::Redraw(self.last_number) });
        }
    }

    /// The text of a new position must never go under the picture of an old one.
    pub(super) fn cancel_refresh(&mut self) {
        self.edits.retain(|edit| !matches!(edit.change, Change::Refresh { .. } | Change::Redraw(_)));
    }

    pub(super) fn queue_edit(&mut self, edit: Edit) {
        self.edits.retain(|other| other.message != edit.message);
        self.edits.push(edit);
        self.edits.drain(..self.edits.len().saturating_sub(MAX_EDITS));
    }

    /// Records how an edit went. Only a temporary failure is tried again.
    pub(super) fn edited(&mut self, edit: &Edit, error: Option<DeliveryError>, now: Time) {
        if let Some(error @ DeliveryError::Temporary(_)) = error.filter(|_| self.edit_failures < MAX_EDIT_FAILURES) {
            self.edits_not_before = now + error.backoff(self.edit_failures);
            self.edit_failures += 1;
        } else {
            self.edits.retain(|other| other != edit);
            self.edit_failures = 0;
        }
    }

    /// Records that the next message did not arrive.
    pub(super) fn failed(&mut self, error: DeliveryError, now: Time) {
        if self.pending.is_empty() || self.is_unreachable() {
            return;
        }
        let kind = if error == DeliveryError::Blocked { OutageKind::Blocked } else { OutageKind::Temporary };
        let earlier = self.outage.filter(|outage| outage.kind == kind).map_or(0, |outage| outage.failures);
        self.outage =
            Some(Outage { since: self.failing_since().unwrap_or(now), failures: earlier.saturating_add(1), kind });
        self.not_before = now + error.backoff(earlier);
    }

    pub(super) fn mark_unreachable(&mut self, now: Time) {
        let since = self.failing_since().unwrap_or(now);
        self.outage = Some(Outage { since, failures: 0, kind: OutageKind::Unreachable });
    }

    /// Tries again at once, on a sign that the channel may be back. The wait after a rate limit is still kept.
    pub(super) fn retry_now(&mut self) {
        if self.is_stalled() {
            self.not_before = Time::default();
            self.outage.take_if(|outage| outage.kind == OutageKind::Unreachable);
        }
    }
}
