//! The Universal Game Interface, so that match runners can drive the rules and the computer player.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use super::{Error, input_lines, print};
use crate::computer::{self, Limits, PROVEN, SearchResult, Strength, WIN};
use crate::domain::{Language, Level};
use crate::rules::record::GameResult;
use crate::rules::typed::split_at_commas;
use crate::rules::{Game, Position, Seat, Variant};
use crate::text::{Viewer, without_markup};

/// With a clock for the whole game, the share of what is left that one action gets.
const ACTIONS_TO_COME: u64 = 25;
const MAX_PERFT: u32 = 20;
/// Counts of this depth take milliseconds, so they are not interrupted.
const QUICK_PERFT: u32 = 3;
/// A count is not stopped before this, so that a script that ends in `quit` still gets its short counts.
const PERFT_GRACE: Duration = Duration::from_secs(1);

/// Set once a `stop` or a `quit` has come after the line that it belongs to.
type StopFlag = Arc<AtomicBool>;

struct Engine {
    game: Game,
    level: Option<Level>,
    rng: fastrand::Rng,
    search: Option<Search>,
}

struct Search {
    thread: JoinHandle<()>,
    stop: StopFlag,
    /// Whether only `stop` would end it.
    is_endless: bool,
}

pub fn run() -> Result<(), Error> {
    let mut engine =
        Engine { game: Game::new(Variant::default()), level: None, rng: fastrand::Rng::new(), search: None };
    for (line, stop) in read_ahead() {
        let line = line?;
        match *line.split_whitespace().collect::<Vec<_>>() {
            [] => {}
            ["isready"] => print("readyok"),
            ["stop"] => engine.finish(),
            ["quit"] => break,
            ref command => {
                engine.finish();
                engine.execute(command, stop).unwrap_or_else(|why| print(format_args!("info string error {why}")));
            }
        }
    }
    engine.finish();
    Ok(())
}

/// Reads the input on a thread of its own, so that `stop` and `quit` are heard whatever the engine is waiting for.
fn read_ahead() -> mpsc::Receiver<(io::Result<String>, StopFlag)> {
    let (sender, lines) = mpsc::channel();
    std::thread::spawn(move || {
        let mut unfinished: Vec<StopFlag> = Vec::new();
        for line in input_lines() {
            let stop = StopFlag::default();
            match line.as_deref().map(|line| line.split_whitespace().next()) {
                Ok(Some("stop" | "quit")) => unfinished.drain(..).for_each(|flag| flag.store(true, Ordering::Relaxed)),
                Ok(Some("go")) => {
                    unfinished.retain(|flag| Arc::strong_count(flag) > 1);
                    unfinished.push(Arc::clone(&stop));
                }
                _ => {}
            }
            if sender.send((line, stop)).is_err() {
                return;
            }
        }
    });
    lines
}

/// Counts sequences of actions. Returns `None` if it is stopped.
fn perft(position: &Position, depth: u32, is_stopped: &impl Fn() -> bool) -> Option<u64> {
    if depth <= QUICK_PERFT {
        return Some(position.perft(depth));
    }
    let count = |action| if is_stopped() { None } else { perft(&position.play(action).ok()?, depth - 1, is_stopped) };
    position.legal().into_iter().map(count).sum()
}

fn number<T: std::str::FromStr>(text: &str) -> Result<T, String> {
    text.parse().map_err(|_| format!("{text} is not a whole number in range"))
}

impl Engine {
    /// Waits for the search, if one is running.
    fn finish(&mut self) {
        if let Some(search) = self.search.take() {
            search.stop.fetch_or(search.is_endless, Ordering::Relaxed);
            drop(search.thread.join());
        }
    }

    fn set_position(&mut self, actions: &str) -> Result<(), String> {
        let explain =
            |error| without_markup(&Viewer::new(Language::English).move_error(&error, &[])).replace('\n', " ");
        self.game = Game::replay(self.game.variant(), actions).map_err(explain)?;
        Ok(())
    }

    fn execute(&mut self, command: &[&str], stop: StopFlag) -> Result<(), String> {
        match *command {
            ["ugi"] => introduce(),
            ["setoption", "name", name, "value", value] => self.set(name, value)?,
            ["uginewgame"] | ["position", "startpos"] => self.game = Game::new(self.game.variant()),
            ["position", "startpos", "moves", ref moves @ ..] => self.set_position(&moves.join(" "))?,
            ["position", "fen", ref rest @ ..] => {
                let (fen, moves) = rest.split_at(rest.iter().position(|&word| word == "moves").unwrap_or(rest.len()));
                let opening = split_at_commas(&fen.join(" ")).join(" ");
                self.set_position(&format!("{opening} {}", moves.get(1..).unwrap_or_default().join(" ")))?;
            }
            ["query", question] => print(format!("response {}", self.answer(question)?).trim_end()),
            ["go", "perft", depth] => {
                let depth = number(depth).ok().filter(|&depth| depth <= MAX_PERFT);
                let depth = depth.ok_or("perft takes a depth from 0 to 20")?;
                let started = Instant::now();
                let is_stopped = || stop.load(Ordering::Relaxed) && started.elapsed() > PERFT_GRACE;
                let nodes = perft(self.game.position(), depth, &is_stopped).ok_or("the count was stopped")?;
                print(format_args!("nodes {nodes}"));
            }
            ["go", ref limits @ ..] => self.go(limits, stop).inspect_err(|_| print("bestmove none"))?,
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

    fn go(&mut self, words: &[&str], stop: StopFlag) -> Result<(), String> {
        let mover = self.game.position().to_move().ok_or("the game is over")?;
        let mut strength = self.level.map(|level| Strength::of(level, self.game.variant())).unwrap_or_default();
        tighten(&mut strength.limits, words, mover)?;
        strength.limits.stop = Arc::clone(&stop);
        let Limits { depth, nodes, time, .. } = strength.limits;
        let is_endless = depth.is_none() && nodes.is_none() && time.is_none();

        let game = self.game.clone();
        let mut rng = self.rng.fork();
        let started = Instant::now();
        let thread = std::thread::spawn(move || {
            let best = computer::search_action(game.position(), game.turns(), &strength, &mut rng, |found| {
                report(found, started);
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
        "option name Variant type combo default {} var {}",
        Variant::default(),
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
