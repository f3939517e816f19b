//! The training loop. Each generation plays games with the latest network, and meanwhile learns from earlier ones.
//!
//! A run that is stopped loses at most its current generation, and goes on to the same networks as one that was not.

use std::collections::VecDeque;
use std::io::{Write, stdout};
use std::path::PathBuf;

use cpu_time::{ProcessTime, ThreadTime};
use fastrand::Rng;
use turnstone::computer::accumulator::{BLOCK_WIDTH, MAX_BLOCKS};
use turnstone::computer::network::Network;

use crate::curriculum::Curriculum;
use crate::files::{read, read_text, write};
use crate::folder::{Folder, Origin, Plan};
use crate::model::{Losses, Model};
use crate::player::Searched;
use crate::record::Record;
use crate::sample::{self, Sample};
use crate::schedule::{Changes, Schedule};
use crate::self_play::SelfPlay;
use crate::{DEFAULT_SEED, Error, parallel};

const BATCH: usize = 1024;
/// The share of games that are played to the end, so that the network learns how to finish.
const PLAYED_OUT: f32 = 0.25;
/// In the other games the losers resign once one seat has this chance.
const RESIGNATION: f32 = 0.97;
/// The share of games that begin with an opening that people play, if the game has any.
const KNOWN_OPENINGS: f32 = 0.3;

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
    #[command(flatten)]
    pub changes: Changes,
}

impl Options {
    /// The plan that the folder remembers, or else the game's own, with the options that were given now.
    fn plan(&self, earlier: Option<Plan>, curriculum: &Curriculum, seed: Option<u64>) -> Result<Plan, Error> {
        let from = self.from.clone().map(Origin::File).or(self.from_nothing.then_some(Origin::Nothing));
        let earlier = earlier.unwrap_or_else(|| Plan {
            from: from.clone().unwrap_or(Origin::Bundled),
            seed: DEFAULT_SEED,
            schedule: curriculum.schedule,
        });
        if from.is_some_and(|from| from != earlier.from) {
            return Err(format!("{} began with another network, so use a new folder", self.folder.display()).into());
        }
        Ok(Plan { seed: seed.unwrap_or(earlier.seed), schedule: earlier.schedule.with(&self.changes), ..earlier })
    }
}

fn first_model<N: Searched>(from: &Origin, curriculum: &Curriculum, rng: &mut Rng) -> Result<Model<N>, Error> {
    let model = match from {
        Origin::File(path) => Model::from_network(&read(path)?),
        Origin::Nothing => Some(Model::random(rng)),
        Origin::Bundled => Model::from_network(curriculum.bundled),
    };
    Ok(model.ok_or("that is not a network for this game")?)
}

/// A run between two generations.
struct Run<'a, N: Searched> {
    folder: Folder<'a>,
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
        // The first generation has no earlier games to learn from.
        let warm_up = self.schedule.warm_up.max(1);
        let learning = ThreadTime::try_now()?;
        // Learning uses one core, so the others would wait for it if it came after the games.
        let (games, losses) = parallel::join(
            || play_generation::<N>(&network, &self.schedule, self.curriculum, playing_rng),
            || (generation > warm_up).then(|| learn(&mut self.model, &self.recent, &self.schedule, rng)),
        );
        let (games, learning) = (games?, learning.try_elapsed()?);
        write(&self.folder.games_file(generation), games.as_bytes())?;
        let positions = self.remember(&games)?;
        let earlier = std::mem::replace(&mut self.network, self.model.quantised());
        self.folder.save_network(generation, &self.network)?;
        self.folder.save_checkpoint(generation, &self.model)?;

        let learned = if let Some(Losses { samples, value, prior }) = losses {
            let effect = if earlier == self.network { " (too little yet to change the network)" } else { "" };
            format!("value loss {:.4}, prior loss {:.3}{effect}", value / samples, prior / samples)
        } else {
            format!("no learning until generation {}", warm_up + 1)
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
        for (number, line) in (1..).zip(games.lines()) {
            let record = Record::parse(line).map_err(|error| format!("line {number}: {error}"))?;
            samples.extend(sample::samples(&record, self.schedule.later_share));
        }
        if samples.is_empty() {
            return Err("the games have no positions".into());
        }
        let positions = samples.len();
        self.recent.push_back(samples);
        self.recent.drain(..self.recent.len().saturating_sub(self.schedule.window as usize));
        Ok(positions)
    }

    /// Reads the games of the window again. The newest come last.
    fn recall(&mut self, finished: u64) -> Result<(), Error> {
        for generation in finished.saturating_sub(self.schedule.window) + 1..=finished {
            let file = self.folder.games_file(generation);
            let remember = |games: String| {
                self.remember(&games).map_err(|error| format!("cannot use {}: {error}", file.display()).into())
            };
            if let Err(error) = read_text(&file).and_then(remember) {
                let way_out = match finished - generation {
                    0 => "name the folder's network with --from, and use a new folder".to_owned(),
                    later => format!("use --window {later}"),
                };
                return Err(format!("{error}; to go on without it, {way_out}").into());
            }
        }
        Ok(())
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

pub fn run<N: Searched>(options: &Options, curriculum: &Curriculum, seed: Option<u64>) -> Result<(), Error> {
    if !(1..=MAX_BLOCKS).any(|blocks| blocks * BLOCK_WIDTH == options.width) {
        return Err(format!("--width is a multiple of {BLOCK_WIDTH}, up to {}", MAX_BLOCKS * BLOCK_WIDTH).into());
    }
    let folder = Folder::open(&options.folder)?;
    let checkpoint = folder.checkpoint::<N>()?;
    let plan = options.plan(folder.plan()?, curriculum, seed)?;
    let rng = &mut Rng::with_seed(plan.seed);
    let (finished, mut model) = match checkpoint {
        Some(checkpoint) => checkpoint,
        None => (0, first_model(&plan.from, curriculum, rng)?),
    };
    if options.generations <= finished {
        return Ok(writeln!(stdout(), "nothing to do: the folder has {finished} generations, so ask for more")?);
    }
    while model.width() < options.width {
        model = model.widened(rng);
    }
    let (schedule, network) = (plan.schedule, model.quantised());
    let mut run = Run { folder, curriculum, schedule, model, network, recent: VecDeque::new() };
    run.recall(finished)?;
    run.folder.save_plan(&plan)?;
    if finished == 0 {
        // This way no crash can leave a network without a checkpoint.
        run.folder.save_checkpoint(0, &run.model)?;
    }
    let (width, in_force) = (run.model.width(), serde_json::to_string(&plan)?);
    writeln!(stdout(), "after {finished} generations, with {width} sums and these options: {in_force}")?;
    for generation in finished + 1..=options.generations {
        let report = run.advance(generation, &mut Rng::with_seed(plan.seed << 32 | generation))?;
        writeln!(stdout(), "{report}")?;
    }
    Ok(())
}
