//! Trains the computer's networks on their own games, measures them, and mines puzzles. The bot does not carry this.
#![allow(clippy::inline_always, reason = "see `simd::vectorised`")]

mod arena;
mod checks;
mod curriculum;
mod files;
mod fit;
mod folder;
mod labels;
mod model;
mod parallel;
mod parameters;
mod player;
mod puzzle_file;
mod puzzles;
mod record;
mod rows;
mod sample;
mod schedule;
mod self_play;
#[cfg(test)]
mod tests;
mod training;

use std::path::PathBuf;
use std::process::ExitCode;
use std::str::FromStr;

use clap::{Parser, Subcommand, ValueEnum};
use fastrand::Rng;
use turnstone::computer::Playable;
use turnstone::games::battle::rules as battle;
use turnstone::games::gipf::rules as gipf;
use turnstone::games::quoridor::computer::{FourPlayerNode, TwoPlayerNode};

use crate::curriculum::Curriculum;
use crate::player::{Duel, Player, load};

type Error = Box<dyn std::error::Error + Send + Sync>;

const DEFAULT_SEED: u64 = 1;

/// Trains Turnstone's networks, measures them, and mines puzzles.
#[derive(Parser)]
struct Arguments {
    /// Whose network
    game: Game,
    #[command(subcommand)]
    command: Command,
    /// Fixes all chance. It is 1, or what the folder of a training run remembers
    #[arg(long, global = true)]
    seed: Option<u64>,
}

impl Arguments {
    fn rng(&self) -> Rng {
        Rng::with_seed(self.seed.unwrap_or(DEFAULT_SEED))
    }
}

#[derive(Clone, Copy, ValueEnum)]
enum Game {
    Quoridor,
    Quoridor4,
    Gipf,
    Battle,
}

#[derive(Subcommand)]
enum Command {
    /// Play and learn, from the bundled network or from where the folder's last run stopped
    Train(training::Options),
    /// Play one network against another
    Match {
        first: PathBuf,
        second: PathBuf,
        #[command(flatten)]
        options: arena::Options,
    },
    /// Look for better search parameters
    Tune {
        network: PathBuf,
        #[command(flatten)]
        options: arena::Options,
    },
    /// Find the scale that turns scores into winning chances
    Fit {
        network: PathBuf,
        #[command(flatten)]
        options: fit::Options,
    },
    /// Print new puzzles
    Puzzles {
        network: PathBuf,
        #[command(flatten)]
        options: puzzles::Options,
    },
    /// Give each puzzle of a file its themes and its rating afresh
    Label { file: PathBuf },
    /// Retire each puzzle of a file in which the bundled network finds a second good turn
    Check { file: PathBuf },
}

/// Reads an option that counts something of which there must be at least one.
fn positive<T: FromStr + Default + PartialOrd>(text: &str) -> Result<T, &'static str> {
    text.parse().ok().filter(|count| *count > T::default()).ok_or("it must be a whole number above 0")
}

fn main() -> ExitCode {
    let arguments = Arguments::parse();
    let outcome = match arguments.game {
        Game::Quoridor => run::<TwoPlayerNode>(&arguments, &curriculum::QUORIDOR),
        Game::Quoridor4 => run_for_four(&arguments, &curriculum::QUORIDOR_FOR_FOUR),
        Game::Gipf => run::<gipf::Position>(&arguments, &curriculum::GIPF),
        Game::Battle => run::<battle::Position>(&arguments, &curriculum::BATTLE),
    };
    outcome.inspect_err(|error| eprintln!("error: {error}")).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

fn run<N: Duel<Position: Playable>>(arguments: &Arguments, curriculum: &Curriculum) -> Result<(), Error> {
    let variant = curriculum.variants[0];
    let rng = &mut arguments.rng();
    match &arguments.command {
        Command::Train(options) => training::run::<N>(options, curriculum, arguments.seed),
        Command::Match { first, second, options } => {
            arena::compare::<N>(&[load::<N>(first)?, load::<N>(second)?], options, variant, rng)
        }
        Command::Tune { network, options } => arena::tune::<N>(&load::<N>(network)?, options, variant, rng),
        Command::Fit { network, options } => fit::run::<N>(&load::<N>(network)?, options, variant, rng),
        Command::Check { file } => checks::run(file, variant),
        Command::Label { file } => labels::run(file, variant),
        Command::Puzzles { network, options } => {
            puzzles::run::<N>(Player::new::<N>(&load::<N>(network)?), options, variant, rng)
        }
    }
}

fn run_for_four(arguments: &Arguments, curriculum: &Curriculum) -> Result<(), Error> {
    match &arguments.command {
        Command::Train(options) => training::run::<FourPlayerNode>(options, curriculum, arguments.seed),
        Command::Match { first, second, options } => {
            let networks = [load::<FourPlayerNode>(first)?, load::<FourPlayerNode>(second)?];
            arena::one_against_three(&networks, options, &mut arguments.rng())
        }
        _ => Err("the game for four has only train and match".into()),
    }
}
