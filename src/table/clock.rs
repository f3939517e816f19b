//! The time for a turn, and what happens when it runs out.

use serde::{Deserialize, Serialize};

use super::{
    BankHistory, Banks, Ending, Environment, Notice, Offer, OfferOutcome, Proposal, Running, Span, Stage, Stopwatch,
    Table, TableRefusal, Time, UserId, Withdrawal,
};
use crate::domain::{TimeControl, Vacation};
use crate::rules::Seat;
use crate::rules::record::GameResult;

/// Silence after which a game with no running clock is warned.
const IDLE_WARNING: Span = Span::days(30);
/// For how long one member's vacations can hold a tournament's clocks, in all.
const TOURNAMENT_VACATION: Span = Span::days(7);
/// No time can be given to a player who has this much.
const MAX_BANK: Span = Span::days(45);
/// The time from the warning about a silent game to its closing.
pub const IDLE_GRACE: Span = Span::days(7);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clock {
    watch: Stopwatch,
    phase: ClockPhase,
    time_given: bool,
    paused_until: Time,
    /// Set while the game's tournament is paused, which has no known end.
    #[serde(default)]
    is_held: bool,
    turn_began: Time,
    /// Runs from the warning about a silent game.
    warned: Option<Stopwatch>,
    #[serde(default)]
    pub(super) banks: Banks,
    #[serde(default)]
    history: BankHistory,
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

impl Timer {
    /// How long a timer waits that has no stopwatch of its own.
    fn calendar_wait(self, terms: super::Terms) -> Option<Span> {
        match self {
            Self::Lapse => Some(terms.challenge_lifetime()),
            Self::WarnIdle => Some(IDLE_WARNING),
            Self::GiveUp => Some(Span(IDLE_WARNING.0 + IDLE_GRACE.0)),
            Self::Remind | Self::Overdue | Self::Forfeit | Self::CloseIdle => None,
        }
    }
}

/// The clock as the board shows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Deadline {
    pub at: Time,
    /// Whether the turn's time is already used up, so that `at` is when the player forfeits.
    pub overdue: bool,
    pub paused_until: Option<Time>,
    /// Whether the game's tournament is paused, so that `at` is only when the time would run out if it went on now.
    pub is_held: bool,
    /// Each seat's time as of now, if the game is played with banks.
    pub banks: Option<[Span; 4]>,
    /// For each seat, the end of a vacation that it is on.
    pub away_until: [Option<Time>; 4],
}

impl Clock {
    pub(super) fn new(now: Time) -> Self {
        let watch = Stopwatch::default();
        Self {
            watch,
            phase: ClockPhase::Fresh,
            time_given: false,
            paused_until: now,
            is_held: false,
            turn_began: now,
            warned: None,
            banks: Banks::default(),
            history: BankHistory::default(),
        }
    }

    /// A pause and the banks outlast the turn.
    pub(super) fn next_turn(&mut self, now: Time) {
        let history = std::mem::take(&mut self.history);
        *self = Self {
            paused_until: self.paused_until,
            is_held: self.is_held,
            banks: self.banks,
            history,
            ..Self::new(now)
        };
    }

    /// Puts the banks back as they were after so many turns. If that is not known, nobody is charged for this turn.
    pub(super) fn rewind(&mut self, played: usize) {
        self.banks = self.history.after(played).unwrap_or(self.banks);
    }

    fn restart(&mut self, phase: ClockPhase) {
        self.watch = Stopwatch::default();
        self.phase = phase;
    }
}

impl Table {
    /// How long the watch may run in this phase of the turn, if a person is on the clock.
    fn period(&self) -> Option<Span> {
        let control = self.terms.clock.filter(|_| self.computer_to_move().is_none())?;
        let clock = &self.running().ok()?.clock;
        Some(if clock.phase == ClockPhase::Overdue {
            control.increment()
        } else {
            clock.banks.left(control, self.mover()?)
        })
    }

    /// Notes the banks as the turn that is now beginning finds them, for undo.
    pub(super) fn remember_banks(&mut self) {
        if let (Some(TimeControl::Bank { .. }), Stage::Playing(Running { clock, .. })) =
            (self.terms.clock, &mut self.stage)
        {
            clock.history.record(self.game.turns().len(), clock.banks);
        }
    }

    /// Charges the mover's bank for the turn so far, and starts the stopwatch again. Returns the clock and the mover.
    fn charge_mover(&mut self) -> Option<(&mut Clock, Seat)> {
        let (control, mover) = self.terms.clock.zip(self.mover())?;
        let clock = &mut self.running_mut().ok()?.clock;
        let used =
            if clock.phase == ClockPhase::Overdue { clock.banks.left(control, mover) } else { clock.watch.counted() };
        clock.banks.charge(control, mover, used);
        clock.restart(ClockPhase::Fresh);
        Some((clock, mover))
    }

    /// Charges the mover's bank for the turn so far, and adds what a turn earns.
    pub(super) fn settle_bank(&mut self) {
        if let (Some(control), Some((clock, mover))) = (self.terms.clock, self.charge_mover()) {
            clock.banks.earn(control, mover);
        }
    }

    /// The vacations that stop this seat's clock.
    fn vacations_of(&self, seat: Option<Seat>, environment: &Environment) -> Vec<Vacation> {
        let user = seat
            .and_then(|seat| self.player(seat).user())
            .filter(|_| self.terms.clock.is_some_and(TimeControl::stops_for_vacations));
        let own = environment.vacations.iter().copied().filter(|vacation| Some(vacation.user) == user);
        let super::Origin::Tournament { since: start, .. } = self.origin else { return own.collect() };
        let mut left = TOURNAMENT_VACATION;
        let shorten = |vacation: Vacation| {
            let since = vacation.since.max(start);
            let until = vacation.until.clamp(since, since + left);
            left.0 -= (until - since).0;
            Vacation { since, until, ..vacation }
        };
        own.map(shorten).collect()
    }

    /// The mover's stopwatch with the time up to now added, and stopped.
    fn counted_so_far(&self, environment: &Environment) -> Stopwatch {
        let Ok(Running { clock, .. }) = self.running() else { return Stopwatch::default() };
        let is_overdue = clock.phase == ClockPhase::Overdue;
        let vacations = if is_overdue { Vec::new() } else { self.vacations_of(self.mover(), environment) };
        let mut watch = clock.watch;
        watch.update(environment, &vacations, None);
        watch
    }

    /// Whether the mover's time has run out, even if the timer that says so has yet to fire.
    fn is_late(&self, environment: &Environment) -> bool {
        self.running().is_ok_and(|running| running.clock.phase == ClockPhase::Overdue)
            || self.period().is_some_and(|period| self.counted_so_far(environment).left(period) == Span(0))
    }

    /// The end of the vacation that is stopping this seat's clock. One that began too late stops nothing.
    fn away_until(&self, seat: Option<Seat>, environment: &Environment) -> Option<Time> {
        if seat == self.mover() && self.is_late(environment) {
            return None;
        }
        self.vacations_of(seat, environment)
            .iter()
            .find(|vacation| vacation.is_on(environment.now))
            .map(|vacation| vacation.until)
    }

    /// When the mover's clock can run, after any pause or vacation.
    fn resumes(&self, environment: &Environment) -> Time {
        let paused_until = self.running().ok().map(|running| running.clock.paused_until);
        paused_until.into_iter().chain(self.away_until(self.mover(), environment)).fold(environment.now, Time::max)
    }

    /// Adds up the time used so far, and lets the clock run only if the player can know of their turn.
    pub(super) fn update_clock(&mut self, environment: &Environment) {
        let outbox = &self.outbox;
        let is_told = !outbox.is_pending(Notice::Table)
            && !outbox.is_pending(Notice::Overdue)
            && outbox.failing_since().is_none();
        let runs = is_told && !self.is_held() && self.period().is_some();
        let is_idle = self.idle_since().is_some();
        let watch = self.counted_so_far(environment);
        let resumes = self.resumes(environment);
        let Stage::Playing(play) = &mut self.stage else { return };
        let clock = &mut play.clock;
        clock.watch = watch;
        clock.watch.update(environment, &[], runs.then_some(resumes));
        match &mut clock.warned {
            Some(warned) if is_idle => warned.update(environment, &[], Some(environment.now)),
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
        let control = self.terms.clock?;
        let left = self.counted_so_far(environment).left(self.period()?);
        let overdue = clock.phase == ClockPhase::Overdue;
        let bank = |seat: Seat| match (self.mover() == Some(seat), overdue) {
            (true, true) => Span(0),
            (true, false) => left,
            (false, _) => clock.banks.left(control, seat),
        };
        Some(Deadline {
            at: self.resumes(environment) + left,
            overdue,
            is_held: clock.is_held,
            banks: matches!(control, TimeControl::Bank { .. }).then(|| Seat::ALL.map(bank)),
            away_until: Seat::ALL.map(|seat| self.away_until(Some(seat), environment)),
            paused_until: (clock.paused_until > environment.now).then_some(clock.paused_until),
        })
    }

    /// When the member's turn is due at the earliest, if their vacation does not stop this game's clock until its end.
    pub fn due_despite_vacation(&self, user: UserId, until: Time, environment: &Environment) -> Option<Time> {
        let seat = self.active_seat(user).ok()?;
        let runs_from = self.away_until(Some(seat), environment).unwrap_or(environment.now);
        let deadline = self.deadline(environment).filter(|_| self.mover() == Some(seat)).map(|deadline| deadline.at);
        let bank = self.running().ok()?.clock.banks.left(self.terms.clock?, seat);
        (runs_from < until).then(|| deadline.unwrap_or(runs_from + bank))
    }

    /// When the mover's time runs out, or ran out, as of the last change. It is `None` while the clock stands.
    pub fn turn_ends(&self) -> Option<Time> {
        let clock = &self.running().ok()?.clock;
        clock.watch.reaches(if clock.phase == ClockPhase::Overdue { Span(0) } else { self.period()? })
    }

    /// Since when a game that no clock will end has been silent. A tournament pauses itself for such a game.
    fn idle_since(&self) -> Option<Time> {
        let began = self.running().ok().filter(|_| self.tournament().is_none())?.clock.turn_began;
        if self.terms.clock.is_none() { Some(began) } else { self.outbox.failing_since().map(|since| since.max(began)) }
    }

    /// The timers that are set, each with the time at which it fires if the bot has been up all along.
    fn timers(&self) -> Vec<(Time, Timer)> {
        let clock = match &self.stage {
            Stage::Challenge(challenge) => return vec![(challenge.lapses, Timer::Lapse)],
            Stage::Imported(_) => return Vec::new(),
            Stage::Playing(play) => &play.clock,
            Stage::Over(_) | Stage::Withdrawn(_) => {
                let give_up = |since| (since + IDLE_WARNING + IDLE_GRACE, Timer::GiveUp);
                return Vec::from_iter(self.outbox.failing_since().map(give_up));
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
        turn.into_iter().chain(idle).collect()
    }

    fn due_time(&self, (time, timer): (Time, Timer)) -> Time {
        if timer.calendar_wait(self.terms).is_some() { time.max(self.postponed_until) } else { time }
    }

    /// When the next timer fires, at the earliest.
    pub fn timer_due(&self) -> Option<Time> {
        self.timers().into_iter().map(|timer| self.due_time(timer)).min()
    }

    /// Fires the next timer, if it is still due once outages are credited.
    pub(super) fn fire_timer(&mut self, environment: &Environment) {
        let now = environment.now;
        let next = self.timers().into_iter().min_by_key(|&timer| (self.due_time(timer), timer.1));
        let Some((time, timer)) = next.filter(|&timer| self.due_time(timer) <= now) else { return };
        if let Some(wait) = timer.calendar_wait(self.terms) {
            let missing = Span(wait.0 - environment.uptime.within(time - wait..now).0);
            if missing > Span(0) {
                self.postponed_until = now + missing;
                return;
            }
        }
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
                self.refresh_board(now);
                // A pause that was offered in time must not become a way out once the time is up.
                if self.running().is_ok_and(|it| matches!(it.offer, Some(Offer { proposal: Proposal::Pause(_), .. }))) {
                    self.close_offer(OfferOutcome::Lapsed);
                }
            }
            (Timer::Forfeit, _, Some(late)) => self.forfeit_unclaimed(late, now),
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
        self.game.variant().seats().len() == 2 && self.is_in_first_round() && !self.is_competitive()
    }

    /// Whether a timeout that nobody claims would leave the game with no result, though a claim would win it. Nobody
    /// goes on in a knockout without having shown that they are there.
    pub fn needs_claim(&self) -> bool {
        matches!(self.origin, super::Origin::Tournament { is_knockout: true, .. }) && self.game.turns().is_empty()
    }

    fn forfeit_unclaimed(&mut self, late: Seat, now: Time) {
        if self.needs_claim() {
            self.end(GameResult::None, Ending::NeverMoved(late), now);
        } else if self.game.turns().is_empty() && self.is_competitive() {
            self.end(GameResult::Win(late.rival()), Ending::NeverMoved(late), now);
        } else {
            self.forfeit(late, now);
        }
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
    fn waiting_for(&self, user: UserId) -> Result<(Seat, Seat), TableRefusal> {
        let seat = self.active_seat(user)?;
        self.period().ok_or(TableRefusal::NoClock)?;
        self.mover().filter(|&mover| mover != seat).map(|mover| (seat, mover)).ok_or(TableRefusal::OwnClock)
    }

    pub(super) fn claim(&mut self, user: UserId, environment: &Environment) -> Result<(), TableRefusal> {
        let now = environment.now;
        let (_, late) = self.waiting_for(user)?;
        let clock = &self.running()?.clock;
        if clock.phase != ClockPhase::Overdue || clock.is_held || self.resumes(environment) > now {
            return Err(TableRefusal::NotOverdue);
        }
        self.forfeit(late, now);
        Ok(())
    }

    pub(super) fn give_time(&mut self, user: UserId, now: Time) -> Result<(), TableRefusal> {
        let (giver, _) = self.waiting_for(user)?;
        let has_four_players = self.game.variant().seats().len() > 2;
        let clock = &mut self.running_mut()?.clock;
        if has_four_players && clock.time_given {
            return Err(TableRefusal::TimeAlreadyGiven);
        }
        clock.time_given = true;
        match (self.terms.clock, self.charge_mover()) {
            (Some(control @ TimeControl::Bank { increment, .. }), Some((clock, mover))) => {
                if clock.banks.left(control, mover) >= MAX_BANK {
                    return Err(TableRefusal::BankFull(MAX_BANK));
                }
                clock.banks.give(mover, increment);
                clock.history.give(mover, increment);
            }
            (Some(control), Some((clock, mover))) => clock.banks.earn(control, mover),
            _ => {}
        }
        self.refresh_board(now);
        self.outbox.push(Notice::TimeGiven(giver), now);
        self.outbox.cancel(|notice| matches!(notice, Notice::Reminder | Notice::Overdue));
        Ok(())
    }

    pub fn is_held(&self) -> bool {
        self.running().is_ok_and(|running| running.clock.is_held)
    }

    pub(super) fn hold(&mut self, is_held: bool, now: Time) {
        if let Some(running) = self.running_mut().ok().filter(|running| running.clock.is_held != is_held) {
            running.clock.is_held = is_held;
            self.refresh_board(now);
        }
    }

    pub fn is_paused(&self, now: Time) -> bool {
        self.running().is_ok_and(|running| running.clock.paused_until > now)
    }

    /// Has the clocks stand for this long from now, whatever pause there was. Someone has allowed it who could have
    /// claimed the game, so a player who was overdue no longer is.
    pub(super) fn set_pause(&mut self, span: Span, now: Time) -> Result<(), TableRefusal> {
        self.running()?;
        self.terms.clock.ok_or(TableRefusal::NoClock)?;
        let clock = &mut self.running_mut()?.clock;
        clock.paused_until = now + span;
        if clock.phase == ClockPhase::Overdue && span > Span(0) {
            self.settle_bank();
            self.outbox.cancel(|notice| notice == Notice::Overdue);
        }
        self.refresh_board(now);
        Ok(())
    }

    /// After a new board for the same turn, those waiting need their buttons again.
    pub(super) fn renew_overdue_notice(&mut self, now: Time) {
        if self.running().is_ok_and(|play| play.clock.phase == ClockPhase::Overdue) {
            self.outbox.push(Notice::Overdue, now);
        }
    }
}
