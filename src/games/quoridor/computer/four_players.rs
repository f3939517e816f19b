//! How the lower levels search and judge four-player Quoridor: best-reply search.
//!
//! The three rivals count as one side. Each round, one of them at most walls the hero, and the
//! others just run. Assuming that all three gang up would make every line look lost.

use super::moves::{code, key};
use crate::computer::Score;
use crate::computer::node::{Breadth, Candidate, Evaluator, NAT, Node, TwoSided};
use crate::computer::parameters::Parameters;
use crate::games::quoridor::rules::{Action, Position, Square};
use crate::rules::{Rules, Seat, Status};

/// The evaluation for four players, which has no network.
pub struct HandWritten;

#[derive(Clone, Copy)]
pub struct FourPlayerNode {
    position: Position,
    distances: [u8; 4],
    player: Seat,
    /// Whether a rival has placed a wall since the hero's turn.
    replied: bool,
}

/// How well a seat is doing, on its own. Higher is better.
fn standing(position: &Position, seat: Seat, distance: u8) -> Score {
    // Walls are dear, because the other two rivals gain from any that is spent.
    let walls = position.walls_in_hand(seat);
    260 * Score::from(walls) + 200 * Score::from(walls > 0) - 100 * Score::from(distance)
}

impl FourPlayerNode {
    pub fn new(position: Position, player: Seat) -> Self {
        Self { position, distances: Seat::ALL.map(|seat| position.distance(seat).unwrap_or(0)), player, replied: false }
    }

    fn rivals(&self) -> impl Iterator<Item = Seat> {
        self.position.pawns().map(|(seat, _)| seat).filter(|&seat| seat != self.player)
    }

    fn signed(&self, for_hero: Score) -> Score {
        if self.side() { for_hero } else { -for_hero }
    }
}

impl Node for FourPlayerNode {
    type Move = Action;

    fn seat(&self) -> Seat {
        self.position.mover()
    }

    fn key(&self) -> u64 {
        key(&self.position, self.replied.into())
    }

    fn child(&self, action: Action) -> Option<Self> {
        let is_wall = matches!(action, Action::Wall(_));
        let mut child = Self { position: self.position.after(action), ..*self };
        child.replied = !self.side() && (self.replied || is_wall);
        for (seat, _) in self.position.pawns().filter(|&(seat, _)| is_wall || seat == self.position.mover()) {
            child.distances[seat] = child.position.distance(seat)?;
        }
        Some(child)
    }

    fn is_aimless(&self, child: &Self) -> bool {
        child.distances[self.player] >= self.distances[self.player]
            && self.rivals().all(|rival| child.distances[rival] <= self.distances[rival])
    }
}

impl TwoSided for FourPlayerNode {
    /// The priors only put the pawn's moves first, so no move is pruned for being unlikely.
    const PARAMETERS: Parameters = Parameters {
        prior_reduction: 44,
        late_reduction: 14,
        pruning_depth: 1000,
        futility_margin: 200,
        history_weight: 300,
        killer_bonus: 300,
        wide_depth: 0,
    };

    fn side(&self) -> bool {
        self.position.mover() == self.player
    }

    fn result(&self) -> Option<Score> {
        let Status::Over(outcome) = self.position.status() else { return None };
        Some(self.signed(if outcome.winner == Some(self.player) { 1 } else { -1 }))
    }

    fn code(action: Action) -> usize {
        code(action)
    }
}

impl Evaluator<FourPlayerNode> for HandWritten {
    fn evaluate(&mut self, node: &FourPlayerNode) -> Score {
        let standing = |seat: Seat| standing(&node.position, seat, node.distances[seat]);
        let best = node.rivals().map(standing).max().unwrap_or(0);
        let mean = node.rivals().map(standing).sum::<Score>() / node.rivals().count().max(1) as Score;
        node.signed(standing(node.player) - best.midpoint(mean))
    }

    fn list_moves(&mut self, node: &FourPlayerNode, _: Breadth, list: &mut Vec<Candidate<Action>>) {
        let position = &node.position;
        let mover = position.mover();
        let mut add = |mv: Action, prior: i32| list.push(Candidate { mv, prior });
        let steps = Square::each_in(position.pawn_targets());
        let victim = if node.side() {
            steps.for_each(|square| add(Action::Pawn(square), NAT));
            node.rivals().min_by_key(|&seat| node.distances[seat])
        } else {
            let best = steps.min_by_key(|&square| position.grid().distance(square, position.goal(mover).edge()));
            if let Some(square) = best {
                add(Action::Pawn(square), NAT);
            }
            (!node.replied).then_some(node.player)
        };
        if position.pawn_targets() == 0 {
            position.each_legal(|action| add(action, 0));
        } else if let Some(victim) = victim.filter(|_| position.walls_in_hand(mover) > 0) {
            let walls = position.shortest_paths(victim).unwrap_or_default().across.and(position.grid().fitting());
            walls.iter().for_each(|wall| add(Action::Wall(wall), 0));
        }
    }
}
