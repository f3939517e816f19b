//! The training loop. Each generation plays games with the latest network, and then learns from recent games.
//!
//! The folder holds each generation's games, a checkpoint, and `latest.nnue`. A run that is stopped
//! loses at most the generation in hand, and goes on to the same networks as one that was not.

use std::collections::VecDeque;
use std::fs;
use std::io::{Write, stdout};
use std::path::{Path, PathBuf};
use std::time::Instant;

use fastrand::Rng;
use turnstone::computer::Score;
use turnstone::computer::encode::Encode;
use turnstone::computer::network::Network;
use turnstone::rules::Variant;

use crate::Error;
use crate::model::{Losses, Model};
use crate::player::Player;
use crate::record::Record;
use crate::sample::{self, Sample};
use crate::self_play::SelfPlay;

const BATCH: usize = 1024;
/// The share of games that are played to the end, so that the network learns how to finish.
const PLAYED_OUT: f32 = 0.25;
/// In the other games a side resigns at this score, which is odds of 99 to 1.
const RESIGNATION: Score = 920;
/// A copy of the network is kept after every so many generations, for matches.
const KEEP_EVERY: u64 = 20;

#[derive(clap::Args)]
pub struct Options {
    /// Where games and networks are kept
    pub folder: PathBuf,
    /// Stop once there are this many generations
    #[arg(long)]
    pub generations: u64,
    /// The positions that each generation plays
    #[arg(long, default_value_t = 10_000)]
    pub positions: usize,
    /// The positions searched for each action
    #[arg(long, default_value_t = 200)]
    pub nodes: u64,
    /// How often a position is learned from, on average
    #[arg(long, default_value_t = 6)]
    pub reuse: usize,
    /// How much of a position's target comes from the rest of its game, and not from its own search
    #[arg(long, default_value_t = 0.8)]
    pub later_share: f32,
    /// The learning rate
    #[arg(long, default_value_t = 0.002)]
    pub rate: f32,
    /// Learn from at most this many generations, and from no more than the later half
    #[arg(long, default_value_t = 15)]
    pub window: u64,
}

impl Options {
    fn games(&self, generation: u64) -> PathBuf {
        self.folder.join(format!("games-{generation}.txt"))
    }

    /// How many generations are learned from once this one is played.
    fn window(&self, generation: u64) -> u64 {
        generation.div_ceil(2).clamp(1, self.window.max(1))
    }
}

/// The file has its name only once it is whole.
fn write(path: &Path, bytes: &[u8]) -> Result<(), Error> {
    let partial = path.with_extension("partial");
    fs::write(&partial, bytes)?;
    Ok(fs::rename(partial, path)?)
}

fn samples<N: Encode>(games: &str, options: &Options) -> Result<Vec<Sample<N>>, Error> {
    let mut samples = Vec::new();
    for line in games.lines() {
        samples.extend(sample::samples(&Record::parse(line)?, options.later_share));
    }
    Ok(samples)
}

/// The number of finished generations, and the model after them.
fn resume<N: Encode>(checkpoint: &Path, seed: u64) -> Result<(u64, Model<N>), Error> {
    if !checkpoint.exists() {
        return Ok((0, Model::random(&mut Rng::with_seed(seed))));
    }
    let bytes = fs::read(checkpoint)?;
    let read =
        |(generation, model): (&[u8; 8], _)| Some((u64::from_le_bytes(*generation), Model::from_checkpoint(model)?));
    bytes.split_first_chunk().and_then(read).ok_or_else(|| "the folder's checkpoint is for another game".into())
}

fn play_generation<N: Encode>(
    model: &Model<N>,
    options: &Options,
    variants: &[Variant],
    rng: &mut Rng,
) -> Result<String, Error> {
    let network = Network::from_bytes::<N>(&model.quantised()).ok_or("the model has the wrong size")?;
    let player = Player::new::<N>(&network);
    let mut games = String::new();
    let mut positions = 0;
    for &variant in variants.iter().cycle() {
        if positions >= options.positions {
            break;
        }
        let resignation = (rng.f32() >= PLAYED_OUT).then_some(RESIGNATION);
        let record = SelfPlay { player, nodes: options.nodes, resignation }.play::<N>(variant, rng)?;
        positions += record.steps.len();
        games.extend([&record.to_string(), "\n"]);
    }
    Ok(games)
}

pub fn run<N: Encode>(options: &Options, variants: &[Variant], seed: u64) -> Result<(), Error> {
    fs::create_dir_all(&options.folder)?;
    let checkpoint = options.folder.join("checkpoint");
    let (finished, mut model) = resume::<N>(&checkpoint, seed)?;
    let mut recent = VecDeque::new();
    for generation in (finished + 1).saturating_sub(options.window(finished + 1)) + 1..=finished {
        recent.push_back(samples(&fs::read_to_string(options.games(generation))?, options)?);
    }

    for generation in finished + 1..=options.generations {
        let started = Instant::now();
        let mut rng = Rng::with_seed(seed << 32 | generation);
        let games = play_generation(&model, options, variants, &mut rng)?;
        write(&options.games(generation), games.as_bytes())?;
        recent.push_back(samples(&games, options)?);
        recent.drain(..recent.len().saturating_sub(options.window(generation) as usize));

        let playing = started.elapsed();
        let mut losses = Losses::default();
        for _ in 0..(options.positions * options.reuse).div_ceil(BATCH) {
            let pick = |_| {
                let samples = &recent[rng.usize(..recent.len())];
                &samples[rng.usize(..samples.len())]
            };
            let batch: Vec<_> = (0..BATCH).map(pick).collect();
            model.learn(&batch, options.rate, &mut rng, &mut losses);
        }

        write(&options.folder.join("latest.nnue"), &model.quantised())?;
        if generation % KEEP_EVERY == 0 {
            write(&options.folder.join(format!("generation-{generation}.nnue")), &model.quantised())?;
        }
        write(&checkpoint, &[&generation.to_le_bytes()[..], &model.checkpoint()].concat())?;
        writeln!(
            stdout(),
            "generation {generation}: {} games in {playing:.0?}, value loss {:.4}, prior loss {:.3}, {:.0?} in all",
            games.lines().count(),
            losses.value / losses.samples,
            losses.prior / losses.samples,
            started.elapsed(),
        )?;
    }
    Ok(())
}
