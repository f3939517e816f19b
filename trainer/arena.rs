//! Matches between networks, and between sets of search parameters.

use std::io::{Write, stdout};
use std::time::Duration;

use fastrand::Rng;
use turnstone::computer::encode::Encode;
use turnstone::computer::network::Network;
use turnstone::computer::node::Node;
use turnstone::computer::parameters::Parameters;
use turnstone::computer::{Limits, Score};
use turnstone::games::quoridor::computer::FourPlayerNode;
use turnstone::rules::{Seat, Variant};

use crate::parameters::{COUNT, changed, named};
use crate::player::{Duel, Player, Searched, evening_child, random_child, repetition_penalty, result_for};
use crate::record::Record;
use crate::{Error, parallel};

/// A longer game counts as a draw.
const MAX_ACTIONS: usize = 900;
const RANDOM_ACTIONS: usize = 3;
const EVENING_ACTIONS: usize = 4;
/// A game ends once both players' scores are beyond this, and they agree on the winner.
const HOPELESS: Score = 800;

#[derive(clap::Args)]
pub struct Options {
    /// How many openings to play, each from every seat
    #[arg(long, default_value_t = 200, value_parser = crate::positive::<u32>)]
    pairs: u32,
    /// The positions searched for each action
    #[arg(long, default_value_t = 5_000, value_parser = crate::positive::<u64>)]
    nodes: u64,
    /// Limit each action by time instead. That is fairer to parameters, but no seed can repeat it
    #[arg(long, value_parser = crate::positive::<u64>)]
    microseconds: Option<u64>,
    /// Give the first network other search parameters, or begin tuning from them, as in `killer_bonus=200`
    #[arg(long, value_delimiter = ',')]
    set: Vec<String>,
}

impl Options {
    fn limits(&self) -> Limits {
        let time = self.microseconds.map(Duration::from_micros);
        Limits { time, nodes: time.is_none().then_some(self.nodes), ..Limits::default() }
    }
}

/// 1 if `players[0]`, who moves first, wins. It is -1 if they lose, and else 0.
fn play<N: Duel>(mut node: N, players: [Player; 2], limits: &Limits) -> Score {
    let first_side = node.side();
    let mut seen = Vec::new();
    // Each player's last score, for the first player.
    let mut scores = [0; 2];
    while seen.len() < MAX_ACTIONS {
        if let Some(result) = result_for(&node, first_side) {
            return result;
        }
        seen.push(node.key());
        let is_first = node.side() == first_side;
        let found =
            players[usize::from(!is_first)].search(&node, limits, |child| Some(-repetition_penalty(&seen, child)));
        let Some((child, score)) = found.and_then(|(mv, score)| Some((node.child(mv)?, score))) else { break };
        scores[usize::from(!is_first)] = if is_first { score } else { -score };
        if scores.iter().all(|own| own * scores[0].signum() > HOPELESS) {
            return scores[0].signum();
        }
        node = child;
    }
    0
}

/// It ends about even, because a lopsided opening is won by whoever gets it, and so tells the players apart less.
fn random_opening<N: Encode>(start: N, network: &Network, rng: &mut Rng) -> N {
    let random = (0..RANDOM_ACTIONS).fold(start, |node, _| random_child(&node, rng).map_or(node, |(_, child)| child));
    (0..EVENING_ACTIONS).fold(random, |node, _| evening_child(&node, network, rng).map_or(node, |(_, child)| child))
}

/// Plays a random opening from both sides. Returns the first player's wins less their losses.
fn play_pair<N: Duel>(start: N, [one, other]: [Player; 2], options: &Options, rng: &mut Rng) -> Score {
    let limits = options.limits();
    let opening = random_opening(start, other.network, rng);
    play(opening, [one, other], &limits) - play(opening, [other, one], &limits)
}

pub fn compare<N: Duel>(
    networks: &[Network; 2],
    options: &Options,
    variant: Variant,
    rng: &mut Rng,
) -> Result<(), Error> {
    let first = Player { network: &networks[0], parameters: changed(N::PARAMETERS, &options.set)? };
    let players = [first, Player::new::<N>(&networks[1])];
    let start = Record::<N>::new(variant)?.end;
    let leads = parallel::map(options.pairs as usize, rng, |_, rng| play_pair(start, players, options, rng));
    report(&leads.iter().map(|&lead| 0.5 + f64::from(lead) / 4.0).collect::<Vec<_>>(), 2)
}

/// Plays each opening four times, with the first network in each seat in turn and the second in the other three.
pub fn one_against_three(networks: &[Network; 2], options: &Options, rng: &mut Rng) -> Result<(), Error> {
    if !options.set.is_empty() {
        return Err("the game for four has no search parameters to set".into());
    }
    let limits = options.limits();
    let start = Record::<FourPlayerNode>::new(Variant::Quoridor4)?.end;
    let points = |mut node: FourPlayerNode, own: Seat| {
        let mut seen = Vec::new();
        while node.ending().is_none() && seen.len() < MAX_ACTIONS {
            seen.push(node.key());
            let network = &networks[usize::from(node.seat() != own)];
            node = node.child(node.think(network, &limits, |child| Some(-repetition_penalty(&seen, child)))?.0)?;
        }
        Some(node.ending()?[own])
    };
    let share = |_, rng: &mut Rng| {
        let opening = random_opening(start, &networks[1], rng);
        Seat::ALL.into_iter().map(|own| f64::from(points(opening, own).unwrap_or(0.25))).sum::<f64>() / 4.0
    };
    report(&parallel::map(options.pairs as usize, rng, share), 4)
}

/// The 95% interval around the mean. One won and one lost opening are added, or a few equal results would seem certain.
pub fn margin(shares: &[f64], mean: f64) -> f64 {
    let squares = shares.iter().chain(&[0.0, 1.0]).map(|own| (own - mean).powi(2));
    1.96 * squares.sum::<f64>().sqrt() / (shares.len() + 2) as f64
}

/// Takes the first network's share of each opening. The games of one opening are not independent, but openings are.
fn report(shares: &[f64], games_each: usize) -> Result<(), Error> {
    let openings = shares.len() as f64;
    let share = shares.iter().sum::<f64>() / openings;
    let margin = margin(shares, share);
    let games = games_each * shares.len();
    Ok(writeln!(stdout(), "the first scores {:.1}% ± {:.1} of {games} games", 100.0 * share, 100.0 * margin)?)
}

/// The parameters, each multiplied by e to the power of its own number.
fn scaled(mut parameters: Parameters, exponents: [f64; COUNT]) -> Parameters {
    for ((_, value), exponent) in named(&mut parameters).into_iter().zip(exponents) {
        *value = (f64::from(*value) * exponent.exp()).round() as i32;
    }
    parameters
}

/// Tunes by SPSA: two opposite random changes play each other, and the parameters drift towards the winner.
pub fn tune<N: Duel>(network: &Network, options: &Options, variant: Variant, rng: &mut Rng) -> Result<(), Error> {
    const CHANGE: f64 = 0.4;
    let start = Record::<N>::new(variant)?.end;
    let parameters = changed(N::PARAMETERS, &options.set)?;
    let mut exponents = [0.0; COUNT];
    for pair in 1..=options.pairs {
        let change = exponents.map(|_| if rng.bool() { CHANGE } else { -CHANGE });
        let moved = |by: f64| std::array::from_fn(|index| exponents[index] + by * change[index]);
        let players = [1.0, -1.0].map(|by| Player { network, parameters: scaled(parameters, moved(by)) });
        let rate = 0.025 * (1.0 - 0.8 * f64::from(pair) / f64::from(options.pairs));
        exponents = moved(rate * f64::from(play_pair(start, players, options, rng)));
        if pair % 200 == 0 || pair == options.pairs {
            writeln!(stdout(), "after {pair} pairs: {:?}", scaled(parameters, exponents))?;
        }
    }
    Ok(())
}
