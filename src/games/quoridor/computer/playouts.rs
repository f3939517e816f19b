//! Four-player Quoridor at full strength: each move is judged by playing the game out many times.
//!
//! Looking further ahead does not help with four players, because the result turns on who walls whom. A playout
//! has each player do what people do, which is to run, and now and then to wall whoever is ahead.

use std::time::Instant;

use fastrand::Rng;

use super::moves::play_with_paths;
use crate::computer::{Limits, SCORE_PER_LOGIT, Score, SearchResult, WIN};
use crate::games::quoridor::rules::{Action, Paths, Position, Square, Wall};
use crate::rules::{Rules, Seat, Status};

/// A longer playout has no winner.
const MAX_TURNS: u64 = 300;
/// The chance that a player who is behind walls the leader, before that is urgent.
const WALLING_CHANCE: f32 = 0.4;
/// How many random walls such a player looks at.
const WALLS_TRIED: usize = 3;
/// The weight that UCB1 gives to trying a move that has had few playouts.
const EXPLORATION: f32 = 0.6;
/// A playout's win is multiplied by this for each turn that it took, so that a sure winner takes the quickest way.
const DISCOUNT: f32 = 0.998;
/// What a step that is not towards the goal loses, so that a sure loser does not wander.
const AIMLESS: f32 = 0.01;

#[derive(Clone, Copy)]
struct Playout {
    position: Position,
    paths: [Paths; 4],
}

impl Playout {
    fn new(position: Position) -> Self {
        Self { position, paths: Seat::ALL.map(|seat| position.shortest_paths(seat).unwrap_or_default()) }
    }

    /// Returns `None` for a wall that cuts a pawn off.
    fn after(&self, action: Action) -> Option<Self> {
        let (position, paths) = play_with_paths(&self.position, self.paths, action)?;
        Some(Self { position, paths })
    }

    /// The mover's rivals, in their order of play.
    fn rivals(&self) -> impl Iterator<Item = Seat> {
        let following = (1..4).map(|later| Seat::ALL[(self.position.mover().index() + later) % 4]);
        following.filter(|&seat| !self.position.has_left(seat))
    }

    /// How many steps longer the seat's path is in `next`.
    fn detour(&self, next: &Self, seat: Seat) -> i32 {
        i32::from(next.paths[seat].length) - i32::from(self.paths[seat].length)
    }

    fn wall_the_leader(&self, rng: &mut Rng) -> Option<Self> {
        let mover = self.position.mover();
        let leader = self.rivals().min_by_key(|&seat| self.paths[seat].length)?;
        let is_behind = self.paths[leader].length < self.paths[mover].length;
        let is_urgent = self.paths[leader].length == 1;
        if self.position.walls_in_hand(mover) == 0 || !is_behind || !is_urgent && rng.f32() >= WALLING_CHANCE {
            return None;
        }
        let walls = self.paths[leader].across.and(self.position.grid().fitting());
        let mut random_wall = || walls.iter().nth(rng.usize(..walls.len().max(1) as usize));
        let gain = |next: &Self| self.detour(next, leader) - self.detour(next, mover);
        let tried = (0..WALLS_TRIED).filter_map(|_| self.after(Action::Wall(random_wall()?)));
        tried.filter(|next| gain(next) > 0).max_by_key(gain)
    }

    fn run(&self, rng: &mut Rng) -> Option<Self> {
        let mover = self.position.mover();
        let targets = self.position.pawn_targets();
        let nearer = targets & self.paths[mover].nearer;
        let jumps = nearer & !self.position.grid().spread(self.position.pawn(mover)?.bit());
        let squares = [jumps, nearer, targets].into_iter().find(|&squares| squares != 0)?;
        self.after(Action::Pawn(Square::each_in(squares).nth(rng.usize(..squares.count_ones() as usize))?))
    }

    /// The winner, and how many turns it took.
    fn finish(mut self, rng: &mut Rng) -> (Option<Seat>, u64) {
        for turns in 1..MAX_TURNS {
            if let Status::Over(outcome) = self.position.status() {
                return (outcome.winner, turns);
            }
            let next = self.wall_the_leader(rng).or_else(|| self.run(rng));
            self = next.unwrap_or_else(|| Self { position: self.position.after(Action::Pass), ..self });
        }
        (None, MAX_TURNS)
    }
}

/// A first move, with the results of its playouts.
struct Arm {
    action: Action,
    start: Playout,
    penalty: f32,
    playouts: f32,
    wins: f32,
}

impl Arm {
    /// The pawn's moves, and the walls that lengthen a rival's path.
    fn all(root: &Playout) -> Vec<Self> {
        let mover = root.position.mover();
        let arm = |action: Action| {
            let start = root.after(action)?;
            let is_aimless = matches!(action, Action::Pawn(_)) && root.detour(&start, mover) >= 0;
            Some(Self { action, start, penalty: if is_aimless { AIMLESS } else { 0.0 }, playouts: 0.0, wins: 0.0 })
        };
        let targets = root.position.pawn_targets();
        let is_useful = |arm: &Self| targets == 0 || root.rivals().any(|rival| root.detour(&arm.start, rival) > 0);
        let walls = root.position.legal_walls().iter().filter_map(|wall: Wall| arm(Action::Wall(wall)));
        walls.filter(is_useful).chain(Square::each_in(targets).filter_map(|square| arm(Action::Pawn(square)))).collect()
    }

    fn mean(&self) -> f32 {
        self.wins / self.playouts.max(1.0)
    }

    fn upper_bound(&self, log_of_all_playouts: f32) -> f32 {
        self.mean() - self.penalty + EXPLORATION * (log_of_all_playouts / self.playouts.max(f32::EPSILON)).sqrt()
    }
}

/// Chooses by UCB1. Each depth that is reported has twice the playouts of the one before.
pub fn search(
    position: &Position,
    limits: &Limits,
    rng: &mut Rng,
    mut report: impl FnMut(&SearchResult),
) -> Option<SearchResult> {
    let started = Instant::now();
    let mover = Some(position.mover());
    let mut arms = Arm::all(&Playout::new(*position));
    if let Some(arm) = arms.iter().find(|arm| arm.start.position.status() != Status::ToMove(arm.start.position.mover()))
    {
        return Some(SearchResult { action: arm.action.into(), score: WIN - 1, depth: 1, nodes: 1 }).inspect(report);
    }

    let mut nodes = 0;
    for playouts in 1_u64.. {
        let log = ((playouts + 1) as f32).ln();
        let arm = arms.iter_mut().max_by(|one, other| one.upper_bound(log).total_cmp(&other.upper_bound(log)))?;
        let (winner, turns) = arm.start.finish(rng);
        arm.playouts += 1.0;
        arm.wins += if winner == mover { DISCOUNT.powi(turns as i32) } else { 0.0 };
        nodes += turns;

        let rounds = playouts / arms.len() as u64;
        let is_last = rounds > 0 && (limits.has_run_out_of_nodes(nodes) || limits.has_run_out_of_time(started));
        if is_last || rounds.is_power_of_two() && playouts.is_multiple_of(arms.len() as u64) {
            let found = most_played(&arms, rounds.ilog2() + 1, nodes)?;
            if is_last {
                return Some(found);
            }
            report(&found);
        }
    }
    None
}

fn most_played(arms: &[Arm], depth: u32, nodes: u64) -> Option<SearchResult> {
    let by_playouts =
        |one: &&Arm, other: &&Arm| one.playouts.total_cmp(&other.playouts).then(one.wins.total_cmp(&other.wins));
    let best = arms.iter().max_by(by_playouts)?;
    let chance = best.mean().clamp(0.001, 0.999);
    let score = (SCORE_PER_LOGIT as f32 * (chance / (1.0 - chance)).ln()) as Score;
    Some(SearchResult { action: best.action.into(), score, depth, nodes })
}

/// Each seat's share of the wins, in playouts of about this many positions in all.
pub fn chances(position: &Position, nodes: u64) -> [f32; 4] {
    let start = Playout::new(*position);
    let mut rng = Rng::with_seed(0);
    let mut wins = [0.0_f32; 4];
    let mut searched = 0;
    while searched < nodes {
        let (winner, turns) = start.finish(&mut rng);
        if let Some(winner) = winner {
            wins[winner] += 1.0;
        }
        searched += turns;
    }
    let total = wins.iter().sum::<f32>().max(1.0);
    wins.map(|own| own / total)
}
