//! A network with search parameters, which together choose moves.

use std::path::Path;

use fastrand::Rng;
use turnstone::computer::encode::{Chances, Encode, LogOdds};
use turnstone::computer::network::Network;
use turnstone::computer::node::{Breadth, TwoSided};
use turnstone::computer::parameters::Parameters;
use turnstone::computer::search::Search;
use turnstone::computer::simd::Baseline;
use turnstone::computer::tree_search::TreeSearch;
use turnstone::computer::{Limits, SCORE_PER_LOGIT, Score};
use turnstone::games::battle::rules as battle;
use turnstone::games::gipf::rules as gipf;
use turnstone::games::quoridor::computer::{FourPlayerNode, TwoPlayerNode};
use turnstone::rules::{Rules, Seat, Status};

use crate::{Error, files};

/// Taken off a move for each time that its position has been seen, so that play never goes in circles.
const REPETITION: Score = 60;

/// What self-play needs of a game, whichever search it uses.
pub trait Searched: Encode {
    /// The best move and what it is worth. `bias` is as for [`Search::run`].
    fn think(
        &self,
        network: &Network,
        limits: &Limits,
        bias: impl FnMut(&Self) -> Option<Score>,
    ) -> Option<(Self::Move, LogOdds)>;

    /// Each seat's points, if the game is over or as good as over.
    fn ending(&self) -> Option<Chances>;
}

/// A game for two that has a network.
pub trait Duel: Searched + TwoSided {}

macro_rules! duels {
    ($($node:ty),+) => {$(
        impl Duel for $node {}

        impl Searched for $node {
            fn think(
                &self,
                network: &Network,
                limits: &Limits,
                bias: impl FnMut(&Self) -> Option<Score>,
            ) -> Option<(Self::Move, LogOdds)> {
                let (best, score) = Player::new::<Self>(network).search(self, limits, bias)?;
                Some((best, [score as f32, 0.0, 0.0]))
            }

            fn ending(&self) -> Option<Chances> {
                let first = (result_for(self, true)? as f32).midpoint(1.0);
                Some([first, 1.0 - first, 0.0, 0.0])
            }
        }
    )+};
}

duels!(TwoPlayerNode, gipf::Position, battle::Position);

impl Searched for FourPlayerNode {
    fn think(
        &self,
        network: &Network,
        limits: &Limits,
        bias: impl FnMut(&Self) -> Option<Score>,
    ) -> Option<(Self::Move, LogOdds)> {
        let (found, chances) = TreeSearch::new(network.evaluator(), limits).run(self, bias, |_| {})?;
        let scores: Vec<_> =
            self.seats_in_turn().map(|seat| SCORE_PER_LOGIT as f32 * chances[seat].max(1e-4).ln()).collect();
        Some((found.action.try_into().ok()?, std::array::from_fn(|place| (scores[place] - scores[3]).round())))
    }

    fn ending(&self) -> Option<Chances> {
        let Status::Over(outcome) = self.position().status() else { return None };
        Some(Seat::ALL.map(|seat| outcome.share_of(seat)))
    }
}

/// 1, -1 or 0 for a side, if the game is over or as good as over.
pub fn result_for(node: &impl TwoSided, side: bool) -> Option<Score> {
    let result = node.result().or(node.decided().map(Score::signum))?;
    Some(if node.side() == side { result } else { -result })
}

#[derive(Clone, Copy)]
pub struct Player<'a> {
    pub network: &'a Network,
    pub parameters: Parameters,
}

impl<'a> Player<'a> {
    /// With the parameters that the bot uses.
    pub fn new<N: Duel>(network: &'a Network) -> Self {
        Self { network, parameters: N::PARAMETERS }
    }

    /// The best move and its score. `bias` is as for [`Search::run`].
    pub fn search<N: Duel>(
        self,
        node: &N,
        limits: &Limits,
        bias: impl FnMut(&N) -> Option<Score>,
    ) -> Option<(N::Move, Score)> {
        let found = Search::new(self.network.evaluator(), self.parameters, limits).run(node, bias, |_| {})?;
        Some((found.action.try_into().ok()?, found.score))
    }
}

pub fn load<N: Encode>(path: &Path) -> Result<Network, Error> {
    let bytes = files::read(path)?;
    Network::from_bytes::<N>(&bytes).ok_or_else(|| format!("{} is not a network for this game", path.display()).into())
}

/// `seen` has the keys of the game's positions so far.
pub fn repetition_penalty(seen: &[u64], child: &impl Encode) -> Score {
    let key = child.key();
    REPETITION * seen.iter().filter(|&&earlier| earlier == key).count() as Score
}

/// The legal moves that the search would try, with the positions after them.
pub fn children<N: Encode>(node: &N) -> Vec<(N::Move, N)> {
    let mut children = Vec::new();
    node.each_move(&node.survey(Baseline), Breadth::All, |mv, _| {
        children.extend(node.child(mv).map(|child| (mv, child)));
    });
    children
}

pub fn random_child<N: Encode>(node: &N, rng: &mut Rng) -> Option<(N::Move, N)> {
    rng.choice(children(node))
}

/// A move after which the game is about even, by the network's first impression.
pub fn evening_child<N: Encode>(node: &N, network: &Network, rng: &mut Rng) -> Option<(N::Move, N)> {
    /// Any move may be chosen whose chance is within this of the evenest.
    const LEEWAY: f32 = 0.1;
    let even = node.chances_from([0.0; 3])[node.seat()];
    let mut evaluator = network.evaluator();
    let mut distance = |child: &N| (evaluator.chances(child)[node.seat()] - even).abs() + LEEWAY * rng.f32();
    let judged = children(node).into_iter().map(|(mv, child)| (distance(&child), mv, child));
    judged.min_by(|(one, ..), (other, ..)| one.total_cmp(other)).map(|(_, mv, child)| (mv, child))
}
