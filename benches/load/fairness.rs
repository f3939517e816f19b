//! How long a move in another server takes while one member does the most that their limits allow.

use std::time::{Duration, Instant};

use futures_util::future::join_all;
use serde_json::{Value, json};
use turnstone::domain::GameId;
use turnstone::rules::Variant;

use crate::Table;
use crate::fake::payloads::FAR_CHANNEL;
use crate::fake::{Home, Member, REZA};
use crate::scale::{REGULAR, run_sql, stocked};

/// Four turns that leave the pawns where they started.
const SHUFFLE: [&str; 4] = ["e2", "e8", "e1", "e9"];
const PAUSE: Duration = Duration::from_millis(100);

/// A game in another server, in which somebody keeps moving.
struct Bystanders {
    table: Table,
    played: usize,
}

impl Bystanders {
    /// Starts the bot, at Discord's pace.
    async fn beside(home: &mut Home) -> Self {
        home.configure("TURNSTONE_REQUESTS_PER_SECOND=50\nTURNSTONE_BACKUP_DIR=off");
        home.start().await;
        Self { table: Table::start(&home.discord, FAR_CHANNEL, Variant::Quoridor).await, played: 0 }
    }

    /// The longest time from a move to its board while the work goes on.
    async fn slowest_move(&mut self, work: impl Future) -> Duration {
        let is_done = std::cell::Cell::new(false);
        let mut slowest = Duration::ZERO;
        let keep_moving = async {
            while !is_done.get() {
                let asked = Instant::now();
                self.table.type_in(SHUFFLE[self.played % SHUFFLE.len()].to_owned()).await;
                self.played += 1;
                slowest = slowest.max(asked.elapsed());
                tokio::time::sleep(PAUSE).await;
            }
        };
        tokio::join!(async { is_done.set(Some(work.await).is_some()) }, keep_moving);
        slowest
    }

    async fn report(&mut self, what: &str, work: impl Future) {
        let at_rest = self.slowest_move(tokio::time::sleep(20 * PAUSE)).await;
        let began = Instant::now();
        let slowest = self.slowest_move(work).await;
        let (ratio, lasted) = (slowest.div_duration_f64(at_rest), began.elapsed());
        println!(
            "{what}: lasts {lasted:.1?}; the slowest move takes {slowest:.0?}, {ratio:.1} times as long as at rest"
        );
    }
}

async fn at_once(home: &Home, member: Member, times: usize, command: &str, options: Value) {
    join_all((0..times).map(|_| home.discord.slash(member, 1, command, options.clone()))).await;
}

/// [`REGULAR`] has a hundred games of 1,900 turns each.
async fn with_long_games() -> Home {
    let mut home = Home::running().await;
    for channel in 1000..1100 {
        let challenge =
            home.discord.slash(Member(10 * channel, "Host"), channel, "quoridor challenge", json!({})).await;
        home.discord.click(REGULAR, &challenge, "Accept").await;
        home.discord.board_after(&challenge).await;
    }
    home.stop().await;
    let moves = SHUFFLE.repeat(475).join(" ");
    run_sql(&home, format!("UPDATE games SET state = json_set(state, '$.game.moves', '{moves}')")).await.unwrap();
    home
}

async fn toggle_vacation(home: &Home) {
    for duration in ["1d", "off"].repeat(50) {
        let toggle = home.discord.slash(REGULAR, 1, "vacation", json!({ "duration": duration }));
        tokio::join!(toggle, tokio::time::sleep(Duration::from_millis(200)));
    }
}

async fn start_a_large_swiss(home: &Home) {
    let conditions = json!({ "name": "Open", "variant": "quoridor", "format": "swiss" });
    let card = home.discord.slash(REZA, 1, "tournament create", conditions).await;
    for member in 2000..2128 {
        home.discord.click(Member(member, "Entrant"), &card, "Join").await;
    }
    home.discord.slash(REZA, 1, "tournament start", json!({})).await;
    home.discord.until("the round", |world| world.threads.get(63).map(drop)).await;
    until_none(home, "SELECT 1 FROM games WHERE owed > 0").await;
}

async fn until_none(home: &Home, sql: &str) {
    while run_sql(home, sql.to_owned()).await.unwrap() {
        tokio::time::sleep(PAUSE).await;
    }
}

async fn annul_the_oldest_game(home: &Home, games: u64) {
    let options = json!({ "id": GameId::from_bits((1 << 29) + games).to_string(), "reason": "an engine" });
    home.discord.click(REZA, &home.discord.slash(REZA, 1, "referee annul", options).await, "Confirm").await;
    until_none(home, "SELECT 1 FROM jobs WHERE kind = 'recount_ratings'").await;
}

pub async fn compare() {
    const GAMES: u64 = 100_000;
    let mut home = with_long_games().await;
    let mut bystanders = Bystanders::beside(&mut home).await;
    bystanders.report("190 lists of 100 long games", at_once(&home, REGULAR, 190, "games", json!({}))).await;
    bystanders.report("100 changes of a vacation, with those games", toggle_vacation(&home)).await;
    bystanders.report("a round of 128 players opening", start_a_large_swiss(&home)).await;
    bystanders.report("290 standings of those", at_once(&home, REZA, 290, "tournament standings", json!({}))).await;
    drop(home);

    let mut home = stocked(0, GAMES, 1).await;
    let mut bystanders = Bystanders::beside(&mut home).await;
    let unplayed = json!({ "variant": "gipf-basic" });
    bystanders.report("100 histories among 100,000 games", at_once(&home, REGULAR, 100, "history", unplayed)).await;
    bystanders.report("an annulment among those", annul_the_oldest_game(&home, GAMES)).await;
}
