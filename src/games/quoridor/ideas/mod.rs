//! The ideas of Quoridor for two, and how each is recognised.

use super::rules::{Action, Grid, Position, Wall};
use super::threats::{advances, can_jump, detour, distance, distance_on, has_won_race, threat};
use crate::coach::{Fact, Idea, Insight, Line, Step, Teach, insight, missed};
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
        let tests = [
            stops_the_win,
            wins_the_race,
            guards_the_path,
            jumps,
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

    fn fault(played: &Line<Self>, better: &Line<Self>) -> Option<Insight> {
        let tests = [
            allows_the_win,
            allows_wall,
            allows_jump,
            walls_too_soon,
            allows_two_walls,
            walls_itself_in,
            wastes_wall,
            loses_time,
            missed,
            loses_the_race,
            lets_through,
            walls_too_little,
            runs_from_behind,
        ];
        tests.into_iter().find_map(|test| test(played, better))
    }

    fn compensation(&self, seat: Seat, chance: f32) -> Option<Insight> {
        let behind = distance(self, seat).saturating_sub(distance(self, seat.rival()));
        let [walls, theirs] = [seat, seat.rival()].map(|seat| self.walls_in_hand(seat));
        (behind >= FAR_BEHIND && walls >= theirs + NOTABLE && chance >= FAIR_CHANCE)
            .then(|| insight!(WALLS, key::IDEA_WALLS_MAKE_UP, steps = behind, walls = walls, theirs = theirs))
    }
}

// What is good about a turn.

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
fn guards_the_path(line: &Line<Position>) -> Option<Insight> {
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
        return Some(insight!(JUMP, key::IDEA_JUMP_NEXT, square = jump.named()));
    }
    let (square, _) = advances(&step.before).find(|(_, next)| can_jump(next))?;
    (step.wall().is_none() && !can_jump(&step.after))
        .then(|| insight!(JUMP, key::IDEA_JUMP_DENIED, square = Fact::naming([square])))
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
fn keeps_routes(line: &Line<Position>) -> Option<Insight> {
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

/// A pawn move that keeps a wall until the rival has walked to where it hurts more.
fn waits_with_wall(line: &Line<Position>) -> Option<Insight> {
    let step = Some(line.first()).filter(|step| step.wall().is_none())?;
    let later = line.turns_by(line.seat).find(|own| own.wall().is_some())?;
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

/// A step forward, at a time when no wall would achieve more.
fn saves_walls(line: &Line<Position>) -> Option<Insight> {
    let step = line.first();
    let [walls, theirs] = [line.seat, line.rival()].map(|seat| step.after.walls_in_hand(seat));
    (step.gained() > 0 && walls > 0 && threat(&step.before, line.rival(), 1).steps < NOTABLE)
        .then(|| insight!(WALLS, key::IDEA_WALLS_SAVED, walls = walls, theirs = theirs))
}

// What is wrong with a turn.

fn allows_the_win(played: &Line<Position>, better: &Line<Position>) -> Option<Insight> {
    let loses_at_once = |line: &Line<Position>| line.reply().is_some_and(|reply| reply.turn.wins());
    let is_unstopped = distance(&played.first().before, played.rival()) == 1 && !better.first().turn.wins();
    (is_unstopped && loses_at_once(played) && !loses_at_once(better))
        .then(|| insight!(LAST_STAND, key::FAULT_LAST_STAND))
}

/// The reply is a wall that would have done less after the better turn.
fn allows_wall(played: &Line<Position>, better: &Line<Position>) -> Option<Insight> {
    let reply = played.reply()?;
    let steps = reply.added(played.seat);
    let otherwise = detour(&better.first().after, reply.wall()?, played.seat).unwrap_or(0);
    if steps < otherwise + NOTABLE {
        return None;
    }
    let idea = match (guards_the_path(better), better.first().wall()) {
        (Some(guard), _) => guard.idea,
        (None, None) if played.first().wall().is_none() => TWO_ROUTES,
        (None, _) => DETOUR,
    };
    Some(insight!(idea, key::FAULT_ALLOWS_WALL, wall = reply.named(), steps = steps))
}

fn allows_two_walls(played: &Line<Position>, better: &Line<Position>) -> Option<Insight> {
    let suffered = |line: &Line<Position>| line.turns_by(line.rival()).map(|step| step.added(line.seat)).sum::<u8>();
    let replies: Vec<_> = played.turns_by(played.rival()).take(2).collect();
    let walls: Vec<_> = replies.iter().filter_map(|step| step.wall()).collect();
    let steps: u8 = replies.iter().map(|step| step.added(played.seat)).sum();
    let idea = guards_the_path(better).or_else(|| keeps_routes(better)).map_or(TWO_WALLS, |defence| defence.idea);
    (walls.len() == 2 && steps > NOTABLE && steps >= suffered(better) + NOTABLE)
        .then(|| insight!(idea, key::FAULT_ALLOWS_WALLS, walls = Fact::naming(walls), steps = steps))
}

fn allows_jump(played: &Line<Position>, better: &Line<Position>) -> Option<Insight> {
    let jump = played.reply().filter(|reply| reply.gained() >= NOTABLE)?;
    (!can_jump(&better.first().after)).then(|| insight!(JUMP, key::FAULT_JUMP, square = jump.named()))
}

fn walls_too_soon(played: &Line<Position>, better: &Line<Position>) -> Option<Insight> {
    played.first().wall().and(waits_with_wall(better))?;
    Some(insight!(COMMIT, key::FAULT_TOO_SOON, steps = played.first().added(played.rival())))
}

fn walls_itself_in(played: &Line<Position>, better: &Line<Position>) -> Option<Insight> {
    let step = Some(played.first()).filter(|step| step.wall().is_some())?;
    let [cost, steps] = [played.seat, played.rival()].map(|seat| step.added(seat));
    (cost > steps && cost > better.first().added(played.seat))
        .then(|| insight!(DETOUR, key::FAULT_OWN_DETOUR, cost = cost, steps = steps))
}

/// A wall was spent where the pawn should have moved, and it gained little or left the rival with more.
fn wastes_wall(played: &Line<Position>, better: &Line<Position>) -> Option<Insight> {
    let should_move = better.first().wall().is_none() && !better.first().turn.wins();
    let step = Some(played.first()).filter(|step| step.wall().is_some() && should_move)?;
    let [walls, theirs] = [played.seat, played.rival()].map(|seat| step.after.walls_in_hand(seat));
    let steps = step.added(played.rival());
    let message = if steps < NOTABLE { key::FAULT_WALL_WASTED } else { key::FAULT_WALLS_SHORT };
    (steps < NOTABLE || walls < theirs).then(|| insight!(WALLS, message, steps = steps, walls = walls, theirs = theirs))
}

/// The rival steps past the place where the better turn would have lengthened their path.
fn lets_through(played: &Line<Position>, better: &Line<Position>) -> Option<Insight> {
    let (wall, reply) = (better.first().wall()?, played.reply().filter(|reply| reply.gained() > 0)?);
    let is_too_late = detour(&reply.after, wall, played.rival()) == Some(0);
    (better.first().added(played.rival()) > played.first().added(played.rival()) && is_too_late)
        .then(|| insight!(DETOUR, key::FAULT_LETS_THROUGH, square = reply.named()))
}

/// The better turn is a wall that gains more steps.
fn walls_too_little(played: &Line<Position>, better: &Line<Position>) -> Option<Insight> {
    let gain = |line: &Line<Position>| line.first().added(line.rival()).saturating_sub(line.first().added(line.seat));
    (gain(better) > gain(played) + played.first().gained()).then(|| insight!(DETOUR, DETOUR.missed))
}

/// The pawn runs although the rival would get there first, and the better turn is a wall in their way.
fn runs_from_behind(played: &Line<Position>, better: &Line<Position>) -> Option<Insight> {
    let step = Some(played.first()).filter(|step| step.wall().is_none() && better.first().added(played.rival()) > 0)?;
    let [steps, theirs] = [played.seat, played.rival()].map(|seat| distance(&step.after, seat));
    (theirs <= steps).then(|| insight!(RACE, key::FAULT_RUNS_BEHIND, steps = steps, theirs = theirs))
}

fn loses_time(played: &Line<Position>, better: &Line<Position>) -> Option<Insight> {
    let step = played.first();
    let [steps, theirs] = [played.seat, played.rival()].map(|seat| distance(&step.after, seat));
    (step.wall().is_none() && step.gained() == 0 && better.first().gained() > 0)
        .then(|| insight!(RACE, key::FAULT_LOSES_TIME, steps = steps, theirs = theirs))
}

fn loses_the_race(played: &Line<Position>, better: &Line<Position>) -> Option<Insight> {
    let is_lost =
        |line: &Line<Position>| line.turns_by(line.rival()).any(|step| has_won_race(&step.after, line.rival()));
    let reply = played.reply().filter(|reply| has_won_race(&reply.after, played.rival()) && !is_lost(better))?;
    let [steps, theirs] = [played.seat, played.rival()].map(|seat| distance(&reply.after, seat));
    Some(insight!(RACE, key::FAULT_RACE, reply = reply.named(), steps = steps, theirs = theirs))
}
