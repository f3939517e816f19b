//! The ideas of Quoridor for two, and how each is recognised.

mod faults;
mod merits;

use super::rules::{Action, Position, Wall};
use super::threats::distance;
use crate::coach::{Fact, Idea, Insight, Line, Step, Teach, insight};
use crate::rules::Seat;
use crate::text::key;

const LAST_STAND: Idea = Idea { is_obvious: true, ..Idea::new("last-stand", key::MISSED_LAST_STAND) };
const RACE: Idea = Idea::new("race", key::MISSED_RACE);
const DETOUR: Idea = Idea::new("detour", key::MISSED_DETOUR);
const WALLS: Idea = Idea::new("walls", key::MISSED_WALLS);
const JUMP: Idea = Idea::new("jump", key::MISSED_JUMP);
const TWO_WALLS: Idea = Idea::new("two-walls", key::MISSED_TWO_WALLS);
const SHIELD: Idea = Idea::new("shield", key::MISSED_SHIELD);
const TWO_ROUTES: Idea = Idea::new("two-routes", key::MISSED_TWO_ROUTES);
const BACK_DOOR: Idea = Idea::new("back-door", key::MISSED_BACK_DOOR);
const COMMIT: Idea = Idea::new("commit", key::MISSED_COMMIT);

pub const ALL: [Idea; 10] = [LAST_STAND, RACE, DETOUR, WALLS, JUMP, TWO_WALLS, SHIELD, TWO_ROUTES, BACK_DOOR, COMMIT];

/// A difference of fewer steps or walls than this explains nothing.
const NOTABLE: u8 = 2;
/// A seat that is so many steps behind looks lost.
const FAR_BEHIND: u8 = 4;
/// A chance of at least this needs explaining for a seat that looks lost.
const FAIR_CHANCE: f32 = 0.25;

impl Step<Position> {
    fn wall(&self) -> Option<Wall> {
        self.turn.actions.iter().find_map(|&action| match action.try_into() {
            Ok(Action::Wall(wall)) => Some(wall),
            _ => None,
        })
    }

    /// How many steps the turn adds to the seat's path.
    fn added(&self, seat: Seat) -> u8 {
        distance(&self.after, seat).saturating_sub(distance(&self.before, seat))
    }

    /// How many steps nearer to the goal the turn brings its player.
    fn gained(&self) -> u8 {
        distance(&self.before, self.turn.seat).saturating_sub(distance(&self.after, self.turn.seat))
    }

    fn named(&self) -> Fact {
        Fact::naming([&self.turn])
    }
}

impl Teach for Position {
    fn merits(line: &Line<Self>) -> Vec<Insight> {
        merits::all(line)
    }

    fn fault(played: &Line<Self>, better: &Line<Self>) -> Option<Insight> {
        faults::first(played, better)
    }

    fn compensation(&self, seat: Seat, chance: f32) -> Option<Insight> {
        let behind = distance(self, seat).saturating_sub(distance(self, seat.rival()));
        let [walls, theirs] = [seat, seat.rival()].map(|seat| self.walls_in_hand(seat));
        (behind >= FAR_BEHIND && walls >= theirs + NOTABLE && chance >= FAIR_CHANCE)
            .then(|| insight!(WALLS, key::IDEA_WALLS_MAKE_UP, steps = behind, walls = walls, theirs = theirs))
    }
}
