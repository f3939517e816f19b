//! What is wrong with a turn, beside a better one.

use super::merits::{guards_the_path, keeps_routes, waits_with_wall};
use super::{COMMIT, DETOUR, JUMP, LAST_STAND, NOTABLE, RACE, TWO_ROUTES, TWO_WALLS, WALLS};
use crate::coach::{Fact, Insight, Line, insight, missed};
use crate::games::quoridor::rules::Position;
use crate::games::quoridor::threats::{can_jump, detour, distance, has_won_race};
use crate::text::key;

/// The tests are in the order of how much each says.
pub fn first(played: &Line<Position>, better: &Line<Position>) -> Option<Insight> {
    let tests = [
        misses_the_win,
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

fn misses_the_win(_: &Line<Position>, better: &Line<Position>) -> Option<Insight> {
    better.first().turn.wins().then(|| insight!(RACE, key::FAULT_MISSED_WIN))
}

fn allows_the_win(played: &Line<Position>, better: &Line<Position>) -> Option<Insight> {
    let loses_at_once = |line: &Line<Position>| line.reply().is_some_and(|reply| reply.turn.wins());
    let is_unstopped = distance(&played.first().before, played.rival()) == 1;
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
    (walls.len() == 2 && steps > NOTABLE && steps >= suffered(better) + NOTABLE).then(|| {
        let idea = guards_the_path(better).or_else(|| keeps_routes(better)).map_or(TWO_WALLS, |defence| defence.idea);
        insight!(idea, key::FAULT_ALLOWS_WALLS, walls = Fact::naming(walls), steps = steps)
    })
}

fn allows_jump(played: &Line<Position>, better: &Line<Position>) -> Option<Insight> {
    let jump = played.reply().filter(|reply| reply.gained() >= NOTABLE)?;
    (!can_jump(&better.first().after)).then(|| insight!(JUMP, key::FAULT_JUMP, square = jump.named()))
}

fn walls_too_soon(played: &Line<Position>, better: &Line<Position>) -> Option<Insight> {
    Some(played.first()).filter(|step| step.added(played.rival()) > 0).and(waits_with_wall(better))?;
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
    let step = Some(played.first()).filter(|step| step.wall().is_some() && better.first().wall().is_none())?;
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
