//! Fits scores to the results of self-play, so that the coach can speak of winning chances.

use std::io::{Write, stdout};

use fastrand::Rng;
use turnstone::computer::network::Network;
use turnstone::computer::{Score, chance};
use turnstone::rules::Variant;

use crate::player::Duel;
use crate::self_play::SelfPlay;
use crate::{Error, parallel};

#[derive(clap::Args)]
pub struct Options {
    #[arg(long, default_value_t = 300, value_parser = crate::positive::<usize>)]
    games: usize,
    /// The positions searched for each action
    #[arg(long, default_value_t = 1_500, value_parser = crate::positive::<u64>)]
    nodes: u64,
}

/// A score, and the points that its side then got: 1, a half or 0.
pub type Observation = (Score, f32);

/// The scale of [`chance`] under which the results are likeliest.
pub fn best_scale(observations: &[Observation]) -> Score {
    let cross_entropy = |scale: Score| -> f64 {
        let surprise = |&(score, points): &Observation| {
            let expected = chance(score, scale).clamp(0.001, 0.999);
            f64::from(-points * expected.ln() - (1.0 - points) * (1.0 - expected).ln())
        };
        observations.iter().map(surprise).sum()
    };
    let scales = (50..=800).step_by(5).map(|scale| (scale, cross_entropy(scale)));
    scales.min_by(|(_, one), (_, other)| one.total_cmp(other)).map_or(0, |(scale, _)| scale)
}

pub fn run<N: Duel>(network: &Network, options: &Options, variant: Variant, rng: &mut Rng) -> Result<(), Error> {
    let self_play = SelfPlay { network, nodes: options.nodes, resignation: None, is_evened: true, opening: "" };
    let mut observations = Vec::new();
    for record in parallel::map(options.games, rng, |_, rng| self_play.play::<N>(variant, rng)) {
        let record = record?;
        for step in record.steps.iter().filter(|step| step.played == step.best) {
            observations.push((step.score(), record.end.ending().map_or(0.5, |points| points[step.node.seat()])));
        }
    }
    let scale = best_scale(&observations);
    writeln!(stdout(), "the scale is {scale}, from {} positions of {} games", observations.len(), options.games)?;
    for tenth in 5..10 {
        let expected = |score: Score| chance(score, scale);
        let is_inside = |&&(score, _): &&Observation| ((expected(score) * 10.0) as u8).min(9) == tenth;
        let inside: Vec<_> = observations.iter().filter(is_inside).collect();
        if inside.is_empty() {
            continue;
        }
        let percent = |sum: f32| 100.0 * sum / inside.len() as f32;
        let predicted = percent(inside.iter().map(|&&(score, _)| expected(score)).sum());
        let scored = percent(inside.iter().map(|&&(_, points)| points).sum());
        writeln!(
            stdout(),
            "{} positions were given {predicted:.0}% on average, and scored {scored:.0}%",
            inside.len()
        )?;
    }
    Ok(())
}
