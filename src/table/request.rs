//! Everything that can happen to a table.

use super::{
    Ending, Environment, Notice, Owed, Person, Player, Proposal, Refusal, Setback, Stage, Table, Time, UserId,
    Withdrawal,
};
use crate::domain::{Level, MessageId};
use crate::rules::Action;
use crate::rules::record::GameResult;

/// What a member asks for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    Accept,
    Decline,
    /// Withdraws a challenge.
    Cancel {
        is_moderator: bool,
    },
    AddComputer(Level),
    /// A whole turn, built on the position that `serial` names.
    Play {
        serial: u32,
        actions: Vec<Action>,
    },
    Resign,
    Repost,
    /// Calls off a game, or a challenge.
    End {
        is_moderator: bool,
    },
    Propose(Proposal),
    Answer {
        offer: u32,
        agrees: bool,
    },
    GiveTime {
        serial: u32,
    },
    Claim {
        serial: u32,
    },
}

/// What happens without a member's asking.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Alarm,
    ComputerTurn {
        serial: u32,
        actions: Vec<Action>,
    },
    /// `serial` is the table's when the message was made.
    Delivered {
        owed: Owed,
        serial: u32,
        message: MessageId,
    },
    /// The reply to a command did not show its challenge after all.
    Unannounced,
    Failed(Setback),
    ChannelDeleted,
    /// Nobody can play there for now.
    CutOff,
    /// Whatever stood in the way may have gone.
    Reachable,
    /// The member gives up their seat, as the first step of being forgotten.
    Quit(UserId),
    Erase(UserId),
}

impl Table {
    /// The table after a member's request.
    pub fn decide(mut self, person: &Person, request: &Request, environment: &Environment) -> Result<Self, Refusal> {
        let user = person.id;
        let now = environment.now;
        // Whoever asks can reach the channel, so perhaps the bot can too.
        self.outbox.nudge();
        match *request {
            Request::Accept => self.accept(person, environment)?,
            Request::Decline => self.decline(user)?,
            Request::AddComputer(level) => self.add_computer(user, level, environment)?,
            Request::Cancel { is_moderator } => self.cancel(user, is_moderator)?,
            Request::End { is_moderator } if matches!(self.stage, Stage::Challenge(_)) => {
                self.cancel(user, is_moderator)?;
            }
            Request::End { is_moderator } => self.call_off(user, is_moderator, now)?,
            Request::Play { serial, ref actions } => {
                self.check_turn(user, serial)?;
                self.take_turn(actions, now)?;
            }
            Request::Resign => self.resign(user, now)?,
            Request::Repost if self.outbox.owed().iter().any(|owed| owed.notice.shows_table()) => {}
            Request::Repost => drop(self.outbox.owe(Notice::Repost)),
            Request::Propose(proposal) => self.propose(user, proposal, now)?,
            Request::Answer { offer, agrees } => self.answer(user, offer, agrees, now)?,
            Request::GiveTime { serial } => self.check_serial(serial).and_then(|()| self.give_time(user))?,
            Request::Claim { serial } => self.check_serial(serial).and_then(|()| self.claim(user, now))?,
        }
        // These come from the challenge's own buttons, whose answer rewrites its message.
        if matches!((request, &self.stage), (Request::Decline | Request::Cancel { .. }, Stage::Withdrawn(_))) {
            self.outbox.give_up();
        }
        self.wind_clock(environment);
        Ok(self)
    }

    /// Applies an event, and returns the messages that should lose their controls.
    pub fn absorb(&mut self, event: &Event, environment: &Environment) -> Vec<MessageId> {
        let now = environment.now;
        let mut outdated = Vec::new();
        self.wind_clock(environment);
        match *event {
            Event::Alarm => self.ring_alarm(now),
            Event::ComputerTurn { serial, ref actions } => {
                if serial == self.serial && self.thinker().is_some() {
                    self.take_turn(actions, now).ok();
                }
            }
            Event::Delivered { owed, serial, message } => {
                outdated = self.outbox.delivered(owed, serial, message);
                if let Stage::Playing(play) = &mut self.stage
                    && owed.notice.shows_table()
                    && serial == self.serial
                {
                    play.shown_turns = self.game.turns().len();
                }
            }
            Event::Unannounced => self.outbox.hold_until(now),
            Event::Failed(setback) => self.outbox.failed(setback, now),
            Event::ChannelDeleted => {
                if matches!(self.stage, Stage::Challenge(_)) {
                    self.withdraw(Withdrawal::Cancelled);
                }
                self.end(GameResult::None, Ending::ChannelDeleted, now);
                self.outbox.give_up();
            }
            Event::CutOff => self.outbox.cut_off(now),
            Event::Reachable => self.outbox.nudge(),
            Event::Quit(user) => self.quit(user, now),
            Event::Erase(user) => {
                self.quit(user, now);
                self.erase(user);
            }
        }
        self.wind_clock(environment);
        outdated
    }

    fn resign(&mut self, user: UserId, now: Time) -> Result<(), Refusal> {
        let seat = self.active_seat(user)?;
        self.eliminate(seat, Ending::Resigned(seat), now);
        Ok(())
    }

    fn quit(&mut self, user: UserId, now: Time) {
        // At most one of these applies.
        self.cancel(user, false).or_else(|_| self.decline(user)).or_else(|_| self.resign(user, now)).ok();
    }

    fn erase(&mut self, user: UserId) {
        let players = match &mut self.stage {
            Stage::Playing(play) => &mut play.players,
            Stage::Over(over) => &mut over.players,
            Stage::Imported(imported) if imported.by == user => {
                self.stage = Stage::Withdrawn(Withdrawal::Cancelled);
                return;
            }
            _ => return,
        };
        players.iter_mut().filter(|player| player.is(user)).for_each(|player| *player = Player::Nobody);
    }
}
