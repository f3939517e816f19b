//! The Universal Game Interface, so that match runners can drive the rules and the computer player.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use super::{Error, input_lines, print};
use crate::computer::{self, Limits, PROVEN, SearchResult, Strength, WIN};
use crate::domain::{Language, Level};
use crate::rules::record::GameResult;
use crate::rules::{Game, Seat, Variant};
use crate::text::{Locale, without_markup};

/// With a clock for the whole game, the share of what is left that one action gets.
const ACTIONS_TO_COME: u64 = 25;
const MAX_PERFT: u32 = 20;

struct Engine {
    game: Game,
    level: Option<Level>,
    rng: fastrand::Rng,
    search: Option<Search>,
}

struct Search {
    thread: JoinHandle<()>,
    stop: Arc<AtomicBool>,
    /// Whether only `stop` would end it.
    is_endless: bool,
}

pub fn run() -> Result<(), Error> {
    let mut engine =
        Engine { game: Game::new(Variant::Quoridor), level: None, rng: fastrand::Rng::new(), search: None };
    for line in input_lines() {
        let line = line?;
        match *line.split_whitespace().collect::<Vec<_>>() {
            [] => {}
            ["isready"] => print("readyok"),
            ["stop"] => engine.finish(true),
            ["quit"] => {
                engine.finish(true);
                break;
            }
            ref command => {
                engine.finish(false);
                engine.execute(command).unwrap_or_else(|why| print(format_args!("info string error {why}")));
            }
        }
    }
    engine.finish(false);
    Ok(())
}

fn number<T: std::str::FromStr>(text: &str) -> Result<T, String> {
    text.parse().map_err(|_| format!("{text} is not a whole number in range"))
}

impl Engine {
    /// Waits for the search, if one is running.
    fn finish(&mut self, hurry: bool) {
        if let Some(search) = self.search.take() {
            search.stop.fetch_or(hurry || search.is_endless, Ordering::Relaxed);
            drop(search.thread.join());
        }
    }

    fn execute(&mut self, command: &[&str]) -> Result<(), String> {
        match *command {
            ["ugi"] => introduce(),
            ["setoption", "name", name, "value", value] => self.set(name, value)?,
            ["uginewgame"] | ["position", "startpos"] => self.game = Game::new(self.game.variant()),
            ["position", "startpos", "moves", ref moves @ ..] => {
                let explain = |move_error| {
                    without_markup(&Locale(Language::English).move_error(&move_error, &[])).replace('\n', " ")
                };
                self.game = Game::replay(self.game.variant(), &moves.join(" ")).map_err(explain)?;
            }
            ["query", question] => print(format!("response {}", self.answer(question)?).trim_end()),
            ["go", "perft", depth] => {
                let depth = number(depth).ok().filter(|&depth| depth <= MAX_PERFT);
                print(format_args!(
                    "nodes {}",
                    self.game.position().perft(depth.ok_or("perft takes a depth from 0 to 20")?)
                ));
            }
            ["go", ref limits @ ..] => self.go(limits).inspect_err(|_| print("bestmove none"))?,
            _ => return Err(format!("unknown command: {}", command.join(" "))),
        }
        Ok(())
    }

    fn set(&mut self, name: &str, value: &str) -> Result<(), String> {
        match name.to_ascii_lowercase().as_str() {
            "variant" => {
                self.game = Game::new(Variant::named(value).ok_or_else(|| format!("unknown variant: {value}"))?);
            }
            "level" if value == "0" => self.level = None,
            "level" => self.level = Some(Level::try_from(number::<u8>(value)?)?),
            "seed" => self.rng.seed(number(value)?),
            _ => return Err(format!("unknown option: {name}")),
        }
        Ok(())
    }

    fn answer(&self, question: &str) -> Result<String, String> {
        let position = self.game.position();
        Ok(match question {
            "p1turn" => (position.to_move() == Some(Seat::First)).to_string(),
            "gameover" => position.outcome().is_some().to_string(),
            "result" => GameResult::of(&self.game).to_string(),
            "tomove" => position.to_move().map_or_else(|| "none".to_owned(), |seat| seat.number().to_string()),
            "legal" => position.legal().iter().map(ToString::to_string).collect::<Vec<_>>().join(" "),
            _ => return Err(format!("unknown query: {question}")),
        })
    }

    fn go(&mut self, words: &[&str]) -> Result<(), String> {
        let mover = self.game.position().to_move().ok_or("the game is over")?;
        let mut strength = self.level.map(|level| Strength::of(level, self.game.variant())).unwrap_or_default();
        tighten(&mut strength.limits, words, mover)?;
        let Limits { depth, nodes, time, ref stop } = strength.limits;
        let stop = Arc::clone(stop);
        let is_endless = depth.is_none() && nodes.is_none() && time.is_none();

        let game = self.game.clone();
        let mut rng = self.rng.fork();
        let started = Instant::now();
        let thread = std::thread::spawn(move || {
            let best = computer::search_action(game.position(), game.turns(), &strength, &mut rng, |found| {
                report(found, started)
            });
            best.inspect(|found| report(found, started));
            print(format_args!(
                "bestmove {}",
                best.map_or_else(|| "none".to_owned(), |found| found.action.to_string())
            ));
        });
        self.search = Some(Search { thread, stop, is_endless });
        Ok(())
    }
}

fn introduce() {
    print(format_args!("id name Turnstone {}", env!("CARGO_PKG_VERSION")));
    print("id author the Turnstone contributors");
    print(format_args!(
        "option name Variant type combo default quoridor var {}",
        Variant::ALL.map(Variant::name).join(" var ")
    ));
    print("option name Level type spin default 0 min 0 max 5");
    print(format_args!("option name Seed type spin default 0 min 0 max {}", u32::MAX));
    print("ugiok");
}

/// Adds the limits of a `go` to those of the level.
fn tighten(limits: &mut Limits, words: &[&str], mover: Seat) -> Result<(), String> {
    fn lower<T: Ord>(limit: &mut Option<T>, to: T) {
        *limit = limit.take().into_iter().chain([to]).min();
    }
    let own = format!("p{}", mover.number());
    let mut words = words.iter().filter(|&&word| word != "infinite");
    let mut left = None;
    let mut increment = 0;
    let mut to_come = ACTIONS_TO_COME;
    while let Some(&name) = words.next() {
        let value = words.next().ok_or_else(|| format!("{name} needs a value"))?;
        // A clock that has run out is sent as a negative time.
        let value = number::<i64>(value)?.max(0) as u64;
        match (name, name.split_at_checked(2)) {
            ("movetime", _) => lower(&mut limits.time, Duration::from_millis(value)),
            ("depth", _) => lower(&mut limits.depth, value.try_into().unwrap_or(u32::MAX)),
            ("nodes", _) => lower(&mut limits.nodes, value),
            ("movestogo", _) => to_come = value.clamp(2, ACTIONS_TO_COME),
            (_, Some((seat, "time"))) if seat == own => left = Some(value),
            (_, Some((seat, "inc"))) if seat == own => increment = value,
            (_, Some(("p1" | "p2" | "p3" | "p4", "time" | "inc"))) => {}
            _ => return Err(format!("unknown limit: {name}")),
        }
    }
    if let Some(left) = left {
        lower(&mut limits.time, Duration::from_millis((left / to_come + increment / 2).min(left / 2)));
    }
    Ok(())
}

fn report(&SearchResult { action, score, depth, nodes }: &SearchResult, started: Instant) {
    let score = if score.abs() > PROVEN {
        format!("mate {}", ((WIN - score.abs()) / 2 + 1) * score.signum())
    } else {
        format!("cp {score}")
    };
    let elapsed = started.elapsed();
    let time = elapsed.as_millis();
    let speed = u128::from(nodes) * 1_000_000 / elapsed.as_micros().max(1);
    print(format_args!("info depth {depth} score {score} nodes {nodes} time {time} nps {speed} pv {action}"));
}
