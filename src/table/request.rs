//! Everything that can happen to a table.

use super::{
    Content, DeliveryError, Edit, Ending, Environment, Finished, Notice, OfferOutcome, Origin, PendingMessage, Player,
    Proposal, Rated, Stage, Table, TableRefusal, Thread, Time, UserId, Withdrawal,
};
use crate::domain::{ChannelId, Level, MessageId, Person, Serial, TimeControl, Venue};
use crate::rules::record::GameResult;
use crate::rules::{Action, Game, Seat};

/// The board after a member quits waits this long for their name to be erased, so that it does not show it.
const ERASURE_WAIT: crate::domain::Span = crate::domain::Span::seconds(30);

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
        serial: Serial,
        actions: Vec<Action>,
    },
    /// Takes over the first seat, in the position that `serial` names.
    Swap {
        serial: Serial,
    },
    /// The game, gone on by the turns of the plan.
    SavePlan(Box<Game>),
    RemovePlan(Serial),
    /// An opponent has left the server. `claims` asks for the win, and not just for an end.
    DropAbsent {
        absent: UserId,
        claims: bool,
    },
    Resign,
    Repost,
    /// Calls off one's own game, or a challenge. Calling off other people's game takes a ruling.
    End {
        is_moderator: bool,
    },
    Propose(Proposal),
    Answer {
        offer: Serial,
        agrees: bool,
    },
    GiveTime {
        serial: Serial,
    },
    Claim {
        serial: Serial,
    },
}

/// What happens without a member's asking.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Timer,
    ComputerTurn {
        serial: Serial,
        actions: Vec<Action>,
    },
    /// `serial` is the table's when the message was made.
    Delivered {
        sent: PendingMessage,
        serial: Serial,
        message: MessageId,
        content: Content,
    },
    /// A player's vacation has begun, changed or ended.
    VacationChanged,
    /// The next message did not arrive. This also tells of a deleted channel.
    Failed(DeliveryError),
    /// An edit was made, or failed with this error.
    Edited(Edit, Option<DeliveryError>),
    /// The reply to a command did not show its challenge after all.
    ReplyFailed,
    ThreadCreated(ChannelId),
    /// The game cannot have the thread that it waits for.
    ThreadRefused,
    /// Nobody can play in the channel for now.
    Unreachable,
    /// Whatever stood in the way may have gone.
    Reachable,
    ImportExpired,
    /// Someone has joined the challenge, and its message does not show that.
    SeatTaken,
    /// The player who had this seat at the start has left the game's tournament.
    Withdrew(Seat),
    TournamentCancelled,
    /// Whether the game's tournament is paused, so that its clock stands.
    Held(bool),
    /// A correction has taken away the game's pairing.
    Unpaired,
    /// The player who lost the game by withdrawing is back in its tournament.
    Reinstated,
    /// The game goes on in a new thread of this channel.
    Rehoused(Venue),
    /// The computer may not play its turn, for the sake of fair play.
    ComputerBarred,
    /// The member gives up their seat, as the first step of being forgotten.
    Quit(UserId),
    /// Takes the member's id and name out. In the ratings, the alias stands for them from then on.
    Erase {
        user: UserId,
        alias: UserId,
    },
    /// An earlier release marked the game as private, though it is in no private thread.
    FoundPublic,
    /// The database was restored from a backup, so the channel may show turns that are lost.
    Restored,
    /// The game was set aside, and can be read again.
    Recovered,
}

impl Table {
    /// The table after a member's request.
    pub fn decide(
        mut self,
        person: &Person,
        request: &Request,
        environment: &Environment,
    ) -> Result<Self, TableRefusal> {
        let user = person.id;
        let now = environment.now;
        // Whoever asks can reach the channel, so perhaps the bot can too.
        self.update_clock(environment);
        self.regain_channel(now);
        self.update_name(person);
        match *request {
            Request::SavePlan(ref line) => self.save_plan(user, line, now)?,
            Request::RemovePlan(number) => self.remove_plan(user, number)?,
            Request::DropAbsent { absent, claims } => self.drop_absent(user, absent, claims, now)?,
            Request::Accept => self.accept(person, environment)?,
            Request::Decline => self.decline(user, now)?,
            Request::AddComputer(level) => self.add_computer(user, level, environment)?,
            Request::Cancel { is_moderator } => self.cancel(user, is_moderator, now)?,
            Request::End { is_moderator } if matches!(self.stage, Stage::Challenge(_)) => {
                self.cancel(user, is_moderator, now)?;
            }
            Request::End { .. } => self.call_off(user, now)?,
            Request::Play { serial, ref actions } => {
                self.check_turn(user, serial)?;
                self.take_turn(actions, now)?;
            }
            Request::Swap { serial } => self.check_turn(user, serial).and_then(|()| self.swap(now))?,
            Request::Resign => self.resign(user, now)?,
            Request::Repost if self.outbox.pending().iter().any(|pending| pending.notice.shows_table()) => {}
            Request::Repost => drop(self.outbox.push(Notice::Repost, now)),
            Request::Propose(proposal) => self.propose(user, proposal, now)?,
            Request::Answer { offer, agrees } => self.answer(user, offer, agrees, now)?,
            Request::GiveTime { serial } => self.check_serial(serial).and_then(|()| self.give_time(user, now))?,
            Request::Claim { serial } => self.check_serial(serial).and_then(|()| self.claim(user, environment))?,
        }
        // This comes from the challenge's own button, whose answer rewrites its message.
        if matches!(request, Request::Cancel { .. }) {
            self.outbox.clear();
        }
        self.keep_private();
        self.update_clock(environment);
        Ok(self)
    }

    pub fn apply(&mut self, event: &Event, environment: &Environment) {
        let now = environment.now;
        self.update_clock(environment);
        match *event {
            Event::Timer => self.fire_timer(environment),
            Event::ComputerTurn { serial, ref actions } => {
                if serial == self.serial && self.computer_to_move().is_some() {
                    self.take_turn(actions, now).ok();
                }
            }
            Event::Delivered { sent, serial, message, ref content } => {
                self.delivered(sent, serial, message, content.clone());
            }
            Event::VacationChanged if self.terms.clock.is_some_and(TimeControl::stops_for_vacations) => {
                self.refresh_board(now);
            }
            // Or deleting its thread would be a way out of a loss. If the channel is gone too, the new thread is refused.
            Event::Failed(DeliveryError::ChannelDeleted) if self.origin == Origin::Ladder && self.is_live() => {
                if self.thread == Thread::Created {
                    self.rehouse(Venue::channel(self.venue.guild, self.venue.top_channel()), now);
                }
            }
            Event::Failed(DeliveryError::ChannelDeleted) => self.close(Ending::ChannelDeleted, now),
            Event::Failed(error) => self.outbox.failed(error, now),
            Event::Edited(ref edit, error) => self.outbox.edited(edit, error, now),
            Event::ReplyFailed => self.outbox.hold_until(now),
            Event::ThreadCreated(thread) if self.thread == Thread::Wanted => {
                self.venue = Venue { channel: thread, parent: Some(self.venue.channel), ..self.venue };
                self.thread = Thread::Created;
            }
            Event::ThreadRefused if self.thread == Thread::Wanted => self.close(Ending::NoThread, now),
            Event::Withdrew(seat) if self.is_live() => {
                self.eliminate(self.across_swap(seat), Ending::Withdrew(self.across_swap(seat)), now);
            }
            Event::TournamentCancelled => self.end(GameResult::None, Ending::TournamentCancelled, now),
            Event::Unpaired => self.end(GameResult::None, Ending::Unpaired, now),
            Event::Reinstated => self.revive(now),
            Event::Held(is_held) => self.hold(is_held, now),
            Event::Rehoused(channel) if self.is_live() => self.rehouse(channel, now),
            Event::ComputerBarred => self.end(GameResult::None, Ending::FairPlay, now),
            Event::Unreachable => self.outbox.mark_unreachable(now),
            Event::Reachable => self.regain_channel(now),
            Event::ImportExpired if matches!(self.stage, Stage::Imported(_)) => {
                self.stage = Stage::Withdrawn(Withdrawal::Lapsed);
            }
            Event::Withdrew(_)
            | Event::Rehoused(_)
            | Event::VacationChanged
            | Event::ThreadCreated(_)
            | Event::ThreadRefused
            | Event::ImportExpired => {}
            Event::SeatTaken => drop(self.outbox.push(Notice::Repost, now)),
            Event::FoundPublic => self.venue.private = false,
            Event::Restored => self.show_again_after_restore(now),
            Event::Recovered => self.resign_forgotten_players(now),
            Event::Quit(user) => {
                self.quit(user, now);
                self.outbox.hold_until(now + ERASURE_WAIT);
            }
            Event::Erase { user, alias } => {
                self.outbox.hold_until(now);
                self.quit(user, now);
                self.erase(user, alias);
            }
        }
        self.keep_private();
        self.update_clock(environment);
    }

    /// Ends a game, or a challenge, that has no channel in which to say so. A tournament cannot do without its game,
    /// so that one is kept.
    fn close(&mut self, ending: Ending, now: Time) {
        if self.tournament().is_some() && self.is_live() {
            if self.thread != Thread::Lost {
                self.lose_thread(now);
            }
            return;
        }
        if matches!(self.stage, Stage::Challenge(_)) {
            self.withdraw(Withdrawal::Cancelled, now);
        }
        self.end(GameResult::None, ending, now);
        self.outbox.clear();
    }

    /// The turn begins again, because its player may long have thought it played.
    fn show_again_after_restore(&mut self, now: Time) {
        if let Stage::Playing(running) = &mut self.stage {
            running.clock.next_turn(now);
            self.close_offer(OfferOutcome::Lapsed);
            self.announce_position(now);
            self.outbox.push_first(Notice::Restored, now);
        } else if self.is_live() {
            self.outbox.push(Notice::Repost, now);
        }
    }

    fn update_name(&mut self, person: &Person) {
        let players = self.running_mut().into_iter().flat_map(|running| &mut running.players);
        players.filter(|player| player.is(person.id)).for_each(|player| *player = Player::Person(person.clone()));
    }

    fn resign(&mut self, user: UserId, now: Time) -> Result<(), TableRefusal> {
        let seat = self.active_seat(user)?;
        self.eliminate(seat, Ending::Resigned(seat), now);
        Ok(())
    }

    fn quit(&mut self, user: UserId, now: Time) {
        // At most one of these applies.
        self.cancel(user, false, now).or_else(|_| self.decline(user, now)).or_else(|_| self.resign(user, now)).ok();
    }

    /// Someone who was forgotten while the game was set aside could not resign then.
    fn resign_forgotten_players(&mut self, now: Time) {
        let forgotten: Vec<_> = self.active_seats().filter(|&seat| *self.player(seat) == Player::Nobody).collect();
        for seat in forgotten {
            if self.running().is_ok() {
                self.eliminate(seat, Ending::Resigned(seat), now);
            }
        }
    }

    fn erase(&mut self, user: UserId, alias: UserId) {
        if let (Some(seat), Stage::Over(Finished { rated: Rated::Changes(changes), .. })) =
            (self.seat_of(user), &mut self.stage)
            && let Some(change) = changes.get_mut(seat.index())
        {
            change.alias = Some(alias);
        }
        self.outbox.cancel(|notice| notice == Notice::ChallengeDeclined(user));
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
