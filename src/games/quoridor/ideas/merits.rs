//! What is good about a turn.

use super::{BACK_DOOR, COMMIT, DETOUR, JUMP, LAST_STAND, NOTABLE, RACE, SHIELD, TWO_ROUTES, TWO_WALLS, WALLS};
use crate::coach::{Fact, Insight, Line, Step, insight};
use crate::games::quoridor::ideas::Idea;
use crate::games::quoridor::rules::{Grid, Position};
use crate::games::quoridor::threats::{advances, can_jump, detour, distance, distance_on, has_won_race, threat};
use crate::text::key;

/// The tests are in the order of how much each says.
pub fn all(line: &Line<Position>) -> Vec<Insight> {
    let tests = [
        stops_the_win,
        wins_the_race,
        guards_the_path,
        jumps,
        outlasts,
        pairs_walls,
        sends_round,
        keeps_routes,
        waits_with_wall,
        prepares_wall,
        changes_route,
        saves_walls,
    ];
    tests.into_iter().filter_map(|test| test(line)).collect()
}

fn stops_the_win(line: &Line<Position>) -> Option<Insight> {
    let step = line.first();
    (distance(&step.before, line.rival()) == 1 && step.added(line.rival()) > 0)
        .then(|| insight!(LAST_STAND, key::IDEA_LAST_STAND, steps = distance(&step.after, line.rival())))
}

fn wins_the_race(line: &Line<Position>) -> Option<Insight> {
    let Step { turn, after, .. } = line.first();
    if turn.wins() {
        return Some(insight!(RACE, key::REASON_WINS));
    }
    let [steps, theirs] = [line.seat, line.rival()].map(|seat| distance(after, seat));
    has_won_race(after, line.seat).then(|| insight!(RACE, key::IDEA_RACE, steps = steps, theirs = theirs))
}

/// A wall that takes the sting out of the rival's worst wall, or of their worst two.
pub(super) fn guards_the_path(line: &Line<Position>) -> Option<Insight> {
    let step = line.first();
    let own = step.wall().map(|_| step.after.grid().walls().without(step.before.grid().walls()))?;
    [1, 2].into_iter().find_map(|count| {
        let feared = threat(&step.before, line.seat, count);
        // Steps that the wall itself adds have not been saved.
        if feared.steps < threat(&step.after, line.seat, count).steps + step.added(line.seat) + NOTABLE {
            return None;
        }
        let (idea, message) = if feared.walls.iter().any(|&wall| own.clashing().contains(wall)) {
            (SHIELD, key::IDEA_SHIELD)
        } else {
            let grid = feared.walls.iter().fold(*step.after.grid(), |grid, &wall| grid.with(wall));
            distance_on(&grid, &step.after, line.seat).is_none().then_some((BACK_DOOR, key::IDEA_BACK_DOOR))?
        };
        Some(insight!(idea, message, walls = Fact::naming(&feared.walls), steps = feared.steps))
    })
}

fn jumps(line: &Line<Position>) -> Option<Insight> {
    let step = line.first();
    if step.gained() >= NOTABLE {
        return Some(insight!(JUMP, key::IDEA_JUMP));
    }
    if let Some(jump) = line.follow_up().filter(|next| next.gained() >= NOTABLE) {
        return Some(insight!(JUMP, key::IDEA_JUMP_NEXT, reply = line.reply()?.named(), square = jump.named()));
    }
    let (square, _) = advances(&step.before).find(|(_, next)| can_jump(next))?;
    (step.wall().is_none() && !can_jump(&step.after))
        .then(|| insight!(JUMP, key::IDEA_JUMP_DENIED, square = Fact::naming([square])))
}

/// A wall that takes the lead from a rival who has none left to answer with.
fn outlasts(line: &Line<Position>) -> Option<Insight> {
    let step = line.first();
    let is_ahead = |position: &Position| distance(position, line.seat) <= distance(position, line.rival());
    let steps = step.added(line.rival());
    (steps > 0 && step.before.walls_in_hand(line.rival()) == 0 && !is_ahead(&step.before) && is_ahead(line.end()))
        .then(|| insight!(Idea { missed: key::MISSED_OUTLAST, ..WALLS }, key::IDEA_WALLS_OUTLAST, steps = steps))
}

/// A wall without which a later one of the player's would do less.
fn pairs_walls(line: &Line<Position>) -> Option<Insight> {
    let first = line.first();
    first.wall()?;
    let mut without_first = *first.before.grid();
    line.steps()[1..].iter().find_map(|step| {
        let path = |grid: &Grid| distance_on(grid, &step.after, line.rival());
        let earlier = path(&without_first);
        without_first = without_first.with(step.wall()?);
        let (alone, steps) = (path(&without_first)? - earlier?, step.added(line.rival()));
        (step.turn.seat == line.seat && steps >= NOTABLE && steps > alone)
            .then(|| insight!(TWO_WALLS, key::IDEA_TWO_WALLS, wall = step.named(), steps = steps))
    })
}

fn sends_round(line: &Line<Position>) -> Option<Insight> {
    let step = line.first();
    let [cost, steps] = [line.seat, line.rival()].map(|seat| step.added(seat));
    (steps >= cost + NOTABLE).then(|| insight!(DETOUR, key::IDEA_DETOUR, steps = steps, cost = cost))
}

/// A pawn move after which walls can do less than after a step straight towards the goal.
pub(super) fn keeps_routes(line: &Line<Position>) -> Option<Insight> {
    let step = Some(line.first()).filter(|step| step.wall().is_none())?;
    [1, 2].into_iter().find_map(|count| {
        let at_worst = |position: &Position| distance(position, line.seat) + threat(position, line.seat, count).steps;
        let others = advances(&step.before).filter(|(_, next)| *next != step.after);
        let (square, straight) = others.min_by_key(|(_, next)| at_worst(next))?;
        let feared = threat(&straight, line.seat, count);
        (feared.steps >= NOTABLE && at_worst(&straight) > at_worst(&step.after) + step.gained()).then(|| {
            insight!(
                TWO_ROUTES,
                key::IDEA_TWO_ROUTES,
                square = Fact::naming([square]),
                walls = Fact::naming(&feared.walls),
                steps = at_worst(&straight),
                fewer = at_worst(&step.after),
            )
        })
    })
}

/// A turn that leaves the rival's path alone until they have walked to where a wall hurts more.
pub(super) fn waits_with_wall(line: &Line<Position>) -> Option<Insight> {
    let step = Some(line.first()).filter(|step| step.added(line.rival()) == 0 && pairs_walls(line).is_none())?;
    let later = line.turns_by(line.seat).find(|own| own.added(line.rival()) > 0)?;
    let has_walked = later.before.pawn(line.rival()) != step.before.pawn(line.rival());
    let (now, steps) = (threat(&step.before, line.rival(), 1).steps, later.added(line.rival()));
    (has_walked && steps >= now + NOTABLE)
        .then(|| insight!(COMMIT, key::IDEA_COMMIT, now = now, wall = later.named(), steps = steps))
}

/// A wall after which a second one would do much more than any could before.
fn prepares_wall(line: &Line<Position>) -> Option<Insight> {
    let step = Some(line.first()).filter(|step| step.wall().is_some())?;
    let next = threat(&step.after, line.rival(), 1);
    (next.steps >= NOTABLE && next.steps > threat(&step.before, line.rival(), 1).steps)
        .then(|| insight!(TWO_WALLS, key::IDEA_TWO_WALLS_READY, wall = Fact::naming(&next.walls), steps = next.steps))
}

/// A step off the shortest path, which the rival could cut at a cost to the player of several steps.
fn changes_route(line: &Line<Position>) -> Option<Insight> {
    let step = Some(line.first()).filter(|step| step.wall().is_none() && step.gained() == 0)?;
    let feared = threat(&step.before, line.seat, 1);
    let &wall = feared.walls.first()?;
    let nearer_then = distance(&step.after, line.seat) + detour(&step.after, wall, line.seat)?;
    (feared.steps >= NOTABLE && nearer_then < distance(&step.before, line.seat) + feared.steps)
        .then(|| insight!(TWO_ROUTES, key::IDEA_OTHER_ROUTE, wall = Fact::naming([wall]), steps = feared.steps))
}

/// A step forward, in a close race, at a time when no wall would achieve more.
fn saves_walls(line: &Line<Position>) -> Option<Insight> {
    let step = line.first();
    let [walls, theirs] = [line.seat, line.rival()].map(|seat| step.after.walls_in_hand(seat));
    let [steps, rivals] = [line.seat, line.rival()].map(|seat| distance(&step.after, seat));
    let has_time = rivals > NOTABLE && steps <= rivals + NOTABLE;
    (step.gained() > 0 && walls > 0 && has_time && threat(&step.before, line.rival(), 1).steps < NOTABLE)
        .then(|| insight!(WALLS, key::IDEA_WALLS_SAVED, walls = walls, theirs = theirs))
}
