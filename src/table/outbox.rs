//! What a channel is owed, and how its delivery is going.

use serde::{Deserialize, Serialize};

use super::{Proposal, Span, Time};
use crate::domain::MessageId;
use crate::rules::Seat;

/// A message that a channel is owed. Its content is made from the table when it is sent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Notice {
    /// The table as it stands: a challenge, a board, or the end. It pings those concerned.
    Table,
    /// The same on request, with no ping.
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
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Owed {
    /// Never reused within a game, so it makes the message's nonce.
    pub number: u32,
    pub notice: Notice,
}

/// Why a message did not go out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setback {
    /// It should pass by itself, but not before this long.
    Passing(Span),
    /// A person has to mend it, such as by giving a permission back.
    Blocked,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Outbox {
    owed: Vec<Owed>,
    issued: u32,
    not_before: Time,
    trouble: Option<Trouble>,
    /// The messages that still show controls.
    posted: Vec<Posted>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Trouble {
    since: Time,
    failures: u32,
    kind: TroubleKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TroubleKind {
    Passing,
    Blocked,
    /// The server is down, the thread is locked or the bot was removed. Nothing is tried.
    CutOff,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Posted {
    message: MessageId,
    serial: u32,
    shows_table: bool,
}

impl Notice {
    pub fn shows_table(self) -> bool {
        matches!(self, Self::Table | Self::Repost)
    }
}

impl Outbox {
    /// Returns the notice's number. It replaces an equal one that is still owed.
    pub(super) fn owe(&mut self, notice: Notice) -> u32 {
        self.issued += 1;
        self.owed.retain(|owed| owed.notice != notice);
        self.owed.push(Owed { number: self.issued, notice });
        self.issued
    }

    /// Drops notices that events have overtaken.
    pub(super) fn forgive(&mut self, overtaken: impl Fn(Notice) -> bool) {
        self.owed.retain(|owed| !overtaken(owed.notice));
        if self.owed.is_empty() {
            self.trouble.take_if(|trouble| trouble.kind != TroubleKind::CutOff);
        }
    }

    pub(super) fn give_up(&mut self) {
        self.owed.clear();
        self.trouble = None;
    }

    pub fn owes(&self, notice: Notice) -> bool {
        self.owed.iter().any(|owed| owed.notice == notice)
    }

    pub fn owed(&self) -> &[Owed] {
        &self.owed
    }

    /// The next message, and when to try it.
    pub fn next(&self) -> Option<(Owed, Time)> {
        let is_cut_off = self.trouble.is_some_and(|trouble| trouble.kind == TroubleKind::CutOff);
        self.owed.first().filter(|_| !is_cut_off).map(|&owed| (owed, self.not_before))
    }

    /// Holds deliveries back while a reply to an interaction may still do the job.
    pub fn hold_until(&mut self, time: Time) {
        self.not_before = time;
    }

    pub fn troubled_since(&self) -> Option<Time> {
        self.trouble.map(|trouble| trouble.since)
    }

    /// Whether it waits for something other than time.
    pub fn is_stalled(&self) -> bool {
        self.trouble.is_some_and(|trouble| trouble.kind != TroubleKind::Passing)
    }

    /// Returns the messages whose controls this one replaces.
    pub(super) fn delivered(&mut self, owed: Owed, serial: u32, message: MessageId) -> Vec<MessageId> {
        self.owed.retain(|other| other.number != owed.number);
        self.trouble.take_if(|trouble| trouble.kind != TroubleKind::CutOff);
        self.not_before = Time::default();
        let shows_table = owed.notice.shows_table();
        self.posted.retain(|old| old.message != message);
        if self.posted.iter().any(|newer| newer.shows_table && newer.serial > serial) {
            return vec![message];
        }
        let replaced = self.posted.extract_if(.., |old| shows_table && (old.shows_table || old.serial < serial));
        let replaced = replaced.map(|old| old.message).collect();
        if shows_table || matches!(owed.notice, Notice::Overdue | Notice::Offer) {
            self.posted.push(Posted { message, serial, shows_table });
        }
        replaced
    }

    pub(super) fn failed(&mut self, setback: Setback, now: Time) {
        if self.owed.is_empty() {
            return;
        }
        let kind = if setback == Setback::Blocked { TroubleKind::Blocked } else { TroubleKind::Passing };
        let trouble = self.trouble.get_or_insert(Trouble { since: now, failures: 0, kind });
        if trouble.kind == TroubleKind::CutOff {
            return;
        }
        let earlier = if trouble.kind == kind { trouble.failures.min(20) } else { 0 };
        trouble.kind = kind;
        trouble.failures = earlier + 1;
        self.not_before = now
            + match setback {
                Setback::Passing(at_least) => Span::seconds(1 << earlier).min(Span::minutes(5)).max(at_least),
                // Discord bans an address that is refused too often.
                Setback::Blocked => Span::seconds(5 << earlier).min(Span::hours(6)),
            };
    }

    pub(super) fn cut_off(&mut self, now: Time) {
        let since = self.troubled_since().unwrap_or(now);
        self.trouble = Some(Trouble { since, failures: 0, kind: TroubleKind::CutOff });
    }

    /// Tries again at once, on a sign that the channel may be back. A rate limit is still kept.
    pub(super) fn nudge(&mut self) {
        if self.is_stalled() {
            self.not_before = Time::default();
            self.trouble.take_if(|trouble| trouble.kind == TroubleKind::CutOff);
        }
    }
}
