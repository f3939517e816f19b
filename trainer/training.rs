//! The training loop. Each generation plays games with the latest network, and meanwhile learns from earlier ones.
//!
//! The folder holds each generation's games, a checkpoint, and `latest.nnue`. A run that is stopped
//! loses at most its current generation, and goes on to the same networks as one that was not.

use std::collections::VecDeque;
use std::fs;
use std::io::{Write, stdout};
use std::path::PathBuf;

use cpu_time::{ProcessTime, ThreadTime};
use fastrand::Rng;
use turnstone::computer::accumulator::{BLOCK_WIDTH, MAX_BLOCKS};
use turnstone::computer::network::Network;

use crate::curriculum::Curriculum;
use crate::files::{read, read_text, write};
use crate::model::{Losses, Model};
use crate::player::Searched;
use crate::record::Record;
use crate::sample::{self, Sample};
use crate::schedule::{Changes, Schedule};
use crate::self_play::SelfPlay;
use crate::{Error, parallel};

const BATCH: usize = 1024;
/// The share of games that are played to the end, so that the network learns how to finish.
const PLAYED_OUT: f32 = 0.25;
/// In the other games the losers resign once one seat has this chance.
const RESIGNATION: f32 = 0.97;
/// The share of games that begin with an opening that people play, if the game has any.
const KNOWN_OPENINGS: f32 = 0.3;
/// A copy of the network is kept after every so many generations, for matches.
const KEEP_EVERY: u64 = 20;
const LATEST: &str = "latest.nnue";
const USE_FROM: &str = "to go on from its network, name that with --from and use a new folder";

#[derive(clap::Args)]
pub struct Options {
    /// Where games and networks are kept
    pub folder: PathBuf,
    /// Stop once the folder has this many generations in all
    #[arg(long)]
    pub generations: u64,
    /// Begin a new folder with this network, in place of the bundled one
    #[arg(long)]
    pub from: Option<PathBuf>,
    /// Begin a new folder with a network that knows nothing
    #[arg(long, conflicts_with = "from")]
    pub from_nothing: bool,
    /// Widen the first layer to this many sums, if it has fewer: 128, 256, 384 or 512
    #[arg(long, default_value_t = BLOCK_WIDTH)]
    pub width: usize,
    /// Only play for this many generations at first, because a good network overfits on a few games
    #[arg(long, default_value_t = 12)]
    pub warm_up: u64,
    #[command(flatten)]
    pub changes: Changes,
}

impl Options {
    fn checkpoint_file(&self) -> PathBuf {
        self.folder.join("checkpoint")
    }

    fn games_file(&self, generation: u64) -> PathBuf {
        self.folder.join(format!("games-{generation}.txt"))
    }
}

/// The number of finished generations, and the model after them.
fn resume<N: Searched>(options: &Options, curriculum: &Curriculum, rng: &mut Rng) -> Result<(u64, Model<N>), Error> {
    let checkpoint = options.checkpoint_file();
    if checkpoint.exists() {
        let bytes = read(&checkpoint)?;
        let parse =
            |(finished, model): (&[u8; 8], _)| Some((u64::from_le_bytes(*finished), Model::from_checkpoint(model)?));
        let damaged = || format!("{} is damaged or is for another game; {USE_FROM}", checkpoint.display());
        let (finished, model) = bytes.split_first_chunk().and_then(parse).ok_or_else(damaged)?;
        writeln!(stdout(), "going on from the folder's checkpoint, after generation {finished}")?;
        return Ok((finished, model));
    }
    if options.folder.join(LATEST).exists() {
        return Err(format!("{} has a network but no checkpoint; {USE_FROM}", options.folder.display()).into());
    }
    let model = match &options.from {
        Some(path) => Model::from_network(&read(path)?),
        None if options.from_nothing => Some(Model::random(rng)),
        None => Model::from_network(curriculum.bundled),
    };
    Ok((0, model.ok_or("that is not a network for this game")?))
}

/// A run between two generations.
struct Run<'a, N: Searched> {
    options: &'a Options,
    curriculum: &'a Curriculum,
    schedule: Schedule,
    model: Model<N>,
    /// The model as the bot stores it, which is what plays the next generation.
    network: Vec<u8>,
    /// The samples of each generation in the window, oldest first.
    recent: VecDeque<Vec<Sample<N>>>,
}

impl<N: Searched> Run<'_, N> {
    /// Plays a generation and learns meanwhile. Returns a line for the log.
    fn advance(&mut self, generation: u64, rng: &mut Rng) -> Result<String, Error> {
        let started = ProcessTime::try_now()?;
        let network = Network::from_bytes::<N>(&self.network).ok_or("the model has the wrong size")?;
        let playing_rng = &mut rng.fork();
        let learning = ThreadTime::try_now()?;
        // Learning uses one core, so the others would wait for it if it came after the games.
        let (games, losses) = parallel::join(
            || play_generation::<N>(&network, &self.schedule, self.curriculum, playing_rng),
            || (generation > self.options.warm_up).then(|| learn(&mut self.model, &self.recent, &self.schedule, rng)),
        );
        let (games, learning) = (games?, learning.try_elapsed()?);
        write(&self.options.games_file(generation), games.as_bytes())?;
        let positions = self.remember(&games)?;
        self.network = self.model.quantised();
        self.save_network(generation)?;
        self.save_checkpoint(generation)?;

        let learned = if let Some(Losses { samples, value, prior }) = losses {
            format!("value loss {:.4}, prior loss {:.3}", value / samples.max(1.0), prior / samples.max(1.0))
        } else {
            format!("no learning until generation {}", self.options.warm_up + 1)
        };
        Ok(format!(
            "generation {generation}: {positions} positions, {learned}, {:.1} CPU seconds, {:.1} of them learning",
            started.try_elapsed()?.as_secs_f64(),
            learning.as_secs_f64(),
        ))
    }

    /// Moves the window on to a generation's games, and returns how many positions they have.
    fn remember(&mut self, games: &str) -> Result<usize, Error> {
        let mut samples = Vec::new();
        for line in games.lines() {
            samples.extend(sample::samples(&Record::parse(line)?, self.schedule.later_share));
        }
        let positions = samples.len();
        self.recent.push_back(samples);
        self.recent.drain(..self.recent.len().saturating_sub(self.schedule.window as usize));
        Ok(positions)
    }

    fn save_network(&self, generation: u64) -> Result<(), Error> {
        write(&self.options.folder.join(LATEST), &self.network)?;
        if generation.is_multiple_of(KEEP_EVERY) {
            write(&self.options.folder.join(format!("generation-{generation}.nnue")), &self.network)?;
        }
        Ok(())
    }

    fn save_checkpoint(&self, finished: u64) -> Result<(), Error> {
        write(&self.options.checkpoint_file(), &[&finished.to_le_bytes()[..], &self.model.checkpoint()].concat())
    }
}

/// One generation's games, one to a line.
fn play_generation<N: Searched>(
    network: &Network,
    schedule: &Schedule,
    curriculum: &Curriculum,
    rng: &mut Rng,
) -> Result<String, Error> {
    let play = |index: usize, rng: &mut Rng| {
        let variant = curriculum.variants[index % curriculum.variants.len()];
        let resignation = (rng.f32() >= PLAYED_OUT).then_some(RESIGNATION);
        let opening = rng.choice(curriculum.openings).filter(|_| rng.f32() < KNOWN_OPENINGS).unwrap_or(&"");
        let is_evened = rng.f32() < schedule.evened;
        let self_play = SelfPlay { network, nodes: schedule.nodes, resignation, is_evened, opening };
        let record = self_play.play::<N>(variant, rng)?;
        Ok(format!("{record}\n"))
    };
    parallel::map(schedule.games, rng, play).into_iter().collect()
}

/// Learns from as many samples of the recent generations as `--reuse` allows for the newest one.
fn learn<N: Searched>(
    model: &mut Model<N>,
    recent: &VecDeque<Vec<Sample<N>>>,
    schedule: &Schedule,
    rng: &mut Rng,
) -> Losses {
    let mut losses = Losses::default();
    for _ in 0..(recent.back().map_or(0, Vec::len) * schedule.reuse).div_ceil(BATCH) {
        let pick = |_| {
            let samples = &recent[rng.usize(..recent.len())];
            &samples[rng.usize(..samples.len())]
        };
        let batch: Vec<_> = (0..BATCH).map(pick).collect();
        model.learn(&batch, schedule.rate, rng, &mut losses);
    }
    losses
}

pub fn run<N: Searched>(options: &Options, curriculum: &Curriculum, seed: u64) -> Result<(), Error> {
    if !(1..=MAX_BLOCKS).any(|blocks| blocks * BLOCK_WIDTH == options.width) {
        return Err(format!("--width is a multiple of {BLOCK_WIDTH}, up to {}", MAX_BLOCKS * BLOCK_WIDTH).into());
    }
    let schedule = curriculum.schedule.with(&options.changes);
    fs::create_dir_all(&options.folder)?;
    let rng = &mut Rng::with_seed(seed);
    let (finished, mut model) = resume::<N>(options, curriculum, rng)?;
    while model.width() < options.width {
        model = model.widened(rng);
    }
    let mut run = Run { options, curriculum, schedule, network: model.quantised(), model, recent: VecDeque::new() };
    if finished == 0 {
        // This way no crash can leave a network without a checkpoint.
        run.save_checkpoint(0)?;
    }
    for generation in finished.saturating_sub(schedule.window) + 1..=finished {
        run.remember(&read_text(&options.games_file(generation))?)?;
    }
    for generation in finished + 1..=options.generations {
        let report = run.advance(generation, &mut Rng::with_seed(seed << 32 | generation))?;
        writeln!(stdout(), "{report}")?;
    }
    Ok(())
}
