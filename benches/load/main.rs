//! The real binary under load, against the tests' fake Discord. It reads `/proc`, so it needs Linux.
//!
//! `cargo bench --features internals --bench load -- [turns | burst | scale | fairness]`
#![cfg(test)]

mod fairness;
#[path = "../../tests/bot/fake/mod.rs"]
#[expect(dead_code, reason = "the tests use more of it")]
mod fake;
mod scale;

use std::time::{Duration, Instant};

use fake::{Discord, Home, Member, Message};
use futures_util::StreamExt;
use futures_util::future::join_all;
use serde_json::json;
use turnstone::computer::Strength;
use turnstone::computer::arena::{Contender, play_game};
use turnstone::domain::Level;
use turnstone::rules::{Game, Variant};

const GAMES: u64 = 64;
const TURNS: usize = 12;
const AT_ONCE: usize = 8;
const BURST: u64 = 500;

/// A running game, between members of its own.
struct Table {
    discord: Discord,
    variant: Variant,
    board: Message,
}

#[derive(Clone, Copy, Debug)]
enum Input {
    Typed,
    Tapped,
}

impl Table {
    async fn start(discord: &Discord, channel: u64, variant: Variant) -> Self {
        let member = |seat: usize| Member(channel * 100 + seat as u64, "Player");
        let options = match variant.name().strip_prefix("gipf-") {
            Some(rules) => json!({ "first": "me", "rules": rules }),
            None => json!({ "first": "me", "players": variant.seats().len() }),
        };
        let challenge =
            discord.slash(member(0), channel, &format!("{} challenge", variant.family().name()), options).await;
        for seat in 1..variant.seats().len() {
            discord.click(member(seat), &challenge, "Accept").await;
        }
        Self { discord: discord.clone(), variant, board: discord.board_after(&challenge).await }
    }

    async fn many(discord: &Discord, channels: std::ops::Range<u64>, variant: Variant) -> Vec<Self> {
        let starts = futures_util::stream::iter(channels).map(|channel| Self::start(discord, channel, variant));
        starts.buffered(AT_ONCE).collect().await
    }

    fn mover(&self) -> Member {
        Member(self.board.pings()[0], "Player")
    }

    /// Returns when the turn was first answered.
    async fn type_in(&mut self, turn: String) -> Instant {
        let command = format!("{} move", self.variant.family().name());
        let reply = self.discord.slash(self.mover(), self.board.channel, &command, json!({ "move": turn })).await;
        self.board = self.discord.board_after(&self.board).await;
        reply.arrived
    }

    async fn tap(&mut self, rng: &mut fastrand::Rng) {
        let mut shown = self.board.clone();
        while let Some(label) = rng.choice(shown.ways_on()) {
            shown = self.discord.click(self.mover(), &shown, label).await;
        }
        self.board = self.discord.board_after(&self.board).await;
    }
}

fn cpu_time(home: &Home) -> Duration {
    let stat = std::fs::read_to_string(format!("/proc/{}/stat", home.pid())).unwrap();
    let ticks = stat.rsplit_once(')').unwrap().1.split_whitespace().skip(11).take(2);
    Duration::from_millis(ticks.map(|ticks| ticks.parse::<u64>().unwrap() * 10).sum())
}

fn peak_mib(home: &Home) -> u64 {
    let status = std::fs::read_to_string(format!("/proc/{}/status", home.pid())).unwrap();
    status.split_once("VmHWM:").unwrap().1.split_whitespace().next().unwrap().parse::<u64>().unwrap() / 1024
}

/// The bot's processor time for one turn, in new games from this channel on.
async fn cost_of_a_turn(home: &Home, first_channel: u64, variant: Variant, input: Input) -> Duration {
    let mover = Contender::Computer(Strength::of(Level::DEFAULT, variant));
    let games: Vec<Game> = (0..GAMES).map(|seed| play_game(variant, seed, |_| &mover)).collect();
    let tables = Table::many(&home.discord, first_channel..first_channel + GAMES, variant).await;
    let play_out = async |(mut table, game): (Table, Game)| {
        let mut rng = fastrand::Rng::with_seed(table.board.channel);
        let mut played = 0;
        while played < TURNS && table.board.pings().len() == 1 {
            match input {
                Input::Typed => drop(table.type_in(game.turns()[played].to_string()).await),
                Input::Tapped => table.tap(&mut rng).await,
            }
            played += 1;
        }
        played as u32
    };
    let before = cpu_time(home);
    let played = futures_util::stream::iter(tables.into_iter().zip(games)).map(play_out).buffer_unordered(AT_ONCE);
    let turns: u32 = played.collect::<Vec<_>>().await.iter().sum();
    cpu_time(home).saturating_sub(before) / turns
}

async fn turns() {
    for variant in Variant::ALL {
        let home = Home::running().await;
        let typed = cost_of_a_turn(&home, 1000, variant, Input::Typed).await;
        let tapped = cost_of_a_turn(&home, 2000, variant, Input::Tapped).await;
        println!("{variant}: {typed:.2?} of CPU a typed turn, {tapped:.2?} a tapped one, peak {} MiB", peak_mib(&home));
    }
}

async fn burst() {
    let home = Home::running().await;
    let mut tables = Table::many(&home.discord, 1..BURST + 1, Variant::Quoridor).await;
    home.discord.until("the tidying", |world| (world.edits.len() >= BURST as usize).then_some(())).await;
    let started = Instant::now();
    let answers = join_all(tables.iter_mut().map(|table| table.type_in("e2".to_owned()))).await;
    let last_answer = answers.iter().max().unwrap();
    let last_board = tables.iter().map(|table| table.board.arrived).max();
    let first_tidying = home.discord.until("a tidying", |world| world.edits.get(BURST as usize).copied()).await;
    println!(
        "{BURST} turns at once: last first response after {:.2?}, last board {:.2?}, first tidying {:.2?}, peak {} MiB",
        *last_answer - started,
        last_board.unwrap() - started,
        first_tidying - started,
        peak_mib(&home),
    );
}

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let only = std::env::args().skip(1).find(|argument| !argument.starts_with('-'));
    let wants = |name: &str| only.as_deref().is_none_or(|only| only == name);
    if wants("turns") {
        turns().await;
    }
    if wants("burst") {
        burst().await;
    }
    if wants("fairness") {
        fairness::compare().await;
    }
    if wants("scale") {
        scale::compare().await;
    }
}
