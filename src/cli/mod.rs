//! Settings, start-up and the other subcommands.

mod config;
mod doctor;
mod engine;
mod env_file;
mod logging;
mod monitor;
mod play;
mod record_file;
mod review;
mod serve;
mod tools;
mod upkeep;

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Parser, Subcommand};

use self::config::Config;
use self::record_file::RecordFile;
use crate::domain::{ChannelId, Level};
use crate::rules::Variant;
use crate::study::puzzle;

/// Any error that is fit to be shown to an admin as it is.
type Error = Box<dyn std::error::Error + Send + Sync>;

/// A Discord bot for correspondence games of Quoridor and GIPF.
///
/// With no command it runs the bot, which needs `DISCORD_TOKEN` in the environment or in a file named .env.
#[derive(Parser)]
#[command(version, name = "turnstone")]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Play a game in the terminal, with no token
    Play {
        #[arg(value_parser = variant_parser(Variant::ALL))]
        variant: Variant,
        /// Let the computer take the other seats, at this level from 1 to 5
        #[arg(long, value_name = "LEVEL", value_parser = clap::value_parser!(u8).try_map(Level::try_from))]
        computer: Option<Level>,
        /// Your seat against the computer
        #[arg(long, default_value_t = 1, requires = "computer")]
        seat: usize,
        /// The picture that is rewritten each turn
        #[arg(long, short, value_name = "FILE", default_value = "turnstone-board.png")]
        output: PathBuf,
    },
    /// Speak the Universal Game Interface on standard input and output
    Engine,
    /// Draw a record's last position (.png) or the whole game (.gif)
    Render {
        #[command(flatten)]
        source: RecordFile,
        /// The picture to write
        #[arg(long, short, value_name = "FILE")]
        output: PathBuf,
    },
    /// Judge each turn of a record, and print one JSON object a turn
    Review(RecordFile),
    /// Print the bundled puzzles, one JSON object a line
    Puzzles {
        #[arg(value_parser = variant_parser(puzzle::variants()))]
        variant: Variant,
    },
    /// Check the settings, the token and the database
    Doctor {
        /// Also try each request that a game needs in this channel, given by its id or its link
        #[arg(long, value_name = "ID", value_parser = doctor::channel_id)]
        channel: Option<ChannelId>,
    },
    /// Exit with 0 only if the running bot is healthy
    Health,
    /// Copy the database to a new SQLite file, also while the bot runs
    Backup { file: PathBuf },
    /// Put a backup in the place of the database, while the bot is stopped
    Restore { file: PathBuf },
    /// Copy everything into an empty database, SQLite or PostgreSQL
    Transfer {
        /// The database to read, such as `sqlite://turnstone.db`
        from_url: String,
        /// The empty one to fill, such as `postgres://user:password@host/database`
        to_url: String,
    },
}

fn variant_parser(variants: impl IntoIterator<Item = Variant>) -> impl TypedValueParser<Value = Variant> {
    PossibleValuesParser::new(variants.into_iter().map(Variant::name))
        .try_map(|name| Variant::named(&name).ok_or("no such variant"))
}

/// Runs the command that the process's arguments name.
pub fn run() -> ExitCode {
    let config = Config::load;
    let outcome = match Arguments::parse().command {
        None => block_on(async { serve::run(&config()?).await }),
        Some(Command::Play { variant, computer, seat, output }) => {
            config().and_then(|config| play::run(variant, computer.map(|level| (level, seat)), &output, &config))
        }
        Some(Command::Engine) => engine::run(),
        Some(Command::Render { source, output }) => tools::render(&source, &output),
        Some(Command::Review(source)) => review::run(&source),
        Some(Command::Puzzles { variant }) => {
            puzzle::file(variant).lines().for_each(print);
            Ok(())
        }
        Some(Command::Doctor { channel }) => block_on(async { doctor::run(&config()?, channel).await }),
        Some(Command::Health) => block_on(async { monitor::ask(&config()?).await }),
        Some(Command::Backup { file }) => block_on(async { tools::backup(&config()?, &file).await }),
        Some(Command::Restore { file }) => block_on(async { tools::restore(&config()?, &file).await }),
        Some(Command::Transfer { from_url, to_url }) => {
            block_on(async { tools::transfer(&config()?, &from_url, &to_url).await })
        }
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            writeln!(io::stderr(), "error: {}", logging::redact(&error.to_string())).ok();
            ExitCode::FAILURE
        }
    }
}

fn block_on(work: impl Future<Output = Result<(), Error>>) -> Result<(), Error> {
    // Searches, large pictures and SQLite have threads of their own. What is left is so brief that handing it from one
    // thread to another would cost more than doing it.
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let outcome = runtime.block_on(work);
    runtime.shutdown_timeout(Duration::from_millis(200));
    outcome
}

/// Prints a line. Unlike `println!`, it does not panic when the reader has gone.
fn print(line: impl std::fmt::Display) {
    writeln!(io::stdout(), "{line}").ok();
}

/// The lines of standard input, whatever their encoding.
fn input_lines() -> impl Iterator<Item = io::Result<String>> {
    io::BufRead::split(io::stdin().lock(), b'\n').map(|line| Ok(String::from_utf8_lossy(&line?).trim().to_owned()))
}
