//! The same work on a small database and on a large one.

use std::time::{Duration, Instant};

use serde_json::json;
use sqlx::{AssertSqlSafe, Connection, SqliteConnection};
use turnstone::rules::Variant;

use crate::fake::{Home, Member};
use crate::{Input, Table, cost_of_a_turn, cpu_time, peak_mib};

/// The first player of the game in channel 1.
pub const REGULAR: Member = Member(100, "Player");
const IDLE: Duration = Duration::from_secs(30);
const ROUNDS: u32 = 9;

/// Plays a finished game in channel 1 and a running one in channel 2, and copies them in SQL.
///
/// One in `spread` of the finished games are in the fake's server, among 1,000 members and [`REGULAR`], who is in
/// one of a hundred. Each was played in a thread of channel 1 or 2. All other games are spread over 900 more servers.
pub async fn stocked(running: u64, finished: u64, spread: u64) -> Home {
    let mut home = Home::running().await;
    for (channel, turns) in [(1, "e2 d9 e3 c9 e4 b9 e5 a9 e6 a8 e7 a7 e8 a6 e9"), (2, "e2 e8 e3 e7 e4 e6 d3h c6h")] {
        let mut table = Table::start(&home.discord, channel, Variant::Quoridor).await;
        for turn in turns.split(' ') {
            table.type_in(turn.to_owned()).await;
        }
    }
    home.stop().await;

    let first = 1 << 29;
    let total = running + finished;
    let sql = format!(
        "PRAGMA journal_mode = OFF; PRAGMA cache_size = -500000;
         WITH RECURSIVE copies (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copies WHERE n < {total})
         INSERT OR IGNORE INTO games (id, guild, channel, parent, private, live, ended_at, due, owed, stalled, revision, state)
         SELECT {first} + n, IIF(live = 0 AND n % {spread} = 0, guild, 1 + n % 1000), {first} + n, 1 + n / 10 % 2, 0, live,
                MAX(ended_at - n, 0), due + n, 0, 0, 0, json_set(state, '$.id', (1 << 29) + n)
         FROM copies CROSS JOIN games ON id = (SELECT id FROM games WHERE channel = IIF(n <= {finished}, 1, 2));
         INSERT INTO seats (game, member, guild, variant, role, ended_at, rating)
         SELECT id, IIF(side = 0 AND id % 1000 = ({first} + 10) % 1000, 100, 5000 + (id / 10 + side) % 1000), guild,
                'quoridor', IIF(live, 'playing', IIF(side, 'lost', 'won')), ended_at, IIF(live, NULL, 1400 + id % 197)
         FROM games CROSS JOIN (SELECT 0 AS side UNION SELECT 1) WHERE channel > {first};
         INSERT OR IGNORE INTO ratings
         SELECT member, guild, variant, 'Player', MAX(rating), 80, 0.06, COUNT(*), 0, 1 FROM seats
         WHERE rating IS NOT NULL GROUP BY member, guild;"
    );
    run_sql(&home, sql).await.unwrap();
    // An earlier release, which `TEST_BINARY` may name, has no such column.
    run_sql(&home, "PRAGMA journal_mode = OFF; UPDATE games SET variant = 'quoridor'".to_owned()).await.ok();
    home
}

/// Returns whether the statements gave any row.
pub async fn run_sql(home: &Home, sql: String) -> sqlx::Result<bool> {
    let mut database = SqliteConnection::connect(&format!("sqlite:{}", home.path("turnstone.db").display())).await?;
    let rows = sqlx::raw_sql(AssertSqlSafe(sql)).fetch_all(&mut database).await?;
    database.close().await.map(|()| !rows.is_empty())
}

async fn median_wait(home: &Home, command: &str) -> Duration {
    let mut waits = Vec::new();
    for _ in 0..51 {
        let asked = Instant::now();
        waits.push(home.discord.slash(REGULAR, 1, command, json!({})).await.arrived - asked);
    }
    waits.sort();
    waits[waits.len() / 2]
}

/// Stocks a database, and leaves the bot running on it.
async fn time_start_and_lists(running: u64, finished: u64) -> Home {
    let mut home = stocked(running, finished, 10).await;
    let mut starts = Vec::new();
    let size = std::fs::metadata(home.path("turnstone.db")).unwrap().len() >> 20;
    println!("{running} running and {finished} finished games, {size} MiB:");
    for _ in 0..5 {
        let launched = Instant::now();
        home.start().await;
        home.discord.slash(REGULAR, 1, "help", json!({})).await;
        starts.push(launched.elapsed());
        home.stop().await;
    }
    starts.sort();
    println!("  from launch to the first answer: {:.1?}", starts[2]);

    home.start().await;
    for list in ["history", "leaderboard", "stats", "games"] {
        println!("  /{list}: {:.2?}", median_wait(&home, list).await);
    }
    home
}

pub async fn compare() {
    let homes = [time_start_and_lists(100, 900).await, time_start_and_lists(100_000, 1_000_000).await];
    // The two bots take turns, so that a busy machine slows both alike.
    let mut costs = [Duration::ZERO; 2];
    for round in 1..=ROUNDS {
        for (home, cost) in homes.iter().zip(&mut costs) {
            *cost += cost_of_a_turn(home, 1000 * u64::from(round), Variant::Quoridor, Input::Typed).await / ROUNDS;
        }
    }
    let before = homes.each_ref().map(cpu_time);
    tokio::time::sleep(IDLE).await;
    for (index, size) in ["small", "large"].into_iter().enumerate() {
        let (home, cost) = (&homes[index], costs[index]);
        let idle = cpu_time(home).saturating_sub(before[index]);
        println!("{size}: {cost:.2?} of CPU a turn, {idle:?} in {IDLE:?} idle, peak {} MiB", peak_mib(home));
    }
    println!("a turn costs {:.2} times as much in the large database", costs[1].div_duration_f64(costs[0]));
}
