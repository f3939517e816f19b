//! End-to-end tests: the real binary talks to a fake Discord on loopback.
#![cfg(test)]

mod access;
mod club;
mod coach;
mod comfort;
mod commands;
mod direct;
mod fake;
mod faults;
mod games;
mod gateway;
mod guards;
mod once;
mod operating;
mod puzzles;
mod quirks;
mod reviews;
mod season;
mod servers;
mod tapping;

use fake::{ALI, Discord, Home, MINA, Member, Message, REZA, SARA};
use serde_json::{Value, json};

const VARIANTS: [&str; 6] = ["quoridor", "quoridor4", "gipf-battle", "gipf-basic", "gipf-standard", "gipf-tournament"];

/// A game in a channel, as its players see it.
struct Game {
    discord: Discord,
    command: &'static str,
    seats: Vec<Member>,
    board: Message,
}

impl Game {
    /// Sara challenges the others and starts, and they accept.
    async fn start(discord: &Discord, channel: u64, variant: &str, mut options: Value) -> Self {
        let seats = if variant == "quoridor4" { vec![SARA, ALI, MINA, REZA] } else { vec![SARA, ALI] };
        let command = if variant.starts_with("gipf") { "gipf" } else { "quoridor" };
        if let Some(rules) = variant.strip_prefix("gipf-") {
            options["rules"] = rules.into();
        }
        for (option, guest) in ["opponent", "opponent2", "opponent3"].into_iter().zip(&seats[1..]) {
            options[option] = guest.0.into();
        }
        options["first"] = "me".into();
        let challenge = discord.slash(SARA, channel, &format!("{command} challenge"), options).await;
        for &guest in &seats[1..] {
            // A slow bot posts the challenge as a message of its own.
            let challenge = discord.posted(channel, challenge.id - 1, |message| !message.buttons().is_empty()).await;
            discord.click(guest, &challenge, challenge.buttons()[0].0).await;
        }
        Self { discord: discord.clone(), command, seats, board: discord.board_after(&challenge).await }
    }

    async fn quoridor(home: &Home) -> Self {
        Self::start(&home.discord, 1, "quoridor", json!({})).await
    }

    fn id(&self) -> &str {
        self.board.buttons().iter().find_map(|(_, id)| id.strip_prefix("g:")?.get(..6)).unwrap()
    }

    /// The one member whom the board pings. The last board pings everyone.
    fn mover(&self) -> Option<Member> {
        let [pinged] = self.board.pings()[..] else { return None };
        self.seats.iter().copied().find(|member| member.0 == pinged)
    }

    async fn ask(&self, member: Member, command: &str) -> Message {
        self.discord.slash(member, self.board.channel, command, json!({})).await
    }

    async fn type_in(&self, member: Member, turn: &str) -> Message {
        self.discord.slash(member, self.board.channel, &format!("{} move", self.command), json!({ "move": turn })).await
    }

    async fn next_board(&mut self) -> &Message {
        self.board = self.discord.board_after(&self.board).await;
        &self.board
    }

    async fn play(&mut self, turns: &str) {
        for turn in turns.split_whitespace() {
            let reply = self.type_in(self.mover().unwrap(), turn).await;
            assert!(reply.is_private() && reply.text().contains(&format!("`{turn}`")), "{reply:?}");
            self.next_board().await;
        }
    }

    /// The newest public message since the board that has this button.
    async fn notice(&self, button: &str) -> Message {
        let has_button = |message: &Message| message.buttons().iter().any(|(label, _)| *label == button);
        self.discord.posted(self.board.channel, self.board.id, has_button).await
    }

    async fn record(&self) -> String {
        String::from_utf8(self.ask(SARA, "game export").await.file.0.to_vec()).unwrap()
    }
}

fn turns_of(record: &str) -> String {
    let words = record.split_once("\n\n").map_or("", |(_, rounds)| rounds).split_whitespace();
    words.filter(|word| !word.ends_with('.')).collect::<Vec<_>>().join(" ")
}

/// Presses buttons one after another, each in the answer to the one before.
async fn tap(discord: &Discord, member: Member, first: &Message, labels: &[&str]) -> Message {
    let mut shown = first.clone();
    for label in labels {
        shown = discord.click(member, &shown, label).await;
    }
    shown
}

/// Asks again and again until the answer is yes.
async fn eventually(what: &str, is_so: impl AsyncFn() -> bool) {
    for _ in 0..200 {
        if is_so().await {
            return;
        }
        tokio::time::sleep(std::time::Duration::from_millis(200)).await;
    }
    panic!("waited in vain for {what}");
}

/// A bot with its health and metrics served, and a function that fetches either.
async fn monitored(settings: &str) -> (Home, impl AsyncFn(&str) -> String + use<>) {
    let mut home = Home::new().await;
    let address = std::net::TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
    home.configure(&format!("TURNSTONE_HTTP_ADDR={address}\n{settings}"));
    assert!(home.run("health", "").await.unwrap_err().contains("no bot answers"));
    home.start().await;
    let client = reqwest::Client::builder().no_proxy().build().unwrap();
    (home, async move |page: &str| {
        client.get(format!("http://{address}/{page}")).send().await.unwrap().text().await.unwrap()
    })
}

#[track_caller]
fn assert_says(message: &Message, text: &str) {
    assert!(message.text().contains(text), "expected {text:?} in {:?}", message.text());
}

async fn database(home: &Home) -> sqlx::SqliteConnection {
    <sqlx::SqliteConnection as sqlx::Connection>::connect(&format!("sqlite:{}", home.path("turnstone.db").display()))
        .await
        .unwrap()
}

fn id_of(thread: &Value) -> u64 {
    thread["id"].as_str().unwrap().parse().unwrap()
}

async fn says(home: &Home, channel: u64, text: &str) -> Message {
    home.discord.posted(channel, 0, |message| message.text().contains(text)).await
}

/// Presses buttons at random until the turn is played. Sara's pawn mostly runs, so that the game ends.
async fn tap_a_turn(game: &Game, member: Member, rng: &mut fastrand::Rng) {
    let mut shown = game.board.clone();
    let runs = member == SARA && game.command == "quoridor";
    while let Some(label) = rng.choice(shown.ways_on()) {
        let label = if runs && rng.u8(..4) > 0 { shown.ways_on()[0] } else { label };
        shown = game.discord.click(member, &shown, label).await;
        assert!(shown.is_private(), "{shown:?}");
    }
}

/// Types a command, and presses the first button of its question, whatever language that is in.
async fn confirmed(discord: &Discord, member: Member, channel: u64, command: &str, options: Value) -> Message {
    let question = discord.slash(member, channel, command, options).await;
    discord.click(member, &question, question.buttons()[0].0).await;
    question
}

/// The newest thread in which these two have been pinged and shown a board, from the `first` thread on.
async fn thread_of(discord: &Discord, players: [Member; 2], first: usize) -> u64 {
    let find = |world: &crate::fake::World| {
        world.threads.iter().skip(first).rev().map(id_of).find(|&thread| {
            let mut messages = world.messages.iter().filter(|message| message.channel == thread);
            messages.next().is_some_and(|opening| players.iter().all(|player| opening.pings().contains(&player.0)))
                && messages.any(|message| message.was_board)
        })
    };
    discord.until("their thread", find).await
}

/// A thread's name ends with its game's id, in parentheses.
fn game_in(discord: &Discord, thread: u64) -> String {
    let name = discord.change(|world| world.channel(thread)["name"].as_str().unwrap().to_owned());
    name.rsplit('(').next().unwrap().replace(')', "")
}

/// Waits until the bot has no job and no message left to deliver.
async fn settled(home: &Home, job: &str) {
    let sql = "SELECT (SELECT COUNT(*) FROM jobs WHERE kind = $1) + (SELECT COUNT(*) FROM games WHERE owed > 0)";
    let left = async || sqlx::query_scalar::<_, i64>(sql).bind(job).fetch_one(&mut database(home).await).await.unwrap();
    eventually("the bot to finish", async || left().await == 0).await;
}
