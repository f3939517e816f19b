//! The time for a turn, and what happens when it runs out.

use serde::{Deserialize, Serialize};

use super::{Ending, Environment, Notice, Refusal, Span, Stage, Stopwatch, Table, Time, UserId, Withdrawal};
use crate::rules::Seat;
use crate::rules::record::GameResult;

/// Silence after which a game with no running clock is warned.
const IDLE_WARNING: Span = Span::days(30);
/// From that warning to the game's closing.
pub const IDLE_GRACE: Span = Span::days(7);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clock {
    watch: Stopwatch,
    phase: ClockPhase,
    time_given: bool,
    paused_until: Time,
    turn_began: Time,
    /// Runs from the warning about a silent game.
    warned: Option<Stopwatch>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ClockPhase {
    Fresh,
    Reminded,
    /// The watch has started again, for one more period.
    Overdue,
}

/// What happens next if nobody acts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Timer {
    Lapse,
    Remind,
    Overdue,
    Forfeit,
    WarnIdle,
    CloseIdle,
    /// Stops trying to deliver the last messages.
    GiveUp,
}

/// The clock as the board shows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Deadline {
    pub at: Time,
    /// Whether the turn's time is already used up, so that `at` is when the player forfeits.
    pub overdue: bool,
    pub paused_until: Option<Time>,
}

impl Clock {
    pub(super) fn new(now: Time) -> Self {
        let watch = Stopwatch::default();
        Self { watch, phase: ClockPhase::Fresh, time_given: false, paused_until: now, turn_began: now, warned: None }
    }

    /// A pause outlasts the turn.
    pub(super) fn next_turn(&mut self, now: Time) {
        *self = Self { paused_until: self.paused_until, ..Self::new(now) };
    }

    pub(super) fn pause_until(&mut self, end: Time) {
        self.paused_until = end;
    }

    fn restart(&mut self, phase: ClockPhase) {
        self.watch = Stopwatch::default();
        self.phase = phase;
    }
}

impl Table {
    /// The time for a turn, if a person is on the clock.
    fn period(&self) -> Option<Span> {
        self.terms.clock.filter(|_| self.computer_to_move().is_none())
    }

    /// Adds up the time used so far, and lets the clock run only if the player can know of their turn.
    pub(super) fn update_clock(&mut self, environment: &Environment) {
        let outbox = &self.outbox;
        let is_told = !outbox.is_pending(Notice::Table)
            && !outbox.is_pending(Notice::Overdue)
            && outbox.failing_since().is_none();
        let runs = is_told && self.period().is_some();
        let is_idle = self.idle_since().is_some();
        let Stage::Playing(play) = &mut self.stage else { return };
        let clock = &mut play.clock;
        clock.watch.update(environment, runs.then(|| clock.paused_until.max(environment.now)));
        match &mut clock.warned {
            Some(warned) if is_idle => warned.update(environment, Some(environment.now)),
            Some(_) => {
                clock.warned = None;
                self.outbox.cancel(|notice| notice == Notice::IdleWarning);
            }
            None => {}
        }
    }

    /// When the turn's time runs out, if the clock runs from now on.
    pub fn deadline(&self, environment: &Environment) -> Option<Deadline> {
        let clock = &self.running().ok()?.clock;
        let mut watch = clock.watch;
        watch.update(environment, None);
        Some(Deadline {
            at: clock.paused_until.max(environment.now) + watch.left(self.period()?),
            overdue: clock.phase == ClockPhase::Overdue,
            paused_until: (clock.paused_until > environment.now).then_some(clock.paused_until),
        })
    }

    /// Since when a game that no clock will end has been silent.
    fn idle_since(&self) -> Option<Time> {
        let began = self.running().ok()?.clock.turn_began;
        if self.terms.clock.is_none() { Some(began) } else { self.outbox.failing_since().map(|since| since.max(began)) }
    }

    fn next_timer(&self) -> Option<(Time, Timer)> {
        let clock = match &self.stage {
            Stage::Challenge(challenge) => return Some((challenge.lapses, Timer::Lapse)),
            Stage::Imported(_) => return None,
            Stage::Playing(play) => &play.clock,
            Stage::Over(_) | Stage::Withdrawn(_) => {
                return self.outbox.failing_since().map(|since| (since + IDLE_WARNING + IDLE_GRACE, Timer::GiveUp));
            }
        };
        let turn = self.period().and_then(|period| {
            let (limit, timer) = match clock.phase {
                ClockPhase::Fresh => (Span(period.0 / 5 * 4), Timer::Remind),
                ClockPhase::Reminded => (period, Timer::Overdue),
                ClockPhase::Overdue => (period, Timer::Forfeit),
            };
            Some((clock.watch.reaches(limit)?, timer))
        });
        let idle = match clock.warned {
            Some(warned) => warned.reaches(IDLE_GRACE).map(|time| (time, Timer::CloseIdle)),
            None => self.idle_since().map(|since| (since + IDLE_WARNING, Timer::WarnIdle)),
        };
        turn.into_iter().chain(idle).min()
    }

    /// When the next timer fires, at the earliest.
    pub fn timer_due(&self) -> Option<Time> {
        self.next_timer().map(|(time, _)| time)
    }

    /// Fires the next timer, if it is still due once outages are credited.
    pub(super) fn fire_timer(&mut self, now: Time) {
        let Some((_, timer)) = self.next_timer().filter(|&(time, _)| time <= now) else { return };
        let mover = self.mover();
        match (timer, &mut self.stage, mover) {
            (Timer::Lapse, ..) => self.withdraw(Withdrawal::Lapsed, now),
            (Timer::Remind, Stage::Playing(play), _) => {
                play.clock.phase = ClockPhase::Reminded;
                self.outbox.push(Notice::Reminder, now);
            }
            (Timer::Overdue, Stage::Playing(play), _) => {
                play.clock.restart(ClockPhase::Overdue);
                self.outbox.push(Notice::Overdue, now);
            }
            (Timer::Forfeit, _, Some(late)) => self.forfeit(late, now),
            (Timer::WarnIdle, Stage::Playing(play), _) => {
                play.clock.warned = Some(Stopwatch::default());
                self.outbox.push(Notice::IdleWarning, now);
            }
            (Timer::CloseIdle, ..) => self.end(GameResult::None, Ending::Abandoned, now),
            _ => self.outbox.clear(),
        }
    }

    /// Whether running out of time would call the game off, and not lose it.
    pub fn someone_never_moved(&self) -> bool {
        self.game.variant().seats().len() == 2 && self.is_in_first_round()
    }

    fn forfeit(&mut self, late: Seat, now: Time) {
        if self.someone_never_moved() {
            return self.end(GameResult::None, Ending::NeverMoved(late), now);
        }
        self.eliminate(late, Ending::OutOfTime(late), now);
        if self.is_live() {
            self.outbox.push(Notice::TimedOut(late), now);
        }
    }

    /// The asker's seat and the mover's, if the asker is waiting for someone on the clock.
    fn waiting_for(&self, user: UserId) -> Result<(Seat, Seat), Refusal> {
        let seat = self.active_seat(user)?;
        self.period().ok_or(Refusal::NoClock)?;
        self.mover().filter(|&mover| mover != seat).map(|mover| (seat, mover)).ok_or(Refusal::OwnClock)
    }

    pub(super) fn claim(&mut self, user: UserId, now: Time) -> Result<(), Refusal> {
        let (_, late) = self.waiting_for(user)?;
        let clock = &self.running()?.clock;
        if clock.phase != ClockPhase::Overdue || clock.paused_until > now {
            return Err(Refusal::NotOverdue);
        }
        self.forfeit(late, now);
        Ok(())
    }

    pub(super) fn give_time(&mut self, user: UserId, now: Time) -> Result<(), Refusal> {
        let (giver, _) = self.waiting_for(user)?;
        let has_four_players = self.game.variant().seats().len() > 2;
        let clock = &mut self.running_mut()?.clock;
        if has_four_players && clock.time_given {
            return Err(Refusal::TimeAlreadyGiven);
        }
        clock.restart(ClockPhase::Fresh);
        clock.time_given = true;
        self.outbox.push(Notice::TimeGiven(giver), now);
        self.outbox.cancel(|notice| matches!(notice, Notice::Reminder | Notice::Overdue));
        Ok(())
    }

    /// After a new board for the same turn, those waiting need their buttons again.
    pub(super) fn renew_overdue_notice(&mut self, now: Time) {
        if self.running().is_ok_and(|play| play.clock.phase == ClockPhase::Overdue) {
            self.outbox.push(Notice::Overdue, now);
        }
    }
}
