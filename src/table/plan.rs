//! Plans: "if they play this, I play that", some turns deep.
//!
//! A plan is one line of play from the present position. Several plans make the branches. Each turn that is
//! played either shortens a plan or drops it, so the plans that remain always start at the present position.

use serde::{Deserialize, Serialize};

use super::{Table, TableRefusal};
use crate::domain::{Serial, Time, UserId};
use crate::rules::typed::read_turn;
use crate::rules::{Action, Game, Position, Seat};

/// The most plans that one player can have in one game.
pub const MAX_PLANS: usize = 10;
/// The turns of both sides count.
pub const MAX_PLAN_TURNS: usize = 20;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Plan {
    pub number: Serial,
    pub seat: Seat,
    /// The last is always one of the seat's own. If the first is too, it is only a condition, and is not played.
    pub turns: Vec<String>,
}

impl Plan {
    /// The position after each turn. Turns are compared by these, since one turn can be written in several ways.
    fn positions(&self, start: &Position) -> impl Iterator<Item = Position> {
        self.turns.iter().scan(*start, |position, turn| {
            *position = read_turn(position, turn).ok()?.position;
            Some(*position)
        })
    }

    /// Whether this plan plays all that the other does, and goes on from there.
    fn goes_beyond(&self, other: &Self, start: &Position) -> bool {
        self.turns.len() > other.turns.len() && self.positions(start).zip(other.positions(start)).all(|(a, b)| a == b)
    }

    /// Whether the two part at a turn that their player does not leave to the plan.
    fn branches_from(&self, other: &Self, start: &Position) -> bool {
        let pairs = self.positions(start).zip(other.positions(start));
        let shared = pairs.take_while(|(one, other)| one == other).count();
        let fork = shared.checked_sub(1).and_then(|last| self.positions(start).nth(last));
        shared < self.turns.len().min(other.turns.len()) && fork.is_none_or(|fork| fork.to_move() != Some(self.seat))
    }
}

impl Table {
    /// The member's seat, if they can make plans in this game.
    pub fn planning_seat(&self, user: UserId) -> Result<Seat, TableRefusal> {
        let seat = self.active_seat(user)?;
        if self.game.variant().seats().len() == 2 { Ok(seat) } else { Err(TableRefusal::PlanNeedsTwo) }
    }

    pub fn plans_of(&self, seat: Seat) -> impl Iterator<Item = &Plan> {
        self.running().into_iter().flat_map(|running| &running.plans).filter(move |plan| plan.seat == seat)
    }

    /// Saves the turns by which `line` goes on from this game. It replaces the plans that it contradicts or extends.
    pub(super) fn save_plan(&mut self, user: UserId, line: &Game, now: Time) -> Result<(), TableRefusal> {
        let seat = self.planning_seat(user)?;
        let start = *self.game.position();
        let played = self.game.turns().len();
        let ahead = line
            .turns()
            .get(played..)
            .filter(|_| *line.position_after(played) == start)
            .ok_or(TableRefusal::PlanOffCourse)?;
        let last_reply = ahead
            .iter()
            .rposition(|turn| turn.seat == seat)
            .filter(|&last| last > 0)
            .ok_or(TableRefusal::PlanTooShort)?;
        if last_reply >= MAX_PLAN_TURNS {
            return Err(TableRefusal::PlanTooLong);
        }
        let plans = &mut self.running_mut()?.plans;
        let number = plans.iter().map(|plan| plan.number).max().unwrap_or_default().next(now);
        let plan = Plan { number, seat, turns: ahead[..=last_reply].iter().map(ToString::to_string).collect() };
        if plans.iter().any(|other| other.seat == seat && other.goes_beyond(&plan, &start)) {
            return Err(TableRefusal::PlanIsCovered);
        }
        plans.retain(|other| other.seat != seat || other.branches_from(&plan, &start));
        plans.push(plan);
        if self.plans_of(seat).count() > MAX_PLANS { Err(TableRefusal::TooManyPlans) } else { Ok(()) }
    }

    pub(super) fn remove_plan(&mut self, user: UserId, number: Serial) -> Result<(), TableRefusal> {
        let seat = self.planning_seat(user)?;
        let plans = &mut self.running_mut()?.plans;
        let index =
            plans.iter().position(|plan| plan.seat == seat && plan.number == number).ok_or(TableRefusal::NoSuchPlan)?;
        plans.remove(index);
        Ok(())
    }

    /// Moves the plans past the turns from number `first` on, and returns the mover's planned reply.
    pub(super) fn follow_plans(&mut self, first: usize) -> Option<Vec<Action>> {
        let mover = self.mover()?;
        let super::Stage::Playing(running) = &mut self.stage else { return None };
        for index in first..self.game.turns().len() {
            let before = self.game.position_after(index);
            let after = self.game.position_after(index + 1);
            running.plans.retain(|plan| plan.turns.len() > 1 && plan.positions(before).next().as_ref() == Some(after));
            for plan in &mut running.plans {
                plan.turns.remove(0);
            }
        }
        let reply = running.plans.iter().find(|plan| plan.seat == mover)?.turns.first()?;
        read_turn(self.game.position(), reply).ok().filter(|turn| turn.complete).map(|turn| turn.actions)
    }
}
